/* The rates are rough measurements on a 2-core x86-64 server, and err on the slow side. */
#include "dice/odds_cost.h"
#include "base/platform/platform.h"
#include "dice/methods.h"

#include <math.h>

static const double CALL_SECONDS = 20e-9;    /* one GMP call on small numbers */
static const double LIMB_SECONDS = 1e-9;     /* each limb that such a call passes over */
static const double SORT_SECONDS = 400e-9;   /* making, sorting and joining one outcome */
static const double PACKED_SECONDS = 500e-9; /* each limb of one huge product */
static const double OUTCOME_BYTES = 72;
static const double MOST_BYTES = 256e6;

typedef struct {
    double outcomes, span;
    double bits; /* of the denominator */
} Footprint;

typedef struct {
    double seconds, bytes;
} Cost;

static double limbs(double bits)
{
    return 1 + bits / 64;
}

static void charge_steps(Cost *cost, double steps, double bits, double factor_bits)
{
    cost->seconds += steps * (CALL_SECONDS + LIMB_SECONDS * limbs(bits) * limbs(factor_bits));
}

static void charge_memory(Cost *cost, double outcomes, double bits)
{
    cost->bytes = fmax(cost->bytes, outcomes * (OUTCOME_BYTES + bits / 8));
    charge_steps(cost, 6 * outcomes, bits, 0);
}

static void charge_packed(Cost *cost, Footprint shape)
{
    cost->seconds += PACKED_SECONDS * shape.span * limbs(shape.bits);
    charge_memory(cost, shape.span, 5 * 64 * limbs(shape.bits));
}

static Footprint one_die(const Term *term, Cost *cost)
{
    const double sides = (double)range_size(term->faces);
    Footprint die = {sides, sides, log2(sides)};
    const int depth = method_explosion_depth(term);
    bool counting = false;
    double highest = sides;
    for (guint i = 0; i < term->modifiers->len; i++) {
        const Modifier *modifier = term_modifier(term, i);
        if (modifier->kind == MODIFIER_REROLL || modifier->kind == MODIFIER_REROLL_ONCE)
            die.bits += log2(sides);
        if (modifier->kind == MODIFIER_CLAMP)
            highest = fmax(highest, (double)modifier->range.least);
        if (modifier->kind == MODIFIER_CLAMP && depth == 0)
            die.span = fmax(1, fmin(die.span, (double)modifier->range.most + 2));
        else if (!modifier_selects(modifier))
            die.span = highest;
        counting = modifier->kind == MODIFIER_COUNT;
        if (!modifier_selects(modifier)) {
            cost->seconds += SORT_SECONDS * sides;
            charge_memory(cost, 3 * sides, die.bits);
        }
    }
    if (counting && method_for(term) == METHOD_SUM)
        die.span = 2;
    die = (Footprint){die.span * (1 + depth), die.span * (1 + depth), die.bits * (1 + depth)};
    for (int link = 0; link < depth; link++)
        charge_packed(cost, (Footprint){die.outcomes, die.span / 2, die.bits / 2});
    return die;
}

static bool has_plain_dice(const Term *term)
{
    for (guint i = 0; i < term->modifiers->len; i++)
        if (!modifier_selects(term_modifier(term, i)))
            return false;
    return true;
}

static void charge_end(const Term *term, Footprint die, Footprint sum, Cost *cost)
{
    const double keep = (double)range_size(method_kept(term));
    const double passes = has_plain_dice(term) ? 6 : die.span * (double)term->modifiers->len;
    charge_steps(cost, die.span * passes * (keep * keep / 2 + 2), sum.bits, 0);
    charge_steps(cost, 8 * (double)range_size(term->faces) * keep, sum.bits,
                 fmin(sum.bits / 8, 1000));
    charge_memory(cost, 3 * die.span * keep, sum.bits);
}

static void charge_sum(const Term *term, Footprint die, Footprint sum, Cost *cost)
{
    if (has_plain_dice(term))
        charge_steps(cost, 3 * sum.span, sum.bits, 0);
    else if (term->count > 1 && die.span <= RECURRENCE_SPAN)
        charge_steps(cost, 2 * sum.span * die.span, sum.bits / 2, die.bits);
    else if (term->count > 1)
        charge_packed(cost, sum);
}

static Footprint dice_shape(const Term *term, Cost *cost)
{
    const double count = (double)term->count;
    const double sides = (double)range_size(term->faces);
    const Footprint die = one_die(term, cost);
    const double span = fmin((double)range_size(term->bounds), die.span * count + 1);
    const Footprint shape = {span, span, die.bits * count};
    if (term->kind != TERM_DICE) {
        charge_steps(cost, 8 * sides * count, shape.bits, fmin(shape.bits / 8, 1000));
        const double totals = sides + count * (double)MAX(term->worth.times, 1);
        return (Footprint){totals, totals, shape.bits};
    }
    switch (method_for(term)) {
    case METHOD_SUM:
        charge_sum(term, die, shape, cost);
        break;
    case METHOD_END:
        charge_end(term, die, shape, cost);
        break;
    case METHOD_WINDOW:
        charge_steps(cost, sides * count * count / 2 * (span + 3), shape.bits / 2, shape.bits / 8);
        charge_memory(cost, count * span, shape.bits);
        break;
    case METHOD_POOLS:
        cost->seconds += SORT_SECONDS * sides * sides * count;
        break;
    }
    return shape;
}

static Footprint operation_shape(const Term *term, Footprint left, Footprint right, Cost *cost)
{
    const bool sum = term->kind <= TERM_SUBTRACT;
    const double pairs = left.outcomes * right.outcomes;
    const double span = sum ? left.span + right.span : (double)range_size(term->bounds);
    const Footprint shape = {fmin(pairs, span), span, left.bits + right.bits};
    if (sum && distribution_packs(pairs, span)) {
        charge_packed(cost, shape);
    } else {
        cost->seconds +=
            SORT_SECONDS * pairs * (pairs > 2 * fmax(left.outcomes, right.outcomes) ? 2 : 0.25);
        charge_steps(cost, pairs, left.bits, right.bits);
        charge_memory(cost, left.outcomes + right.outcomes + fmin(pairs, 3 * shape.outcomes),
                      shape.bits);
    }
    return shape;
}

static Footprint term_shape(const Term *term, Cost *cost)
{
    if (term->kind == TERM_NUMBER)
        return (Footprint){1, 1, 0};
    if (!term->left) {
        const Footprint shape = dice_shape(term, cost);
        charge_memory(cost, shape.outcomes, shape.bits);
        return shape;
    }
    const Footprint left = term_shape(term->left, cost);
    return term->right ? operation_shape(term, left, term_shape(term->right, cost), cost) : left;
}

bool refuse_slow_odds(GError **error)
{
    return fail(error, "Exact odds of that would pass the limit of about ten seconds and 256 MB; "
                       "try fewer or smaller dice");
}

bool odds_check(const Expression *expression, double seconds, GError **error)
{
    Cost cost = {0, 0};
    term_shape(expression->term, &cost);
    if (cost.seconds > seconds || cost.bytes > MOST_BYTES)
        return refuse_slow_odds(error);
    return cost.bytes < (double)platform_memory_cap() ||
           fail(error,
                "Exact odds of that need about %.0f MB, which is past the limit of memory for this "
                "process",
                cost.bytes / 1e6);
}
