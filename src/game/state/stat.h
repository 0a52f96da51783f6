/* Tatha's stats: a maximum, the bandwidth that is left, and the channel that is tied up. */
#pragma once

#include "base/record.h"
#include "dice/notation.h"

typedef struct {
    RECORD_HEAD;
    Whole base_max;
    char *dice; /* rolled for the maximum on joining the table */
    Whole bandwidth, regen;
    char *regen_dice; /* rolled on each tick in place of `regen` */
    const Expression *regen_roll;
    Whole starts_at;    /* where a refill puts one that has a `fills` trigger; otherwise UNSET */
    Whole max, channel; /* with equipment and channels counted */

} Stat;

extern const Schema STAT_SCHEMA;

Whole stat_free_bandwidth(const Stat *stat);
bool stat_can_spend(const Stat *stat, Whole cost);
/* Whether `cost` can be reserved once `spent` has come off the bandwidth. */
bool stat_can_reserve(const Stat *stat, Whole cost, Whole spent);
/* How far the channel is over the bandwidth; above 0 is an overload. */
Whole stat_excess(const Stat *stat);
/* Moves the bandwidth within 0 and the maximum, and returns how far it went. */
Whole stat_change(Stat *stat, Whole change);
