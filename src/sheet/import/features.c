#include "sheet/import/features.h"

#include "base/name.h"
#include "game/acts/effect.h"
#include "game/acts/soundness.h"
#include "sheet/import/acts.h"
#include "sheet/import/audit.h"
#include "sheet/import/patterns.h"
#include "sheet/import/unique_names.h"

#define LEGENDARY_STAT "Legendary"
#define NO_REGENERATION "No Regeneration"

/* What one feature became. */
typedef struct {
    Feature *feature;
    Ability *ability; /* NULL if it is only a note */
    Ability *save;    /* that follows its attack, or NULL */
} Made;

typedef struct {
    Character *sheet;
    GString *notes;
    const StatBlock *block;
    Brought *brought;
    GHashTable *taken; /* the keys of its abilities' and stats' names */
    GHashTable *pools; /* the name of the stat behind each `pool` */
    GArray *made;
} FeatureConversion;

static Ability *add_ability(const FeatureConversion *converting, const char *wanted)
{
    g_autofree char *name = name_unused(*wanted ? wanted : "Action", converting->taken);
    return APPEND(Ability, converting->sheet->sheet->abilities, &ABILITY_SCHEMA, name);
}

/* One that goes with another, such as "Bite save". */
static Ability *add_companion(const FeatureConversion *converting, const char *of,
                              const char *suffix)
{
    g_autofree char *wanted = g_strconcat(of, " ", suffix, NULL);
    g_autofree char *plain = pattern_replace("[,;]", wanted, "");
    return add_ability(converting, plain);
}

static void add_cost(Ability *ability, const char *stat, Whole cost)
{
    OBTAIN(Tally, ability->instant, schema_field(&ABILITY_SCHEMA, "instant", SHEET)->schema, stat)
        ->value = cost;
}

static Stat *add_stat(const FeatureConversion *converting, const char *name, Whole most)
{
    Stat *stat = OBTAIN(Stat, converting->sheet->stats, &STAT_SCHEMA, name);
    stat->base_max = most;
    return stat;
}

static void keep_from_simulator(const FeatureConversion *converting, const Ability *ability)
{
    GPtrArray *avoids = converting->sheet->sheet->tactics.avoids;
    if ((!ability->when || ability->asks) && !names_hold(avoids, ability->name))
        texts_add(avoids, "%s", ability->name);
}

/* Numbers past a limit make it text again. Returns whether it is still an act. */
static bool settle(const FeatureConversion *converting, Ability *ability)
{
    record_compile(&ability->record);
    g_autoptr(GError) error = NULL;
    const bool is_sound = (!ability->does || effect_check(ability->does, NULL)) &&
                          (!ability->range || range_check(ability->range, NULL)) &&
                          (!ability->area || area_check(ability->area, NULL)) &&
                          ability_is_sound(converting->brought->world, converting->sheet, ability,
                                           &(const char *){NULL}, &error) &&
                          (!ability->does || !strstr(ability->does, "use ") ||
                           !chains_fault(converting->sheet, &error));
    if (!is_sound)
        act_erase(ability);
    return is_sound;
}

static const Stat *add_counter(const FeatureConversion *converting, const char *name,
                               const Deed *deed)
{
    const Stat *stat = add_stat(converting, name, deed->recharge ? 1 : deed->per_rest);
    if (deed->recharge) {
        Ability *trigger = add_companion(converting, name, "recharge");
        trigger->when = g_strdup("turn starts");
        act_add_clause(trigger, "restore 1d6 / %lld \"%s\"", deed->recharge, name);
        settle(converting, trigger);
    }
    return stat;
}

static void limit_uses(const FeatureConversion *converting, Ability *ability,
                       const Feature *feature)
{
    const Deed *deed = feature->deed;
    if (feature->pool && (deed->recharge || deed->per_rest)) {
        if (!g_hash_table_contains(converting->pools, feature->pool)) {
            g_autofree char *name = name_unused(feature->pool, converting->taken);
            g_hash_table_insert(converting->pools, feature->pool,
                                add_counter(converting, name, deed)->name);
        }
        add_cost(ability, g_hash_table_lookup(converting->pools, feature->pool), 1);
    } else if (deed->recharge) {
        add_cost(ability, add_counter(converting, ability->name, deed)->name, 1);
    } else if (deed->per_rest || deed->per_round) {
        ability->uses = deed->per_rest ? g_strdup_printf("%lld per rest", deed->per_rest)
                                       : g_strdup_printf("%lld per round", deed->per_round);
    }
}

static void make_legendary(const FeatureConversion *converting, Ability *ability, const Deed *deed)
{
    enum { USUAL = 3 };
    if (!list_find(converting->sheet->stats, LEGENDARY_STAT)) {
        g_auto(Found) found = {0};
        const Whole most = pattern_find(&found, "(?:take|uses:) (?:up to )?([1-9]|" COUNT ")\\b",
                                        converting->block->facts[FACT_LEGENDARY])
                               ? MAX(1, count_of_word(found.groups[1]))
                               : USUAL;
        add_stat(converting, LEGENDARY_STAT, most);
        Ability *trigger = add_companion(converting, LEGENDARY_STAT, "recharge");
        trigger->when = g_strdup("turn starts");
        act_add_clause(trigger, "restore %lld " LEGENDARY_STAT, most);
        settle(converting, trigger);
    }
    ability->when = g_strdup("enemy turn ends");
    ability->asks = true;
    add_cost(ability, LEGENDARY_STAT, MAX(1, deed->cost));
}

static void make_regeneration(const FeatureConversion *converting, Ability *ability,
                              const Deed *deed)
{
    text_set(&ability->when, "turn starts");
    for (int i = 0; i < MOST_PARTS; i++) {
        if (!names_hold(converting->brought->world->rules.damage_kinds, deed->stopped_by[i]))
            continue;
        g_autofree char *suffix = g_strconcat("stopped by ", deed->stopped_by[i], NULL);
        Ability *stop = add_companion(converting, ability->name, suffix);
        stop->when = g_strconcat("hurt by ", deed->stopped_by[i], NULL);
        stop->targets = REACH_SELF;
        act_add_clause(stop, "inflict " NO_REGENERATION " through its turn");
        settle(converting, stop);
        text_set(&ability->unless, NO_REGENERATION);
    }
}

static void write_deed(const FeatureConversion *converting, Made *made)
{
    const Deed *deed = made->feature->deed;
    Ability *ability = made->ability;
    const bool attacks = deed->to_hit != UNSET || !consequence_is_empty(&deed->hit);
    if (attacks)
        act_write_attack(ability, deed, converting->brought);
    else if (*deed->save.score)
        act_write_save(ability, &deed->save, converting->brought);
    else
        act_add_clause(ability, "heal %s", deed->heals);
    if (deed->regenerates && !attacks && !ability->save)
        make_regeneration(converting, ability, deed);
    else
        act_write_reach(ability, deed);
    if (deed->at_death && !ability->when)
        ability->when = g_strdup("down");
    if (!settle(converting, ability) || !attacks || !*deed->save.score)
        return;
    /* An ability has one test, so a save that follows a hit is another, which the hit uses. */
    made->save = add_companion(converting, ability->name, "save");
    act_write_save(made->save, &deed->save, converting->brought);
    keep_from_simulator(converting, made->save);
    if (settle(converting, made->save) && deed->save.on_a_hit) {
        act_add_use(ability, made->save->name);
        settle(converting, ability);
    }
}

static bool is_only_a_note(const Feature *feature)
{
    const Deed *deed = feature->deed;
    return !deed ||
           (feature->kind == FEATURE_TRAIT && feature->count == UNSET && !*deed->save.score &&
            !deed->regenerates && !deed->recharge && !deed->per_rest &&
            !(deed->to_hit != UNSET && pattern_matches("^\\W*(Melee|Ranged)", feature->text)));
}

/* A list keeps its items apart, on the one line that a sheet has for it. */
static char *text_of(const Feature *feature)
{
    g_autofree char *listed =
        pattern_rewrite("(?<=[\\w)*_]) *\\n\\s*(?:[-•] )?(?=\\S)", feature->text, "; ");
    g_autofree char *unmarked = pattern_rewrite("\\n *[-•] ", listed, " ");
    return words_plain(unmarked);
}

static void add_feature(const FeatureConversion *converting, Feature *feature)
{
    static const char *const LEADS[FEATURE_KINDS] = {"", "Bonus action. ", "Reaction. ",
                                                     "Legendary action. ", ""};
    g_autofree char *text = text_of(feature);
    Made made = {feature, NULL, NULL};
    if (is_only_a_note(feature)) {
        text_append(converting->notes, " · ", "%s%s%s", feature->name,
                    *feature->name && *text ? ": " : "", text);
    } else if (feature->count != UNSET) {
        g_autofree char *name = name_unused(feature->name, converting->taken);
        made.ability = APPEND(Ability, converting->sheet->items, &ITEM_SCHEMA, name);
        made.ability->count = feature->count;
    } else {
        made.ability = add_ability(converting, feature->name);
        limit_uses(converting, made.ability, feature);
        if (feature->kind == FEATURE_LEGENDARY)
            make_legendary(converting, made.ability, feature->deed);
    }
    if (made.ability && *text)
        made.ability->text = g_strconcat(LEADS[feature->kind], text, NULL);
    if (made.ability && deed_acts(feature->deed))
        write_deed(converting, &made);
    /* The simulator takes one act a turn, which a bonus action or a trait is not. */
    if (made.ability && feature->count == UNSET &&
        ((feature->kind != FEATURE_ACTION && !made.ability->when) ||
         deed_is_open_to_abuse(feature->deed)))
        keep_from_simulator(converting, made.ability);
    g_array_append_val(converting->made, made);
}

static const Made *act_named(const FeatureConversion *converting, const char *name)
{
    EACH_IN (const Made, made, converting->made)
        if (made->ability && deed_acts(made->feature->deed) && !made->ability->when &&
            g_str_equal(made->feature->name, name) &&
            (made->ability->does || ability_test(made->ability)))
            return made;
    return NULL;
}

static void write_uses(const FeatureConversion *converting, const Made *made)
{
    const Deed *deed = made->feature->deed;
    for (int i = 0; i < deed->kinds_of_attack; i++) {
        const Made *used = act_named(converting, deed->attacks[i].name);
        for (Whole n = 0; used && n < deed->attacks[i].count; n++)
            act_add_use(made->ability, used->ability->name);
        if (used && deed_is_open_to_abuse(used->feature->deed) && !deed_is_open_to_abuse(deed)) {
            keep_from_simulator(converting, made->ability);
            feature_doubt(made->feature, "it uses %s, so the simulator avoids it",
                          used->ability->name);
        }
    }
    settle(converting, made->ability);
}

/* What a spell does is the GM's. Casting one spends a slot. */
static void add_spells(const FeatureConversion *converting, Findings *findings)
{
    const StatBlock *block = converting->block;
    bool has_any = false;
    for (int level = 0; level < SPELL_LEVELS; level++) {
        if (!block->spells[level] && !block->slots[level])
            continue;
        g_autofree char *name =
            level ? g_strdup_printf("Level %d spell", level) : g_strdup("Cantrips");
        Ability *casting = add_ability(converting, name);
        casting->text = g_strdup(block->spells[level]);
        has_any = true;
        if (block->slots[level] < 1)
            continue;
        g_autofree char *wanted = g_strdup_printf("Level %d slots", level);
        g_autofree char *slots = name_unused(wanted, converting->taken);
        add_cost(casting, add_stat(converting, slots, block->slots[level])->name, 1);
    }
    if (has_any)
        texts_add(findings->lines, "%s: what its spells do is left to the GM",
                  converting->sheet->name);
}

void features_convert(Character *sheet, GString *notes, const StatBlock *block, Brought *brought,
                      Findings *findings)
{
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) pools = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(Made));
    g_free(name_unused(brought->world->rules.health, taken));
    g_free(name_unused(LEGENDARY_STAT, taken));
    const FeatureConversion converting = {sheet, notes, block, brought, taken, pools, all};
    for (FeatureKind kind = FEATURE_ACTION; kind < FEATURE_KINDS; kind++)
        EACH (Feature, feature, block->features)
            if (feature->kind == kind)
                add_feature(&converting, feature);
    EACH_IN (const Made, made, all)
        if (made->ability && made->feature->deed->kinds_of_attack > 0)
            write_uses(&converting, made);
    EACH_IN (const Made, made, all)
        audit_feature(findings, sheet->name, made->feature, made->ability, made->save);
    add_spells(&converting, findings);
    /* An ability's number is its key on the screen, so those that play by themselves go last. */
    GPtrArray *abilities = sheet->sheet->abilities;
    for (guint at = 0, left = abilities->len; left > 0; left--) {
        const Ability *ability = abilities->pdata[at];
        if (ability->when && !ability->asks)
            g_ptr_array_add(abilities, g_ptr_array_steal_index(abilities, at));
        else
            at++;
    }
}
