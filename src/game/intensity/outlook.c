#include "game/intensity/outlook.h"

#include "game/intensity/effort.h"

Outlook trait_outlook(const Character *who, const Trait *trait, const Settings *settings)
{
    Trait untouched = *trait;
    /* A last check is still paid for, but the dead aren't shown as exerting themselves. */
    if (who->dead)
        untouched.checked = effort_plain(UNSET);
    const Exertion exertion = effort_exertion(who, &untouched, settings);
    const bool full =
        trait->pool[LOW] == trait->pool_max[LOW] && trait->pool[HIGH] == trait->pool_max[HIGH];
    Outlook outlook = exertion_outlook(&exertion);
    if (!exertion.rested && !full && outlook.zone == ZONE_RECOVERING)
        outlook.stalled = who->dead ? "dead" : routine_lack(&who->routine);
    return outlook;
}

static Event how_it_ends(const Trait *trait, const Outlook *outlook, const Settings *settings)
{
    if (trait->checked.intensity > trait->selected.intensity)
        return (Event){.kind = PART_FOR_A_CHECK};
    if (outlook->loses_in != FOREVER)
        return (Event){.kind = growth_next_loss(trait, outlook->pool, settings).disables
                                   ? PART_DISABLED_IN
                                   : PART_LOSES_IN,
                       .amount = outlook->loses_in};
    if (outlook->lasts > 0)
        return (Event){.kind = PART_LASTS, .amount = outlook->lasts};
    return (Event){.kind = trait->overdraft ? PART_OVERDRAWN : PART_GIVING_OUT};
}

void trait_describe_outlook(Listener *listener, const Character *who, const Trait *trait,
                            const Settings *settings)
{
    const Outlook outlook = trait_outlook(who, trait, settings);
    if (trait->disabled)
        tell_part(listener, &(Event){.kind = PART_UNUSABLE, .word = outlook.stalled});
    else if (outlook.stalled)
        tell_part(listener, &(Event){.kind = PART_STALLED, .word = outlook.stalled});
    else
        tell_part(listener, &(Event){.kind = PART_ZONE, .word = ZONE_NAMES[outlook.zone]});

    if (outlook.fills_in > 0)
        tell_part(listener, &(Event){.kind = PART_FILLS_IN, .amount = outlook.fills_in});
    else if (outlook.zone == ZONE_RECOVERING && !trait->disabled && !outlook.stalled)
        tell_part(listener, &(Event){.kind = PART_FULL});

    if (outlook.cost > 0) {
        const Event end = how_it_ends(trait, &outlook, settings);
        tell_part(listener, &(Event){.kind = PART_TICK_COST, .amount = outlook.cost});
        tell_part(listener, &end);
    }
}

const Trait *pace_first_to_tire(const Character *who, const Settings *settings)
{
    const Trait *const traits[] = {character_trait(who, who->pace.skill),
                                   character_trait(who, who->pace.attribute)};
    const Trait *first = NULL;
    Ticks soonest = FOREVER;
    for (size_t i = 0; i < G_N_ELEMENTS(traits); i++) {
        const Ticks lasts = traits[i] ? trait_outlook(who, traits[i], settings).lasts : FOREVER;
        first = lasts < soonest ? traits[i] : first;
        soonest = MIN(soonest, lasts);
    }
    return first;
}
