#include "dice/chart.h"

#include "base/text.h"

#include <math.h>

const char *const CHART_MODE_NAMES[] = {"exactly", "at least", "at most", NULL};

static void series_free(Series *series)
{
    g_free(series->title);
    distribution_free(series->odds);
    g_free(series);
}

GPtrArray *series_list_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)series_free);
}

Series *series_add(GPtrArray *list, const char *title, Distribution *odds, Whole target)
{
    Series *series = g_new(Series, 1);
    *series = (Series){.title = g_strdup(title), .odds = odds, .target = target};
    g_ptr_array_add(list, series);
    return series;
}

static bool holds_term(const Term *term, TermKind kind)
{
    return term &&
           (term->kind == kind || holds_term(term->left, kind) || holds_term(term->right, kind));
}

bool series_add_expression(GPtrArray *list, const char *text, GError **error)
{
    g_autoptr(Expression) expression = expression_parse(text, error);
    Distribution *odds = expression ? odds_of(expression, ODDS_PATIENT, error) : NULL;
    if (!odds)
        return false;
    g_autofree char *title = expression_text(expression);
    series_add(list, title, odds, expression->target)->remarks.rolls_apart =
        holds_term(expression->term, TERM_POWER) && holds_term(expression->term, TERM_SYNC);
    return true;
}

/* The totals left once each tail too thin to draw is set aside. */
static Range likely_range(const Distribution *odds)
{
    if (odds->count <= CHART_ROWS)
        return distribution_range(odds);
    const double thin = 1e-5;
    size_t first = 0;
    size_t last = odds->count - 1;
    for (double tail = 0; first < last; first++)
        if ((tail += weight_share(odds->outcomes[first].weight, odds->denominator)) > thin)
            break;
    for (double tail = 0; last > first; last--)
        if ((tail += weight_share(odds->outcomes[last].weight, odds->denominator)) > thin)
            break;
    return (Range){odds->outcomes[first].value, odds->outcomes[last].value};
}

/* A row for each total that can come up, if they are few enough. */
static bool lay_single_rows(Chart *chart, const GPtrArray *list)
{
    g_autoptr(Distribution) totals = distribution_new();
    EACH (const Series, series, list) {
        if (series->odds->count > CHART_ROWS)
            return false;
        for (size_t i = 0; i < series->odds->count; i++)
            mpz_set_ui(distribution_append(totals, series->odds->outcomes[i].value), 1);
    }
    distribution_tidy(totals);
    if (totals->count > CHART_ROWS)
        return false;
    for (size_t i = 0; i < totals->count; i++)
        chart->rows[chart->row_count++] =
            (Range){totals->outcomes[i].value, totals->outcomes[i].value};
    return true;
}

static void lay_even_rows(Chart *chart, const GPtrArray *list)
{
    Range all = {LLONG_MAX, LLONG_MIN};
    EACH (const Series, series, list) {
        const Range likely = likely_range(series->odds);
        all = (Range){MIN(all.least, likely.least), MAX(all.most, likely.most)};
    }
    const Whole step = divide_up(range_size(all), CHART_ROWS);
    for (Whole least = all.least; least <= all.most; least += step)
        chart->rows[chart->row_count++] = (Range){least, MIN(least + step - 1, all.most)};
}

static void fill_column(const Chart *chart, const Series *series, ChartColumn *column)
{
    const Distribution *odds = series->odds;
    column->range = distribution_range(odds);
    column->moments = distribution_moments(odds);
    column->beyond = distribution_beyond(odds);
    column->target = series->target;
    if (series->target != UNSET)
        column->success = distribution_chance(odds, (Range){series->target, FOREVER});
    mpz_t under;
    mpz_t over;
    mpz_t within;
    mpz_inits(under, over, within, NULL);
    distribution_weigh(odds, column->range, over);
    size_t next = 0;
    for (int row = 0; row < chart->row_count; row++) {
        mpz_set_ui(within, 0);
        for (; next < odds->count && odds->outcomes[next].value <= chart->rows[row].most; next++) {
            mpz_srcptr weight = odds->outcomes[next].weight;
            mpz_add(under, under, weight);
            if (odds->outcomes[next].value >= chart->rows[row].least)
                mpz_add(within, within, weight);
            else
                mpz_sub(over, over, weight);
        }
        column->chances[CHART_EXACTLY][row] = weight_share(within, odds->denominator);
        column->chances[CHART_AT_LEAST][row] = weight_share(over, odds->denominator);
        column->chances[CHART_AT_MOST][row] = weight_share(under, odds->denominator);
        mpz_sub(over, over, within);
    }
    mpz_clears(under, over, within, NULL);
}

Chart *chart_new(const GPtrArray *series)
{
    Chart *chart = g_new0(Chart, 1);
    if (!lay_single_rows(chart, series))
        lay_even_rows(chart, series);
    chart->column_count = (int)MIN(series->len, CHART_COLUMNS);
    for (int i = 0; i < chart->column_count; i++) {
        fill_column(chart, series->pdata[i], &chart->columns[i]);
        chart->columns[i].remarks = ((const Series *)series->pdata[i])->remarks;
    }
    return chart;
}

double chart_peak(const Chart *chart, ChartMode mode)
{
    double peak = 1e-12;
    for (int column = 0; column < chart->column_count; column++)
        for (int row = 0; row < chart->row_count; row++)
            peak = fmax(peak, chart->columns[column].chances[mode][row]);
    return peak;
}

Figure chart_row_label(const Chart *chart, int row, ChartMode mode)
{
    const Range range = chart->rows[row];
    Figure label;
    if (mode == CHART_EXACTLY && range.least != range.most)
        g_snprintf(label.text, sizeof label.text, "%lld..%lld", range.least, range.most);
    else
        g_snprintf(label.text, sizeof label.text, "%lld",
                   mode == CHART_AT_MOST ? range.most : range.least);
    return label;
}

char *chart_summary(const ChartColumn *column)
{
    GString *text = g_string_new("");
    g_string_printf(text, "mean %.4f", column->moments.mean);
    while (g_str_has_suffix(text->str, "0"))
        g_string_truncate(text, text->len - 1);
    if (!g_ascii_isdigit(text->str[text->len - 1]))
        g_string_truncate(text, text->len - 1);
    g_string_append_printf(text, " · spread %.2f · range %lld to %lld", column->moments.spread,
                           column->range.least, column->range.most);
    if (column->target != UNSET)
        g_string_append_printf(text, " · succeeds %s", chance_text(column->success).text);
    const Remarks *remarks = &column->remarks;
    if (remarks->of_act)
        g_string_append_printf(text, " · %s %s · drops it %s",
                               remarks->of_save ? "it saves" : "hits",
                               chance_text(remarks->of_save ? 1 - remarks->hit : remarks->hit).text,
                               chance_text(remarks->down).text);
    if (remarks->healed > 0)
        g_string_append_printf(text, " · heals %.2f on average", remarks->healed);
    if (remarks->without_triggers)
        g_string_append(text, " · triggers are left out");
    if (column->remarks.rolls_apart)
        g_string_append(text,
                        " · power() and sync() are separate rolls; total() reads both from one");
    if (column->beyond > 0)
        g_string_append_printf(text, " · chance beyond the cut %.2g", column->beyond);
    return g_string_free(text, FALSE);
}

void chart_write_bar(GString *line, double share, int cells)
{
    static const char *const EIGHTHS[] = {" ", "▏", "▎", "▍", "▌", "▋", "▊", "▉", "█"};
    const long eighths = lround(share * cells * 8);
    for (long cell = 0; cell < cells; cell++)
        g_string_append(line, EIGHTHS[CLAMP(eighths - cell * 8, 0, 8)]);
}

void chart_write(const GPtrArray *series, ChartMode mode, int width, GPtrArray *lines)
{
    g_autofree Chart *chart = chart_new(series);
    int label_width = text_width(CHART_MODE_NAMES[CHART_AT_LEAST]);
    for (int row = 0; row < chart->row_count; row++)
        label_width = MAX(label_width, text_width(chart_row_label(chart, row, mode).text));
    const int cells = CLAMP((width - label_width) / MAX(chart->column_count, 1) - 10, 3, 40);
    GString *heading = g_string_new("");
    g_string_printf(heading, "%*s", label_width, CHART_MODE_NAMES[mode]);
    for (int column = 0; column < chart->column_count; column++) {
        const Series *one = series->pdata[column];
        g_autofree char *summary = chart_summary(&chart->columns[column]);
        texts_add(lines, "%s: %s", one->title, summary);
        g_string_append_printf(heading, "  %s%*s", one->title,
                               MAX(0, cells + 8 - text_width(one->title)), "");
    }
    g_ptr_array_add(lines, g_strchomp(g_string_free(heading, FALSE)));
    const double peak = chart_peak(chart, mode);
    for (int row = 0; row < chart->row_count; row++) {
        GString *line = g_string_new("");
        g_string_printf(line, "%*s", label_width, chart_row_label(chart, row, mode).text);
        for (int column = 0; column < chart->column_count; column++) {
            const double chance = chart->columns[column].chances[mode][row];
            g_string_append_printf(line, "  %7s ", chance > 0 ? chance_text(chance).text : "");
            chart_write_bar(line, chance / peak, cells);
        }
        g_ptr_array_add(lines, g_strchomp(g_string_free(line, FALSE)));
    }
}
