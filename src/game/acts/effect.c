#include "game/acts/effect.h"

#include "base/fault.h"
#include "base/limits.h"
#include "game/acts/clause_reader.h"
#include "game/acts/verbs.h"

#include <string.h>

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

/* The length of the word that joins two clauses, with the space after it; or 0. */
static size_t joiner_at(const char *at)
{
    static const char *const JOINERS[] = {"and then ", "and ", "then "};
    for (size_t i = 0; i < G_N_ELEMENTS(JOINERS); i++)
        if (g_ascii_strncasecmp(at, JOINERS[i], strlen(JOINERS[i])) == 0)
            return strlen(JOINERS[i]);
    return 0;
}

/* The next comma or the like, or the space before the next joiner. */
static const char *next_break(const char *at)
{
    while (*at && !strchr(",;\n", *at) && !(*at == ' ' && joiner_at(at + 1)))
        at = *at == '(' || *at == '"' ? past_group(at) : at + 1;
    return at;
}

static char *piece_of(const char *start, const char *end)
{
    return g_strstrip(g_strndup(start, end - start));
}

/* "and" may also be part of a name, as in Shock and Awe. */
static bool parts_clauses(const char *start, const char *space, bool of_power)
{
    const char *next = space + 1 + joiner_at(space + 1);
    g_autofree char *before = piece_of(start, space);
    g_autofree char *after = piece_of(next, next_break(next));
    g_autoptr(Clause) first = clause_read(before, of_power, NULL);
    if (!first || VERBS[first->verb].words < WORDS_CONDITION)
        return first != NULL;
    g_autoptr(Clause) second = clause_read(after, of_power, NULL);
    if (first->verb == VERB_OTHER && expression_lone_name(first->amount) && !of_power)
        return second && second->verb != VERB_OTHER;
    return second && (second->verb != VERB_OTHER || g_ascii_islower(*after));
}

/* A second amount after a deal, as in "deal 1d6 fire and 1d6 cold", is dealt too. */
static Clause *read_after(const Clause *last, const char *text, bool of_power, GError **error)
{
    g_autofree char *dealt = g_strconcat("deal ", text, NULL);
    const bool more_damage = last && last->verb == VERB_DEAL && g_ascii_isdigit(text[*text == 'd']);
    return clause_read(more_damage ? dealt : text, of_power, error);
}

static void note_what_it_reads(Effect *effect)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    effect->needs_no_target = effect->clauses->len > 0;
    EACH (const Clause, clause, effect->clauses) {
        effect->needs_no_target &= VERBS[clause->verb].once;
        term_names(clause->amount ? clause->amount->term : NULL, names);
        term_names(clause->level ? clause->level->term : NULL, names);
    }
    EACH (const Term, term, names) {
        effect->reads_total |= name_equal(term->name, "total");
        effect->reads_margin |= name_equal(term->name, "margin");
        effect->reads_natural |= name_equal(term->name, "natural");
    }
}

static void effect_clear(Effect *effect)
{
    g_ptr_array_unref(effect->clauses);
}

static void effect_release(gpointer effect)
{
    g_atomic_rc_box_release_full(effect, (GDestroyNotify)effect_clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Effect, effect_release)

static Effect *effect_compile(const char *text, bool of_power, GError **error)
{
    if (strlen(text) > LIMIT_LINE)
        return fail_null(error, "The limit for an effect is %s bytes", whole_text(LIMIT_LINE).text);
    g_autoptr(Effect) effect = g_atomic_rc_box_new0(Effect);
    g_autofree char *plain = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC); /* no-break spaces */
    effect->clauses = g_ptr_array_new_with_free_func((GDestroyNotify)clause_free);
    effect->half = name_equal(text, "half");
    Clause *last = NULL;
    for (const char *at = plain; at && *at && !effect->half;) {
        at += strspn(at, " ");
        at += last ? joiner_at(at) : 0;
        const char *end = next_break(at);
        while (*end == ' ' && !parts_clauses(at, end, of_power))
            end = next_break(end + 1);
        g_autofree char *piece = piece_of(at, end);
        at = end + (*end != '\0');
        if (!*piece)
            continue;
        if (!(last = read_after(last, piece, of_power, error)))
            return NULL;
        g_ptr_array_add(effect->clauses, last);
    }
    note_what_it_reads(effect);
    return g_steal_pointer(&effect);
}

static gpointer compile_plain(const char *text, GError **error)
{
    return effect_compile(text, false, error);
}

static gpointer compile_of_power(const char *text, GError **error)
{
    return effect_compile(text, true, error);
}

/* "dael 3" would only be announced. */
static bool effect_vet(const char *text, GError **error)
{
    g_autoptr(Effect) effect = effect_compile(text, false, NULL);
    EACH (const Clause, clause, effect_or_nothing(effect)->clauses) {
        g_autofree char *word =
            clause->verb == VERB_OTHER ? g_strndup(clause->name, strcspn(clause->name, " ")) : NULL;
        g_autofree char *quoted = word ? g_strconcat("\"", clause->name, NULL) : NULL;
        const char *meant = word && !strstr(text, quoted) ? verb_one_slip_from(word) : NULL;
        if (meant)
            return fail(error,
                        "\"%s\" is no verb. Did you mean %s? To have it only announced, put it in "
                        "double quotes",
                        word, meant);
    }
    return true;
}

const Compiler EFFECT_COMPILER = {compile_plain, effect_release, effect_vet};
const Compiler POWER_EFFECT_COMPILER = {compile_of_power, effect_release, effect_vet};

const Effect *effect_or_nothing(const Effect *effect)
{
    static GPtrArray no_clauses;
    static const Effect NOTHING = {.clauses = &no_clauses};
    return effect ? effect : &NOTHING;
}

bool effect_check_short(const char *text, GError **error)
{
    g_autoptr(Effect) effect = effect_compile(text, true, error);
    return effect && (!effect->half || fail(error, "Only otherwise takes half"));
}

bool effect_check_otherwise(const char *text, GError **error)
{
    g_autoptr(Effect) effect = effect_compile(text, true, error);
    return effect && (effect->clauses->len <= LIMIT_CLAUSES ||
                      fail(error, "The limit is %d clauses in an effect", LIMIT_CLAUSES));
}

bool effect_check(const char *text, GError **error)
{
    return effect_check_otherwise(text, error) &&
           (!name_equal(text, "half") || fail(error, "Only otherwise takes half"));
}

static void test_clear(Test *test)
{
    expression_free(test->left);
    expression_free(test->right);
}

static void test_release(gpointer test)
{
    g_atomic_rc_box_release_full(test, (GDestroyNotify)test_clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Test, test_release)

static gpointer test_compile(const char *text, GError **error)
{
    const char *end = NULL;
    g_autoptr(Test) test = g_atomic_rc_box_new0(Test);
    if (!(test->left = expression_parse_named(text, false, &end, error)))
        return NULL;
    if (g_ascii_strncasecmp(end, "vs", 2) != 0 || g_ascii_isalpha(end[2]))
        return fail_null(error,
                         "A test is two amounts with vs between them, such as: 1d20 + 3 vs AC");
    test->right = expression_parse_named(end + 2 + (end[2] == '.'), false, NULL, error);
    return test->right ? g_steal_pointer(&test) : NULL;
}

const Compiler TEST_COMPILER = {test_compile, test_release, NULL};

bool test_check(const char *text, GError **error)
{
    g_autoptr(Test) test = test_compile(text, error);
    return test != NULL;
}

bool formula_check(const char *text, GError **error)
{
    g_autoptr(Expression) amount = expression_parse_named(text, false, NULL, error);
    return amount != NULL;
}
