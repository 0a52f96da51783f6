/* Commands for turns and their order. */
#include "command/args.h"
#include "table/fight.h"

static bool next(Call *call)
{
    Scene *scene = &call->scene;
    if (!arg_end(call))
        return false;
    if (scene->actor != VIEWER_GM) {
        if (scene->table->time->turn != scene->actor)
            return reject(call, "It isn't your turn");
        /* Looking ahead would show what secrets are about to do. */
        if (!call_past_preview(call, "ends your turn"))
            return false;
    }
    if (scene->table->characters->len == 0 && !table_in_fight(scene->table))
        return reject(call, "Nobody is at the table yet: add someone, or load starter");
    return fight_next(scene);
}

static bool end(Call *call)
{
    fight_end(&call->scene);
    return true;
}

static bool set_initiative(Call *call, Character *who, Whole initiative)
{
    who->initiative = initiative;
    if (initiative == UNSET && !fight_roll_initiative(&call->scene, who))
        return false;
    fight_place(call->scene.table, who);
    detail(&call->scene, who, "%s has initiative %lld", who->name, who->initiative);
    return true;
}

static bool init(Call *call)
{
    const Table *table = call->scene.table;
    const bool named = arg_more(call);
    const GPtrArray *those = named ? arg_subjects(call) : call_keep_list(call, table_order(table));
    Whole initiative = UNSET;
    if (!those || (arg_more(call) && !arg_amount(call, &initiative)))
        return false;
    EACH (Character, who, those)
        if ((named || table_in_fight(table) || who->initiative == UNSET) &&
            !set_initiative(call, who, initiative))
            return false;
    return true;
}

static bool move(Call *call, Character *who)
{
    const Character *other = arg_required_keyword(call, "after") ? arg_character(call) : NULL;
    if (!other)
        return false;
    if (!table_in_fight(call->scene.table))
        return reject(call, "There is no order to change outside a fight: next starts one");
    if (who == other)
        return reject(call, "%s can't go after itself", who->name);
    if (who->benched || other->benched)
        return reject(call, "%s is benched", who->benched ? who->name : other->name);
    fight_move(call->scene.table, who, other);
    line_involves(announce(&call->scene, who, "%s now goes after %s", who->name, other->name),
                  other);
    return true;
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
