/* Open5e's version 2, as its API answers. */
#include "sheet/import/loose_json.h"
#include "sheet/import/readers.h"

/* Its words where it has them, since only they tell of exceptions such as nonmagical weapons. */
static void read_defences(StatBlock *block, const json_t *defences, const char *key)
{
    g_autofree char *display = g_strconcat(key, "_display", NULL);
    g_autoptr(GString) text = g_string_new("");
    EACH_ELEMENT (entry, json_at(defences, key))
        text_append(text, ", ", "%s", json_text_at(entry, json_is_object(entry) ? "name" : ""));
    statblock_set(block, key,
                  *json_text_at(defences, display) ? json_text_at(defences, display) : text->str);
}

/* Some creatures have six zeros where they should have none. */
static void read_saves(StatBlock *block, const json_t *saves)
{
    int zeros = 0;
    EACH_MEMBER (key, saves)
        zeros += json_whole_at(saves, key, UNSET) == 0;
    if (zeros == SCORES)
        texts_add(block->doubts, "its saves are all given as 0, so its modifiers are taken");
    else
        statblock_take(block, "saves", saves);
}

/* These often lack the bonus to damage, and give the wrong kind. */
static void read_attack(Feature *feature, const json_t *attack)
{
    Deed *deed = feature->deed;
    g_autofree char *die = g_ascii_strdown(json_text_at(attack, "damage_die_type"), -1);
    g_autofree char *dice =
        g_strdup_printf("%lld%s%+lld", json_whole_at(attack, "damage_die_count", 0), die,
                        json_whole_at(attack, "damage_bonus", 0));
    deed->to_hit = json_whole_at(attack, "to_hit_mod", UNSET);
    deed->range = MAX(json_whole_at(attack, "reach", 0), json_whole_at(attack, "range", 0));
    if (*die)
        consequence_add_damage(&deed->hit, dice, json_text_at(attack, "damage_type.name"));
    feature->rough_fields = true;
}

static void read_action(StatBlock *block, const json_t *action)
{
    const FeatureKind kind = features_named(json_text_at(action, "action_type"));
    Feature *feature =
        statblock_take_feature(block, kind < FEATURE_KINDS ? kind : FEATURE_TRAIT, action);
    Deed *deed = feature_deed(feature);
    const char *limit = json_text_at(action, "usage_limits.type");
    const Whole count = MAX(1, json_whole_at(action, "usage_limits.param", 1));
    if (g_str_has_prefix(limit, "RECHARGE") && count > 1 && count <= 6 && !strstr(limit, "REST"))
        deed->recharge = count;
    else if (g_str_equal(limit, "PER_DAY") || strstr(limit, "REST"))
        deed->per_rest = count;
    else if (*limit)
        feature_doubt(feature, "its limit of %s isn't counted", limit);
    if (kind == FEATURE_LEGENDARY)
        deed->cost = MAX(0, json_whole_at(action, "legendary_action_cost", 0));
    if (json_array_size(json_at(action, "attacks")) > 0)
        read_attack(feature, json_array_get(json_at(action, "attacks"), 0));
    if (*json_text_at(action, "limited_to_form"))
        feature_doubt(feature, "it is for the GM to keep it to its form (%s)",
                      json_text_at(action, "limited_to_form"));
}

static int by_order(gconstpointer one, gconstpointer other)
{
    const Whole first = json_whole_at(*(const json_t *const *)one, "order_in_statblock", 0);
    const Whole second = json_whole_at(*(const json_t *const *)other, "order_in_statblock", 0);
    return (first > second) - (first < second);
}

bool read_open5e_v2(GPtrArray *blocks, const json_t *entry)
{
    static const char *const FACTS_AT[][2] = {{"name", "name"},
                                              {"hp", "hit_points"},
                                              {"ac", "armor_class"},
                                              {"armor", "armor_detail"},
                                              {"hit dice", "hit_dice"},
                                              {"initiative", "initiative_bonus"},
                                              {"speed", "speed"},
                                              {"skills", "skill_bonuses"},
                                              {"size", "size.name"},
                                              {"type", "type.name"},
                                              {"alignment", "alignment"},
                                              {"cr", "challenge_rating"},
                                              {"cr text", "challenge_rating_text"},
                                              {"xp", "experience_points"},
                                              {"languages", "languages.as_string"},
                                              {"darkvision", "darkvision_range"},
                                              {"blindsight", "blindsight_range"},
                                              {"tremorsense", "tremorsense_range"},
                                              {"truesight", "truesight_range"},
                                              {"source", "document.name"},
                                              {"traits", "traits"}};
    static const char *const DEFENCES[] = {"damage_resistances", "damage_immunities",
                                           "damage_vulnerabilities", "condition_immunities"};
    if (!json_at(entry, "name") || !json_at(entry, "hit_points") ||
        !json_is_object(json_at(entry, "ability_scores")))
        return false;
    StatBlock *block = statblocks_add(blocks);
    for (size_t i = 0; i < G_N_ELEMENTS(FACTS_AT); i++)
        statblock_take(block, FACTS_AT[i][0], json_at(entry, FACTS_AT[i][1]));
    statblock_take_all(block, json_at(entry, "ability_scores"), "^$");
    read_saves(block, json_at(entry, "saving_throws"));
    const json_t *defences = json_at(entry, "resistances_and_immunities");
    for (size_t i = 0; i < G_N_ELEMENTS(DEFENCES); i++)
        read_defences(block, defences ? defences : entry, DEFENCES[i]);
    g_autoptr(GPtrArray) actions = json_values(json_at(entry, "actions"));
    g_ptr_array_sort(actions, by_order);
    EACH (const json_t, action, actions)
        read_action(block, action);
    return true;
}
