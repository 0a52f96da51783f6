#include "game/acts/clause_reader.h"

#include "base/fault.h"
#include "base/limits.h"
#include "game/acts/verbs.h"

#include <string.h>

void clause_free(Clause *clause)
{
    if (!clause)
        return;
    expression_free(clause->amount);
    expression_free(clause->critical);
    expression_free(clause->level);
    g_free(clause->name);
    g_free(clause->whole_name);
    g_free(clause->text);
    clause_free(clause->announcement);
    g_free(clause->anchor.name);
    g_free(clause->anchor.words);
    g_free(clause);
}

static char *without_s(const char *word)
{
    const size_t length = strlen(word);
    return g_strndup(word, length - (length > 0 && g_ascii_tolower(word[length - 1]) == 's'));
}

Verb verb_named(const char *word)
{
    g_autofree char *stem = without_s(word);
    Verb verb = VERB_DEAL;
    while (verb < VERB_OTHER && g_ascii_strcasecmp(VERBS[verb].name, stem) != 0 &&
           !(VERBS[verb].synonym &&
             (name_equal(VERBS[verb].synonym, stem) || name_equal(VERBS[verb].synonym, word))))
        verb++;
    return verb;
}

static bool is_a_slip_from(const char *word, Verb verb, const char *name)
{
    /* These are one letter from many real verbs, such as sap, slay and fill. */
    const bool only_by_its_own_letters = verb == VERB_SAY || verb == VERB_LAY || verb == VERB_KILL;
    g_autofree char *key = name_key(word);
    return name_is_one_slip_from(word, name) &&
           (!only_by_its_own_letters || !key[strspn(key, name)]);
}

const char *verb_one_slip_from(const char *word)
{
    g_autofree char *stem = without_s(word);
    for (Verb verb = VERB_DEAL; verb < VERB_OTHER && verb_named(word) == VERB_OTHER; verb++) {
        const char *const names[] = {VERBS[verb].name, VERBS[verb].synonym};
        for (size_t i = 0; i < G_N_ELEMENTS(names) && names[i]; i++)
            if (is_a_slip_from(word, verb, names[i]) || is_a_slip_from(stem, verb, names[i]))
                return names[i];
    }
    return NULL;
}

/* Just past `words` and the space after them, if the text starts so; or NULL. */
static const char *past_words(const char *text, const char *words)
{
    const size_t length = strlen(words);
    const bool found =
        g_ascii_strncasecmp(text, words, length) == 0 && (text[length] == ' ' || !text[length]);
    return found ? text + length + strspn(text + length, " ") : NULL;
}

static const char *without_start(const char *text, const char *words)
{
    return past_words(text, words) ? past_words(text, words) : text;
}

static bool cut_end(char *text, const char *words)
{
    const size_t length = strlen(text);
    const size_t start = length - MIN(length, strlen(words));
    if (g_ascii_strcasecmp(text + start, words) != 0 || (start > 0 && text[start - 1] != ' '))
        return false;
    text[start] = '\0';
    g_strchomp(text);
    return true;
}

/* Ends the text before the last `word` outside quotes, and gives what follows it; or NULL. */
static char *cut_at(char *text, const char *word)
{
    char *last = NULL;
    bool quoted = false;
    for (char *at = text; *at; at++) {
        quoted = quoted != (*at == '"');
        if (!quoted && *at == ' ' && past_words(at + 1, word) && *past_words(at + 1, word))
            last = at;
    }
    if (!last)
        return NULL;
    *last = '\0';
    g_strchomp(text);
    return g_strchug(last + 1 + strlen(word));
}

static char *unquoted(const char *name)
{
    const size_t length = strlen(name);
    return length >= 2 && name[0] == '"' && strchr(name + 1, '"') == name + length - 1
               ? g_strndup(name + 1, length - 2)
               : g_strdup(name);
}

static Expression *read_amount(const char *text)
{
    return expression_parse_named(text, false, NULL, NULL);
}

static bool is_sum_of_power(const Expression *amount)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    term_names(amount->term, names);
    EACH (const Term, term, names)
        if (!name_equal(term->name, "power") && !name_equal(term->name, "roll") &&
            !name_equal(term->name, "sync"))
            return false;
    return amount->dice == 0;
}

/* Splits "Badly Dazed sync + 1" where the longest amount starts, after at least one word. */
static bool cut_last_amount(Clause *clause, char *text, bool of_power_only)
{
    for (char *at = strchr(text, ' '); at && at - text <= 4L * LIMIT_NAME;
         at = strchr(at + 1, ' ')) {
        g_autoptr(Expression) amount = read_amount(at);
        if (!amount || (of_power_only && !is_sum_of_power(amount)))
            continue;
        *at = '\0';
        g_strchomp(text);
        clause->amount = g_steal_pointer(&amount);
        return true;
    }
    return false;
}

static bool read_announcement(Clause *clause, const char *text, bool of_power_only, GError **error)
{
    g_autofree char *words = g_strdup(text);
    Clause read = {.verb = VERB_OTHER, .to_self = clause->to_self};
    if (!cut_last_amount(&read, words, of_power_only))
        return fail(error, NEEDS_A_VERB);
    expression_free(clause->amount);
    expression_free(clause->critical);
    g_free(clause->name);
    read.name = unquoted(words);
    *clause = read;
    return true;
}

static Clause *clause_read_as_announcement(const char *text)
{
    g_autoptr(Clause) clause = g_new0(Clause, 1);
    return read_announcement(clause, text, false, NULL) ? g_steal_pointer(&clause) : NULL;
}

/* "2d6 fire damage", "3 Energy" or "5 hit points". */
static bool read_amount_first(Clause *clause, const char *text, GError **error)
{
    static const char *const OF_HEALTH[] = {"damage", "health", "hit points",
                                            "hp",     "points", "temporary"};
    const VerbRow *row = &VERBS[clause->verb];
    const char *end = NULL;
    if (!(clause->amount = expression_parse_named(text, false, &end, error)))
        return false;
    if (clause->verb == VERB_DEAL)
        clause->critical = expression_parse_named(text, true, &(const char *){NULL}, NULL);
    g_autofree char *name = g_strdup(without_start(end, "points of"));
    for (size_t i = 0; row->words != WORDS_AMOUNT_STAT && i < G_N_ELEMENTS(OF_HEALTH); i++)
        cut_end(name, OF_HEALTH[i]);
    clause->name = *name ? unquoted(name) : NULL;
    return !clause->name || row->words != WORDS_AMOUNT ||
           fail(error, "only an amount may follow %s", row->name);
}

/* "my turn", "the end of its next turn" or "Ann". */
static void read_anchor(Anchor *anchor, const char *keyword, const char *text)
{
    anchor->words = g_strconcat(keyword, " ", text, NULL);
    text = without_start(text, "the");
    anchor->through = g_str_equal(keyword, "through") || past_words(text, "end of");
    text = without_start(without_start(without_start(text, "end of"), "start of"), "the");
    g_autofree char *whose = g_strdup(text);
    const bool of_turn = cut_end(whose, "turn");
    if (of_turn)
        cut_end(whose, "next");
    if (of_turn && g_str_has_suffix(whose, "'s"))
        whose[strlen(whose) - strlen("'s")] = '\0';
    if (of_turn &&
        (name_equal(whose, "my") || name_equal(whose, "your") || name_equal(whose, "user")))
        anchor->kind = ANCHOR_USER;
    else if (of_turn && (!*whose || name_equal(whose, "its") || name_equal(whose, "their") ||
                         name_equal(whose, "target")))
        anchor->kind = ANCHOR_TARGET;
    else
        anchor->kind = name_equal(whose, "cured") ? ANCHOR_NONE : ANCHOR_NAMED;
    anchor->name = unquoted(whose);
}

static const char *const UNITS[] = {"tick", "ticks", "round", "rounds", "turn", "turns"};

/* "2", "1d4 rounds" or "1 minute". */
static void read_duration(Clause *clause, const char *text)
{
    const char *one = past_words(text, "a") ? past_words(text, "a") : past_words(text, "one");
    g_autofree char *count = g_strconcat(one ? "1 " : "", one ? one : text, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(UNITS); i++)
        cut_end(count, UNITS[i]);
    g_autofree char *joined = name_key(count);
    Ticks ticks = 0;
    clause->amount = read_amount(count);
    if (!clause->amount && duration_parse(joined, &ticks) && ticks <= LIMIT_TICKS)
        clause->amount = read_amount(digits_text(ticks).text);
    if (!clause->amount && clause->anchor.kind == ANCHOR_NONE && !clause->anchor.words)
        clause->anchor = (Anchor){ANCHOR_UNREAD, .words = g_strconcat("for ", text, NULL)};
}

/* Ends "Stunned 2 rounds" before its duration, and gives that; or NULL. */
static char *cut_bare_duration(char *text)
{
    const char *unit = strrchr(text, ' ');
    bool timed = unit && duration_is_unit(unit + 1);
    for (size_t i = 0; unit && i < G_N_ELEMENTS(UNITS); i++)
        timed = timed || name_equal(unit + 1, UNITS[i]);
    for (char *at = strchr(text, ' '); timed && at != unit; at = strchr(at + 1, ' ')) {
        if (g_ascii_isdigit(at[1]) || past_words(at + 1, "sync") || past_words(at + 1, "rank")) {
            *at = '\0';
            return at + 1;
        }
    }
    return NULL;
}

static bool read_infliction(Clause *clause, const char *text, GError **error)
{
    g_autoptr(Expression) only_amount = read_amount(text);
    if (only_amount && is_sum_of_power(only_amount))
        return fail(error, "it needs a condition, as in: inflict Dazed 2");
    g_autofree char *name = g_strdup(text);
    const char *tail = NULL;
    if ((tail = cut_at(name, "until")))
        read_anchor(&clause->anchor, "until", tail);
    else if ((tail = cut_at(name, "through")))
        read_anchor(&clause->anchor, "through", tail);
    const char *duration = cut_at(name, "for");
    if (duration || (duration = cut_bare_duration(name)))
        read_duration(clause, tail = duration);
    g_autofree char *levelled = g_strdup(name);
    const char *level = cut_at(levelled, "level");
    clause->level = level ? read_amount(level) : NULL;
    if (!tail && !clause->level)
        cut_last_amount(clause, name, false);
    clause->name = unquoted(clause->level ? levelled : name);
    if (tail || clause->level || expression_lone_name(clause->amount))
        clause->whole_name = unquoted(text);
    return true;
}

static bool starts_with_number(const char *text)
{
    return g_ascii_isdigit(text[*text == 'd']) || *text == '(';
}

/* "2", "sync" or "2 spaces". */
static bool read_spaces(Clause *clause, const char *text)
{
    static const char *const MEASURES[] = {"spaces", "space", "squares", "square"};
    g_autofree char *amount = g_strdup(text);
    for (size_t i = 0; i < G_N_ELEMENTS(MEASURES) && strchr(amount, ' '); i++)
        cut_end(amount, MEASURES[i]);
    return (clause->amount = read_amount(amount)) != NULL;
}

static bool starts_with_amount(const char *text)
{
    return starts_with_number(text) || past_words(text, "rank") || past_words(text, "sync") ||
           past_words(text, "power");
}

/* "Wolf", "2 Wolf" or "(Cha) Dire Wolf"; but "wolves 2" is an announcement. */
static bool read_summons(Clause *clause, const char *whole, const char *text)
{
    g_autoptr(Clause) announcement = clause_read_as_announcement(whole);
    const Term *last = announcement ? expression_lone_name(announcement->amount) : NULL;
    if (announcement && (!last || starts_with_amount(last->name)) && !g_str_has_suffix(text, "\""))
        return false;
    const char *name = without_start(without_start(text, "a"), "an");
    if (starts_with_amount(text) &&
        !(clause->amount = expression_parse_named(text, false, &name, NULL)))
        return false;
    clause->announcement = g_steal_pointer(&announcement);
    clause->name = unquoted(name);
    return true;
}

/* "Embers", "Embers 2" or "Embers for 2 rounds". */
static bool read_laying(Clause *clause, const char *text)
{
    g_autoptr(Expression) only_amount = read_amount(text);
    if (only_amount && (!expression_lone_name(only_amount) || is_sum_of_power(only_amount)))
        return false;
    g_autofree char *name = g_strdup(text);
    const char *duration = cut_at(name, "for");
    if (duration || (duration = cut_bare_duration(name)))
        read_duration(clause, duration);
    else
        cut_last_amount(clause, name, false);
    clause->name = unquoted(name);
    if (expression_lone_name(clause->amount))
        clause->whole_name = unquoted(text);
    return true;
}

/* Words that don't fit one of these verbs, such as "break armor 2", are an announcement. */
static bool read_if_it_fits(Clause *clause, const char *whole, const char *rest)
{
    switch (VERBS[clause->verb].words) {
    case WORDS_NONE:
        return !*rest;
    case WORDS_QUOTED:
        if (*rest == '"' && strchr(rest + 1, '"') == rest + strlen(rest) - 1)
            clause->text = unquoted(rest);
        return clause->text != NULL;
    case WORDS_SPACES:
        return read_spaces(clause, rest);
    case WORDS_COUNT_NAME:
        return *rest && read_summons(clause, whole, rest);
    default:
        return *rest && read_laying(clause, rest);
    }
}

static bool read_or_announce(Clause *clause, const char *whole, const char *rest, GError **error)
{
    static const char *const FORMS[] = {[WORDS_NONE] = "nothing after it",
                                        [WORDS_QUOTED] = "its words in straight double quotes",
                                        [WORDS_SPACES] = "a number of spaces",
                                        [WORDS_COUNT_NAME] =
                                            "a bestiary entry, as in: summon 2 Wolf",
                                        [WORDS_TERRAIN] = "a terrain, as in: lay Embers 2"};
    const VerbRow *row = &VERBS[clause->verb];
    if (read_if_it_fits(clause, whole, rest)) {
        clause->to_self = clause->to_self || row->once;
        return true;
    }
    return read_announcement(clause, whole, false, NULL) ||
           fail(error, "%s takes %s", row->name, FORMS[row->words]);
}

static bool read_words(Clause *clause, char *text, bool of_power, GError **error)
{
    g_autofree char *word = g_strndup(text, strcspn(text, " "));
    const char *rest = past_words(text, word);
    const bool only_damage = starts_with_number(text) && g_str_has_suffix(text, " damage");
    clause->verb = only_damage ? VERB_DEAL : verb_named(word);
    const VerbRow *row = &VERBS[clause->verb];
    rest = only_damage ? text : rest;

    if (clause->verb == VERB_OTHER)
        return read_announcement(clause, text, false, error);
    if (clause->verb > VERB_USE)
        return read_or_announce(clause, text, rest, error);
    if (of_power && (row->words == WORDS_AMOUNT_STAT || row->words == WORDS_NAME) &&
        read_announcement(clause, text, true, NULL))
        return true;
    if (!*rest)
        return fail(error, "%s needs %s after it", row->name,
                    row->words < WORDS_CONDITION ? "an amount" : "a name");
    if (row->words == WORDS_CONDITION)
        return read_infliction(clause, rest, error);
    if (row->words == WORDS_NAME)
        return (clause->name = unquoted(rest)) != NULL;

    /* "drain focus" and "damage armor 2" are the GM's to play. */
    const bool by_synonym =
        !only_damage && g_ascii_strncasecmp(word, row->name, strlen(row->name)) != 0;
    if (!read_amount_first(clause, rest, by_synonym ? NULL : error))
        return by_synonym && read_announcement(clause, text, false, error);
    const bool misfit = clause->name ? by_synonym && expression_lone_name(clause->amount) &&
                                           starts_with_number(clause->name)
                                     : row->words == WORDS_AMOUNT_STAT;
    return !misfit || read_announcement(clause, text, false, error);
}

Clause *clause_read(const char *text, bool of_power, GError **error)
{
    g_autoptr(Clause) clause = g_new0(Clause, 1);
    g_autofree char *words = g_strdup(text);
    clause->to_self = strchr(words, ' ') != strrchr(words, ' ') && cut_end(words, "to self");
    if (read_words(clause, words, of_power, error) &&
        (!clause->name || name_check(clause->name, error))) {
        clause->symbol = clause->name ? name_symbol(clause->name) : 0;
        return g_steal_pointer(&clause);
    }
    g_autofree char *shown = text_excerpt(text);
    g_prefix_error(error, "In \"%s\": ", shown);
    return NULL;
}
