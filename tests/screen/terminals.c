/* Sizes, colours, locales, and leaving the terminal as it was. */
#include "tests/support/chaos.h"
#include "tests/support/screen.h"
#include "tests/support/shell.h"

#include <signal.h>
#include <sqlite3.h>
#include <termios.h>

static void assert_frames_line_up(int width)
{
    while (terminal_read(screen, 50))
        continue;
    g_auto(GStrv) lines = g_strsplit(terminal_text(screen), "\n", -1);
    for (guint y = 1; y + 4 < g_strv_length(lines); y++)
        ck_assert_msg(text_width(lines[y]) == width &&
                          strstr("│╮╯", g_utf8_prev_char(lines[y] + strlen(lines[y]))),
                      "line %u:\n%s", y, terminal_text(screen));
}

static const int SIZES[][2] = {{80, 24}, {120, 40}, {60, 16}, {200, 60}};

TEST_ROWS(forty_combatants_with_long_names_stay_in_their_frames, SIZES)
{
    sit();
    DO(format("rename Ash %s", repeated("A", 80)));
    DO(format("rename Bram %s", repeated("龍", 80)));
    DO(format("rename Cleo %s", repeated("e\u0301", 40)));
    DO(format("add 37 %s Health=9", repeated("w", 77)));
    DO("init foes 1");
    DO("next");
    screen_open("tabletick " TABLE, SIZES[row][0], SIZES[row][1]);
    assert_frames_line_up(SIZES[row][0]);
    PRESS("n", "╭─ 龍");
    assert_frames_line_up(SIZES[row][0]);
    PRESS(END "d4\r", "5/9");
    SEE("w… 37 ");
    assert_frames_line_up(SIZES[row][0]);
    screen_quit();
}

TEST(resizing_shows_more_or_a_notice_and_loses_nothing)
{
    sit();
    screen_open_gm();
    PRESS(":note kept", ":note kept");
    terminal_resize(screen, 30, 8);
    SEE("too small");
    terminal_resize(screen, 120, 40);
    SEE("Party");
    SEE(":note kept");
    screen_quit();
}

static const struct {
    const char *environment, *sent, *never;
} LOOKS[] = {
    {"TERM=xterm-256color", "38;5;", "48;5;"},
    {"TERM=xterm-direct", "38:2::0:175:95m", "38:2::0:0:35m"},
    {"TERM=xterm", "[32m", "38;5;"},
    {"NO_COLOR=1", "▇", "38;5;"},
    {"TERM=vt100", "▇", "[32m"},
    {"LC_ALL=C", "#####", "\xe2"},
    {"TERM=no-such-terminal", "38;5;", "48;5;"},
};

TEST_ROWS(each_terminal_gets_only_what_it_can_show, LOOKS)
{
    sit();
    screen_open(format("env %s tabletick " TABLE, LOOKS[row].environment), 80, 24);
    PRESS("d7\r", "33/40");
    HOLDS(screen->received->str, LOOKS[row].sent);
    LACKS(screen->received->str, LOOKS[row].never);
    screen_quit();
}

static void assert_restored(void)
{
    struct termios modes;
    const char *sent = screen->received->str;
    ck_assert(tcgetattr(screen->pty, &modes) == 0 && modes.c_lflag & ECHO &&
              modes.c_lflag & ICANON);
    HOLDS(g_strrstr(sent, "\033[?1002h"), "\033[?1002l");
    HOLDS(g_strrstr(sent, "\033[?2004h"), "\033[?2004l");
    HOLDS(g_strrstr(sent, "\033[?1049h"), "\033[?1049l");
}

static const struct {
    const char *keys;
    int signal;
} ENDINGS[] = {{"q", 0}, {"\003", 0}, {"", SIGHUP}, {"", SIGINT}, {"", SIGSEGV}, {"", SIGABRT}};

TEST_ROWS(every_ending_restores_the_terminal, ENDINGS)
{
    sit();
    screen_open("sh -c 'ulimit -c 0; exec tabletick " TABLE "'", 80, 24);
    TYPE(ENDINGS[row].keys);
    kill(screen->process, ENDINGS[row].signal);
    terminal_finish(screen);
    assert_restored();
}

TEST(suspending_gives_the_terminal_back_until_it_resumes)
{
    sit();
    screen_open("sh -mc 'tabletick " TABLE "; echo back in the shell; read line; fg'", 80, 24);
    PRESS("\032", "back in the shell");
    assert_restored();
    PRESS("\r", "? help");
    PRESS("d7\r", "33/40");
    TYPE("q");
    ck_assert_int_eq(terminal_finish(screen), 0);
}

TEST(control_characters_in_the_table_are_not_obeyed)
{
    sit();
    DO("note \033]0;owned\a");
    DO("set Ash notes \"\\e]0;owned\\a\"");
    screen_open_gm();
    PRESS("v", "]0;owned");
    LACKS(screen->received->str, "\033]0;");
    screen_quit();
}

TEST(a_locked_table_keeps_the_screen_alive)
{
    sqlite3 *other = NULL;
    sit();
    screen_open_gm();
    sqlite3_open(TABLE, &other);
    ck_assert_int_eq(sqlite3_exec(other, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);
    PRESS("d7\r", "locked");
    sqlite3_close(other);
    PRESS("\r", "33/40");
    screen_quit();
}

/* No key here quits, suspends or opens the hosting page. */
static const char *const STROKES[] = {
    "{n|t|d|h|c|a|r|p|u|v|e|f|b|g|s|o|B|C|l|/|?|!|:|+|-|x|i|j|k|m|J| |\022}",
    "{v|e|f|b|g|s|B|C|l}",
    "<1,9>",
    "<1,9>",
    "\r",
    "\r",
    "\r",
    "{\t|\033[Z|\177|\027|\025}",
    "\033{OA|OB|OB|OB|OC|OD|OF|OH|[5~|[6~|[3~}",
    "\033{OA|OB|OB|OB|OC|OD}",
    "\033\033",
    "{é|龍|\xff|\"|.|,|gob|Ash|1d6}",
    "\033[200~{2d6|\n|\033}\033[201~",
};

static const char *random_input(GRand *random)
{
    const int kind = g_rand_int_range(random, 0, 20);
    const char *move = chaos_move(random);
    if (kind == 0 && !strpbrk(move, "qH"))
        return format("\033\033:%s\r", move);
    if (kind < 4)
        return format("\033[<%s", chaos_fill(random, "{0|0|64|65|32};<1,90>;<1,26>M"));
    return chaos_any(random, STROKES);
}

static const char *const SEATS[] = {"", "", "", "join --as Ash", "join --watch"};

TEST_ROWS(random_keys_clicks_and_resizes_break_nothing, SEATS)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(
        row + (g_getenv("MONKEY_SEED") ? (guint32)strtoul(g_getenv("MONKEY_SEED"), NULL, 10) : 0));
    sit();
    DO("add Cellar");
    screen_open(format("tabletick %s " TABLE " --seed 1", SEATS[row]), 80, 24);
    for (int i = 0; i < 900 && !screen->ended; i++) {
        TYPE(random_input(random));
        if (i % 15 == 0)
            attempt(seat, chaos_move(random));
        if (i % 60 == 0)
            terminal_resize(screen, g_rand_int_range(random, i % 240 ? 60 : 1, 140),
                            g_rand_int_range(random, i % 240 ? 16 : 1, 45));
        terminal_read(screen, 5);
    }
    terminal_resize(screen, 80, 24);
    PRESS(format("%s?zzz", repeated(ESC, 12)), "Nothing matches");
    screen_quit();
}

TEST(a_player_has_one_column_on_a_small_terminal)
{
    sit();
    screen_open("tabletick join " TABLE " --as Ash", 40, 16);
    PRESS("1", "channel 30 · free 70");
    PRESS(LEFT, "Cleo");
    terminal_resize(screen, 39, 16);
    SEE("needs 40×16");
    TYPE("2q");
    ck_assert_int_eq(terminal_finish(screen), 0);
    IS("Ash.stats.Energy.channel", "30");
}
