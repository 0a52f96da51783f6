/* A simulated fight, played again as commands, must leave the very same table. */
#include "seat/matchups.h"
#include "seat/private.h"
#include "simulate/fight.h"
#include "tests/support/shell.h"
#include "tests/support/sitting.h"

static const char *const DAYS[][3] = {{"Harrow Bridge"},    {"Sunken Chapel"},      {"The Foundry"},
                                      {"2 Zealot", "Ogre"}, {"Cutpurse", "3 Wolf"}, {NULL}};

TEST_EACH(replays_end_as_their_fights_did, 2 * G_N_ELEMENTS(DAYS))
{
    RUN("tabletick do " TABLE " --seed 1 < " SOURCE_FOLDER "/data/demo.moves");
    seat = seat_at(TABLE, NULL);
    DO("queue 20,20");
    g_autoptr(Matchup) matchup =
        seat_matchup(seat, &(MatchupPlan){DAYS[row / 2], .seed = row}, NULL);
    g_autoptr(Cast) cast = cast_new(matchup, NULL);
    g_autoptr(Fight) fight = fight_new(matchup, cast);
    ck_assert(fight_play(fight, row, 1)); /* which the next must not feel */
    fight->script = matchup->prelude;
    ck_assert(fight_play(fight, row, 2));

    write_file("fight.moves", keep(texts_join(fight->script, "\n")));
    RUN("tabletick do " TABLE " < fight.moves");
    g_autoptr(Seat) replayed = seat_at(TABLE, NULL);
    SAME(keep(table_text(replayed->table)), keep(table_text(fight->table)), "after the replay");
}

TEST(the_worst_fight_shows_how_the_party_dies)
{
    RUN("tabletick do a.tick 'load starter'");
    HOLDS(RUN("tabletick simulate a.tick 'The Foundry' --fights 60 --replay worst | tabletick do "
              "a.tick"),
          "Wren is down");
    HOLDS(RUN("tabletick simulate a.tick --json"), "\"wins\": 0, \"losses\": 10000");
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
