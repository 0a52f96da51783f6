#include "sheet/import/leftovers.h"

#include "base/name.h"
#include "base/text.h"
#include "game/state/gives.h"
#include "sheet/import/prose/prose.h"

#define FEET "\\b(\\d+)[- ]?ft\\b"
#define TIMES "\\b(" COUNT "|twice|thrice)\\b"
#define SMALL_WORD                                                                                 \
    "(?:an?|after|and|around|as|at|can|from|has|have|if|in|is|it|must|of|on|or|that|the|to|under|" \
    "unless|until|with)"

Leftovers leftovers_new(const char *text)
{
    return (Leftovers){.text = text, .rest = g_strdup(text)};
}

void leftovers_clear(Leftovers *leftovers)
{
    g_free(leftovers->rest);
}

static void blank(const Leftovers *leftovers, ptrdiff_t from, ptrdiff_t length)
{
    memset(leftovers->rest + from, ' ', (size_t)length);
}

static void strike_from_rest(const Leftovers *leftovers, const Found *found)
{
    blank(leftovers, found->start - leftovers->rest, found->end - found->start);
}

void leftovers_strike(const Leftovers *leftovers, const Found *found)
{
    blank(leftovers, found->start - leftovers->text, found->end - found->start);
}

void leftovers_strike_one(const Leftovers *leftovers, const char *pattern, Whole number)
{
    g_auto(Found) found = {0};
    for (const char *at = leftovers->rest; pattern_find(&found, pattern, at); at = found.end)
        if (number == (g_ascii_isalpha(*found.groups[1]) ? count_of_word(found.groups[1])
                                                         : found_number(&found, 1))) {
            strike_from_rest(leftovers, &found);
            return;
        }
}

void leftovers_strike_all(const Leftovers *leftovers, const char *pattern)
{
    g_auto(Found) found = {0};
    for (const char *at = leftovers->text; pattern_find(&found, pattern, at); at = found.end)
        leftovers_strike(leftovers, &found);
}

/* Each is struck once, so that a second "10 feet" that means something else is left. */
static void strike_distances(const Leftovers *leftovers, const Deed *deed)
{
    const Whole played[] = {deed->size, deed->hit.push, deed->hit.pull, deed->save.failure.push,
                            deed->save.failure.pull};
    if (deed->sweep == SWEEP_LINE)
        leftovers_strike_all(leftovers, "\\b5[- ]?ft[- ]wide");
    if (deed->guesses & GUESS_SHAPE)
        leftovers_strike_all(leftovers, FEET "[- ](?:cube|square)");
    if (!pattern_matches("\\b(?:reach|ranged?):? \\d", leftovers->text))
        leftovers_strike_one(leftovers, "\\b(\\d+)(?:[- ]?ft\\b|(?=/\\d))", deed->range);
    for (size_t i = 0; i < G_N_ELEMENTS(played); i++)
        if (played[i] > 0)
            leftovers_strike_one(leftovers, FEET, played[i]);
}

static void strike_durations(const Leftovers *leftovers, const char *does)
{
    g_auto(Found) found = {0};
    const char *unmatched = does;
    for (const char *at = leftovers->text; pattern_find(&found, "\\b" DURATION, at);
         at = found.end) {
        g_autofree char *lasts = prose_lasts(found.groups[0]);
        g_autofree char *clause_end = g_strconcat(lasts, ",", NULL);
        const char *played = strstr(unmatched, clause_end);
        if (played) {
            leftovers_strike(leftovers, &found);
            unmatched = played + 1;
        }
    }
}

static void strike_counts(const Leftovers *leftovers, const Deed *deed)
{
    Whole total = 0;
    for (int i = 0; i < deed->kinds_of_attack; i++)
        total += deed->attacks[i].besides ? 0 : deed->attacks[i].count;
    if (total > 0)
        leftovers_strike_one(leftovers, TIMES "(?=(?: melee| ranged| weapon)* attacks)", total);
    for (int i = 0; i < deed->kinds_of_attack; i++)
        leftovers_strike_one(leftovers, "(?|" TIMES "|[x×](\\d+))", deed->attacks[i].count);
    if (deed->targets > 1)
        leftovers_strike_one(leftovers, TIMES, deed->targets);
}

void leftovers_strike_played(const Leftovers *leftovers, const Deed *deed, const char *does)
{
    g_autofree char *clauses = g_strconcat(does, ",", NULL);
    g_auto(Found) limit = {0};
    if (prose_find_limit(&limit, leftovers->text) && !(deed->guesses & GUESS_LIMIT))
        leftovers_strike(leftovers, &limit);
    strike_distances(leftovers, deed);
    strike_durations(leftovers, clauses);
    strike_counts(leftovers, deed);
    if (deed->regenerates || deed->at_death)
        leftovers_strike_all(leftovers, "\\b(?:at least 1|0) hit");
    /* These count nothing, or are part of a second amount that is named. */
    leftovers_strike_all(
        leftovers, "\\bone (?:[\\w-]+ ){0,4}?(?:target|creature|humanoid|enemy|ally)\\b|"
                   "\\bone (?:of|or more|another)\\b|\\b(?:successful|failed|that|each) one\\b|"
                   "\\b(?:one|two)[- ]hand|\\bD20 Test");
}

/* Where the few words end that say what a number counts. */
static const char *end_of_phrase(const char *after_number)
{
    g_auto(Found) found = {0};
    return pattern_find(&found, "^[\\w/%'-]*(?: (?!" SMALL_WORD "\\b)[\\w'-]+){0,2}", after_number)
               ? found.end
               : after_number;
}

/* A number that no word follows is shown with those before it, as in "fails by 5". */
static char *quote(const char *text, const char *start, const char *end)
{
    g_autofree char *before = g_strndup(text, start - text);
    g_autofree char *phrase = g_strndup(start, end - start);
    g_auto(Found) lead = {0};
    const bool needs_lead =
        !strchr(phrase, ' ') && pattern_find(&lead, "(?:[\\w']+ ){1,2}$", before);
    return g_strdup_printf("\"%s%s\"", needs_lead ? lead.groups[0] : "", phrase);
}

GPtrArray *leftovers_list(const Leftovers *leftovers)
{
    GPtrArray *list = texts_new();
    const char *text = leftovers->text;
    const char *rest = leftovers->rest;
    g_auto(Found) number = {0};
    for (const char *at = rest; pattern_find(&number, LIMIT_OF_USES "|[-+x×]?\\d+|" TIMES, at);) {
        const char *end = end_of_phrase(text + (number.end - rest));
        g_autofree char *quoted = quote(text, text + (number.start - rest), end);
        if (!names_hold(list, quoted))
            texts_add(list, "%s", quoted);
        at = rest + (end - text);
    }
    return list;
}
