/* "It makes three attacks: one with its bite and two with its claws". Of choices, the first. */
#include "base/text.h"
#include "sheet/import/patterns.h"
#include "sheet/import/prose/prose.h"

/* A count that opens a part of the list. "a" is one only where a part could start. */
#define OPENS "(?:\\b" COUNT "\\b(?! ft)|(?:(?<=^ )|(?<= and )|(?<=, )|(?<= or ))an?\\b)"

/* In lower case and the singular, with a space at each end of each word. */
static char *stems_of(const char *words)
{
    g_autofree char *lower = g_utf8_strdown(words, -1);
    g_autofree char *hoofs = pattern_rewrite("ves\\b", lower, "f");
    g_autofree char *stems = pattern_rewrite("(?<=\\w\\w)(?:es|s|e)\\b", hoofs, "");
    g_autofree char *spaced = pattern_rewrite("[^\\pL\\pN]+", stems, " ");
    return g_strconcat(" ", g_strstrip(spaced), " ", NULL);
}

static bool is_usable(const Feature *feature)
{
    return feature->kind != FEATURE_LEGENDARY && feature->kind != FEATURE_TRAIT && feature->deed &&
           feature->count == UNSET && deed_acts(feature->deed);
}

/* Where the words name it: in full, or `loosely` by one word, as "sword" does a Longsword. */
static const char *mention_of(const Feature *feature, const char *stems, bool loosely)
{
    g_autofree char *bare =
        pattern_rewrite(" ?\\(.*|(?<=\\w) attack$|^\\+\\d |,? \\+\\d$", feature->name, "");
    g_autofree char *name = stems_of(bare);
    if (!loosely || feature->deed->to_hit == UNSET)
        return strlen(name) > 2 ? strstr(stems, name) : NULL;
    g_auto(Found) word = {0};
    for (const char *at = stems; pattern_find(
             &word, "\\b(?!attack|with|mele|rang|weapon|its?\\b|th|and\\b|her\\b)\\w{3,} ", at);
         at = word.end)
        if (strstr(name, word.groups[0]))
            return word.start;
    return NULL;
}

static const Feature *first_mentioned(const char *words, const GPtrArray *features, bool loosely)
{
    g_autofree char *stems = stems_of(words);
    const Feature *named = NULL;
    const char *earliest = NULL;
    EACH (const Feature, feature, features) {
        const char *at = is_usable(feature) ? mention_of(feature, stems, loosely) : NULL;
        if (at && (!named || at < earliest ||
                   (at == earliest && strcspn(feature->name, "(") > strcspn(named->name, "(")))) {
            named = feature;
            earliest = at;
        }
    }
    return named;
}

const Feature *prose_action_named(const char *words, const GPtrArray *features)
{
    const Feature *named = first_mentioned(words, features, false);
    return named ? named : first_mentioned(words, features, true);
}

static Whole average_hit(const Feature *feature)
{
    Whole total = 0;
    for (int i = 0; i < feature->deed->hit.parts; i++)
        total += dice_average(feature->deed->hit.damage[i].dice);
    return total;
}

static bool is_listed(const Deed *deed, const Feature *feature)
{
    for (int i = 0; i < deed->kinds_of_attack; i++)
        if (g_str_equal(deed->attacks[i].name, feature->name))
            return true;
    return false;
}

static bool is_always_ready(const Deed *deed)
{
    return !deed->recharge && !deed->per_rest && !*deed->needs && !(deed->guesses & GUESS_LIMIT);
}

/* For "two melee attacks": the hardest that is free, and not yet among them. */
static void add_unnamed(Deed *deed, const char *words, Whole count, const GPtrArray *features)
{
    const bool wants_ranged = pattern_matches("^ ranged", words);
    const bool wants_either = !wants_ranged && !pattern_matches("^ melee", words);
    const Feature *best = NULL;
    Whole best_worth = 0;
    int choices = 0;
    EACH (const Feature, feature, features) {
        if (!is_usable(feature) || feature->kind != FEATURE_ACTION || is_listed(deed, feature) ||
            feature->deed->to_hit == UNSET || !is_always_ready(feature->deed))
            continue;
        const bool fits = wants_ranged ? pattern_matches("^[^:]*ranged", feature->text)
                                       : !pattern_matches("^\\W*ranged", feature->text);
        const Whole worth = average_hit(feature) + (fits ? LIMIT_STAT : 0);
        choices += fits || wants_either;
        if ((fits || wants_either) && (!best || worth > best_worth)) {
            best = feature;
            best_worth = worth;
        }
    }
    if (best)
        deed_add_attacks(deed, best->name, count);
    deed->guesses |= choices > 1 ? GUESS_ATTACK : 0;
}

/* `list` is what follows "makes". Returns whether all of it was understood. */
static bool read_list(Deed *deed, const char *list, const GPtrArray *features)
{
    g_autofree char *marked = pattern_rewrite("(" OPENS ")", list, "\n\\1");
    g_auto(GStrv) parts = g_strsplit(marked, "\n", 2 * MOST_PARTS);
    g_autofree char *sort = NULL;
    Whole stated = 0;
    Whole counted = 0;
    g_auto(Found) part = {0};
    for (char **each = parts; *each; each++) {
        if (!pattern_find(&part, "^(\\w+)(.*)", *each))
            continue;
        const Whole count = count_of_word(part.groups[1]);
        const char *words = part.groups[2];
        g_autofree char *own =
            pattern_rewrite(",? (?:and|then)\\b[^,]*\\b(?:uses?|casts?)\\b.*", words, "");
        const Feature *attack = prose_action_named(own, features);
        const bool is_sort =
            pattern_matches("^(?: melee| ranged| weapon| spell| or)* attacks?\\b", words);
        if (stated > 0 && counted >= stated)
            break;
        /* An attack that it may do without, and that few targets are open to, is passed over. */
        if (attack && *attack->deed->needs && stated > 0 && pattern_matches("^ of which", words))
            break;
        if (attack) {
            deed_add_attacks(deed, attack->name, count);
            counted += count;
        } else if (is_sort && stated == 0) {
            stated = counted + count;
            sort = g_strdup(words);
        } else if (counted == 0 && stated == 0) {
            return false;
        }
        if (pattern_matches("\\b(?:or|either|replace|replacing|instead of|in place of|forgo)(?: "
                            "it| can| makes?| up to)* $",
                            words) &&
            !(stated > counted && pattern_matches("either $", words)))
            break;
        if (attack && pattern_matches("\\b(?:only|which|with|replac\\w+|against|at) $", words))
            break;
    }
    const Whole at_once =
        strstr(list, "different") && !strstr(list, "different target") ? 1 : stated - counted;
    for (; counted < stated; counted += at_once)
        add_unnamed(deed, sort, at_once, features);
    return true;
}

/* Puts the other ways to say it into the usual one. */
static char *in_usual_words(const char *text)
{
    static const char *const RULES[][2] = {
        {"\\bonce\\b", "one times"},
        {"\\btwice\\b", "two times"},
        {"\\bthrice\\b", "three times"},
        {"\\b(?:attacks?|strikes?) (" COUNT ") times", "makes \\1 attacks"},
        {"^([^.]*?)(?<!can )(?<!or )(?<!and )\\buses (?:its |his |her )?([\\w' -]{1,40}?) (" COUNT
         ") times",
         "\\1makes \\3 \\2"},
        {"\\b(" COUNT ") times with", "\\1 with"},
        {"^((?:(?!\\bmakes? )[^.])*?)\\battacks with (its [\\w -]{1,30}?) and (?:with )?",
         "\\1makes one with \\2 and one with "},
        {"\\b(makes?|and) (?:either|up to) ", "\\1 "},
    };
    g_autofree char *plain = prose_plain(text);
    return pattern_rewrite_each(RULES, G_N_ELEMENTS(RULES), plain);
}

/* A Multiattack may be a bare list: "Two claws and a bite", or "Claw x2, Bite x1". */
static char *as_a_sentence(const char *text)
{
    static const char *const RULES[][2] = {
        {"(^|, | and | or )(?=\\pL)((?:(?! and | or )[\\pL' -]){1,40}?) \\(?[x×] ?(\\d{1,2})\\)?",
         "\\1\\3 \\2"},
        {"^(?![^.]*\\bmakes? )(?:either )?(?=(?:an?|" COUNT ") )", "makes "},
        {"^(?![^.]*\\bmakes? )(The [\\w' -]{1,40}?) (?=" COUNT " [\\w -]{0,30}attacks\\b)",
         "\\1 makes "},
    };
    return pattern_rewrite_each(RULES, G_N_ELEMENTS(RULES), text);
}

void prose_attacks(Feature *feature, const GPtrArray *features)
{
    Deed *deed = feature->deed;
    const bool is_multiattack = pattern_matches("^multi.?attack", feature->name);
    g_autofree char *usual = in_usual_words(feature->text);
    g_autofree char *text = is_multiattack ? as_a_sentence(usual) : g_strdup(usual);
    g_auto(Found) found = {0};
    const bool makes =
        is_multiattack ? pattern_find(&found, "\\bmakes?( (?:an?|" COUNT ")\\b[^.]*)", text)
                       : pattern_find(&found,
                                      "^(?!Trigger)(?:(?!\\b(?:if|when|whenever|while)\\b)[^.])*?"
                                      "\\bmakes( (?:an?|" COUNT
                                      ") (?:[\\w'-]+ ){0,5}(?:attacks?|strike)\\b(?! roll)[^.]*)",
                                      text);
    if (makes && pattern_matches("^ a number of", found.groups[1]))
        return;
    if (makes && read_list(deed, found.groups[1], features)) {
        if (pattern_find(&found, "^\\. (?:It|He|She|The [\\w -]{1,30}) (?:then|also) makes( [^.]*)",
                         found.end))
            read_list(deed, found.groups[1], features);
    } else if (feature->kind == FEATURE_LEGENDARY &&
               pattern_find(&found, "^(?!If |When)[^.]*?\\b(?:uses|attacks with) ([^.]*)", text)) {
        const Feature *used = first_mentioned(found.groups[1], features, false);
        if (used)
            deed_add_attacks(deed, used->name, 1);
    }
}

void prose_also_uses(Feature *feature, const GPtrArray *features)
{
    Deed *deed = feature->deed;
    g_autofree char *text = in_usual_words(feature->text);
    g_auto(Found) found = {0};
    if (!pattern_find(&found,
                      "^(?:(?!\\b(?:if|when|while|or (?:it )?(?:can )?(?:makes?|uses?))\\b)[^.])*?"
                      "(?:(?:,|\\band|\\bthen)(?: it)?(?: can)?(?: also)? uses? ([^.,]*)|"
                      "\\buses? ([^.,]*?),? (?:and|then)(?: then)?(?: it)? makes)",
                      text))
        return;
    const bool leads = *found.groups[2];
    const char *words = found.groups[leads ? 2 : 1];
    const Feature *used = first_mentioned(words, features, false);
    if (!used || is_listed(deed, used) || !is_always_ready(used->deed) || used->deed->sweep ||
        used->deed->several ||
        pattern_matches("\\b(?:instead|in place|replac\\w+|when|while|if (?!available))", words))
        return;
    g_auto(Found) times = {0};
    const int last = deed->kinds_of_attack;
    deed_add_attacks(
        deed, used->name,
        pattern_find(&times, "(" COUNT ") times", words) ? count_of_word(times.groups[1]) : 1);
    if (deed->kinds_of_attack == last)
        return;
    deed->attacks[last].besides = true;
    if (leads) {
        const Repeat added = deed->attacks[last];
        memmove(&deed->attacks[1], &deed->attacks[0], (size_t)last * sizeof added);
        deed->attacks[0] = added;
    }
}
