#include "game/state/gives.h"

#include "base/limits.h"
#include "game/acts/effect.h"

const char *const EDGE_NAMES[] = {"none", "advantage", "disadvantage", NULL};

Edge edge_named(const char *text)
{
    for (Edge edge = EDGE_ADVANTAGE; text && EDGE_NAMES[edge]; edge++)
        if (name_equal(text, EDGE_NAMES[edge]))
            return edge;
    return EDGE_NONE;
}

bool names_hold(const GPtrArray *names, const char *name)
{
    EACH (const char, held, names)
        if (name && name_equal(held, name))
            return true;
    return false;
}

static gpointer compile_addend(const char *text, GError **error)
{
    const Edge edge = edge_named(text);
    Addend addend = {edge, edge ? NULL : expression_parse_named(text, false, NULL, error)};
    return edge || addend.amount ? g_atomic_rc_box_dup(sizeof addend, &addend) : NULL;
}

static void addend_clear(Addend *addend)
{
    expression_free(addend->amount);
}

static void addend_release(gpointer addend)
{
    g_atomic_rc_box_release_full(addend, (GDestroyNotify)addend_clear);
}

static const Compiler ADDEND_COMPILER = {compile_addend, addend_release, NULL};

static const Field VALUE_FIELDS[] = {
    {FIELD(WHOLE, Tally, value), .flags = SHEET | SHOWN, RANGE(-LIMIT_STAT, LIMIT_STAT),
     .help = "A whole number, which may be negative"},
    {0},
};
const Schema VALUE_SCHEMA = {"value", sizeof(Tally), VALUE_FIELDS, NULL};

static const Field GIVES_FIELDS[] = {
    {FIELD(LIST, Gives, values), .flags = SHEET | SHOWN, .schema = &VALUE_SCHEMA,
     .help = "Added to values", .example = "{AC: 2}"},
    {FIELD(TEXT, Gives, deals), COMPILED(ADDEND_COMPILER, Gives, addends[ADDS_DEALS]),
     .flags = SHEET | SHOWN, .check = formula_check, .help = "Added to the first deal of each act"},
    {FIELD(TEXT, Gives, takes), COMPILED(ADDEND_COMPILER, Gives, addends[ADDS_TAKES]),
     .flags = SHEET | SHOWN, .check = formula_check,
     .help = "Added to each deal that it receives; -3 is a shield"},
    {FIELD(TEXT, Gives, attacks), COMPILED(ADDEND_COMPILER, Gives, addends[ADDS_ATTACKS]),
     .flags = SHEET | SHOWN, .check = formula_check,
     .help = "Added to its attacks; or advantage, or disadvantage"},
    {FIELD(TEXT, Gives, saves), COMPILED(ADDEND_COMPILER, Gives, addends[ADDS_SAVES]),
     .flags = SHEET | SHOWN, .check = formula_check,
     .help = "Added to its saves; or advantage, or disadvantage"},
    {FIELD(CHOICE, Gives, attacked), .flags = SHEET | SHOWN, .choices = EDGE_NAMES,
     .help = "What an attack on it has"},
    {FIELD(TEXTS, Gives, resists), .flags = SHEET | SHOWN,
     .help = "Kinds of damage that are halved"},
    {FIELD(TEXTS, Gives, vulnerable), .flags = SHEET | SHOWN,
     .help = "Kinds of damage that are doubled"},
    {FIELD(TEXTS, Gives, immune), .flags = SHEET | SHOWN,
     .help = "Kinds of damage, and conditions, that do nothing"},
    {FIELD(WHOLE, Gives, speed), .flags = SHEET | SHOWN, RANGE(-LIMIT_STAT, LIMIT_STAT),
     .help = "Added to its steps on a map"},
    {FIELD(BOOL, Gives, helpless), .flags = SHEET | SHOWN, .help = "It can use no ability"},
    {FIELD(BOOL, Gives, charmed), .flags = SHEET | SHOWN,
     .help = "Of a condition: it fights for the team that inflicted it"},
    {0},
};
const Schema GIVES_SCHEMA = {"set of modifiers", sizeof(Gives), GIVES_FIELDS, NULL};
