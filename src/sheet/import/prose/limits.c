/* How often an action may be used: from its name, a tool's field or its own text. */
#include "sheet/import/prose/prose.h"

/* "Recharge 5-6", "twice a day" or "3/Day". It fills in only what `deed` lacks. */
static void read_uses(Deed *deed, const char *usage)
{
    g_auto(Found) found = {0};
    if (!deed->per_round && pattern_find(&found, USES_PER "(?:turn|round)", usage))
        deed->per_round = count_of_word(found.groups[1]);
    if (deed->recharge || deed->per_rest)
        return;
    if (pattern_find(&found, "recharges?:? (?:on (?:a )?)?([2-6])\\b", usage))
        deed->recharge = found_number(&found, 1);
    if (pattern_find(&found, USES_PER "(?:day|(?:\\w+ ){0,3}rest)", usage))
        deed->per_rest = count_of_word(found.groups[1]);
    else if (!deed->recharge)
        deed->per_rest =
            pattern_matches("(?:recharges? (?:after|on|with)|again until)[\\w ]* rest", usage);
}

void prose_usage(Deed *deed, const char *usage)
{
    g_auto(Found) found = {0};
    if (!usage)
        return;
    read_uses(deed, usage);
    if (!deed->cost && pattern_find(&found, "(\\d) actions?", usage))
        deed->cost = found_number(&found, 1);
}

bool prose_find_limit(Found *found, const char *text)
{
    if (!pattern_find(found, LIMIT_OF_USES, text))
        return false;
    g_autofree char *before = g_strndup(text, found->start - text);
    /* After an attack or a save, "once per day" may limit only something that is added to it. */
    const bool leads = !pattern_matches("\\.|\\bHit:|\\bDC ?\\d|\\battacks\\b", before);
    const bool stands_alone =
        pattern_matches("\\. \\(?$", before) && pattern_matches("^\\)?(?:\\.|$)", found->end);
    return leads || stands_alone ||
           pattern_matches("\\b(?:(?:use|take) this(?: \\w+)?|do (?:so|this)|be used|usable)"
                           "(?: only| up to)? $",
                           before);
}

void prose_limit(Deed *deed, const char *text)
{
    g_auto(Found) found = {0};
    if (prose_is_spellcasting(text) || !prose_find_limit(&found, text))
        return;
    Deed stated = deed_blank();
    read_uses(&stated, found.groups[0]);
    read_uses(deed, found.groups[0]);
    const bool is_read = stated.recharge || stated.per_rest || stated.per_round;
    const bool agrees = (!stated.recharge || stated.recharge == deed->recharge) &&
                        (!stated.per_rest || stated.per_rest == deed->per_rest) &&
                        (!stated.per_round || stated.per_round == deed->per_round);
    deed->guesses |= is_read && agrees ? 0 : GUESS_LIMIT;
}
