/* Giving the names of an amount that has been read their numbers of the moment. */
#include "base/fault.h"
#include "base/limits.h"
#include "dice/notation.h"

typedef struct {
    Namer *namer;
    Whole dice;
    bool vague; /* a name has no number yet, so nothing can be out of bounds */
} Binding;

static bool bind(Term *term, Binding *binding, GError **error)
{
    Term *const parts[] = {term->count_of, term->left, term->right};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        if (parts[i] && !bind(parts[i], binding, error))
            return false;
    if (term->name && !binding->namer->look_up(binding->namer, term->name, &term->count, error))
        return false;
    binding->vague = binding->vague || term->count == UNSET;
    if (binding->vague)
        return true;
    if (term->count_of)
        term->count = MAX(0, term->count_of->bounds.least);
    binding->dice += term->modifiers ? term->count : 0;
    if (binding->dice > LIMIT_DICE)
        return fail(error, "The limit is %s dice in a roll", whole_text(LIMIT_DICE).text);
    return term_bound(term, error);
}

bool expression_bind(Expression *expression, Namer *namer, GError **error)
{
    Binding binding = {.namer = namer};
    if (!expression->has_names)
        return true;
    const bool bound = bind(expression->term, &binding, error);
    expression->dice = binding.dice;
    return bound;
}
