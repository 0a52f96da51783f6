#include "game/time/lingering.h"

#include "base/limits.h"
#include "game/acts/damage.h"
#include "game/acts/sum.h"
#include "game/acts/verbs.h"
#include "game/acts/verdict.h"
#include "game/state/changes.h"
#include "game/time/conditions.h"
#include "game/time/drains.h"

static Scope scope_of_bearer(Scene *scene, const Character *who, const Condition *condition)
{
    Scope scope = scope_on(scene, who);
    scope.condition = condition;
    return scope;
}

static const GPtrArray *clauses_of(const Table *table, const Condition *condition)
{
    return effect_or_nothing(condition_meaning(table, condition)->effect)->clauses;
}

/* Whether it would only take from what is empty, or give to what is full. */
static bool is_idle(const Table *table, const Character *who, const Clause *clause)
{
    const Stat *stat = clause_stat(table, clause, who);
    if (clause->verb > VERB_RESTORE)
        return false;
    if (VERBS[clause->verb].favour == FAVOUR_BAD)
        return !stat || (stat->bandwidth == 0 && who->down && who->temp == 0);
    return !stat || (stat->bandwidth == stat->max && !stat_is_drained(who, stat));
}

bool lingering_is_due(const Table *table, const Character *who, const Condition *condition)
{
    const NamedCondition *meaning = condition_meaning(table, condition);
    return meaning && meaning->does && !condition->drain && !who->dead &&
           condition->ticks_left != 0 && !condition_is_eclipsed(who, condition);
}

static bool has_work(const Table *table, const Character *who, const Condition *condition)
{
    const GPtrArray *clauses = clauses_of(table, condition);
    EACH (const Clause, clause, clauses)
        if (!is_idle(table, who, clause))
            return true;
    return false;
}

bool lingering_needs_ticks(const Table *table, const Character *who, const Condition *condition)
{
    const NamedCondition *meaning = condition_meaning(table, condition);
    return (meaning && meaning->ends && !table_in_fight(table) && !who->dead) ||
           (lingering_is_due(table, who, condition) && has_work(table, who, condition));
}

static bool apply_clauses(Scene *scene, Character *who, const Condition *condition)
{
    Scope scope = scope_of_bearer(scene, who, condition);
    Impact impact = {.user = who, .name = condition_name(condition)};
    const GPtrArray *clauses = clauses_of(scene->table, condition);
    EACH (const Clause, written, clauses) {
        Clause room;
        const Clause *clause = clause_as_meant(written, &scope, scene->table->world, &room);
        g_auto(Sum) sum = {0};
        scope.favour = VERBS[clause->verb].favour;
        if (clause->amount && !sum_roll(&sum, &scope, clause->amount, PART_WORKING))
            return false;
        if (written_at == 0 || sum.has_dice)
            tell(scene, who, EVENT_LINGERS, .thing = impact.name);
        if (sum.has_dice)
            sum_tell(&sum, scene, who);
        Application application = {clause, who, clause->amount ? sum.total : UNSET, UNSET};
        if (!sum_roll_level(&scope, clause, &application.level) ||
            !clause_apply(scene, &impact, application))
            return false;
    }
    return true;
}

bool lingering_fire(Scene *scene, Character *who, const Condition *condition)
{
    if (!has_work(scene->table, who, condition))
        return true;
    /* Its own clauses may end it. */
    g_autoptr(Record) copy = record_copy(&condition->record);
    Listener *listener = scene->listener;
    scene->listener = scene->brief ? NULL : listener;
    const bool fired = apply_clauses(scene, who, (const Condition *)copy);
    scene->listener = listener;
    return fired;
}

bool lingering_test(Scene *scene, Character *who)
{
    for (guint i = 0; i < who->conditions->len && !who->dead; i++) {
        const Condition *condition = who->conditions->pdata[i];
        const NamedCondition *meaning = condition_meaning(scene->table, condition);
        const Scope scope = scope_of_bearer(scene, who, condition);
        bool ends = false;
        if (meaning && meaning->test && !verdict_of_struggle(&scope, meaning->test, &ends))
            return false;
        if (ends)
            g_ptr_array_remove_index(table_touch(scene->table, who)->conditions, i--);
    }
    return true;
}
