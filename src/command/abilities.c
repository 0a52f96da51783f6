/* Commands for using Tatha's abilities. */
#include "command/args.h"
#include "table/channels.h"

typedef struct {
    Whole rank; /* if one was named */
    Whole variable_steps, restriction_steps;
    GPtrArray *named; /* the Tallies named so far */
} Shaping;

static bool read_step(Call *call, const Ability *ability, Shaping *shaping)
{
    GPtrArray *both = call_keep_list(call, g_ptr_array_new());
    g_ptr_array_extend(both, ability->variables, NULL, NULL);
    g_ptr_array_extend(both, ability->restrictions, NULL, NULL);
    if (both->len == 0 && !call->completing)
        return arg_end(call);
    Tally *most = ARG(Tally, call, both, "variable or restriction", NULL);
    if (!most)
        return false;
    Whole steps = 1;
    if (arg_sign(call, '=') && !arg_whole(call, most->name, (Range){0, most->value}, &steps))
        return false;
    if (g_ptr_array_find(shaping->named, most, NULL))
        return reject(call, "%s is named twice", most->name);
    g_ptr_array_add(shaping->named, most);
    *(list_find(ability->variables, most->name) ? &shaping->variable_steps
                                                : &shaping->restriction_steps) += steps;
    return true;
}

static bool read_rank(Call *call, const Ability *ability, Whole *rank)
{
    Shaping shaping = {.rank = UNSET, .named = call_keep_list(call, g_ptr_array_new())};
    while (arg_more(call)) {
        const bool ranked = shaping.rank == UNSET && arg_keyword(call, "rank");
        if (ranked ? !arg_whole(call, "the rank", (Range){1, LIMIT_RANK}, &shaping.rank)
                   : !read_step(call, ability, &shaping))
            return false;
    }
    if (shaping.named->len == 0) {
        *rank = shaping.rank == UNSET ? ability->rank : shaping.rank;
        return true;
    }
    if (shaping.rank != UNSET)
        return reject(call, "Name a rank, or variables and restrictions, but not both");
    *rank = shaped_rank(shaping.variable_steps, shaping.restriction_steps);
    return *rank <= LIMIT_RANK ||
           reject(call, "That is rank %lld, and the limit is %d", *rank, LIMIT_RANK);
}

static bool use(Call *call, Character *who)
{
    const Ability *ability = ARG(Ability, call, who->abilities, "ability", who);
    Whole rank = 0;
    if (!ability || !read_rank(call, ability, &rank) ||
        !ability_can_use(who, ability, rank, &call->scene.error))
        return false;
    ability_use(&call->scene, who, ability, rank);
    call_set_result(call, json_pack("{sI}", "rank", rank));
    return true;
}

static bool drop(Call *call, Character *who)
{
    const GPtrArray *on = call_keep_list(call, list_names(who->channels));
    g_autoptr(GArray) matches = names_matching(on, arg_peek_name(call, on, false).text);
    const bool only_channels =
        call->completing ||
        (matches->len == 1 && !list_find(who->abilities, arg_peek_name(call, on, false).text));
    const Record *named =
        arg_record(call, only_channels ? who->channels : who->abilities, "ability", who);
    if (!named)
        return false;
    const char *name = call_keep(call, g_strdup(named->name));
    if (list_remove(who->channels, name))
        announce(&call->scene, who, "%s drops %s", who->name, name);
    else if (list_remove(who->offers, name))
        detail(&call->scene, who, "%s withdraws the offer of %s", who->name, name);
    else
        return reject(call, "%s's %s isn't on", who->name, name);
    return true;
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
