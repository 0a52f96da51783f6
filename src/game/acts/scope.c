#include "game/acts/scope.h"

#include "base/limits.h"

Effort scope_effort(const Scope *scope, const Trait *trait)
{
    EACH_IN (const Push, push, scope->pushes)
        if (name_equal(push->trait, trait->name) && push->effort.intensity != UNSET)
            return push->effort;
    return trait->selected;
}

static bool read_act(const Scope *scope, const char *name, Whole *value)
{
    if (scope->ability && list_find(scope->ability->variables, name))
        *value = scope->steps ? tally_value(scope->steps, name) : 0;
    else if (scope->ability && name_equal(name, "rank"))
        *value = scope->rank;
    else if (scope->condition && name_equal(name, "level"))
        *value = scope->condition->level;
    else if (scope->has_power && (name_equal(name, "power") || name_equal(name, "roll")))
        *value = scope->reading.power;
    else if (scope->has_power && name_equal(name, "sync"))
        *value = scope->reading.sync;
    else if (scope->has_attack && name_equal(name, "total"))
        *value = scope->total;
    else if (scope->has_attack && name_equal(name, "margin"))
        *value = scope->margin;
    else
        return false;
    return true;
}

/* With no table to ask, a value that the sheet could ever give itself counts as there. */
static bool may_have_value(const Character *who, const char *name)
{
    bool found = list_find(who->values, name) || list_find(who->gives.values, name);
    EACH (const Equipment, item, who->equipment)
        found = found || list_find(item->gives.values, name);
    EACH (const Ability, ability, who->abilities)
        found = found || list_find(ability->gives.values, name);
    return found;
}

static bool read_value(Scope *scope, const char *name, Whole *value)
{
    if (!scope->scene)
        return may_have_value(scope->who, name);
    const Tally *own = FIND(Tally, scope->who->values, name);
    bool found = own != NULL;
    *value = own ? own->value : 0;
    INFLUENCES_NEW(influences, scope->scene->table, scope->who, false);
    EACH_INFLUENCE(influence, &influences)
    {
        const Tally *change = FIND(Tally, influence->gives->values, name);
        if (!change || (influence->secret && scope->scene->rehearsing))
            continue;
        found = true;
        *value += change->value;
        scope->read_secret = scope->read_secret || influence->secret;
    }
    return found;
}

static bool read_sheet(Scope *scope, const char *name, Whole *value)
{
    const Character *who = scope->who;
    const Trait *trait = character_trait(who, name);
    const Specialty *specialty = FIND(Specialty, who->avatar.specialties, name);
    const Stat *stat = character_stat(who, name);
    Whole modifiers = 0;
    if (read_value(scope, name, &modifiers) &&
        (list_find(who->values, name) || !(trait || specialty || stat))) {
        *value = modifiers;
        return true;
    }
    if (trait && scope->traits && !g_ptr_array_find(&scope->traits->list, trait, NULL))
        few_add(scope->traits, trait);
    *value = modifiers + (trait       ? scope_effort(scope, trait).intensity
                          : specialty ? specialty->bonus
                          : stat      ? stat->bandwidth
                                      : 0);
    return trait || specialty || stat;
}

static bool refuse_name(const Scope *scope, const char *name, GError **error)
{
    if (!error)
        return false;
    const Character *who = scope->who;
    if (name_equal(name, "power") || name_equal(name, "sync"))
        return fail(error, "Only a Manifestation's ability has %s", name);
    if (name_equal(name, "total") || name_equal(name, "margin"))
        return fail(error, "Only the clauses after an attack have a %s", name);
    g_autoptr(GPtrArray) known = character_traits(who);
    const GPtrArray *const lists[] = {who->values, who->avatar.specialties, who->stats,
                                      scope->ability ? scope->ability->variables : NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(lists) && lists[i]; i++)
        EACH (Record, record, lists[i])
            g_ptr_array_add(known, record);
    g_autoptr(GPtrArray) names = list_names(known);
    g_autofree char *hint =
        names_nearest(names, name) ? names_hint(names, name) : g_strdup(". Add it under values");
    return fail(error, "%s has no value, trait, specialty or stat called %s%s", who->name, name,
                hint);
}

static bool look_up(Namer *namer, const char *name, Whole *value, GError **error)
{
    Scope *scope = (Scope *)namer;
    const bool found = read_act(scope, name, value) || read_sheet(scope, name, value);
    scope->read_secret =
        scope->read_secret || (scope->margin_is_secret && name_equal(name, "margin"));
    if (!scope->scene) {
        *value = UNSET;
        return found || refuse_name(scope, name, error);
    }
    *value = CLAMP(*value, -LIMIT_STAT, LIMIT_STAT);
    if (!found)
        tell(scope->scene, scope->who, EVENT_LACKS_NAME, .thing = name);
    return true;
}

Scope scope_on(Scene *scene, const Character *who)
{
    return (Scope){.namer = {.look_up = look_up}, .scene = scene, .who = who};
}

Scope scope_moved(Scope scope, const Character *who)
{
    scope.who = who;
    scope.pushes = NULL;
    return scope;
}

Scope scope_of_influence(Scene *scene, const Influence *influence)
{
    Scope scope = scope_on(scene, influence->owner);
    scope.condition = influence->condition;
    if (influence->channel) {
        scope.ability = channel_ability(influence->owner, influence->channel);
        scope.steps = influence->channel->steps;
        scope.rank = influence->channel->rank + influence->channel->eased;
    }
    return scope;
}

Scope scope_of_ability(const Character *who, const Ability *ability)
{
    Scope scope = scope_on(NULL, who);
    scope.ability = ability;
    scope.has_power = ability_opens_with_power(ability);
    scope.has_attack = ability->attack != NULL;
    return scope;
}

static Scope names_of(const Scope *scope)
{
    Scope known = *scope;
    known.scene = NULL;
    known.traits = NULL;
    known.has_attack = scope->ability && scope->ability->attack;
    return known;
}

GPtrArray *scope_clauses(const Scope *scope, const char *text, GError **error)
{
    Scope known = names_of(scope);
    return effect_parse(text, (Dialect){&known.namer, scope->has_power}, error);
}

const GPtrArray *scope_kept_clauses(const Scope *scope, const Table *table, const char *text,
                                    GError **error)
{
    Scope known = names_of(scope);
    return parsed_effect(table->parsed, text, (Dialect){&known.namer, scope->has_power}, error);
}
