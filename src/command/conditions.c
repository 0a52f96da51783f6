/* Commands for Conditions, Overpowering and Contests. */
#include "command/args.h"
#include "command/formulas.h"
#include "command/names.h"
#include "command/quantities.h"
#include "command/who.h"

#include <string.h>

static bool read_amount_and_stat(Call *call, const Character *who, Condition *condition)
{
    const char *amount = arg_dice(call);
    static const char *const CLAUSES[] = {"every", "unless", "for", "until", "through", NULL};
    const Word next = word_at(call, call->at, "");
    if (amount && !next.quoted && *next.end && g_strv_contains(CLAUSES, next.text))
        return reject(call, "Name the stat to drain, as in: drain %s %s", amount,
                      table_rules(call->scene.table)->health);
    const Stat *stat = amount ? ARG(Stat, call, who->stats, "stat", who) : NULL;
    if (!stat)
        return false;
    text_set(&condition->drain, amount);
    text_set(&condition->stat, stat->name);
    return true;
}

static bool read_save(Call *call, Condition *condition)
{
    text_set(&condition->save, arg_dice(call));
    return condition->save && arg_required_keyword(call, "vs") &&
           arg_whole(call, "the number to meet", (Range){-LIMIT_STAT, LIMIT_STAT},
                     &condition->save_target);
}

/* Dice count ticks. */
static bool read_lasting(Call *call, Ticks *ticks)
{
    if (!g_regex_match_simple("^\\s*(\\d*d[\\d%]+(?![\\dhms])|[(]|m(ax|in)[(])", call->at,
                              G_REGEX_CASELESS, 0))
        return arg_duration(call, ticks);
    if (!arg_amount(call, ticks))
        return false;
    *ticks = CLAMP(*ticks, 1, LIMIT_TICKS);
    return true;
}

static bool read_anchor(Call *call, char **name)
{
    const Character *anchor = arg_character(call);
    if (anchor)
        text_set(name, anchor->name);
    return anchor != NULL;
}

/* The clauses may come in any order, each once. */
static bool read_clauses(Call *call, const Character *who, bool may_end, Condition *condition)
{
    for (bool read = true; read;) {
        const bool timed =
            !may_end || condition->ticks_left != UNSET || condition->until || condition->through;
        if (!condition->drain && arg_keyword(call, "drain"))
            read = read_amount_and_stat(call, who, condition);
        else if (condition->drain && condition->every == 1 && arg_keyword(call, "every"))
            read = arg_duration(call, &condition->every);
        else if (condition->drain && !condition->save && arg_keyword(call, "unless"))
            read = read_save(call, condition);
        else if (!timed && arg_keyword(call, "for"))
            read = read_lasting(call, &condition->ticks_left);
        else if (!timed && arg_keyword(call, "until"))
            read = read_anchor(call, &condition->until);
        else if (!timed && arg_keyword(call, "through"))
            read = read_anchor(call, &condition->through);
        else
            return true;
    }
    return false;
}

static Condition *new_terms(Call *call, const char *name)
{
    return APPEND(Condition, call_keep_list(call, list_new()), &CONDITION_SCHEMA, name);
}

static bool could_be_a_character(Call *call, const char *word)
{
    const GPtrArray *names = call_keep_list(call, list_names(call_visible(call)));
    g_autoptr(GArray) matches = names_matching(names, word);
    return (matches->len > 0 && strlen(word) > 2) || names_nearest(names, word);
}

/* A slip in a keyword, or a second WHO, must not become part of a name. */
static bool continues_condition(Call *call, Word first, Word next)
{
    static const char *const KEYWORDS[] = {"drain", "every",   "unless", "for",
                                           "until", "through", "secret", NULL};
    g_autoptr(GPtrArray) keywords = names_from(KEYWORDS);
    const bool capitals = g_unichar_isupper(g_utf8_get_char(first.text)) &&
                          g_unichar_isupper(g_utf8_get_char(next.text));
    return !next.quoted && (!call->completing || *next.end) &&
           g_unichar_isalpha(g_utf8_get_char(next.text)) && !names_hold(keywords, next.text) &&
           (capitals || !(call->implied || names_nearest(keywords, next.text) ||
                          list_find(call->scene.table->world->conditions, first.text))) &&
           !could_be_a_character(call, first.text);
}

/* A named condition's name, however long; or else the words up to a number or a keyword. */
static const char *read_condition_name(Call *call)
{
    const GPtrArray *defined =
        call_keep_list(call, list_names(call->scene.table->world->conditions));
    const Word first = word_at(call, call->at, "");
    const Word known = arg_peek_name(call, defined, false);
    if (known.end > first.end && names_hold(defined, known.text))
        return arg_take(call, known, "a name");
    const char *name = arg_new_name(call, "");
    if (!name || first.quoted)
        return name;
    for (Word next; next = word_at(call, call->at, ""), continues_condition(call, first, next);) {
        name = call_keep(call, g_strconcat(name, " ", next.text, NULL));
        call->at = next.end;
    }
    return name;
}

static bool afflict(Call *call, const Character *who)
{
    const char *name = read_condition_name(call);
    Condition *terms = new_terms(call, name);
    if (!name ||
        (g_ascii_isdigit(*word_at(call, call->at, "").text) &&
         !arg_whole(call, "the level", (Range){0, LIMIT_STAT}, &terms->level)) ||
        !read_clauses(call, who, true, terms))
        return false;
    const char *named = terms->until ? terms->until : terms->through;
    const Character *anchor = named ? table_named(call->scene.table, named) : NULL;
    return play(call, ACT_AFFLICT, .who = who->id, .other = anchor ? anchor->id : 0,
                .condition = terms);
}

static bool cure(Call *call, const Character *who)
{
    const GPtrArray *names = call_keep_list(call, list_names(who->conditions));
    const Word word = arg_peek_name(call, names, false);
    g_autoptr(GArray) matches = names_matching(names, word.text);
    if (call->in_group && matches->len == 0 && *word.text) {
        call->at += strlen(call->at);
        return true;
    }
    const char *name = arg_record_name(call, who->conditions, "condition", who);
    return name && play(call, ACT_CURE, .who = who->id, .name = name);
}

static bool overpower(Call *call, const Character *who)
{
    const char *name = arg_record_name(call, who->sheet->abilities, "ability", who);
    Condition *terms = new_terms(call, NULL);
    return name && read_clauses(call, who, false, terms) &&
           (terms->drain || arg_missing(call, "the drain")) &&
           play(call, ACT_OVERPOWER, .who = who->id, .name = name, .condition = terms);
}

static bool read_side(Call *call, const Character *who, Condition *side)
{
    GArray *own = call_new_array(call, sizeof(Whole));
    ids_add(own, who->id);
    Formula formula;
    if (!arg_formula(call, who, own, &formula))
        return false;
    EACH_IN (const Push, push, formula.pushes)
        if (push->effort.intensity != UNSET)
            return reject(call,
                          "A Contest reads %s anew at each tick: choose how hard with intensity",
                          push->trait);
    text_set(&side->roll, formula.text);
    return true;
}

static bool contest(Call *call, const Character *who)
{
    Condition *own = new_terms(call, NULL);
    Condition *theirs = new_terms(call, NULL);
    const Character *rival =
        read_side(call, who, own) && arg_required_keyword(call, "vs") ? arg_character(call) : NULL;
    if (!rival || !read_side(call, rival, theirs) || !arg_required_keyword(call, "drain"))
        return false;
    const char *drain = call->at;
    if (!read_amount_and_stat(call, who, own))
        return false;
    call->at = drain;
    return read_amount_and_stat(call, rival, theirs) &&
           play(call, ACT_CONTEST, .who = who->id, .other = rival->id, .condition = own,
                .rival_condition = theirs);
}

static const Command COMMANDS[] = {
    {"afflict", "WHO NAME [LEVEL] [DRAIN] [for DURATION | until WHO | through WHO]",
     "Give a condition. DRAIN is: drain AMOUNT STAT [every DURATION] [unless EXPR vs N].",
     "afflict Wren Venom drain 1d4 Health unless 1d20 vs 12 for 1m",
     .flags = MAY_BE_SECRET | MAY_GROW, .each = afflict},
    {"cure", "WHO NAME", "End a condition.", "cure party Venom", .each = cure},
    {"overpower", "WHO ABILITY DRAIN", "Tie a drain to a channel that is on, until it ends.",
     "overpower Odile Aegis drain 5 Energy", .flags = FOR_PLAYERS, .each = overpower},
    {"contest", "WHO AMOUNT vs WHO AMOUNT drain AMOUNT STAT",
     "Have two roll on each tick. The lower is drained, until one is spent.",
     "contest Odile 1d20+2 vs Sable 1d20 drain 10 Energy", .flags = ONE_SUBJECT | THEN_NUMBER,
     .each = contest},
    {0},
};
const CommandGroup CONDITION_COMMANDS = {"Tatha: drains and conditions", COMMANDS};
