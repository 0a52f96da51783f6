#include "game/acts/call_odds.h"

#include "game/acts/calls.h"
#include "game/acts/sum.h"
#include "game/acts/verdict.h"

typedef struct {
    Trial trial;
    const Table *table;
    const Character *who, *nobody;
    const Ability *save;
    const Expression *check; /* or NULL */
} CallTrial;

static bool run(const Trial *trial, Explorer *explorer, Fate *fate, GError **error)
{
    const CallTrial *call = (const CallTrial *)trial;
    Scene scene = {.table = GSIZE_TO_POINTER(call->table), .explorer = explorer};
    Scope scope = scope_on(&scene, call->check ? call->who : call->nobody);
    scope.ability = call->check ? NULL : call->save;
    g_auto(Sum) sum = {0};
    Verdict verdict = {0};
    if (!(call->check ? sum_roll(&sum, &scope, call->check, PART_WORKING)
                      : verdict_of_act(&scope, call->who, &verdict))) {
        g_propagate_error(error, scene.error);
        return false;
    }
    *fate = (Fate){{call->check ? sum.total >= call->save->compiled.save->right->term->bounds.most
                                : verdict.spared}};
    return true;
}

double called_chance(const Table *table, const Character *who, const Ability *test, bool as_check)
{
    g_autoptr(Character) nobody = character_new("");
    g_autoptr(Record) save = &userless_prepare(table, test)->record;
    g_autofree char *amount = g_strndup(test->save, g_strrstr(test->save, " vs ") - test->save);
    g_autofree char *formula = formula_with_check_dice(table, who, amount);
    g_autoptr(Expression) check =
        as_check ? expression_parse_named(formula, false, NULL, NULL) : NULL;
    g_autoptr(GArray) branches =
        explore(&(CallTrial){{run}, table, who, nobody, (const Ability *)save, check}.trial, NULL);
    g_autoptr(Distribution) odds = branches ? branches_distribution(branches, 0) : NULL;
    return odds ? distribution_chance(odds, (Range){1, 1}) : -1;
}
