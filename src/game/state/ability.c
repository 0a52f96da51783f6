#include "game/state/ability.h"

#include "base/limits.h"
#include "game/acts/effect.h"
#include "game/state/compilers.h"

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

static const Field BOUGHT_FIELDS[] = {
    {FIELD(WHOLE, Tally, value), .flags = PLAY | SHOWN, RANGE(0, LIMIT_RANK), .initial = 1,
     .help = "The steps bought"},
    {0},
};
const Schema STEP_SCHEMA = {"step", sizeof(Tally), BOUGHT_FIELDS, NULL};

const char *const REACH_NAMES[] = {"default", "one", "any", "self", "allies", "enemies", NULL};

/* The same rows describe an ability, a Manifestation's, and an item. */
// clang-format off
#define ABILITY_ROWS(effects) \
    {FIELD(LIST, Ability, instant), .flags = SHEET | SHOWN, .schema = &COST_SCHEMA, \
     .help = "Bandwidth spent on each use", .example = "{Energy: 20}"}, \
    {FIELD(LIST, Ability, channel), .flags = SHEET | SHOWN, .schema = &COST_SCHEMA, \
     .help = "Bandwidth reserved while it is on", .example = "{Energy: 30}"}, \
    {FIELD(WHOLE, Ability, rank), .flags = SHEET | SHOWN, RANGE(1, LIMIT_RANK), .initial = 1, \
     .help = "The rank that the costs buy"}, \
    {FIELD(LIST, Ability, variables), .flags = SHEET | SHOWN, .schema = &VARIABLE_SCHEMA, \
     .help = "Each step adds a rank", .example = "{range: 2}"}, \
    {FIELD(LIST, Ability, restrictions), .flags = SHEET | SHOWN, .schema = &RESTRICTION_SCHEMA, \
     .help = "Each step takes a rank off", .example = "{touch: 1}"}, \
    {FIELD(LIST, Ability, raises), .flags = SHEET | SHOWN, .schema = &RAISE_SCHEMA, \
     .help = "Maximums changed while it is on", .example = "{Health: 10}"}, \
    {FIELD(TEXT, Ability, text), .flags = SHEET | SHOWN, .help = "What it does, in words"}, \
    {FIELD(TEXT, Ability, does), .flags = SHEET | SHOWN, .check = effect_check, \
     COMPILED(effects, Ability, compiled.does), \
     .help = "Clauses, such as: deal 1d8 + Str slashing, inflict Prone 1"}, \
    {FIELD(CHOICE, Ability, targets), .flags = SHEET | SHOWN, .choices = REACH_NAMES, \
     .help = "Whom it reaches"}, \
    {FIELD(TEXT, Ability, range), .flags = SHEET | SHOWN, .check = range_check, \
     COMPILED(FORMULA_COMPILER, Ability, compiled.range), \
     .help = "How many spaces it reaches on a map; anywhere unless given"}, \
    {FIELD(TEXT, Ability, area), .flags = SHEET | SHOWN, .check = area_check, \
     COMPILED(AREA_COMPILER, Ability, compiled.area), \
     .help = "What it covers on a map: burst N, around N, cone N or line N"}, \
    {FIELD(TEXT, Ability, attack), .flags = SHEET | SHOWN, .check = test_check, \
     COMPILED(TEST_COMPILER, Ability, compiled.attack), \
     .help = "The user's side against the target's, such as: 1d20 + Str vs AC"}, \
    {FIELD(TEXT, Ability, save), .flags = SHEET | SHOWN, .check = test_check, \
     COMPILED(TEST_COMPILER, Ability, compiled.save), \
     .help = "The target's side against the user's, such as: 1d20 + Dex vs 13"}, \
    {FIELD(TEXT, Ability, otherwise), .flags = SHEET | SHOWN, .check = effect_check_otherwise, \
     COMPILED(effects, Ability, compiled.otherwise), \
     .help = "Clauses for a target that the test spares, or half"}, \
    {FIELD(RECORD, Ability, gives), .flags = SHEET | SHOWN, .schema = &GIVES_SCHEMA, \
     .help = "Its targets' modifiers while it is on"}, \
    {FIELD(TEXT, Ability, when), .flags = SHEET | SHOWN, .check = trigger_check, \
     COMPILED(TRIGGER_COMPILER, Ability, compiled.when), .choices = WHEN_FORMS, \
     .help = "The event at which it plays by itself"}, \
    {FIELD(BOOL, Ability, asks), .flags = SHEET | SHOWN, \
     .help = "That event offers it as a reaction instead"}, \
    {FIELD_AS("while", TEXT, Ability, needs), .flags = SHEET | SHOWN, .check = name_check, \
     .help = "A condition that its owner must have; or down"}, \
    {FIELD(TEXT, Ability, unless), .flags = SHEET | SHOWN, .check = name_check, \
     .help = "A condition that its owner must not have"}, \
    {FIELD(TEXT, Ability, uses), .flags = SHEET | SHOWN, .check = allowance_check, \
     COMPILED(ALLOWANCE_COMPILER, Ability, compiled.uses), \
     .help = "N per round, N per fight or N per rest"}
// clang-format on

static const Field ABILITY_FIELDS[] = {ABILITY_ROWS(EFFECT_COMPILER), {0}};
const Schema ABILITY_SCHEMA = {"ability", sizeof(Ability), ABILITY_FIELDS, NULL};

static const Field POWER_ABILITY_FIELDS[] = {
    {FIELD(TEXT, Ability, effect), .flags = SHEET | SHOWN, .check = effect_check_short,
     COMPILED(POWER_EFFECT_COMPILER, Ability, compiled.effect),
     .help = "The short form, at any targets, such as: deal power, push sync"},
    ABILITY_ROWS(POWER_EFFECT_COMPILER),
    {0},
};
const Schema POWER_ABILITY_SCHEMA = {"ability", sizeof(Ability), POWER_ABILITY_FIELDS, "effect"};

static const Field ITEM_FIELDS[] = {
    {FIELD(WHOLE, Ability, count), .flags = SHEET | SHOWN, RANGE(0, LIMIT_STAT), .initial = 1,
     .dice_key = "count_dice", .help = "How many; dice are rolled as it joins"},
    {FIELD(TEXT, Ability, count_dice), .flags = SHEET, .check = expression_check_amount},
    ABILITY_ROWS(EFFECT_COMPILER),
    {0},
};
const Schema ITEM_SCHEMA = {"item", sizeof(Ability), ITEM_FIELDS, "count"};

static const Field HOLD_FIELDS[] = {
    {FIELD(TEXTS, Hold, bearers), .flags = PLAY, .help = "Those who have it"},
    {0},
};
const Schema HOLD_SCHEMA = {"condition", sizeof(Hold), HOLD_FIELDS, NULL};

static const Field CHANNEL_FIELDS[] = {
    {FIELD(WHOLE, Channel, rank), .flags = PLAY | SHOWN, RANGE(1, 2LL * LIMIT_RANK),
     .initial = UNSET, .help = "The rank at which it works"},
    {FIELD(WHOLE, Channel, paid_rank), .flags = PLAY, RANGE(1, LIMIT_RANK), .initial = UNSET,
     .help = "The rank whose price is reserved"},
    {FIELD(WHOLE, Channel, group), .flags = PLAY, RANGE(0, AMOUNT_LIMIT),
     .help = "Shared by the members of a collaboration"},
    {FIELD(WHOLE, Channel, eased), .flags = PLAY, RANGE(0, AMOUNT_LIMIT),
     .help = "Ranks that Restrictions took off its price"},
    {FIELD(LIST, Channel, steps), .flags = PLAY, .schema = &STEP_SCHEMA,
     .help = "The Variables bought, and the Restrictions taken"},
    {FIELD(TEXTS, Channel, targets), .flags = PLAY | SHOWN, .help = "Whom it reaches"},
    {FIELD(LIST, Channel, holds), .flags = PLAY, .schema = &HOLD_SCHEMA,
     .help = "Conditions that last as long as it does"},
    {FIELD(BOOL, Channel, summons), .flags = PLAY, .help = "It ends when its summons have left"},
    {0},
};
const Schema CHANNEL_SCHEMA = {"channel", sizeof(Channel), CHANNEL_FIELDS, NULL};

static const Field EQUIPMENT_FIELDS[] = {
    {FIELD(LIST, Equipment, raises), .flags = SHEET | SHOWN, .schema = &RAISE_SCHEMA,
     .help = "Maximums changed while it is worn", .example = "{Health: 10}"},
    {FIELD(RECORD, Equipment, gives), .flags = SHEET | SHOWN, .schema = &GIVES_SCHEMA,
     .help = "Modifiers while it is worn"},
    {FIELD(BOOL, Equipment, worn), .flags = SHEET | SHOWN, .initial = true,
     .help = "Whether it is worn"},
    {0},
};
const Schema EQUIPMENT_SCHEMA = {"worn item", sizeof(Equipment), EQUIPMENT_FIELDS, NULL};

bool ability_is_channeled(const Ability *ability)
{
    return ability->channel->len > 0;
}

bool ability_works_down(const Ability *ability)
{
    return (ability->needs && name_equal(ability->needs, "down")) ||
           (ability->compiled.when && ability->compiled.when->kind == WHEN_DOWN);
}

Whole ability_price(const Ability *ability, Whole unit, Whole rank)
{
    if (rank >= ability->rank)
        return unit << (rank - ability->rank);
    return divide_up(unit, 1LL << (ability->rank - rank));
}

bool ability_gives(const Ability *ability)
{
    return !field_is_initial(&ability->record, schema_field(ability->schema, "gives", SHEET));
}

bool ability_opens_with_power(const Ability *ability)
{
    return ability->schema == &POWER_ABILITY_SCHEMA;
}

bool ability_is_item(const Ability *ability)
{
    return ability->schema == &ITEM_SCHEMA;
}

bool ability_has_workings(const Ability *ability)
{
    return ability_does(ability) || ability_test(ability) ||
           ability->instant->len + ability->channel->len > 0;
}

const char *ability_does(const Ability *ability)
{
    return ability->does ? ability->does : ability->effect;
}

const char *ability_test(const Ability *ability)
{
    return ability->attack ? ability->attack : ability->save;
}

const Effect *ability_effect(const Ability *ability)
{
    return effect_or_nothing(ability->does ? ability->compiled.does : ability->compiled.effect);
}

const Effect *ability_otherwise(const Ability *ability)
{
    return effect_or_nothing(ability->compiled.otherwise);
}

const Test *ability_compiled_test(const Ability *ability)
{
    return ability->attack ? ability->compiled.attack : ability->compiled.save;
}

Reach ability_reach(const Ability *ability)
{
    if (ability->targets != REACH_DEFAULT)
        return ability->targets;
    if (ability->area)
        return REACH_ANY;
    if (!ability_test(ability) && effect_or_nothing(ability->compiled.does)->needs_no_target)
        return REACH_SELF;
    if (ability->does || ability_test(ability))
        return REACH_ONE;
    return ability->effect ? REACH_ANY : REACH_SELF;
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

static char *costs_text(const Ability *ability, const GPtrArray *costs, Whole rank)
{
    g_autoptr(GPtrArray) parts = texts_new();
    EACH (const Tally, cost, costs)
        texts_add(parts, "%lld %s", ability_price(ability, cost->value, rank), cost->name);
    return texts_phrase(parts, "and");
}

char *ability_price_text(const Ability *ability, Whole rank)
{
    g_autofree char *spent = costs_text(ability, ability->instant, rank);
    g_autofree char *held = costs_text(ability, ability->channel, rank);
    if (!*held)
        return g_strdup(*spent ? spent : "free");
    const Tally *hold = ability->channel->pdata[0];
    if (ability->instant->len == 1 && ability->channel->len == 1 &&
        tally_of(ability->instant, &hold->record))
        return g_strdup_printf("%s, holds %lld", spent, ability_price(ability, hold->value, rank));
    return g_strconcat(spent, *spent ? ", " : "", "holds ", held, NULL);
}
