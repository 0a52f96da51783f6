/* Exact chances: whole weights over one denominator, and arithmetic on them. */
#pragma once

#include "dice/notation.h"

#include <stdio.h> /* gmp.h declares its stream functions only after this */

#include <gmp.h>

typedef struct {
    Whole value;
    mpz_t weight;
} Outcome;

/* The weights fall short of the denominator by the chance that was cut off or set aside. */
typedef struct {
    Outcome *outcomes; /* rising, once tidied */
    size_t count, room;
    mpz_t denominator;
} Distribution;

Distribution *distribution_new(void);
/* Every value of the range, equally likely. */
Distribution *distribution_uniform(Range range);
void distribution_free(Distribution *distribution);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Distribution, distribution_free)
/* Frees the distribution in `slot`, and puts `next` there. */
void distribution_replace(Distribution **slot, Distribution *next);

/* Appends an outcome, and returns its weight of 0 for the caller to fill in. */
mpz_ptr distribution_append(Distribution *distribution, Whole value);
/* Appends a run of values, so that `outcomes[value - range.least]` can be added to. */
void distribution_append_range(Distribution *distribution, Range range);
/* Sorts the outcomes, joins equal ones, and drops the impossible. */
void distribution_tidy(Distribution *distribution);
Range distribution_range(const Distribution *distribution);
/* Whether it is a plain die: a run of values, each with a weight of 1. */
bool distribution_is_flat(const Distribution *distribution);
void distribution_negate(Distribution *distribution);
/* The outcomes inside the range, or those outside it, over the same denominator. */
Distribution *distribution_part(const Distribution *distribution, Range range, bool inside);
/* Adds in the chances of `part`, which can't happen together with those already there. */
void distribution_include(Distribution *distribution, const Distribution *part);
/* The summed weight of the outcomes in the range. */
void distribution_weigh(const Distribution *distribution, Range range, mpz_t weight);

/* Of `one + other`, or another operator, for independent rolls. */
Distribution *distribution_combine(TermKind operation, const Distribution *one,
                                   const Distribution *other);
/* Of the sum of `count` independent rolls. */
Distribution *distribution_repeat(const Distribution *distribution, Whole count);
/* Whether a sum of sets this size and this wide is quicker packed than pair by pair. */
bool distribution_packs(double pairs, double span);

enum { RECURRENCE_SPAN = 128 }; /* the widest uneven die that is summed by recurrence */

double weight_share(const mpz_t weight, const mpz_t denominator);
double distribution_chance(const Distribution *distribution, Range range);
/* The chance that no outcome accounts for. */
double distribution_beyond(const Distribution *distribution);
typedef struct {
    double mean, spread;
} Moments;
Moments distribution_moments(const Distribution *distribution);
