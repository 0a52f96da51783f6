#include "ui/terminal/pages/odds.h"

#include "command/odds_request.h"
#include "dice/chart.h"
#include "ui/terminal/draw/bar.h"
#include "ui/terminal/pages/page.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    Page page;
    char *request;
    Job job;
    Chart *chart; /* NULL until the answer is in */
    GStrv titles;
    char *failure;
    ChartMode mode;
    int first; /* the leftmost column in sight */
} OddsPage;

enum { LABEL_WIDTH = 8, NARROWEST_COLUMN = 16, CHANCE_WIDTH = 7 };

/* The answer is a Chart and then its titles, a line each; anything shorter is a refusal. */
static void work_out(const Seat *seat, const char *request)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) series = seat_odds(seat, request, &error);
    if (!series) {
        fputs(error->message, stdout);
        return;
    }
    g_autofree Chart *chart = chart_new(series);
    fwrite(chart, sizeof *chart, 1, stdout);
    EACH (const Series, one, series) {
        g_autofree char *title = text_printable(one->title);
        puts(title);
    }
}

static void catch_up(Ui *ui G_GNUC_UNUSED, Page *page)
{
    OddsPage *odds = (OddsPage *)page;
    g_autoptr(GBytes) answer = job_collect(&odds->job);
    gsize size = 0;
    const char *bytes = answer ? g_bytes_get_data(answer, &size) : NULL;
    if (answer && size <= sizeof(Chart)) {
        odds->failure =
            size ? g_strndup(bytes, size) : g_strdup("The odds could not be worked out");
    } else if (answer) {
        g_autofree char *titles = g_strndup(bytes + sizeof(Chart), size - sizeof(Chart));
        odds->chart = g_memdup2(bytes, sizeof(Chart));
        odds->titles = g_strsplit(titles, "\n", -1);
        odds->mode = odds->chart->column_count > 1 ? CHART_AT_LEAST : CHART_EXACTLY;
    }
}

static void draw_bars(const OddsPage *odds, Panel *panel, Range columns)
{
    static const Role COLOURS[] = {ROLE_BANDWIDTH, ROLE_HEALTH, ROLE_BURST, ROLE_CHANNEL};
    const Chart *chart = odds->chart;
    const double peak = chart_peak(chart, odds->mode);
    int label = LABEL_WIDTH / 2;
    for (int i = 0; i < chart->row_count; i++)
        label = MAX(label, 1 + text_width(chart_row_label(chart, i, odds->mode).text));
    const int width = (panel->width - label) / (int)range_size(columns);
    Row *row = panel_row(panel);
    row_pad_to(row, label + 1);
    for (Whole column = columns.least; column <= columns.most; column++)
        row_field(row, ROLE_STRONG, width, odds->titles[column]);
    for (int i = 0; i < chart->row_count; i++) {
        const Figure total = chart_row_label(chart, i, odds->mode);
        row = panel_row(panel);
        row_pad_to(row, label - text_width(total.text));
        row_text(row, ROLE_STRONG, total.text);
        for (Whole column = columns.least; column <= columns.most; column++) {
            const double chance = chart->columns[column].chances[odds->mode][i];
            row_text(row, ROLE_PLAIN, " ");
            row_bar(row, width - CHANCE_WIDTH - 2,
                    bar_plain(chance / peak, COLOURS[column % G_N_ELEMENTS(COLOURS)]));
            row_text(row, ROLE_PLAIN, " ");
            row_field(row, chance > 0 ? ROLE_PLAIN : ROLE_DIM, CHANCE_WIDTH,
                      chance_text(chance).text);
        }
    }
}

static void fill(Ui *ui, Page *page, Panel *panel)
{
    OddsPage *odds = (OddsPage *)page;
    const Chart *chart = odds->chart;
    panel_title(panel, ui_format(ui, "Odds: %s", odds->request), ROLE_STRONG,
                chart ? CHART_MODE_NAMES[odds->mode] : NULL);
    if (!chart) {
        panel_paragraph(panel, " ", odds->failure ? ROLE_DANGER : ROLE_DIM,
                        odds->failure ? odds->failure : "Working them out. Escape stops it.");
        return;
    }
    const int shown =
        CLAMP((panel->width - LABEL_WIDTH) / NARROWEST_COLUMN, 1, chart->column_count);
    odds->first = CLAMP(odds->first, 0, chart->column_count - shown);
    for (int column = odds->first; column < odds->first + shown; column++)
        panel_paragraph(panel, ui_format(ui, " %s: ", odds->titles[column]), ROLE_PLAIN,
                        ui_keep(ui, chart_summary(&chart->columns[column])));
    draw_bars(odds, panel, (Range){odds->first, odds->first + shown - 1});
    if (shown < chart->column_count)
        page->advice = ui_format(ui, "← → for more: %d to %d of %d", odds->first + 1,
                                 odds->first + shown, chart->column_count);
}

static void change_mode(Ui *ui, const char *key)
{
    OddsPage *odds = (OddsPage *)page_front(ui);
    odds->mode = (odds->mode + CHART_MODES + key_direction(key)) % CHART_MODES;
}

static void slide(Ui *ui, const char *key)
{
    ((OddsPage *)page_front(ui))->first += key_direction(key);
}

static void compare(Ui *ui, const char *key G_GNUC_UNUSED)
{
    const char *request = ((const OddsPage *)page_front(ui))->request;
    prompt_open(
        ui, odds_request_is_builds(request) ? "odds builds " : ui_format(ui, "odds %s; ", request),
        "");
}

static void clear(Page *page)
{
    OddsPage *odds = (OddsPage *)page;
    job_stop(&odds->job);
    g_free(odds->request);
    g_free(odds->chart);
    g_free(odds->failure);
    g_strfreev(odds->titles);
}

void odds_open(Ui *ui, const char *text)
{
    static const Action ACTIONS[] = {
        {"Tab S-Tab m", "tab", "exactly/at least/at most", NULL, FOR_ALL, .run = change_mode},
        {"o", "o", "other", NULL, FOR_ACTORS, .prompt = "odds "},
        {"+", "+", "compare", NULL, FOR_ACTORS, .run = compare},
        {"b", "b", "builds", NULL, FOR_ACTORS, .command = "odds builds"},
        {"Left Right", "←→", NULL, NULL, FOR_ALL, .run = slide},
        {0},
    };
    static const PageKind KIND = {
        .actions = ACTIONS, .fill = fill, .catch_up = catch_up, .clear = clear};
    OddsPage *odds = g_new0(OddsPage, 1);
    odds->request = g_strdup(text);
    if (job_fork(&odds->job)) {
        work_out(ui->seat, text);
        fflush(stdout);
        _exit(0);
    }
    if (!odds->job.process)
        odds->failure = g_strdup("No process could be started to work them out");
    page_open(ui, &odds->page, &KIND);
}
