/* The 5e SRD's JSON, as 5e-bits publishes it. */
#include "sheet/import/loose_json.h"
#include "sheet/import/readers.h"

static char *usage_of(const json_t *usage)
{
    if (json_at(usage, "min_value"))
        return g_strdup_printf("Recharge %lld-6", json_whole_at(usage, "min_value", 0));
    if (json_at(usage, "times"))
        return g_strdup_printf("%lld/Day", json_whole_at(usage, "times", 0));
    return g_strdup(json_at(usage, "rest_types") ? "Recharges after a rest" : "");
}

static char *fields_of(const json_t *action)
{
    GString *text = g_string_new("");
    EACH_ELEMENT(part, json_at(action, "actions"))
    if (!g_str_equal(json_text_at(part, "type"), "ability"))
        g_string_append_printf(text, "%s %lld %s attacks", text->len ? " and" : "It makes",
                               json_whole_at(part, "count", 0), json_text_at(part, "action_name"));
    const Whole bonus = json_whole_at(action, "attack_bonus", UNSET);
    EACH_ELEMENT(damage, json_at(action, "damage"))
    {
        if (bonus == UNSET || json_at(damage, "dc"))
            continue;
        if (text->len == 0)
            g_string_printf(text, "%+lld to hit. Hit:", bonus);
        g_string_append_printf(text, "%s %s %s damage", damage_at ? " plus" : "",
                               json_text_at(damage, "damage_dice"),
                               json_text_at(damage, "damage_type.name"));
    }
    return g_string_free(text, FALSE);
}

static void read_proficiencies(StatBlock *block, const json_t *proficiencies)
{
    g_autoptr(GString) saves = g_string_new("");
    g_autoptr(GString) skills = g_string_new("");
    EACH_ELEMENT(entry, proficiencies)
    {
        const char *name = json_text_at(entry, "proficiency.name");
        text_append(g_str_has_prefix(name, "Saving") ? saves : skills, ", ", "%s %+lld",
                    strchr(name, ':') ? strchr(name, ':') + 1 : name,
                    json_whole_at(entry, "value", 0));
    }
    statblock_set(block, "saves", saves->str);
    statblock_set(block, "skills", skills->str);
}

static void read_armor(StatBlock *block, const json_t *armor)
{
    const json_t *usual =
        json_array_size(armor) == 1 ? json_at(json_array_get(armor, 0), "value") : NULL;
    statblock_take(block, "ac", usual ? usual : armor);
}

bool read_srd(GPtrArray *blocks, const json_t *entry)
{
    static const char *const LISTS[] = {"actions", "bonus_actions", "reactions",
                                        "legendary_actions", "special_abilities"};
    if (!json_at(entry, "name") || !json_at(entry, "hit_points"))
        return false;
    StatBlock *block = statblocks_add(blocks);
    statblock_take(
        block, "hit dice",
        json_at(entry, json_at(entry, "hit_points_roll") ? "hit_points_roll" : "hit_dice"));
    statblock_take_all(block, entry,
                       "^(index|url|image|updated_at|proficiencies|armor_class|hit_dice|hit_points_"
                       "roll|(bonus_|re|legendary_)?actions|special_abilities)$");
    read_armor(block, json_at(entry, "armor_class"));
    read_proficiencies(block, json_at(entry, "proficiencies"));
    for (size_t i = 0; i < G_N_ELEMENTS(LISTS); i++) {
        EACH_ELEMENT(action, json_at(entry, LISTS[i]))
        {
            Feature *feature = statblock_take_feature(block, features_named(LISTS[i]), action);
            g_free(feature->usage);
            feature->usage = usage_of(json_at(action, "usage"));
            feature->fields = fields_of(action);
        }
    }
    return true;
}
