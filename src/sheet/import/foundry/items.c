/* The sums that items of every version share. */
#include "sheet/import/foundry/foundry.h"
#include "sheet/import/loose_json.h"
#include "sheet/import/patterns.h"

Whole wielding_modifier(const Actor *actor, const json_t *item, const Wielding *wielding)
{
    const Whole strength = actor_modifier(actor, "str");
    const Whole dexterity = actor_modifier(actor, "dex");
    if (g_str_equal(wielding->score, "spellcasting") || (!*wielding->score && wielding->is_spell))
        return actor_spell_modifier(actor);
    if (*wielding->score)
        return actor_modifier(actor, wielding->score);
    /* Since activities, a natural weapon takes the better of the two. */
    const bool chooses = has_property(item, "fin") ||
                         (json_at(system_of(item), "activities") &&
                          g_str_equal(json_text_at(system_of(item), "type.value"), "natural"));
    return chooses ? MAX(strength, dexterity) : wielding->ranged ? dexterity : strength;
}

static bool is_trained(const Actor *actor, const json_t *item)
{
    const json_t *system = system_of(item);
    const json_t *trained = json_at(actor->system, "traits.weaponProf.value");
    const char *type = json_text_at(system, "type.value");
    if (json_is_false(json_at(system, "proficient")) ||
        json_whole_at(system, "proficient", UNSET) != UNSET)
        return json_whole_at(system, "proficient", 0) > 0;
    if (!is_type(actor->document, "character") || !trained ||
        !pattern_matches("^(simple|martial)", type))
        return true;
    return list_holds(trained, *type == 's' ? "sim" : "mar") ||
           list_holds(trained, json_text_at(system, "type.baseItem"));
}

static Whole number_of(Feature *feature, const RollData *data, const json_t *formula)
{
    const Whole number = formula_number(data, formula);
    if (number == UNSET)
        feature_doubt(feature, "\"%s\" couldn't be worked out", json_text_at(formula, ""));
    return number == UNSET ? 0 : number;
}

char *wielding_read(Feature *feature, Deed *deed, const RollData *data, const Wielding *wielding)
{
    const Actor *actor = data->actor;
    g_autofree char *path = g_strdup_printf("bonuses.%c%cak", wielding->ranged ? 'r' : 'm',
                                            wielding->is_spell ? 's' : 'w');
    const json_t *bonuses = json_at(actor->system, path);
    const Whole magic = number_of(feature, data, json_at(system_of(data->item), "magicalBonus"));
    deed->to_hit = number_of(feature, data, wielding->bonus);
    if (!wielding->flat)
        deed->to_hit += data->modifier + magic +
                        number_of(feature, data, json_at(bonuses, "attack")) +
                        (is_trained(actor, data->item) ? actor->proficiency : 0);
    g_autofree char *more = json_words(json_at(bonuses, "damage"));
    return g_strdup_printf(" + %lld + %s", magic, more);
}

void item_add_damage(Feature *feature, Consequence *consequence, const RollData *data,
                     const char *formula, const char *kind)
{
    g_autofree char *dice = formula_dice(data, formula);
    if (dice && consequence_add_damage(consequence, *dice == '-' ? "0" : dice, kind))
        return;
    g_autofree char *as_written = pattern_rewrite("(?: \\+ 0?)+$", formula, "");
    feature_doubt(feature, "\"%s\" couldn't be worked out", as_written);
}

void item_set_save(Feature *feature, Deed *deed, const RollData *data, const char *score,
                   const char *basis, const json_t *formula)
{
    g_autofree char *path = g_str_has_prefix(basis, "spell")
                                ? g_strdup("attributes.spell.dc")
                                : g_strdup_printf("abilities.%s.dc", basis);
    const Whole dc = *basis ? formula_name(data, path) : number_of(feature, data, formula);
    if (dc != UNSET)
        deed_set_save(deed, score,
                      dc + (*basis ? number_of(feature, data,
                                               json_at(data->actor->system, "bonuses.spell.dc"))
                                   : 0));
}

Whole feet_of(const RollData *data, const json_t *value, const char *units)
{
    g_autofree char *words = json_words(value);
    const Whole distance = formula_number(data, value);
    if (g_str_equal(units, "m")) /* 1.5 to a space */
        return (Whole)CLAMP(g_ascii_strtod(words, NULL) * 10 / 3 + 0.5, 0, LIMIT_STAT);
    if (g_str_equal(units, "touch"))
        return FEET_IN_A_SPACE;
    return distance > 0 && distance != UNSET && (!*units || g_str_equal(units, "ft")) ? distance
                                                                                      : 0;
}

void item_set_targets(Feature *feature, Deed *deed, const RollData *data, const json_t *count)
{
    deed->targets = number_of(feature, data, count);
    deed->several = deed->targets > 1 && deed->to_hit == UNSET;
}

void item_set_sweep(Deed *deed, const char *shape, Whole feet)
{
    const bool is_cube = pattern_matches("^(cube|square)$", shape);
    if (feet < 1)
        return;
    if (g_str_equal(shape, "cone"))
        deed->sweep = SWEEP_CONE;
    else if (g_str_equal(shape, "line"))
        deed->sweep = SWEEP_LINE;
    else if (is_cube || pattern_matches("^(sphere|circle|cylinder)$", shape))
        deed->sweep = deed->range > feet || is_cube ? SWEEP_BURST : SWEEP_AROUND;
    else if (g_str_equal(shape, "radius"))
        deed->sweep = SWEEP_AROUND;
    deed->size = is_cube ? feet / 2 : feet;
    deed->guesses |= is_cube ? GUESS_SHAPE : 0;
}

FeatureKind kind_of_activation(const char *type)
{
    static const char *const TYPES[FEATURE_TRAIT] = {"action", "bonus", "reaction", "legendary"};
    FeatureKind kind = FEATURE_ACTION;
    while (kind < FEATURE_TRAIT && !g_str_has_prefix(type, TYPES[kind]))
        kind++;
    return kind;
}
