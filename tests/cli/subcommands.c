#include "tests/support/shell.h"
#include "tests/support/sitting.h"

static const char *const CALLS[][2] = {
    {"--version", "tabletick " PACKAGE_VERSION},
    {"--help", "tabletick odds"},
    {"odds --help", "--at-least"},
    {"--json roll 3d1+1", "\"total\": 4, \"dice\": [1, 1, 1]"},
    {"roll -1d1", "-1"},
    {"odds 1d2 --json", "{\"value\": 2, \"weight\": \"1\"}"},
    {"odds 2d6 --csv", "\"2d6\",7,6,36,"},
    {"odds '1d20+4 vs 15'", "50"},
    {"odds --builds", "9.5976"},
    {"odds --builds all --power-roll static", "3d10+3: mean 11.875 "},
    {"collab --unit 10 3+3 3 --json", "\"output\": 110"},
};

TEST_ROWS(the_calculators_need_no_table, CALLS)
{
    HOLDS(RUN(format("tabletick %s", CALLS[row][0])), CALLS[row][1]);
}

static const struct {
    const char *call;
    int status;
    const char *message;
} FAILURES[] = {
    {"--frob", 2, "--frob"},
    {"roll", 2, "Usage"},
    {"shwo t.tick", 2, "Did you mean show?"},
    {"roll d6 --times 0", 2, "--times"},
    {"join t.tick", 2, "--as"},
    {"show missing.tick", 1, "no such table"},
    {"roll 2d6+", 1, "^"},
    {"demo", 1, "needs a terminal"},
    {"roll d6 > /dev/full", 1, "could not be written"},
};

TEST_ROWS(the_status_tells_a_refusal_from_bad_usage, FAILURES)
{
    HOLDS(FAILS(FAILURES[row].status, format("tabletick %s", FAILURES[row].call)),
          FAILURES[row].message);
}

TEST(a_seed_repeats_the_dice)
{
    ck_assert_str_eq(RUN("tabletick roll 9d20 --seed 4 --times 3"),
                     RUN("tabletick --seed 4 roll --times 3 9d20"));
    ck_assert_str_ne(RUN("tabletick roll 30d20"), RUN("tabletick roll 30d20"));
}

TEST(do_stops_at_a_refusal_unless_told_to_keep_going)
{
    sit();
    write_file("moves", "\xef\xbb\xbf# A comment\r\nhit Ash 1\r\n\r\nhit Nobody 1\r\nhit Ash 2");
    FAILS(1, "tabletick do " TABLE " < moves");
    IS("Ash.stats.Health.bandwidth", "39");
    HOLDS(shell("tabletick do " TABLE " --keep-going --json < moves").out,
          "\n{\"ok\": false, \"error\": \"There is no character");
    IS("Ash.stats.Health.bandwidth", "36");
}

TEST(a_sheet_file_stands_for_the_table_beside_it)
{
    RUN("cat " SAMPLE " > party.yaml && tabletick do party.yaml 'hit Ash 1' && tabletick do "
        "party.yaml 'hit Ash 1'");
    HOLDS(RUN("tabletick show party.tick Ash"), "Health 38/40");
}

TEST(a_recap_goes_by_fight_and_round_and_keeps_text_as_text)
{
    sit();
    DO("next");
    DO("note <b>*loud*</b> [a](b)");
    DO("secret note a trap");
    for (int turn = 0; turn < 9; turn++)
        DO("next");
    const char *recap = RUN("tabletick log " TABLE " --markdown --as Ash");
    HOLDS(recap, "## Fight 1\n\n### Round 1\n");
    HOLDS(recap, "\\<b\\>\\*loud\\*\\</b\\> \\[a\\](b)");
    LACKS(recap, "trap");
    LACKS(recap, "Round 2");
}

static const char *const PRINTERS[] = {"show " TABLE " Al",
                                       "show " TABLE " --json",
                                       "log " TABLE,
                                       "log " TABLE " --markdown",
                                       "log " TABLE " --json",
                                       "export " TABLE,
                                       "do " TABLE " 'roll d6 # \033[31m'",
                                       "do " TABLE " 'show \033[2J'"};

TEST_ROWS(control_characters_never_reach_the_terminal, PRINTERS)
{
    write_file("evil.yaml", "characters: {Al: {notes: \"\\e]0;x\\a \\u009b2J\"}}");
    sit_at_empty();
    DO("load evil.yaml");
    DO("note \033[2J \xc2\x9b");
    const Ran ran = shell(format("tabletick %s", PRINTERS[row]));
    const char *all = format("%s%s", ran.out, ran.err);
    ck_assert(*all && !strpbrk(all, "\033\a") && !strstr(all, "\xc2\x9b"));
}
