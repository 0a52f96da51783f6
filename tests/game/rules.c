/* The rules on their own: acts in and events out, with no commands and no table file. */
#include "game/play.h"
#include "sheet/files.h"
#include "tests/support/test.h"

enum { ASH = 1, BRAM, CLEO };

static Scene scene;
static Chronicle chronicle;

static void set_scene(void)
{
    g_autoptr(Library) library = library_new(NULL);
    chronicle = chronicle_new();
    scene = (Scene){.table = table_new(), .roller = roller_new(1), .listener = &chronicle.listener};
    ck_assert(sheet_load_file(&scene, library, SAMPLE) && game_end_move(&scene));
}

static bool move(const Act *act)
{
    g_ptr_array_set_size(chronicle.events, 0);
    return game_play(&scene, act) && game_end_move(&scene);
}

#define MOVE(...)                                                                                  \
    ck_assert_msg(move(&(Act){.kind = __VA_ARGS__}), "%s", scene.error ? scene.error->message : "")

static const Event *heard(EventKind kind)
{
    const Event *event = events_find(chronicle.events, kind);
    ck_assert_msg(event, "no event of kind %d", kind);
    return event;
}

TEST(a_wound_gives_its_numbers_and_a_fall_ends_channels)
{
    set_scene();
    MOVE(ACT_USE, .who = ASH, .name = "Ward");
    ck_assert_int_eq(heard(PART_RESERVES)->amount, 30);
    MOVE(ACT_HIT, .who = ASH, .number = 45);
    ck_assert_int_eq(heard(EVENT_WOUNDED)->before, 40);
    ck_assert_int_eq(heard(EVENT_WOUNDED)->after, 0);
    ck_assert_int_eq(heard(EVENT_DOWN)->who.id, ASH);
    ck_assert_str_eq(heard(EVENT_CHANNEL_ENDS)->thing, "Ward");
}

TEST(a_rank_doubles_the_price_and_one_too_dear_is_refused)
{
    set_scene();
    MOVE(ACT_USE, .who = ASH, .name = "Bolt", .rank = 4);
    ck_assert_int_eq(heard(PART_COSTS)->amount, 80);
    ck_assert(!move(&(Act){ACT_USE, ASH, .name = "Bolt", .rank = 3}));
    ck_assert_uint_eq(chronicle.events->len, 0);
}

TEST(a_check_adds_up_and_the_tick_pays_for_it)
{
    g_autoptr(GArray) pushes = g_array_new(FALSE, FALSE, sizeof(Push));
    g_array_append_vals(pushes, (Push[]){{"Run", {8, UNSET}}, {"Strength", {12, UNSET}}}, 2);
    set_scene();
    MOVE(ACT_CHECK, .who = ASH, .pushes = pushes, .name = "Hills", .number = 23);
    ck_assert_int_eq(heard(EVENT_CHECKS)->total, 22);
    ck_assert_int_eq(heard(PART_FAILURE)->target, 23);
    MOVE(ACT_TICK, .number = 1);
    ck_assert_int_eq(heard(EVENT_PAYS)->before - heard(EVENT_PAYS)->after, 5 * POINT / 2);
}

TEST(a_power_roll_reads_its_dice_past_the_targets_armor)
{
    g_autoptr(GArray) faces =
        g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(Whole)), (Whole[]){6, 4, 3, 1, 1}, 5);
    g_autoptr(GArray) targets =
        g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(Whole)), &(Whole){BRAM}, 1);
    set_scene();
    character_edit_sheet(table_character(scene.table, BRAM))->armor = 1;
    MOVE(ACT_POWER, .who = ASH, .source = "Ember", .name = "Lash", .others = targets,
         .faces = faces);
    ck_assert_int_eq(heard(EVENT_POWER)->power.power, 6);
    ck_assert_int_eq(heard(EVENT_POWER)->power.sync, 2);
    ck_assert_int_eq(heard(EVENT_WOUNDED)->after, 49);
}

TEST(the_dead_have_no_health_and_a_respawn_refills_it)
{
    set_scene();
    MOVE(ACT_KILL, .who = BRAM);
    ck_assert_int_eq(character_stat(table_character(scene.table, BRAM), "Health")->bandwidth, 0);
    MOVE(ACT_RESPAWN, .who = BRAM);
    ck_assert_int_eq(heard(EVENT_RESPAWNS)->amount, 20 * POINT);
    MOVE(ACT_BUY, .who = BRAM, .name = "Grip", .aspect = ASPECT_ENDURANCE, .number = 2);
    ck_assert_int_eq(heard(EVENT_BUYS)->after - heard(EVENT_BUYS)->before, 2);
    ck_assert_int_eq(heard(EVENT_BUYS)->amount + heard(EVENT_BUYS)->total, 20 * POINT);
}

TEST(a_round_ends_with_a_tick_and_needs_no_listener)
{
    set_scene();
    scene.listener = NULL;
    for (int turns = 0; turns < 4; turns++)
        MOVE(ACT_NEXT);
    ck_assert_int_eq(scene.table->time->round, 2);
    ck_assert_int_eq(scene.table->time->ticks, 1);
}
