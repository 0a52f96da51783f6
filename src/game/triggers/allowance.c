#include "game/triggers/allowance.h"

#include "game/state/changes.h"

static bool has_condition(const Character *who, const char *name)
{
    if (name_equal(name, "down"))
        return who->down;
    EACH (const Condition, condition, who->conditions)
        if (name_equal(condition_name(condition), name))
            return true;
    return false;
}

Whole ability_uses_left(const Character *who, const Ability *ability)
{
    return MAX(0, ability->compiled.uses->count - tally_of(who->spent, &ability->record));
}

bool ability_is_allowed(const Character *who, const Ability *ability, GError **error)
{
    static const char *const COMES_BACK[] = {
        [PER_ROUND] = "this round", [PER_FIGHT] = "in this fight", [PER_REST] = "before a rest"};
    if (ability->needs && !has_condition(who, ability->needs))
        return fail(error, "%s works only while %s is %s", ability->name, who->name,
                    ability->needs);
    if (ability->unless && has_condition(who, ability->unless))
        return fail(error, "%s doesn't work while %s is %s", ability->name, who->name,
                    ability->unless);
    return !ability->compiled.uses || ability_uses_left(who, ability) > 0 ||
           fail(error, "%s has no use of %s left %s", who->name, ability->name,
                COMES_BACK[ability->compiled.uses->period]);
}

void ability_spend_use(Character *who, const Ability *ability)
{
    if (ability->compiled.uses)
        OBTAIN(Tally, who->spent, &SPENT_SCHEMA, ability->name)->value++;
}

/* One whose ability has gone waits for a rest. */
static Period period_of(const Table *table, const Character *who, const Tally *spent)
{
    const Ability *ability = character_ability(who, spent->name);
    ability = ability ? ability : FIND(Ability, who->items, spent->name);
    EACH (const NamedCondition, meaning, table->world->conditions)
        ability = ability ? ability : FIND(Ability, meaning->triggers, spent->name);
    return ability && ability->compiled.uses ? ability->compiled.uses->period : PER_REST;
}

void uses_come_back(Table *table, const Character *who, Period period)
{
    for (guint i = who->spent->len; i-- > 0;)
        if (period_of(table, who, who->spent->pdata[i]) <= period)
            g_ptr_array_remove_index(table_touch(table, who)->spent, i);
}

bool has_spent_uses(const Table *table, const Character *who, Period period)
{
    EACH (const Tally, spent, who->spent)
        if (period_of(table, who, spent) <= period)
            return true;
    return false;
}
