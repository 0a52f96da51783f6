#include "sheet/import/convert.h"

#include "base/limits.h"
#include "base/name.h"
#include "base/text.h"
#include "dice/notation.h"
#include "sheet/import/features.h"
#include "sheet/import/patterns.h"

#define PHYSICAL "(?:(?:and |or )?(?:bludgeoning|piercing|slashing)[, /]*)+"
/* A whole number, as spreadsheets write them too: 1,200 or 7.0. */
#define WHOLE "([-+]?(?:\\d{1,3}(?:,\\d{3})+|\\d+))(?:[.,]0{1,2})?(?![\\d/]|[.,]\\d|d\\d|-$)"

typedef struct {
    Character *sheet;
    const StatBlock *block;
    const World *world;
    GString *notes;
    Brought *brought;
    Findings *findings;
} Converting;

static void note(const Converting *converting, const char *label, const char *text)
{
    text_append(converting->notes, " · ", "%s: %s", label, text);
}

/* For a fact that is kept in the notes, since the sheet can't hold all that it says. */
static void leave(const Converting *converting, Fact fact, const char *fate)
{
    g_autofree char *shown =
        g_utf8_substring(converting->block->facts[fact], 0,
                         MIN(g_utf8_strlen(converting->block->facts[fact], -1), 2L * LIMIT_NAME));
    converting->findings->facts++;
    texts_add(converting->findings->lines, "%s: %s \"%s\" %s", converting->sheet->name,
              fact_label(fact), shown, fate);
}

/* The first number in a fact, or UNSET. What else it says goes in the notes. */
static Whole number_of(const Converting *converting, Fact fact, const char *pattern)
{
    const char *text = converting->block->facts[fact];
    g_auto(Found) found = {0};
    const bool read = pattern_find(&found, pattern, text);
    if (text && (!read || found.start > text || *found.end))
        note(converting, fact_label(fact), text);
    if (text && !read)
        leave(converting, fact, "couldn't be read");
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
        texts_add(converting->findings->healthless, "%s", converting->sheet->name);
        texts_add(converting->findings->lines, "%s: it has no hit points", converting->sheet->name);
        return;
    }
    Stat *health =
        APPEND(Stat, converting->sheet->stats, &STAT_SCHEMA, converting->world->rules.health);
    health->base_max = stated == UNSET ? 0 : stated;
    health->dice = stated == UNSET ? g_strdup(dice) : NULL;
}

static void convert_armor_class(const Converting *converting)
{
    const char *text = converting->block->facts[FACT_AC];
    g_auto(Found) found = {0};
    /* Old-school blocks give two, as in "5 [14]", and the higher is the one that is rolled against.
     */
    if (pattern_find(&found, "^(-?\\d+) ?\\[(-?\\d+)\\]", text)) {
        note(converting, fact_label(FACT_AC), text);
        set_value(converting, "AC", MAX(found_number(&found, 1), found_number(&found, 2)));
        return;
    }
    const Whole first = number_of(converting, FACT_AC, "^\\D*?(?|" WHOLE "|(\\d+)(?=/))");
    set_value(converting, "AC", first);
    if (first != UNSET && pattern_matches("\\d[^\\d.,+-]+\\d\\d|\\d/\\d", text))
        leave(converting, FACT_AC, "gives several, and the first is taken");
}

/* On foot; or, for one that can't walk, by its first other way. */
static void convert_speed(const Converting *converting)
{
    const char *text = converting->block->facts[FACT_SPEED];
    g_auto(Found) found = {0};
    if (!text)
        return;
    /* In 120' (40'), the second is for a round. */
    const bool moves =
        pattern_find(&found,
                     "(?|^\\d+' ?\\((\\d+)'|(?:^|walk\\w*:? )([1-9]\\d{0,3}(?:[.,]5)?))( ?m\\b| "
                     "?met| ?sq| ?spaces)?",
                     text) ||
        pattern_find(&found, "\\b([1-9]\\d{0,3}(?:[.,]5)?)( ?m\\b| ?met| ?sq| ?spaces)?", text);
    const double distance =
        moves ? g_ascii_strtod(g_strdelimit(found.groups[1], ",", '.'), NULL) : 0;
    const int unit = moves ? g_ascii_tolower(*g_strchug(found.groups[2])) : '\0';
    const double spaces = distance / (unit == 'm' ? 1.5 : unit == 's' ? 1 : FEET_IN_A_SPACE);
    if ((!moves && !strchr(text, '0')) || spaces != (double)(Whole)spaces || spaces > LIMIT_MAP)
        leave(converting, FACT_SPEED, "is no whole number of spaces");
    else
        character_edit_sheet(converting->sheet)->speed = (Whole)spaces;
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
        const Whole modifier = modifier_of(converting->block, score);
        set_value(converting, name, modifier);
        if (modifier == UNSET && converting->block->facts[FACT_SCORE + score])
            leave(converting, FACT_SCORE + score, "couldn't be read");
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
        leave(converting, FACT_SAVES, "couldn't all be read");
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
    static const char *const SPELLINGS[][2] = {{"^and | damage$", ""},
                                               {"^(?:exhaustion|fatigue)$", "exhausted"},
                                               {"^paralysed$", "paralyzed"}};
    const char *text = converting->block->facts[fact];
    if (!text || name_equal(text, "none"))
        return;
    g_autofree char *certain = pattern_replace("(?:non-?)?magical " PHYSICAL "|" PHYSICAL
                                               "(?:damage )?(?:from|that|not|while|except|\\()",
                                               text, "if ");
    g_auto(GStrv) words = g_strsplit_set(certain, ",;/&|", LIMIT_LIST / 4);
    bool left = false;
    for (char **word = words; *word; word++) {
        g_autofree char *lower = g_ascii_strdown(g_strstrip(*word), -1);
        g_autofree char *name = pattern_rewrite_each(SPELLINGS, G_N_ELEMENTS(SPELLINGS), lower);
        const bool is_kind = names_hold(converting->world->rules.damage_kinds, name);
        const bool is_condition =
            !is_kind && fact >= FACT_IMMUNE &&
            pattern_matches(fact == FACT_CONDITIONS ? "^[a-z]{3,20}$"
                                                    : "^([a-z]{3,20}ed|prone|unconscious)$",
                            name);
        if (is_condition) {
            *name = g_ascii_toupper(*name);
            bring_condition(converting->brought, name);
        }
        if ((is_kind || is_condition) && !names_hold(names, name))
            texts_add(names, "%s", name);
        left = left || (*name && !is_kind && !is_condition);
    }
    if (left) {
        note(converting, fact_label(fact), text);
        leave(converting, fact, "is left to the GM where it has an exception");
    }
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
        if (pattern_matches("\\bDC ?\\d|\\d to hit|\\d\\) \\w+ damage", extra->text)) {
            converting->findings->texts++;
            texts_add(converting->findings->lines, "%s's %s: kept as text", converting->sheet->name,
                      extra->name);
        }
    }
}

Character *statblock_to_sheet(const StatBlock *block, const char *name, const World *world,
                              Brought *brought, Findings *findings)
{
    Character *sheet = character_new(name);
    g_autoptr(GString) notes = g_string_new("");
    const Converting converting = {sheet, block, world, notes, brought, findings};
    const char *player = block->facts[FACT_PLAYER];
    sheet->side =
        player && !pattern_matches("^(no?|false|0|npc|gm|dm)$", player) ? SIDE_PARTY : SIDE_FOE;
    if (sheet->side == SIDE_PARTY && !pattern_matches("^(y|yes|true|1|x|pc|player)$", player))
        note(&converting, fact_label(FACT_PLAYER), player);
    for (Fact fact = FACT_PLAYER + 1; fact < FACT_DESCRIPTION; fact++)
        if (block->facts[fact])
            note(&converting, fact_label(fact), block->facts[fact]);
    EACH (const char, doubt, block->doubts)
        texts_add(findings->lines, "%s: %s", name, doubt);
    convert_health(&converting);
    convert_armor_class(&converting);
    convert_speed(&converting);
    convert_initiative(&converting);
    convert_saves(&converting);
    convert_defences(&converting, FACT_RESISTS, sheet->sheet->gives.resists);
    convert_defences(&converting, FACT_VULNERABLE, sheet->sheet->gives.vulnerable);
    convert_defences(&converting, FACT_IMMUNE, sheet->sheet->gives.immune);
    convert_defences(&converting, FACT_CONDITIONS, sheet->sheet->gives.immune);
    convert_extras(&converting);
    features_convert(sheet, notes, block, brought, findings);
    if (block->facts[FACT_DESCRIPTION])
        text_append(notes, " · ", "%s", block->facts[FACT_DESCRIPTION]);
    character_edit_sheet(sheet)->notes = notes->len ? g_strdup(notes->str) : NULL;
    return sheet;
}
