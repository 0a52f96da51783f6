/* What a Forecast says of all that its fights didn't take in. */
#include "base/name.h"
#include "base/text.h"
#include "game/state/gives.h"
#include "simulate/forecast.h"

typedef enum { WANT_HEALTH, WANT_ATTACK, WANT_DEFENCE, WANT_ACT } Want;

static char *kind_of(const Showing *showing)
{
    return showing->foe ? name_kind(showing->name) : g_strdup(showing->name);
}

static bool wants(const Showing *showing, Want want, const char *defence)
{
    const bool wanting[] = {[WANT_HEALTH] = showing->healthless,
                            [WANT_ATTACK] = showing->harmless && !showing->healthless,
                            [WANT_DEFENCE] = g_strcmp0(showing->lacks, defence) == 0,
                            [WANT_ACT] = showing->idle && !showing->harmless};
    return wanting[want];
}

static void add_want(GString *text, const Forecast *forecast, Want want, const char *defence)
{
    g_autoptr(GPtrArray) names = texts_new();
    EACH (const Showing, showing, forecast->characters) {
        g_autofree char *name = want == WANT_ACT ? g_strdup(showing->name) : kind_of(showing);
        if (wants(showing, want, defence) && !names_hold(names, name))
            texts_add(names, "%s", name);
    }
    g_autofree char *phrase = texts_phrase(names, "and");
    if (names->len == 0)
        return;
    if (want == WANT_HEALTH)
        text_append(text, "; ", "with no health, %s can't go down", phrase);
    else if (want == WANT_ACT)
        text_append(text, "; ", "%s never acted", phrase);
    else
        text_append(text, "; ", "%s %s no %s", phrase, names->len > 1 ? "have" : "has",
                    want == WANT_ATTACK ? "attack" : defence);
}

static Whole count_left_out(const Forecast *forecast, bool foes)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    EACH (const Showing, showing, forecast->characters) {
        g_autofree char *kind = kind_of(showing);
        EACH (const char, name, showing->left_out)
            if (showing->foe == foes)
                g_hash_table_add(seen, g_strconcat(kind, "\n", name, NULL));
    }
    return g_hash_table_size(seen);
}

char *forecast_caveat(const Forecast *forecast)
{
    GString *text = g_string_new("");
    const char *defence = NULL;
    EACH (const Showing, showing, forecast->characters)
        defence = defence ? defence : showing->lacks;
    for (Want want = WANT_HEALTH; want <= WANT_ACT; want++)
        if (want != WANT_DEFENCE || defence)
            add_want(text, forecast, want, defence);
    const Whole of_party = count_left_out(forecast, false);
    const Whole of_foes = count_left_out(forecast, true);
    if (of_party > 0 && of_foes > 0)
        text_append(text, "; ", "it leaves out %lld of the party's abilities and %lld of the foes'",
                    of_party, of_foes);
    else if (of_party + of_foes > 0)
        text_append(text, "; ", "it leaves out %lld of the %s abilities", of_party + of_foes,
                    of_party ? "party's" : "foes'");
    return g_string_free(text, FALSE);
}

static void add_unused(GPtrArray *lines, const Forecast *forecast, bool left_out, const char *title)
{
    g_autoptr(GPtrArray) entries = texts_new();
    EACH (const Showing, showing, forecast->characters) {
        g_autoptr(GPtrArray) names = g_ptr_array_new();
        EACH (char, name, showing->unused)
            if (names_hold(showing->left_out, name) == left_out)
                g_ptr_array_add(names, name);
        g_autofree char *kind = kind_of(showing);
        g_autofree char *list = texts_join(names, ", ");
        g_autofree char *entry = g_strdup_printf("%s (%s)", list, kind);
        if (names->len > 0 && !g_ptr_array_find_with_equal_func(entries, entry, g_str_equal, NULL))
            texts_add(entries, "%s", entry);
    }
    g_autofree char *all = texts_join(entries, "; ");
    if (entries->len > 0)
        texts_add(lines, "%s: %s", title, all);
}

GPtrArray *forecast_omissions(const Forecast *forecast)
{
    GPtrArray *lines = texts_new();
    add_unused(lines, forecast, true, "Not used, for want of an effect to weigh");
    add_unused(lines, forecast, false, "Not used, as the moment never came");
    g_autoptr(GPtrArray) idle = g_ptr_array_new();
    EACH (const Showing, showing, forecast->characters)
        if (showing->idle)
            g_ptr_array_add(idle, showing->name);
    g_autofree char *names = texts_join(idle, ", ");
    if (idle->len > 0)
        texts_add(lines, "Never acted: %s", names);
    return lines;
}
