/* Long waits leave exactly what single ticks would. */
#include "game/time/tick.h"
#include "tests/support/chaos.h"
#include "tests/support/sitting.h"

/* Returns whether any time passed. */
static bool assert_equals_single_ticks(const char *command, guint32 seed)
{
    g_autoptr(Table) single = table_copy(seat->table);
    reseed(seat, seed);
    g_autoptr(Reply) reply = seat_run(seat, command, 0);
    /* The only refusals are those of a table on which not even one tick can pass. */
    if (reply->error) {
        ck_assert_msg(table_overloaded(single) ||
                          strstr(reply->error, "would be overdrawn at once"),
                      "%s: %s", command, reply->error);
        return false;
    }
    g_autoptr(Roller) roller = roller_new(seed);
    roller->queued = single->time->queued;
    Scene scene = {.table = single, .roller = roller, .brief = true};

    EACH (Character, who, single->characters) {
        who->asleep = g_str_has_prefix(command, "rest");
        if (who->asleep) {
            character_relax(who);
            who->temp = 0;
        }
    }
    for (Ticks left = json_integer_value(json_object_get(reply->result, "ticks")); left > 0; left--)
        if (!tick_once(&scene))
            ck_abort_msg("%s went on past: %s", command, scene.error->message);
    SAME(snapshot(seat), keep(table_text(single)), command);
    return true;
}

/* A rest sends them away, which no tick does. */
static void remove_summons(void)
{
    g_autoptr(Table) before = table_copy(seat->table);
    EACH (const Character, who, before->characters)
        if (who->summoner)
            attempt(seat, format("remove \"%s\"", who->name));
}

TEST_SEEDS(a_wait_equals_single_ticks_from_random_states, 12)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(row);
    sit();
    DO("rule rest_refills false");
    for (int compared = 0; compared < 8;) {
        for (int i = 0; i < 25; i++)
            attempt(seat, chaos_move(random));
        const char *command =
            chaos_fill(random, "{tick <2,300>|wait <2,900>|wait <1,6>h|rest <1,9>h}");
        if (g_str_has_prefix(command, "rest"))
            remove_summons();
        compared += assert_equals_single_ticks(command, g_rand_int(random));
    }
}

TEST_SEEDS(growth_and_routine_come_out_the_same_over_days, 4)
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
        ck_assert(
            assert_equals_single_ticks(chaos_fill(random, "{rest|rest|wait} <2000,9000>"), 1));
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

TEST_SEEDS(drains_of_different_periods_come_out_as_single_ticks, 40)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(row);
    sit_at_empty();
    DO(chaos_fill(random, "add Rat Health=<50,9000>"));
    DO(chaos_fill(random, "set Rat stats.Health.regen <0,12>"));
    for (int drain = 0; drain < 4; drain++) {
        DO(chaos_fill(
            random,
            format("afflict Rat D%d drain <1,12> Health every {<1,4>|<2,12>|<20,300>}", drain)));
        DO("tick");
    }
    ck_assert(assert_equals_single_ticks("tick 3000", 1));
}

static const char *const PERIODS[][3] = {
    {"1", "7919", "104729"}, {"7", "11", "13"}, {"2", "997", "31627"}, {"300", "301", "307"}};

TEST_ROWS(ten_years_of_fixed_drains_pass, PERIODS)
{
    Whole left = 1000000000;
    sit_at_empty();
    DO("add Titan Health=1000000000");
    for (int drain = 0; drain < 3; drain++) {
        DO(format("afflict Titan D%d drain 1 Health every %s", drain, PERIODS[row][drain]));
        left -= 3650LL * DAY_TICKS / strtol(PERIODS[row][drain], NULL, 10);
    }
    DO("wait 3650d");
    IS("Titan.stats.Health.bandwidth", format("%lld", left));
}

TEST(a_drain_with_nothing_left_to_take_holds_up_no_wait)
{
    sit();
    DO("add Goblin");
    DO("afflict Goblin Bleed drain 1d4 Health");
    DO("hit Goblin 99");
    DO("wait 3650d");
    GAVE("stopped", "false");
}
