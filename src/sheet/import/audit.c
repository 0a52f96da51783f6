#include "sheet/import/audit.h"

#include "base/name.h"
#include "base/text.h"
#include "game/state/gives.h"
#include "sheet/import/leftovers.h"
#include "sheet/import/patterns.h"
#include "sheet/import/prose/prose.h"

typedef struct {
    const char *text;
    const Ability *ability, *save;
    const char *does; /* the clauses of both */
    GPtrArray *misses;
    const Leftovers *leftovers; /* each check strikes out the numbers that it answers for */
} Audit;

static void G_GNUC_PRINTF(2, 3) miss(const Audit *audit, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *words = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (!names_hold(audit->misses, words))
        texts_add(audit->misses, "%s", words);
}

/* Takes the first part with these dice off the list. */
static bool tick_off(const Audit *audit, GArray *played, const char *dice, const char *kind)
{
    EACH_IN (const Damage, part, played) {
        if (!dice_equal(part->dice, dice))
            continue;
        if (*kind && !name_equal(part->kind, kind))
            miss(audit, "its text's %s is %s, but it deals %s", dice, kind,
                 *part->kind ? part->kind : "no kind");
        g_array_remove_index(played, part_at);
        return true;
    }
    return false;
}

static bool is_rolled(const Audit *audit, const char *dice)
{
    g_auto(Found) found = {0};
    for (const char *at = audit->does; pattern_find(&found, "(?:deal|heal) (" DICE ")", at);
         at = found.end)
        if (dice_equal(found.groups[1], dice))
            return true;
    return false;
}

static void audit_amounts(const Audit *audit)
{
    g_autoptr(GArray) played = g_array_new(FALSE, FALSE, sizeof(Damage));
    g_auto(Found) found = {0};
    for (const char *at = audit->does;
         pattern_find(&found, "(?:^|, )(?:deal|heal) ([^,]*?)(?: ([a-z]{2,}))?(?=,|$)", at);
         at = found.end) {
        Damage part;
        g_strlcpy(part.dice, found.groups[1], sizeof part.dice);
        g_strlcpy(part.kind, found.groups[2], sizeof part.kind);
        g_array_append_val(played, part);
    }
    bool states_any = false;
    for (const char *at = audit->text; pattern_find(
             &found,
             "(?:\\b(\\d+) ?\\( ?(" DICE ") ?\\)|\\b(?!1?d20\\b)(" DICE ")|\\b(\\d+)(?= " KIND
             "\\b| damage\\b(?! or more)| hit points at))(?: (" KIND "|[a-z]+(?= damage))\\b)?",
             at);
         at = found.end) {
        const char *dice = found.groups[*found.groups[2] ? 2 : *found.groups[3] ? 3 : 4];
        const bool is_played = tick_off(audit, played, dice, found.groups[5]);
        const bool is_duration =
            pattern_matches("^ (?:round|minute|hour|day)", found.end) && strstr(audit->does, dice);
        states_any = true;
        leftovers_strike(audit->leftovers, &found);
        if (!*found.groups[1])
            leftovers_strike_one(audit->leftovers, "(?<=  )\\((\\d+)\\)", dice_average(dice));
        if (!is_played && !is_duration)
            miss(audit, "%s%s%s%s is left out", is_rolled(audit, dice) ? "a second " : "", dice,
                 *found.groups[5] ? " " : "", found.groups[5]);
        else if (*found.groups[1] && found_number(&found, 1) != dice_average(dice))
            miss(audit, "its text gives %s for %s, which averages %lld", found.groups[1], dice,
                 dice_average(dice));
    }
    EACH_IN (const Damage, part, played)
        if (states_any)
            miss(audit, "it rolls %s, which its text doesn't say", part->dice);
        else
            leftovers_strike_one(audit->leftovers, "(?<![-+\\w])(\\d+)\\b(?![- ]?ft)",
                                 dice_average(part->dice));
}

static void audit_to_hit(const Audit *audit)
{
    g_auto(Found) stated = {0};
    g_auto(Found) played = {0};
    const bool rolls = pattern_find(&played, "^1d20 ([-+] \\d+)", audit->ability->attack);
    for (const char *at = audit->text;
         pattern_find(&stated, "(?|([-+] ?\\d+),? to hit|Attack Roll: ?([-+]? ?\\d+))", at);
         at = stated.end) {
        leftovers_strike(audit->leftovers, &stated);
        if (!rolls)
            miss(audit, "%s to hit is left out", stated.groups[1]);
        else if (found_number(&stated, 1) != found_number(&played, 1))
            miss(audit, "its text says %s to hit, but it rolls %+lld", stated.groups[1],
                 found_number(&played, 1));
    }
    if (rolls && !stated.start)
        leftovers_strike_one(audit->leftovers, "([-+]? ?\\d+)", found_number(&played, 1));
    if (!rolls && !audit->ability->save && pattern_matches("^deal", audit->does))
        miss(audit, "it has no bonus to hit, so it always hits");
}

static void audit_outcomes(const Audit *audit, const Ability *saving, bool states_a_dc)
{
    if (!saving->does)
        miss(audit, "what a failed save does is left to the GM");
    if (audit->save && !(audit->ability->does && strstr(audit->ability->does, audit->save->name)))
        miss(audit, "it is for the GM to say when a hit calls for %s", audit->save->name);
    const bool says_half = pattern_matches("\\bhalves\\b|\\bhalf (?:as much|damage|the (?:\\w+ "
                                           ")?damage|on (?:a )?success)|Success: half",
                                           audit->text);
    if (pattern_matches("deal ", saving->does) && says_half && !saving->otherwise)
        miss(audit, "the half on a success is left out");
    if (saving->otherwise && states_a_dc && !pattern_matches("\\bhal[fv]", audit->text))
        miss(audit, "a success takes half, which its text doesn't say");
    if (pattern_matches("repeat", audit->text) && !strstr(audit->does, "inflict \""))
        miss(audit, "the repeated save is left to the GM");
    if (pattern_matches("inflict \".*inflict \"", audit->does))
        miss(audit, "each of its conditions is saved against apart");
    if (pattern_matches("\\bfails? [\\w ]{0,20}by \\d|Failure by|Second Failure|Failure or Success",
                        audit->text))
        miss(audit, "its other outcomes are left to the GM");
}

static void audit_saves(const Audit *audit)
{
    const Ability *saving = audit->save ? audit->save : audit->ability;
    g_auto(Found) played = {0};
    g_auto(Found) stated = {0};
    const bool saves = pattern_find(&played, "(\\w{3})Save vs (\\d+)", saving->save);
    bool is_found = false;
    for (const char *at = audit->text; pattern_find(
             &stated,
             "(escape |\\b" SCORE " sav(?:ing throw|e)[:,]? \\(?)?DC:? ?(\\d+)( " SCORE "\\b)?",
             at);
         at = stated.end) {
        g_autofree char *score = g_strstrip(g_strconcat(stated.groups[1], stated.groups[3], NULL));
        g_autofree char *ending = g_strdup_printf("(%.3s %s)", score, stated.groups[2]);
        leftovers_strike(audit->leftovers, &stated);
        if (text_holds(audit->does, ending) && at > audit->text)
            continue;
        if (g_ascii_tolower(*score) == 'e')
            miss(audit, "the escape DC %s is left to the GM", stated.groups[2]);
        else if (pattern_matches("^(?: \\([\\w ]+\\))? check", stated.end))
            miss(audit, "the check against DC %s is left to the GM", stated.groups[2]);
        else if (!saves)
            miss(audit, "DC %s is left out", stated.groups[2]);
        else if (found_number(&stated, 2) == found_number(&played, 2) &&
                 (!*score || g_ascii_strncasecmp(score, played.groups[1], 3) == 0))
            is_found = true;
        else if (is_found)
            miss(audit, "its second save, %s, is left to the GM", stated.groups[0]);
        else
            miss(audit, "its text says %s, but its save is DC %s %s", stated.groups[0],
                 played.groups[2], played.groups[1]);
    }
    if (saves)
        audit_outcomes(audit, saving, stated.start != NULL);
}

static void audit_conditions(const Audit *audit, const Deed *deed)
{
    g_auto(Found) found = {0};
    for (const char *at = audit->text; pattern_find(
             &found,
             "\\b(?:be|is|becomes?|falls?|knocked|has the|and) (?:also |magically )?(" CONDITION
             ")\\b",
             at);
         at = found.end)
        if (!text_holds(audit->does, found.groups[1]) && !text_holds(deed->needs, found.groups[1]))
            miss(audit, "%s is left to the GM", found.groups[1]);
    if (pattern_find(&found, "inflict (?!Prone|Grappled)(\\w+)(?:,|$)", audit->does))
        miss(audit, "%s lasts until the GM cures it", found.groups[1]);
    if (pattern_find(&found, "\\b(?:push|pull|flung|thrown)\\w* [\\w ]{0,24}?\\d+ ft",
                     audit->text) &&
        !pattern_matches("\\b(?:push|pull) \\d", audit->does)) {
        miss(audit, "\"%s\" is left to the GM", found.groups[0]);
        leftovers_strike(audit->leftovers, &found);
    }
    if (pattern_matches("hit point maximum", audit->text))
        miss(audit, "the change to a maximum is left to the GM");
}

static bool is_area_stated(const Audit *audit)
{
    g_auto(Found) shape = {0};
    return pattern_find(&shape, "^(?:cone|line)", audit->ability->area)
               ? text_holds(audit->text, shape.groups[0])
               : pattern_matches("\\d[- ]?ft", audit->text);
}

static void audit_distances(const Audit *audit)
{
    g_auto(Found) found = {0};
    Whole stated = 0;
    for (const char *at = audit->text; pattern_find(&found, "\\b(?:reach|ranged?):? (\\d+)", at);
         at = found.end) {
        stated = MAX(stated, found_number(&found, 1));
        if (audit->ability->attack)
            leftovers_strike(audit->leftovers, &found);
    }
    const char *range = audit->ability->range;
    if (audit->ability->attack && stated > 0 &&
        !(range && count_of_word(range) == MAX(1, stated / FEET_IN_A_SPACE)))
        miss(audit, "its text reaches %lld feet, but its range is %s", stated,
             range ? range : "not set");
    if (audit->ability->area && *audit->text && !is_area_stated(audit))
        miss(audit, "its area is %s, which its text doesn't say", audit->ability->area);
    if (!pattern_find(&found, "(\\d+)[- ]ft[- ](cone|line)", audit->text))
        return;
    g_autofree char *area = g_strdup_printf("%s %lld", found.groups[2],
                                            MAX(1, found_number(&found, 1) / FEET_IN_A_SPACE));
    if (!audit->ability->area || !name_equal(area, audit->ability->area))
        miss(audit, "its text says %s, but its area is %s", found.groups[0],
             audit->ability->area ? audit->ability->area : "not set");
}

/* For one that is made of other attacks. */
static void audit_count(const Audit *audit, const Deed *deed)
{
    g_auto(Found) found = {0};
    Whole played = 0;
    for (const char *at = audit->does; pattern_find(&found, "(?:^|, )use ", at); at = found.end)
        played++;
    int others = 0;
    for (const char *at = audit->text;
         pattern_find(&found, "(?:\\b(?:can|and|then|also)|,) (?:uses?|casts?)\\b", at);
         at = found.end)
        others++;
    for (int i = 0; i < deed->kinds_of_attack; i++) {
        played -= deed->attacks[i].besides ? deed->attacks[i].count : 0;
        others -= deed->attacks[i].besides;
    }
    g_autofree char *first = pattern_rewrite(
        "(?:(?:,? |--|—)or (?:\\w+ ){0,2}" COUNT
        "\\b|(?<=\\w{4})\\. (?!It (?:then|also) makes)(?<!Presence\\. )|:|, only).*",
        audit->text, "");
    g_autofree char *spelled = pattern_rewrite("(attacks? with [\\w -]{1,40} and " COUNT ") with",
                                               first, "\\1 attack with");
    Whole stated = 0;
    for (const char *at = spelled; pattern_find(
             &found, "\\b(" COUNT "|an?) (?:(?!" COUNT "\\b)[\\w'-]+ ){0,5}?attacks?\\b", at);
         at = found.end)
        stated += count_of_word(found.groups[1]);
    if (stated > 0 && stated != played)
        miss(audit, "its text makes %lld attacks, but it makes %lld", stated, played);
    if (pattern_matches("\\b(?:or|either|replaces?|instead|in "
                        "place|alternatively|combination|form|only one|different)\\b",
                        audit->text)) {
        miss(audit, "of its choices, it takes the first");
        leftovers_strike_all(audit->leftovers, "\\b(?:" COUNT "|twice|thrice)\\b(?![- ]?ft)");
    }
    if (others > 0 ||
        pattern_matches("\\b(?:if|while|when|moves|against|grappling)\\b", audit->text))
        miss(audit, "the rest of its text is left to the GM");
}

static void audit_guesses(const Audit *audit, const Deed *deed)
{
    static const struct {
        Guess guess;
        const char *words;
    } GUESSES[] = {
        {GUESS_ANY_TARGET, "it affects a target of any size or type"},
        {GUESS_KIND, "of its kinds of damage, it takes the first"},
        {GUESS_ATTACK, "it makes its hardest attack where its text names none"},
        {GUESS_SHAPE, "its cube is a burst"},
        {GUESS_ON_A_HIT, "its save is taken to follow every hit"},
        {GUESS_LABEL, "what a failed save does is only a label"},
        {GUESS_GRAB, "it takes hold whatever the target's size, and whoever else it holds"},
        {GUESS_FREE, "what it spends of another feature's isn't counted"},
        {GUESS_SCORE, "of its two saves, it takes the first"},
        {GUESS_EXEMPT, "it affects even a target that its text rules out"},
        {GUESS_SPACE, "it reaches those in range, as nobody can share its space"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(GUESSES); i++)
        if (deed->guesses & GUESSES[i].guess)
            miss(audit, "%s", GUESSES[i].words);
    if (deed->at_death)
        miss(audit, "it catches only enemies, and with no map out all of them");
    if (deed->regenerates &&
        pattern_matches("dies only|sunlight|holy water|isn't|unless|\\bis (?:in|within)\\b|while",
                        audit->text))
        miss(audit, "its other terms are left to the GM");
}

/* Whom it may be used on, how many of them, and how often. */
static void audit_terms(const Audit *audit, const Feature *feature)
{
    const Deed *deed = feature->deed;
    g_auto(Found) found = {0};
    if (*deed->needs)
        miss(audit, "it doesn't check for \"%s\", so the simulator avoids it", deed->needs);
    else if (deed_is_open_to_abuse(deed))
        miss(audit, "its uses aren't counted, so the simulator avoids it");
    if (deed->targets > 1)
        miss(audit, "its count of %lld targets is left to the GM", deed->targets);
    if (pattern_find(&found,
                     "(?<!\\pL)[x×] ?\\d+|\\b\\d+ ?[x×](?!\\pL)|^" COUNT "(?= (?!hand))|\\(" COUNT
                     "(?: attacks| times)?\\)",
                     feature->name) &&
        deed->kinds_of_attack == 0)
        miss(audit, "the \"%s\" in its name is left to the GM", found.groups[0]);
}

static void audit_leftovers(const Audit *audit, const Deed *deed)
{
    g_auto(Found) found = {0};
    if (pattern_find(&found, "(?:(?<=\\d)|(?<=ft)|(?<=ft\\.)) ?/ ?(\\d+)(?= ?ft)", audit->text)) {
        miss(audit, "its long range of %s feet is left out", found.groups[1]);
        leftovers_strike(audit->leftovers, &found);
    }
    leftovers_strike_played(audit->leftovers, deed, audit->does);
    g_autoptr(GPtrArray) left = leftovers_list(audit->leftovers);
    g_autofree char *all = texts_phrase(left, "and");
    if (left->len > 0)
        miss(audit, "%s %s left to the GM", all, left->len > 1 ? "are" : "is");
}

static void audit_act(const Audit *audit, const Feature *feature)
{
    audit_amounts(audit);
    audit_to_hit(audit);
    audit_saves(audit);
    audit_conditions(audit, feature->deed);
    audit_distances(audit);
    if (feature->deed->kinds_of_attack > 0)
        audit_count(audit, feature->deed);
    audit_guesses(audit, feature->deed);
    if (feature->kind == FEATURE_TRAIT && !audit->ability->when)
        miss(audit, "it is for the GM to say when it applies");
    if (audit->ability->attack && !audit->ability->does)
        miss(audit, "what a hit does is left to the GM");
    g_autofree char *reworded = prose_saves_first(audit->text);
    if (audit->misses->len == 0 && !feature->deed->regenerates &&
        pattern_matches(
            "can't (?!take this "
            "action)|advantage|\\b(?:immune|dies|regains?|attach\\w*|swallow\\w*|speed|while|"
            "unless|when|reduced|ignites?|burning|also)\\b|\\bif (?!the target is a creature,)",
            reworded))
        miss(audit, "the rest of its text is left to the GM");
    audit_terms(audit, feature);
    audit_leftovers(audit, feature->deed);
}

void audit_feature(Findings *findings, const char *creature, const Feature *feature,
                   const Ability *ability, const Ability *save)
{
    g_autofree char *text = prose_plain(feature->text);
    g_autofree char *does = g_strconcat(ability && ability->does ? ability->does : "", ", ",
                                        save && save->does ? save->does : "", NULL);
    g_autoptr(GPtrArray) misses = texts_new();
    g_auto(Leftovers) leftovers = leftovers_new(text);
    const Audit audit = {text, ability, save, does, misses, &leftovers};
    const char *name = ability ? ability->name : feature->name;
    if (ability && (ability->does || ability_test(ability))) {
        audit_act(&audit, feature);
        findings->acts++;
        findings->partial += misses->len > 0;
        if (ability->attack && !ability->does && pattern_matches("Hit: ?\\d", text))
            texts_add(findings->harmless, "%s's %s", creature, name);
    } else if (feature->count == UNSET) {
        findings->texts++;
        /* A trait with no numbers is only counted. */
        if (feature->kind != FEATURE_TRAIT ||
            pattern_matches(DICE "|\\bDC ?\\d|\\d (?:\\w+ )?damage|regains \\d", text))
            miss(&audit, "kept as text");
    }
    if (pattern_matches("\\((?:recharge|\\d+ ?/)", feature->name) &&
        !(feature->deed && deed_is_open_to_abuse(feature->deed)))
        miss(&audit, "its uses aren't counted");
    if (feature->doubts)
        miss(&audit, "%s", feature->doubts);
    g_autofree char *all = texts_join(misses, "; ");
    if (*all)
        texts_add(findings->lines, "%s's %s: %s", creature, name, all);
}
