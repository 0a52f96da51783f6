/* Setting up a simulation from a seat's table, which is never changed. For the GM only. */
#pragma once

#include "seat/seat.h"
#include "simulate/simulation.h"

typedef struct {
    /* Each is an encounter, or a monster after an optional count. They take the place of the foes
     * at the table, and are fought in a row. Ends with NULL, or is NULL. */
    const char *const *encounters;
    const char *commands; /* to run first, with semicolons between; or NULL */
    bool resizable;       /* the foes at the table arrive afresh, for simulation_aim */
    Whole seed;
    const char *map; /* its name, or "none"; NULL for each encounter's own */
} MatchupPlan;

Matchup *seat_matchup(Seat *seat, const MatchupPlan *plan, GError **error);
/* A list that owns the names. */
GPtrArray *seat_encounter_names(const Seat *seat);
/* "3 Bandit, Toll Captain" */
char *seat_encounter_text(const Seat *seat, const char *name);
/* It changes with every move. */
Whole seat_revision(const Seat *seat);
