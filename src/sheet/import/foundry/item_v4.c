/* An item with activities. Its first attack and its first save are what it does. */
#include "sheet/import/foundry/foundry.h"
#include "sheet/import/loose_json.h"
#include "sheet/import/patterns.h"
#include "sheet/import/prose/prose.h"

static int by_sort(gconstpointer one, gconstpointer other)
{
    const Whole first = json_whole_at(*(const json_t *const *)one, "sort", 0);
    const Whole second = json_whole_at(*(const json_t *const *)other, "sort", 0);
    /* The usual one has no name of its own, as "Attack with Advantage" has. */
    const bool first_is_named = *json_text_at(*(const json_t *const *)one, "name");
    const bool second_is_named = *json_text_at(*(const json_t *const *)other, "name");
    return first == second ? first_is_named - second_is_named : first > second ? 1 : -1;
}

GPtrArray *activities_of(const json_t *item)
{
    GPtrArray *activities = json_values(json_at(system_of(item), "activities"));
    g_ptr_array_set_size(activities, (gint)MIN(activities->len, LIMIT_USES));
    g_ptr_array_sort(activities, by_sort);
    return activities;
}

const json_t *activity_part(const json_t *item, const json_t *activity, const char *key)
{
    const json_t *own = json_object_get(activity, key);
    const json_t *items = json_object_get(system_of(item), key);
    return items && !json_is_true(json_at(own, "override")) ? items : own;
}

static char *formula_of(const json_t *part)
{
    g_autofree char *bonus = json_words(json_at(part, "bonus"));
    if (json_is_true(json_at(part, "custom.enabled")))
        return json_words(json_at(part, "custom.formula"));
    if (!json_whole_at(part, "denomination", 0) || !json_whole_at(part, "number", 0))
        return g_steal_pointer(&bonus);
    return g_strdup_printf("%lldd%lld%s%s", json_whole_at(part, "number", 1),
                           json_whole_at(part, "denomination", 0), *bonus ? " + " : "", bonus);
}

/* `added` goes on the first part. A weapon's own dice take its wielder's modifier unasked. */
static void add_part(Feature *feature, Deed *deed, Consequence *consequence, const RollData *data,
                     const json_t *part, const char *added, bool takes_modifier)
{
    g_autofree char *own = formula_of(part);
    const bool implied =
        takes_modifier && pattern_matches("d\\d|@scale", own) && !strstr(own, "@mod");
    g_autofree char *formula =
        g_strconcat(own, implied ? " + @mod" : "", consequence->parts ? NULL : added, NULL);
    if (!*own)
        return;
    item_add_damage(feature, consequence, data, formula,
                    json_text_at(json_array_get(json_at(part, "types"), 0), ""));
    deed->guesses |= json_array_size(json_at(part, "types")) > 1 ? GUESS_KIND : 0;
}

static void read_attack(Feature *feature, Deed *deed, RollData *data, const json_t *activity)
{
    const json_t *system = system_of(data->item);
    const bool is_weapon = is_type(data->item, "weapon");
    const char *reach = json_text_at(activity, "attack.type.value");
    const Wielding wielding = {
        json_text_at(activity, "attack.ability"), json_at(activity, "attack.bonus"),
        g_str_equal(reach, "ranged") ||
            (!*reach && g_str_has_suffix(json_text_at(system, "type.value"), "R")),
        g_str_equal(json_text_at(activity, "attack.type.classification"), "spell"),
        json_is_true(json_at(activity, "attack.flat"))};
    data->modifier = wielding_modifier(data->actor, data->item, &wielding);
    g_autofree char *added = wielding_read(feature, deed, data, &wielding);
    const bool is_natural_spell =
        wielding.is_spell && g_str_equal(json_text_at(system, "type.value"), "natural");
    if (!json_is_false(json_at(activity, "damage.includeBase")))
        add_part(feature, deed, &deed->hit, data, json_at(system, "damage.base"), added,
                 is_weapon && !is_natural_spell);
    EACH_ELEMENT (part, json_at(activity, "damage.parts"))
        add_part(feature, deed, &deed->hit, data, part, added, false);
    const json_t *range = activity_part(data->item, activity, "range");
    const Whole feet = feet_of(data, json_at(range, "reach"), json_text_at(range, "units"));
    deed->range = MAX(deed->range, feet);
    if (deed->range == 0 && !wielding.ranged)
        deed->range = has_property(data->item, "rch") ? 2 * FEET_IN_A_SPACE : FEET_IN_A_SPACE;
}

static void read_save(Feature *feature, Deed *deed, RollData *data, const json_t *activity)
{
    const json_t *scores = json_at(activity, "save.ability");
    const char *basis = json_text_at(activity, "save.dc.calculation");
    basis = g_str_equal(basis, "initial") ? "" : basis;
    const char *score =
        json_text_at(json_is_array(scores) ? json_array_get(scores, 0) : scores, "");
    /* Where a formula gives the DC, @mod is the user's own in the score that is saved with. */
    data->modifier = g_str_has_prefix(basis, "spell")
                         ? actor_spell_modifier(data->actor)
                         : actor_modifier(data->actor, *basis ? basis : score);
    item_set_save(feature, deed, data, score, basis, json_at(activity, "save.dc.formula"));
    deed->guesses |= json_array_size(scores) > 1 ? GUESS_SCORE : 0;
    EACH_ELEMENT (part, json_at(activity, "damage.parts"))
        add_part(feature, deed, &deed->save.failure, data, part, NULL, false);
    deed->save.half = g_str_equal(json_text_at(activity, "damage.onSave"), "half");
    const json_t *target = activity_part(data->item, activity, "target");
    item_set_sweep(
        deed, json_text_at(target, "template.type"),
        feet_of(data, json_at(target, "template.size"), json_text_at(target, "template.units")));
    deed->spares_allies = g_str_equal(json_text_at(target, "affects.type"), "enemy");
}

/* The conditions of the first effect that it applies. */
static void read_effects(Consequence *consequence, const json_t *item, const json_t *activity)
{
    const char *id = json_text_at(json_array_get(json_at(activity, "effects"), 0), "_id");
    EACH_ELEMENT (effect, json_at(item, "effects")) {
        if (!*id || !g_str_equal(json_text_at(effect, "_id"), id))
            continue;
        EACH_ELEMENT (status, json_at(effect, "statuses"))
            if (pattern_matches("^" CONDITION "$", json_text_at(status, "")))
                consequence_add_condition(consequence, json_text_at(status, ""));
    }
}

Deed activity_deed(Feature *feature, const Actor *actor, const json_t *item, const json_t *activity)
{
    Deed deed = deed_blank();
    RollData data = {actor, item, 0};
    const json_t *range = activity_part(item, activity, "range");
    deed.range = feet_of(&data, json_at(range, "value"), json_text_at(range, "units"));
    if (is_type(activity, "attack")) {
        read_attack(feature, &deed, &data, activity);
        read_effects(&deed.hit, item, activity);
    } else if (is_type(activity, "save")) {
        read_save(feature, &deed, &data, activity);
        read_effects(&deed.save.failure, item, activity);
    } else {
        if (is_type(item, "weapon"))
            data.modifier = wielding_modifier(actor, item, &(Wielding){.score = ""});
        add_part(feature, &deed, &deed.hit, &data, json_at(activity, "healing"), NULL, false);
        EACH_ELEMENT (part, json_at(activity, "damage.parts"))
            add_part(feature, &deed, &deed.hit, &data, part, NULL, false);
    }
    return deed;
}

json_t *item_in_two_hands(const json_t *item)
{
    json_t *copy = json_deep_copy(item);
    json_t *damage = json_object_get(json_object_get(copy, "system"), "damage");
    const json_t *base = json_object_get(damage, "base");
    json_t *part = json_object_get(damage, "versatile");
    if (!has_property(item, "ver") || !json_is_object(part))
        return copy;
    if (!json_whole_at(part, "denomination", 0))
        json_object_set_new(part, "denomination",
                            json_integer(json_whole_at(base, "denomination", 0) + 2));
    if (!json_whole_at(part, "number", 0))
        json_object_set(part, "number", json_object_get(base, "number"));
    json_object_set(part, "types", json_object_get(base, "types"));
    json_object_set(damage, "base", part);
    return copy;
}

/* When Foundry split items into activities, it copied a weapon's own damage into its save. */
static bool repeats_the_weapon(const json_t *item, const json_t *save)
{
    const json_t *base = json_at(system_of(item), "damage.base");
    const json_t *first = json_array_get(json_at(save, "damage.parts"), 0);
    static const char *const KEYS[] = {"number", "denomination", "types"};
    for (size_t i = 0; i < G_N_ELEMENTS(KEYS); i++)
        if (!json_equal(json_at(base, KEYS[i]), json_at(first, KEYS[i])))
            return false;
    return true;
}

static void read_uses(Feature *feature, const RollData *data, const json_t *uses)
{
    Deed *deed = feature->deed;
    const json_t *recovery = json_array_get(json_at(uses, "recovery"), 0);
    const char *period = json_text_at(recovery, "period");
    const Whole most = formula_number(data, json_at(uses, "max"));
    if (g_str_equal(period, "recharge"))
        deed->recharge = CLAMP(json_whole_at(recovery, "formula", 6), 2, 6);
    else if (most == UNSET)
        feature_doubt(feature, "its uses aren't counted");
    else if (most > 0)
        *(g_str_has_prefix(period, "turn") ? &deed->per_round : &deed->per_rest) = most;
}

static void read_costs(Feature *feature, const RollData *data, const json_t *activity)
{
    Deed *deed = feature->deed;
    read_uses(feature, data, json_at(system_of(data->item), "uses"));
    /* Each spell of a caster's has uses of its own. */
    if (!deed->recharge && !deed->per_rest && !deed->per_round && !is_type(activity, "cast"))
        read_uses(feature, data, json_at(activity, "uses"));
    if (feature->kind == FEATURE_LEGENDARY)
        deed->cost = MAX(1, json_whole_at(activity, "activation.value", 1));
    EACH_ELEMENT (target, json_at(activity, "consumption.targets"))
        if (is_type(target, "itemUses") && *json_text_at(target, "target"))
            deed->guesses |= GUESS_FREE;
        else if (g_str_has_prefix(json_text_at(target, "target"), "resources.legres"))
            deed->per_rest = MAX(0, json_whole_at(data->actor->system, "resources.legres.max", 0));
}

static void read_targets(Feature *feature, const RollData *data, const json_t *activity)
{
    const json_t *target = activity_part(data->item, activity, "target");
    g_autofree char *whom = g_strconcat("creature ", json_text_at(target, "affects.special"), NULL);
    item_set_targets(feature, feature->deed, data, json_at(target, "affects.count"));
    prose_target(feature->deed, whom);
    if (json_whole_at(target, "template.count", 1) > 1)
        feature_doubt(feature, "it covers one area, and not %lld",
                      json_whole_at(target, "template.count", 1));
}

static void name_criticals(Feature *feature, const json_t *attack)
{
    const Whole threshold = json_whole_at(attack, "attack.critical.threshold", 20);
    g_autofree char *bonus = json_words(json_at(attack, "damage.critical.bonus"));
    if (threshold != 20)
        feature_doubt(feature, "its critical hit on a %lld is left out", threshold);
    if (*bonus)
        feature_doubt(feature, "the %s that a critical hit adds is left out", bonus);
}

static const json_t *first_of(const GPtrArray *activities, const char *type)
{
    EACH (const json_t, activity, activities)
        if (is_type(activity, type))
            return activity;
    return NULL;
}

void read_item_v4(Feature *feature, const Actor *actor, const json_t *item)
{
    g_autoptr(GPtrArray) activities = activities_of(item);
    const json_t *attack = first_of(activities, "attack");
    const json_t *save = first_of(activities, "save");
    const json_t *heal = first_of(activities, "heal");
    const json_t *leading = attack;
    EACH (const json_t, activity, activities)
        if (!leading &&
            kind_of_activation(json_text_at(activity, "activation.type")) != FEATURE_TRAIT)
            leading = activity;
    feature->kind = kind_of_activation(json_text_at(leading, "activation.type"));
    if (attack && feature->kind == FEATURE_TRAIT && is_type(item, "weapon"))
        feature->kind = FEATURE_ACTION;
    if (!attack && has_property(item, "trait"))
        feature->kind = FEATURE_TRAIT;
    Deed *deed = feature_deed(feature);
    if (attack || save)
        *deed = activity_deed(feature, actor, item, attack ? attack : save);
    if (attack && save)
        deed->save = activity_deed(feature, actor, item, save).save;
    if (attack && save && repeats_the_weapon(item, save))
        deed->save.failure.parts = 0;
    if (!attack && !save && heal && heal == leading) {
        const Deed healing = activity_deed(feature, actor, item, heal);
        if (!g_str_equal(healing.hit.damage[0].kind, "temphp"))
            g_strlcpy(deed->heals, healing.hit.damage[0].dice, sizeof deed->heals);
        deed->range = healing.range;
    }
    const RollData data = {actor, item, 0};
    if (deed_acts(deed))
        read_targets(feature, &data, attack ? attack : save ? save : heal);
    name_criticals(feature, attack);
    read_costs(feature, &data, leading || !activities->len ? leading : activities->pdata[0]);
}
