/* The active effects that always hold, and armor class, which they most often change. */
#include "sheet/import/foundry/foundry.h"
#include "sheet/import/loose_json.h"
#include "sheet/import/patterns.h"

typedef enum { CUSTOM, MULTIPLY, ADD, DOWNGRADE, UPGRADE, OVERRIDE, MODES } Mode;

static Mode mode_of(const json_t *change)
{
    static const char *const NAMES[MODES] = {"custom",    "multiply", "add",
                                             "downgrade", "upgrade",  "override"};
    Mode mode = CUSTOM;
    while (mode < MODES && !is_type(change, NAMES[mode]) &&
           json_whole_at(change, "mode", -1) != mode)
        mode++;
    return mode;
}

/* NULL if it can't be worked out. */
static json_t *changed(const Actor *actor, const char *key, const json_t *old, const json_t *change)
{
    const RollData data = {actor, NULL, 0};
    const Mode mode = mode_of(change);
    g_autofree char *words = json_words(json_at(change, "value"));
    if (mode == ADD && pattern_matches("^traits\\..*\\.(value|bypasses)$", key)) {
        json_t *list = json_is_array(old) ? json_deep_copy(old) : json_array();
        json_array_append_new(list, json_string(words));
        return list;
    }
    if (mode == OVERRIDE)
        return json_string(words);
    const Whole was = formula_number(&data, old);
    const Whole by = formula_number(&data, json_at(change, "value"));
    if (mode == ADD && (was == UNSET || by == UNSET)) {
        g_autofree char *earlier = json_words(old);
        return json_sprintf("%s + %s", *earlier ? earlier : "0", words);
    }
    if (was == UNSET || by == UNSET || mode == CUSTOM || mode == MODES)
        return NULL;
    return json_integer(mode == ADD        ? was + by
                        : mode == MULTIPLY ? was * by
                        : mode == UPGRADE  ? MAX(was, by)
                                           : MIN(was, by));
}

static void apply_change(Actor *actor, const json_t *effect, const json_t *change)
{
    g_auto(Found) found = {0};
    if (!pattern_find(
            &found, "^(?:system|data)\\.((?:abilities|attributes|bonuses|traits)(?:\\.\\w+){1,5})$",
            json_text_at(change, "key")))
        return;
    const char *key = found.groups[1];
    json_t *value = changed(actor, key, json_at(actor->system, key), change);
    if (!value) {
        texts_add(actor->block->doubts, "what %s does to its %s is left out",
                  json_text_at(effect, "name"), key);
        return;
    }
    g_auto(GStrv) steps = g_strsplit(key, ".", -1);
    json_t *holder = actor->system;
    char **step = steps;
    for (; step[1]; step++) {
        if (!json_is_object(json_object_get(holder, *step)))
            json_object_set_new(holder, *step, json_object());
        holder = json_object_get(holder, *step);
    }
    json_object_set_new(holder, *step, value);
}

static void apply_effect(Actor *actor, const json_t *effect)
{
    const bool passes = json_whole_at(effect, "duration.seconds", 0) ||
                        json_whole_at(effect, "duration.rounds", 0) ||
                        json_whole_at(effect, "duration.turns", 0) ||
                        json_whole_at(effect, "duration.value", 0);
    if (json_is_true(json_at(effect, "disabled")) || is_type(effect, "enchantment") || passes)
        return;
    EACH_ELEMENT (change,
                  json_at(effect, json_at(effect, "changes") ? "changes" : "system.changes"))
        apply_change(actor, effect, change);
}

static bool is_in_use(const json_t *item)
{
    const json_t *system = system_of(item);
    const bool awaits_attunement = json_whole_at(system, "attunement", 0) == 1 ||
                                   (g_str_equal(json_text_at(system, "attunement"), "required") &&
                                    !json_is_true(json_at(system, "attuned")));
    return !json_is_false(json_at(system, "equipped")) && !awaits_attunement;
}

void actor_apply_effects(Actor *actor)
{
    /* Older exports also copy an item's effects onto the actor. */
    g_autoptr(GHashTable) of_items = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    EACH_ELEMENT (item, actor->items) {
        EACH_ELEMENT (effect, json_at(item, "effects")) {
            if (!json_is_true(json_at(effect, "transfer")))
                continue;
            g_hash_table_add(
                of_items, json_words(json_at(effect, json_at(effect, "name") ? "name" : "label")));
            if (is_in_use(item))
                apply_effect(actor, effect);
        }
    }
    EACH_ELEMENT (effect, json_at(actor->document, "effects"))
        if (!g_hash_table_contains(
                of_items, json_text_at(effect, json_at(effect, "name") ? "name" : "label")))
            apply_effect(actor, effect);
}

typedef struct {
    Whole base, dexterity, shield;
} Worn;

static Worn worn_by(const Actor *actor)
{
    const Whole dexterity = actor_modifier(actor, "dex");
    Worn worn = {PLAIN_SCORE, dexterity, 0};
    EACH_ELEMENT (item, actor->items) {
        const json_t *system = system_of(item);
        const char *type =
            json_text_at(system, json_at(system, "armor.type") ? "armor.type" : "type.value");
        const Whole value = json_whole_at(system, "armor.value", 0) +
                            (is_in_use(item) ? json_whole_at(system, "armor.magicalBonus", 0) : 0);
        if (!json_is_true(json_at(system, "equipped")) || is_type(item, "weapon"))
            continue;
        if (g_str_equal(type, "shield")) {
            worn.shield = value;
        } else if (pattern_matches("^(light|medium|heavy|natural)$", type) && value > 0) {
            worn.base = value;
            worn.dexterity = g_str_equal(type, "heavy")
                                 ? 0
                                 : MIN(dexterity, json_whole_at(system, "armor.dex", dexterity));
        }
    }
    return worn;
}

Whole actor_armor_class(const Actor *actor)
{
    static const char *const WAYS[][2] = {
        {"default", "@attributes.ac.armor + @attributes.ac.dex"},
        {"natural", "@attributes.ac.flat"},
        {"mage", "13 + @abilities.dex.mod"},
        {"draconic", "13 + @abilities.dex.mod"},
        {"unarmoredMonk", "10 + @abilities.dex.mod + @abilities.wis.mod"},
        {"unarmoredBarb", "10 + @abilities.dex.mod + @abilities.con.mod"},
        {"unarmoredBard", "10 + @abilities.dex.mod + @abilities.cha.mod"}};
    json_t *armor = json_object_get(json_at(actor->system, "attributes"), "ac");
    const char *way = json_text_at(armor, "calc");
    if (!*way || g_str_equal(way, "flat"))
        return json_whole_at(armor, "flat", json_whole_at(armor, "value", UNSET));
    const char *formula = g_str_equal(way, "custom") ? json_text_at(armor, "formula") : "";
    for (size_t i = 0; i < G_N_ELEMENTS(WAYS); i++)
        formula = g_str_equal(way, WAYS[i][0]) ? WAYS[i][1] : formula;
    const Worn worn = worn_by(actor);
    json_object_set_new(armor, "armor", json_integer(worn.base));
    json_object_set_new(armor, "base", json_integer(worn.base));
    json_object_set_new(armor, "dex", json_integer(worn.dexterity));
    g_autoptr(json_t) text = json_string(formula);
    const Whole base = *formula ? formula_number(&(RollData){actor, NULL, 0}, text) : UNSET;
    if (base == UNSET)
        return UNSET;
    const Whole total = base + worn.shield + actor_bonus(actor, "attributes.ac.bonus");
    const Whole least = actor_bonus(actor, "attributes.ac.min");
    return MAX(total, least);
}
