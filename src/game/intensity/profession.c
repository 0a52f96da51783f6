#include "game/intensity/profession.h"

#include "game/state/ability.h"

#include "base/limits.h"
#include "game/state/stat.h"
#include <math.h>

static const Field TRAIT_FIELDS[] = {
    {FIELD(WHOLE, TemplateTrait, max_intensity), .flags = SHEET, RANGE(0, LIMIT_TRAIT),
     .help = "Max intensity given"},
    {FIELD(WHOLE, TemplateTrait, endurance), .flags = SHEET, RANGE(0, LIMIT_TRAIT),
     .help = "Endurance given"},
    {FIELD(BOOL, TemplateTrait, speed), .flags = SHEET, .help = "A check with it gives a speed"},
    {0},
};
const Schema TEMPLATE_ATTRIBUTE_SCHEMA = {"attribute", sizeof(TemplateTrait), TRAIT_FIELDS,
                                          "max_intensity"};
const Schema TEMPLATE_SKILL_SCHEMA = {"skill", sizeof(TemplateTrait), TRAIT_FIELDS,
                                      "max_intensity"};

static const Field MARK_FIELDS[] = {
    {FIELD(WHOLE, Tally, value), .flags = SHEET | SHOWN, RANGE(-LIMIT_STAT, LIMIT_STAT),
     .help = "The mark's number"},
    {0},
};
const Schema MARK_SCHEMA = {"mark", sizeof(Tally), MARK_FIELDS, NULL};

#define ATTRIBUTES_FIELD                                                                           \
    FIELD(LIST, Template, attributes), .flags = SHEET, .schema = &TEMPLATE_ATTRIBUTE_SCHEMA,       \
                                       .help = "Attributes given"
#define SKILLS_FIELD                                                                               \
    FIELD(LIST, Template, skills), .flags = SHEET, .schema = &TEMPLATE_SKILL_SCHEMA,               \
                                   .help = "Skills given"

static const Field BASE_FIELDS[] = {
    {ATTRIBUTES_FIELD},
    {SKILLS_FIELD},
    {FIELD(LIST, Template, stats), .flags = SHEET, .schema = &STAT_SCHEMA,
     .help = "Stats that every new character gets"},
    {FIELD(LIST, Template, values), .flags = SHEET, .schema = &VALUE_SCHEMA,
     .help = "Values that it gets, unless it has its own", .example = "{AC: 11}"},
    {FIELD(LIST, Template, abilities), .flags = SHEET, .schema = &ABILITY_SCHEMA,
     .help = "Abilities that every avatar gets"},
    {0},
};
const Schema BASE_SCHEMA = {"base", sizeof(Template), BASE_FIELDS, NULL};

static const Field BIRTH_FIELDS[] = {
    {ATTRIBUTES_FIELD},
    {SKILLS_FIELD},
    {FIELD(LIST, Template, marks), .flags = SHEET, .schema = &MARK_SCHEMA, .help = "Marks given"},
    {FIELD(BOOL, Template, blank), .flags = SHEET,
     .help = "It was born with none of these, whatever it has now"},
    {0},
};
const Schema BIRTH_SCHEMA = {"birth", sizeof(Template), BIRTH_FIELDS, NULL};

static const char *const IMPLANT_NAMES[] = {"none", "doctrine", "skills", NULL};

static const Field PROFESSION_FIELDS[] = {
    {ATTRIBUTES_FIELD},
    {SKILLS_FIELD},
    {FIELD(LIST, Template, values), .flags = SHEET, .schema = &VALUE_SCHEMA,
     .help = "Added to a member's values, once", .example = "{AC: 1}"},
    {FIELD(LIST, Template, abilities), .flags = SHEET, .schema = &ABILITY_SCHEMA,
     .help = "Abilities that its members have"},
    {FIELD(TEXTS, Template, duties), .flags = SHEET, .help = "What its active levels owe"},
    {FIELD(TEXTS, Template, unique), .flags = SHEET,
     .help = "Skills closed to outsiders who have not attended"},
    {FIELD(BOOL, Template, any_doctrine), .flags = SHEET,
     .help = "Members may study every group's doctrine"},
    {FIELD(CHOICE, Template, implants), .flags = SHEET, .choices = IMPLANT_NAMES,
     .help = "What members may have implanted"},
    {0},
};
const Schema PROFESSION_SCHEMA = {"profession", sizeof(Template), PROFESSION_FIELDS, NULL};

static const Field CALLING_FIELDS[] = {
    {FIELD(WHOLE, Calling, picked), .flags = PLAY, RANGE(0, LIMIT_TRAIT),
     .help = "Levels picked at the last spawn"},
    {FIELD(WHOLE, Calling, quest), .flags = PLAY, RANGE(0, LIMIT_TRAIT),
     .help = "Levels earned by quests"},
    {FIELD(WHOLE, Calling, emeritus), .flags = PLAY, RANGE(0, LIMIT_TRAIT),
     .help = "Quest levels that are Emeritus"},
    {0},
};
const Schema CALLING_SCHEMA = {"profession", sizeof(Calling), CALLING_FIELDS, "picked"};

Whole calling_levels(const Calling *calling)
{
    return calling->picked + calling->quest;
}

Whole calling_active_levels(const Calling *calling)
{
    return calling_levels(calling) - calling->emeritus;
}

const TemplateTrait *template_trait(const Template *template, const char *name)
{
    const TemplateTrait *attribute = FIND(TemplateTrait, template->attributes, name);
    return attribute ? attribute : FIND(TemplateTrait, template->skills, name);
}

static Amount unit_price(Whole from, Whole to)
{
    Amount price = 0;
    for (Whole value = from; value < to; value++)
        price += curve(1, value);
    return price;
}

Amount purchase_price(Whole from, Whole to, const Settings *rules)
{
    return llround((double)unit_price(from, to) * amount_points(rules->step_price));
}

Whole stack_share(Whole value, Stacking stacking)
{
    return stacking == STACKING_SUM ? value : unit_price(0, value);
}

Whole stack_value(Whole stack, Stacking stacking)
{
    if (stacking == STACKING_SUM)
        return MIN(stack, LIMIT_TRAIT);
    Whole value = 0;
    for (; value < LIMIT_TRAIT && stack >= curve(1, value); value++)
        stack -= curve(1, value);
    return value;
}
