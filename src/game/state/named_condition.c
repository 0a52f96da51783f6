#include "game/state/named_condition.h"

static const Field FIELDS[] = {
    {FIELD(TEXT, NamedCondition, text), .flags = SHEET, .help = "What it is, in words"},
    {FIELD(RECORD, NamedCondition, gives), .flags = SHEET, .schema = &GIVES_SCHEMA,
     .help = "Its bearer's modifiers"},
    {FIELD(TEXT, NamedCondition, does), COMPILED(EFFECT_COMPILER, NamedCondition, effect),
     .flags = SHEET, .check = effect_check,
     .help = "Done to its bearer on each tick, such as: deal 3 fire"},
    {FIELD(TEXT, NamedCondition, ends), COMPILED(TEST_COMPILER, NamedCondition, test),
     .flags = SHEET, .check = test_check,
     .help = "A test that cures it as a turn ends, such as: 1d20 + Str vs 15"},
    {FIELD(BOOL, NamedCondition, stacks), .flags = SHEET,
     .help = "Inflicting it again adds to its level"},
    {FIELD(LIST, NamedCondition, triggers), .flags = SHEET, .schema = &ABILITY_SCHEMA,
     .help = "Abilities with a when, which its bearer has"},
    {0},
};
const Schema NAMED_CONDITION_SCHEMA = {"named condition", sizeof(NamedCondition), FIELDS, NULL};
