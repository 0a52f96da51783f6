/* Commands that make avatars. */
#include "command/args.h"
#include "table/avatar.h"
#include "table/effort.h"
#include "table/fight.h"

static bool has_professions(Call *call)
{
    return call->scene.table->world->professions->len > 0 ||
           reject(call, "This table has no professions yet: load starter, or define some");
}

static bool read_picks(Call *call, Character *who)
{
    GPtrArray *picks = call_keep_list(call, list_new());
    while (arg_more(call)) {
        const Template *profession =
            has_professions(call)
                ? ARG(Template, call, call->scene.table->world->professions, "profession", NULL)
                : NULL;
        if (!profession)
            return false;
        if (list_find(picks, profession->name))
            return reject(call, "%s is named twice", profession->name);
        Calling *pick = OBTAIN(Calling, picks, &CALLING_SCHEMA, profession->name);
        pick->picked = 1;
        if (arg_sign(call, '=') &&
            !arg_whole(call, "the level", (Range){1, LIMIT_TRAIT}, &pick->picked))
            return false;
    }
    return avatar_pick(&call->scene, who, picks);
}

static const char *callings_text(Call *call, const Character *who)
{
    GString *text = g_string_new("");
    EACH (const Calling, calling, who->avatar.professions)
        g_string_append_printf(text, "%s%s %lld", calling_at ? ", " : " as ", calling->name,
                               calling_levels(calling));
    return call_keep(call, g_string_free(text, FALSE));
}

static void tell_spawn(Call *call, const Character *who, const char *verb)
{
    detail(&call->scene, who, "%s %s%s, with %s to spend", who->name, verb,
           callings_text(call, who), counted(amount_text(who->avatar.discretionary), "point").text);
    or_plainly(&call->scene, who, "%s %s", who->name, verb);
}

static Character *newcomer(Call *call, const char *name, Side side)
{
    Character *who = character_new(name);
    who->side = side;
    who->spawned = true;
    list_assign(who->stats, call->scene.table->world->base.stats);
    return roster_join(&call->scene, who) ? who : NULL;
}

static bool spawn(Call *call)
{
    const char *name = arg_new_name(call, "=");
    if (!name)
        return false;
    if (table_named(call->scene.table, name))
        return reject(call, "The name %s is in use; respawn brings back the dead", name);
    Character *who = newcomer(call, name, SIDE_PARTY);
    if (!who || !read_picks(call, who))
        return false;
    avatar_spawn(call->scene.table->world, who);
    tell_spawn(call, who, "spawns");
    return true;
}

static void spawn_again(Call *call, Character *who, const char *verb)
{
    who->advocate.lives++;
    avatar_spawn(call->scene.table->world, who);
    tell_spawn(call, who, verb);
}

static bool respawn(Call *call, Character *who)
{
    if (!who->dead)
        return reject(call, "Only the dead respawn, and %s is alive", who->name);
    if (arg_more(call) && !read_picks(call, who))
        return false;
    effort_pay_checks(&call->scene, who);
    spawn_again(call, who, "respawns");
    return true;
}

static bool rehab(Call *call, Character *who)
{
    if (who->dead || who->held->len > 0)
        return reject(call,
                      who->dead ? "%s is dead: respawn instead"
                                : "%s already has an avatar in rehabilitation: release it first",
                      who->name);
    effort_pay_checks(&call->scene, who);
    avatar_hold(who);
    if (!read_picks(call, who))
        return false;
    spawn_again(call, who, "goes to rehabilitation, and a stand-in spawns");
    return true;
}

static bool release(Call *call, Character *who)
{
    if (who->held->len == 0)
        return reject(call, "%s has no avatar in rehabilitation", who->name);
    effort_pay_checks(&call->scene, who);
    avatar_release(call->scene.table->world, who);
    detail(&call->scene, who, "%s is released from rehabilitation%s", who->name,
           callings_text(call, who));
    return true;
}

static void roll_levels(Scene *scene, Character *who, Whole levels)
{
    const GPtrArray *professions = scene->table->world->professions;
    GPtrArray *callings = who->avatar.professions;
    while (roller_face(scene->roller, (Range){1, NPC_RARITY}) == NPC_RARITY)
        levels++;
    for (; levels > 0; levels--) {
        const GPtrArray *choices = callings->len < MOST_PROFESSIONS_PICKED ? professions : callings;
        const Record *chosen =
            choices->pdata[roller_face(scene->roller, (Range){0, choices->len - 1})];
        OBTAIN(Calling, callings, &CALLING_SCHEMA, chosen->name)->picked++;
    }
}

static bool npc(Call *call)
{
    Whole count = 1;
    if (arg_at_number(call) && !arg_whole(call, "the count", (Range){1, LIMIT_CHARACTERS}, &count))
        return false;
    const char *kind = arg_new_name(call, "");
    const bool advocate = kind && arg_keyword(call, "advocate");
    if (kind && !advocate)
        arg_keyword(call, "new-advocate");
    if (!kind || !arg_end(call) || !has_professions(call) ||
        !call_past_preview(call, "rolls levels and professions"))
        return false;
    const GPtrArray *names = call_keep_list(call, roster_names(&call->scene, kind, count));
    if (!names)
        return false;
    EACH (const char, name, names) {
        Character *who = newcomer(call, name, SIDE_FOE);
        if (!who)
            return false;
        who->numbered = !g_str_equal(name, kind);
        who->advocate.lives += advocate;
        roll_levels(&call->scene, who, 1 + advocate);
        avatar_spawn(call->scene.table->world, who);
        if (name_at == 0 && !roster_has_room_for(&call->scene, who, count - 1))
            return false;
        detail(&call->scene, who, "%s joins%s", name, callings_text(call, who));
        or_plainly(&call->scene, who, "%s joins", name);
    }
    return true;
}

static const Command COMMANDS[] = {
    {"spawn", "NAME PROFESSION=LEVELS...",
     "Make a new party member from the base and its professions.", "spawn Tamsin Warden=2 Spy=1",
     .flags = MAY_GROW, .run = spawn},
    {"respawn", "WHO [PROFESSION=LEVELS...]",
     "Give the dead a new avatar, with the same professions unless others are named.",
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
