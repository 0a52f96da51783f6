#include "game/triggers/reactions.h"

#include "game/state/changes.h"

void reaction_offer(Scene *scene, Character *owner, const Ability *ability, const Character *other,
                    Whole harm)
{
    Reaction *reaction = OBTAIN(Reaction, owner->reactions, &REACTION_SCHEMA, ability->name);
    text_set(&reaction->at, other ? other->name : NULL);
    reaction->harm = harm;
    reaction->fresh = true;
    tell(scene, owner, EVENT_MAY_REACT, .thing = ability->name, .text = reaction->at);
}

const Reaction *reaction_to(const Table *table, const Character *who, const char *ability)
{
    const Reaction *reaction = who->reactions->len ? FIND(Reaction, who->reactions, ability) : NULL;
    const Character *other = reaction && reaction->at ? table_named(table, reaction->at) : NULL;
    return reaction && (!reaction->at || (other && character_in_sight(other))) ? reaction : NULL;
}

const Ability *reaction_ability(const Character *who, const Reaction *reaction)
{
    const Ability *ability = character_ability(who, reaction->name);
    return ability ? ability : FIND(Ability, who->items, reaction->name);
}

void reactions_lapse(Table *table)
{
    EACH (const Character, who, table->characters)
        if (who->reactions->len > 0)
            g_ptr_array_set_size(table_touch(table, who)->reactions, 0);
}

void reactions_lapse_older(Table *table)
{
    EACH (const Character, who, table->characters)
        for (guint i = who->reactions->len; i-- > 0;)
            if (!((const Reaction *)who->reactions->pdata[i])->fresh)
                g_ptr_array_remove_index(table_touch(table, who)->reactions, i);
}

void reactions_end_move(Table *table)
{
    EACH (const Character, who, table->characters)
        EACH (Reaction, reaction, who->reactions)
            reaction->fresh = false;
}
