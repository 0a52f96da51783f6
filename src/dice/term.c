/* What a term means, apart from any one roll of it. */
#include "base/limits.h"
#include "dice/notation.h"

bool range_holds(Range range, Whole value)
{
    return value >= range.least && value <= range.most;
}

Whole range_size(Range range)
{
    return range.most < range.least ? 0 : range.most - range.least + 1;
}

Range range_overlap(Range one, Range other)
{
    return (Range){MAX(one.least, other.least), MIN(one.most, other.most)};
}

bool modifier_selects(const Modifier *modifier)
{
    return modifier->kind <= MODIFIER_DROP_LOWEST;
}

Range modifier_kept(const Modifier *modifier, Whole count)
{
    const Whole named = MIN(modifier->count, count);
    switch (modifier->kind) {
    case MODIFIER_KEEP_HIGHEST:
        return (Range){count - named, count - 1};
    case MODIFIER_KEEP_LOWEST:
        return (Range){0, named - 1};
    case MODIFIER_DROP_HIGHEST:
        return (Range){0, count - named - 1};
    default:
        return (Range){named, count - 1};
    }
}

const Modifier *term_modifier(const Term *term, guint index)
{
    return &g_array_index(term->modifiers, Modifier, index);
}

Whole term_operate(TermKind kind, Whole left, Whole right)
{
    switch (kind) {
    case TERM_ADD:
        return left + right;
    case TERM_SUBTRACT:
        return left - right;
    case TERM_MULTIPLY:
        return left * right;
    case TERM_MAX:
        return MAX(left, right);
    case TERM_MIN:
        return MIN(left, right);
    default:
        return divide_down(left, right);
    }
}

const Term *term_first_d20(const Term *term)
{
    if (!term || (term->kind == TERM_DICE && term->faces.most == 20))
        return term;
    const Term *found = term_first_d20(term->left);
    return found ? found : term_first_d20(term->right);
}

const Term *expression_lone_d20(const Expression *expression)
{
    const Term *d20 = term_first_d20(expression->term);
    return d20 && d20->bounds.most <= d20->faces.most ? d20 : NULL;
}

static Range dice_bounds(const Term *term)
{
    Range count = {term->count, term->count};
    Range face = term->faces;
    for (guint i = 0; i < term->modifiers->len; i++) {
        const Modifier *modifier = term_modifier(term, i);
        const Range range = modifier->range;
        if (modifier_selects(modifier))
            count = (Range){range_size(modifier_kept(modifier, count.least)),
                            range_size(modifier_kept(modifier, count.most))};
        else if (modifier->kind == MODIFIER_CLAMP)
            face = (Range){CLAMP(face.least, range.least, range.most),
                           CLAMP(face.most, range.least, range.most)};
        else if (modifier->kind == MODIFIER_COUNT)
            face = (Range){0, 1};
        else
            face = (Range){MIN(face.least, term->faces.least), MAX(face.most, term->faces.most)};
        if (modifier->kind == MODIFIER_EXPLODE)
            count.most *= 1 + LIMIT_EXPLOSIONS;
    }
    return (Range){MIN(face.least * count.least, face.least * count.most),
                   MAX(face.most * count.least, face.most * count.most)};
}

/* Each operator has its extremes at the corners, as a divisor's bounds leave out 0. */
static bool bound_operation(Term *term, GError **error)
{
    const Range left = term->left->bounds;
    const Range right = term->right->bounds;
    if (term->kind == TERM_DIVIDE && range_holds(right, 0))
        return fail(error, "This %s by zero",
                    right.least == right.most ? "divides" : "could divide");
    term->bounds = (Range){LLONG_MAX, LLONG_MIN};
    for (int corner = 0; corner < 4; corner++) {
        const Whole one = corner & 1 ? left.most : left.least;
        const Whole other = corner & 2 ? right.most : right.least;
        Whole value = 0;
        if (term->kind == TERM_MULTIPLY && __builtin_mul_overflow(one, other, &value))
            value = LLONG_MAX;
        else
            value = term_operate(term->kind, one, other);
        term->bounds = (Range){MIN(term->bounds.least, value), MAX(term->bounds.most, value)};
    }
    return true;
}

bool term_bound(Term *term, GError **error)
{
    const Whole largest = 1000000000000000000;
    if (term->kind == TERM_NUMBER)
        term->bounds = (Range){term->count, term->count};
    else if (term->kind == TERM_DICE)
        term->bounds = dice_bounds(term);
    else if (term->kind == TERM_BRACKETS)
        term->bounds = term->left->bounds;
    else if (term->kind == TERM_NEGATE)
        term->bounds = (Range){-term->left->bounds.most, -term->left->bounds.least};
    else if (!term->left)
        term->bounds =
            (Range){term->kind != TERM_SYNC && term->count > 0 && term->armor == 0,
                    (term->kind == TERM_SYNC ? 0 : term->faces.most) +
                        (term->kind == TERM_POWER ? 0 : term->count * MAX(term->worth.times, 1))};
    else if (!bound_operation(term, error))
        return false;
    if (term->bounds.least < -largest || term->bounds.most > largest)
        return fail(error, "This could overflow: the limit for a total is 10^18");
    return true;
}

void term_free(Term *term)
{
    if (!term)
        return;
    term_free(term->left);
    term_free(term->right);
    if (term->modifiers)
        g_array_unref(term->modifiers);
    g_free(term->label);
    g_free(term->name);
    term_free(term->count_of);
    g_free(term);
}

static void expression_clear(Expression *expression)
{
    term_free(expression->term);
    g_free(expression->label);
}

void expression_free(Expression *expression)
{
    if (expression)
        g_atomic_rc_box_release_full(expression, (GDestroyNotify)expression_clear);
}
