#include "game/acts/verbs.h"

#include "base/limits.h"
#include "game/acts/damage.h"
#include "game/ground/laying.h"
#include "game/ground/survey.h"
#include "game/roster.h"
#include "game/state/changes.h"
#include "game/summons.h"
#include "game/time/conditions.h"
#include "game/triggers/cues.h"

#include <string.h>

static bool announce(Scene *scene, Impact *impact, const Application *application)
{
    const Clause *clause = application->clause;
    const char *verb = VERBS[clause->verb].name;
    g_autofree char *words = g_strconcat(verb ? verb : clause->name,
                                         verb && clause->name ? " " : NULL, clause->name, NULL);
    if (application->amount != UNSET)
        tell(scene, impact->user, EVENT_ANNOUNCED, .thing = impact->name, .text = words,
             .amount = application->amount, .other = mention(application->target));
    else if (clause->verb == VERB_LAY)
        tell(scene, impact->user, EVENT_LAYS_NOTHING, .thing = impact->name, .text = clause->name,
             .other = mention(application->target));
    return true;
}

/* Tells why, if not. */
static bool has_health(Scene *scene, Impact *impact, const Application *application)
{
    if (health_of(scene->table, application->target))
        return true;
    announce(scene, impact, application);
    tell(scene, application->target, EVENT_LACKS_STAT, .stat = table_rules(scene->table)->health);
    return false;
}

static bool can_regain(Scene *scene, const Character *target)
{
    if (target->dead)
        tell(scene, target, EVENT_PAST_HEALING);
    return !target->dead;
}

static bool deal(Scene *scene, Impact *impact, const Application *application)
{
    const Blow blow = {application->amount, application->clause->name, impact->halved,
                       impact->aimed};
    Whole dealt = 0;
    if (!damage_deal(scene, application->target, blow, &dealt))
        return false;
    impact->dealt += dealt;
    has_health(scene, impact, application);
    return true;
}

static bool heal(Scene *scene, Impact *impact, const Application *application)
{
    Character *target = application->target;
    if (has_health(scene, impact, application) && can_regain(scene, target))
        damage_mend(scene, target, health_of(scene->table, target), application->amount);
    return true;
}

static bool give_temp(Scene *scene, Impact *impact, const Application *application)
{
    if (has_health(scene, impact, application) && can_regain(scene, application->target))
        damage_give_temp(scene, application->target, application->amount);
    return true;
}

/* Players hear the amount asked of a foe, and so learn nothing of what it has. */
static void move_stat(Scene *scene, const Application *application, EventKind kind, Whole change)
{
    Character *target = application->target;
    const char *name = application->clause->name;
    Stat *stat = clause_stat(scene->table, application->clause, target);
    const Whole before = stat ? stat->bandwidth : 0;
    if (stat && stat == health_of(scene->table, target))
        cue_hurt(scene, target, MIN(-change, before), NULL);
    if (stat)
        stat_move(scene, target, stat, change);
    character_derive(target, table_rules(scene->table));
    tell(scene, target, kind, .stat = name, .amount = ABS(change), .before = before,
         .after = stat ? stat->bandwidth : 0);
    if (!stat)
        tell(scene, target, EVENT_LACKS_STAT, .stat = name);
}

static bool drain(Scene *scene, Impact *impact, const Application *application)
{
    const Whole amount = application->amount / (impact->halved ? 2 : 1);
    if (application->clause->symbol == *table_rules(scene->table)->health_symbol)
        impact->drained += amount;
    move_stat(scene, application, EVENT_SAPPED, -amount);
    return true;
}

static bool restore(Scene *scene, Impact *impact G_GNUC_UNUSED, const Application *application)
{
    if (can_regain(scene, application->target))
        move_stat(scene, application, EVENT_RESTORED, application->amount);
    return true;
}

GStrv clause_conditions(const World *world, const Clause *clause, const Character *target)
{
    const char *name = clause->name;
    const bool is_one =
        list_find(world->conditions, name) || (target && character_open_condition(target, name));
    return g_strsplit(name, " and ", is_one ? 1 : -1);
}

static const Character *anchor_meant(const Scene *scene, const Impact *impact,
                                     const Application *application)
{
    const Anchor *anchor = &application->clause->anchor;
    if (anchor->kind == ANCHOR_USER || anchor->kind == ANCHOR_TARGET)
        return anchor->kind == ANCHOR_USER ? impact->user : application->target;
    const Character *named =
        anchor->kind == ANCHOR_NAMED ? table_named(scene->table, anchor->name) : NULL;
    return named && viewer_sees(scene->actor, named) && !named->benched ? named : NULL;
}

static bool inflict(Scene *scene, Impact *impact, const Application *application)
{
    if (application->amount == 0)
        return announce(scene, impact, application);
    const Anchor *anchor = &application->clause->anchor;
    const Infliction terms = {application->amount,
                              application->level,
                              anchor_meant(scene, impact, application),
                              anchor->through,
                              impact->channel,
                              impact->aimed && impact->user->id ? impact->user : NULL};
    g_auto(GStrv) names =
        clause_conditions(scene->table->world, application->clause, application->target);
    for (char **name = names; *name; name++) {
        if (!condition_inflict(scene, application->target, *name, &terms))
            return false;
        if (anchor->kind != ANCHOR_NONE && !terms.anchor)
            tell(scene, application->target, EVENT_GM_ENDS_IT, .thing = *name,
                 .text = anchor->words);
    }
    return true;
}

static bool cure(Scene *scene, Impact *impact G_GNUC_UNUSED, const Application *application)
{
    g_auto(GStrv) names =
        clause_conditions(scene->table->world, application->clause, application->target);
    for (char **name = names; *name; name++)
        conditions_cure(scene, application->target, *name);
    return true;
}

static bool break_channels(Scene *scene, Impact *impact G_GNUC_UNUSED,
                           const Application *application)
{
    EACH (Channel, channel, application->target->channels) {
        if (!channel->broken)
            tell(scene, application->target, EVENT_BROKEN, .thing = channel->name);
        channel->broken = true;
    }
    return true;
}

static bool kill_target(Scene *scene, Impact *impact G_GNUC_UNUSED, const Application *application)
{
    Character *target = application->target;
    if (target->health != HEALTH_DOWN)
        cue(scene, target, WHEN_DOWN, .other = scene->user);
    play_kill(scene, target, &(Act){.in_group = true});
    character_derive(target, table_rules(scene->table));
    return true;
}

static bool say(Scene *scene, Impact *impact, const Application *application)
{
    tell(scene, impact->user, EVENT_SAYS, .thing = impact->name, .text = application->clause->text);
    return true;
}

/* A trial of the act has no bestiary, and brings nobody. */
static bool summon(Scene *scene, Impact *impact, const Application *application)
{
    const Whole count = application->amount == UNSET ? 1 : application->amount;
    if (count == 0 || !scene->editor ||
        summons_bring(scene, impact->user, application->clause->name, count, impact->channel))
        return true;
    if (scene->error->code != FAULT_REFUSED ||
        !(impact->by_itself || scene_is_past_refusing(scene)))
        return false;
    g_autoptr(GError) obstacle = g_steal_pointer(&scene->error);
    tell(scene, impact->user, EVENT_FIZZLES, .text = obstacle->message);
    return true;
}

static bool shove(Scene *scene, Impact *impact, const Application *application)
{
    const Space from = character_space(impact->user);
    const Space at = character_space(application->target);
    /* One who is caught in their own blast has nowhere to be pushed from. */
    if (at && application->target == impact->user && !application->clause->to_self)
        return true;
    if (!impact->shoves || !at || at == from)
        return announce(scene, impact, application);
    const Shove waiting = {application->target, application->amount, space_distance(from, at),
                           application->clause->verb == VERB_PULL};
    g_array_append_val(impact->shoves, waiting);
    return true;
}

/* A trial of an act borrows the real map, and so leaves it alone. */
static bool lay(Scene *scene, Impact *impact, const Application *application)
{
    const char *name = application->clause->name;
    const Terrain *terrain = table_map(scene->table) && !scene->explorer
                                 ? terrain_named(scene->table->world, name)
                                 : NULL;
    g_autoptr(GArray) own = ids_new();
    if (application->target->at)
        ids_add(own, *application->target->at);
    if (terrain)
        return terrain_lay(scene, impact->user, terrain, impact->area ? impact->area : own,
                           application->amount, impact->channel);
    announce(scene, impact, application);
    if (table_map(scene->table))
        tell(scene, NULL, EVENT_LACKS_TERRAIN, .thing = name);
    return true;
}

const VerbRow VERBS[] = {
    [VERB_DEAL] = {"deal", "damage", WORDS_AMOUNT_KIND, FAVOUR_BAD, true, .apply = deal},
    [VERB_HEAL] = {"heal", NULL, WORDS_AMOUNT, FAVOUR_GOOD, false, .apply = heal},
    [VERB_DRAIN] = {"drain", NULL, WORDS_AMOUNT_STAT, FAVOUR_BAD, true, .apply = drain},
    [VERB_RESTORE] = {"restore", NULL, WORDS_AMOUNT_STAT, FAVOUR_GOOD, false, .apply = restore},
    [VERB_TEMP] = {"temp", NULL, WORDS_AMOUNT, FAVOUR_GOOD, false, .apply = give_temp},
    [VERB_INFLICT] = {"inflict", NULL, WORDS_CONDITION, FAVOUR_EITHER, false, .apply = inflict},
    [VERB_CURE] = {"cure", NULL, WORDS_NAME, FAVOUR_GOOD, false, .apply = cure},
    [VERB_USE] = {"use", NULL, WORDS_NAME, FAVOUR_EITHER, false, .apply = announce},
    [VERB_BREAK] = {"break", NULL, WORDS_NONE, FAVOUR_BAD, false, .apply = break_channels},
    [VERB_KILL] = {"kill", NULL, WORDS_NONE, FAVOUR_BAD, false, .apply = kill_target},
    [VERB_SAY] = {"say", NULL, WORDS_QUOTED, FAVOUR_EITHER, false, say, true},
    [VERB_SUMMON] = {"summon", NULL, WORDS_COUNT_NAME, FAVOUR_GOOD, false, summon, true},
    [VERB_PUSH] = {"push", "pushes", WORDS_SPACES, FAVOUR_BAD, false, .apply = shove},
    [VERB_PULL] = {"pull", NULL, WORDS_SPACES, FAVOUR_BAD, false, .apply = shove},
    [VERB_LAY] = {"lay", NULL, WORDS_TERRAIN, FAVOUR_EITHER, false, .apply = lay},
    [VERB_OTHER] = {NULL, NULL, WORDS_ANY, FAVOUR_EITHER, false, .apply = announce},
};

Stat *clause_stat(const Table *table, const Clause *clause, const Character *who)
{
    if (VERBS[clause->verb].words == WORDS_AMOUNT_STAT)
        return FIND_SYMBOL(Stat, who->stats, clause->symbol);
    return clause->verb == VERB_DEAL || clause->verb == VERB_HEAL ? health_of(table, who) : NULL;
}

bool clause_apply(Scene *scene, Impact *impact, Application application)
{
    if (application.amount != UNSET)
        application.amount = CLAMP(application.amount, 0, LIMIT_STAT);
    if (!application.target)
        return announce(scene, impact, &application);
    table_touch(scene->table, application.target);
    return VERBS[application.clause->verb].apply(scene, impact, &application);
}
