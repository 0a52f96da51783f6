#include "dice/odds.h"
#include "base/limits.h"
#include "dice/methods.h"
#include "dice/odds_kept.h"
#include "dice/odds_pools.h"

#include <math.h>

static Distribution *score(const Term *term, guint step, const Distribution *faces);

static Distribution *score_part(const Term *term, guint step, const Distribution *faces,
                                bool exploding)
{
    g_autoptr(Distribution) part =
        distribution_part(faces, term_modifier(term, step)->range, exploding);
    return score(term, step + 1, part);
}

/* A die either stands, or counts and is followed by a chain of fresh dice. */
static Distribution *score_exploding(const Term *term, guint step, const Distribution *faces)
{
    g_autoptr(Distribution) fresh = distribution_uniform(term->faces);
    g_autoptr(Distribution) standing = score_part(term, step, fresh, false);
    g_autoptr(Distribution) exploding = score_part(term, step, fresh, true);
    const int depth = method_explosion_depth(term);
    g_autoptr(Distribution) chain = depth == LIMIT_EXPLOSIONS
                                        ? score(term, step + 1, fresh)
                                        : score_part(term, step, fresh, false);
    for (int link = 1; link < depth; link++) {
        distribution_replace(&chain, distribution_combine(TERM_ADD, exploding, chain));
        distribution_include(chain, standing);
    }
    distribution_replace(&standing, score_part(term, step, faces, false));
    distribution_replace(&exploding, score_part(term, step, faces, true));
    Distribution *total = distribution_combine(TERM_ADD, exploding, chain);
    distribution_include(total, standing);
    return total;
}

/* What one die with these faces adds to the total, after the modifiers from `step` on. */
static Distribution *score(const Term *term, guint step, const Distribution *faces)
{
    Distribution *scored = distribution_part(faces, distribution_range(faces), true);
    for (; step < term->modifiers->len; step++) {
        const Modifier *modifier = term_modifier(term, step);
        if (modifier->kind == MODIFIER_EXPLODE) {
            distribution_replace(&scored, score_exploding(term, step, scored));
            break;
        }
        if (!modifier_selects(modifier))
            distribution_replace(&scored, method_modify(scored, term, modifier));
    }
    return scored;
}

static Distribution *odds_of_sum(const Term *term)
{
    Distribution *die = distribution_uniform(term->faces);
    if (term->modifiers->len > 0)
        distribution_replace(&die, score(term, 0, die));
    if (term->count != 1)
        distribution_replace(&die, distribution_repeat(die, term->count));
    return die;
}

/* The rolls with no face above `highest`, and with `sync` dice that count as Sync. */
static void count_power_rolls(mpz_t rolls, const PowerDice *dice, Whole highest, Whole sync)
{
    const Whole sync_faces = MAX(0, MIN(dice->sync_at_most, highest) - dice->armor);
    mpz_t factor;
    mpz_init(factor);
    mpz_ui_pow_ui(rolls, sync_faces, sync);
    mpz_ui_pow_ui(factor, highest - sync_faces, dice->count - sync);
    mpz_mul(rolls, rolls, factor);
    mpz_bin_uiui(factor, dice->count, sync);
    mpz_mul(rolls, rolls, factor);
    mpz_clear(factor);
}

Distribution *odds_of_power(const PowerDice *dice, TermKind part)
{
    Distribution *odds = distribution_new();
    mpz_ui_pow_ui(odds->denominator, dice->sides, dice->count);
    distribution_append_range(
        odds, (Range){0, power_part((PowerReading){dice->sides + dice->bonus, dice->count},
                                    TERM_TOTAL, dice->worth) +
                             dice->count});
    const Whole removed = MIN(dice->armor, dice->sides);
    mpz_ui_pow_ui(odds->outcomes[0].weight, removed, dice->count);
    mpz_t below;
    mpz_t up_to;
    mpz_inits(below, up_to, NULL);
    for (Whole sync = 0; sync <= dice->count; sync++) {
        count_power_rolls(below, dice, removed, sync);
        for (Whole highest = removed + 1; highest <= dice->sides; highest++) {
            count_power_rolls(up_to, dice, highest, sync);
            mpz_ptr weight = odds->outcomes[power_part((PowerReading){highest + dice->bonus, sync},
                                                       part, dice->worth)]
                                 .weight;
            mpz_add(weight, weight, up_to);
            mpz_sub(weight, weight, below);
            mpz_swap(below, up_to);
        }
    }
    mpz_clears(below, up_to, NULL);
    distribution_tidy(odds);
    return odds;
}

static Distribution *odds_of_dice(const Term *term, double seconds)
{
    if (term->kind != TERM_DICE) {
        const PowerDice dice = power_dice_of(term);
        return odds_of_power(&dice, term->kind);
    }
    const Method method = method_for(term);
    return method == METHOD_SUM     ? odds_of_sum(term)
           : method == METHOD_POOLS ? odds_of_pools(term, seconds)
                                    : odds_of_kept(term);
}

static Distribution *odds_of_term(const Term *term, double seconds)
{
    if (term->kind == TERM_NUMBER)
        return distribution_uniform(term->bounds);
    if (!term->left)
        return odds_of_dice(term, seconds);
    g_autoptr(Distribution) odds = odds_of_term(term->left, seconds);
    if (!odds)
        return NULL;
    if (term->kind == TERM_NEGATE)
        distribution_negate(odds);
    if (!term->right)
        return g_steal_pointer(&odds);
    g_autoptr(Distribution) right = odds_of_term(term->right, seconds);
    if (!right)
        return NULL;
    if (term->kind == TERM_SUBTRACT)
        distribution_negate(right);
    return distribution_combine(term->kind == TERM_SUBTRACT ? TERM_ADD : term->kind, odds, right);
}

Distribution *odds_of(const Expression *expression, double seconds, GError **error)
{
    if (!odds_check(expression, seconds, error))
        return NULL;
    Distribution *odds = odds_of_term(expression->term, seconds);
    if (!odds)
        refuse_slow_odds(error);
    return odds;
}

Figure chance_text(double chance)
{
    const double percent = 100 * chance;
    Figure figure;
    if (chance <= 0 || chance >= 1)
        g_strlcpy(figure.text, chance <= 0 ? "0%" : "100%", sizeof figure.text);
    else if (percent < 0.005 || percent > 99.995)
        g_strlcpy(figure.text, percent < 1 ? "<0.01%" : ">99.99%", sizeof figure.text);
    else
        g_snprintf(figure.text, sizeof figure.text, "%.2f%%", percent);
    return figure;
}
