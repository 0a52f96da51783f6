#include "view/sheet/amounts.h"

#include "base/text.h"

#include <string.h>

/* What a name is called if only the act's own roll will give it a number; otherwise NULL. */
static const char *word_for(const Term *term, const Scope *scope)
{
    static const char *const WORDS[][2] = {
        {"power", "Power"},       {"roll", "Power"},
        {"sync", "Sync"},         {"total", "the attack's total"},
        {"margin", "the margin"}, {"harm", "the harm"},
        {"natural", "the d20"}};
    for (size_t i = 0; term->name && i < G_N_ELEMENTS(WORDS); i++)
        if (name_equal(term->name, WORDS[i][0]) && scope_awaits(scope, term))
            return WORDS[i][1];
    return NULL;
}

static bool awaits_a_roll(const Term *term, const Scope *scope)
{
    return term && (word_for(term, scope) || awaits_a_roll(term->left, scope) ||
                    awaits_a_roll(term->right, scope) || awaits_a_roll(term->count_of, scope));
}

static bool is_fixed(const Term *term, const Scope *scope)
{
    return term->bounds.least == term->bounds.most && !awaits_a_roll(term, scope);
}

static void add_term(Reckoning *reckoning, const Term *term, const Scope *scope, int sign);

static char *part_text(const Term *term, const Scope *scope)
{
    g_auto(Reckoning) part = {0, g_string_new(""), g_string_new(""), 0};
    add_term(&part, term, scope, 1);
    return reckoning_text(&part);
}

static char *share_text(const char *part, const Term *by, bool dividing)
{
    const Whole number = by->bounds.most;
    if (number == 1)
        return g_strdup(part);
    if (number == 2)
        return g_strconcat(dividing ? "half " : "twice ", part, NULL);
    return dividing ? g_strdup_printf("%s divided by %lld", part, number)
                    : g_strdup_printf("%lld times %s", number, part);
}

/* For all but sums, numbers and plain dice. */
static char *term_text(const Term *term, const Scope *scope)
{
    if (word_for(term, scope))
        return g_strdup(word_for(term, scope));
    if (term->count_of && awaits_a_roll(term->count_of, scope)) {
        g_autofree char *count = part_text(term->count_of, scope);
        return g_strdup_printf("a d%lld for each of %s", term->faces.most, count);
    }
    if (!term->right)
        return g_strdup_printf("%lld to %lld", term->bounds.least, term->bounds.most);
    g_autofree char *left = part_text(term->left, scope);
    g_autofree char *right = part_text(term->right, scope);
    if (term->kind >= TERM_MAX)
        return g_strdup_printf("the %s of %s and %s", term->kind == TERM_MAX ? "higher" : "lower",
                               left, right);
    if (is_fixed(term->right, scope))
        return share_text(left, term->right, term->kind == TERM_DIVIDE);
    if (term->kind == TERM_MULTIPLY && is_fixed(term->left, scope))
        return share_text(right, term->left, false);
    return g_strconcat(left, term->kind == TERM_DIVIDE ? " divided by " : " times ", right, NULL);
}

static void add_term(Reckoning *reckoning, const Term *term, const Scope *scope, int sign)
{
    if (is_fixed(term, scope)) {
        reckoning->fixed += sign * term->bounds.most;
    } else if (term->kind == TERM_BRACKETS || term->kind == TERM_NEGATE) {
        add_term(reckoning, term->left, scope, term->kind == TERM_NEGATE ? -sign : sign);
    } else if (term->kind == TERM_ADD || term->kind == TERM_SUBTRACT) {
        add_term(reckoning, term->left, scope, sign);
        add_term(reckoning, term->right, scope, term->kind == TERM_ADD ? sign : -sign);
    } else if (term->kind == TERM_DICE && !awaits_a_roll(term, scope)) {
        Term unlabelled = *term;
        unlabelled.label = NULL;
        g_string_append(reckoning->dice, sign < 0 ? "-" : reckoning->dice->len ? "+" : "");
        term_write(&unlabelled, &(TermWriter){.text = reckoning->dice});
    } else {
        g_autofree char *text = term_text(term, scope);
        g_string_append_printf(reckoning->words, " %s %s", sign < 0 ? "less" : "plus", text);
    }
}

Reckoning amount_reckon(const Expression *amount, const Scope *scope)
{
    Reckoning reckoning = {0, g_string_new(""), g_string_new(""), FOREVER};
    Scope reading = *scope;
    BOUND_ROOM(room);
    const Expression *bound = expression_bind(amount, &reading.namer, &room, NULL);
    if (bound)
        add_term(&reckoning, bound->term, scope, 1);
    else
        g_string_append(reckoning.words, " plus an amount");
    reckoning.most =
        bound && !awaits_a_roll(bound->term, scope) ? bound->term->bounds.most : FOREVER;
    return reckoning;
}

void reckoning_clear(Reckoning *reckoning)
{
    g_string_free(reckoning->dice, TRUE);
    g_string_free(reckoning->words, TRUE);
}

bool reckoning_is_fixed(const Reckoning *reckoning)
{
    return reckoning->dice->len + reckoning->words->len == 0;
}

char *reckoning_text(const Reckoning *reckoning)
{
    const Whole fixed = reckoning->fixed;
    const char *words = reckoning->words->str;
    if (reckoning->dice->len > 0)
        return fixed ? g_strdup_printf("%s%+lld%s", reckoning->dice->str, fixed, words)
                     : g_strconcat(reckoning->dice->str, words, NULL);
    if (!g_str_has_prefix(words, " plus "))
        return g_strdup_printf("%lld%s", fixed, words);
    words += strlen(" plus ");
    return fixed ? g_strdup_printf("%s %s %lld", words, fixed < 0 ? "less" : "plus", ABS(fixed))
                 : g_strdup(words);
}

char *amount_words(const Expression *amount, const Scope *scope)
{
    g_auto(Reckoning) reckoning = amount_reckon(amount, scope);
    return reckoning_text(&reckoning);
}

int chance_percent(double chance)
{
    return chance <= 0 || chance >= 1 ? (int)(100 * chance)
                                      : CLAMP((int)(100 * chance + 0.5), 1, 99);
}
