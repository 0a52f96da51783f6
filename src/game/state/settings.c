#include "game/state/settings.h"
#include "base/limits.h"
#include "game/intensity/burst_table.h"
#include "game/manifest/manifestation.h"
#include "game/state/compilers.h"

const char *const POWER_ROLL_NAMES[] = {"dynamic", "static", "static12", "single", NULL};
static const char *const OVERLOADS[] = {"ask", "newest", NULL};
static const char *const COLLABORATIONS[] = {"formula", "simple", NULL};
static const char *const RECOVERIES[] = {"1/3", "1/4", NULL};
static const char *const PARTY_SHEETS[] = {"open", "closed", NULL};
static const char *const TYPISTS[] = {"anyone", "gm", NULL};
static const char *const RESPAWN_SOURCES[] = {"sheet", "base", NULL};
static const char *const INITIATIVES[] = {"once", "each_round", NULL};
static const char *const STACKINGS[] = {"sum", "points", NULL};

static const char *const DAMAGE_KINDS[] = {
    "acid",     "bludgeoning", "cold",    "fire",    "force",    "lightning", "necrotic",
    "piercing", "poison",      "psychic", "radiant", "slashing", "thunder",   NULL};

static const Field FIELDS[] = {
    {FIELD(TEXT, Settings, health), COMPILED(SYMBOL_COMPILER, Settings, health_symbol),
     .flags = SHEET | SHOWN, .initial_text = "Health", .check = name_check,
     .help = "The stat that takes a character down at 0"},
    {FIELD(BOOL, Settings, rest_refills), .flags = SHEET | SHOWN, .initial = true,
     .help = "A rest of 8 hours refills the sleepers' stats"},
    {FIELD(CHOICE, Settings, overload), .flags = SHEET | SHOWN, .choices = OVERLOADS,
     .help = "Who picks the channels to give up: the player, or newest first"},
    {FIELD(CHOICE, Settings, collaboration), .flags = SHEET | SHOWN, .choices = COLLABORATIONS,
     .help = "Tatha's full formula, or its rule of thumb"},
    {FIELD(WHOLE, Settings, burst_pool), .flags = SHEET | SHOWN, RANGE(1, 100000), .initial = 100,
     .help = "The size of every burst pool"},
    {FIELD(CHOICE, Settings, recovery_at_3), .flags = SHEET | SHOWN, .choices = RECOVERIES,
     .help = "How much of the full rate recovers at intensity 3"},
    {FIELD(TEXT, Settings, burst_table), .flags = SHEET | SHOWN | ROWS, .initial_text = "reps",
     .choices = BURST_TABLE_NAMES, .check = burst_table_check,
     .help = "What prices a burst: reps, sprint, or rows of percentage and share"},
    {FIELD(BOOL, Settings, low_burst), .flags = SHEET | SHOWN,
     .help = "A percentage that gives 16 or less is paid from the burst pool"},
    {FIELD(WHOLE, Settings, levels), .flags = SHEET | SHOWN, RANGE(1, 100), .initial = 3,
     .help = "Profession levels picked at a spawn"},
    {FIELD(CHOICE, Settings, stacking), .flags = SHEET | SHOWN, .choices = STACKINGS,
     .help = "Templates add up by their values, or by their prices"},
    {FIELD(WHOLE, Settings, discretionary), .flags = SHEET | SHOWN, RANGE(0, 1000000),
     .initial = 20, .help = "Points to spend at each spawn"},
    {FIELD(WHOLE, Settings, rehab_penalty), .flags = SHEET | SHOWN, RANGE(0, 1000000), .initial = 5,
     .help = "Points lost at a spawn while an avatar is in rehabilitation"},
    {FIELD(CHOICE, Settings, power_roll), .flags = SHEET | SHOWN, .choices = POWER_ROLL_NAMES,
     .help = "Which of Manifest's Power rolls is used"},
    {FIELD(CHOICE, Settings, initiative), .flags = SHEET | SHOWN, .choices = INITIATIVES,
     .help = "When initiative is rolled"},
    {FIELD(BOOL, Settings, group_initiative), .flags = SHEET | SHOWN,
     .help = "The numbered foes of one kind share a roll and a turn"},
    {FIELD(BOOL, Settings, criticals), .flags = SHEET | SHOWN,
     .help = "An attack's 20 always hits and rolls its damage dice twice; a 1 always misses"},
    {FIELD(TEXT, Settings, check_dice), .flags = SHEET | SHOWN, .initial_text = "1d20",
     .check = expression_check_amount,
     .help = "What a value named alone is added to, in a check or a save"},
    {FIELD(WHOLE, Settings, slam), .flags = SHEET | SHOWN, RANGE(0, LIMIT_STAT),
     .help = "Damage for each space of a push that is lost"},
    {FIELD(AMOUNT, Settings, space_yards), .flags = SHEET | SHOWN, RANGE(POINT / 10, 1000 * POINT),
     .initial = 2 * POINT, .help = "The width of a space, for running on a map"},
    {FIELD(TEXTS, Settings, damage_kinds), .flags = SHEET | SHOWN, .initial_texts = DAMAGE_KINDS,
     .help = "The kinds of damage"},
    {FIELD(CHOICE, Settings, party_sheets), .flags = SHEET | SHOWN, .choices = PARTY_SHEETS,
     .help = "When closed, players see one another as they see foes"},
    {FIELD(CHOICE, Settings, typed_dice), .flags = SHEET | SHOWN, .choices = TYPISTS,
     .help = "Who may type the faces of real dice, or an initiative"},
    {FIELD(WHOLE, Settings, low_intensity_cost), .flags = SHEET | SHOWN, RANGE(1, 10000),
     .initial = 4, .help = "Scales the low Eustress that a step of max intensity takes"},
    {FIELD(WHOLE, Settings, high_intensity_cost), .flags = SHEET | SHOWN, RANGE(1, 10000),
     .initial = 100, .help = "The high Eustress that takes max intensity from 16 to 17"},
    {FIELD(AMOUNT, Settings, step_price), .flags = SHEET | SHOWN, RANGE(POINT / 100, 1000 * POINT),
     .initial = POINT, .help = "The discretionary points for a trait's first step"},
    {FIELD(WHOLE, Settings, emeritus_share), .flags = SHEET | SHOWN, RANGE(0, 100), .initial = 50,
     .help = "The percentage of a template that an Emeritus level gives"},
    {FIELD(AMOUNT, Settings, routine_bonus), .flags = SHEET | SHOWN, RANGE(0, 1000 * POINT),
     .initial = POINT,
     .help = "Points won for a day of long sleep and good meals, or lost for a bad one"},
    {FIELD(CHOICE, Settings, respawn_from), .flags = SHEET | SHOWN, .choices = RESPAWN_SOURCES,
     .help = "What a character that was written by hand respawns from"},
    {FIELD(WHOLE, Settings, level_ups), .flags = SHEET | SHOWN, RANGE(0, MOST_BOND - 1 + TIER_D12),
     .initial = USUAL_LEVEL_UPS, .help = "The most level-ups of a party member's Manifestation"},
    {0},
};
const Schema SETTINGS_SCHEMA = {"setting", sizeof(Settings), FIELDS, NULL};
