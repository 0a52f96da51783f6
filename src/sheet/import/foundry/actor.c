/* An actor's own numbers, and which of its items are actions, traits or things that it carries. */
#include "sheet/import/foundry/foundry.h"
#include "sheet/import/loose_json.h"
#include "sheet/import/markup.h"
#include "sheet/import/patterns.h"
#include "sheet/import/readers.h"

/* What a class's hit die gave at each of its levels; or UNSET if it doesn't say. */
static Whole class_health(const json_t *class)
{
    const char *die = json_text_at(class, json_at(class, "hd") ? "hd.denomination" : "hitDice");
    const Whole faces = *die == 'd' ? CLAMP(count_of_word(die + 1), 1, LIMIT_SIDES) : 0;
    g_autoptr(GPtrArray) steps = json_values(json_at(class, "advancement"));
    EACH (const json_t, step, steps) {
        if (!is_type(step, "HitPoints") || !faces)
            continue;
        Whole total = 0;
        for (Whole level = MIN(json_whole_at(class, "levels", 1), LIMIT_RANK); level > 0; level--) {
            const json_t *gain = json_object_get(json_at(step, "value"), digits_text(level).text);
            total += g_str_equal(json_text_at(gain, ""), "max")
                         ? faces
                         : json_whole_at(gain, "", faces / 2 + 1);
        }
        return total;
    }
    return UNSET;
}

/* A hero's maximum isn't stored unless it was typed in. */
static Whole health_of(const Actor *actor)
{
    const Whole stated = json_whole_at(actor->system, "attributes.hp.max", UNSET);
    if (stated != UNSET && stated > 0)
        return stated;
    Whole total = actor->level * (actor_modifier(actor, "con") +
                                  actor_bonus(actor, "attributes.hp.bonuses.level")) +
                  actor_bonus(actor, "attributes.hp.bonuses.overall");
    bool is_known = actor->level > 0;
    EACH_ELEMENT (item, actor->items) {
        const Whole gained = is_type(item, "class") ? class_health(system_of(item)) : 0;
        is_known = is_known && gained != UNSET;
        total += gained == UNSET ? 0 : gained;
    }
    if (is_known)
        return total;
    texts_add(actor->block->doubts, "it gives no maximum, so its current hit points are taken");
    return json_whole_at(actor->system, "attributes.hp.value", UNSET);
}

static Whole initiative_of(const Actor *actor)
{
    const char *score = json_text_at(actor->system, "attributes.init.ability");
    Whole bonus = actor_modifier(actor, *score ? score : "dex") +
                  actor_bonus(actor, "attributes.init.bonus") +
                  actor_bonus(actor, "bonuses.abilities.check");
    bool is_alert = json_is_true(json_at(actor->document, "flags.dnd5e.initiativeAlert"));
    bool is_newer = false;
    EACH_ELEMENT (item, actor->items) {
        is_newer = is_newer || g_str_equal(json_text_at(system_of(item), "source.rules"), "2024");
        is_alert = is_alert || (is_type(item, "feat") && is_type(actor->document, "character") &&
                                g_str_equal(json_text_at(item, "name"), "Alert"));
    }
    if (is_alert)
        bonus += is_newer ? actor->proficiency : 5;
    return bonus;
}

static void read_numbers(const Actor *actor)
{
    StatBlock *block = actor->block;
    const Whole to_all_saves = actor_bonus(actor, "bonuses.abilities.save");
    for (int i = 0; i < SCORES; i++) {
        g_autofree char *key = g_ascii_strdown(fact_label(FACT_SCORE + i), -1);
        const json_t *score = json_object_get(json_at(actor->system, "abilities"), key);
        g_autofree char *save = g_strconcat(key, " save", NULL);
        g_autofree char *bonus = g_strconcat("abilities.", key, ".bonuses.save", NULL);
        if (!score)
            continue;
        statblock_take(block, key, json_at(score, "value"));
        statblock_set(block, save,
                      digits_text(actor_modifier(actor, key) + actor_bonus(actor, bonus) +
                                  to_all_saves +
                                  actor->proficiency * json_whole_at(score, "proficient", 0))
                          .text);
    }
    const Whole health = health_of(actor);
    const Whole armor_class = actor_armor_class(actor);
    statblock_set(block, "hp", health == UNSET ? "" : digits_text(health).text);
    statblock_set(block, "ac",
                  armor_class == UNSET ? "by a formula" : digits_text(armor_class).text);
    statblock_set(block, "initiative", digits_text(initiative_of(actor)).text);
    const Whole legendary = json_whole_at(actor->system, "resources.legact.max", 0);
    if (legendary > 0)
        block->facts[FACT_LEGENDARY] = g_strdup_printf("Uses: %lld", legendary);
}

/* A hero's speeds are those of its species, unless it has its own. */
static void read_speed(const Actor *actor)
{
    static const char *const WAYS[] = {"walk", "fly", "swim", "climb", "burrow"};
    const json_t *own = json_at(actor->system, "attributes.movement");
    const json_t *born = NULL;
    EACH_ELEMENT (item, actor->items)
        born = is_type(item, "race") ? json_at(system_of(item), "movement") : born;
    g_autoptr(GString) text = g_string_new("");
    for (size_t i = 0; i < G_N_ELEMENTS(WAYS); i++) {
        const json_t *from = json_whole_at(own, WAYS[i], UNSET) != UNSET || !born ? own : born;
        const Whole feet = feet_of(&(RollData){actor, NULL, 0}, json_at(from, WAYS[i]),
                                   json_text_at(from, "units"));
        if (feet > 0)
            text_append(text, ", ", "%s %lld ft.", WAYS[i],
                        feet + actor_bonus(actor, "attributes.movement.bonus"));
    }
    statblock_set(actor->block, "speed", text->str);
}

/* " from weapons that aren't magical or silvered", or nothing. */
static char *exception_of(const json_t *trait)
{
    static const char *const CODES[][2] = {{"\\bmgc\\b", "magical"},
                                           {"\\bsil\\b", "silvered"},
                                           {"\\bada\\b", "adamantine"},
                                           {", ", " or "},
                                           {"^(?=.)", " from weapons that aren't "}};
    g_autofree char *codes = json_words(json_at(trait, "bypasses"));
    return pattern_rewrite_each(CODES, G_N_ELEMENTS(CODES), codes);
}

static void read_defences(const Actor *actor, const char *label, const char *path)
{
    const json_t *trait = json_at(actor->system, path);
    g_autoptr(GString) text = g_string_new("");
    g_autoptr(GString) excepted = g_string_new("");
    g_autofree char *exception = exception_of(trait);
    EACH_ELEMENT (kind, json_at(trait, "value")) {
        const char *name = json_text_at(kind, "");
        const bool is_physical = pattern_matches("^(bludgeoning|piercing|slashing)$", name);
        text_append(is_physical && *exception ? excepted : text, ", ", "%s", name);
    }
    if (excepted->len > 0)
        text_append(text, "; ", "%s%s", excepted->str, exception);
    if (*json_text_at(trait, "custom"))
        text_append(text, "; ", "%s", json_text_at(trait, "custom"));
    statblock_set(actor->block, label, text->str);
}

static void name_if_set(const Actor *actor, const char *what, const json_t *value)
{
    g_autofree char *words = json_words(value);
    if (*words && !g_str_equal(words, "0"))
        texts_add(actor->block->doubts, "its %s (%s) is left out", what, words);
}

/* The numbers that bear on a fight, and that its sheet has no place for. */
static void name_unplayed(const Actor *actor)
{
    static const char *const FIELDS[][2] = {
        {"temporary change to its maximum hit points", "attributes.hp.tempmax"},
        {"temporary health", "attributes.hp.temp"},
        {"damage threshold", "attributes.hp.dt"},
        {"level of exhaustion", "attributes.exhaustion"},
        {"bonus to concentration", "attributes.concentration.bonuses.save"}};
    for (size_t i = 0; i < G_N_ELEMENTS(FIELDS); i++)
        name_if_set(actor, FIELDS[i][0], json_at(actor->system, FIELDS[i][1]));
    json_t *changes = json_object_get(json_at(actor->system, "traits.dm"), "amount");
    const char *kind = NULL;
    json_t *amount = NULL;
    json_object_foreach (changes, kind, amount) {
        g_autofree char *what = g_strdup_printf("change to the %s damage that it takes", kind);
        name_if_set(actor, what, amount);
    }
}

static void read_item(const Actor *actor, const json_t *item)
{
    const char *type = json_text_at(item, "type");
    const json_t *system = system_of(item);
    if (is_type(item, "spell"))
        return;
    if (pattern_matches("^(class|subclass|race|background)$", type)) {
        const Whole levels = json_whole_at(system, "levels", 0);
        g_autofree char *text = g_strconcat(json_text_at(item, "name"), " ",
                                            levels ? digits_text(levels).text : "", NULL);
        statblock_set(actor->block, type, text);
        return;
    }
    Feature *feature =
        statblock_add_feature(actor->block, FEATURE_TRAIT, json_text_at(item, "name"), "");
    if (json_at(system, "activities"))
        read_item_v4(feature, actor, item);
    else
        read_item_v3(feature, actor, item);
    g_free(feature->text);
    feature->text = item_text(feature, actor, item);
    if (pattern_matches("^(consumable|loot|tool|container|backpack)$", type) ||
        (is_type(item, "equipment") && feature->kind == FEATURE_TRAIT))
        feature->count = MAX(0, json_whole_at(system, "quantity", 1));
}

bool read_foundry(GPtrArray *blocks, const json_t *entry)
{
    static const char *const KEPT[][2] = {{"size", "traits.size"},
                                          {"type", "details.type.value"},
                                          {"alignment", "details.alignment"},
                                          {"cr", "details.cr"},
                                          {"hit dice", "attributes.hp.formula"},
                                          {"senses", "attributes.senses"},
                                          {"languages", "traits.languages"},
                                          {"source", "details.source.book"},
                                          {"notes", "details.biography.value"}};
    static const char *const IN_WORDS[][2] = {
        {"(?-i:\\b[a-z]+ 0(?:, |$)|(?:^|(?<=, ))(?:ranges|custom|special) |(?:, )?\\bunits \\w+)",
         ""},
        {", $", ""},
        {"^sm$", "Small"},
        {"^med$", "Medium"},
        {"^lg$", "Large"},
        {"^grg$", "Gargantuan"}};
    if (!json_at(entry, "name") || !json_at(system_of(entry), "attributes.hp"))
        return false;
    g_autoptr(json_t) system = json_deep_copy(system_of(entry));
    g_autoptr(json_t) items = json_array();
    Actor actor = {statblocks_add(blocks), entry, items, system, 0, 0};
    EACH_ELEMENT (item, json_at(entry, "items")) {
        if (item_at == LIMIT_LIST)
            texts_add(actor.block->doubts, "only its first %d items are read", LIMIT_LIST);
        if (item_at < LIMIT_LIST)
            json_array_append(items, GSIZE_TO_POINTER(item));
        if (is_type(item, "class"))
            actor.level =
                CLAMP(actor.level + json_whole_at(system_of(item), "levels", 0), 0, LIMIT_LIST);
    }
    actor.proficiency =
        2 + (MAX(MAX(actor.level, json_whole_at(system, "details.cr", 0)), 1) - 1) / 4;
    actor_apply_effects(&actor);
    statblock_take(actor.block, "name", json_at(entry, "name"));
    statblock_set(actor.block, "player", is_type(entry, "character") ? "yes" : "");
    read_numbers(&actor);
    read_speed(&actor);
    name_unplayed(&actor);
    read_defences(&actor, "resistances", "traits.dr");
    read_defences(&actor, "immunities", "traits.di");
    read_defences(&actor, "vulnerabilities", "traits.dv");
    read_defences(&actor, "condition immunities", "traits.ci");
    for (size_t i = 0; i < G_N_ELEMENTS(KEPT); i++) {
        g_autofree char *words = json_words(json_at(system, KEPT[i][1]));
        g_autofree char *said = pattern_rewrite_each(IN_WORDS, G_N_ELEMENTS(IN_WORDS), words);
        statblock_set(actor.block, KEPT[i][0], said);
    }
    actor_read_spells(&actor);
    EACH_ELEMENT (item, items)
        read_item(&actor, item);
    return true;
}
