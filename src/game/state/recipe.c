#include "game/state/recipe.h"

#include "base/limits.h"
#include "base/name.h"
#include "game/state/ability.h"
#include "game/state/stat.h"

enum { USUAL_PICKS = 3 };

#define CATALOGUE_FIELDS(ability_schema)                                                           \
    {FIELD(WHOLE, Catalogue, picks), .flags = SHEET, RANGE(1, LIMIT_LIST), .initial = UNSET,       \
     .help = "How many abilities a new character may pick; 3 unless given"},                       \
        {FIELD(LIST, Catalogue, stats), .flags = SHEET, .schema = &STAT_SCHEMA,                    \
         .help = "Stats that it gets, beside the base's"},                                         \
        {FIELD(LIST, Catalogue, values), .flags = SHEET, .schema = &VALUE_SCHEMA,                  \
         .help = "Values that it gets, unless it has a value or a trait of the name"},             \
    {                                                                                              \
        FIELD(LIST, Catalogue, abilities), .flags = SHEET, .schema = &(ability_schema),            \
                                           .help = "What it picks from"                            \
    }

static const Field TATHA_FIELDS[] = {CATALOGUE_FIELDS(ABILITY_SCHEMA), {0}};
static const Field MANIFEST_FIELDS[] = {CATALOGUE_FIELDS(POWER_ABILITY_SCHEMA), {0}};
static const Schema TATHA_SCHEMA = {"tatha", sizeof(Catalogue), TATHA_FIELDS, NULL};
static const Schema MANIFEST_SCHEMA = {"manifest", sizeof(Catalogue), MANIFEST_FIELDS, NULL};

static const Field LIBRARY_FIELDS[] = {
    {FIELD(RECORD, AbilityLibrary, tatha), .flags = SHEET, .schema = &TATHA_SCHEMA,
     .help = "For a new character who plays Tatha"},
    {FIELD(RECORD, AbilityLibrary, manifest), .flags = SHEET, .schema = &MANIFEST_SCHEMA,
     .help = "For a new character's Manifestation"},
    {0},
};
const Schema ABILITY_LIBRARY_SCHEMA = {"library", sizeof(AbilityLibrary), LIBRARY_FIELDS, NULL};

static const Field RECIPE_FIELDS[] = {
    {FIELD(TEXTS, Recipe, abilities), .flags = PLAY, .help = "Picked from Tatha's library"},
    {FIELD(LIST, Recipe, professions), .flags = PLAY, .schema = &CALLING_SCHEMA,
     .help = "The levels picked"},
    {FIELD(TEXT, Recipe, manifestation), .flags = PLAY, .check = name_check,
     .help = "Its Manifestation's name"},
    {FIELD(WHOLE, Recipe, bond), .flags = PLAY, RANGE(1, MOST_BOND), .initial = UNSET,
     .help = "Its Bond"},
    {FIELD(CHOICE, Recipe, tier), .flags = PLAY, .choices = TIER_NAMES, .help = "Its Tier"},
    {FIELD(TEXTS, Recipe, powers), .flags = PLAY, .help = "Picked from Manifest's library"},
    {0},
};
const Schema RECIPE_SCHEMA = {"recipe", sizeof(Recipe), RECIPE_FIELDS, NULL};

Whole catalogue_picks(const Catalogue *catalogue)
{
    return catalogue->picks == UNSET ? USUAL_PICKS : catalogue->picks;
}

static void list_extend(GPtrArray *list, const GPtrArray *more)
{
    EACH (const Record, entry, more) {
        guint place = list->len;
        if (g_ptr_array_find(list, list_find(list, entry->name), &place))
            g_ptr_array_remove_index(list, place);
        g_ptr_array_insert(list, (gint)place, record_copy(entry));
    }
}

static void catalogue_extend(Catalogue *catalogue, const Catalogue *more)
{
    list_extend(catalogue->stats, more->stats);
    list_extend(catalogue->values, more->values);
    list_extend(catalogue->abilities, more->abilities);
    catalogue->picks = more->picks == UNSET ? catalogue->picks : more->picks;
}

void ability_library_extend(AbilityLibrary *library, const AbilityLibrary *more)
{
    catalogue_extend(&library->tatha, &more->tatha);
    catalogue_extend(&library->manifest, &more->manifest);
}
