#include "command/odds_request.h"

#include "game/manifest/manifestation.h"

/* Reads "builds [all] [ROLL] [sync WORTH]". Returns false if the text is not that. */
static bool read_builds(const char *text, PowerRoll *roll, bool *all, Worth *worth)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    if (!words[0] || !name_equal(words[0], "builds"))
        return false;
    for (char **word = words + 1; *word; word++) {
        PowerRoll named = POWER_DYNAMIC;
        while (POWER_ROLL_NAMES[named] && !name_equal(POWER_ROLL_NAMES[named], *word))
            named++;
        if (POWER_ROLL_NAMES[named])
            *roll = named;
        else if (name_equal(*word, "all"))
            *all = true;
        else if (name_equal(*word, "sync") && word[1] && worth_parse(word[1], worth))
            word++;
        else if (**word)
            return false;
    }
    return true;
}

GPtrArray *odds_request_series(const char *text, int table_roll, GError **error)
{
    PowerRoll roll = (PowerRoll)table_roll;
    g_autoptr(GPtrArray) series = series_list_new();
    g_auto(GStrv) expressions = g_strsplit(text, ";", -1);
    bool all = false;
    Worth worth = {0, 0};
    if (read_builds(text, &roll, &all, &worth))
        builds_compare(series, roll, all, worth);
    else
        for (char **expression = expressions; *expression; expression++)
            if (!series_add_expression(series, *expression, error))
                return NULL;
    return g_steal_pointer(&series);
}

bool odds_request_is_builds(const char *text)
{
    return read_builds(text, &(PowerRoll){POWER_DYNAMIC}, &(bool){false}, &(Worth){0, 0});
}
