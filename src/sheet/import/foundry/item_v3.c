/* An item before activities: one action, with every part of its damage in one list. */
#include "sheet/import/foundry/foundry.h"
#include "sheet/import/loose_json.h"
#include "sheet/import/patterns.h"

static void read_uses(Deed *deed, const RollData *data, const json_t *system)
{
    const Whole uses = formula_number(data, json_at(system, "uses.max"));
    const Whole recharge = json_whole_at(system, "recharge.value", 0);
    deed->recharge = recharge > 1 && recharge <= 6 ? recharge : 0;
    if (!deed->recharge && uses != UNSET && uses > 0)
        deed->per_rest = uses;
    if (g_str_equal(json_text_at(system, "consume.type"), "charges"))
        deed->guesses |= GUESS_FREE;
    if (g_str_equal(json_text_at(system, "consume.target"), "resources.legres.value"))
        deed->per_rest = MAX(0, json_whole_at(data->actor->system, "resources.legres.max", 0));
    if (g_str_equal(json_text_at(system, "activation.type"), "legendary"))
        deed->cost = MAX(1, json_whole_at(system, "activation.cost", 1));
}

void read_item_v3(Feature *feature, const Actor *actor, const json_t *item)
{
    const json_t *system = system_of(item);
    const char *action = json_text_at(system, "actionType");
    const bool attacks = pattern_matches("^[mr][ws]ak$", action);
    const Wielding wielding = {
        json_text_at(system, "ability"),
        json_at(system, json_at(system, "attack") ? "attack.bonus" : "attackBonus"), *action == 'r',
        g_str_has_suffix(action, "sak"), json_is_true(json_at(system, "attack.flat"))};
    const RollData data = {actor, item, wielding_modifier(actor, item, &wielding)};
    Deed *deed = feature_deed(feature);
    feature->kind = kind_of_activation(json_text_at(system, "activation.type"));
    if (attacks && feature->kind == FEATURE_TRAIT && is_type(item, "weapon"))
        feature->kind = FEATURE_ACTION;
    read_uses(deed, &data, system);
    g_autofree char *added = attacks ? wielding_read(feature, deed, &data, &wielding) : NULL;
    const char *basis = json_text_at(system, "save.scaling");
    /* A DC that was typed in is the one that its text gives, whatever it is set to scale with. */
    const bool is_typed = g_str_equal(basis, "flat") ||
                          (is_type(actor->document, "npc") && g_str_equal(basis, "spell") &&
                           json_whole_at(system, "save.dc", 0) > 0);
    if (*json_text_at(system, "save.ability"))
        item_set_save(feature, deed, &data, json_text_at(system, "save.ability"),
                      is_typed ? "" : basis, json_at(system, "save.dc"));
    Consequence healing = {0};
    Consequence *consequence = attacks             ? &deed->hit
                               : *deed->save.score ? &deed->save.failure
                                                   : &healing;
    EACH_ELEMENT (part, json_at(system, "damage.parts")) {
        const char *kind = json_text_at(json_array_get(part, 1), "");
        g_autofree char *own = json_words(json_array_get(part, 0));
        g_autofree char *formula = g_strconcat(own, part_at == 0 ? added : NULL, NULL);
        if (*own && (consequence == &healing) == g_str_equal(kind, "healing"))
            item_add_damage(feature, consequence, &data, formula, kind);
    }
    g_strlcpy(deed->heals, healing.damage[0].dice, sizeof deed->heals);
    deed->range =
        feet_of(&data, json_at(system, "range.value"), json_text_at(system, "range.units"));
    if (pattern_matches("^(creature|enemy|ally|willing|any)", json_text_at(system, "target.type")))
        item_set_targets(feature, deed, &data, json_at(system, "target.value"));
    if (!attacks)
        item_set_sweep(
            deed, json_text_at(system, "target.type"),
            feet_of(&data, json_at(system, "target.value"), json_text_at(system, "target.units")));
}
