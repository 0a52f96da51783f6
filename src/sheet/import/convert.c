#include "sheet/import/convert.h"

#include "base/limits.h"
#include "base/name.h"
#include "base/text.h"
#include "dice/notation.h"
#include "sheet/import/features.h"
#include "sheet/import/patterns.h"
#include "sheet/import/phrases.h"

#define PHYSICAL "(?:(?:and |or )?(?:bludgeoning|piercing|slashing)[, /]*)+"
/* A whole number, as spreadsheets write them too: 1,200 or 7.0. */
#define WHOLE "([-+]?(?:\\d{1,3}(?:,\\d{3})+|\\d+))(?:[.,]0{1,2})?(?![\\d/]|[.,]\\d|d\\d)"

typedef struct {
    Character *sheet;
    const StatBlock *block;
    const World *world;
    GString *notes;
    Takings *takings;
} Converting;

static void note(const Converting *converting, const char *label, const char *text)
{
    text_append(converting->notes, " · ", "%s: %s", label, text);
}

/* The first number in a fact, or UNSET. What else it says goes in the notes. */
static Whole number_of(const Converting *converting, Fact fact, const char *pattern)
{
    const char *text = converting->block->facts[fact];
    g_auto(Found) found = {0};
    const bool read = pattern_find(&found, pattern, text);
    if (text && (!read || found.start > text || *found.end))
        note(converting, fact_label(fact), text);
    converting->takings->facts += text && !read;
    return read ? found_number(&found, 1) : UNSET;
}

static void set_value(const Converting *converting, const char *name, Whole value)
{
    if (value != UNSET)
        OBTAIN(Tally, converting->sheet->sheet->values, &VALUE_SCHEMA, name)->value = value;
}

static bool is_dice(const char *text)
{
    return pattern_matches("^\\d*d\\d+( ?[-+] ?\\d+)?$", text) &&
           expression_check_amount(text, NULL);
}

static void convert_health(const Converting *converting)
{
    char *const *facts = converting->block->facts;
    const char *dice = facts[FACT_HP] ? facts[FACT_HP] : facts[FACT_HIT_DICE];
    const Whole stated = is_dice(dice) ? UNSET
                                       : number_of(converting, FACT_HP,
                                                   "(?|^(?:average )?" WHOLE "|\\(" WHOLE "\\)$)");
    if (!is_dice(dice) && (stated == UNSET || stated < 1)) {
        texts_add(converting->takings->healthless, "%s", converting->sheet->name);
        return;
    }
    Stat *health =
        APPEND(Stat, converting->sheet->stats, &STAT_SCHEMA, converting->world->rules.health);
    health->base_max = stated == UNSET ? 0 : stated;
    health->dice = stated == UNSET ? g_strdup(dice) : NULL;
}

/* "14", "14 (+2)" and "+2" are all the same. */
static Whole modifier_of(const StatBlock *block, int score)
{
    g_auto(Found) found = {0};
    if (!pattern_find(&found, "^" WHOLE, block->facts[FACT_SCORE + score]))
        return UNSET;
    return g_ascii_isdigit(*found.groups[1]) ? score_modifier(found_number(&found, 1))
                                             : found_number(&found, 1);
}

static void convert_saves(const Converting *converting)
{
    for (int score = 0; score < SCORES; score++) {
        g_autofree char *name = save_name(fact_label(FACT_SCORE + score));
        set_value(converting, name, modifier_of(converting->block, score));
    }
    g_auto(Found) found = {0};
    const char *saves = converting->block->facts[FACT_SAVES];
    const char *rest = saves;
    for (; pattern_find(&found, "^[ ,;]*(str|dex|con|int|wis|cha)[a-z]*[ :.]*" WHOLE, rest);
         rest = found.end) {
        g_autofree char *name = save_name(found.groups[1]);
        set_value(converting, name, found_number(&found, 2));
    }
    if (pattern_matches("\\w", rest)) {
        note(converting, fact_label(FACT_SAVES), saves);
        converting->takings->facts++;
    }
}

static void convert_initiative(const Converting *converting)
{
    enum { DEXTERITY = 1 };
    const char *text = converting->block->facts[FACT_INITIATIVE];
    Whole bonus = is_dice(text) ? UNSET : number_of(converting, FACT_INITIATIVE, "^" WHOLE);
    bonus = bonus == UNSET ? modifier_of(converting->block, DEXTERITY) : bonus;
    g_autofree char *roll =
        bonus == UNSET || bonus == 0 ? g_strdup("1d20") : g_strdup_printf("1d20%+lld", bonus);
    text_set(&character_edit_sheet(converting->sheet)->initiative_roll,
             is_dice(text) ? text : roll);
}

/* One that has an exception, such as "from nonmagical attacks", is the GM's to apply. */
static void convert_defences(const Converting *converting, Fact fact, GPtrArray *names)
{
    const char *text = converting->block->facts[fact];
    if (!text || name_equal(text, "none"))
        return;
    g_autofree char *certain = pattern_replace("(?:non-?)?magical " PHYSICAL "|" PHYSICAL
                                               "(?:damage )?(?:from|that|not|while|except|\\()",
                                               text, "if ");
    g_auto(GStrv) words = g_strsplit_set(certain, ",;/&", LIMIT_LIST / 4);
    bool left = false;
    for (char **word = words; *word; word++) {
        g_autofree char *lower = g_ascii_strdown(g_strstrip(*word), -1);
        g_autofree char *name = pattern_replace("^and | damage$", lower, "");
        const bool is_kind = names_hold(converting->world->rules.damage_kinds, name);
        const bool is_condition =
            !is_kind && fact >= FACT_IMMUNE &&
            pattern_matches(fact == FACT_CONDITIONS
                                ? "^[a-z]{3,20}$"
                                : "^([a-z]{3,20}ed|exhaustion|prone|unconscious)$",
                            name);
        if (is_condition)
            *name = g_ascii_toupper(*name);
        if ((is_kind || is_condition) && !names_hold(names, name))
            texts_add(names, "%s", name);
        left = left || (*name && !is_kind && !is_condition);
    }
    if (left)
        note(converting, fact_label(fact), text);
    converting->takings->facts += left;
}

static int by_label(gconstpointer one, gconstpointer other)
{
    return strcmp((*(Extra *const *)one)->name, (*(Extra *const *)other)->name);
}

/* They are sorted, so that the order of a spreadsheet's columns doesn't matter. */
static void convert_extras(const Converting *converting)
{
    g_autoptr(GPtrArray) extras = g_ptr_array_new();
    g_ptr_array_extend(extras, converting->block->extras, NULL, NULL);
    g_ptr_array_sort(extras, by_label);
    const GPtrArray *values = converting->sheet->sheet->values;
    EACH (const Extra, extra, extras) {
        g_auto(Found) found = {0};
        if (converting->block->extras_are_values &&
            pattern_find(&found, "^" WHOLE "$", extra->text) &&
            ABS(found_number(&found, 1)) < LIMIT_STAT && name_check(extra->name, NULL) &&
            fact_named(extra->name) == FACTS && !list_find(values, extra->name) &&
            values->len < LIMIT_LIST)
            set_value(converting, extra->name, found_number(&found, 1));
        else
            note(converting, extra->name, extra->text);
    }
}

Character *statblock_to_sheet(const StatBlock *block, const char *name, const World *world,
                              Takings *takings)
{
    Character *sheet = character_new(name);
    g_autoptr(GString) notes = g_string_new("");
    const Converting converting = {sheet, block, world, notes, takings};
    const char *player = block->facts[FACT_PLAYER];
    sheet->side =
        player && !pattern_matches("^(no?|false|0|npc|gm|dm)$", player) ? SIDE_PARTY : SIDE_FOE;
    if (sheet->side == SIDE_PARTY && !pattern_matches("^(y|yes|true|1|x|pc|player)$", player))
        note(&converting, fact_label(FACT_PLAYER), player);
    for (Fact fact = FACT_PLAYER + 1; fact < FACT_DESCRIPTION; fact++)
        if (block->facts[fact])
            note(&converting, fact_label(fact), block->facts[fact]);
    convert_health(&converting);
    /* Old-school blocks give two, as in "5 [14]", and the second is the one that is rolled against.
     */
    set_value(&converting, "AC",
              number_of(&converting, FACT_AC, "(?|^-?\\d+ ?\\[(\\d+)\\]|" WHOLE ")"));
    convert_initiative(&converting);
    convert_saves(&converting);
    convert_defences(&converting, FACT_RESISTS, sheet->sheet->gives.resists);
    convert_defences(&converting, FACT_VULNERABLE, sheet->sheet->gives.vulnerable);
    convert_defences(&converting, FACT_IMMUNE, sheet->sheet->gives.immune);
    convert_defences(&converting, FACT_CONDITIONS, sheet->sheet->gives.immune);
    convert_extras(&converting);
    features_convert(sheet, notes, block, world, takings);
    if (block->facts[FACT_DESCRIPTION])
        text_append(notes, " · ", "%s", block->facts[FACT_DESCRIPTION]);
    character_edit_sheet(sheet)->notes = notes->len ? g_strdup(notes->str) : NULL;
    return sheet;
}
