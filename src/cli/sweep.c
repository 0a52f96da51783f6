#include "cli/sweep.h"

#include "base/fault.h"
#include "base/text.h"
#include "dice/notation.h"

enum { MOST_VALUES = 40 };
static const char GAP[] = "{}";

static bool add_value(GPtrArray *columns, const char *commands, const char *value, GError **error)
{
    if (!*value)
        return fail(error, "One of the values for --sweep is empty");
    if (columns->len == MOST_VALUES)
        return fail(error, "The limit is %d values for --sweep", MOST_VALUES);
    g_autoptr(GString) filled = g_string_new(commands);
    g_string_replace(filled, GAP, value, 0);
    g_ptr_array_add(columns, column_new(filled->str, value));
    return true;
}

static bool add_values(GPtrArray *columns, const char *commands, const char *word, GError **error)
{
    g_auto(GStrv) ends = g_strsplit(word, "..", 2);
    Range range = {0};
    if (!ends[0] || !ends[1] || strchr(word, '"'))
        return add_value(columns, commands, word, error);
    if (!whole_parse(ends[0], &range.least) || !whole_parse(ends[1], &range.most))
        return fail(error,
                    "A run of values goes between whole numbers, as in 0..4; list any others, "
                    "as in d6,d8,d12");
    const Whole step = range.most < range.least ? -1 : 1;
    for (Whole value = range.least; add_value(columns, commands, digits_text(value).text, error);
         value += step)
        if (value == range.most)
            return true;
    return false;
}

bool sweep_columns(GPtrArray *columns, const char *commands, const char *values, GError **error)
{
    if (!strstr(commands, GAP))
        return fail(error, "--sweep takes first a command with {} where each value is to go, as in "
                           "--sweep \"rule slam {}\" 0..4");
    /* A comma within quotes or brackets is part of a value. */
    bool quoted = false;
    int depth = 0;
    for (const char *at = values, *start = values; start; at++) {
        quoted = quoted != (*at == '"');
        depth += *at && !quoted ? (strchr("([{", *at) != NULL) - (strchr(")]}", *at) != NULL) : 0;
        if (*at && (*at != ',' || quoted || depth > 0))
            continue;
        g_autofree char *word = g_strndup(start, at - start);
        if (!add_values(columns, commands, g_strstrip(word), error))
            return false;
        start = *at ? at + 1 : NULL;
    }
    return true;
}
