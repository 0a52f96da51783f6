#include "game/manifest/manifestation.h"
#include "game/state/ability.h"

const char *const TIER_NAMES[] = {"d4", "d6", "d8", "d10", "d12", NULL};

static const Field FIELDS[] = {
    {FIELD(WHOLE, Manifestation, bond), .flags = SHEET | SHOWN, RANGE(1, MOST_BOND), .initial = 1,
     .help = "How many dice it rolls"},
    {FIELD(CHOICE, Manifestation, tier), .flags = SHEET | SHOWN, .choices = TIER_NAMES,
     .help = "The size of its dice"},
    {FIELD(LIST, Manifestation, abilities), .flags = SHEET | SHOWN, .schema = &POWER_ABILITY_SCHEMA,
     .help = "What its Power and Sync do"},
    {FIELD(TEXT, Manifestation, notes), .flags = SHEET | SHOWN,
     .help = "What it is, and what it wants: it has a will of its own"},
    {0},
};
const Schema MANIFESTATION_SCHEMA = {"Manifestation", sizeof(Manifestation), FIELDS, NULL};

Whole build_level_ups(Whole bond, Tier tier)
{
    return bond - 1 + tier;
}

PowerDice build_dice(Whole bond, Tier tier, PowerRoll roll)
{
    const Whole sides = 4 + 2 * (Whole)tier;
    if (roll == POWER_DYNAMIC)
        return (PowerDice){.count = bond, .sides = sides, .sync_at_most = bond};
    if (roll == POWER_SINGLE)
        return (PowerDice){.count = 1, .sides = sides, .sync_at_most = bond - 1, .bonus = bond};
    return (PowerDice){.count = bond,
                       .sides = roll == POWER_STATIC ? 10 : 12,
                       .sync_at_most = bond,
                       .bonus = tier};
}

void builds_compare(GPtrArray *series, PowerRoll roll, bool all, Worth worth)
{
    for (Whole bond = MOST_BOND; bond >= 1; bond--) {
        for (Tier tier = TIER_D4; tier <= TIER_D12; tier++) {
            const Whole level_ups = build_level_ups(bond, tier);
            if (level_ups > USUAL_LEVEL_UPS || (!all && level_ups < USUAL_LEVEL_UPS))
                continue;
            PowerDice dice = build_dice(bond, tier, roll);
            dice.worth = worth;
            g_autofree char *title = g_strdup_printf(dice.bonus ? "%lldd%lld+%lld" : "%lldd%lld",
                                                     dice.count, dice.sides, dice.bonus);
            series_add(series, title, odds_of_power(&dice, TERM_TOTAL), UNSET);
        }
    }
}
