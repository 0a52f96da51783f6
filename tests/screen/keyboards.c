/* Keys as real keyboards, terminals and networks deliver them. */
#include "tests/support/screen.h"
#include "tests/support/shell.h"

#include <signal.h>

TEST(the_keypad_types_digits_in_either_mode)
{
    sit();
    screen_open_gm();
    LACKS(screen->received->str, "\033=");
    PRESS("d\033Oq\033Or\033OM", "28/40");
    PRESS("\033[B", "╭─ Bram");
    screen_quit();
}

TEST_EACH(a_mouse_report_that_is_split_anywhere_makes_no_move, 8)
{
    static const char REPORT[] = "\033[<0;12;1M";
    sit();
    screen_open_gm();
    const char *before = snapshot(seat);
    TYPE(keep(g_strndup(REPORT, row + 1)));
    g_usleep(200000);
    TYPE(REPORT + row + 1);
    PRESS("?", "Help");
    ck_assert_str_eq(snapshot(seat), before);
    screen_quit();
}

static const char *const STRANGE_KEYS[][2] = {
    {"в7\r", "33/40"},
    {"é", "For 2 on an AZERTY keyboard, hold Shift"},
    {"_", "For 8 on an AZERTY keyboard"},
    {"-", "For 6 on an AZERTY keyboard"},
    {"J", "Is Caps Lock on?"},
    {"H", "For heal instead, press h without Caps Lock"},
    {"ß", "ß does nothing here"},
    {":note a👨‍👩‍👧🇳🇿e\u0301\177\177\177b\r", "u undoes: ab"},
};

TEST_ROWS(a_key_of_another_layout_works_or_says_why_not, STRANGE_KEYS)
{
    sit();
    screen_open_gm();
    PRESS(STRANGE_KEYS[row][0], STRANGE_KEYS[row][1]);
    screen_quit();
}

TEST(keys_do_nothing_behind_the_too_small_notice)
{
    sit();
    DO("add 3 Goblin");
    screen_open_gm();
    terminal_resize(screen, 50, 10);
    SEE("too small");
    DO("remove gob3");
    const char *before = snapshot(seat);
    TYPE(END "1nq");
    ck_assert_int_eq(terminal_finish(screen), 0);
    ck_assert_str_eq(snapshot(seat), before);
}

TEST(the_screen_comes_back_after_a_stop)
{
    sit();
    screen_open("sh -mc 'sh -c \"echo \\$\\$ > pid; exec tabletick " TABLE
                "\"; stty sane; clear; echo stopped; read line; fg'",
                80, 24);
    kill((pid_t)strtol(read_file("pid"), NULL, 10), SIGSTOP);
    SEE("stopped");
    PRESS("\r", "? help");
    PRESS("1", "channel 30 · free 70");
    TYPE("q");
    ck_assert_int_eq(terminal_finish(screen), 0);
}
