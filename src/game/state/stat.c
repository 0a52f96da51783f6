#include "game/state/stat.h"

#include "base/limits.h"
#include "dice/notation.h"
#include "game/state/compilers.h"

static const Field FIELDS[] = {
    {FIELD_AS("max", WHOLE, Stat, base_max), .flags = SHEET, RANGE(0, LIMIT_STAT), .initial = 100,
     .dice_key = "dice", .help = "The maximum, or dice to roll for one"},
    {FIELD(TEXT, Stat, dice), .flags = SHEET, .check = expression_check_amount},
    {FIELD(WHOLE, Stat, max), .flags = DERIVED | SHOWN},
    {FIELD(WHOLE, Stat, bandwidth), .flags = PLAY | SHOWN, RANGE(0, LIMIT_STAT), .initial = UNSET,
     .help = "The current value; full unless given"},
    {FIELD(WHOLE, Stat, starts_at), .flags = PLAY, RANGE(0, LIMIT_STAT), .initial = UNSET,
     .help = "Where a refill puts it, if it has a fills trigger"},
    {FIELD(WHOLE, Stat, channel), .flags = DERIVED | SHOWN},
    {FIELD(WHOLE, Stat, regen), .flags = SHEET | SHOWN, RANGE(0, LIMIT_STAT),
     .dice_key = "regen_dice", .help = "Comes back on each tick: a number, or dice"},
    {FIELD(TEXT, Stat, regen_dice), COMPILED(DICE_COMPILER, Stat, regen_roll),
     .flags = SHEET | SHOWN, .check = expression_check_amount},
    {0},
};
const Schema STAT_SCHEMA = {"stat", sizeof(Stat), FIELDS, "max"};

Whole stat_free_bandwidth(const Stat *stat)
{
    return MAX(0, stat->bandwidth - stat->channel);
}

bool stat_can_spend(const Stat *stat, Whole cost)
{
    return cost <= stat->bandwidth;
}

bool stat_can_reserve(const Stat *stat, Whole cost, Whole spent)
{
    return stat->channel + cost <= stat->bandwidth - spent;
}

Whole stat_excess(const Stat *stat)
{
    return stat->channel - stat->bandwidth;
}

Whole stat_change(Stat *stat, Whole change)
{
    const Whole before = stat->bandwidth;
    stat->bandwidth = CLAMP(before + change, 0, stat->max);
    return stat->bandwidth - before;
}
