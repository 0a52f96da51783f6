/* Simulating at the table of tests/support/sitting.h. None of these may be refused. */
#pragma once

#include "seat/matchups.h"
#include "tests/support/sitting.h"

/* Seats the GM at a new table that has loaded this YAML. */
void sit_with(const char *sheet);
/* The commands of the first fight, one a line. */
const char *first_fight(MatchupPlan plan);
Forecast *forecast_for(MatchupPlan plan, Sampling sampling);
