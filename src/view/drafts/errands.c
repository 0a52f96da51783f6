#include "view/drafts/errand_list.h"

#include "base/limits.h"
#include "base/name.h"
#include "base/text.h"
#include "game/acts/influences.h"
#include "game/intensity/checks.h"
#include "game/intensity/points.h"
#include "game/intensity/ties.h"
#include "view/describe.h"
#include "view/drafts/act_line.h"
#include "view/drafts/real_dice.h"

static const Schema BLANK_SCHEMA =
    DESCRIBE(Blank, CHOICE(Blank, kind, "choice", "number", "text"), VALUE(TEXT, Blank, before),
             VALUE(TEXT, Blank, after), INNER(LIST, Blank, choices, OFFER_VIEW_SCHEMA),
             VALUE(WHOLE, Blank, least), VALUE(WHOLE, Blank, most), VALUE(BOOL, Blank, optional),
             VALUE(BOOL, Blank, follows));

const Schema ERRAND_SCHEMA = DESCRIBE(Errand, VALUE(TEXT, Errand, about), VALUE(TEXT, Errand, stem),
                                      INNER(LIST, Errand, blanks, BLANK_SCHEMA));

/* `who` may be NULL, for a command that takes none. */
static Errand *add_errand(GPtrArray *errands, const char *label, const char *about,
                          const char *command, const Character *who)
{
    Errand *errand = APPEND(Errand, errands, &ERRAND_SCHEMA, label);
    errand->about = g_strdup(about);
    errand->stem = who ? g_strdup_printf("%s \"%s\"", command, who->name) : g_strdup(command);
    return errand;
}

static Blank *add_blank(Errand *errand, BlankKind kind, const char *label, const char *before)
{
    Blank *blank = APPEND(Blank, errand->blanks, &BLANK_SCHEMA, label);
    blank->kind = kind;
    blank->before = g_strdup(before);
    return blank;
}

static Blank *add_number(Errand *errand, const char *label, const char *before, Range range)
{
    Blank *blank = add_blank(errand, BLANK_NUMBER, label, before);
    blank->least = range.least;
    blank->most = range.most;
    return blank;
}

static void add_choice(Blank *blank, const char *label, const char *name)
{
    APPEND(Offer, blank->choices, &OFFER_VIEW_SCHEMA, label)->command =
        name ? g_strdup(name) : g_strdup_printf("\"%s\"", label);
}

static Blank *add_choice_among(Errand *errand, const char *label, const GPtrArray *records)
{
    Blank *blank = add_blank(errand, BLANK_CHOICE, label, " ");
    EACH (const Record, record, records)
        add_choice(blank, record->name, NULL);
    return blank;
}

static void add_talk(GPtrArray *errands, const Table *table, const Character *own)
{
    Errand *whisper =
        add_errand(errands, "Whisper", "The GM reads every whisper.", "whisper", NULL);
    Blank *reader = add_blank(whisper, BLANK_CHOICE, "To", " ");
    add_choice(reader, "The GM", "gm");
    EACH (const Character, other, table->characters)
        if (other != own && other->side == SIDE_PARTY)
            add_choice(reader, other->name, NULL);
    add_blank(whisper, BLANK_TEXT, "Your words", " ");
    add_blank(add_errand(errands, "Write a note", "Everyone reads it, and it goes in the recap.",
                         "note", NULL),
              BLANK_TEXT, "Your note", " ");
    add_blank(add_errand(errands, "Write a secret note", "Only you and the GM read it.",
                         "secret note", NULL),
              BLANK_TEXT, "Your note", " ");
}

/* A choice among the traits, and how hard to push it. */
static void add_trait(Errand *errand, const char *label, const GPtrArray *traits, bool optional)
{
    if (traits->len == 0)
        return;
    add_choice_among(errand, label, traits)->optional = optional;
    Whole most = 0;
    EACH (const Trait, trait, traits)
        most = MAX(most, trait->max_intensity);
    g_autofree char *question = g_strconcat(label, "'s intensity, if not the one it is at", NULL);
    Blank *intensity = add_number(errand, question, "@", (Range){0, most});
    intensity->optional = intensity->follows = true;
}

/* Each goes only with its own trait, so its label says which. */
static void add_specialty(Errand *errand, const GPtrArray *specialties)
{
    if (specialties->len == 0)
        return;
    Blank *blank = add_blank(errand, BLANK_CHOICE, "Specialty", " ");
    blank->optional = true;
    EACH (const Specialty, specialty, specialties) {
        g_autofree char *label = g_strconcat(specialty->name, ", with ", specialty->of, NULL);
        g_autofree char *quoted = g_strdup_printf("\"%s\"", specialty->name);
        add_choice(blank, label, quoted);
    }
}

static void add_effort(GPtrArray *errands, const Character *own)
{
    const Avatar *avatar = &own->avatar;
    if (own->down || avatar->skills->len + avatar->attributes->len == 0)
        return;
    Errand *check = add_errand(errands, "Make a check",
                               "A skill, an attribute, or one of each. The next tick pays for it.",
                               "check", own);
    add_trait(check, "Skill", avatar->skills, avatar->attributes->len > 0);
    add_trait(check, "Attribute", avatar->attributes, avatar->skills->len > 0);
    add_specialty(check, avatar->specialties);
    add_number(check, "The number to reach, if you know it", " vs ", (Range){0, LIMIT_STAT})
        ->optional = true;

    const Trait *legs = running_skill(own);
    if (!legs)
        return;
    Errand *pace =
        add_errand(errands, "Run in a chase",
                   "You cover ground on each tick, and pay for the effort.", "pace", own);
    g_autofree char *label = g_strconcat(legs->name, "'s intensity", NULL);
    g_autofree char *before = g_strdup_printf(" \"%s\"@", legs->name);
    add_number(pace, label, before, (Range){0, legs->max_intensity});
    add_trait(pace, "Attribute", avatar->attributes, true);
}

/* A blank for each die that the act rolls, each asked once the one before it is given. */
static void add_real_dice(Errand *errand, Sight sight, Act act)
{
    enum { MOST_ASKED = 10 };
    g_autoptr(GPtrArray) given = list_new();
    g_autoptr(Record) record = &RECORD_NEW(RealDie, &REAL_DIE_SCHEMA, NULL)->record;
    RealDie *next = (RealDie *)record;
    for (guint asked = 0; asked < MOST_ASKED; asked++) {
        g_autoptr(GArray) faces = real_dice_work_out(given, next, sight, act);
        if (!next->name)
            return;
        g_autofree char *label = g_strdup_printf("%s: d%lld%s", next->name, next->sides,
                                                 faces ? "" : ", if you roll real dice");
        Blank *blank = add_number(errand, label, faces ? "," : " rolled ", (Range){1, next->sides});
        blank->optional = true;
        blank->follows = faces != NULL;
        real_dice_give(given, next, 1, false, NULL);
    }
}

static void add_value_check(GPtrArray *errands, Sight sight, const Character *own)
{
    g_autoptr(GPtrArray) values = character_values(sight.table, own);
    if (own->down || values->len == 0)
        return;
    const char *dice = table_rules(sight.table)->check_dice;
    g_autofree char *about = g_strdup_printf("It is added to %s.", dice);
    Errand *check = add_errand(errands, "Check a value", about, "check", own);
    add_choice_among(check, "Value", values);
    add_number(check, "The number to reach, if you know it", " vs ", (Range){0, LIMIT_STAT})
        ->optional = true;
    if (table_rules(sight.table)->typed_dice == TYPED_BY_ANYONE)
        add_real_dice(check, sight, (Act){ACT_TEST, own->id, .name = dice, .number = UNSET});
}

static void add_overpowering(GPtrArray *errands, const Character *own)
{
    if (own->channels->len == 0)
        return;
    Errand *errand = add_errand(
        errands, "Overpower a channel",
        "Push one that is on past its limits, for a drain that the GM sets.", "overpower", own);
    add_choice_among(errand, "Channel", own->channels);
    add_blank(errand, BLANK_TEXT, "The drain, such as 3 or 1d6", " drain ");
    add_choice_among(errand, "From", own->stats);
    add_number(errand, "Ticks between drains, if not 1", " every ", (Range){1, LIMIT_TICKS})
        ->optional = true;
    Blank *save =
        add_blank(errand, BLANK_TEXT, "A roll that resists it, if any, such as 1d20+2", " unless ");
    save->optional = true;
    add_number(errand, "The number that it must reach", " vs ", (Range){0, LIMIT_STAT})->follows =
        true;
}

static void add_learning(GPtrArray *errands, const World *world, const Character *own)
{
    g_autoptr(GPtrArray) known = world_trait_names(world);
    g_autoptr(GPtrArray) open = g_ptr_array_new();
    EACH (char, name, known)
        if (!character_trait(own, name) && !trait_is_doctrine(name) &&
            avatar_may_improve(world, own, name, NULL))
            g_ptr_array_add(open, name);
    if (open->len == 0)
        return;
    Errand *learn = add_errand(errands, "Learn a new skill",
                               "Discretionary points buy its first step.", "buy", own);
    Blank *skill = add_blank(learn, BLANK_CHOICE, "Skill", " ");
    EACH (const char, name, open)
        add_choice(skill, name, NULL);
    Blank *aspect = add_blank(learn, BLANK_CHOICE, "Start with", " ");
    add_choice(aspect, "Max intensity", ASPECT_NAMES[ASPECT_INTENSITY]);
    add_choice(aspect, "Endurance", ASPECT_NAMES[ASPECT_ENDURANCE]);
}

static void add_growth(GPtrArray *errands, const Table *table, const Character *own)
{
    if (character_can_build(own, table_rules(table)) && !character_awaits_avatar(own))
        add_learning(errands, table->world, own);
    g_autoptr(GPtrArray) quested = g_ptr_array_new();
    EACH (Calling, calling, own->avatar.professions)
        if (calling->quest > calling->emeritus)
            g_ptr_array_add(quested, calling);
    if (quested->len > 0) {
        Errand *retire =
            add_errand(errands, "Become Emeritus",
                       "An Emeritus level keeps its gifts and loses its duties.", "emeritus", own);
        add_choice_among(retire, "Profession", quested);
        add_number(retire, "Emeritus levels in all", " ", (Range){1, LIMIT_TRAIT});
    }
    if (!own->routine.kept)
        add_errand(errands, "Eat a good meal", "Off the routine, recovery needs three a day.",
                   "eat", own);
}

GPtrArray *errands_describe(Sight sight)
{
    GPtrArray *errands = list_new();
    const Table *table = sight.table;
    const Character *own = table_character(table, sight.viewer);
    if (!own)
        return errands;
    if (own->initiative == UNSET && !own->benched) {
        Errand *initiative =
            add_errand(errands, "Roll initiative", "The table rolls it, unless you give your own.",
                       "init", own);
        if (table_rules(table)->typed_dice == TYPED_BY_ANYONE)
            add_number(initiative, "Your own total, if you rolled real dice", " ",
                       (Range){-LIMIT_STAT, LIMIT_STAT})
                ->optional = true;
    }
    add_talk(errands, table, own);
    add_effort(errands, own);
    add_value_check(errands, sight, own);
    add_overpowering(errands, own);
    add_growth(errands, table, own);
    return errands;
}
