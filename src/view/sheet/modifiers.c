#include "view/sheet/modifiers.h"

#include "game/acts/influences.h"

static void append_amount(GString *text, const char *key, const char *amount)
{
    if (amount)
        text_append(text, ", ", "%s %s%s", key,
                    edge_named(amount)                           ? "with "
                    : g_ascii_isalnum(*amount) || *amount == '(' ? "+"
                                                                 : "",
                    amount);
}

static void append_kinds(GString *text, const char *key, const GPtrArray *kinds)
{
    g_autofree char *phrase = texts_phrase(kinds, "and");
    if (kinds->len > 0)
        text_append(text, ", ", "%s %s", key, phrase);
}

char *gives_text(const Gives *gives)
{
    GString *text = g_string_new(gives->helpless ? "helpless" : "");
    if (gives->charmed)
        text_append(text, ", ", "charmed");
    EACH (const Tally, change, gives->values)
        text_append(text, ", ", "%s %+lld", change->name, change->value);
    if (gives->speed)
        text_append(text, ", ", "speed %+lld", gives->speed);
    append_amount(text, "deals", gives->deals);
    append_amount(text, "takes", gives->takes);
    append_amount(text, "attacks", gives->attacks);
    append_amount(text, "saves", gives->saves);
    append_amount(text, "attacked", gives->attacked ? EDGE_NAMES[gives->attacked] : NULL);
    append_kinds(text, "resists", gives->resists);
    append_kinds(text, "vulnerable to", gives->vulnerable);
    append_kinds(text, "immune to", gives->immune);
    return g_string_free(text, FALSE);
}

char *values_text(const Table *table, const Character *who)
{
    GString *text = g_string_new("");
    g_autoptr(GPtrArray) values = character_values(table, who);
    EACH (const Tally, value, values)
        text_append(text, " · ", "%s %lld", value->name, value->value);
    return g_string_free(text, FALSE);
}
