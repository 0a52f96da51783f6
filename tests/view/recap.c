/* Game sessions, and their recaps. */
#include "tests/support/screen.h"
#include "tests/support/shell.h"
#include "tests/support/sitting.h"

static void play_two_evenings(void)
{
    static const char *const MOVES[] = {"session One",
                                        "note first night",
                                        "hit Ines 1",
                                        "session The *Crypt*",
                                        "note <b>second</b> night",
                                        "secret note a trap",
                                        "give gho1 6 Gold",
                                        "set Ines abilities.Zap {does: deal 500}",
                                        "add Shade Health=900 hidden",
                                        "next",
                                        "use Ines Zap at gho1",
                                        "use Ines Zap at Shade",
                                        "hit Joss 4",
                                        "end",
                                        "loot Joss"};
    sit_at_duel();
    for (size_t i = 0; i < G_N_ELEMENTS(MOVES); i++)
        DO(MOVES[i]);
}

TEST(the_log_of_one_game_session)
{
    play_two_evenings();
    HOLDS(RUN("tabletick log " TABLE " --session 1"), "first night");
    LACKS(RUN("tabletick log " TABLE " --session 1"), "second");
    LACKS(RUN("tabletick log " TABLE " --session last"), "first night");
    HOLDS(FAILS(1, "tabletick log " TABLE " --session 3"), "the last is 2");
    FAILS(2, "tabletick log " TABLE " --session 0");
}

TEST(what_is_played_before_any_session_is_the_first)
{
    sit();
    DO("note early");
    SAYS("session", "Session 2");
    HOLDS(RUN("tabletick recap " TABLE " --session 1"), "> early");
}

TEST(a_recap_counts_only_what_its_reader_heard)
{
    play_two_evenings();
    const char *whole = RUN("tabletick recap " TABLE " --gm");
    HOLDS(whole, "# camp, session 2: The \\*Crypt\\*");
    HOLDS(whole, "> \\<b\\>second");
    HOLDS(whole, "Foes that fell: Ghoul.");
    HOLDS(whole, "| Ines | 1000 | 0 | 0 |");
    HOLDS(whole, "| Joss | 0 | 4 | 0 |");
    HOLDS(whole, "- Joss: 6 Gold");
    const char *theirs = RUN("tabletick recap " TABLE " --as Joss");
    HOLDS(theirs, "| Ines | 500 |");
    LACKS(theirs, "Shade");
    LACKS(theirs, "trap");
}

TEST(the_screen_offers_a_game_session_after_a_long_break)
{
    play_two_evenings();
    RUN("touch -t 202001010000 " TABLE);
    screen_open_gm();
    SEE("Start game session 3");
    PRESS("yThe Tower\r", "Session 3: The Tower");
    GONE("Start game session");
    screen_quit();
}

TEST(what_is_made_for_the_players_is_public_unless_a_reader_is_named)
{
    sit();
    DO("secret note a trap");
    DO("whisper Ash beware");
    DO("note rain");
    const char *const handouts[] = {"recap " TABLE, "recap --json " TABLE, "log --markdown " TABLE};
    for (size_t i = 0; i < G_N_ELEMENTS(handouts); i++) {
        const char *handout = RUN(format("tabletick %s", handouts[i]));
        HOLDS(handout, "rain");
        LACKS(handout, "trap");
        LACKS(handout, "beware");
        HOLDS(RUN(format("tabletick %s --gm", handouts[i])), "trap");
    }
    HOLDS(RUN("tabletick log --markdown --as Ash " TABLE), "beware");
    HOLDS(FAILS(2, "tabletick recap --gm --as Ash " TABLE), "Choose one");
}
