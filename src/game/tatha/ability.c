#include "game/tatha/ability.h"

#include "base/limits.h"

static const Field COST_FIELDS[] = {
    {FIELD(WHOLE, Tally, value), .flags = SHEET | SHOWN, RANGE(0, LIMIT_STAT),
     .help = "The cost in this stat"},
    {0},
};
static const Schema COST_SCHEMA = {"stat", sizeof(Tally), COST_FIELDS, NULL};

static const Field STEP_FIELDS[] = {
    {FIELD(WHOLE, Tally, value), .flags = SHEET | SHOWN, RANGE(1, LIMIT_RANK), .initial = 1,
     .help = "The most steps"},
    {0},
};
static const Schema VARIABLE_SCHEMA = {"variable", sizeof(Tally), STEP_FIELDS, NULL};
static const Schema RESTRICTION_SCHEMA = {"restriction", sizeof(Tally), STEP_FIELDS, NULL};
const Schema OFFER_SCHEMA = {"offer", sizeof(Tally), STEP_FIELDS, NULL};

static const Field RAISE_FIELDS[] = {
    {FIELD(WHOLE, Tally, value), .flags = SHEET | SHOWN, RANGE(-LIMIT_STAT, LIMIT_STAT),
     .help = "Added to this stat's maximum; may be negative"},
    {0},
};
static const Schema RAISE_SCHEMA = {"stat", sizeof(Tally), RAISE_FIELDS, NULL};

static const Field ABILITY_FIELDS[] = {
    {FIELD(LIST, Ability, instant), .flags = SHEET | SHOWN, .schema = &COST_SCHEMA,
     .help = "Bandwidth spent on each use", .example = "{Energy: 20}"},
    {FIELD(LIST, Ability, channel), .flags = SHEET | SHOWN, .schema = &COST_SCHEMA,
     .help = "Bandwidth reserved while it is on", .example = "{Energy: 30}"},
    {FIELD(WHOLE, Ability, rank), .flags = SHEET | SHOWN, RANGE(1, LIMIT_RANK), .initial = 1,
     .help = "The rank that the costs buy"},
    {FIELD(LIST, Ability, variables), .flags = SHEET | SHOWN, .schema = &VARIABLE_SCHEMA,
     .help = "Each step adds a rank", .example = "{range: 2}"},
    {FIELD(LIST, Ability, restrictions), .flags = SHEET | SHOWN, .schema = &RESTRICTION_SCHEMA,
     .help = "Each step takes a rank off", .example = "{touch: 1}"},
    {FIELD(LIST, Ability, raises), .flags = SHEET | SHOWN, .schema = &RAISE_SCHEMA,
     .help = "Maximums changed while it is on", .example = "{Health: 10}"},
    {FIELD(TEXT, Ability, text), .flags = SHEET | SHOWN, .help = "What it does"},
    {0},
};
const Schema ABILITY_SCHEMA = {"ability", sizeof(Ability), ABILITY_FIELDS, NULL};

static const Field CHANNEL_FIELDS[] = {
    {FIELD(WHOLE, Channel, rank), .flags = PLAY | SHOWN, RANGE(1, 2LL * LIMIT_RANK),
     .initial = UNSET, .help = "The rank at which it works"},
    {FIELD(WHOLE, Channel, paid_rank), .flags = PLAY, RANGE(1, LIMIT_RANK), .initial = UNSET,
     .help = "The rank whose price is reserved"},
    {FIELD(WHOLE, Channel, group), .flags = PLAY, RANGE(0, AMOUNT_LIMIT),
     .help = "Shared by the members of a collaboration"},
    {0},
};
const Schema CHANNEL_SCHEMA = {"channel", sizeof(Channel), CHANNEL_FIELDS, NULL};

static const Field EQUIPMENT_FIELDS[] = {
    {FIELD(LIST, Equipment, raises), .flags = SHEET | SHOWN, .schema = &RAISE_SCHEMA,
     .help = "Maximums changed while it is worn", .example = "{Health: 10}"},
    {FIELD(BOOL, Equipment, worn), .flags = SHEET | SHOWN, .initial = true,
     .help = "Whether it is worn"},
    {0},
};
const Schema EQUIPMENT_SCHEMA = {"item", sizeof(Equipment), EQUIPMENT_FIELDS, NULL};

bool ability_is_channeled(const Ability *ability)
{
    return ability->channel->len > 0;
}

Whole ability_price(const Ability *ability, Whole unit, Whole rank)
{
    if (rank >= ability->rank)
        return unit << (rank - ability->rank);
    return divide_up(unit, 1LL << (ability->rank - rank));
}

Whole shaped_rank(Whole variable_steps, Whole restriction_steps)
{
    return MAX(1, 1 + variable_steps - restriction_steps);
}

Whole ability_unit(const Ability *ability)
{
    Whole unit = 0;
    EACH (const Tally, cost, ability->instant)
        unit += cost->value;
    EACH (const Tally, cost, ability->channel)
        unit += cost->value;
    return unit;
}

static bool costs_match(const GPtrArray *one, const GPtrArray *other)
{
    EACH (const Tally, cost, one)
        if (tally_value(other, cost->name) != cost->value)
            return false;
    return one->len == other->len;
}

bool ability_costs_match(const Ability *one, const Ability *other)
{
    return costs_match(one->instant, other->instant) && costs_match(one->channel, other->channel);
}

char *ability_price_text(const Ability *ability, Whole rank)
{
    GString *text = g_string_new("");
    EACH (const Tally, cost, ability->instant)
        text_append(text, " + ", "%lld %s", ability_price(ability, cost->value, rank), cost->name);
    EACH (const Tally, cost, ability->channel)
        text_append(text, " + ", "channel %lld %s", ability_price(ability, cost->value, rank),
                    cost->name);
    if (text->len == 0)
        g_string_append(text, "free");
    return g_string_free(text, FALSE);
}
