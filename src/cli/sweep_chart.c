#include "cli/sweep_chart.h"

#include "base/text.h"
#include "cli/cli.h"

/* The bar has whatever the other cells leave of the line. */
enum {
    LINE_WIDTH = 80,
    WIDEST_VALUE = 13,
    CHANCE_WIDTH = 14,
    DIFFERENCE_WIDTH = 14,
    COSTLY_WIDTH = 6,
    ROUNDS_WIDTH = 6,
    VERDICT_WIDTH = 7,
    GUTTER = 2,
    GUTTERS = 6,
};

typedef struct {
    const char *value, *chance;
    double share;
    const char *difference, *costly, *rounds, *verdict;
} SweepRow;

static const SweepRow HEADING = {"Value",  "The party wins", 0,        "From the first",
                                 "A fall", "Rounds",         "Verdict"};

static void add_right_aligned(GString *line, const char *text, int width)
{
    g_string_append_printf(line, "%*s%s", GUTTER + MAX(0, width - text_width(text)), "", text);
}

static void print_sweep_row(const SweepRow *row, int value_width)
{
    const int bar_width = LINE_WIDTH - value_width - CHANCE_WIDTH - DIFFERENCE_WIDTH -
                          COSTLY_WIDTH - ROUNDS_WIDTH - VERDICT_WIDTH - GUTTERS * GUTTER;
    g_autofree char *value = text_printable(row->value);
    const bool fits = text_width(value) <= value_width;
    if (!fits)
        print_wrapped(value, LINE_WIDTH);
    g_autoptr(GString) line = g_string_new(fits ? value : "");
    text_pad(line, value_width);
    add_right_aligned(line, row->chance, CHANCE_WIDTH);
    g_string_append_printf(line, "%*s", GUTTER, "");
    chart_write_bar(line, row->share, bar_width);
    add_right_aligned(line, row->difference, DIFFERENCE_WIDTH);
    add_right_aligned(line, row->costly, COSTLY_WIDTH);
    add_right_aligned(line, row->rounds, ROUNDS_WIDTH);
    g_string_append_printf(line, "%*s%s", GUTTER, "", row->verdict);
    print_line(line->str);
}

/* Margins are padded alike, so that the decimal points stand under one another. */
static void print_value(const GPtrArray *columns, const Column *column, int value_width)
{
    const Forecast *forecast = column->forecast;
    const double share = forecast_share(forecast, forecast->wins);
    const Difference from_first = column_difference(columns, column);
    g_autofree char *chance =
        g_strdup_printf("%.1f%% ± %4.1f", 100 * share, margin_shown(forecast_margin(forecast)));
    g_autofree char *difference =
        g_strdup_printf("%+.1f ± %4.1f", 100 * from_first.change, margin_shown(from_first.margin));
    g_autofree char *costly =
        g_strdup_printf("%.0f%%", 100 * forecast_share(forecast, forecast->costly));
    g_autofree char *rounds = g_strdup_printf("%.1f", amount_points(forecast->rounds));
    print_sweep_row(&(SweepRow){column->value, chance, share,
                                column == columns->pdata[0] ? "" : difference, costly, rounds,
                                DIFFICULTY_NAMES[forecast_difficulty(forecast)]},
                    value_width);
}

static void strike_what_was_used(Showing *showing, const Showing *other)
{
    showing->idle = showing->idle && other->idle;
    for (guint i = showing->unused->len; i-- > 0;)
        if (!g_ptr_array_find_with_equal_func(other->unused, showing->unused->pdata[i], g_str_equal,
                                              NULL))
            g_ptr_array_remove_index(showing->unused, i);
}

/* What the first value's characters left unused, whatever the value. */
static GPtrArray *shared_omissions(const GPtrArray *columns)
{
    const Column *first = columns->pdata[0];
    g_autoptr(Forecast) shared = RECORD_COPY(Forecast, first->forecast);
    EACH (const Column, column, columns)
        EACH (const Showing, other, column->forecast->characters)
            if (list_find(shared->characters, other->name))
                strike_what_was_used(FIND(Showing, shared->characters, other->name), other);
    return forecast_omissions(shared);
}

/* The title is the first value's, so these say where the others differ from it. */
static GPtrArray *sweep_notes(const GPtrArray *columns, const char *caveat)
{
    const Column *first = columns->pdata[0];
    GPtrArray *notes = shared_omissions(columns);
    EACH (const Column, column, columns) {
        g_autofree char *own = forecast_caveat(column->forecast);
        if (!g_str_equal(own, caveat))
            texts_add(notes, "With %s, %s", column->value, *own ? own : "nothing is left out");
        if (column->forecast->fights != first->forecast->fights)
            texts_add(notes, "With %s, it was stopped after %s", column->value,
                      counted(whole_text(column->forecast->fights), "fight").text);
    }
    return notes;
}

void print_sweep(const GPtrArray *columns, const char *commands)
{
    const Forecast *first = ((const Column *)columns->pdata[0])->forecast;
    g_autofree char *caveat = forecast_caveat(first);
    g_autofree char *title = g_strdup_printf("%s: %s each%s%s", commands,
                                             counted(whole_text(first->fights), "fight").text,
                                             *caveat ? "; " : "", caveat);
    print_wrapped(title, LINE_WIDTH);
    print_line("");
    int value_width = text_width(HEADING.value);
    EACH (const Column, column, columns)
        if (text_width(column->value) <= WIDEST_VALUE)
            value_width = MAX(value_width, text_width(column->value));
    print_sweep_row(&HEADING, value_width);
    EACH (const Column, column, columns)
        print_value(columns, column, value_width);
    g_autoptr(GPtrArray) notes = sweep_notes(columns, caveat);
    if (notes->len > 0)
        print_line("");
    EACH (const char, note, notes)
        print_wrapped(note, LINE_WIDTH);
}
