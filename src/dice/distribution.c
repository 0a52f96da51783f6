#include "dice/distribution.h"

#include <math.h>
#include <stdlib.h>

Distribution *distribution_new(void)
{
    Distribution *distribution = g_new0(Distribution, 1);
    mpz_init_set_ui(distribution->denominator, 1);
    return distribution;
}

Distribution *distribution_uniform(Range range)
{
    Distribution *distribution = distribution_new();
    for (Whole value = range.least; value <= range.most; value++)
        mpz_set_ui(distribution_append(distribution, value), 1);
    mpz_set_ui(distribution->denominator, distribution->count);
    return distribution;
}

void distribution_free(Distribution *distribution)
{
    if (!distribution)
        return;
    for (size_t i = 0; i < distribution->count; i++)
        mpz_clear(distribution->outcomes[i].weight);
    mpz_clear(distribution->denominator);
    g_free(distribution->outcomes);
    g_free(distribution);
}

void distribution_replace(Distribution **slot, Distribution *next)
{
    distribution_free(*slot);
    *slot = next;
}

mpz_ptr distribution_append(Distribution *distribution, Whole value)
{
    if (distribution->count == distribution->room) {
        distribution->room = distribution->room * 2 + 8;
        distribution->outcomes = g_renew(Outcome, distribution->outcomes, distribution->room);
    }
    Outcome *outcome = &distribution->outcomes[distribution->count++];
    outcome->value = value;
    mpz_init(outcome->weight);
    return outcome->weight;
}

void distribution_append_range(Distribution *distribution, Range range)
{
    for (Whole value = range.least; value <= range.most; value++)
        distribution_append(distribution, value);
}

static int by_value(const void *one, const void *other)
{
    const Outcome *first = one;
    const Outcome *second = other;
    return (first->value > second->value) - (first->value < second->value);
}

void distribution_tidy(Distribution *distribution)
{
    Outcome *outcomes = distribution->outcomes;
    for (size_t i = 1; i < distribution->count; i++) {
        if (outcomes[i - 1].value > outcomes[i].value) {
            qsort(outcomes, distribution->count, sizeof *outcomes, by_value);
            break;
        }
    }
    size_t kept = 0;
    for (size_t i = 0; i < distribution->count; i++) {
        const bool repeated = kept > 0 && outcomes[kept - 1].value == outcomes[i].value;
        if (repeated)
            mpz_add(outcomes[kept - 1].weight, outcomes[kept - 1].weight, outcomes[i].weight);
        if (repeated || mpz_sgn(outcomes[i].weight) == 0)
            mpz_clear(outcomes[i].weight);
        else
            outcomes[kept++] = outcomes[i];
    }
    distribution->count = kept;
}

Range distribution_range(const Distribution *distribution)
{
    if (distribution->count == 0)
        return (Range){0, -1};
    return (Range){distribution->outcomes[0].value,
                   distribution->outcomes[distribution->count - 1].value};
}

bool distribution_is_flat(const Distribution *distribution)
{
    return range_size(distribution_range(distribution)) == (Whole)distribution->count &&
           mpz_cmp_ui(distribution->denominator, distribution->count) == 0;
}

void distribution_negate(Distribution *distribution)
{
    for (size_t i = 0; i < distribution->count; i++)
        distribution->outcomes[i].value *= -1;
    distribution_tidy(distribution);
}

Distribution *distribution_part(const Distribution *distribution, Range range, bool inside)
{
    Distribution *part = distribution_new();
    mpz_set(part->denominator, distribution->denominator);
    for (size_t i = 0; i < distribution->count; i++) {
        const Outcome *outcome = &distribution->outcomes[i];
        if (range_holds(range, outcome->value) == inside)
            mpz_set(distribution_append(part, outcome->value), outcome->weight);
    }
    return part;
}

void distribution_include(Distribution *distribution, const Distribution *part)
{
    mpz_t common;
    mpz_t factor;
    mpz_inits(common, factor, NULL);
    mpz_lcm(common, distribution->denominator, part->denominator);
    mpz_divexact(factor, common, distribution->denominator);
    for (size_t i = 0; i < distribution->count; i++)
        mpz_mul(distribution->outcomes[i].weight, distribution->outcomes[i].weight, factor);
    mpz_divexact(factor, common, part->denominator);
    for (size_t i = 0; i < part->count; i++)
        mpz_mul(distribution_append(distribution, part->outcomes[i].value),
                part->outcomes[i].weight, factor);
    mpz_swap(distribution->denominator, common);
    mpz_clears(common, factor, NULL);
    distribution_tidy(distribution);
}

void distribution_weigh(const Distribution *distribution, Range range, mpz_t weight)
{
    mpz_set_ui(weight, 0);
    for (size_t i = 0; i < distribution->count; i++)
        if (range_holds(range, distribution->outcomes[i].value))
            mpz_add(weight, weight, distribution->outcomes[i].weight);
}

double weight_share(const mpz_t weight, const mpz_t denominator)
{
    long above = 0;
    long below = 0;
    const double ratio = mpz_get_d_2exp(&above, weight) / mpz_get_d_2exp(&below, denominator);
    return ldexp(ratio, (int)(above - below));
}

double distribution_chance(const Distribution *distribution, Range range)
{
    mpz_t weight;
    mpz_init(weight);
    distribution_weigh(distribution, range, weight);
    const double chance = weight_share(weight, distribution->denominator);
    mpz_clear(weight);
    return chance;
}

double distribution_beyond(const Distribution *distribution)
{
    mpz_t weight;
    mpz_init(weight);
    distribution_weigh(distribution, distribution_range(distribution), weight);
    mpz_sub(weight, distribution->denominator, weight);
    const double chance = weight_share(weight, distribution->denominator);
    mpz_clear(weight);
    return chance;
}

Moments distribution_moments(const Distribution *distribution)
{
    G_STATIC_ASSERT(sizeof(long) == sizeof(Whole));
    mpz_t count;
    mpz_t sum;
    mpz_t squares;
    mpz_t term;
    mpz_inits(count, sum, squares, term, NULL);
    for (size_t i = 0; i < distribution->count; i++) {
        const Outcome *outcome = &distribution->outcomes[i];
        mpz_add(count, count, outcome->weight);
        mpz_mul_si(term, outcome->weight, outcome->value);
        mpz_add(sum, sum, term);
        mpz_mul_si(term, term, outcome->value);
        mpz_add(squares, squares, term);
    }
    mpz_mul(squares, squares, count);
    mpz_submul(squares, sum, sum);
    mpz_mul(term, count, count);
    const Moments moments = {weight_share(sum, count), sqrt(weight_share(squares, term))};
    mpz_clears(count, sum, squares, term, NULL);
    return moments;
}
