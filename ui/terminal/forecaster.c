#include "ui/terminal/forecaster.h"

#include "base/document.h"
#include "base/text.h"
#include "ui/terminal/draw/bar.h"

#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

enum { GENTLEST = 19, NAME_WIDTH = 16, FIGURE_WIDTH = 6, WIDEST_BAR = 24 };

static void give_up(Forecaster *forecaster, const char *why)
{
    g_clear_pointer(&forecaster->forecast, forecast_free);
    text_set(&forecaster->failure, why);
}

/* The answer is a Forecast's document, or else a refusal. */
static void work_out(const Matchup *matchup, Sampling sampling)
{
    g_autoptr(GError) error = NULL;
    setpriority(PRIO_PROCESS, 0, GENTLEST);
    g_autoptr(Forecast) forecast = simulate(matchup, &sampling, &error);
    g_autofree char *text = forecast ? record_to_text(&forecast->record) : g_strdup(error->message);
    fputs(text, stdout);
    fflush(stdout);
}

void forecaster_start(Forecaster *forecaster, Seat *seat, const char *encounter, Whole fights,
                      bool until_settled)
{
    g_autoptr(GError) error = NULL;
    const MatchupPlan plan = {.encounters = (const char *const[]){encounter, NULL},
                              .seed = USUAL_SEED};
    g_autoptr(Matchup) matchup = seat_matchup(seat, &plan, &error);
    job_stop(&forecaster->job);
    if (matchup && job_fork(&forecaster->job)) {
        work_out(matchup, (Sampling){fights, USUAL_SEED, 1, .until_settled = until_settled});
        _exit(0);
    }
    if (!forecaster->job.process)
        give_up(forecaster, error ? error->message : "No process could be started to play it");
}

bool forecaster_is_busy(Forecaster *forecaster)
{
    g_autoptr(GBytes) answer = job_collect(&forecaster->job);
    if (answer) {
        gsize size = 0;
        const char *bytes = g_bytes_get_data(answer, &size);
        g_autofree char *text =
            size ? g_strndup(bytes, size) : g_strdup("The fight could not be played");
        Forecast *forecast = (Forecast *)record_from_text(&FORECAST_SCHEMA, text, NULL);
        give_up(forecaster, forecast ? NULL : text);
        forecaster->forecast = forecast;
    }
    return forecaster->job.process != 0;
}

void forecaster_clear(Forecaster *forecaster)
{
    job_stop(&forecaster->job);
    give_up(forecaster, NULL);
}

Role difficulty_role(Difficulty difficulty)
{
    static const Role COLOURS[] = {ROLE_DIM, ROLE_GOOD, ROLE_ACCENT, ROLE_WARNING, ROLE_DANGER};
    return COLOURS[difficulty];
}

void row_verdict(Row *row, const Forecaster *forecaster)
{
    const Forecast *forecast = forecaster->forecast;
    if (forecast)
        row_text(row,
                 forecaster->job.process ? ROLE_DIM
                                         : difficulty_role(forecast_difficulty(forecast)),
                 DIFFICULTY_NAMES[forecast_difficulty(forecast)]);
    else if (!forecaster->failure)
        row_text(row, ROLE_DIM, "…");
}

static void row_share(Row *row, int width, double share, Role role)
{
    row_print(row, share > 0 ? ROLE_PLAIN : ROLE_DIM, "%4.0f%% ", 100 * share);
    row_bar(row, width, bar_plain(share, role));
}

static void draw_showings(Panel *panel, const Forecast *forecast)
{
    const int bar = CLAMP(panel->width - NAME_WIDTH - 2 * FIGURE_WIDTH - 3, 0, WIDEST_BAR);
    Row *row = panel_plain_row(panel);
    row_pad_to(row, NAME_WIDTH + 1);
    row_text(row, ROLE_DIM, " Deals  Goes down");
    for (int foes = 0; foes <= 1; foes++) {
        EACH (const Showing, showing, forecast->characters) {
            if (showing->foe != foes)
                continue;
            row = panel_plain_row(panel);
            row_text(row, ROLE_PLAIN, " ");
            row_name(row, foes ? ROLE_FOE : ROLE_PLAIN, NAME_WIDTH, showing->name);
            row_print(row, ROLE_PLAIN, "%*.1f ", FIGURE_WIDTH, amount_points(showing->dealt));
            row_share(row, bar, forecast_share(forecast, showing->down),
                      foes ? ROLE_FOE : ROLE_DANGER);
        }
    }
}

static void draw_remainders(Panel *panel, const Forecast *forecast)
{
    const int label = NAME_WIDTH + FIGURE_WIDTH + 1;
    row_text(panel_plain_row(panel), ROLE_DIM, " Left at the end");
    EACH (const Showing, showing, forecast->characters) {
        EACH (const Remainder, remainder, showing->left) {
            if (!remainder_matters(showing, remainder))
                continue;
            g_autofree char *name = g_strconcat(" ", showing->name, ": ", remainder->name, NULL);
            Row *row = panel_plain_row(panel);
            row_field(row, ROLE_PLAIN, label + 1, name);
            row_share(row, CLAMP(panel->width - label - FIGURE_WIDTH - 2, 0, WIDEST_BAR),
                      remainder_share(remainder), remainder_at ? ROLE_BANDWIDTH : ROLE_HEALTH);
        }
    }
}

void forecaster_draw(Panel *panel, const Forecaster *forecaster)
{
    const Forecast *forecast = forecaster->forecast;
    if (!forecast) {
        panel_paragraph(panel, " ", ROLE_DIM,
                        forecaster->failure ? forecaster->failure : "Playing it…");
        return;
    }
    g_autofree char *headline = forecast_headline(forecast);
    g_autoptr(GPtrArray) omissions = forecast_omissions(forecast);
    panel_paragraph(panel, " ", difficulty_role(forecast_difficulty(forecast)), headline);
    panel_plain_row(panel);
    draw_showings(panel, forecast);
    panel_plain_row(panel);
    draw_remainders(panel, forecast);
    EACH (const char, line, omissions) {
        panel_plain_row(panel);
        panel_paragraph(panel, " ", ROLE_DIM, line);
    }
}
