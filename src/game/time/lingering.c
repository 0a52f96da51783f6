#include "game/time/lingering.h"

#include "base/limits.h"
#include "game/acts/clauses.h"
#include "game/acts/damage.h"
#include "game/acts/sum.h"
#include "game/acts/verdict.h"

static Scope scope_of_bearer(Scene *scene, const Character *who, const Condition *condition)
{
    Scope scope = scope_on(scene, who);
    scope.condition = condition;
    return scope;
}

/* They were checked when the condition was defined. */
static const GPtrArray *clauses_of(const Table *table, const Character *who,
                                   const Condition *condition)
{
    const Scope scope = scope_of_bearer(NULL, who, condition);
    const GPtrArray *clauses =
        scope_kept_clauses(&scope, table, condition_meaning(table, condition)->does, NULL);
    return clauses ? clauses : scope_kept_clauses(&scope, table, NULL, NULL);
}

/* Whether it would only take from what is empty, or give to what is full. */
static bool is_idle(const Table *table, const Character *who, const Clause *clause)
{
    const bool takes = clause->verb == VERB_DEAL || clause->verb == VERB_DRAIN;
    const Stat *stat =
        clause->verb <= VERB_HEAL ? health_of(table, who) : character_stat(who, clause->name);
    if (clause->verb > VERB_RESTORE)
        return false;
    if (takes)
        return !stat || (stat->bandwidth == 0 && who->down && who->temp == 0);
    EACH (const Condition, other, who->conditions)
        if (stat && other->stat && name_equal(other->stat, stat->name))
            return false;
    return !stat || stat->bandwidth == stat->max;
}

bool lingering_is_due(const Table *table, const Character *who, const Condition *condition)
{
    const NamedCondition *meaning = condition_meaning(table, condition);
    return meaning && meaning->does && !condition->drain && !who->dead &&
           condition->ticks_left != 0 && !condition_is_eclipsed(who, condition);
}

static bool has_work(const Table *table, const Character *who, const Condition *condition)
{
    const GPtrArray *clauses = clauses_of(table, who, condition);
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
    const GPtrArray *clauses = clauses_of(scene->table, who, condition);
    Impact impact = {.user = who, .name = condition_name(condition)};
    EACH (const Clause, clause, clauses) {
        g_auto(Sum) sum = {0};
        if (clause->amount &&
            !sum_roll(&sum, scope_of_bearer(scene, who, condition), clause->amount, PART_WORKING))
            return false;
        if (clause_at == 0 || sum.has_dice)
            tell(scene, who, EVENT_LINGERS, .thing = condition_name(condition));
        if (sum.has_dice)
            sum_tell(&sum, scene, who);
        if (clause->verb != VERB_USE &&
            !clause_apply(scene, &impact, clause, clause->amount ? sum.total : UNSET, who))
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
        if (meaning && meaning->ends && !verdict_of_struggle(&scope, meaning->ends, &ends))
            return false;
        if (ends)
            g_ptr_array_remove_index(who->conditions, i--);
    }
    return true;
}

Range lingering_loss(const Table *table, const Character *who, const Condition *condition,
                     const Stat *stat)
{
    Range loss = {0, 0};
    if (!lingering_is_due(table, who, condition))
        return loss;
    Scene silent = {.table = GSIZE_TO_POINTER(table)};
    const GPtrArray *clauses = clauses_of(table, who, condition);
    EACH (const Clause, clause, clauses) {
        const bool deals = clause->verb == VERB_DEAL && stat == health_of(table, who);
        if (!deals && !(clause->verb == VERB_DRAIN && name_equal(clause->name, stat->name)))
            continue;
        Scope scope = scope_of_bearer(&silent, who, condition);
        const Expression *amount = parsed_amount(table->parsed, clause->amount, &scope.namer, NULL);
        const Range bounds = amount ? amount->term->bounds : (Range){0, 0};
        const char *kind = deals ? clause->name : NULL;
        const Whole temp = deals ? who->temp : 0;
        loss.least +=
            MAX(0, damage_resisted(table, who, CLAMP(bounds.least, 0, LIMIT_STAT), kind) - temp);
        loss.most +=
            MAX(0, damage_resisted(table, who, CLAMP(bounds.most, 0, LIMIT_STAT), kind) - temp);
    }
    return loss;
}
