#include "game/acts/verbs.h"

#include "base/limits.h"
#include "game/acts/damage.h"
#include "game/state/changes.h"
#include "game/time/conditions.h"

#include <string.h>

static bool announce(Scene *scene, Impact *impact, const Application *application)
{
    const Clause *clause = application->clause;
    const char *verb = VERBS[clause->verb].name;
    if (application->amount != UNSET)
        tell(scene, impact->user, EVENT_ANNOUNCED, .thing = impact->name,
             .word = clause->name ? verb : NULL, .text = clause->name ? clause->name : verb,
             .amount = application->amount, .other = mention(application->target));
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
    if (stat)
        stat_change(stat, change);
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

/* "Dazed and Blinded" are two, unless the table or the target knows one of that whole name. */
static GStrv conditions_named(const Table *table, const Application *application)
{
    const char *name = application->clause->name;
    const bool is_one = list_find(table->world->conditions, name) ||
                        character_open_condition(application->target, name);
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
    const Infliction terms = {application->amount, application->level,
                              anchor_meant(scene, impact, application), anchor->through,
                              impact->channel};
    g_auto(GStrv) names = conditions_named(scene->table, application);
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
    g_auto(GStrv) names = conditions_named(scene->table, application);
    for (char **name = names; *name; name++)
        conditions_cure(scene, application->target, *name);
    return true;
}

const VerbRow VERBS[] = {
    [VERB_DEAL] = {"deal", "damage", WORDS_AMOUNT_KIND, FAVOUR_BAD, true, deal},
    [VERB_HEAL] = {"heal", NULL, WORDS_AMOUNT, FAVOUR_GOOD, false, heal},
    [VERB_DRAIN] = {"drain", NULL, WORDS_AMOUNT_STAT, FAVOUR_BAD, true, drain},
    [VERB_RESTORE] = {"restore", NULL, WORDS_AMOUNT_STAT, FAVOUR_GOOD, false, restore},
    [VERB_TEMP] = {"temp", NULL, WORDS_AMOUNT, FAVOUR_GOOD, false, give_temp},
    [VERB_INFLICT] = {"inflict", NULL, WORDS_CONDITION, FAVOUR_EITHER, false, inflict},
    [VERB_CURE] = {"cure", NULL, WORDS_NAME, FAVOUR_GOOD, false, cure},
    [VERB_USE] = {"use", NULL, WORDS_NAME, FAVOUR_EITHER, false, announce},
    [VERB_OTHER] = {NULL, NULL, WORDS_ANY, FAVOUR_EITHER, false, announce},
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
