/* An act's odds, against playing it with every roll of its dice. */
#include "command/run.h"
#include "game/play.h"
#include "tests/support/chaos.h"
#include "tests/support/sitting.h"

static const char *const SETUP[] = {
    "set Ines abilities.Act.{attack 1d4 + Might vs Guard - 6|attack 1d20 vs Guard|save 1d4 + Grit "
    "vs 1d2 + 1}",
    "set Ines abilities.Act.does deal {1d4|2d2kh1 + 1|max(1d3, 2) - 3} {fire|piercing|cold}{||, "
    "drain 1d2 Health|, deal 1}",
    "set Ines abilities.Act.otherwise {half|deal 1d2|~}",
    "set Ines gives.{attacks advantage|attacks 1d2|attacks -1|deals 1d2|deals 2}",
    "set gho1 gives.{takes -1d2|takes 1|attacked disadvantage|saves advantage|saves 1d2|immune "
    "[cold]}",
    "{temp gho1 2|hit gho1 17|hit gho1 14}",
    "rule criticals {true|false}",
};

typedef struct {
    double lost[64], hit, down;
} Count;

/* Plays it with these faces. If it needs another die, it tries each face of that in turn. */
static void count_rolls(Count *count, GArray *faces, double chance)
{
    g_autoptr(Table) table = table_copy(seat->table);
    g_autoptr(Roller) roller = roller_new(0);
    g_auto(Chronicle) events = chronicle_new();
    Scene scene = {.table = table, .roller = roller, .listener = &events.listener};
    const Character *target = table_named(table, "Ghoul 1");
    g_autoptr(GArray) targets =
        g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(Whole)), &target->id, 1);
    if (!game_play(&scene, &(Act){ACT_USE, table_named(table, "Ines")->id, .name = "Act",
                                  .others = targets, .faces = faces}))
        ck_abort_msg("%s", scene.error->message);
    if (roller->faces->len > faces->len) {
        const Whole sides = g_array_index(roller->sides, Whole, faces->len);
        for (Whole face = 1; face <= sides; face++) {
            g_array_append_val(faces, face);
            count_rolls(count, faces, chance / (double)sides);
            g_array_set_size(faces, faces->len - 1);
        }
        return;
    }
    Whole lost = 0;
    EACH (const Event, event, events.events)
        lost += event->kind == EVENT_WOUNDED || event->kind == EVENT_SAPPED ? event->amount : 0;
    count->lost[lost] += chance;
    count->hit += events_find(events.events, PART_REACHED)->reach.hit ? chance : 0;
    count->down += target->health == HEALTH_DOWN ? chance : 0;
}

TEST_EACH(the_odds_of_an_act_are_a_count_over_every_roll, 24)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(row);
    sit_at_duel();
    for (size_t i = 0; i < G_N_ELEMENTS(SETUP); i++)
        DO(chaos_fill(random, SETUP[i]));
    Count count = {0};
    g_autoptr(GArray) faces = g_array_new(FALSE, FALSE, sizeof(Whole));
    count_rolls(&count, faces, 1);
    g_autoptr(GPtrArray) series = seat_odds(seat, "Ines Act at gho1", NULL);
    const Series *odds = series->pdata[0];
    for (Whole lost = 0; lost < (Whole)G_N_ELEMENTS(count.lost); lost++)
        ck_assert_double_eq_tol(distribution_chance(odds->odds, (Range){lost, lost}),
                                count.lost[lost], 1e-9);
    ck_assert_double_eq_tol(odds->remarks.hit, count.hit, 1e-9);
    ck_assert_double_eq_tol(odds->remarks.down, count.down, 1e-9);
}

static const char *const KNOWN[][2] = {
    {"odds Ines Flurry at Joss", "mean 7.15 "}, /* twice 13/20 of 5.5 */
    {"odds Ines Rake at Joss", "mean 6.9722"},  /* 161/36 + 2.5 */
    {"odds Joss Punch Brawl@9 at gho1", "mean 3 "},
    {"odds total(1d4, sync 2)", "mean 3 "},
    {"odds total(2d2, sync 1/2)", "mean 2.75 "},
    {"odds power(2d6) + sync(2d6)", "separate rolls"},
    {"odds builds static sync 2", "5d10+1: mean 14.7918"},
    {"odds min(1d4, 1d4) + (1 + 1)d2", "mean 4.875 "},
};

TEST_ROWS(odds_match_those_worked_out_by_hand, KNOWN)
{
    sit_at_duel();
    SAYS(KNOWN[row][0], KNOWN[row][1]);
}

TEST(odds_with_too_many_ways_are_refused)
{
    sit_at_duel();
    DO("set Ines abilities.Act.does deal 1d1000, deal 1d1000, deal 1d1000");
    REFUSED("odds Ines Act at Joss", "limit");
}
