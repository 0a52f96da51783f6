/* Giving the names of an amount their numbers of the moment. */
#include "base/fault.h"
#include "base/limits.h"
#include "dice/notation.h"

typedef struct {
    Namer *namer;
    Term *next;
    Whole dice;
    GError **error;
} Binding;

static Term *bind(const Term *model, Binding *binding)
{
    Term *term = binding->next++;
    *term = *model;
    if ((model->count_of && !(term->count_of = bind(model->count_of, binding))) ||
        (model->left && !(term->left = bind(model->left, binding))) ||
        (model->right && !(term->right = bind(model->right, binding))))
        return NULL;
    if (term->name)
        term->count = binding->namer->look_up(binding->namer, model);
    if (term->count_of)
        term->count = MAX(0, term->count_of->bounds.least);
    binding->dice += term->modifiers ? term->count : 0;
    if (binding->dice > LIMIT_DICE)
        return fail_null(binding->error, "The limit is %s dice in a roll",
                         whole_text(LIMIT_DICE).text);
    return term_bound(term, binding->error) ? term : NULL;
}

const Expression *expression_bind(const Expression *expression, Namer *namer, BoundExpression *room,
                                  GError **error)
{
    if (!expression->has_names)
        return expression;
    if (expression->terms > G_N_ELEMENTS(room->few))
        room->many = g_renew(Term, room->many, expression->terms);
    Binding binding = {namer, room->many ? room->many : room->few, 0, error};
    room->expression = *expression;
    room->expression.term = bind(expression->term, &binding);
    room->expression.dice = binding.dice;
    return room->expression.term ? &room->expression : NULL;
}

const Term *expression_lone_name(const Expression *expression)
{
    return expression && expression->term->name ? expression->term : NULL;
}

void term_names(const Term *term, GPtrArray *names)
{
    if (!term)
        return;
    if (term->name)
        g_ptr_array_add(names, GSIZE_TO_POINTER(term));
    term_names(term->count_of, names);
    term_names(term->left, names);
    term_names(term->right, names);
}
