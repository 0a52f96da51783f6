/* The manual's examples, run as a reader would run them. */
#include "tests/support/screen.h"
#include "tests/support/shell.h"

static const char *const PAGES[] = {
    "acts",      "campaign",         "characters",   "dice",     "fights",
    "importing", "intensity",        "lives",        "manifest", "maps",
    "scene",     "playing-together", "scripting",    "sheets",   "simulating",
    "tatha",     "lab-intensity",    "lab-manifest", "lab-tatha"};

static const char *page_text(const char *name)
{
    return read_file(format("%s/docs/%s.md", SOURCE_FOLDER, name));
}

static GMatchInfo *find_all(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    GMatchInfo *matches = NULL;
    ck_assert_msg(g_regex_match(regex, text, 0, &matches), "Nothing matches %s", pattern);
    return matches;
}

static const char *group(const GMatchInfo *match, int number)
{
    return keep(g_match_info_fetch(match, number));
}

/* A YAML block that starts with a file's name is saved, and each `$` line is run. */
TEST_ROWS(a_page_shows_what_its_commands_print, PAGES)
{
    g_autoptr(GMatchInfo) match =
        find_all("^```yaml\n(# (\\S+)\n[^`]*)|^\\$ (.*)\n((?:[^$`].*\n)*)", page_text(PAGES[row]));
    do {
        if (*group(match, 1))
            write_file(group(match, 2), group(match, 1));
        else
            SAME(shell(format("exec 2>&1; %s", group(match, 3))).out, group(match, 4),
                 group(match, 3));
    } while (g_match_info_next(match, NULL));
}

/* The tutorial holds whatever the dice do, so it is tried with several seeds. */
TEST_EACH(the_tutorial_shows_what_it_says, 3)
{
    screen_open(format("tabletick camp.tick --seed %d", row), 80, 24);
    g_autoptr(GMatchInfo) match =
        find_all("^\\| `([^`]+)` \\|.*\\| `([^`]+)` \\|$", page_text("tutorial"));
    do {
        g_autoptr(GString) keys = g_string_new(group(match, 1));
        g_string_replace(keys, "⏎", "\r", 0);
        g_string_replace(keys, "⎋", ESC, 0);
        g_string_replace(keys, "␣", " ", 0);
        g_string_replace(keys, "↓", DOWN, 0);
        PRESS(keys->str, group(match, 2));
    } while (g_match_info_next(match, NULL));
    screen_quit();
    HOLDS(RUN("tabletick log camp.tick --markdown --as Ilse"), "Round 1");
}
