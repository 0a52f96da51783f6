#include "dice/methods.h"

#include "base/limits.h"

#include <math.h>

Range method_kept(const Term *term)
{
    Range kept = {0, term->count - 1};
    for (guint i = 0; i < term->modifiers->len; i++) {
        if (!modifier_selects(term_modifier(term, i)))
            continue;
        const Range inner = modifier_kept(term_modifier(term, i), range_size(kept));
        kept = (Range){kept.least + inner.least, kept.least + inner.most};
    }
    return kept;
}

Method method_for(const Term *term)
{
    bool selected = false;
    bool exploded = false;
    bool counted = false;
    for (guint i = 0; i < term->modifiers->len; i++) {
        const Modifier *modifier = term_modifier(term, i);
        const bool rolls =
            modifier->kind >= MODIFIER_REROLL_ONCE && modifier->kind <= MODIFIER_EXPLODE;
        if (selected ? rolls : exploded && modifier_selects(modifier))
            return METHOD_POOLS;
        selected = selected || modifier_selects(modifier);
        exploded = exploded || modifier->kind == MODIFIER_EXPLODE;
        counted = modifier->kind == MODIFIER_COUNT;
    }
    const Range kept = method_kept(term);
    if (range_size(kept) == term->count)
        return METHOD_SUM;
    return !counted && (kept.least == 0 || kept.most == term->count - 1) ? METHOD_END
                                                                         : METHOD_WINDOW;
}

int method_explosion_depth(const Term *term)
{
    const double negligible = 1e-9;
    for (guint i = 0; i < term->modifiers->len; i++) {
        const Modifier *modifier = term_modifier(term, i);
        if (modifier->kind != MODIFIER_EXPLODE)
            continue;
        const double chance = (double)range_size(range_overlap(modifier->range, term->faces)) /
                              (double)range_size(term->faces);
        return chance > 0 ? (int)fmin(ceil(log(negligible) / log(chance)), LIMIT_EXPLOSIONS) : 1;
    }
    return 0;
}

static Distribution *rerolled(const Distribution *faces, const Term *term, const Modifier *modifier)
{
    Distribution *fresh = distribution_uniform(term->faces);
    if (modifier->kind == MODIFIER_REROLL) {
        distribution_replace(&fresh, distribution_part(fresh, modifier->range, false));
        mpz_set_ui(fresh->denominator, fresh->count);
    }
    for (size_t i = 0; i < fresh->count; i++) {
        if (i == 0)
            distribution_weigh(faces, modifier->range, fresh->outcomes[0].weight);
        mpz_set(fresh->outcomes[i].weight, fresh->outcomes[0].weight);
    }
    mpz_mul(fresh->denominator, fresh->denominator, faces->denominator);
    g_autoptr(Distribution) standing = distribution_part(faces, modifier->range, false);
    distribution_include(fresh, standing);
    return fresh;
}

Distribution *method_modify(const Distribution *faces, const Term *term, const Modifier *modifier)
{
    if (modifier->kind != MODIFIER_CLAMP && modifier->kind != MODIFIER_COUNT)
        return rerolled(faces, term, modifier);
    const Range range = modifier->range;
    Distribution *mapped = distribution_part(faces, distribution_range(faces), true);
    for (size_t i = 0; i < mapped->count; i++) {
        Whole *value = &mapped->outcomes[i].value;
        *value = modifier->kind == MODIFIER_COUNT ? range_holds(range, *value)
                                                  : CLAMP(*value, range.least, range.most);
    }
    distribution_tidy(mapped);
    return mapped;
}
