/* How far a character's stats, pools, uses and items will stretch. */
#pragma once

#include "simulate/use_option.h"

/* The length of a fight of which nothing is known yet. */
enum { USUAL_ROUNDS = 4 };

typedef struct {
    double uses;    /* how often it could be made in those rounds; may be more than one in each */
    guint64 drawn;  /* a bit for each stat or pool that it draws on */
    bool overloads; /* a channel would have to go */
} Means;

Means means_for(const Table *table, const Character *who, const UseOption *option, double rounds);
/* The share of its coming turns on which it could pay for it anew, from 0 to 1. */
double option_frequency(const Character *who, const UseOption *option);
/* How often it could be made from what doesn't come back between fights; or INFINITY. */
double uses_in_the_day(const Character *who, const UseOption *option);
/* Whether the rules would allow it now. It never spends its last health. */
bool option_is_open(const Table *table, const Character *who, const UseOption *option);
/* For how many ticks a trait could keep up an effort. */
double effort_lasts(const Table *table, const Trait *trait, Effort effort);
/* How many uses of `staple`, over those rounds, the option's price would take away. */
double staple_uses_lost(const Character *who, const UseOption *option, const UseOption *staple,
                        double rounds);
