/* What was a short form in the first release keeps its meaning. */
#include "command/run.h"
#include "tests/support/sitting.h"

static char **names_of(const char *kind)
{
    const char *line =
        strstr(read_file(SOURCE_FOLDER "/tests/data/first-release.txt"), format("\n%s ", kind)) +
        strlen(kind) + 2;
    return g_strsplit(keep(g_strndup(line, strcspn(line, "\n"))), " ", -1);
}

static bool was_unique(char **names, const char *name, size_t length)
{
    int starts = 0;
    for (char **other = names; *other; other++)
        starts += strncmp(*other, name, length) == 0;
    return starts == 1 || !name[length];
}

TEST_EACH(a_commands_short_forms_still_mean_it, 2)
{
    g_auto(GStrv) names = names_of(row ? "player" : "gm");
    ck_assert_int_gt(g_strv_length(names), 20);
    for (char **name = names; *name; name++) {
        for (size_t length = 1; length <= strlen(*name); length++) {
            const char *typed = keep(g_strndup(*name, length));
            const Command *meant = command_of_line(typed, row);
            ck_assert_msg(!was_unique(names, *name, length) ||
                              (meant && g_str_equal(meant->name, *name)),
                          "%s no longer means %s", typed, *name);
        }
    }
}

TEST(a_settings_short_forms_still_mean_it)
{
    g_auto(GStrv) names = names_of("settings");
    ck_assert_int_gt(g_strv_length(names), 10);
    sit();
    for (char **name = names; *name; name++)
        for (size_t length = 1; length <= strlen(*name); length++)
            if (was_unique(names, *name, length))
                HOLDS(DO(format("rule %.*s ~", (int)length, *name)), format("rule %s is", *name));
}
