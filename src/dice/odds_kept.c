#include "dice/odds_kept.h"

/* Clamps never reorder dice, so they can be applied before the keeps. */
static Distribution *one_die(const Term *term)
{
    Distribution *die = distribution_uniform(term->faces);
    for (guint i = 0; i < term->modifiers->len; i++) {
        const Modifier *modifier = term_modifier(term, i);
        if (!modifier_selects(modifier) && modifier->kind != MODIFIER_COUNT)
            distribution_replace(&die, method_modify(die, term, modifier));
    }
    return die;
}

/* Where the weights change among the faces above `pivot`, measured from it. Multiplying by these
 * few steps and then summing up is the same as multiplying by all those faces. */
static Distribution *steps_above(const Distribution *die, size_t pivot)
{
    Distribution *steps = distribution_new();
    for (size_t i = pivot + 1; i < die->count; i++) {
        const Whole distance = die->outcomes[i].value - die->outcomes[pivot].value;
        mpz_set(distribution_append(steps, distance), die->outcomes[i].weight);
        mpz_neg(distribution_append(steps, distance + 1), die->outcomes[i].weight);
    }
    distribution_tidy(steps);
    return steps;
}

static void multiply_by_steps(Outcome *product, const Outcome *factor, Whole factor_size,
                              Whole product_size, const Distribution *steps)
{
    mpz_set_ui(product[0].weight, 0);
    for (Whole k = 1; k < product_size; k++) {
        mpz_srcptr running = product[k - 1].weight;
        for (size_t i = 0; i < steps->count; i++) {
            const Whole from = k - steps->outcomes[i].value;
            mpz_srcptr step = steps->outcomes[i].weight;
            if (from < 0 || from >= factor_size)
                continue;
            if (mpz_cmpabs_ui(step, 1) != 0) {
                mpz_set(product[k].weight, running);
                mpz_addmul(product[k].weight, factor[from].weight, step);
            } else if (mpz_sgn(step) > 0) {
                mpz_add(product[k].weight, running, factor[from].weight);
            } else {
                mpz_sub(product[k].weight, running, factor[from].weight);
            }
            running = product[k].weight;
        }
        if (running != product[k].weight)
            mpz_set(product[k].weight, running);
    }
}

typedef struct {
    Whole count, keep;
    mpz_srcptr at;  /* the weight of the pivot: the lowest face that is kept */
    mpz_t below;    /* the weight of the faces under it */
    mpz_t short_of; /* the ways for the dice not above the pivot to fill the keep with it */
} Pivot;

/* The ways for `above` dice to beat the pivot, while at most count - keep fall under it. It must be
 * called for keep - 1 dice above, then for each one fewer. */
static void ways_at_pivot(mpz_t ways, Pivot *pivot, Whole above)
{
    const Whole rest = pivot->count - above;
    const Whole spare = pivot->count - pivot->keep;
    mpz_t term;
    mpz_init(term);
    mpz_add(term, pivot->at, pivot->below);
    if (above == pivot->keep - 1)
        mpz_pow_ui(pivot->short_of, term, spare);
    mpz_mul(pivot->short_of, pivot->short_of, term);
    /* One more die makes one too many under the pivot only if `spare` were there already. */
    mpz_bin_uiui(ways, rest - 1, spare);
    mpz_pow_ui(term, pivot->below, spare + 1);
    mpz_mul(ways, ways, term);
    mpz_pow_ui(term, pivot->at, rest - 1 - spare);
    mpz_submul(pivot->short_of, ways, term);
    mpz_bin_uiui(ways, pivot->count, above);
    mpz_mul(ways, ways, pivot->short_of);
    mpz_clear(term);
}

/* Adds `ways` times x^start (1 - x^stride)^power to the odds, and uses `ways` up. */
static void add_binomial(Distribution *odds, mpz_t ways, Whole start, Whole stride, Whole power)
{
    for (Whole j = 0; j <= power && start + j * stride < (Whole)odds->count; j++) {
        mpz_ptr weight = odds->outcomes[start + j * stride].weight;
        mpz_add(weight, weight, ways);
        mpz_mul_si(ways, ways, j - power);
        mpz_divexact_ui(ways, ways, j + 1);
    }
}

/* A plain die's m faces above a pivot are x (1 - x^m) / (1 - x). The divisor is the same for every
 * pivot, so one running sum for each die above serves them all. */
static void keep_highest_flat(Distribution *odds, const Distribution *die, Whole count, Whole keep)
{
    const Range faces = distribution_range(die);
    const Whole sides = range_size(faces);
    distribution_append_range(odds, (Range){faces.least * keep, faces.most * keep});
    g_autofree Pivot *pivots = g_new(Pivot, sides);
    for (Whole i = 0; i < sides; i++) {
        pivots[i] = (Pivot){.count = count, .keep = keep, .at = die->outcomes[i].weight};
        mpz_init_set_ui(pivots[i].below, i);
        mpz_init(pivots[i].short_of);
    }
    mpz_t ways;
    mpz_init(ways);
    for (Whole above = keep - 1; above >= 0; above--) {
        for (size_t k = 1; k < odds->count; k++)
            mpz_add(odds->outcomes[k].weight, odds->outcomes[k].weight,
                    odds->outcomes[k - 1].weight);
        for (Whole i = 0; i < sides; i++) {
            ways_at_pivot(ways, &pivots[i], above);
            add_binomial(odds, ways, i * keep + above, sides - 1 - i, above);
        }
    }
    mpz_clear(ways);
    for (Whole i = 0; i < sides; i++)
        mpz_clears(pivots[i].below, pivots[i].short_of, NULL);
}

/* Fixes the lowest kept face in turn, and sums the dice above it by Horner's rule. */
static void keep_highest(Distribution *odds, const Distribution *die, Whole count, Whole keep)
{
    if (distribution_is_flat(die)) {
        keep_highest_flat(odds, die, count, keep);
        return;
    }
    const Range faces = distribution_range(die);
    const Range totals = {faces.least * keep, faces.most * keep};
    g_autoptr(Distribution) first = distribution_new();
    g_autoptr(Distribution) second = distribution_new();
    distribution_append_range(odds, totals);
    distribution_append_range(first, totals);
    distribution_append_range(second, totals);
    Pivot pivot = {.count = count, .keep = keep};
    mpz_inits(pivot.below, pivot.short_of, NULL);
    for (size_t i = 0; i < die->count; i++) {
        g_autoptr(Distribution) steps = steps_above(die, i);
        const Whole face = die->outcomes[i].value;
        Outcome *sums = first->outcomes;
        Whole size = 1;
        pivot.at = die->outcomes[i].weight;
        ways_at_pivot(sums[0].weight, &pivot, keep - 1);
        for (Whole above = keep - 2; above >= 0; above--) {
            Outcome *next = sums == first->outcomes ? second->outcomes : first->outcomes;
            multiply_by_steps(next, sums, size, size + faces.most - face, steps);
            size += faces.most - face;
            sums = next;
            ways_at_pivot(sums[0].weight, &pivot, above);
        }
        for (Whole k = 0; k < size; k++) {
            mpz_ptr weight = odds->outcomes[face * keep + k - totals.least].weight;
            mpz_add(weight, weight, sums[k].weight);
        }
        mpz_add(pivot.below, pivot.below, pivot.at);
    }
    mpz_clears(pivot.below, pivot.short_of, NULL);
}

/* Gives one more face to the dice, from the lowest up. Row n of `ways` holds the totals of the
 * kept dice among the n lowest. */
static void deal_face(Distribution *ways, Whole width, const Term *term, const Outcome *face,
                      Whole points)
{
    const Range kept = method_kept(term);
    mpz_t factor;
    mpz_init(factor);
    for (Whole dealt = term->count - 1; dealt >= 0; dealt--) {
        mpz_set_ui(factor, 1);
        for (Whole more = 1; dealt + more <= term->count; more++) {
            mpz_mul(factor, factor, face->weight);
            mpz_mul_ui(factor, factor, term->count - dealt - more + 1);
            mpz_divexact_ui(factor, factor, more);
            const Whole gain =
                points * range_size(range_overlap(kept, (Range){dealt, dealt + more - 1}));
            for (Whole total = 0; total + gain < width; total++)
                mpz_addmul(ways->outcomes[(dealt + more) * width + total + gain].weight,
                           ways->outcomes[dealt * width + total].weight, factor);
        }
    }
    mpz_clear(factor);
}

static void keep_window(Distribution *odds, const Distribution *die, const Term *term)
{
    const Modifier *last = term_modifier(term, term->modifiers->len - 1);
    const bool counting = last->kind == MODIFIER_COUNT;
    const Range points = counting ? (Range){0, 1} : distribution_range(die);
    const Whole keep = range_size(method_kept(term));
    const Whole width = (points.most - points.least) * keep + 1;
    g_autoptr(Distribution) ways = distribution_new();
    distribution_append_range(ways, (Range){1, (term->count + 1) * width});
    mpz_set_ui(ways->outcomes[0].weight, 1);
    for (size_t i = 0; i < die->count; i++) {
        const Outcome *face = &die->outcomes[i];
        deal_face(ways, width, term, face,
                  counting ? range_holds(last->range, face->value) : face->value - points.least);
    }
    for (Whole total = 0; total < width; total++)
        mpz_swap(distribution_append(odds, points.least * keep + total),
                 ways->outcomes[term->count * width + total].weight);
}

Distribution *odds_of_kept(const Term *term)
{
    const Range kept = method_kept(term);
    if (range_size(kept) == 0)
        return distribution_uniform((Range){0, 0});
    g_autoptr(Distribution) die = one_die(term);
    Distribution *odds = distribution_new();
    mpz_pow_ui(odds->denominator, die->denominator, term->count);
    if (method_for(term) == METHOD_WINDOW) {
        keep_window(odds, die, term);
    } else if (kept.least > 0) {
        keep_highest(odds, die, term->count, range_size(kept));
    } else {
        distribution_negate(die);
        keep_highest(odds, die, term->count, range_size(kept));
        distribution_negate(odds);
    }
    distribution_tidy(odds);
    return odds;
}
