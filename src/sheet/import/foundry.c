/* An actor of Foundry's dnd5e system, which stores the parts of each number and not the sum. */
#include "sheet/import/loose_json.h"
#include "sheet/import/patterns.h"
#include "sheet/import/phrases.h"
#include "sheet/import/readers.h"

typedef struct {
    StatBlock *block;
    const json_t *system, *items;
    Whole proficiency;
} Actor;

/* Older exports call it data. */
static const json_t *system_of(const json_t *document)
{
    return json_at(document, json_at(document, "system") ? "system" : "data");
}

static Whole modifier_of(const Actor *actor, const char *ability)
{
    return score_modifier(json_whole_at(
        json_object_get(json_at(actor->system, "abilities"), ability), "value", PLAIN_SCORE));
}

static Whole proficiency_of(const Actor *actor)
{
    Whole level = json_whole_at(actor->system, "details.cr", 0);
    EACH_ELEMENT(item, actor->items)
    level += json_whole_at(system_of(item), "levels", 0);
    return 2 + (MAX(level, 1) - 1) / 4;
}

/* UNSET if it comes from a formula of the actor's own. */
static Whole armor_class_of(const Actor *actor)
{
    const char *way = json_text_at(actor->system, "attributes.ac.calc");
    const Whole dexterity = modifier_of(actor, "dex");
    const Whole flat = json_whole_at(actor->system, "attributes.ac.flat",
                                     json_whole_at(actor->system, "attributes.ac.value", UNSET));
    Whole worn = PLAIN_SCORE + dexterity;
    Whole shield = 0;
    EACH_ELEMENT(item, actor->items)
    {
        const json_t *system = system_of(item);
        const char *type =
            json_text_at(system, json_at(system, "armor.type") ? "armor.type" : "type.value");
        const Whole value = json_whole_at(system, "armor.value", 0) +
                            json_whole_at(system, "armor.magicalBonus", 0);
        const Whole most =
            g_str_equal(type, "heavy") ? 0 : json_whole_at(system, "armor.dex", dexterity);
        if (json_is_true(json_at(system, "equipped")) && g_str_equal(type, "shield"))
            shield = value;
        else if (json_is_true(json_at(system, "equipped")) &&
                 pattern_matches("^(light|medium|heavy)$", type))
            worn = value + (g_str_equal(type, "heavy") ? 0 : MIN(dexterity, most));
    }
    if (g_str_equal(way, "default"))
        return worn + shield;
    if (g_str_equal(way, "mage") || g_str_equal(way, "draconic"))
        return 13 + dexterity + shield;
    if (g_str_has_prefix(way, "unarmored"))
        return PLAIN_SCORE + dexterity + shield +
               modifier_of(actor, g_str_has_suffix(way, "Monk") ? "wis" : "con");
    return flat != UNSET && g_str_equal(way, "natural") ? flat + shield : flat;
}

static void read_numbers(const Actor *actor)
{
    StatBlock *block = actor->block;
    const json_t *abilities = json_at(actor->system, "abilities");
    EACH_MEMBER(key, abilities)
    {
        const json_t *ability = json_object_get(abilities, key);
        g_autofree char *save = g_strconcat(key, " save", NULL);
        statblock_take(block, key, json_at(ability, "value"));
        statblock_set(block, save,
                      digits_text(modifier_of(actor, key) +
                                  json_whole_at(ability, "bonuses.save", 0) +
                                  actor->proficiency * json_whole_at(ability, "proficient", 0))
                          .text);
    }
    const Whole health = json_whole_at(actor->system, "attributes.hp.max",
                                       json_whole_at(actor->system, "attributes.hp.value", UNSET));
    const Whole armor_class = armor_class_of(actor);
    statblock_set(block, "hp", health == UNSET ? "" : digits_text(health).text);
    statblock_set(block, "ac",
                  armor_class == UNSET ? "by a formula" : digits_text(armor_class).text);
    statblock_set(block, "initiative",
                  digits_text(modifier_of(actor, "dex") +
                              json_whole_at(actor->system, "attributes.init.bonus", 0))
                      .text);
}

static void read_defences(const Actor *actor, const char *label, const char *path)
{
    const json_t *trait = json_at(actor->system, path);
    g_autoptr(GString) text = g_string_new("");
    EACH_ELEMENT(kind, json_at(trait, "value"))
    {
        const char *name = json_text_at(kind, "");
        const bool bypassed = json_array_size(json_at(trait, "bypasses")) > 0 &&
                              pattern_matches("^(bludgeoning|piercing|slashing)$", name);
        text_append(text, "; ", "%s%s", name, bypassed ? " from some weapons" : "");
    }
    if (*json_text_at(trait, "custom"))
        text_append(text, "; ", "%s", json_text_at(trait, "custom"));
    statblock_set(actor->block, label, text->str);
}

static bool has_property(const json_t *system, const char *name)
{
    const json_t *properties = json_at(system, "properties");
    EACH_ELEMENT(property, properties)
    if (g_strcmp0(json_string_value(property), name) == 0)
        return true;
    return json_is_true(json_object_get(properties, name));
}

static Whole attack_modifier(const Actor *actor, const json_t *system, const char *named,
                             bool ranged)
{
    if (*named)
        return modifier_of(actor, g_str_equal(named, "spellcasting")
                                      ? json_text_at(actor->system, "attributes.spellcasting")
                                      : named);
    const Whole strength = modifier_of(actor, "str");
    const Whole dexterity = modifier_of(actor, "dex");
    return has_property(system, "fin") ? MAX(strength, dexterity) : ranged ? dexterity : strength;
}

/* A part is [formula, kind] or, since version 4, an object. `added` is what @mod stands for. */
static void append_damage(GString *text, const json_t *part, Whole added, bool implied)
{
    g_autofree char *bonus = json_words(json_at(part, "bonus"));
    g_autoptr(GString) formula = g_string_new(json_string_value(json_array_get(part, 0)));
    if (json_is_true(json_at(part, "custom.enabled")))
        g_string_assign(formula, json_text_at(part, "custom.formula"));
    else if (json_whole_at(part, "denomination", 0))
        g_string_printf(formula, "%lldd%lld%s%s%s", json_whole_at(part, "number", 1),
                        json_whole_at(part, "denomination", 0), *bonus ? " + " : "", bonus,
                        implied && !strstr(bonus, "@mod") ? " + @mod" : "");
    g_string_replace(formula, "@mod", digits_text(added).text, 0);
    g_string_replace(formula, "+ -", "- ", 0);
    const json_t *kind =
        json_is_array(part) ? json_array_get(part, 1) : json_array_get(json_at(part, "types"), 0);
    if (formula->len > 0)
        text_append(text, " plus ", "%s %s damage", formula->str, json_text_at(kind, ""));
}

/* `activity` is the item's own system before version 4. */
static char *wording_of(const Actor *actor, const json_t *system, const json_t *activity)
{
    const bool old = activity == system;
    const char *action = json_text_at(activity, old ? "actionType" : "type");
    const bool ranged = *action == 'r' ||
                        g_str_equal(json_text_at(activity, "attack.type.value"), "ranged") ||
                        g_str_has_suffix(json_text_at(system, "type.value"), "R");
    const char *named = json_text_at(activity, old ? "ability" : "attack.ability");
    const bool spell = g_str_has_suffix(action, "sak") || json_at(system, "school");
    const Whole modifier =
        attack_modifier(actor, system, !*named && spell ? "spellcasting" : named, ranged);
    const Whole magic = json_whole_at(system, "magicalBonus", 0);
    g_autoptr(GString) damage = g_string_new("");
    if (!old && !json_is_false(json_at(activity, "damage.includeBase")) &&
        g_str_equal(action, "attack"))
        append_damage(damage, json_at(system, "damage.base"), modifier + magic, true);
    EACH_ELEMENT(part, json_at(activity, "damage.parts"))
    append_damage(damage, part, modifier + (old ? magic : 0), false);
    if (damage->len == 0 || !pattern_matches("^(attack|[mr][ws]ak)$", action))
        return NULL;
    const Whole extra =
        json_whole_at(activity, "attackBonus", json_whole_at(activity, "attack.bonus", 0));
    const bool trained =
        !json_is_false(json_at(system, "proficient")) && json_whole_at(system, "proficient", 1);
    return g_strdup_printf("%s: %+lld to hit. Hit: %s.", ranged ? "Ranged" : "Melee",
                           json_is_true(json_at(activity, "attack.flat"))
                               ? extra
                               : modifier + magic + extra + (trained ? actor->proficiency : 0),
                           damage->str);
}

static char *usage_of(const json_t *system)
{
    const json_t *recovery = json_array_get(json_at(system, "uses.recovery"), 0);
    const Whole recharge = g_str_equal(json_text_at(recovery, "period"), "recharge")
                               ? json_whole_at(recovery, "formula", 0)
                               : json_whole_at(system, "recharge.value", 0);
    const Whole uses = json_whole_at(system, "uses.max", 0);
    return recharge ? g_strdup_printf("Recharge %lld-6", recharge)
           : uses   ? g_strdup_printf("%lld/Day", uses)
                    : NULL;
}

static char *text_of_html(const char *html)
{
    static const char *const ENTITIES[][2] = {
        {"&nbsp;", " "}, {"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""}, {"&amp;", "&"}};
    g_autofree char *lines = pattern_replace("</p>|<br ?/?>", html, "\n");
    g_autofree char *bare = pattern_replace("<[^<>]*>|\\[\\[/r(oll)? |\\]\\]", lines, "");
    GString *text = g_string_new(bare);
    for (size_t i = 0; i < G_N_ELEMENTS(ENTITIES); i++)
        g_string_replace(text, ENTITIES[i][0], ENTITIES[i][1], 0);

    return g_string_free(text, FALSE);
}

static void read_item(const Actor *actor, const json_t *item)
{
    static const char *const ACTIVATIONS[FEATURE_TRAIT] = {"action", "bonus", "reaction",
                                                           "legendary"};
    const json_t *system = system_of(item);
    const json_t *activities = json_at(system, "activities");
    const json_t *activity = system;
    EACH_MEMBER(key, activities)
    if (activity == system ||
        g_str_equal(json_text_at(json_object_get(activities, key), "type"), "attack"))
        activity = json_object_get(activities, key);
    FeatureKind kind = FEATURE_ACTION;
    while (kind < FEATURE_TRAIT &&
           !g_str_equal(json_text_at(activity, "activation.type"), ACTIVATIONS[kind]))
        kind++;
    g_autofree char *text = text_of_html(json_text_at(system, "description.value"));
    Feature *feature = statblock_add_feature(actor->block, kind, json_text_at(item, "name"), text);
    feature->fields = wording_of(actor, system, activity);
    feature->usage = usage_of(system);
}

bool read_foundry(GPtrArray *blocks, const json_t *entry)
{
    static const char *const KEPT[][2] = {{"size", "traits.size"},
                                          {"type", "details.type.value"},
                                          {"alignment", "details.alignment"},
                                          {"cr", "details.cr"},
                                          {"hit dice", "attributes.hp.formula"},
                                          {"speed", "attributes.movement"},
                                          {"senses", "attributes.senses"},
                                          {"languages", "traits.languages"},
                                          {"source", "details.source.book"}};
    if (!json_at(entry, "name") || !json_at(system_of(entry), "attributes.hp"))
        return false;
    Actor actor = {statblocks_add(blocks), system_of(entry), json_at(entry, "items"), 0};
    actor.proficiency = proficiency_of(&actor);
    actor.block->fields_first = true;
    statblock_take(actor.block, "name", json_at(entry, "name"));
    statblock_set(actor.block, "player",
                  g_str_equal(json_text_at(entry, "type"), "character") ? "yes" : "");
    read_numbers(&actor);
    read_defences(&actor, "resistances", "traits.dr");
    read_defences(&actor, "immunities", "traits.di");
    read_defences(&actor, "vulnerabilities", "traits.dv");
    read_defences(&actor, "condition immunities", "traits.ci");
    for (size_t i = 0; i < G_N_ELEMENTS(KEPT); i++) {
        g_autofree char *words = json_words(json_at(actor.system, KEPT[i][1]));
        g_autofree char *said = pattern_replace("\\b[a-z]+ 0(, |$)", words, "");
        statblock_set(actor.block, KEPT[i][0], said);
    }
    g_autofree char *biography =
        text_of_html(json_text_at(actor.system, "details.biography.value"));
    statblock_set(actor.block, "notes", biography);
    EACH_ELEMENT(item, actor.items)
    read_item(&actor, item);
    return true;
}
