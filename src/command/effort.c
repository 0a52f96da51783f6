/* Commands for Intensity within one life: effort, checks, chases, training and routine. */
#include "command/args.h"
#include "command/names.h"
#include "command/pushes.h"
#include "command/quantities.h"

#include <string.h>

static const char *const SWITCH[] = {"off", "on", NULL};

static bool intensity(Call *call, const Character *who)
{
    const Trait *trait = arg_trait(call, who);
    GArray *pushes = call_new_array(call, sizeof(Push));
    return trait && arg_effort(call, trait, pushes) &&
           play(call, ACT_INTENSITY, .who = who->id, .pushes = pushes);
}

static bool resume(Call *call, const Character *who)
{
    return play(call, ACT_RESUME, .who = who->id);
}

static bool read_speed(Call *call, Amount *speed)
{
    g_autofree char *text = g_ascii_strdown(arg_word(call, "the speed"), -1);
    if (g_str_has_suffix(text, "mph"))
        text[strlen(text) - strlen("mph")] = '\0';
    else
        arg_keyword(call, "mph");
    return (amount_parse(text, speed) && range_holds((Range){1, 1000 * POINT}, *speed)) ||
           reject(call, "A plain speed is a number of mph, above 0 and up to the limit of 1,000");
}

static bool pace(Call *call, const Character *who)
{
    if (arg_keyword(call, "off"))
        return play(call, ACT_LEAVE_CHASE, .who = who->id);
    GArray *pushes = call_new_array(call, sizeof(Push));
    Act act = {ACT_PACE, who->id, .pushes = pushes, .number = UNSET};
    if (g_ascii_isdigit(*word_at(call, call->at, "").text) && !read_speed(call, &act.speed))
        return false;
    while (arg_more(call) || (!act.speed && pushes->len == 0)) {
        if ((act.speed || pushes->len > 0) && arg_keyword(call, "ahead"))
            return arg_whole(call, "the head start in yards", (Range){0, LIMIT_STAT},
                             &act.number) &&
                   call_play(call, &act);
        if (act.speed)
            return arg_end(call);
        const Trait *trait = arg_trait(call, who);
        if (!trait || !arg_push(call, trait, pushes))
            return false;
    }
    return call_play(call, &act);
}

static bool finish(Call *call)
{
    Whole yards = 0;
    return (arg_keyword(call, "off") ||
            arg_whole(call, "the distance in yards", (Range){0, LIMIT_STAT}, &yards)) &&
           play(call, ACT_FINISH, .number = yards);
}

static bool overdraft(Call *call, const Character *who)
{
    const Trait *trait = arg_trait(call, who);
    const int on = trait ? arg_choice(call, SWITCH, "switch") : -1;
    return on >= 0 && play(call, ACT_OVERDRAFT, .who = who->id, .name = trait->name, .on = on);
}

static bool train(Call *call, const Character *who)
{
    const Trait *trait = arg_trait(call, who);
    const int aspect = trait ? arg_choice(call, ASPECT_NAMES, "aspect") : -1;
    return aspect >= 0 &&
           play(call, ACT_TRAIN, .who = who->id, .name = trait->name, .aspect = (Aspect)aspect);
}

static bool routine(Call *call, const Character *who)
{
    const int on = arg_choice(call, SWITCH, "switch");
    return on >= 0 && play(call, ACT_ROUTINE, .who = who->id, .on = on);
}

static bool eat(Call *call, const Character *who)
{
    return play(call, ACT_EAT, .who = who->id);
}

static const Command COMMANDS[] = {
    {"intensity", "WHO TRAIT N",
     "Choose how hard a trait works, as a number or a percentage of its max.",
     "intensity Hale Strength 12", .flags = FOR_PLAYERS, .each = intensity},
    {"resume", "WHO", "Go back to the intensities that the last fight ended at.", "resume party",
     .flags = FOR_PLAYERS, .each = resume},

    {"pace", "WHO SKILL@N [ATTRIBUTE@N] [ahead YARDS] | WHO MPH [ahead YARDS] | WHO off",
     "Run in a chase, covering ground on each tick.", "pace Hale Run@12 Strength@8",
     .flags = FOR_PLAYERS, .each = pace},
    {"finish", "YARDS | off", "Give a chase a finish line.", "finish 300", .run = finish},
    {"overdraft", "WHO TRAIT on|off",
     "Let a trait go on past an empty pool, at the price of distress.", "overdraft Hale Run on",
     .flags = FOR_PLAYERS, .each = overdraft},
    {"train", "WHO TRAIT intensity|endurance", "Choose what a trait's low Eustress buys.",
     "train Hale Climb intensity", .flags = FOR_PLAYERS, .each = train},
    {"routine", "WHO on|off", "Take sleep and meals for granted, or start counting them.",
     "routine party off", .each = routine},
    {"eat", "WHO", "Count one good meal.", "eat party", .flags = FOR_PLAYERS, .each = eat},
    {0},
};
const CommandGroup EFFORT_COMMANDS = {"Intensity: effort", COMMANDS};
