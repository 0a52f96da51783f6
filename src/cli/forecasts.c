#include "cli/forecasts.h"

#include "base/text.h"
#include "cli/cli.h"
#include "dice/chart.h"

enum { LINE_WIDTH = 80, LABEL_WIDTH = 28, FIGURE_WIDTH = 7, WIDEST_BAR = 24, NARROWEST_BAR = 5 };

Column *column_new(const char *commands, const char *value)
{
    const Column column = {.outcomes = g_byte_array_new(),
                           .commands = commands ? g_utf8_make_valid(commands, -1) : NULL,
                           .value = value ? g_utf8_make_valid(value, -1) : NULL};
    return g_memdup2(&column, sizeof column);
}

void column_free(Column *column)
{
    forecast_free(column->forecast);
    g_byte_array_unref(column->outcomes);
    g_free(column->commands);
    g_free(column->value);
    g_clear_pointer(&column->counts, g_ptr_array_unref);
    g_free(column);
}

Difference column_difference(const GPtrArray *columns, const Column *column)
{
    const Column *first = columns->pdata[0];
    return column == first ? (Difference){0}
                           : outcomes_difference(first->outcomes, column->outcomes);
}

double margin_shown(double margin)
{
    return MAX(0.1, 100 * margin);
}

static Figure difference_text(Difference difference)
{
    Figure figure;
    g_snprintf(figure.text, sizeof figure.text, "%+.1f ± %.1f", 100 * difference.change,
               margin_shown(difference.margin));
    return figure;
}

static json_t *column_to_json(const GPtrArray *columns, const Column *column)
{
    json_t *json = record_shown(&column->forecast->record, 0);
    json_object_set_new(json, "margin", json_real(forecast_margin(column->forecast)));
    json_object_set_new(json, "verdict",
                        json_string(DIFFICULTY_NAMES[forecast_difficulty(column->forecast)]));
    if (column->value)
        json_object_set_new(json, "value", json_string(column->value));
    if (column->commands) {
        const Difference difference = column_difference(columns, column);
        json_object_set_new(json, "commands", json_string(column->commands));
        json_object_set_new(json, "difference", json_real(difference.change));
        json_object_set_new(json, "difference_margin", json_real(difference.margin));
    }
    if (column->counts) {
        json_t *foes = json_object();
        EACH (const Tally, count, column->counts)
            json_object_set_new(foes, count->name, json_integer(count->value));
        json_object_set_new(json, "foes", foes);
    }
    return json;
}

json_t *columns_to_json(const GPtrArray *columns)
{
    json_t *json = column_to_json(columns, columns->pdata[0]);
    json_t *versus = json_array();
    json_object_set_new(json, "versus", versus);
    EACH (const Column, column, columns) {
        if (column->commands)
            json_array_append_new(versus, column_to_json(columns, column));
        else if (column->counts)
            json_object_set_new(json, "aim", column_to_json(columns, column));
    }
    return json;
}

typedef enum { MEASURE_WINS, MEASURE_DOWN, MEASURE_DEALT, MEASURE_LEFT } Measure;

/* One line of the chart. */
typedef struct {
    Measure measure;
    const char *who, *gauge;
} Topic;

typedef struct {
    double share;
    Figure figure; /* empty if the character isn't in this column's fight */
} ForecastCell;

static ForecastCell percentage(double share)
{
    ForecastCell reading = {.share = share};
    g_snprintf(reading.figure.text, sizeof reading.figure.text, "%.1f%%", 100 * share);
    return reading;
}

static Amount most_dealt(const GPtrArray *columns)
{
    Amount most = 1;
    EACH (const Column, column, columns)
        EACH (const Showing, showing, column->forecast->characters)
            most = MAX(most, showing->dealt);
    return most;
}

static ForecastCell read_off(const GPtrArray *columns, const Forecast *forecast, Topic topic)
{
    if (topic.measure == MEASURE_WINS)
        return percentage(forecast_share(forecast, forecast->wins));
    const Showing *showing = FIND(Showing, forecast->characters, topic.who);
    if (showing && topic.measure == MEASURE_DOWN)
        return percentage(forecast_share(forecast, showing->down));
    if (showing && topic.measure == MEASURE_DEALT) {
        ForecastCell reading = {.share = (double)showing->dealt / (double)most_dealt(columns)};
        g_snprintf(reading.figure.text, sizeof reading.figure.text, "%.1f",
                   amount_points(showing->dealt));
        return reading;
    }
    const Remainder *remainder = showing ? FIND(Remainder, showing->left, topic.gauge) : NULL;
    return remainder ? percentage(remainder_share(remainder)) : (ForecastCell){0};
}

static int bar_width(const GPtrArray *columns)
{
    return CLAMP((LINE_WIDTH - LABEL_WIDTH) / (int)columns->len - FIGURE_WIDTH - 1, NARROWEST_BAR,
                 WIDEST_BAR);
}

static void print_row(const GPtrArray *columns, const char *label, Topic topic)
{
    const int width = bar_width(columns);
    g_autoptr(GString) line = g_string_new(label);
    EACH (const Column, column, columns) {
        const ForecastCell reading = read_off(columns, column->forecast, topic);
        text_pad(line, LABEL_WIDTH + (int)column_at * (FIGURE_WIDTH + 1 + width));
        g_string_append_printf(line, "%*s ", FIGURE_WIDTH, reading.figure.text);
        chart_write_bar(line, reading.share, width);
    }
    print_line(g_strchomp(line->str));
}

static void print_showing(const GPtrArray *columns, const Showing *showing, Measure measure)
{
    g_autofree char *label = g_strconcat("  ", showing->name, NULL);
    if (measure != MEASURE_LEFT)
        print_row(columns, label, (Topic){measure, showing->name, NULL});
    EACH (const Remainder, remainder, showing->left) {
        bool matters = false;
        EACH (const Column, column, columns) {
            const Showing *same = FIND(Showing, column->forecast->characters, showing->name);
            const Remainder *there = same ? FIND(Remainder, same->left, remainder->name) : NULL;
            matters = matters || (there && remainder_matters(same, there));
        }
        g_autofree char *gauge = g_strconcat(label, ": ", remainder->name, NULL);
        if (measure == MEASURE_LEFT && matters)
            print_row(columns, gauge, (Topic){measure, showing->name, remainder->name});
    }
}

/* The party comes first, and each character once, from the first column that has it. */
static void print_section(const GPtrArray *columns, const char *title, Measure measure)
{
    printf("\n%s\n", title);
    g_autoptr(GHashTable) printed = g_hash_table_new(g_str_hash, g_str_equal);
    for (int foes = 0; foes <= 1; foes++)
        EACH (const Column, column, columns)
            EACH (const Showing, showing, column->forecast->characters)
                if (showing->foe == foes && g_hash_table_add(printed, showing->name))
                    print_showing(columns, showing, measure);
}

static char *counts_text(const GPtrArray *counts)
{
    g_autoptr(GPtrArray) foes = texts_new();
    EACH (const Tally, count, counts)
        texts_add(foes, "%lld %s", count->value, count->name);
    return texts_join(foes, ", ");
}

static char *column_title(const Column *column, double aimed_at)
{
    if (!column->counts)
        return column->commands ? g_strconcat("After ", column->commands, NULL)
                                : g_strdup("As it is");
    g_autofree char *list = counts_text(column->counts);
    return g_strdup_printf("Nearest to %g%%: %s", 100 * aimed_at, list);
}

static void print_headlines(const GPtrArray *columns, double aimed_at)
{
    g_autoptr(GString) letters = g_string_new("");
    EACH (const Column, column, columns) {
        g_autofree char *title = column_title(column, aimed_at);
        g_autofree char *headline = forecast_headline(column->forecast);
        if (columns->len > 1) {
            printf("%c  ", 'A' + column_at);
            print_line(title);
        }
        g_autofree char *line =
            g_strdup_printf("%s%s (%s)", columns->len > 1 ? "   " : "", headline,
                            counted(whole_text(column->forecast->fights), "fight").text);
        print_line(line);
        if (column->commands)
            printf("   That is %s points from A\n",
                   difference_text(column_difference(columns, column)).text);
        text_pad(letters, LABEL_WIDTH + (int)column_at * (FIGURE_WIDTH + 1 + bar_width(columns)));
        g_string_append_printf(letters, "%*c", FIGURE_WIDTH, 'A' + column_at);
    }
    putchar('\n');
    if (columns->len > 1)
        puts(letters->str);
}

void print_columns(const GPtrArray *columns, double aimed_at)
{
    print_headlines(columns, aimed_at);
    print_row(columns, "The party wins", (Topic){.measure = MEASURE_WINS});
    print_section(columns, "Goes down", MEASURE_DOWN);
    print_section(columns, "Damage dealt", MEASURE_DEALT);
    print_section(columns, "Left at the end", MEASURE_LEFT);
    g_autoptr(GPtrArray) omissions =
        forecast_omissions(((const Column *)columns->pdata[0])->forecast);
    if (omissions->len > 0)
        putchar('\n');
    print_lines(omissions);
}

/* A spreadsheet would run a cell that starts like a formula. */
static char *csv_cell(const char *text)
{
    const bool risky = *text && strchr("=+-@\t\r", *text) && !amount_parse(text, &(Amount){0});
    GString *cell = g_string_new(text);
    g_string_replace(cell, "\"", "\"\"", 0);
    g_string_prepend(cell, risky ? "'" : "");
    if (strpbrk(cell->str, ",\";\n"))
        g_string_append_c(g_string_prepend_c(cell, '"'), '"');
    return g_string_free(cell, FALSE);
}

void print_columns_as_csv(const GPtrArray *columns)
{
    printf("%s,fights,wins,losses,draws,chance,margin,difference,difference_margin,rounds,costly,"
           "verdict,caveat\n",
           ((const Column *)columns->pdata[0])->value ? "value" : "column");
    EACH (const Column, column, columns) {
        const Forecast *forecast = column->forecast;
        const Difference difference = column_difference(columns, column);
        g_autofree char *foes = column->counts ? counts_text(column->counts) : NULL;
        g_autofree char *title = csv_cell(column->value      ? column->value
                                          : column->commands ? column->commands
                                          : foes             ? foes
                                                             : "as it is");
        g_autofree char *caveat = forecast_caveat(forecast);
        g_autofree char *caveat_cell = csv_cell(caveat);
        g_autofree char *line = g_strdup_printf(
            "%s,%lld,%lld,%lld,%lld,%.4f,%.4f,%.4f,%.4f,%.2f,%lld,%s,%s", title, forecast->fights,
            forecast->wins, forecast->losses, forecast->draws,
            forecast_share(forecast, forecast->wins), forecast_margin(forecast), difference.change,
            difference.margin, amount_points(forecast->rounds), forecast->costly,
            DIFFICULTY_NAMES[forecast_difficulty(forecast)], caveat_cell);
        print_line(line);
    }
}
