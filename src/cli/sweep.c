#include "cli/sweep.h"

#include "base/text.h"
#include "cli/cli.h"

enum { MOST_VALUES = 40, LINE_WIDTH = 80, FIGURES_WIDTH = 49, WIDEST_VALUE = 20 };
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
        return fail(error, "The command for --sweep needs {} where each value is to go");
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

static void print_sweep_row(const GPtrArray *columns, const Column *column, int label)
{
    const Forecast *forecast = column->forecast;
    const double chance = forecast_share(forecast, forecast->wins);
    if (text_width(column->value) > label)
        print_line(column->value);
    g_autoptr(GString) line = g_string_new(text_width(column->value) > label ? "" : column->value);
    text_pad(line, label);
    g_string_append_printf(line, " %6.1f%% ± %-4.1f ", 100 * chance,
                           MAX(0.1, 100 * forecast_margin(forecast)));
    chart_write_bar(line, chance, LINE_WIDTH - FIGURES_WIDTH - label);
    text_pad(line, LINE_WIDTH - FIGURES_WIDTH + (int)strlen("  100.0% + 10.0  "));
    if (column != columns->pdata[0])
        g_string_append(line, difference_text(column_difference(columns, column)).text);
    text_pad(line, LINE_WIDTH - (int)strlen("Rounds  Verdict"));
    g_string_append_printf(line, "%6.1f  %s", amount_points(forecast->rounds),
                           DIFFICULTY_NAMES[forecast_difficulty(forecast)]);
    print_line(line->str);
}

void print_sweep(const GPtrArray *columns, const char *commands)
{
    const Forecast *first = ((const Column *)columns->pdata[0])->forecast;
    g_autofree char *caveat = forecast_caveat(first);
    g_autofree char *title = g_strdup_printf("%s: %s each%s%s", commands,
                                             counted(whole_text(first->fights), "fight").text,
                                             *caveat ? "; " : "", caveat);
    print_line(title);
    int label = (int)strlen(GAP);
    EACH (const Column, column, columns)
        label = MAX(label, MIN(text_width(column->value), WIDEST_VALUE));
    printf("\n%-*s  %-*s%-*s%s\n", label, GAP, LINE_WIDTH - FIGURES_WIDTH + 15 - label,
           "The party wins", FIGURES_WIDTH - 32, "From the first", "Rounds  Verdict");
    EACH (const Column, column, columns)
        print_sweep_row(columns, column, label);
    g_autoptr(GPtrArray) notes = forecast_omissions(first);
    EACH (const Column, column, columns) {
        g_autofree char *own = forecast_caveat(column->forecast);
        if (!g_str_equal(own, caveat))
            texts_add(notes, "With %s, %s", column->value, *own ? own : "nothing is left out");
    }
    if (notes->len > 0)
        putchar('\n');
    print_lines(notes);
}
