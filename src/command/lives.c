/* Commands that make avatars. */
#include "command/args.h"
#include "command/names.h"
#include "command/quantities.h"
#include "game/intensity/ties.h"

/* A list of Calling, or NULL. */
static const GPtrArray *read_picks(Call *call)
{
    const World *world = call->scene.table->world;
    GPtrArray *picks = call_keep_list(call, list_new());
    while (arg_more(call)) {
        const char *name = world_has_professions(world, &call->scene.error)
                               ? arg_record_name(call, world->professions, "profession", NULL)
                               : NULL;
        if (!name)
            return NULL;
        if (list_find(picks, name))
            return reject_null(call, "%s is named twice", name);
        Calling *pick = APPEND(Calling, picks, &CALLING_SCHEMA, name);
        pick->picked = 1;
        if (arg_sign(call, '=') &&
            !arg_whole(call, "the level", (Range){1, LIMIT_TRAIT}, &pick->picked))
            return NULL;
    }
    return picks;
}

static bool spawn(Call *call)
{
    const char *name = arg_new_name(call, "=");
    const GPtrArray *picks = name ? read_picks(call) : NULL;
    return picks && play(call, ACT_SPAWN, .name = name, .picks = picks);
}

static bool newcomer(Call *call)
{
    const char *name = arg_new_name(call, "");
    return name && play(call, ACT_NEWCOMER, .name = name);
}

static bool accept_newcomer(Call *call, const Character *who)
{
    return play(call, ACT_ACCEPT, .who = who->id);
}

static bool respawn(Call *call, const Character *who)
{
    const GPtrArray *picks = read_picks(call);
    return picks && play(call, ACT_RESPAWN, .who = who->id, .picks = picks->len ? picks : NULL);
}

static bool rehab(Call *call, const Character *who)
{
    const GPtrArray *picks = read_picks(call);
    return picks && play(call, ACT_REHAB, .who = who->id, .picks = picks);
}

static bool release(Call *call, const Character *who)
{
    return play(call, ACT_RELEASE, .who = who->id);
}

static bool npc(Call *call)
{
    Whole count = 1;
    if (arg_at_number(call) && !arg_whole(call, "the count", (Range){1, LIMIT_CHARACTERS}, &count))
        return false;
    const char *kind = arg_new_name(call, "");
    if (!kind)
        return false;
    const Advocacy advocacy = arg_keyword(call, "advocate")       ? ADVOCATE_OLD
                              : arg_keyword(call, "new-advocate") ? ADVOCATE_NEW
                                                                  : ADVOCATE_NONE;
    return play(call, ACT_NPC, .name = kind, .number = count, .advocacy = advocacy);
}

static const Command COMMANDS[] = {
    {"spawn", "NAME PROFESSION=LEVELS...",
     "Make a new party member from the base and its professions.", "spawn Tamsin Warden=2 Spy=1",
     .flags = MAY_GROW, .run = spawn},
    {"newcomer", "NAME", "Make a seat to invite a player to, who then builds a first character.",
     "newcomer Quill", .flags = MAY_GROW, .run = newcomer},
    {"accept", "WHO", "Bring a newcomer that its player has built into the party.", "accept Quill",
     .flags = ONE_SUBJECT, .each = accept_newcomer},
    {"respawn", "WHO [PROFESSION=LEVELS...]",
     "Give the dead or a newcomer an avatar, with the same professions unless others are named.",
     "respawn Hale Scout=1", .flags = FOR_PLAYERS | MAY_GROW, .each = respawn},
    {"rehab", "WHO PROFESSION=LEVELS...", "Hold an avatar out of play, and spawn a stand-in.",
     "rehab Tamsin Minister=1", .flags = MAY_GROW, .each = rehab},
    {"release", "WHO", "Bring the held avatar back in place of its stand-in.", "release Tamsin",
     .each = release},
    {"npc", "[N] NAME [advocate|new-advocate]", "Make foes with random levels and professions.",
     "npc 3 Guard", .flags = MAY_GROW, .run = npc},
    {0},
};
const CommandGroup LIFE_COMMANDS = {"Intensity: lives", COMMANDS};
