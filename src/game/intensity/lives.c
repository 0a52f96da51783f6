#include "game/intensity/lives.h"

#include "game/acts/readiness.h"
#include "game/intensity/avatar.h"
#include "game/intensity/effort.h"
#include "game/intensity/ties.h"
#include "game/making/making.h"
#include "game/roster.h"

static void tell_avatar(Scene *scene, const Character *who, EventKind kind)
{
    tell(scene, who, kind, .amount = who->avatar.discretionary);
    EACH (const Calling, calling, who->avatar.professions)
        tell_also(scene, PART_CALLING, .thing = calling->name, .amount = calling_levels(calling));
}

static Character *newcomer(Scene *scene, const char *name, Side side)
{
    Character *who = character_new(name);
    who->side = side;
    who->spawned = true;
    list_assign(who->stats, scene->table->world->base.stats);
    return roster_join(scene, who) ? who : NULL;
}

bool play_spawn(Scene *scene, Character *who, const Act *act)
{
    if (table_named(scene->table, act->name))
        return refuse(scene, "The name %s is in use; respawn brings back the dead", act->name);
    who = newcomer(scene, act->name, SIDE_PARTY);
    if (!who || !avatar_pick(scene, who, act->picks))
        return false;
    avatar_spawn(scene->table->world, who);
    tell_avatar(scene, who, EVENT_SPAWNS);
    return true;
}

bool play_newcomer(Scene *scene, Character *who, const Act *act)
{
    if (table_named(scene->table, act->name))
        return refuse(scene, "The name %s is in use", act->name);
    who = world_can_make_characters(scene->table->world, &scene->error)
              ? newcomer(scene, act->name, SIDE_PARTY)
              : NULL;
    if (!who)
        return false;
    who->benched = true;
    who->admission = ADMISSION_UNBUILT;
    tell(scene, who, EVENT_EXPECTED);
    return true;
}

/* Until the GM accepts it, a first avatar can be built anew, and leaves no debt. */
static bool build_first(Scene *scene, Character *who, const Act *act)
{
    g_autoptr(GPtrArray) same = list_new();
    list_assign(same, who->avatar.professions);
    if (!avatar_pick(scene, who, act->picks ? act->picks : same))
        return false;
    who->avatar.discretionary = 0;
    list_assign(who->recipe.professions, who->avatar.professions);
    who->spawned = who->spawned || who->avatar.professions->len > 0;
    who->admission = ADMISSION_PROPOSED;
    avatar_spawn(scene->table->world, who);
    /* A value that the library gave would hide the trait of its name. */
    EACH_TRAIT (trait, who)
        list_remove(character_edit_sheet(who)->values, trait->name);
    tell_avatar(scene, who, EVENT_SPAWNS);
    return true;
}

bool play_accept(Scene *scene, Character *who, const Act *act G_GNUC_UNUSED)
{
    if (who->admission != ADMISSION_PROPOSED)
        return refuse(scene, "%s %s", who->name,
                      who->admission == ADMISSION_UNBUILT ? "hasn't been built yet"
                                                          : "is no newcomer");
    who->admission = ADMISSION_NONE;
    who->benched = false;
    record_reset(&who->recipe.record);
    tell(scene, who, EVENT_ACCEPTED);
    tell_unreadiness(scene, who);
    return true;
}

static void spawn_again(Scene *scene, Character *who, EventKind kind)
{
    who->advocate.lives++;
    avatar_spawn(scene->table->world, who);
    tell_avatar(scene, who, kind);
}

bool play_respawn(Scene *scene, Character *who, const Act *act)
{
    if (who->admission != ADMISSION_NONE)
        return build_first(scene, who, act);
    if (!who->dead)
        return refuse(scene, "Only the dead respawn, and %s is alive", who->name);
    if (act->picks && !avatar_pick(scene, who, act->picks))
        return false;
    effort_pay_checks(scene, who);
    spawn_again(scene, who, EVENT_RESPAWNS);
    if (scene->actor == VIEWER_GM || !table_in_fight(scene->table))
        return true;
    who->benched = true;
    who->initiative = UNSET;
    tell(scene, who, EVENT_AWAITS_ENTRY);
    return true;
}

bool play_rehab(Scene *scene, Character *who, const Act *act)
{
    if (who->dead)
        return refuse(scene, "%s is dead: respawn instead", who->name);
    if (who->held->len > 0)
        return refuse(scene, "%s already has an avatar in rehabilitation: release it first",
                      who->name);
    effort_pay_checks(scene, who);
    avatar_hold(who);
    if (!avatar_pick(scene, who, act->picks))
        return false;
    spawn_again(scene, who, EVENT_REHABILITATES);
    return true;
}

bool play_release(Scene *scene, Character *who, const Act *act G_GNUC_UNUSED)
{
    if (who->held->len == 0)
        return refuse(scene, "%s has no avatar in rehabilitation", who->name);
    effort_pay_checks(scene, who);
    avatar_release(scene->table->world, who);
    tell_avatar(scene, who, EVENT_RELEASED);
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
            choices->pdata[roller_face(scene->roller, (Range){1, choices->len}) - 1];
        OBTAIN(Calling, callings, &CALLING_SCHEMA, chosen->name)->picked++;
    }
}

bool play_npc(Scene *scene, Character *who, const Act *act)
{
    if (!world_has_professions(scene->table->world, &scene->error) ||
        !past_preview(scene, "rolls levels and professions"))
        return false;
    g_autoptr(GPtrArray) names = roster_names(scene, act->name, act->number);
    if (!names)
        return false;
    EACH (const char, name, names) {
        who = newcomer(scene, name, SIDE_FOE);
        if (!who)
            return false;
        who->numbered = !g_str_equal(name, act->name);
        who->extra = true;
        who->advocate.absent = act->advocacy == ADVOCATE_NONE;
        who->advocate.lives += act->advocacy == ADVOCATE_OLD;
        roll_levels(scene, who, who->advocate.lives);
        avatar_spawn(scene->table->world, who);
        if (name_at == 0 && !roster_has_room_for(scene, who, act->number - 1))
            return false;
        tell_avatar(scene, who, EVENT_NPC_JOINS);
    }
    return true;
}
