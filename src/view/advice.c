#include "view/advice.h"

char *advice_apart(const Plan *plan)
{
    const Apart *apart = &plan->apart;
    if (apart->uses < 2)
        return NULL;
    GString *text = g_string_new("");
    g_string_printf(text, "%lld uses, at rank %lld at best and %lld ranks in all", apart->uses,
                    apart->highest, apart->ranks);
    if (apart->gain != 0)
        text_append(text, "; ", "together %s %s", apart->gain > 0 ? "gains" : "loses",
                    counted(whole_text(ABS(apart->gain)), "rank").text);
    else
        text_append(text, "; ", "together gains nothing");
    return g_string_free(text, FALSE);
}

char *advice_boost(const Plan *plan)
{
    if (plan->boosts->len == 0)
        return NULL;
    g_autoptr(GPtrArray) payers = texts_new();
    EACH_IN (const Boost, boost, plan->boosts)
        texts_add(payers, "%s pays %lld more for rank %lld", boost->who->name, boost->extra,
                  boost->rank);
    g_autofree char *list = texts_phrase(payers, "and");
    return g_strdup_printf("rank %lld, if %s", plan->boosted_rank, list);
}
