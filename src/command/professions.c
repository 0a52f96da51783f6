/* Commands for discretionary points, and for an avatar's ties to the professions. */
#include "command/args.h"
#include "command/names.h"
#include "command/quantities.h"
#include "game/intensity/ties.h"

/* The traits that `who` has come first; then any that the world knows. */
static const char *read_any_trait(Call *call, const Character *who)
{
    GPtrArray *names =
        call_keep_list(call, list_names(call_keep_list(call, character_traits(who))));
    g_autoptr(GArray) matches = names_matching(names, arg_peek_name(call, names, false).text);
    const GPtrArray *known = call_keep_list(call, world_trait_names(call->scene.table->world));
    const char *typed = arg_peek_name(call, known, true).text;
    EACH (const char, name, known)
        if (!character_trait(who, name) && (matches->len == 0 || name_equal(name, typed)))
            texts_add(names, "%s", name);
    const int index = arg_name_before(call, names, "trait", true);
    return index < 0 ? NULL : names->pdata[index];
}

static bool read_steps(Call *call, Whole *steps)
{
    return arg_whole(call, "the number of steps", (Range){1, LIMIT_TRAIT}, steps);
}

static bool buy(Call *call, const Character *who)
{
    const char *name = read_any_trait(call, who);
    const int aspect = name ? arg_choice(call, ASPECT_NAMES, "aspect") : -1;
    Whole steps = 1;
    return aspect >= 0 && (!arg_more(call) || read_steps(call, &steps)) &&
           play(call, ACT_BUY, .who = who->id, .name = name, .aspect = (Aspect)aspect,
                .number = steps);
}

static bool play_with_profession(Call *call, const Character *who, ActKind kind)
{
    const char *name =
        arg_record_name(call, call->scene.table->world->professions, "profession", NULL);
    return name && play(call, kind, .who = who->id, .name = name);
}

static bool quest(Call *call, const Character *who)
{
    return play_with_profession(call, who, ACT_QUEST);
}

static bool study(Call *call, const Character *who)
{
    return play_with_profession(call, who, ACT_STUDY);
}

static bool attend(Call *call, const Character *who)
{
    return play_with_profession(call, who, ACT_ATTEND);
}

static bool emeritus(Call *call, const Character *who)
{
    const char *name = arg_record_name(call, who->avatar.professions, "profession", who);
    Whole levels = 0;
    return name && arg_whole(call, "the number of levels", (Range){0, LIMIT_TRAIT}, &levels) &&
           play(call, ACT_EMERITUS, .who = who->id, .name = name, .number = levels);
}

static bool implant(Call *call, const Character *who)
{
    const char *name = read_any_trait(call, who);
    Whole steps = 0;
    return name && read_steps(call, &steps) &&
           play(call, ACT_IMPLANT, .who = who->id, .name = name, .number = steps);
}

static bool unimplant(Call *call, const Character *who)
{
    return play(call, ACT_UNIMPLANT, .who = who->id);
}

static const Command COMMANDS[] = {
    {"buy", "WHO TRAIT intensity|endurance [N]", "Spend discretionary points on steps of a trait.",
     "buy Tamsin Strength endurance 2", .flags = FOR_PLAYERS, .each = buy},
    {"quest", "WHO PROFESSION", "Grant a quest level, which every later spawn adds.",
     "quest Tamsin Scout", .each = quest},
    {"emeritus", "WHO PROFESSION N",
     "Say how many quest levels are Emeritus: half the template, and no duties.",
     "emeritus Tamsin Scout 1", .flags = FOR_PLAYERS, .each = emeritus},
    {"study", "WHO GROUP", "Learn a group's doctrine by research.", "study Tamsin Warden",
     .each = study},
    {"attend", "WHO GROUP",
     "Go to a group's meeting: its doctrine, its unique skills, and Blind Faith.",
     "attend Tamsin Minister", .each = attend},
    {"implant", "WHO TRAIT N",
     "Implant steps of another group's doctrine or skill. It may run a debt.",
     "implant Tamsin Preach 4", .each = implant},
    {"unimplant", "WHO", "Undo all implants, with a full refund.", "unimplant Tamsin",
     .each = unimplant},
    {0},
};
const CommandGroup PROFESSION_COMMANDS = {"Intensity: points and professions", COMMANDS};
