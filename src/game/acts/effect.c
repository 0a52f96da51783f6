#include "game/acts/effect.h"

#include "base/limits.h"
#include "base/name.h"

#include <string.h>

const char *const VERB_NAMES[] = {"deal",    "heal", "drain", "restore", "temp",
                                  "inflict", "cure", "use",   NULL};

static bool take_any_name(Namer *namer G_GNUC_UNUSED, const char *name, Whole *value,
                          GError **error)
{
    *value = UNSET;
    return name_check(name, error);
}

static bool take_power_name(Namer *namer G_GNUC_UNUSED, const char *name, Whole *value,
                            GError **error)
{
    *value = UNSET;
    return name_equal(name, "power") || name_equal(name, "roll") || name_equal(name, "sync") ||
           fail(error, "%s is neither Power nor Sync", name);
}

static Expression *parse_any(const char *text, const char **end, GError **error)
{
    return expression_parse_named(text, &(Namer){.look_up = take_any_name}, end, error);
}

/* One lone name that nobody knows is more likely the last word of something else. */
static bool is_amount(const char *text, Dialect dialect)
{
    g_autoptr(Expression) amount = parse_any(text, NULL, NULL);
    const char *name = amount && amount->term->kind == TERM_NUMBER ? amount->term->label : NULL;
    return amount && (!name || !dialect.known ||
                      dialect.known->look_up(dialect.known, name, &(Whole){0}, NULL));
}

static bool is_sum_of_power(const char *text, Dialect dialect G_GNUC_UNUSED)
{
    g_autoptr(Expression) amount =
        expression_parse_named(text, &(Namer){.look_up = take_power_name}, NULL, NULL);
    return amount && amount->dice == 0;
}

/* Splits "Badly Dazed sync + 1" where the longest amount starts, after at least one word. */
static bool cut_last_amount(Clause *clause, const char *text, Dialect dialect,
                            bool (*fits)(const char *, Dialect))
{
    for (const char *at = strchr(text, ' '); at && at - text <= 4L * LIMIT_NAME;
         at = strchr(at + 1, ' ')) {
        if (!fits(at, dialect))
            continue;
        clause->name = g_strchomp(g_strndup(text, at - text));
        clause->amount = g_strchug(g_strdup(at));
        return true;
    }
    return false;
}

static bool cut_first_amount(Clause *clause, const char *text, GError **error)
{
    const char *end = NULL;
    g_autoptr(Expression) amount = parse_any(text, &end, error);
    if (!amount)
        return false;
    clause->amount = g_strchomp(g_strndup(text, end - text));
    clause->name = *end ? g_strdup(end) : NULL;
    return true;
}

/* "deals" is "deal". */
static Verb verb_of(const char *text, size_t length)
{
    g_autofree char *word = g_strndup(text, length - (g_ascii_tolower(text[length - 1]) == 's'));
    Verb verb = VERB_DEAL;
    while (verb < VERB_OTHER && !name_equal(VERB_NAMES[verb], word))
        verb++;
    return verb;
}

static bool read_announcement(Clause *clause, const char *text, Dialect dialect, GError **error)
{
    g_clear_pointer(&clause->name, g_free);
    g_clear_pointer(&clause->amount, g_free);
    clause->verb = VERB_OTHER;
    return cut_last_amount(clause, text, dialect, is_amount) ||
           fail(error, "it needs a verb such as deal, heal or inflict; any other must end in an "
                       "amount, as in: push 2");
}

static bool read_verb(Clause *clause, const char *text, Dialect dialect, GError **error)
{
    const size_t length = strcspn(text, " ");
    const char *rest = text + length + strspn(text + length, " ");
    const Verb verb = clause->verb = verb_of(text, length);
    const bool of_stat = verb == VERB_DRAIN || verb == VERB_RESTORE;
    if (dialect.of_power && (of_stat || verb >= VERB_CURE) &&
        cut_last_amount(clause, text, dialect, is_sum_of_power)) {
        clause->verb = VERB_OTHER;
        return true;
    }
    if (verb == VERB_OTHER)
        return read_announcement(clause, text, dialect, error);
    if (!*rest)
        return fail(error, "%s needs %s after it", VERB_NAMES[verb],
                    verb < VERB_INFLICT ? "an amount" : "a name");
    if (verb == VERB_INFLICT && is_sum_of_power(rest, dialect))
        return fail(error, "it needs a condition, as in: inflict Dazed 2");
    if (verb >= VERB_INFLICT) {
        if (verb != VERB_INFLICT || !cut_last_amount(clause, rest, dialect, is_amount))
            clause->name = g_strdup(rest);
        return true;
    }
    if (!cut_first_amount(clause, rest, error))
        return false;
    if (of_stat && !clause->name)
        return read_announcement(clause, text, dialect, error);
    return !clause->name || of_stat || verb == VERB_DEAL ||
           fail(error, "only an amount may follow %s", VERB_NAMES[verb]);
}

static void unquote(char *name)
{
    const size_t length = strlen(name);
    if (length < 2 || name[0] != '"' || name[length - 1] != '"')
        return;
    memmove(name, name + 1, length - 2);
    name[length - 2] = '\0';
}

static bool read_clause(Clause *clause, char *text, Dialect dialect, GError **error)
{
    static const char TO_SELF[] = " to self";
    g_autofree char *shown = text_excerpt(text);
    const size_t length = strlen(text);
    clause->to_self = length > strlen(TO_SELF) &&
                      g_ascii_strcasecmp(text + length - strlen(TO_SELF), TO_SELF) == 0;
    if (clause->to_self)
        text[length - strlen(TO_SELF)] = '\0';
    bool read = read_verb(clause, g_strchomp(text), dialect, error);
    if (read && clause->name) {
        unquote(clause->name);
        read = name_check(clause->name, error);
    }
    if (!read)
        g_prefix_error(error, "In \"%s\": ", shown);
    return read;
}

static void clause_free(Clause *clause)
{
    g_free(clause->amount);
    g_free(clause->name);
    g_free(clause);
}

/* Just past the bracket or quote that closes the one at `at`; or past it alone, if none does. */
static const char *past_group(const char *at)
{
    if (*at == '"')
        return strchr(at + 1, '"') ? strchr(at + 1, '"') + 1 : at + 1;
    int depth = 0;
    for (const char *end = at; *end; end++)
        if ((depth += (*end == '(') - (*end == ')')) == 0)
            return end + 1;
    return at + 1;
}

static const char *clause_end(const char *at)
{
    while (*at && !strchr(",;\n", *at))
        at = *at == '(' || *at == '"' ? past_group(at) : at + 1;
    return at;
}

GPtrArray *effect_parse(const char *text, Dialect dialect, GError **error)
{
    if (text && strlen(text) > LIMIT_LINE)
        return fail_null(error, "The limit for an effect is %s bytes", whole_text(LIMIT_LINE).text);
    g_autoptr(GPtrArray) clauses = g_ptr_array_new_with_free_func((GDestroyNotify)clause_free);
    g_autofree char *plain =
        text ? g_utf8_normalize(text, -1, G_NORMALIZE_NFKC) : NULL; /* no-break spaces */
    for (const char *at = plain; at && *at;) {
        const char *end = clause_end(at);
        g_autofree char *piece = g_strstrip(g_strndup(at, end - at));
        at = end + (*end != '\0');
        if (!*piece)
            continue;
        Clause *clause = g_new0(Clause, 1);
        g_ptr_array_add(clauses, clause);
        if (!read_clause(clause, piece, dialect, error))
            return NULL;
    }
    return g_steal_pointer(&clauses);
}

bool effect_is_half(const char *otherwise)
{
    return otherwise && name_equal(otherwise, "half");
}

bool sides_parse(const char *test, Sides *sides, GError **error)
{
    const char *end = NULL;
    g_autoptr(Expression) left = parse_any(test, &end, error);
    if (!left)
        return false;
    if (g_ascii_strncasecmp(end, "vs", 2) != 0 || g_ascii_isalpha(end[2]))
        return fail(error, "A test is two amounts with vs between them, such as: 1d20 + 3 vs AC");
    *sides = (Sides){g_strndup(test, end - test), g_strdup(end + 2 + (end[2] == '.'))};
    return formula_check(sides->right, error);
}

void sides_clear(Sides *sides)
{
    g_free(sides->left);
    g_free(sides->right);
}

bool effect_check_short(const char *text, GError **error)
{
    g_autoptr(GPtrArray) clauses = effect_parse(text, (Dialect){.of_power = true}, error);
    return clauses != NULL;
}

bool effect_check(const char *text, GError **error)
{
    g_autoptr(GPtrArray) clauses = effect_parse(text, (Dialect){.of_power = true}, error);
    return clauses && (clauses->len <= LIMIT_CLAUSES ||
                       fail(error, "The limit is %d clauses in an effect", LIMIT_CLAUSES));
}

bool effect_check_otherwise(const char *text, GError **error)
{
    return effect_is_half(text) || effect_check(text, error);
}

bool test_check(const char *text, GError **error)
{
    g_auto(Sides) sides = {0};
    return sides_parse(text, &sides, error);
}

Expression *formula_parse(const char *text, bool twice, GError **error)
{
    return expression_parse_named(text, &(Namer){take_any_name, twice}, NULL, error);
}

bool formula_check(const char *text, GError **error)
{
    g_autoptr(Expression) amount = parse_any(text, NULL, error);
    return amount != NULL;
}
