/* The description of each field of a character. */
#include "base/limits.h"
#include "game/acts/effect.h"
#include "game/state/character.h"
#include "game/state/compilers.h"
#include "game/state/maps.h"

const char *const HEALTH_WORDS[] = {"unhurt", "hurt", "bloodied", "down", NULL};
static const char *const SIDES[] = {"party", "foe", NULL};
static const char *const ADMISSIONS[] = {"none", "unbuilt", "proposed", NULL};
static const char *const TURN_STAGES[] = {"awaited", "underway", "over", NULL};

static const Field CONDITION_FIELDS[] = {
    {FIELD(WHOLE, Condition, ticks_left), .flags = PLAY | SHOWN | PUBLIC, RANGE(0, LIMIT_TICKS),
     .initial = UNSET, .help = "Ticks until it ends"},
    {FIELD(WHOLE, Condition, age), .flags = PLAY, RANGE(0, AMOUNT_LIMIT),
     .help = "Ticks since it was applied"},
    {FIELD(WHOLE, Condition, serial), .flags = PLAY, RANGE(0, AMOUNT_LIMIT),
     .help = "Lower ones fire first"},
    {FIELD(BOOL, Condition, secret), .flags = PLAY | SHOWN, .help = "Only the GM sees it"},
    {FIELD(TEXT, Condition, drain), COMPILED(DICE_COMPILER, Condition, drain_dice),
     .flags = PLAY | SHOWN, .check = expression_check_amount, .help = "The amount that it drains"},
    {FIELD(TEXT, Condition, stat), .flags = PLAY | SHOWN, .help = "The stat that it drains"},
    {FIELD(WHOLE, Condition, every), .flags = PLAY | SHOWN, RANGE(1, LIMIT_TICKS), .initial = 1,
     .help = "Ticks between firings"},
    {FIELD(TEXT, Condition, save), COMPILED(DICE_COMPILER, Condition, save_dice),
     .flags = PLAY | SHOWN, .check = expression_check_amount,
     .help = "A roll that can avoid a firing"},
    {FIELD(WHOLE, Condition, save_target), .flags = PLAY | SHOWN,
     RANGE(-AMOUNT_LIMIT, AMOUNT_LIMIT), .help = "What that roll must meet"},
    {FIELD(TEXT, Condition, until), .flags = PLAY | SHOWN | PUBLIC,
     .help = "It ends as this character's next turn starts"},
    {FIELD(TEXT, Condition, through), .flags = PLAY | SHOWN | PUBLIC,
     .help = "It ends as this character's next turn ends"},
    {FIELD(CHOICE, Condition, turn), .flags = PLAY, .choices = TURN_STAGES,
     .help = "How far the turn that it waits on has got"},
    {FIELD(TEXT, Condition, channel), .flags = PLAY | SHOWN,
     .help = "The channel that it overpowers"},
    {FIELD(TEXT, Condition, rival), .flags = PLAY | SHOWN | PUBLIC,
     .help = "The other side of a Contest"},
    {FIELD(TEXT, Condition, roll), COMPILED(FORMULA_COMPILER, Condition, roll_dice),
     .flags = PLAY | SHOWN, .check = formula_check, .help = "This side's roll in a Contest"},
    {FIELD(WHOLE, Condition, level), .flags = PLAY | SHOWN | PUBLIC, RANGE(0, LIMIT_STAT),
     .initial = 1, .help = "A number for a named condition's amounts to use"},
    {FIELD(TEXT, Condition, team), .flags = PLAY | PUBLIC, .check = name_check,
     .help = "The team that it charms its bearer into"},
    {FIELD(BOOL, Condition, held), .flags = PLAY, .help = "It lasts while a channel holds it"},
    {FIELD(TEXT, Condition, twin_of), .flags = PLAY, .check = name_check,
     .help = "The secret condition, or the other team's charm, that it stands beside"},
    {0},
};
const Schema CONDITION_SCHEMA = {"condition", sizeof(Condition), CONDITION_FIELDS, NULL};

static const Field REACTION_FIELDS[] = {
    {FIELD(TEXT, Reaction, at), .flags = PLAY, .help = "Whom it would be aimed at"},
    {FIELD(WHOLE, Reaction, harm), .flags = PLAY, RANGE(0, AMOUNT_LIMIT),
     .help = "The harm that it answers"},
    {0},
};
const Schema REACTION_SCHEMA = {"reaction", sizeof(Reaction), REACTION_FIELDS, NULL};

static const Field SPENT_FIELDS[] = {
    {FIELD(WHOLE, Tally, value), .flags = PLAY, RANGE(0, LIMIT_STAT), .help = "The uses made"},
    {0},
};
const Schema SPENT_SCHEMA = {"ability", sizeof(Tally), SPENT_FIELDS, NULL};

static const Field LEDGER_FIELDS[] = {
    {FIELD_AS("low", AMOUNT, LedgerEntry, balance.of[LOW]), .flags = PLAY | SHOWN,
     RANGE(-AMOUNT_LIMIT, AMOUNT_LIMIT), .help = "From the endurance pool"},
    {FIELD_AS("high", AMOUNT, LedgerEntry, balance.of[HIGH]), .flags = PLAY | SHOWN,
     RANGE(-AMOUNT_LIMIT, AMOUNT_LIMIT), .help = "From the burst pool"},
    {FIELD(BOOL, LedgerEntry, attribute), .flags = PLAY,
     .help = "The trait is an attribute, not a skill"},
    {FIELD(BOOL, LedgerEntry, speed), .flags = PLAY, .help = "The trait gives a speed"},
    {0},
};
const Schema LEDGER_SCHEMA = {"ledger entry", sizeof(LedgerEntry), LEDGER_FIELDS, NULL};

static const Field ADVOCATE_FIELDS[] = {
    {FIELD(WHOLE, Advocate, lives), .flags = PLAY | SHOWN, RANGE(1, AMOUNT_LIMIT), .initial = 1,
     .help = "Avatars so far"},
    {FIELD(LIST, Advocate, ledger), .flags = PLAY | SHOWN, .schema = &LEDGER_SCHEMA,
     .help = "Each trait's lifetime Eustress"},
    {FIELD(BOOL, Advocate, absent), .flags = PLAY, .help = "It is an NPC with no advocate"},
    {0},
};
static const Schema ADVOCATE_SCHEMA = {"advocate", sizeof(Advocate), ADVOCATE_FIELDS, NULL};

static const Field PACE_FIELDS[] = {
    {FIELD(TEXT, Pace, skill), .flags = PLAY, .help = "The skill that it runs with"},
    {FIELD(TEXT, Pace, attribute), .flags = PLAY, .help = "The attribute that it runs with"},
    {FIELD(WHOLE, Pace, strides), .flags = PLAY, RANGE(0, AMOUNT_LIMIT),
     .help = "Distance, in ticks at 1/8 mph"},
    {FIELD(WHOLE, Pace, steady), .flags = PLAY, RANGE(0, LIMIT_STAT),
     .help = "Its speed in 1/8 mph, if it runs with no skill"},
    {FIELD(WHOLE, Pace, ahead), .flags = PLAY, RANGE(0, LIMIT_STAT),
     .help = "Its head start, in yards"},
    {FIELD(BOOL, Pace, finished), .flags = PLAY, .help = "It has reached the finish line"},
    {0},
};
static const Schema PACE_SCHEMA = {"pace", sizeof(Pace), PACE_FIELDS, NULL};

static const char *const COLLABORATES[] = {"auto", "always", "never", NULL};
static const char *const AIMS[] = {"weakest", "strongest", "first", "random", NULL};

static const Field TACTICS_FIELDS[] = {
    {FIELD(CHOICE, Tactics, target), .flags = SHEET, .choices = AIMS,
     .help = "Which enemy it goes for"},
    {FIELD(TEXTS, Tactics, prefers), .flags = SHEET,
     .help = "Abilities that it uses whenever they would do anything", .example = "[Bite]"},
    {FIELD(TEXTS, Tactics, avoids), .flags = SHEET, .help = "Abilities that it never uses",
     .example = "[Bite]"},
    {FIELD(WHOLE, Tactics, heals_below), .flags = SHEET, RANGE(0, 100), .initial = UNSET,
     .help = "The percentage of health at which it heals an ally; 33 unless given"},
    {FIELD(WHOLE, Tactics, crowd), .flags = SHEET, RANGE(1, LIMIT_COMBATANTS), .initial = UNSET,
     .help = "How many an ability with any targets catches; 2 unless given"},
    {FIELD(WHOLE, Tactics, pace), .flags = SHEET, RANGE(1, LIMIT_STAT), .initial = UNSET,
     .help = "The rounds that it spreads its effort over; the fight's likely length unless given"},
    {FIELD(CHOICE, Tactics, collaborates), .flags = SHEET, .choices = COLLABORATES,
     .help = "When it works an ability with its allies; auto is when that does more"},
    {0},
};
static const Schema TACTICS_SCHEMA = {"tactics", sizeof(Tactics), TACTICS_FIELDS, "target"};

static const Field IMPLANT_FIELDS[] = {
    {FIELD(WHOLE, Implant, steps), .flags = PLAY | SHOWN, RANGE(0, LIMIT_STAT),
     .help = "Max intensity given"},
    {FIELD(AMOUNT, Implant, paid), .flags = PLAY | SHOWN, RANGE(0, AMOUNT_LIMIT),
     .help = "Points to refund"},
    {FIELD(BOOL, Implant, granted), .flags = PLAY, .help = "The skill itself came with it"},
    {0},
};
const Schema IMPLANT_SCHEMA = {"implant", sizeof(Implant), IMPLANT_FIELDS, NULL};

/* The same rows describe the avatar in play, within its character, and one that is held. */
// clang-format off
#define AVATAR_FIELDS(Type, avatar) \
    {FIELD_AS("attributes", LIST, Type, avatar attributes), .flags = SHEET, \
     .schema = &ATTRIBUTE_SCHEMA, .help = "Intensity: attributes"}, \
    {FIELD_AS("skills", LIST, Type, avatar skills), .flags = SHEET, \
     .schema = &SKILL_SCHEMA, .help = "Intensity: skills"}, \
    {FIELD_AS("specialties", LIST, Type, avatar specialties), .flags = SHEET | SHOWN, \
     .schema = &SPECIALTY_SCHEMA, .help = "Intensity: bonuses to checks"}, \
    {FIELD_AS("marks", LIST, Type, avatar marks), .flags = SHEET | SHOWN, \
     .schema = &MARK_SCHEMA, .help = "Intensity: named numbers, such as Compassion"}, \
    {FIELD_AS("professions", LIST, Type, avatar professions), .flags = PLAY, \
     .schema = &CALLING_SCHEMA, .help = "Levels in each profession"}, \
    {FIELD_AS("implants", LIST, Type, avatar implants), .flags = PLAY | SHOWN, \
     .schema = &IMPLANT_SCHEMA, .help = "Memory implants, by skill"}, \
    {FIELD_AS("discretionary", AMOUNT, Type, avatar discretionary), .flags = PLAY | SHOWN, \
     RANGE(-AMOUNT_LIMIT, AMOUNT_LIMIT), .help = "Points left to buy traits with"}
// clang-format on

static const Field HELD_FIELDS[] = {AVATAR_FIELDS(Avatar, ), {0}};
const Schema AVATAR_SCHEMA = {"avatar", sizeof(Avatar), HELD_FIELDS, NULL};

/* The same rows describe a sheet, and stand among its character's, where people write them. */
// clang-format off
#define SHEET_NUMBERS(home) \
    {FIELD_AS("initiative", TEXT, Sheet, initiative_roll), .shared = home, .flags = SHEET, \
     COMPILED(DICE_COMPILER, Sheet, initiative_dice), .initial_text = "1d20", .bonus_to = "1d20", \
     .check = expression_check_amount, \
     .help = "A number, or dice to roll for each fight; +4 is 1d20+4"}, \
    {FIELD(WHOLE, Sheet, armor), .shared = home, .flags = SHEET | SHOWN, RANGE(0, LIMIT_STAT), \
     .help = "Removes Power dice that show this or less"}, \
    {FIELD(WHOLE, Sheet, speed), .shared = home, .flags = SHEET | SHOWN, RANGE(0, LIMIT_STAT), \
     .initial = UNSET, .help = "Its steps in a turn, on a map; 6 unless given"}
#define SHEET_NOTES(home) \
    {FIELD(TEXT, Sheet, notes), .shared = home, .flags = SHEET | SHOWN, \
     .help = "Anything worth remembering"}
#define SHEET_ACTS(home) \
    {FIELD(LIST, Sheet, values), .shared = home, .flags = SHEET, .schema = &VALUE_SCHEMA, \
     .help = "Numbers that acts read, such as AC", .example = "{AC: 14}"}, \
    {FIELD(RECORD, Sheet, gives), .shared = home, .flags = SHEET | SHOWN, \
     .schema = &GIVES_SCHEMA, .help = "Modifiers that it always has"}, \
    {FIELD(LIST, Sheet, abilities), .shared = home, .flags = SHEET | SHOWN, \
     .schema = &ABILITY_SCHEMA, .help = "Weapons, blows, and Tatha's Instants and Channels"}, \
    {FIELD(LIST, Sheet, equipment), .shared = home, .flags = SHEET | SHOWN, \
     .schema = &EQUIPMENT_SCHEMA, .help = "What is worn to change maximums, or give modifiers"}
#define SHEET_MANIFEST(home) \
    {FIELD(LIST, Sheet, manifestations), .shared = home, .flags = SHEET | SHOWN, \
     .schema = &MANIFESTATION_SCHEMA, .help = "Manifest: what it rolls Power with"}
#define SHEET_ASIDES(home) \
    {FIELD(TEXT, Sheet, secrets), .shared = home, .flags = SHEET | SHOWN, \
     .help = "For its player and the GM alone"}, \
    {FIELD(RECORD, Sheet, tactics), .shared = home, .flags = SHEET, .schema = &TACTICS_SCHEMA, \
     .help = "How the simulator plays it"}
// clang-format on

static const Field SHEET_FIELDS[] = {SHEET_NUMBERS(NULL),  SHEET_NOTES(NULL),  SHEET_ACTS(NULL),
                                     SHEET_MANIFEST(NULL), SHEET_ASIDES(NULL), {0}};
const Schema SHEET_SCHEMA = {"sheet", sizeof(Sheet), SHEET_FIELDS, NULL};

static const Field FIELDS[] = {
    {FIELD(WHOLE, Character, id), .flags = INTERNAL | PUBLIC, RANGE(0, AMOUNT_LIMIT)},
    {FIELD(CHOICE, Character, side), .flags = SHEET | SHOWN | PUBLIC, .choices = SIDES,
     .help = "Players see the party in full"},
    {FIELD(TEXT, Character, team), .flags = SHEET | PUBLIC | FIXED, .check = name_check,
     .help = "Whom it fights beside; its side unless given"},
    SHEET_NUMBERS(&SHEET_SCHEMA),
    {FIELD(TEXT, Character, soul_link), .flags = SHEET | SHOWN | FIXED, .check = name_check,
     .help = "A name shared by all in one Soul Link"},
    SHEET_NOTES(&SHEET_SCHEMA),

    {FIELD(LIST, Character, stats), .flags = SHEET | SHOWN, .schema = &STAT_SCHEMA,
     .help = "Tatha: Health, Energy and the like", .example = "{Health: 30}"},
    SHEET_ACTS(&SHEET_SCHEMA),

    AVATAR_FIELDS(Character, avatar.),
    SHEET_MANIFEST(&SHEET_SCHEMA),
    {FIELD(LIST, Character, items), .flags = SHEET | SHOWN, .schema = &ITEM_SCHEMA,
     .help = "What is counted: money, experience, potions", .example = "{Gold: 12}"},
    SHEET_ASIDES(&SHEET_SCHEMA),
    {FIELD(LIST, Character, channels), .flags = PLAY | SHOWN, .schema = &CHANNEL_SCHEMA,
     .help = "Abilities that are on, oldest first"},
    {FIELD(LIST, Character, conditions), .flags = PLAY | SHOWN | PUBLIC,
     .schema = &CONDITION_SCHEMA, .help = "Conditions and drains"},
    {FIELD(LIST, Character, offers), .flags = PLAY | SHOWN, .schema = &OFFER_SCHEMA,
     .help = "Abilities offered for a collaboration, with ranks"},
    {FIELD(LIST, Character, reactions), .flags = PLAY, .schema = &REACTION_SCHEMA,
     .help = "Abilities that an event has offered"},
    {FIELD(LIST, Character, spent), .flags = PLAY, .schema = &SPENT_SCHEMA,
     .help = "Uses made of abilities that have only so many"},
    {FIELD(TEXT, Character, summoner), .flags = PLAY | SHOWN | PUBLIC | FIXED, .check = name_check,
     .help = "Who summoned it"},
    {FIELD(TEXT, Character, summoned_by), .flags = PLAY | FIXED, .check = name_check,
     .help = "Its summoner's channel, with which it leaves"},
    {FIELD(TEXT, Character, passes_for), .flags = PLAY | FIXED, .check = name_check,
     .help = "The team that players take it for, as its summoner was charmed in secret"},
    {FIELD(WHOLE, Character, commander), .flags = INTERNAL | FIXED, RANGE(0, AMOUNT_LIMIT)},
    {FIELD(TEXT, Character, space), COMPILED(SPACE_COMPILER, Character, at),
     .flags = PLAY | SHOWN | PUBLIC, .check = space_check, .help = "Where it stands on the map"},
    {FIELD(BOOL, Character, takes_room), .flags = INTERNAL},
    {FIELD(TEXT, Character, post), .flags = PLAY | FIXED, .check = space_check,
     .help = "Where its encounter puts it"},
    {FIELD(TEXT, Character, post_map), .flags = PLAY | FIXED, .check = name_check,
     .help = "The map on which that counts"},
    {FIELD(WHOLE, Character, walked), .flags = PLAY, RANGE(0, AMOUNT_LIMIT),
     .help = "Steps taken since its turn started"},
    {FIELD(WHOLE, Character, running), .flags = PLAY, RANGE(0, AMOUNT_LIMIT),
     .help = "The speed that effort gives it for this turn"},
    {FIELD(WHOLE, Character, arrives), .flags = PLAY | SHOWN, RANGE(0, AMOUNT_LIMIT),
     .help = "The round in which it comes off the bench"},
    {FIELD_AS("rolled_initiative", WHOLE, Character, initiative), .flags = PLAY,
     RANGE(-AMOUNT_LIMIT, AMOUNT_LIMIT), .initial = UNSET, .help = "Its initiative in this fight"},
    {FIELD(WHOLE, Character, temp), .flags = PLAY | SHOWN, RANGE(0, LIMIT_STAT),
     .help = "Temporary health"},
    {FIELD(WHOLE, Character, awarded), .flags = PLAY | SHOWN | FIXED, RANGE(0, LIMIT_STAT),
     .help = "Level-ups that its player has yet to choose"},
    {FIELD(CHOICE, Character, admission), .flags = PLAY | FIXED, .choices = ADMISSIONS,
     .help = "How far a newcomer's first avatar has got"},
    {FIELD(BOOL, Character, closed), .flags = DERIVED | PUBLIC | FIXED},
    {FIELD(WHOLE, Character, last_target), .flags = INTERNAL, RANGE(0, AMOUNT_LIMIT)},
    {FIELD(BOOL, Character, hidden), .flags = PLAY | SHOWN | PUBLIC,
     .help = "Players don't know that it is there"},
    {FIELD(BOOL, Character, benched), .flags = PLAY | SHOWN | PUBLIC,
     .help = "Out of the order and the players' sight"},
    {FIELD(BOOL, Character, yielded), .flags = PLAY | SHOWN | PUBLIC,
     .help = "It has surrendered or fled, and has no turn"},
    {FIELD(BOOL, Character, dead), .flags = PLAY | SHOWN | PUBLIC, .help = "Down for good"},
    {FIELD(BOOL, Character, numbered), .flags = PLAY, .help = "It is one of several of its kind"},
    {FIELD(BOOL, Character, extra), .flags = PLAY,
     .help = "A foe that leaves when the fight ends, if it is numbered or down"},
    {FIELD(BOOL, Character, down), .flags = INTERNAL | SHOWN | PUBLIC},
    {FIELD(BOOL, Character, overloaded), .flags = INTERNAL | SHOWN},
    {FIELD(CHOICE, Character, health), .flags = DERIVED | SHOWN | PUBLIC, .choices = HEALTH_WORDS},
    {FIELD(RECORD, Character, pace), .flags = PLAY, .schema = &PACE_SCHEMA,
     .help = "Its part in a chase"},
    {FIELD(RECORD, Character, routine), .flags = PLAY | SHOWN, .schema = &ROUTINE_SCHEMA,
     .help = "Sleep and meals"},
    {FIELD(RECORD, Character, advocate), .flags = PLAY | SHOWN, .schema = &ADVOCATE_SCHEMA,
     .help = "What lasts through every life"},
    {FIELD(RECORD, Character, recipe), .flags = PLAY | FIXED, .schema = &RECIPE_SCHEMA,
     .help = "What a newcomer has picked so far"},
    {FIELD(LIST, Character, granted_values), .flags = PLAY | FIXED, .schema = &VALUE_SCHEMA,
     .help = "How much of each value came from the base and its professions"},
    {FIELD(TEXTS, Character, granted_abilities), .flags = PLAY | FIXED,
     .help = "The abilities that came from them, and go when they do"},
    {FIELD(BOOL, Character, spawned), .flags = PLAY, .help = "It respawns from the base"},
    {FIELD(RECORD, Character, birth), .flags = PLAY | FIXED, .schema = &BIRTH_SCHEMA,
     .help = "What it respawns from otherwise; its sheet's traits unless given"},
    {FIELD(LIST, Character, held), .flags = PLAY | FIXED, .schema = &AVATAR_SCHEMA,
     .help = "The avatar in rehabilitation"},
    {0},
};
const Schema CHARACTER_SCHEMA = {"character", sizeof(Character), FIELDS, NULL};
