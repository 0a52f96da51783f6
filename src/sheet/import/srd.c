/* The 5e SRD's JSON, as 5e-bits publishes it. */
#include "sheet/import/loose_json.h"
#include "sheet/import/readers.h"

static void read_usage(Deed *deed, const json_t *usage)
{
    deed->recharge = CLAMP(json_whole_at(usage, "min_value", 0), 0, 6);
    deed->per_rest = MAX(0, json_whole_at(usage, "times", json_at(usage, "rest_types") != NULL));
}

/* Of a choice, such as one hand or two, the first. */
static const json_t *first_option(const json_t *choice)
{
    return json_array_get(json_at(choice, "from.options"), 0);
}

static void read_save(Deed *deed, const json_t *dc)
{
    deed_set_save(deed, json_text_at(dc, "dc_type.name"), json_whole_at(dc, "dc_value", 0));
    deed->save.half = deed->save.half || g_str_equal(json_text_at(dc, "success_type"), "half");
}

static void read_attacks(Deed *deed, const json_t *action)
{
    const json_t *option = first_option(json_at(action, "action_options"));
    g_autoptr(GPtrArray) parts =
        json_values(option ? json_at(option, "items") : json_at(action, "actions"));
    if (option && parts->len == 0)
        g_ptr_array_add(parts, GSIZE_TO_POINTER(option));
    EACH (const json_t, part, parts)
        if (!g_str_equal(json_text_at(part, "type"), "ability"))
            deed_add_attacks(deed, json_text_at(part, "action_name"),
                             json_whole_at(part, "count", 0));
}

static void read_action(Deed *deed, const json_t *action)
{
    read_usage(deed, json_at(action, "usage"));
    read_save(deed, json_at(action, "dc"));
    read_attacks(deed, action);
    deed->to_hit = json_whole_at(action, "attack_bonus", UNSET);
    /* Some that are no attack give 0. */
    if (deed->to_hit == 0 && !strstr(json_text_at(action, "desc"), "to hit"))
        deed->to_hit = UNSET;

    EACH_ELEMENT (entry, json_at(action, "damage")) {
        const json_t *damage = first_option(entry) ? first_option(entry) : entry;
        read_save(deed, json_at(damage, "dc"));
        const bool on_a_hit = deed->to_hit != UNSET && !json_at(damage, "dc");
        if (on_a_hit || *deed->save.score)
            consequence_add_damage(on_a_hit ? &deed->hit : &deed->save.failure,
                                   json_text_at(damage, "damage_dice"),
                                   json_text_at(damage, "damage_type.name"));
    }
}

static void read_proficiencies(StatBlock *block, const json_t *proficiencies)
{
    g_autoptr(GString) saves = g_string_new("");
    g_autoptr(GString) skills = g_string_new("");
    EACH_ELEMENT (entry, proficiencies) {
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
    /* What it wears counts, and what takes a spell or a posture doesn't. */
    const json_t *usual = json_at(json_array_get(armor, 0), "value");
    EACH_ELEMENT (entry, armor)
        usual = g_str_equal(json_text_at(entry, "type"), "armor") ? json_at(entry, "value") : usual;
    statblock_take(block, "ac", usual ? usual : armor);
    if (json_array_size(armor) > 1) {
        statblock_take(block, "armor", armor);
        texts_add(block->doubts, "of its armor classes, the usual one is taken");
    }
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
        EACH_ELEMENT (action, json_at(entry, LISTS[i])) {
            Feature *feature = statblock_take_feature(block, features_named(LISTS[i]), action);
            feature->rough_fields = json_at(action, "damage_dice") != NULL; /* an older edition's */
            if (!feature->rough_fields)
                read_action(feature_deed(feature), action);
        }
    }
    return true;
}
