/* Commands for using Tatha's abilities. */
#include "command/args.h"
#include "command/names.h"
#include "command/usage.h"

static bool use(Call *call, const Character *who)
{
    GPtrArray *owned = call_keep_list(call, g_ptr_array_new());
    g_ptr_array_extend(owned, who->sheet->abilities, NULL, NULL);
    EACH (Ability, item, who->items)
        if (item->count > 0 && !list_find(who->sheet->abilities, item->name))
            g_ptr_array_add(owned, item);
    EACH (const Manifestation, manifestation, who->sheet->manifestations)
        EACH (Ability, reaction, manifestation->abilities)
            if (reaction->when && !list_find(owned, reaction->name))
                g_ptr_array_add(owned, reaction);
    const Ability *ability =
        ARG(Ability, call, owned, who->items->len ? "ability or item" : "ability", who);
    const Manifestation *source = ability ? ability_source(who, ability) : NULL;
    Act act = {source ? ACT_POWER : ACT_USE, who->id, .name = ability ? ability->name : NULL,
               .source = source ? source->name : NULL};
    return ability && arg_usage(call, who, ability, &act) && call_play(call, &act);
}

static bool drop(Call *call, const Character *who)
{
    const GPtrArray *on = call_keep_list(call, list_names(who->channels));
    g_autoptr(GArray) matches = names_matching(on, arg_peek_name(call, on, false).text);
    const bool only_channels =
        call->completing || (matches->len == 1 && !list_find(who->sheet->abilities,
                                                             arg_peek_name(call, on, false).text));
    const bool is_on = list_find(who->channels, arg_peek_name(call, on, false).text);
    const char *name = arg_record_name(
        call, only_channels || is_on ? who->channels : who->sheet->abilities, "ability", who);
    return name && play(call, ACT_DROP, .who = who->id, .name = name);
}

static const Command COMMANDS[] = {
    {"use",
     "WHO ABILITY [rank N] [VARIABLE=N...] [RESTRICTION[=N]...] [TRAIT@N...] [at WHO | on SPACE] "
     "[rolled 6,4] [anyway | closing]",
     "Pay for an ability or spend an item, and play it: attack, heal, or switch a channel on.",
     "use Odile Spark damage=2 touch at Wren", .flags = FOR_PLAYERS, .each = use},
    {"drop", "WHO ABILITY", "Let go of a channel, or withdraw an offer.", "drop Odile Aegis",
     .flags = FOR_PLAYERS, .each = drop},
    {0},
};
const CommandGroup ABILITY_COMMANDS = {"Tatha: abilities", COMMANDS};
