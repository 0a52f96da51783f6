#include "simulate/matchup.h"

#include "base/limits.h"
#include "base/text.h"

static void arrival_free(Arrival *arrival)
{
    character_free(arrival->model);
    g_free(arrival);
}

Matchup *matchup_new(Table *table)
{
    Matchup *matchup = g_new(Matchup, 1);
    *matchup = (Matchup){table, g_ptr_array_new_with_free_func((GDestroyNotify)arrival_free), 1,
                         texts_new()};
    return matchup;
}

void matchup_free(Matchup *matchup)
{
    if (!matchup)
        return;
    table_free(matchup->table);
    g_ptr_array_unref(matchup->arrivals);
    g_ptr_array_unref(matchup->prelude);
    g_free(matchup);
}

void matchup_add(Matchup *matchup, Character *model, Whole count, guint wave)
{
    const Arrival arrival = {model, count, wave};
    g_ptr_array_add(matchup->arrivals, g_memdup2(&arrival, sizeof arrival));
    matchup->waves = MAX(matchup->waves, wave + 1);
}

static Whole size_of_side(const Matchup *matchup, Side side)
{
    Whole size = 0;
    EACH (const Character, who, matchup->table->characters)
        size += who->side == side && !who->benched;
    EACH (const Arrival, arrival, matchup->arrivals)
        size += arrival->model->side == side ? arrival->count : 0;
    return size;
}

Whole matchup_size(const Matchup *matchup)
{
    return size_of_side(matchup, SIDE_PARTY) + size_of_side(matchup, SIDE_FOE);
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

Character *character_afresh(const Character *who, const Settings *rules)
{
    Character *fresh = RECORD_COPY(Character, who);
    g_ptr_array_set_size(fresh->channels, 0);
    g_ptr_array_set_size(fresh->conditions, 0);
    g_ptr_array_set_size(fresh->offers, 0);
    fresh->hidden = fresh->benched = fresh->yielded = fresh->dead = false;
    fresh->down = fresh->overloaded = false;
    fresh->temp = fresh->last_target = 0;
    fresh->initiative = UNSET;
    character_relax(fresh);
    character_derive(fresh, rules);
    character_refill(fresh);
    EACH_TRAIT (trait, fresh)
        memcpy(trait->pool, trait->pool_max, sizeof trait->pool);
    character_derive(fresh, rules);
    return fresh;
}
