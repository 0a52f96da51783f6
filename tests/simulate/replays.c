/* A simulated fight, played again as commands, must leave the very same table. */
#include "seat/private.h"
#include "simulate/fight.h"
#include "tests/simulate/staging.h"
#include "tests/support/shell.h"

/* Returns the commands. */
static const char *expect_same_ending(const MatchupPlan *plan)
{
    g_autoptr(Matchup) matchup = seat_matchup(seat, plan, NULL);
    g_autoptr(Cast) cast = cast_new(matchup, NULL);
    g_autoptr(Fight) fight = fight_new(matchup, cast);
    ck_assert(fight_play(fight, plan->seed, 1)); /* which the next must not feel */
    fight->script = matchup->prelude;
    ck_assert(fight_play(fight, plan->seed, 2));

    write_file("fight.moves", keep(texts_join(fight->script, "\n")));
    RUN("tabletick do " TABLE " < fight.moves");
    g_autoptr(Seat) replayed = seat_at(TABLE, NULL);
    SAME(keep(table_text(replayed->table)), keep(table_text(fight->table)), "after the replay");
    return read_file("fight.moves");
}

/* The last is the foes of the demo, in the middle of their fight. */
static const char *const DAYS[][4] = {{"Harrow Bridge"},
                                      {"Sunken Chapel"},
                                      {"The Foundry"},
                                      {"Candle Hall"},
                                      {"Carrion Cross"},
                                      {"Harrow Bridge", "2 Zealot", "Sunken Chapel"},
                                      {NULL}};

TEST_SEEDS(replays_end_as_their_fights_did, 2 * G_N_ELEMENTS(DAYS))
{
    const char *const *day = DAYS[row % G_N_ELEMENTS(DAYS)];
    if (day[0])
        RUN("tabletick do " TABLE " --seed 1 'load starter'");
    else
        RUN("tabletick do " TABLE " --seed 1 < " SOURCE_FOLDER "/data/demo.moves");
    seat = seat_at(TABLE, NULL);
    DO("queue 20,20");
    expect_same_ending(
        &(MatchupPlan){day, .seed = row, .map = row >= (int)G_N_ELEMENTS(DAYS) ? "none" : NULL});
}

TEST_EACH(so_do_those_with_summons_items_and_collaborations, 4)
{
    sit_with(
        "maps: {Yard: \"@@..#..!\\n@......!\\n........\"}\n"
        "bestiary:\n"
        "  Imp: {stats: {Health: 2d4}, abilities: {Nip: {range: 1, does: deal 1d4}}}\n"
        "  Ox: {stats: {Health: 4d6+50}, abilities: {Gore: {range: 1, does: deal 1d8}}}\n"
        "characters:\n"
        "  Ann: {initiative: 9, stats: {Health: 30, Energy: 40}, tactics: {collaborates: always},\n"
        "    abilities: {Bolt: {rank: 2, instant: {Energy: 10}, range: 9, does: deal (rank)d4}}}\n"
        "  Bo: {initiative: 8, stats: {Health: 30, Energy: 40},\n"
        "    abilities: {Bolt: {rank: 2, instant: {Energy: 10}, range: 9, does: deal (rank)d4}}}\n"
        "  Cy: {stats: {Health: 30}, items: {Bomb: {count: 2, range: 6, does: deal 2d6}},\n"
        "    abilities: {Call: {uses: 1 per fight, does: summon 2 Imp}}}\n");
    const char *text = expect_same_ending(&(MatchupPlan){
        (const char *const[]){"Ox", "Ox", NULL}, .seed = row, .map = row % 2 ? "Yard" : NULL});
    HOLDS(text, "use Cy Call");
    HOLDS(text, "use Cy Bomb");
    HOLDS(text, "collab Bolt");
}

TEST(the_worst_fight_shows_how_the_party_dies)
{
    RUN("tabletick do a.tick 'load starter'");
    HOLDS(RUN("tabletick simulate a.tick '2 The Foundry' --fights 10 --replay worst | tabletick do "
              "a.tick"),
          "Wren is down");
    HOLDS(RUN("tabletick simulate a.tick --fights 10 --json"), "\"wins\": 0, \"losses\": 10");
}

TEST(queued_faces_come_up_in_ticks_and_rolls)
{
    sit();
    DO("afflict Ash Burn drain 1d6 Health");
    SAYS("queue 5,17", "Faces in the queue: 2");
    SAYS("tick", "drains 5");
    sit_as("Ash");
    REFUSED("queue 20", "Only the GM");
    DO("roll 1d20");
    sit_as(NULL);
    SAYS("roll 1d20", "= 17");
    DO("queue 3");
    SAYS("queue", "No faces");
}
