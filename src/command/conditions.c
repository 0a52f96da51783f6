/* Commands for Conditions, Overpowering and Contests. */
#include "table/conditions.h"
#include "command/args.h"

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
    g_autoptr(Expression) expression = expression_parse_amount(amount, NULL);
    if (!range_holds((Range){0, LIMIT_STAT}, expression->term->bounds.most))
        return reject(call, "A drain runs from 0 to the limit of %s", whole_text(LIMIT_STAT).text);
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

static bool read_anchor(Call *call, char **name)
{
    const Character *anchor = arg_character(call);
    if (!anchor)
        return false;
    text_set(name, anchor->name);
    return !anchor->benched || reject(call, "%s is benched, and has no turn", anchor->name);
}

/* The clauses may come in any order, each once. */
static bool read_clauses(Call *call, const Character *who, Condition *condition)
{
    for (bool read = true; read;) {
        const bool timed = condition->channel || condition->ticks_left != UNSET ||
                           condition->until || condition->through;
        if (!condition->drain && arg_keyword(call, "drain"))
            read = read_amount_and_stat(call, who, condition);
        else if (condition->drain && condition->every == 1 && arg_keyword(call, "every"))
            read = arg_duration(call, &condition->every);
        else if (condition->drain && !condition->save && arg_keyword(call, "unless"))
            read = read_save(call, condition);
        else if (!timed && arg_keyword(call, "for"))
            read = arg_duration(call, &condition->ticks_left);
        else if (!timed && arg_keyword(call, "until"))
            read = read_anchor(call, &condition->until);
        else if (!timed && arg_keyword(call, "through"))
            read = read_anchor(call, &condition->through);
        else
            return true;
    }
    return false;
}

static bool afflict(Call *call, Character *who)
{
    Scene *scene = &call->scene;
    const char *name = arg_new_name(call, "");
    Condition *condition = name ? condition_apply(scene, who, name) : NULL;
    if (!condition || !read_clauses(call, who, condition))
        return false;
    const char *drain = call_keep(call, condition_drain_text(condition));
    const char *time = call_keep(call, condition_time_text(condition));
    const char *lasting = !*time ? "" : condition->ticks_left == UNSET ? " " : " for ";
    LogLine *line = detail(scene, who, "%s has %s%s%s%s%s", who->name, name, lasting, time,
                           *drain ? ": " : "", drain);
    or_plainly(scene, who, "%s has %s%s%s", who->name, name, lasting, time);
    const Character *anchor =
        table_named(scene->table, condition->until ? condition->until : condition->through);
    if (anchor && !character_in_sight(anchor)) {
        line_involves(line, anchor);
        or_plainly(scene, who, "%s has %s", who->name, name);
    }
    return true;
}

static bool cure(Call *call, Character *who)
{
    const GPtrArray *names = call_keep_list(call, list_names(who->conditions));
    const Word word = arg_peek_name(call, names, false);
    g_autoptr(GArray) matches = names_matching(names, word.text);
    if (call->in_group && matches->len == 0 && *word.text) {
        call->at += strlen(call->at);
        return true;
    }
    Condition *condition = ARG(Condition, call, who->conditions, "condition", who);
    if (!condition)
        return false;
    call->scene.secret = condition->secret;
    (condition->channel ? detail : announce)(&call->scene, who, "%s is cured of %s", who->name,
                                             condition->name);
    call->scene.secret = false;
    g_ptr_array_remove(who->conditions, condition);
    return true;
}

static bool overpower(Call *call, Character *who)
{
    const Ability *ability = ARG(Ability, call, who->abilities, "ability", who);
    if (!ability)
        return false;
    if (!list_find(who->channels, ability->name))
        return reject(call, "Only a channel that is on can be overpowered, and %s's %s isn't",
                      who->name, ability->name);
    const char *name = call_keep(call, g_strdup_printf("Overpowered %s", ability->name));
    const Condition *held = FIND(Condition, who->conditions, name);
    /* Replacing a drain would let a player ease what the GM has set. */
    if (held && call->scene.actor != VIEWER_GM && !held->secret)
        return reject(call, "%s is already overpowered; dropping it ends that", ability->name);
    Condition *condition = condition_apply(&call->scene, who, name);
    if (!condition)
        return false;
    text_set(&condition->channel, ability->name);
    if (!read_clauses(call, who, condition) ||
        (!condition->drain && !arg_missing(call, "the drain")))
        return false;
    detail(&call->scene, who, "%s overpowers %s: %s", who->name, ability->name,
           call_keep(call, condition_drain_text(condition)));
    return true;
}

static bool enter_contest(Call *call, Character *who, const char *roll, const Character *rival)
{
    Condition *condition = condition_apply(&call->scene, who, CONTEST);
    if (!condition || !read_amount_and_stat(call, who, condition))
        return false;
    text_set(&condition->roll, roll);
    text_set(&condition->rival, rival->name);
    return character_stat(who, condition->stat)->bandwidth > 0 ||
           reject(call, "%s has no %s left to contest", who->name, condition->stat);
}

static bool contest(Call *call, Character *who)
{
    const char *own_roll = arg_dice(call);
    Character *rival = own_roll && arg_required_keyword(call, "vs") ? arg_character(call) : NULL;
    const char *their_roll = rival ? arg_dice(call) : NULL;
    if (!their_roll || !arg_required_keyword(call, "drain"))
        return false;
    if (rival == who)
        return reject(call, "A Contest takes two characters");
    const char *drain = call->at;
    if (!enter_contest(call, who, own_roll, rival))
        return false;
    call->at = drain;
    if (!enter_contest(call, rival, their_roll, who))
        return false;
    line_involves(
        announce(&call->scene, who, "%s and %s are locked in a Contest", who->name, rival->name),
        rival);
    return true;
}

static const Command COMMANDS[] = {
    {"afflict", "WHO NAME [DRAIN] [for DURATION | until WHO | through WHO]",
     "Give a condition. DRAIN is: drain AMOUNT STAT [every DURATION] [unless EXPR vs N].",
     "afflict Wren Venom drain 1d4 Health unless 1d20 vs 12 for 1m",
     .flags = MAY_BE_SECRET | MAY_GROW, .each = afflict},
    {"cure", "WHO NAME", "End a condition.", "cure party Venom", .each = cure},
    {"overpower", "WHO ABILITY DRAIN", "Tie a drain to a channel that is on, until it ends.",
     "overpower Odile Aegis drain 5 Energy", .flags = FOR_PLAYERS, .each = overpower},
    {"contest", "WHO EXPR vs WHO EXPR drain AMOUNT STAT",
     "Have two roll on each tick. The lower is drained, until one is spent.",
     "contest Odile 1d20+2 vs Sable 1d20 drain 10 Energy", .flags = ONE_SUBJECT | THEN_NUMBER,
     .each = contest},
    {0},
};
const CommandGroup CONDITION_COMMANDS = {"Tatha: drains and conditions", COMMANDS};
