/* Commands for turns and their order. */
#include "command/args.h"
#include "command/quantities.h"
#include "command/who.h"

static bool next(Call *call)
{
    return arg_end(call) && play(call, ACT_NEXT);
}

static bool end(Call *call)
{
    return play(call, ACT_END);
}

static bool init(Call *call)
{
    if (!arg_more(call))
        return play(call, ACT_ROLL_ORDER);
    const GPtrArray *those = arg_subjects(call);
    Whole initiative = UNSET;
    if (!those || (arg_more(call) && !arg_amount(call, &initiative)))
        return false;
    EACH (const Character, who, those)
        if (!play(call, ACT_INITIATIVE, .who = who->id, .number = initiative))
            return false;
    return true;
}

static bool move(Call *call, const Character *who)
{
    const Character *other = arg_required_keyword(call, "after") ? arg_character(call) : NULL;
    return other && play(call, ACT_MOVE_AFTER, .who = who->id, .other = other->id);
}

static const Command COMMANDS[] = {
    {"next", "", "End the turn, or start a fight. While the clock is paused, each round is a tick.",
     "next", .flags = FOR_PLAYERS, .run = next},
    {"init", "[WHO [AMOUNT]]",
     "Set or roll initiative. Alone, it rolls what is missing or, in a fight, everyone's anew.",
     "init Odile 1d20+3", .flags = THEN_NUMBER, .run = init},
    {"move", "WHO after OTHER", "Change a character's place in the order.", "move Odile after Wren",
     .flags = ONE_SUBJECT, .each = move},
    {"end", "", "Close the fight. Fallen and numbered foes leave, and other foes are benched.",
     "end", .run = end},
    {0},
};
const CommandGroup TURN_COMMANDS = {"Turns", COMMANDS};
