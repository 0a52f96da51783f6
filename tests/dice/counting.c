/* The odds against a plain count of every roll, made by code that shares nothing with them. */
#include "dice/odds.h"
#include "dice/roll.h"
#include "tests/support/chaos.h"
#include "tests/support/test.h"

#include <math.h>

enum { MOST_DICE = 64, MOST_DRAWS = 256, OFFSET = 2000 };
#define NEGLIGIBLE 1e-7

/* Walks every sequence of draws like an odometer, abandoning those of negligible chance. */
typedef struct {
    int draws[MOST_DRAWS], sizes[MOST_DRAWS];
    int used;
    double chance;
} Walk;

static int draw(Walk *walk, int size)
{
    if (walk->chance < NEGLIGIBLE)
        return 0;
    walk->sizes[walk->used] = size;
    walk->chance /= size;
    return walk->draws[walk->used++];
}

static bool walk_on(Walk *walk)
{
    while (walk->used > 0 && ++walk->draws[walk->used - 1] == walk->sizes[walk->used - 1])
        walk->draws[--walk->used] = 0;
    const bool more = walk->used > 0;
    walk->used = 0;
    walk->chance = 1;
    return more;
}

static Whole face(Walk *walk, const Term *term)
{
    return term->faces.least + draw(walk, (int)range_size(term->faces));
}

/* Rerolling until a die no longer matches is one draw among the faces that don't. */
static Whole face_outside(Walk *walk, const Term *term, Range range)
{
    Whole allowed[MOST_DICE] = {0};
    int count = 0;
    for (Whole value = term->faces.least; value <= term->faces.most; value++)
        if (!range_holds(range, value))
            allowed[count++] = value;
    return allowed[draw(walk, count)];
}

static int rising(const void *one, const void *other)
{
    return (int)(*(const Whole *)one - *(const Whole *)other);
}

static int select_dice(const Modifier *modifier, Whole *dice, int count)
{
    const bool keeps =
        modifier->kind == MODIFIER_KEEP_HIGHEST || modifier->kind == MODIFIER_KEEP_LOWEST;
    const int named = (int)MIN(modifier->count, count);
    const int kept = keeps ? named : count - named;
    qsort(dice, count, sizeof *dice, rising);
    if (modifier->kind == MODIFIER_KEEP_HIGHEST || modifier->kind == MODIFIER_DROP_LOWEST)
        memmove(dice, dice + count - kept, kept * sizeof *dice);
    return kept;
}

static int modify(Walk *walk, const Term *term, const Modifier *modifier, Whole *dice, int count)
{
    if (modifier->kind <= MODIFIER_DROP_LOWEST)
        return select_dice(modifier, dice, count);
    for (int i = 0; i < count; i++) {
        const bool matches = range_holds(modifier->range, dice[i]);
        if (modifier->kind == MODIFIER_CLAMP)
            dice[i] = CLAMP(dice[i], modifier->range.least, modifier->range.most);
        else if (modifier->kind == MODIFIER_COUNT)
            dice[i] = matches;
        else if (matches && modifier->kind == MODIFIER_REROLL_ONCE)
            dice[i] = face(walk, term);
        else if (matches && modifier->kind == MODIFIER_REROLL)
            dice[i] = face_outside(walk, term, modifier->range);
        else if (matches && walk->chance >= NEGLIGIBLE)
            dice[count++] = face(walk, term);
    }
    return count;
}

static Whole count_dice(Walk *walk, const Term *term)
{
    Whole dice[MOST_DICE] = {0};
    int count = (int)term->count;
    for (int i = 0; i < count; i++)
        dice[i] = face(walk, term);
    for (guint i = 0; term->kind == TERM_DICE && i < term->modifiers->len; i++)
        count = modify(walk, term, term_modifier(term, i), dice, count);
    Whole sum = 0;
    Whole power = 0;
    Whole sync = 0;
    for (int i = 0; i < count; i++) {
        sum += dice[i];
        power = dice[i] > term->armor ? MAX(power, dice[i]) : power;
        sync += dice[i] > term->armor && dice[i] <= count;
    }
    return term->kind == TERM_DICE
               ? sum
               : (term->kind != TERM_SYNC) * power + (term->kind != TERM_POWER) * sync;
}

static Whole evaluate(Walk *walk, const Term *term)
{
    if (term->kind <= TERM_TOTAL)
        return term->kind == TERM_NUMBER ? term->count : count_dice(walk, term);
    const Whole left = evaluate(walk, term->left);
    if (term->kind <= TERM_NEGATE)
        return term->kind == TERM_NEGATE ? -left : left;
    const Whole right = evaluate(walk, term->right);
    if (term->kind == TERM_DIVIDE)
        return (Whole)floor((double)left / (double)right);
    return term->kind == TERM_ADD        ? left + right
           : term->kind == TERM_SUBTRACT ? left - right
                                         : left * right;
}

static Expression *random_expression(GRand *random)
{
#define PLAIN "{|kh<1,3>|kl<1,3>|dh<1,2>|dl<1,2>|ro<1,3>|ro>2|rr<1,3>|rr>2|mi<2,3>|ma<2,3>}"
    static const char *const SHAPES[] = {
        "<1,4>d{3|4|5|F}" PLAIN PLAIN "{||cs>2|cs=<1,3>}{|+<1,5>|-1d3|*1d3|/1d2}",
        "<2,3>d4" PLAIN PLAIN PLAIN,
        "<1,2>d{5|6}" PLAIN "!" PLAIN "{||cs>3}",
        "-(2d3" PLAIN "-1d4)*2/{2|3|1d3}",
        "{power|sync|total}(<1,4>d{4|6|8}{|, armor <1,4>}){|+1d4}",
    };
    Expression *expression = NULL;
    while (!expression)
        expression = expression_parse(chaos_any(random, SHAPES), NULL);
    return expression;
}

static void compare_with_count(const Expression *expression, const Distribution *odds)
{
    g_autofree double *chances = g_new0(double, 2 * (size_t)OFFSET);
    Walk walk = {.chance = 1};
    double slack = 1e-9 + distribution_beyond(odds);
    do {
        const Whole total = evaluate(&walk, expression->term);
        *(walk.chance < NEGLIGIBLE ? &slack : &chances[OFFSET + total]) += walk.chance;
    } while (walk_on(&walk));
    for (size_t i = 0; i < odds->count; i++)
        chances[OFFSET + odds->outcomes[i].value] -=
            weight_share(odds->outcomes[i].weight, odds->denominator);
    for (int i = 0; i < 2 * OFFSET; i++)
        if (fabs(chances[i]) > slack)
            ck_abort_msg("%s: the chance of %d is out by %g", expression_text(expression),
                         i - OFFSET, chances[i]);
    ck_assert_msg(slack < 0.05, "%s: %g is unaccounted for", expression_text(expression), slack);
}

TEST_EACH(the_odds_equal_a_count_of_every_roll, 8)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(row);
    for (int i = 0; i < 60; i++) {
        g_autoptr(Expression) expression = random_expression(random);
        g_autoptr(Distribution) odds = odds_of(expression, ODDS_PATIENT, NULL);
        ck_assert_msg(odds, "%s", expression_text(expression));
        compare_with_count(expression, odds);
    }
}

TEST_EACH(the_roller_follows_the_odds, 4)
{
    enum { ROLLS = 3000 };
    g_autoptr(GRand) random = g_rand_new_with_seed(100 + row);
    g_autoptr(Roller) roller = roller_new(row);
    for (int i = 0; i < 25; i++) {
        g_autoptr(Expression) expression = random_expression(random);
        g_autoptr(Distribution) odds = odds_of(expression, ODDS_PATIENT, NULL);
        g_autofree int *counts = g_new0(int, 2 * (size_t)OFFSET);
        for (int roll = 0; roll < ROLLS; roll++)
            counts[OFFSET + expression_total(expression, roller)]++;
        /* Kolmogorov and Smirnov's test, at about one false alarm in a million. */
        double gap = 0;
        for (int value = -200, seen = 0; value < 200; value++) {
            seen += counts[OFFSET + value];
            gap = MAX(gap, fabs((double)seen / ROLLS -
                                distribution_chance(odds, (Range){-OFFSET, value})));
        }
        ck_assert_msg(gap < 2.7 / sqrt(ROLLS), "%s is out by %g", expression_text(expression), gap);
    }
}
