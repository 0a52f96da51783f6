/* Commands that make avatars. */
#include "command/args.h"
#include "command/names.h"
#include "command/quantities.h"
#include "game/intensity/ties.h"

static bool read_pick(Call *call, GPtrArray *picks)
{
    const World *world = call->scene.table->world;
    const char *name = world_has_professions(world, &call->scene.error)
                           ? arg_record_name(call, world->professions, "profession", NULL)
                           : NULL;
    if (!name)
        return false;
    if (list_find(picks, name))
        return reject(call, "%s is named twice", name);
    Calling *pick = APPEND(Calling, picks, &CALLING_SCHEMA, name);
    pick->picked = 1;
    return !arg_sign(call, '=') ||
           arg_whole(call, "the level", (Range){1, LIMIT_TRAIT}, &pick->picked);
}

/* A list of Calling, or NULL. */
static const GPtrArray *read_picks(Call *call)
{
    GPtrArray *picks = call_keep_list(call, list_new());
    while (arg_more(call))
        if (!read_pick(call, picks))
            return NULL;
    return picks;
}

static bool read_ability(Call *call, const Catalogue *catalogue, GPtrArray *names)
{
    const char *name =
        catalogue->abilities->len > 0
            ? arg_record_name(call, catalogue->abilities, "library ability", NULL)
            : reject_null(call, "This table's library has none for that game: load library");
    if (name)
        texts_add(names, "%s", name);
    return name != NULL;
}

/* "Moth 3d8" */
static bool read_manifestation(Call *call, Recipe *recipe)
{
    const char *name = recipe->manifestation
                           ? reject_null(call, "A new character has one Manifestation")
                           : arg_new_name(call, "");
    const char *dice = name ? arg_word(call, "its Bond and Tier, such as 3d8") : NULL;
    if (!dice)
        return false;
    text_set(&recipe->manifestation, name);
    recipe->bond = g_ascii_digit_value(*dice);
    while (recipe->tier < TIER_D12 &&
           g_ascii_strcasecmp(TIER_NAMES[recipe->tier], dice + (*dice != 0)) != 0)
        recipe->tier++;
    return (range_holds((Range){1, MOST_BOND}, recipe->bond) &&
            g_ascii_strcasecmp(TIER_NAMES[recipe->tier], dice + 1) == 0) ||
           reject(call, "After the Manifestation's name come its Bond and Tier, from 1d4 to 5d12");
}

static const Recipe *read_recipe(Call *call)
{
    enum { TATHA, INTENSITY, MANIFEST, NO_GAME } game = NO_GAME;
    const AbilityLibrary *library = &call->scene.table->world->library;
    Recipe *recipe = APPEND(Recipe, call_keep_list(call, list_new()), &RECIPE_SCHEMA, "recipe");
    bool read = true;
    while (read && arg_more(call)) {
        if (arg_keyword(call, "tatha")) {
            game = TATHA;
        } else if (arg_keyword(call, "intensity")) {
            game = INTENSITY;
        } else if (arg_keyword(call, "manifest")) {
            game = MANIFEST;
            if (!read_manifestation(call, recipe))
                return NULL;
        }
        read = game == TATHA       ? read_ability(call, &library->tatha, recipe->abilities)
               : game == INTENSITY ? read_pick(call, recipe->professions)
               : game == MANIFEST
                   ? read_ability(call, &library->manifest, recipe->powers)
                   : reject(call, "After the name comes a game: tatha, intensity or manifest");
        arg_sign(call, ',');
    }
    return read ? recipe : NULL;
}

static bool create(Call *call)
{
    const char *name = arg_new_name(call, "");
    const Recipe *recipe = name ? read_recipe(call) : NULL;
    return recipe && play(call, ACT_CREATE, .name = name, .recipe = recipe);
}

static bool remake(Call *call, const Character *who)
{
    const Recipe *recipe = read_recipe(call);
    return recipe && play(call, ACT_REMAKE, .who = who->id, .recipe = recipe);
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
    {"create",
     "NAME [tatha ABILITY...] [intensity PROFESSION=LEVELS...] [manifest NAME DICE ABILITY...]",
     "Make a party member from the library and the professions, in one game or several.",
     "create Ilse tatha Bolt Ward manifest Heron 3d8 Rend", .flags = MAY_GROW, .run = create},
    {"spawn", "NAME PROFESSION=LEVELS...",
     "Make a new party member from the base and its professions.", "spawn Tamsin Warden=2 Spy=1",
     .flags = MAY_GROW, .run = spawn},
    {"newcomer", "NAME", "Make a seat to invite a player to, who then builds a first character.",
     "newcomer Quill", .flags = MAY_GROW, .run = newcomer},
    {"remake", "WHO GAME PICKS...",
     "Make a newcomer from the picks that create takes, or make it anew until it is accepted.",
     "remake Quill intensity Warden=2", .flags = FOR_PLAYERS | MAY_GROW | ONE_SUBJECT,
     .each = remake},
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
