#include "game/ground/running.h"

#include "game/ground/moving.h"
#include "game/intensity/checks.h"

static Whole most_of(const Table *table, const Character *who, const Trait *trait)
{
    Whole intensity = trait->max_intensity;
    while (intensity > 0 &&
           !check_can_charge(who, trait, effort_plain(intensity), table_rules(table), NULL))
        intensity--;
    return intensity;
}

static void add_push(GArray *pushes, const Trait *trait, Whole intensity)
{
    if (intensity > 0)
        g_array_append_vals(pushes, &(Push){trait->name, effort_plain(intensity)}, 1);
}

GArray *running_for(const Table *table, const Character *who, Whole steps)
{
    const Trait *skill = running_skill(who);
    if (!skill)
        return NULL;
    const Trait *attribute = character_trait(who, who->pace.attribute);
    EACH (const Trait, other, who->avatar.attributes)
        attribute = attribute || trait_is_attribute(skill) ? attribute : other;
    const Whole of_skill = most_of(table, who, skill);
    const Whole most = of_skill + (attribute && of_skill > 0 ? most_of(table, who, attribute) : 0);
    Whole total = 1;
    while (total <= most && character_steps(table, who, running_speed(table, total)) < steps)
        total++;
    if (total > most)
        return NULL;
    /* Effort costs more the higher it goes, so past a steady jog it is shared out. */
    const Whole lent = total <= MOST_ENDURED && total <= of_skill
                           ? 0
                           : CLAMP(total / 2, total - of_skill, most - of_skill);
    GArray *pushes = g_array_new(FALSE, FALSE, sizeof(Push));
    add_push(pushes, skill, total - lent);
    add_push(pushes, attribute, lent);
    return pushes;
}
