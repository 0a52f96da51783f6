#include "sheet/import/phrases.h"

#include "base/name.h"
#include "base/text.h"
#include "sheet/import/patterns.h"

#define DICE "\\d{0,5}d\\d{1,7}(?: ?[-+] ?\\d{1,7}(?:d\\d{1,7})?){0,4}"
#define AMOUNT "(?|\\d+ ?\\( ?(" DICE ") ?\\)|(" DICE ")|(\\d{1,7}))"
#define ABILITY                                                                                    \
    "(Strength|Dexterity|Constitution|Intelligence|Wisdom|Charisma|Str|Dex|Con|Int|Wis|Cha)"
#define CONDITION                                                                                  \
    "(blinded|charmed|deafened|frightened|grappled|incapacitated|paralyzed|petrified|poisoned|"    \
    "prone|restrained|stunned|unconscious)"
#define COUNT "(\\d{1,2}|one|two|three|four|five|six|seven|eight|nine|ten)"

Whole score_modifier(Whole score)
{
    return (score - PLAIN_SCORE - (score < PLAIN_SCORE)) / 2;
}

char *save_name(const char *ability)
{
    return g_strdup_printf("%c%c%cSave", g_ascii_toupper(ability[0]), g_ascii_tolower(ability[1]),
                           g_ascii_tolower(ability[2]));
}

/* An amount, a word that may be its kind, and the word "damage" if it is there. */
#define DAMAGE "(?>" AMOUNT "(?: (?!damage|plus\\b|and\\b)([a-z]+))?( damage)?)"

/* Hand-written blocks leave the word "damage" out, after a kind or at the end. */
static bool is_damage(const Found *found, const char *kind, const GPtrArray *kinds)
{
    return *found->groups[3] || names_hold(kinds, kind) ||
           (!*kind && pattern_matches("^(\\.?$|\\. | plus )", found->end));
}

/* Reads "5 (1d6 + 2) slashing damage plus 3 (1d6) fire damage", passing over what holds only at
 * times, such as a second hand. `*skipped` says whether it did. */
static const char *read_damage(GString *does, const char *text, const GPtrArray *kinds,
                               bool *skipped)
{
    g_auto(Found) found = {0};
    while (pattern_find(&found,
                        does->len ? "^(?:,? (?:plus|and) |, | ?[+&] ?)" DAMAGE
                                    "(?!,? (?:if|when|while|against|to|at|on a))"
                                  : "^ ?" DAMAGE,
                        text)) {
        g_autofree char *kind = g_ascii_strdown(found.groups[2], -1);
        if (!is_damage(&found, kind, kinds))
            break;
        text_append(does, ", ", "deal %s", found.groups[1]);
        if (names_hold(kinds, kind))
            text_append(does, " ", "%s", kind);
        *skipped = *skipped || (*kind && !names_hold(kinds, kind));
        text = found.end;
        if (pattern_find(&found,
                         "^(?: in melee)?,? or " AMOUNT
                         " [a-z]+ damage (?:if|in|at|with|when|while)\\b[^,.]*(?=, plus)",
                         text)) {
            *skipped = true;
            text = found.end;
        }
    }
    return text;
}

const char *phrase_attack(Ability *ability, const char *text, const GPtrArray *kinds)
{
    g_auto(Found) bonus = {0};
    g_auto(Found) hit = {0};
    const bool rolls = pattern_find(
        &bonus, "(?|(?<![\\w)])([-+] ?\\d{1,4}) to hit|Attack(?: Roll)? ?: ?([-+]?\\d{1,4})\\b)",
        text);
    if (!pattern_find(&hit, rolls ? "(?:(?-i:Hit) ?:|\\bhit:|^,(?= \\d*d\\d))" : "^Hit:",
                      rolls ? bonus.end : text))
        return NULL;
    g_autoptr(GString) does = g_string_new("");
    bool skipped = !rolls;
    const char *rest = read_damage(does, hit.end, kinds, &skipped);
    if (!rolls && does->len == 0)
        return NULL;
    const Whole number = rolls ? found_number(&bonus, 1) : 0;
    ability->attack =
        rolls ? g_strdup_printf("1d20 %c %lld vs AC", number < 0 ? '-' : '+', ABS(number)) : NULL;
    ability->does = does->len ? g_strdup(does->str) : NULL;
    return skipped && !pattern_matches("\\pL", rest) ? text : rest;
}

/* "or be knocked prone", "or become frightened for 1 minute", "and the target has the Prone
 * condition". A round is a tick. */
static const char *read_condition(GString *does, const char *text)
{
    enum { ROUNDS_IN_A_MINUTE = 10 };
    g_auto(Found) found = {0};
    if (!pattern_find(&found,
                      "^(?:,? (?:or|and) (?:be|become|fall|is) (?:knocked )?"
                      "|(?:,? and)? the target has the )" CONDITION
                      "(?: condition)?(?: for (\\d{1,3}) minutes?)?(?=[.,]|$| until| for)",
                      text))
        return text;
    g_autofree char *name = g_ascii_strdown(found.groups[1], -1);
    text_append(does, ", ", "inflict %c%s", g_ascii_toupper(*name), name + 1);
    if (*found.groups[2])
        text_append(does, " ", "%lld", found_number(&found, 2) * ROUNDS_IN_A_MINUTE);
    return found.end;
}

static const char *read_failure(GString *does, const char *text, const GPtrArray *kinds)
{
    g_auto(Found) found = {0};
    bool skipped = false;
    const bool hurts =
        pattern_find(&found,
                     "^(?:(?: against [\\w ]{1,30}?)?,? (?:taking|or take|and take|or takes)"
                     "|\\. On a fail(?:ure|ed save|ed saving throw), [\\w ]{1,20} takes"
                     "|[^:]{0,200}?\\bFailure:)",
                     text);
    return read_condition(does, hurts ? read_damage(does, found.end, kinds, &skipped) : text);
}

const char *phrase_save(Ability *ability, const char *text, const GPtrArray *kinds)
{
    g_auto(Found) save = {0};
    if (!pattern_find(&save,
                      "DC ?(\\d{1,3}) " ABILITY " sav(?:ing throw|e)|" ABILITY
                      " Saving Throw: DC (\\d{1,3})",
                      text))
        return NULL;
    g_autofree char *before = g_strndup(text, save.start - text);
    g_autoptr(GString) does = g_string_new("");
    const char *rest = read_failure(does, save.end, kinds);
    /* A save that waits on something else is the GM's to call for. */
    if (does->len == 0 ||
        pattern_matches(
            "(^|\\. )(If(?! the target is a creature,)|When|Whenever|Until|While|At the) [^.]*$",
            before))
        return NULL;
    const bool newer = *save.groups[3];
    g_autofree char *name = save_name(save.groups[newer ? 3 : 2]);
    ability->save = g_strdup_printf("1d20 + %s vs %lld", name, found_number(&save, newer ? 4 : 1));
    ability->does = g_strdup(does->str);
    if (g_str_has_prefix(does->str, "deal") &&
        pattern_matches("half (as much|the|that)? ?([a-z]+ )?damage", rest))
        ability->otherwise = g_strdup("half");
    if (pattern_matches("\\b(each|all|every|any) (other |non-\\w+ |living "
                        ")?(creature|target|humanoid|enem)|\\b(cone|line|radius)\\b",
                        text))
        ability->targets = REACH_ANY;
    g_auto(Found) half = {0};
    return pattern_find(&half,
                        "^(?: on a failed save,? (?:or|and) half as much damage on a successful "
                        "one|\\. Success: Half damage)",
                        rest)
               ? half.end
               : rest;
}

const char *phrase_save_on_a_hit(Ability *ability, const char *text, const GPtrArray *kinds)
{
    const bool follows = pattern_matches("^(,? and|\\.|) ?(the target|the creature|if the target "
                                         "is a creature, it) must (make|succeed on) a DC",
                                         text);
    const char *rest = follows ? phrase_save(ability, text, kinds) : NULL;
    ability->targets = REACH_DEFAULT;
    return rest;
}

static Whole count_of(const char *word)
{
    static const char *const WORDS[] = {"one", "two",   "three", "four", "five",
                                        "six", "seven", "eight", "nine", "ten"};
    for (size_t i = 0; i < G_N_ELEMENTS(WORDS); i++)
        if (name_equal(word, WORDS[i]))
            return (Whole)i + 1;
    Whole count = 1;
    whole_parse(word, &count);
    return count;
}

/* The attack that these words name, in the singular or the plural. The longest name wins. */
static const Ability *attack_named(const char *words, const GPtrArray *attacks)
{
    const Ability *named = NULL;
    EACH (const Ability, attack, attacks) {
        g_autofree char *stem = pattern_replace("(?<=\\w\\w)s?(?: \\(.*)?$", attack->name, "");
        g_autofree char *word = g_strconcat(" ", stem, NULL);
        if (attack->attack && text_holds(words, word) &&
            (!named || strlen(attack->name) > strlen(named->name)))
            named = attack;
    }
    return named;
}

/* For "two melee attacks": the one that it could be, or NULL if there is a choice. */
static const Ability *only_attack(const char *words, const GPtrArray *attacks)
{
    g_auto(Found) found = {0};
    const Ability *only = NULL;
    if (!pattern_find(&found, "^ (melee|ranged|)(?: ?weapon)? ?attacks? ?$", words))
        return NULL;
    EACH (const Ability, attack, attacks) {
        if (!attack->attack || !text_holds(attack->text ? attack->text : "", found.groups[1]))
            continue;
        if (only)
            return NULL;
        only = attack;
    }
    return only;
}

const char *phrase_multiattack(Ability *ability, const char *text, const GPtrArray *attacks)
{
    /* Of several choices, this takes the first. */
    g_auto(Found) sentence = {0};
    if (!pattern_find(
            &sentence,
            "^(?!In |If )(.*?)\\bmakes? (?:either )?(.*?)(?=\\.|,? or |, each of|--or|—or|$)",
            text) ||
        pattern_matches("\\bIf [^.]*$", sentence.groups[1]) ||
        pattern_matches("only|\\bform\\b|\\dd\\d", sentence.groups[2]))
        return NULL;
    g_autoptr(GString) does = g_string_new("");
    g_auto(Found) part = {0};
    Whole stated = UNSET;
    Whole counted = 0;
    for (const char *at = sentence.groups[2];
         pattern_find(&part, "(?|\\b" COUNT "|^(an?))\\b(.*?)(?=\\b" COUNT "\\b|$)", at);
         at = part.end) {
        const Ability *attack = attack_named(part.groups[2], attacks);
        attack = attack || counted > 0 ? attack : only_attack(part.groups[2], attacks);
        if (!attack && (counted > 0 || stated != UNSET))
            return NULL;
        stated = attack ? stated : count_of(part.groups[1]);
        for (Whole i = 0; attack && i < count_of(part.groups[1]); i++, counted++)
            text_append(does, ", ", strpbrk(attack->name, ",;") ? "use \"%s\"" : "use %s",
                        attack->name);
    }
    if (counted == 0 || (stated != UNSET && stated != counted))
        return NULL;
    ability->does = g_strdup(does->str);
    return pattern_matches("\\b(uses?|casts?)\\b", sentence.groups[1]) ? text : sentence.end;
}
