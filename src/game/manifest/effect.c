/* Reading "deal power + 2, inflict Dazed sync" into clauses. */
#include "base/limits.h"
#include "game/manifest/manifestation.h"

#include <string.h>

static void clause_free(Clause *clause)
{
    g_free(clause->words);
    g_free(clause);
}

static bool add_summand(Clause *clause, const char *word)
{
    Whole number = 0;
    if (name_equal(word, "power") || name_equal(word, "roll"))
        clause->powers++;
    else if (name_equal(word, "sync"))
        clause->syncs++;
    else if (whole_parse(word, &number) && number >= 0 && number <= LIMIT_STAT)
        clause->constant += number;
    else
        return false;
    return true;
}

/* Reads the sum that ends the clause, and cuts it off `text`. */
static bool cut_amount(Clause *clause, char *text)
{
    for (char *plus = strrchr(text, '+'); plus; plus = strrchr(text, '+')) {
        if (!add_summand(clause, g_strstrip(plus + 1)))
            return false;
        *plus = '\0';
    }
    char *space = strrchr(g_strchomp(text), ' ');
    if (!space || !add_summand(clause, space + 1))
        return false;
    *space = '\0';
    g_strchomp(text);
    return true;
}

static bool clause_read(Clause *clause, const char *written, GError **error)
{
    g_autofree char *text = g_strdup(written);
    g_autofree char *shown = text_excerpt(written);
    if (!cut_amount(clause, text))
        return fail(
            error,
            "\"%s\" needs a verb and then an amount: power, sync, a number, or a sum of those",
            shown);
    const size_t length = strcspn(text, " ");
    g_autofree char *verb = g_strndup(text, length);
    const char *rest = text + length + strspn(text + length, " ");
    if (length > 0 && g_ascii_tolower(verb[length - 1]) == 's') /* "deals" is "deal" */
        verb[length - 1] = '\0';
    clause->verb = name_equal(verb, "deal")      ? VERB_DEAL
                   : name_equal(verb, "heal")    ? VERB_HEAL
                   : name_equal(verb, "inflict") ? VERB_INFLICT
                                                 : VERB_OTHER;
    clause->words = g_strdup(clause->verb == VERB_INFLICT ? rest : text);
    if (clause->verb == VERB_INFLICT && !*rest)
        return fail(error, "\"%s\" needs a condition, as in: inflict Dazed sync", shown);
    if (clause->verb <= VERB_HEAL && *rest)
        return fail(error, "In \"%s\", only an amount may follow %s", shown, verb);
    return name_check(clause->words, error);
}

GPtrArray *effect_parse(const char *text, GError **error)
{
    if (strlen(text) > LIMIT_LINE)
        return fail_null(error, "The limit for an effect is %s bytes", whole_text(LIMIT_LINE).text);
    g_autoptr(GPtrArray) clauses = g_ptr_array_new_with_free_func((GDestroyNotify)clause_free);
    g_autofree char *plain = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC); /* no-break spaces */
    g_auto(GStrv) pieces = g_strsplit_set(plain ? plain : "", ",;\n", -1);
    for (char **piece = pieces; *piece; piece++) {
        if (!*g_strstrip(*piece))
            continue;
        Clause *clause = g_new0(Clause, 1);
        g_ptr_array_add(clauses, clause);
        if (!clause_read(clause, *piece, error))
            return NULL;
    }
    return g_steal_pointer(&clauses);
}

Whole clause_amount(const Clause *clause, PowerReading reading)
{
    return clause->powers * reading.power + clause->syncs * reading.sync + clause->constant;
}
