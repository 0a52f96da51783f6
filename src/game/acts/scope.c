#include "game/acts/scope.h"

#include "base/limits.h"

Effort scope_effort(const Scope *scope, const Trait *trait)
{
    EACH_IN (const Push, push, scope->pushes)
        if (name_equal(push->trait, trait->name) && push->effort.intensity != UNSET)
            return push->effort;
    return trait->selected;
}

/* The names that an act gives its amounts. */
typedef enum {
    WORD_RANK,
    WORD_LEVEL,
    WORD_POWER,
    WORD_ROLL,
    WORD_SYNC,
    WORD_TOTAL,
    WORD_MARGIN,
    ACT_WORDS
} ActWord;

static ActWord act_word(const Term *name)
{
    static const char *const WORDS[] = {"rank", "level", "power", "roll",
                                        "sync", "total", "margin"};
    static Symbol symbols[ACT_WORDS];
    static gsize made;
    if (g_once_init_enter(&made)) {
        for (ActWord word = WORD_RANK; word < ACT_WORDS; word++)
            symbols[word] = name_symbol(WORDS[word]);
        g_once_init_leave(&made, 1);
    }
    ActWord word = WORD_RANK;
    while (word < ACT_WORDS && symbols[word] != name->symbol)
        word++;
    return word;
}

static bool read_act(const Scope *scope, const Term *name, Whole *value)
{
    const Record *variable =
        scope->ability ? list_find_symbol(scope->ability->variables, name->symbol) : NULL;
    if (variable) {
        *value = scope->steps ? tally_of(scope->steps, variable) : 0;
        return true;
    }
    switch (act_word(name)) {
    case WORD_RANK:
        *value = scope->rank;
        return scope->ability != NULL;
    case WORD_LEVEL:
        *value = scope->condition ? scope->condition->level : 0;
        return scope->condition != NULL;
    case WORD_POWER:
    case WORD_ROLL:
        *value = scope->reading.power;
        return scope->has_power;
    case WORD_SYNC:
        *value = scope->reading.sync;
        return scope->has_power;
    case WORD_TOTAL:
        *value = scope->total;
        return scope->has_attack;
    case WORD_MARGIN:
        *value = scope->margin;
        return scope->has_attack;
    default:
        return false;
    }
}

/* These give way to the sheet's own names. */
static bool read_shaping(const Scope *scope, const Term *name, Whole *value)
{
    const Ability *ability = scope->ability;
    const Record *restriction =
        ability ? list_find_symbol(ability->restrictions, name->symbol) : NULL;
    const bool answers_harm =
        ability && ability->compiled.when && ability->compiled.when->kind == WHEN_HURT;
    if (restriction)
        *value = scope->steps ? tally_of(scope->steps, restriction) : 0;
    else if (answers_harm && name_equal(name->name, "harm"))
        *value = scope->harm;
    else if (ability && ability_test(ability) && name_equal(name->name, "natural"))
        *value = MAX(scope->natural, 1);
    else
        return false;
    return true;
}

/* With no table to ask, a value that the sheet could ever give itself counts as there. */
static bool may_have_value(const Sheet *sheet, Symbol name)
{
    bool found =
        list_find_symbol(sheet->values, name) || list_find_symbol(sheet->gives.values, name);
    EACH (const Equipment, item, sheet->equipment)
        found = found || list_find_symbol(item->gives.values, name);
    EACH (const Ability, ability, sheet->abilities)
        found = found || list_find_symbol(ability->gives.values, name);
    return found;
}

/* Returns whether there are any. */
static bool add_modifiers(Scope *scope, Symbol name, Whole *value)
{
    bool found = false;
    INFLUENCES_NEW(influences, scope->scene->table, scope->who, scope->scene->rehearsing);
    EACH_INFLUENCE (influence, &influences) {
        const Tally *change = FIND_SYMBOL(Tally, influence->gives->values, name);
        if (!change)
            continue;
        found = true;
        *value += change->value;
        scope->read_secret = scope->read_secret || influence->secret;
    }
    return found;
}

static Trait *trait_named(const Character *who, Symbol name)
{
    Trait *attribute = FIND_SYMBOL(Trait, who->avatar.attributes, name);
    return attribute ? attribute : FIND_SYMBOL(Trait, who->avatar.skills, name);
}

/* Without its modifiers. */
static bool read_sheet(const Scope *scope, Symbol name, Whole *value, Trait **trait)
{
    const Character *who = scope->who;
    const Tally *own = FIND_SYMBOL(Tally, who->sheet->values, name);
    const Specialty *specialty = NULL;
    const Stat *stat = NULL;
    if (own)
        *value = own->value;
    else if ((*trait = trait_named(who, name)))
        *value = scope_effort(scope, *trait).intensity;
    else if ((specialty = FIND_SYMBOL(Specialty, who->avatar.specialties, name)))
        *value = specialty->bonus;
    else if ((stat = FIND_SYMBOL(Stat, who->stats, name)))
        *value = stat->bandwidth;
    else
        return false;
    return true;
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
    if (name_equal(name, "harm"))
        return fail(error, "Only an ability with when: hurt has a harm");
    g_autoptr(GPtrArray) known = character_traits(who);
    const GPtrArray *const lists[] = {who->sheet->values, who->avatar.specialties, who->stats,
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

bool scope_knows(const Scope *scope, const Term *name, Trait **trait)
{
    Scope reading = *scope;
    Whole value = 0;
    reading.has_attack =
        scope->has_attack || (scope->scene && scope->ability && scope->ability->attack);
    return read_act(&reading, name, &value) || read_shaping(scope, name, &value) ||
           (scope->who &&
            (read_sheet(scope, name->symbol, &value, trait ? trait : &(Trait *){NULL}) ||
             may_have_value(scope->who->sheet, name->symbol)));
}

bool scope_awaits(const Scope *scope, const Term *name)
{
    Whole value = 0;
    const bool is_variable =
        scope->ability && list_find_symbol(scope->ability->variables, name->symbol);
    if ((name_equal(name->name, "harm") || name_equal(name->name, "natural")) && !is_variable)
        return scope->harm == 0 && read_shaping(scope, name, &value);
    return !is_variable && act_word(name) >= WORD_POWER && read_act(scope, name, &value);
}

bool scope_check(const Scope *scope, const Expression *amount, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    term_names(amount ? amount->term : NULL, names);
    EACH (const Term, name, names)
        if (!scope_knows(scope, name, NULL))
            return refuse_name(scope, name->name, error);
    return true;
}

const Clause *clause_as_meant(const Clause *clause, const Scope *scope, const World *world,
                              Clause *room)
{
    if (clause->announcement && scope_check(scope, clause->announcement->amount, NULL))
        return clause->announcement;
    if (!clause->whole_name)
        return clause;
    const Term *amount = expression_lone_name(clause->amount);
    const Term *level = expression_lone_name(clause->level);
    const bool unknown = (amount && !scope_knows(scope, amount, NULL)) ||
                         (level && !scope_knows(scope, level, NULL));
    if (!unknown && !list_find(clause->verb == VERB_LAY ? world->terrain : world->conditions,
                               clause->whole_name))
        return clause;
    *room = (Clause){clause->verb, .name = clause->whole_name, .to_self = clause->to_self};
    return room;
}

static Whole look_up(Namer *namer, const Term *name)
{
    Scope *scope = (Scope *)namer;
    Whole value = 0;
    if (read_act(scope, name, &value)) {
        scope->read_secret |= scope->margin_is_secret && act_word(name) == WORD_MARGIN;
        return CLAMP(value, -LIMIT_STAT, LIMIT_STAT);
    }
    value = 0;
    const bool found = read_sheet(scope, name->symbol, &value, &(Trait *){NULL});
    if (!add_modifiers(scope, name->symbol, &value) && !found && !read_shaping(scope, name, &value))
        tell(scope->scene, scope->who, EVENT_LACKS_NAME, .thing = name->name);
    return CLAMP(value, -LIMIT_STAT, LIMIT_STAT);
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
