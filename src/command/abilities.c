/* Commands for using Tatha's abilities. */
#include "command/args.h"
#include "command/names.h"
#include "command/quantities.h"

static bool read_step(Call *call, const Ability *ability, GPtrArray *steps)
{
    GPtrArray *both = call_keep_list(call, g_ptr_array_new());
    g_ptr_array_extend(both, ability->variables, NULL, NULL);
    g_ptr_array_extend(both, ability->restrictions, NULL, NULL);
    if (both->len == 0 && !call->completing)
        return arg_end(call);
    const Tally *most = ARG(Tally, call, both, "variable or restriction", NULL);
    if (!most)
        return false;
    if (list_find(steps, most->name))
        return reject(call, "%s is named twice", most->name);
    Tally *step = APPEND(Tally, steps, most->schema, most->name);
    return !arg_sign(call, '=') ||
           arg_whole(call, most->name, (Range){0, most->value}, &step->value);
}

static bool use(Call *call, const Character *who)
{
    const Ability *ability = ARG(Ability, call, who->abilities, "ability", who);
    GPtrArray *steps = call_keep_list(call, list_new());
    Whole rank = 0;
    bool read = ability != NULL;
    while (read && arg_more(call))
        read = !rank && arg_keyword(call, "rank")
                   ? arg_whole(call, "the rank", (Range){1, LIMIT_RANK}, &rank)
                   : read_step(call, ability, steps);
    return read &&
           play(call, ACT_USE, .who = who->id, .name = ability->name, .rank = rank, .steps = steps);
}

static bool drop(Call *call, const Character *who)
{
    const GPtrArray *on = call_keep_list(call, list_names(who->channels));
    g_autoptr(GArray) matches = names_matching(on, arg_peek_name(call, on, false).text);
    const bool only_channels =
        call->completing ||
        (matches->len == 1 && !list_find(who->abilities, arg_peek_name(call, on, false).text));
    const char *name =
        arg_record_name(call, only_channels ? who->channels : who->abilities, "ability", who);
    return name && play(call, ACT_DROP, .who = who->id, .name = name);
}

static const Command COMMANDS[] = {
    {"use", "WHO ABILITY [rank N] [VARIABLE=N...] [RESTRICTION[=N]...]",
     "Pay for an Instant, or switch a channel on.", "use Odile Spark damage=2 touch",
     .flags = FOR_PLAYERS, .each = use},
    {"drop", "WHO ABILITY", "Let go of a channel, or withdraw an offer.", "drop Odile Aegis",
     .flags = FOR_PLAYERS, .each = drop},
    {0},
};
const CommandGroup ABILITY_COMMANDS = {"Tatha: abilities", COMMANDS};
