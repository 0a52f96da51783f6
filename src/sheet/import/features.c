#include "sheet/import/features.h"

#include "base/name.h"
#include "base/text.h"
#include "game/acts/effect.h"
#include "game/acts/soundness.h"
#include "sheet/import/patterns.h"
#include "sheet/import/phrases.h"
#include "sheet/import/unique_names.h"

enum { MOST_ABILITIES = 100 }; /* any more are kept in the notes */

#define LEGENDARY_STAT "Legendary"
#define USAGE "recharge[^)]*|\\d{1,3} ?/ ?(?:day|rest|\\w+ rest)[^)]*|costs \\d actions"

typedef struct {
    Character *sheet;
    GString *notes;
    const StatBlock *block;
    const World *world;
    Takings *takings;
    GHashTable *taken;     /* the keys of its abilities' and stats' names */
    GPtrArray *waiting;    /* the abilities that are no act yet, and may be made of others */
    GPtrArray *waiting_on; /* the Feature of each */
    GPtrArray *scraps;     /* of StatBlock, which hold the options of an action */
} FeatureConversion;

static void add_cost(Ability *ability, const Stat *stat, Whole cost)
{
    OBTAIN(Tally, ability->instant, schema_field(&ABILITY_SCHEMA, "instant", SHEET)->schema,
           stat->name)
        ->value = cost;
}

/* The stat that counts its uses, or NULL. "Recharge 5-6" regains 1d6 / 5 on each tick. */
static const Stat *add_uses(const FeatureConversion *converting, const char *name,
                            const char *usage)
{
    g_auto(Found) found = {0};
    if (!pattern_find(&found, "recharge ([2-6])\\b|(\\d{1,3}) ?/ ?\\w|recharges? after", usage))
        return NULL;
    Stat *stat = OBTAIN(Stat, converting->sheet->stats, &STAT_SCHEMA, name);
    stat->base_max = MAX(1, found_number(&found, 2));
    if (*found.groups[1])
        stat->regen_dice = g_strdup_printf("1d6 / %s", found.groups[1]);
    return stat;
}

static void charge_legendary(const FeatureConversion *converting, Ability *ability,
                             const char *usage)
{
    enum { USUAL = 3 };
    g_auto(Found) found = {0};
    Stat *stat = OBTAIN(Stat, converting->sheet->stats, &STAT_SCHEMA, LEGENDARY_STAT);
    stat->base_max = stat->regen =
        pattern_find(&found, "(?:take|uses:) (\\d)", converting->block->facts[FACT_LEGENDARY])
            ? found_number(&found, 1)
            : USUAL;
    add_cost(ability, stat,
             pattern_find(&found, "costs (\\d)", usage) ? found_number(&found, 1) : 1);
}

static Ability *add_ability(const FeatureConversion *converting, const char *wanted,
                            FeatureKind kind)
{
    g_autofree char *name = name_unused(*wanted ? wanted : "Action", converting->taken);
    Ability *ability = APPEND(Ability, converting->sheet->sheet->abilities, &ABILITY_SCHEMA, name);
    /* The simulator takes one act a turn, which none of these is. */
    if (kind != FEATURE_ACTION)
        texts_add(converting->sheet->sheet->tactics.avoids, "%s", name);
    return ability;
}

/* Returns whether the ability is an act. Numbers past a limit make it text again. */
static bool settle_act(const FeatureConversion *converting, Ability *ability, const char *unread)
{
    const char *key = NULL;
    g_autoptr(GError) error = NULL;
    EACH (Record, each, converting->sheet->sheet->abilities)
        record_compile(each);
    if (unread && (!ability->does || effect_check(ability->does, &error)) &&
        ability_is_sound(converting->world, converting->sheet, ability, &key, &error) &&
        !chains_fault(converting->sheet, &error)) {
        converting->takings->acts++;
        converting->takings->partial += pattern_matches("\\pL", unread);
        if (ability->attack && !ability->does && pattern_matches("^ ?\\d", unread))
            texts_add(converting->takings->harmless, "%s's %s", converting->sheet->name,
                      ability->name);
        return true;
    }
    char **const keys[] = {&ability->attack, &ability->save, &ability->does, &ability->otherwise};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        text_set(keys[i], NULL);
    ability->targets = REACH_DEFAULT;
    record_compile(&ability->record);
    return false;
}

/* An ability has one test, so a save that follows a hit is another ability, which the hit uses. */
static const char *add_save_on_a_hit(const FeatureConversion *converting, Ability *attack,
                                     const char *rest)
{
    g_autoptr(Record) record = record_new(&ABILITY_SCHEMA, NULL);
    Ability *save = (Ability *)record;
    const char *unread = phrase_save_on_a_hit(save, rest, converting->world->rules.damage_kinds);
    if (!unread || !effect_check(save->does, NULL))
        return rest;
    g_autofree char *wanted = g_strconcat(attack->name, " save", NULL);
    g_autofree char *plain = pattern_replace("[,;]", wanted, "");
    g_autofree char *name = name_unused(plain, converting->taken);
    record_rename(record, name);
    texts_add(converting->sheet->sheet->tactics.avoids, "%s", save->name);
    g_autofree char *earlier = attack->does;
    attack->does =
        g_strdup_printf("%s%suse %s", earlier ? earlier : "", earlier ? ", " : "", save->name);
    g_ptr_array_add(converting->sheet->sheet->abilities, g_steal_pointer(&record));
    return unread;
}

static bool read_act(const FeatureConversion *converting, Ability *ability, const char *text)
{
    const GPtrArray *kinds = converting->world->rules.damage_kinds;
    const char *rest = text ? phrase_attack(ability, text, kinds) : NULL;
    if (rest && ability->attack && (!ability->does || effect_check(ability->does, NULL)))
        rest = add_save_on_a_hit(converting, ability, rest);
    else if (!rest && text && !pattern_matches("to hit", text))
        rest = phrase_save(ability, text, kinds);
    return settle_act(converting, ability, rest);
}

static void add_action(const FeatureConversion *converting, const Feature *feature,
                       const char *name, const char *usage, const Stat *uses)
{
    static const char *const LEADS[FEATURE_KINDS] = {"", "Bonus action. ", "Reaction. ",
                                                     "Legendary action. ", ""};
    Ability *ability = add_ability(converting, name, feature->kind);
    g_autofree char *text = words_plain(feature->text);
    ability->text =
        *text ? g_strconcat(LEADS[feature->kind], text, NULL) : g_strdup(feature->fields);
    uses = uses ? uses : add_uses(converting, ability->name, usage);
    if (uses)
        add_cost(ability, uses, 1);
    if (feature->kind == FEATURE_LEGENDARY)
        charge_legendary(converting, ability, usage);
    const char *first = converting->block->fields_first && feature->fields ? feature->fields : text;
    const bool is_act = feature->kind != FEATURE_TRAIT &&
                        (read_act(converting, ability, first) ||
                         read_act(converting, ability, first == text ? feature->fields : text));
    if (!is_act) {
        g_ptr_array_add(converting->waiting, ability);
        g_ptr_array_add(converting->waiting_on, GSIZE_TO_POINTER(feature));
    }
}

/* "Uses one of the following breath weapons": each is an ability, and they share the uses. */
static bool add_options(const FeatureConversion *converting, const Feature *feature,
                        const char *name, const char *usage)
{
    if (!pattern_matches("^[^.\\n]*one of the following[^\\n]*\\n", feature->text))
        return false;
    StatBlock *options = statblocks_add(converting->scraps);
    statblock_split_features(options, feature->kind, name, feature->text);
    if (options->features->len < 2)
        return false;
    g_autofree char *stat = name_unused(name, converting->taken);
    const Stat *uses = add_uses(converting, stat, usage);
    g_autofree char *lead = words_plain(((const Feature *)options->features->pdata[0])->text);
    text_append(converting->notes, " · ", "%s: %s", name, lead);
    EACH (const Feature, option, options->features)
        if (option_at > 0)
            add_action(converting, option, option->name, "", uses);
    return true;
}

static void add_feature(const FeatureConversion *converting, const Feature *feature)
{
    g_auto(Found) found = {0};
    const char *usage = pattern_find(&found, "\\((" USAGE ")\\)", feature->name) ? found.groups[1]
                        : feature->usage                                         ? feature->usage
                                                                                 : "";
    g_autofree char *name = pattern_replace(" ?\\((" USAGE ")\\)|[.:]$", feature->name, "");
    if ((feature->kind == FEATURE_TRAIT && !*usage) ||
        converting->sheet->sheet->abilities->len >= MOST_ABILITIES) {
        g_autofree char *text = words_plain(feature->text);
        text_append(converting->notes, " · ", "%s%s%s", feature->name,
                    *feature->name && *text ? ": " : "", text);
        converting->takings->texts++;
    } else if (!add_options(converting, feature, name, usage)) {
        add_action(converting, feature, name, usage, NULL);
    }
}

/* Those that are made of attacks come last, when all the attacks are known. */
static void add_multiattack(const FeatureConversion *converting, Ability *ability,
                            const Feature *feature)
{
    const GPtrArray *all = converting->sheet->sheet->abilities;
    g_autofree char *text = words_plain(feature->text);
    const bool is_several = text_holds(ability->name, "multiattack");
    const bool is_one = feature->kind != FEATURE_TRAIT &&
                        pattern_matches("^[\\w' -]+ makes (an?|one) [\\w ]+\\.$", text);
    const char *unread = is_several || is_one ? phrase_multiattack(ability, text, all) : NULL;
    if (!unread && is_several && feature->fields &&
        phrase_multiattack(ability, feature->fields, all))
        unread = text;
    converting->takings->texts += !settle_act(converting, ability, unread);
}

void features_convert(Character *sheet, GString *notes, const StatBlock *block, const World *world,
                      Takings *takings)
{
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();
    g_autoptr(GPtrArray) waiting_on = g_ptr_array_new();
    g_autoptr(GPtrArray) scraps = statblocks_new();
    g_free(name_unused(world->rules.health, taken));
    g_free(name_unused(LEGENDARY_STAT, taken));
    const FeatureConversion converting = {sheet, notes,   block,      world, takings,
                                          taken, waiting, waiting_on, scraps};
    for (FeatureKind kind = FEATURE_ACTION; kind < FEATURE_KINDS; kind++)
        EACH (const Feature, feature, block->features)
            if (feature->kind == kind)
                add_feature(&converting, feature);
    EACH (Ability, ability, waiting)
        add_multiattack(&converting, ability, waiting_on->pdata[ability_at]);
}
