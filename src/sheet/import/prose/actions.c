/* One action's attack, save and area. */
#include "base/text.h"
#include "sheet/import/patterns.h"
#include "sheet/import/prose/prose.h"

#define FT "[- ]?ft"
#define FAILS_AND_THEN                                                                             \
    "(?:On a fail(?:ure|ed save)|Failure:|that fails the save)[^.]{1,60}? and(?: the "             \
    "(?:creature|target))?(?= (?:is|has|takes|becomes) )"
#define EACH_ONE                                                                                   \
    "\\b(?:each|all|every|any) (?:other |non-?\\w+ |living |hostile "                              \
    ")?(?:creature|target|humanoid|enem)"

char *prose_plain(const char *text)
{
    static const char *const RULES[][2] = {
        {"(?-i:(?<=[a-z]{3}\\.)(?=[A-Z][a-z]))", " "},
        {"(?<=paraly)s(?=ed)", "z"},
        {"’", "'"},
        /* Scanned books have stray spaces, as in "1 5-foot" and "90- foot". */
        {" (?=[.,:])|(?<=\\b\\d) (?=\\d-f)|(?<=\\d-) (?=f)", ""},
        {"(?<=\\d|\\d[- ])(?:ft\\.(?! (?-i:[A-Z\\d])|$)|feet\\b|foot\\b)", "ft"},
    };
    g_autofree char *line = words_plain(text);
    return pattern_rewrite_each(RULES, G_N_ELEMENTS(RULES), line);
}

/* The number in the pattern's first group, or 0. */
static Whole number_in(const char *pattern, const char *text)
{
    g_auto(Found) found = {0};
    return pattern_find(&found, pattern, text) ? found_number(&found, 1) : 0;
}

/* Returns the words after what a hit does, or NULL if it is no attack. */
static const char *read_attack(Deed *deed, const char *text, const GPtrArray *kinds)
{
    g_auto(Found) bonus = {0};
    g_auto(Found) hit = {0};
    const bool rolls = pattern_find(&bonus,
                                    "(?|(?<![\\w)])([-+] ?\\d{1,4}),? to hit|Attack(?: Roll)?: "
                                    "?([-+]? ?\\d{1,4})\\b|\\bto hit:? ([-+]\\d{1,4})\\b)",
                                    text);
    const char *rest = rolls ? bonus.end : text;
    const bool says_hit =
        rolls ? pattern_find(&hit, "(?-i:Hit)[:.]|\\bhit:|(?-i:Hit)(?= \\d)", rest) ||
                    pattern_find(
                        &hit,
                        "^(?:[^.]{0,120}?[.,:]){1,4}?(?= (?:\\d+ ?\\(\\d*d\\d|\\d*d\\d|\\d+ " KIND
                        "))",
                        rest)
              : pattern_find(&hit, "^(?:(?:Melee|Ranged)[^:]{0,30}:[^:]{0,120})?Hit:", rest);
    if (!rolls && !says_hit)
        return NULL;
    g_autofree char *head = g_strndup(text, (says_hit ? hit.end : rest + strlen(rest)) - text);
    deed->to_hit = rolls ? found_number(&bonus, 1) : UNSET;
    deed->range =
        MAX(number_in("\\breach:? (\\d{1,4})", head), number_in("\\branged?:? (\\d{1,4})", head));
    if (deed->range == 0)
        deed->range = number_in("(\\d{1,4})(?:/\\d+)?" FT, head);
    /* A swarm's "reach 0 ft" is its own space, which nobody can share here. */
    if (deed->range == 0 && pattern_matches("\\b0" FT, head))
        deed->range = FEET_IN_A_SPACE;
    return says_hit ? prose_consequence(&deed->hit, &deed->guesses, hit.end, kinds) : rest;
}

/* `before` is what leads up to "DC 13 Dexterity saving throw", and `after` what follows it. */
static void read_failure(Deed *deed, const char *before, const char *after, const GPtrArray *kinds)
{
    static const char *const OPENINGS[] = {
        "(?-i:Fail(?:ure|ed Save|))(?::| (?=(?-i:The )))",
        ("^[^.]{0,160}?(?:\\bor|(?<!against)(?= (?:tak|suffer|becom|fall|be)ing| and takes? |, "
         "takes? ))"),
        "^[^.]{0,160}?(?= or (?:take|be|become|fall)\\b)",
        "\\bOn a fail(?:ure|ed sav(?:e|ing throw))?[,:]?",
        "\\b(?:that|who) fails?(?: (?:the|this|its) sav(?:e|ing throw))?",
        "\\bIf (?:it|the \\w+|a \\w+) fails(?: the sav(?:e|ing throw))?,",
        "^[^.]{0,160}\\.(?= (?:A|The|Each) (?:creature|target) takes [^.]* on a fail)",
        "^[,:;](?= \\d)",
        "^(?= (?:is|takes|becomes) )",
        (FAILS_AND_THEN),
        "^[^.]{0,160}? against(?= be(?:com)?ing)",
    };
    Consequence *failure = &deed->save.failure;
    g_auto(Found) found = {0};
    /* What follows another save is that one's. */
    const char *end =
        pattern_find(&found,
                     "\\brepeat|DC \\d+ " SCORE " sav|Saving Throw: DC|(?:Second|2nd) Failure",
                     after)
            ? found.start
            : after + strlen(after);
    for (size_t i = 0; i < G_N_ELEMENTS(OPENINGS) && consequence_is_empty(failure); i++)
        if (pattern_find(&found, OPENINGS[i], after) && found.end <= end)
            prose_consequence(failure, &deed->guesses, found.end, kinds);
    /* "It takes 7 (2d6) fire damage, or half with a successful DC 13 Dexterity saving throw." */
    const bool damage_leads =
        consequence_is_empty(failure) && deed->to_hit == UNSET &&
        pattern_find(&found, "\\btakes? (?=[^.]*\\b(?:half|unless)\\b[^.]*$)", before);
    if (damage_leads)
        prose_consequence(failure, &deed->guesses, found.start, kinds);
    deed->save.half =
        failure->parts > 0 &&
        pattern_matches("\\bhalf(?=[.,;)]|$| (?:as much|on|with|if|upon|that|this)\\b| (?:of "
                        ")?(?:the )?(?:\\w+ )?(?:damage|amount))|\\bdamage is halved",
                        damage_leads ? found.start : after);
}

/* The save that ends its conditions, and the time after which they end anyway. */
static void read_ending(Save *save, const char *after)
{
    g_auto(Found) found = {0};
    g_auto(Found) other = {0};
    if (pattern_find(&found,
                     "\\b(?:repeats?|repeating|makes?|attempt) [^.]{0,40}?sav[^.]{0,40} (?:at the "
                     "end of|on) each of (?:its|their)|"
                     "at the end of each of (?:its|their) turns,? [^.]{0,40}(?:repeats?|makes?) "
                     "[\\w ]{0,30}sav|\\bsave ends",
                     after)) {
        Deed again = {.save = *save};
        if (pattern_find(&other, "DC (\\d{1,3}) (" SCORE ")\\b", found.groups[0]))
            deed_set_save(&again, other.groups[2], found_number(&other, 1));
        memcpy(save->ends_score, again.save.score, sizeof save->ends_score);
        save->ends_dc = again.save.dc;
    }
    for (int i = 0; i < save->failure.afflictions; i++) {
        Affliction *condition = &save->failure.conditions[i];
        if (!*condition->lasts && !g_str_equal(condition->name, "Prone"))
            prose_later_duration(condition, after);
    }
}

/* `text` is all of an action, or what follows an attack's hit. */
static void read_save(Deed *deed, const char *text, const GPtrArray *kinds)
{
    g_auto(Found) found = {0};
    if (!pattern_find(&found,
                      "DC:? ?(\\d{1,3}) (" SCORE ")\\b( or " SCORE
                      ")?(?: sav(?:ing(?: throws?)?|e)\\b|(?= or (?:be|take)))|"
                      "\\b(" SCORE ") sav(?:ing throw|e)[:,]? \\(?DC:? ?(\\d{1,3})\\)?",
                      text))
        return;
    g_autofree char *before = g_strndup(text, found.start - text);
    /* One that has swallowed somebody makes this save itself. */
    if (pattern_matches("^[^.]*regurgitate", found.end))
        return;
    const bool score_first = *found.groups[4];
    deed_set_save(deed, found.groups[score_first ? 4 : 2],
                  found_number(&found, score_first ? 5 : 1));
    deed->guesses |= *found.groups[3] ? GUESS_SCORE : 0;
    read_failure(deed, before, found.end, kinds);
    read_ending(&deed->save, found.end);
    g_auto(Found) lead = {0};
    deed->save.on_a_hit =
        pattern_find(&lead,
                     "^[,.;]? ?(?:and,? |In addition, )?(" USUAL_TARGET
                     ")?(?:(?:the|a) (?:target|creature) |it )?(?:also )?"
                     "(?:(?:must (?:also |then )?(?:make|succeed)|makes)(?: on)? an? |is subjected "
                     "to the following effect[.:] |must make the following saving throw[.:] |)$",
                     before);
    if (deed->to_hit != UNSET && deed->save.on_a_hit && *lead.groups[1] &&
        !pattern_matches("is a creature, $", lead.groups[1]))
        deed->guesses |= GUESS_ANY_TARGET;
}

/* A distance in what follows from a save says nothing of whom it reaches. */
static void read_range(Deed *deed, const char *text)
{
    g_autofree char *head = pattern_rewrite("(?-i:Failure|Success):.*", text, "");
    deed->range = number_in("(?|within (\\d{1,4})" FT "|(\\d{1,4})" FT " emanation)", head);
    if (*deed->save.score &&
        pattern_matches("\\b(?:creature|target)s? (?:in (?:its|the [\\w -]{1,30}'s)(?: "
                        "destination)?|whose) space|"
                        "\\benters a creature's space",
                        head)) {
        deed->range = MAX(deed->range, FEET_IN_A_SPACE);
        deed->guesses |= GUESS_SPACE;
    }
}

static void read_sweep(Deed *deed, const char *text)
{
    static const struct {
        Sweep sweep;
        const char *pattern;
    } SWEEPS[] = {
        {SWEEP_CONE, "(\\d{1,4})" FT "(?:[- ]long)?[- ]cone"},
        {SWEEP_LINE, "(?|(\\d{1,4})" FT "(?:[- ]long)?(?:,? (?:and )?\\d+" FT
                     "[- ]wide)?[- ]line|\\bline [\\w ]{0,30}?(\\d{1,4})" FT "[- ]long)"},
        {SWEEP_AROUND, "(\\d{1,4})" FT " emanation"},
        {SWEEP_BURST, "(\\d{1,4})" FT "[- ](?:radius|sphere)"},
        {SWEEP_BURST, EACH_ONE "[^.]{0,80}?within (\\d{1,4})" FT},
    };
    const Whole point =
        number_in("\\b(?:point|spot|location)\\b[^.]{0,60}?within (\\d{1,4})" FT, text);
    const Whole cube = number_in("(\\d{1,4})" FT "[- ](?:cube|square)", text);
    deed->several =
        pattern_matches(EACH_ONE "|\\beach of those creatures|\\bcreatures (?:in|within)|\\b(?:one "
                                 "or more|up to \\w+) (?:creatures|targets)",
                        text);
    deed->spares_allies =
        deed->several && pattern_matches("\\b(?:each|all) (?:enem|hostile)|\\b(?:each|all) [\\w "
                                         "]{1,20} of [\\w' -]{1,30} choice[^)]",
                                         text);
    /* An aura takes them one at a time, as their turns come. */
    const bool is_aura = pattern_matches(
        "\\b(?:starts|ends) (?:its|their) turn[^.]*(?:must|\\. (?:First )?Failure)", text);
    for (size_t i = 0; !is_aura && i < G_N_ELEMENTS(SWEEPS) && !deed->sweep; i++)
        if ((deed->size = number_in(SWEEPS[i].pattern, text)) > 0)
            deed->sweep = SWEEPS[i].sweep;
    if (!is_aura && !deed->sweep && cube && deed->several) {
        deed->sweep = SWEEP_BURST;
        deed->size = cube / 2;
        deed->range = point ? point : deed->size;
        deed->guesses |= GUESS_SHAPE;
    } else if (deed->sweep == SWEEP_BURST) {
        deed->range = point;
        if (!point && !pattern_matches("\\bpoint\\b", text))
            deed->sweep = SWEEP_AROUND;
    } else if (!deed->sweep) {
        read_range(deed, text);
    }
    deed->spares_allies = deed->spares_allies && !is_aura;
}

static void read_healing(Deed *deed, const char *text)
{
    g_auto(Found) found = {0};
    if (pattern_find(&found,
                     "\\bThe target (?:magically )?regains \\d+ \\((" DICE ")\\) hit points", text))
        g_strlcpy(deed->heals, found.groups[1], sizeof deed->heals);
    if (!pattern_find(
            &found,
            "^(?:The [^.,]{1,50}?|It|He|She|(?-i:[A-Z])[\\w'-]+) regains (?|\\d+ \\((" DICE
            ")\\)|(" DICE "|\\d{1,6})) (?:hit points?|hp) at the (?:start|beginning) of (?:each of "
            ")?(?:its|his|her|their) turn",
            text))
        return;
    deed->regenerates =
        g_strlcpy(deed->heals, found.groups[1], sizeof deed->heals) < sizeof deed->heals;
    g_auto(Found) kind = {0};
    if (!pattern_find(&found, "\\b(?:takes|taken|took) [^.]*", text))
        return;
    const char *at = found.groups[0];
    for (int i = 0; i < MOST_PARTS && pattern_find(&kind, "\\b" KIND "\\b", at);
         i++, at = kind.end) {
        g_autofree char *lower = g_ascii_strdown(kind.groups[0], -1);
        g_strlcpy(deed->stopped_by[i], g_str_is_ascii(lower) ? lower : "",
                  sizeof deed->stopped_by[i]);
    }
}

Deed prose_deed(const char *written, const GPtrArray *kinds)
{
    g_autofree char *text = prose_saves_first(written);
    Deed deed = deed_blank();
    deed.per_round =
        pattern_matches("can't (?:take|use) this action again until the start of", text);
    if (prose_is_spellcasting(text))
        return deed;
    const char *after_hit = read_attack(&deed, text, kinds);
    read_save(&deed, after_hit ? after_hit : text, kinds);
    if (!after_hit) {
        deed.save.on_a_hit = false;
        read_sweep(&deed, text);
        read_healing(&deed, text);
    }
    deed.at_death =
        pattern_matches("^(?:When (?:the [^.,]{1,50}|it) (?:dies|is (?:killed|destroyed|reduced "
                        "to 0))|[^.]{0,80}\\b(?:explodes|bursts)[^.]{0,80} when it dies)",
                        text);
    return deed;
}
