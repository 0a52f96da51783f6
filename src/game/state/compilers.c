#include "game/state/compilers.h"

#include "dice/notation.h"

static gpointer compile_dice(const char *text, GError **error)
{
    return expression_parse_amount(text, error);
}

const Compiler DICE_COMPILER = {compile_dice, (GDestroyNotify)expression_free, NULL};

static gpointer compile_symbol(const char *text, GError **error G_GNUC_UNUSED)
{
    return g_atomic_rc_box_dup(sizeof(Symbol), &(Symbol){name_symbol(text)});
}

const Compiler SYMBOL_COMPILER = {compile_symbol, g_atomic_rc_box_release, NULL};

static gpointer compile_formula(const char *text, GError **error)
{
    return expression_parse_named(text, false, NULL, error);
}

const Compiler FORMULA_COMPILER = {compile_formula, (GDestroyNotify)expression_free, NULL};
