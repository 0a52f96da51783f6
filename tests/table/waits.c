/* Long waits leave exactly what single ticks would. */
#include "table/tick.h"
#include "tests/support/chaos.h"
#include "tests/support/sitting.h"

static void assert_equals_single_ticks(const char *command, guint32 seed)
{
    g_autoptr(Table) single = table_copy(seat->table);
    reseed(seat, seed);
    g_autoptr(Reply) reply = seat_run(seat, command, 0);
    if (reply->error)
        return;
    g_autoptr(Roller) roller = roller_new(seed);
    g_autoptr(GPtrArray) log = log_new();
    Scene scene = {.table = single, .roller = roller, .log = log, .brief = true};

    EACH (Character, who, single->characters) {
        who->asleep = g_str_has_prefix(command, "rest");
        if (who->asleep)
            character_relax(who);
    }
    for (Ticks left = json_integer_value(json_object_get(reply->result, "ticks")); left > 0; left--)
        if (!tick_once(&scene))
            ck_abort_msg("%s went on past: %s", command, scene.error->message);
    SAME(snapshot(seat), keep(table_text(single)), command);
}

TEST_EACH(a_wait_equals_single_ticks_from_random_states, 12)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(row);
    sit();
    DO("rule rest_refills false");
    for (int trial = 0; trial < 8; trial++) {
        for (int i = 0; i < 25; i++)
            attempt(seat, chaos_move(random));
        assert_equals_single_ticks(
            chaos_fill(random, "{tick <2,300>|wait <2,900>|wait <1,6>h|rest <1,9>h}"),
            g_rand_int(random));
    }
}

TEST_EACH(growth_and_routine_come_out_the_same_over_days, 4)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(row);
    sit();
    DO("rule rest_refills false");
    DO("remove Ash,Cleo");
    DO("routine Bram off");
    DO("afflict Bram Leak drain 13 Energy every 7");
    for (int spell = 0; spell < 8; spell++) {
        DO(chaos_fill(random, "set Bram attributes.{Grip|Wind}.{low|high}.pending <1,300>"));
        attempt(seat, chaos_fill(random, "intensity Bram {Grip|Wind|Run} {<5,8>|90%}"));
        DO("tick 5");
        for (int meals = g_rand_int_range(random, 0, 4); meals > 0; meals--)
            DO("eat Bram");
        assert_equals_single_ticks(chaos_fill(random, "{rest|rest|wait} <2000,9000>"), 1);
    }
}

TEST(nothing_overflows_at_the_limits)
{
    sit_at_empty();
    DO("rule burst_pool 100000");
    DO("add Titan Health=1000000000 Energy=1000000000 party");
    DO("set Titan stats.Energy.regen 1000000000");
    DO("set Titan attributes.Might {max_intensity: 500, endurance: 500, overdraft: true}");
    DO("set Titan abilities.Doom {instant: {Energy: 1000000000}}");
    REFUSED("use Titan Doom rank 20", "524288000000000");
    DO("afflict Titan Leak drain 1000000000 Energy");
    DO("intensity Titan Might 100%");
    DO("tick 3650d");
    IS("clock.seconds", "315360000");
    IS("Titan.traits.Might.max_intensity", "5");
    REFUSED("wait 3700d", "10 years");
}

TEST(a_wait_that_rolls_on_every_tick_has_a_budget)
{
    sit();
    DO("afflict Bram Leak drain 1d2 Energy");
    REFUSED("wait 3650d", "1,000,000");
    DO("wait 8h");
}
