/* What a hit or a failed save does, read piece by piece until something doesn't fit. */
#include "base/name.h"
#include "game/state/gives.h"
#include "sheet/import/patterns.h"
#include "sheet/import/prose/prose.h"

#define AMOUNT "(?|\\d+ ?\\( ?(" DICE "|\\d{1,7}) ?\\)|(" DICE ")(?: \\(\\d+\\))?|(\\d{1,7}))"
/* An amount, a word that may be its kind, any other kinds, and the word "damage" if it is there. */
#define DAMAGE                                                                                     \
    "(?>" AMOUNT "(?: points of)?(?: (?:non)?magical)?(?: "                                        \
    "(?!damage|plus\\b|and\\b|or\\b)([a-z]+))?((?:(?:,? or |, )" KIND "){0,6})( damage)?)"
#define AT_TIMES ",? (?:if|when|while|unless|against|to (?!the target)|in (?!melee))"
#define LATER ",? (?:at the (?:start|end|beginning)|for (?:every|each)|every|each|per)\\b"
#define CLAUSE_END "[^,.]*?(?=[,.]|[ —]plus |$)"

typedef struct {
    Consequence *consequence;
    unsigned guesses;
    const GPtrArray *kinds;
} ConsequenceReading;

/* Hand-written blocks leave the word "damage" out, after a kind or at the end. */
static bool is_damage(const Found *found, const GPtrArray *kinds)
{
    const char *kind = found->groups[2];
    return *found->groups[4] || names_hold(kinds, kind) || pattern_matches("^" KIND "$", kind) ||
           (!*kind && pattern_matches("^(\\.?$|\\. | plus )", found->end));
}

static const char *read_damage(ConsequenceReading *reading, const char *text)
{
    g_auto(Found) found = {0};
    g_auto(Found) clause = {0};
    if (!pattern_find(
            &found,
            "^(?:(?:takes?|taking|suffers?|suffering) )?(?:an additional |an extra )?" DAMAGE,
            text) ||
        !is_damage(&found, reading->kinds) || pattern_matches("^" LATER, found.end))
        return NULL;
    if (reading->consequence->parts > 0 &&
        pattern_find(&clause, "^" AT_TIMES CLAUSE_END, found.end))
        return clause.end;
    if (!consequence_add_damage(reading->consequence, found.groups[1], found.groups[2]))
        return NULL;
    reading->guesses |= *found.groups[3] ? GUESS_KIND : 0;
    return found.end;
}

/* A round is a tick, and a minute is the ten rounds that a fight expects of it. Anything longer
 * keeps its time on the clock. */
char *prose_lasts(const char *duration)
{
    static const struct {
        const char *name;
        Whole ticks;
    } UNITS[] = {
        {"round", 1}, {"minute", 60 / TICK_SECONDS}, {"hour", HOUR_TICKS}, {"day", DAY_TICKS}};
    enum { ROUND, MINUTE };
    g_auto(Found) found = {0};
    if (!pattern_find(&found, DURATION, duration))
        return g_strdup("");
    size_t unit = ROUND;
    while (unit + 1 < G_N_ELEMENTS(UNITS) && !name_equal(UNITS[unit].name, found.groups[3]))
        unit++;
    const Whole count = count_of_word(found.groups[2]);
    if (*found.groups[1])
        return g_strdup_printf("for %s * %lld", found.groups[1], UNITS[unit].ticks);
    if (unit == ROUND)
        return g_strdup_printf("for %lld", count);
    if (unit == MINUTE && count == 1)
        return g_strdup("for 10");
    return g_strdup_printf("for %lld %s%s", count, UNITS[unit].name, count == 1 ? "" : "s");
}

/* Returns where the duration ends, which is `text` if there is none. */
static const char *read_duration(char *lasts, size_t room, const char *text)
{
    g_auto(Found) found = {0};
    if (pattern_find(&found,
                     "^,? until the (start|beginning|end) of (?:(its|their|his|her|(?:the|that) "
                     "(?:\\w+ )?(?:target|creature)'s)|[\\w' -]{1,50}?) next turn",
                     text)) {
        g_snprintf(lasts, room, "%s %s turn",
                   g_ascii_tolower(*found.groups[1]) == 'e' ? "through" : "until",
                   *found.groups[2] ? "its" : "my");
        return found.end;
    }
    if (!pattern_find(&found, "^ for (?:up to |the next )?" DURATION, text))
        return text;
    g_autofree char *clause = prose_lasts(found.groups[0]);
    g_strlcpy(lasts, clause, room);
    return found.end;
}

void prose_later_duration(Affliction *condition, const char *text)
{
    g_auto(Found) found = {0};
    if (pattern_find(&found, "After (\\d{1,2} \\w+), it succeeds automatically", text)) {
        g_autofree char *usual = g_strconcat(" for ", found.groups[1], NULL);
        read_duration(condition->lasts, sizeof condition->lasts, usual);
    } else if (pattern_find(&found, "\\b(?:effects?|condition) lasts?(?= for| until)", text)) {
        read_duration(condition->lasts, sizeof condition->lasts, found.end);
    }
}

static const char *read_conditions(ConsequenceReading *reading, const char *text)
{
    g_auto(Found) found = {0};
    if (!pattern_find(
            &found,
            "^(?:(?:be|is|are|becomes?|becoming|being|falls?|falling|has|have|gains?|also|"
            "magically|knocked|the) ){0,4}(" CONDITION "(?:(?:,? and |, )(?:knocked )?" CONDITION
            "){0,3})\\b(?: conditions?)?"
            "(?: \\(escape[^()]{0,40}\\))?(?: (?:by|with|from|of) [\\w' -]{1,40}?(?= for "
            "| until | and |[,.;]|$))?",
            text))
        return NULL;
    g_auto(Found) terms = {0};
    const bool has_room =
        pattern_find(&terms,
                     "^ if (?:(?:it|the target) is (?:an? )?\\w+ or smaller|the [\\w -]{1,30} "
                     "(?:isn't|doesn't|is not) (?:already|have))[^,.]*",
                     found.end);
    if (!has_room && pattern_matches("^ (?:if|when|unless|target|creature)\\b", found.end))
        return NULL;
    reading->guesses |= has_room ? GUESS_GRAB : 0;
    Consequence *consequence = reading->consequence;
    const int first = consequence->afflictions;
    g_auto(Found) name = {0};
    for (const char *at = found.groups[1]; pattern_find(&name, CONDITION, at); at = name.end)
        consequence_add_condition(consequence, name.groups[0]);
    Affliction timed = {0};
    const char *end =
        read_duration(timed.lasts, sizeof timed.lasts, has_room ? terms.end : found.end);
    for (int i = first; i < consequence->afflictions; i++)
        if (!g_str_equal(consequence->conditions[i].name, "Prone"))
            g_strlcpy(consequence->conditions[i].lasts, timed.lasts, sizeof timed.lasts);
    return end;
}

static const char *read_shove(ConsequenceReading *reading, const char *text)
{
    g_auto(Found) found = {0};
    if (!pattern_find(
            &found,
            "^(?:(?:be |is |being )?(pushed|pulled|flung)|the [\\w -]{1,30} (push|pull)e?s (?:the "
            "target|it))(?: back| away)? (?:up (?:to )?)?(\\d{1,3}) ft[^,.]*?(?= and |[,.]|$)",
            text))
        return NULL;
    const bool pulls =
        pattern_matches("pull", *found.groups[1] ? found.groups[1] : found.groups[2]);
    *(pulls ? &reading->consequence->pull : &reading->consequence->push) = found_number(&found, 3);
    return found.end;
}

static const char *read_piece(ConsequenceReading *reading, const char *text)
{
    g_auto(Found) found = {0};
    if (pattern_find(&found, "^dies?(?=\\.|$)", text)) {
        reading->consequence->kills = true;
        return found.end;
    }
    const char *end = read_damage(reading, text);
    end = end ? end : read_conditions(reading, text);
    return end ? end : read_shove(reading, text);
}

/* Words that change nothing, and what holds only at times, such as a second hand. */
static const char *past_asides(const char *text)
{
    g_auto(Found) found = {0};
    while (pattern_find(
        &found,
        "^(?: in melee| on a fail(?:ure|ed sav(?:e|ing throw))| until (?:the|this) grapple ends|"
        ",? (?:or|and) half [^,.]{0,60}|(?:,? |—|--?)or " DAMAGE CLAUSE_END "| ?\\([^()]{0,120}\\)|"
        " and (?:repeats the save|can't|is unable)[^,.]*?(?= and |[,.]|$))",
        text))
        text = found.end;
    return text;
}

const char *prose_consequence(Consequence *consequence, unsigned *guesses, const char *text,
                              const GPtrArray *kinds)
{
    ConsequenceReading reading = {consequence, 0, kinds};
    g_auto(Found) lead = {0};
    while (pattern_find(&lead,
                        "^[,.;—]?,? ?(?:and,? |plus |[+&] ?)?(" USUAL_TARGET ")?"
                        "((?:until (?:this|the) (?:grapple|poison) ends|while "
                        "(?:grappled|poisoned)(?: in this way)?),? )?"
                        "(?:(?:the|a|that|each) (?:target|creature) |it |they )?",
                        text)) {
        const int before = consequence->afflictions;
        const char *end = read_piece(&reading, lead.end);
        if (!end)
            break;
        if (pattern_matches(
                "smaller|medium|non-|other|not|n't|neither|humanoid|beast|undead|construct",
                lead.groups[1]))
            reading.guesses |= GUESS_ANY_TARGET;
        /* "While poisoned, it is paralyzed" lasts as long as the poison. */
        for (int i = before; *lead.groups[2] && before > 0 && i < consequence->afflictions; i++)
            memcpy(consequence->conditions[i].lasts, consequence->conditions[before - 1].lasts,
                   sizeof consequence->conditions->lasts);
        text = past_asides(end);
    }
    *guesses |= reading.guesses;
    return text;
}
