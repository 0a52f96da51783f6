#include "simulate/matchup.h"

#include "base/limits.h"
#include "base/text.h"
#include "game/roster.h"

static void arrival_free(Arrival *arrival)
{
    character_free(arrival->model);
    g_free(arrival);
}

static void wave_free(Wave *wave)
{
    g_free(wave->map);
    g_free(wave->command);
    g_free(wave);
}

static Character *copy_of_entry(SheetEditor *editor, const char *name, GError **error)
{
    const Character *model = FIND(Character, ((PocketBestiary *)editor)->models, name);
    return model ? RECORD_COPY(Character, model)
                 : fail_null(error, "%s is not in the bestiary", name);
}

Matchup *matchup_new(Table *table)
{
    const PocketBestiary bestiary = {{.monster = copy_of_entry}, list_new()};
    Matchup *matchup = g_new(Matchup, 1);
    *matchup = (Matchup){table, g_ptr_array_new_with_free_func((GDestroyNotify)arrival_free),
                         g_ptr_array_new_with_free_func((GDestroyNotify)wave_free),
                         g_memdup2(&bestiary, sizeof bestiary), texts_new()};
    matchup_wave(matchup, 0);
    return matchup;
}

void matchup_free(Matchup *matchup)
{
    if (!matchup)
        return;
    table_free(matchup->table);
    g_ptr_array_unref(matchup->arrivals);
    g_ptr_array_unref(matchup->waves);
    g_ptr_array_unref(matchup->bestiary->models);
    g_free(matchup->bestiary);
    g_ptr_array_unref(matchup->prelude);
    g_free(matchup);
}

void matchup_add(Matchup *matchup, Arrival arrival)
{
    g_ptr_array_add(matchup->arrivals, g_memdup2(&arrival, sizeof arrival));
}

Wave *matchup_wave(Matchup *matchup, guint number)
{
    if (number == matchup->waves->len)
        g_ptr_array_add(matchup->waves, g_new0(Wave, 1));
    return matchup->waves->pdata[number];
}

Act arrival_act(const Arrival *arrival)
{
    Act act = arrival->encounter
                  ? squad_act(arrival->squad, arrival->encounter->name, arrival->model, 1)
                  : (Act){.kind = ACT_ADD, .model = arrival->model};
    act.number = arrival->count;
    return act;
}

static Whole size_of_side(const Matchup *matchup, Side side)
{
    Whole size = 0;
    EACH (const Character, who, matchup->table->characters)
        size += who->side == side && (!who->benched || who->arrives);
    EACH (const Arrival, arrival, matchup->arrivals)
        size += arrival->model->side == side ? arrival->count : 0;
    return size;
}

Whole matchup_size(const Matchup *matchup)
{
    return size_of_side(matchup, SIDE_PARTY) + size_of_side(matchup, SIDE_FOE);
}

bool matchup_has_map(const Matchup *matchup)
{
    EACH (const Wave, wave, matchup->waves)
        if (wave->map)
            return true;
    return table_map(matchup->table) != NULL;
}

bool matchup_check(const Matchup *matchup, GError **error)
{
    if (size_of_side(matchup, SIDE_PARTY) == 0)
        return fail(error, "There is no party to fight: load one, or add NAME party");
    if (size_of_side(matchup, SIDE_FOE) == 0)
        return fail(error, "There are no foes to fight: add some, or name an encounter");
    return matchup_size(matchup) <= LIMIT_COMBATANTS ||
           fail(error, "That is %s characters, and the limit for a simulation is %d",
                whole_text(matchup_size(matchup)).text, LIMIT_COMBATANTS);
}

static void add_summons_of(GPtrArray *names, const Effect *effect)
{
    EACH (const Clause, clause, effect_or_nothing(effect)->clauses)
        if (clause->verb == VERB_SUMMON && !names_hold(names, clause->name))
            texts_add(names, "%s", clause->name);
}

static void add_summons_among(GPtrArray *names, const GPtrArray *abilities)
{
    EACH (const Ability, ability, abilities) {
        add_summons_of(names, ability_effect(ability));
        add_summons_of(names, ability_otherwise(ability));
    }
}

void character_add_summons(GPtrArray *names, const Character *who)
{
    g_autoptr(GPtrArray) abilities = character_usables(who);
    add_summons_among(names, abilities);
}

GPtrArray *matchup_summons(const Matchup *matchup)
{
    GPtrArray *names = texts_new();
    EACH (const Character, who, matchup->table->characters)
        if (!who->benched || who->arrives)
            character_add_summons(names, who);
    EACH (const Arrival, arrival, matchup->arrivals)
        character_add_summons(names, arrival->model);
    EACH (const Character, model, matchup->bestiary->models)
        character_add_summons(names, model);
    EACH (const NamedCondition, condition, matchup->table->world->conditions) {
        add_summons_of(names, condition->effect);
        add_summons_among(names, condition->triggers);
    }
    EACH (const Terrain, terrain, matchup->table->world->terrain) {
        add_summons_of(names, terrain->compiled.does);
        add_summons_of(names, terrain->compiled.otherwise);
    }
    return names;
}

Character *character_afresh(const Character *who, const Settings *rules)
{
    Character *fresh = RECORD_COPY(Character, who);
    GPtrArray *const emptied[] = {fresh->channels, fresh->conditions, fresh->offers,
                                  fresh->reactions, fresh->spent};
    for (size_t i = 0; i < G_N_ELEMENTS(emptied); i++)
        g_ptr_array_set_size(emptied[i], 0);
    fresh->hidden = fresh->benched = fresh->yielded = fresh->dead = false;
    fresh->down = fresh->overloaded = fresh->takes_room = false;
    fresh->temp = fresh->last_target = fresh->arrives = fresh->walked = fresh->running = 0;
    fresh->initiative = UNSET;
    text_set(&fresh->summoned_by, NULL);
    character_put(fresh, NOWHERE);
    character_relax(fresh);
    character_derive(fresh, rules);
    character_refill(fresh);
    EACH_TRAIT (trait, fresh)
        memcpy(trait->pool, trait->pool_max, sizeof trait->pool);
    character_derive(fresh, rules);
    return fresh;
}
