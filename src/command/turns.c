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
        return call->scene.actor == VIEWER_GM
                   ? play(call, ACT_ROLL_ORDER)
                   : play(call, ACT_INITIATIVE, .who = call->scene.actor, .number = UNSET);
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
    if (arg_keyword(call, "first"))
        return play(call, ACT_MOVE_BEFORE, .who = who->id);
    const bool before = arg_keyword(call, "before");
    const Character *other =
        before || arg_required_keyword(call, "after") ? arg_character(call) : NULL;
    return other && play(call, before ? ACT_MOVE_BEFORE : ACT_MOVE_AFTER, .who = who->id,
                         .other = other->id);
}

static bool delay(Call *call)
{
    const Character *acting = table_character(call->scene.table, call->scene.table->time->turn);
    Act act = {ACT_DELAY, .who = acting && viewer_sees_secrets(call->scene.actor, acting)
                                     ? acting->id
                                     : call->scene.actor};
    bool after = arg_keyword(call, "after");
    if (!after && arg_more(call)) {
        const GPtrArray *named = arg_subjects(call);
        if (!named)
            return false;
        act.who = ((const Character *)named->pdata[0])->id;
        after = arg_keyword(call, "after");
    }
    const Character *other = after ? arg_character(call) : NULL;
    if (after && !other)
        return false;
    act.other = other ? other->id : 0;
    return (act.who || reject(call, "It is nobody's turn")) && call_play(call, &act);
}

static bool turn(Call *call, const Character *who)
{
    return play(call, ACT_TURN, .who = who->id);
}

static const Command COMMANDS[] = {
    {"next", "", "End the turn, or start a fight. While the clock is paused, each round is a tick.",
     "next", .flags = FOR_PLAYERS, .run = next},
    {"init", "[WHO [AMOUNT]]",
     "Set or roll initiative. Alone, the GM's rolls what is missing or, in a fight, everyone's "
     "anew.",
     "init Odile 1d20+3", .flags = THEN_NUMBER | FOR_PLAYERS, .run = init},
    {"delay", "[WHO] [after OTHER]", "Hand a turn back, and take it after another's or last.",
     "delay after Wren", .flags = FOR_PLAYERS | ONE_SUBJECT, .run = delay},
    {"turn", "WHO", "End this turn and give one to anybody, for a readied action or an extra turn.",
     "turn Wren", .flags = ONE_SUBJECT, .each = turn},
    {"move", "WHO after OTHER | before OTHER | first",
     "Change a character's place in the order or, before a fight, among ties.",
     "move Odile after Wren", .flags = ONE_SUBJECT, .each = move},
    {"end", "", "Close the fight. Fallen and numbered foes leave, and other foes are benched.",
     "end", .run = end},
    {0},
};
const CommandGroup TURN_COMMANDS = {"Turns", COMMANDS};
