#include "tests/simulate/staging.h"

void sit_with(const char *sheet)
{
    write_file("cast.yaml", sheet);
    sit_at_empty();
    DO("load cast.yaml");
}

const char *first_fight(MatchupPlan plan)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Matchup) matchup = seat_matchup(seat, &plan, &error);
    g_autoptr(GPtrArray) script = matchup ? simulation_replay(matchup, 1, 1, &error) : NULL;
    ck_assert_msg(script, "%s", error->message);
    return keep(texts_join(script, "\n"));
}

Forecast *forecast_for(MatchupPlan plan, Sampling sampling)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Matchup) matchup = seat_matchup(seat, &plan, &error);
    Forecast *forecast = matchup ? simulate(matchup, &sampling, &error) : NULL;
    ck_assert_msg(forecast, "%s", error->message);
    return forecast;
}
