#include "view/drafts/crafting.h"

#include "base/json.h"
#include "game/acts/act_odds.h"
#include "game/acts/reading.h"
#include "game/acts/targets.h"
#include "game/ground/aiming.h"
#include "game/state/validate.h"
#include "view/describe.h"
#include "view/drafts/act_line.h"
#include "view/drafts/crafting_picks.h"
#include "view/drafts/drafting.h"
#include "view/sheet/effects.h"

const Schema CRAFTING_SCHEMA =
    DESCRIBE(Crafting, WHO(Crafting, who), INNER(LIST, Crafting, knobs, KNOB_SCHEMA),
             VALUE(TEXT, Crafting, text), VALUE(TEXT, Crafting, odds),
             VALUE(TEXT, Crafting, formula), INNER(RECORD, Crafting, add, OFFER_VIEW_SCHEMA));

/* JSON is YAML too, and has no doubts about quoting. */
static char *sheet_text(const Ability *ability)
{
    static const char *const KEYS[] = {"range", "area",      "attack", "save",
                                       "does",  "otherwise", "uses"};
    g_autoptr(json_t) json = json_pack("{ss}", "targets", REACH_NAMES[ability->targets]);
    EACH (const Tally, price, ability->instant)
        json_object_set_new(json, "instant", json_pack("{sI}", price->name, price->value));
    for (size_t i = 0; i < G_N_ELEMENTS(KEYS); i++) {
        const char *text =
            field_text(&ability->record, schema_field(ability->schema, KEYS[i], WRITTEN));
        if (text)
            json_object_set_new(json, KEYS[i], json_string(text));
    }
    return json_line(json);
}

static void offer_to_add(Crafting *crafting, const Table *table, const Crafted *made)
{
    g_autoptr(GPtrArray) path = texts_new();
    if (made->source) {
        texts_add(path, "manifestations");
        texts_add(path, "%s", made->source->name);
    }
    texts_add(path, "abilities");
    texts_add(path, "%s", crafting->name);
    g_autofree char *text = sheet_text(made->ability);
    offer_set(&crafting->add, table, &(Act){ACT_SET, crafting->who, .name = text, .path = path},
              ASKS_NOTHING);
}

/* At whoever it would most likely be aimed; with no foe at the table, at its own user's like. */
static char *odds_text(const Table *table, const Character *who, const Ability *ability)
{
    const Manifestation *source = ability_source(who, ability);
    const Character *likeliest = target_likeliest(table, who, ability);
    g_autoptr(Character) twin = RECORD_COPY(Character, who);
    twin->id = table->last_id + 1;
    twin->side = who->side == SIDE_PARTY ? SIDE_FOE : SIDE_PARTY;
    record_rename(&twin->record, "an equal");
    const Character *target = likeliest ? likeliest : twin;
    const Act act = {source ? ACT_POWER : ACT_USE, who->id, .name = ability->name,
                     .source = source ? source->name : NULL, .anyway = true};
    g_autoptr(GPtrArray) series = series_list_new();
    if (!act_odds(series, table, &act, target, false, NULL))
        return NULL;
    const Series *odds = series->pdata[0];
    GString *text = g_string_new("");
    if (ability_test(ability))
        g_string_printf(text, "%.0f%% to %s", 100 * odds->remarks.hit,
                        ability->attack ? "hit" : "take hold");
    if (ability_deals_damage(who, ability))
        text_append(text, " · ", "%.1f damage on average", distribution_moments(odds->odds).mean);
    if (text->len > 0)
        g_string_append_printf(text, ", against %s", target->name);
    return g_string_free(text, text->len == 0);
}

static void describe(Crafting *crafting, const Table *table, const Character *who,
                     const Ability *ability)
{
    Reading reading;
    reading_of_ability(&reading, table, who, ability, NULL);
    g_autofree char *words = ability_words(&reading);
    g_autofree char *price = ability_price_text(ability, ability->rank);
    crafting->text =
        ability_unit(ability) > 0 ? g_strconcat(price, " · ", words, NULL) : g_strdup(words);
    crafting->odds = odds_text(table, who, ability);
    crafting->formula = g_strconcat(ability_test(ability) ? ability_test(ability) : "",
                                    ability_test(ability) ? ": " : "", ability_does(ability), NULL);
}

/* It is described as one of the character's own, on a copy of the table. */
static bool try_on(Crafting *crafting, const Table *real, const Crafted *made, GError **error)
{
    if (!ability_does(made->ability))
        return fail(error, "It does nothing yet: pick a condition or a push");
    g_autoptr(Table) table = table_copy(real);
    Character *who = table_character(table, crafting->who);
    if (character_ability(who, crafting->name) || list_find(who->items, crafting->name))
        return fail(error, "%s already has %s", who->name, crafting->name);
    Sheet *sheet = character_edit_sheet(who);
    Ability *ability = RECORD_COPY(Ability, made->ability);
    g_ptr_array_add(made->source
                        ? FIND(Manifestation, sheet->manifestations, made->source->name)->abilities
                        : sheet->abilities,
                    ability);
    if (!character_is_sound(table->world, who, error))
        return false;
    /* An effort is shown as hard as it can be kept up, where none has been selected. */
    EACH_TRAIT (trait, who)
        if (trait->selected.intensity <= 0)
            trait->selected = effort_plain(MIN(trait->max_intensity, MOST_ENDURED));
    describe(crafting, table, who, ability);
    return true;
}

void crafting_work_out(Crafting *crafting, Sight sight)
{
    const Character *who = table_character(sight.table, crafting->who);
    g_autoptr(GPtrArray) earlier = knobs_take(&crafting->knobs);
    text_set(&crafting->text, NULL);
    text_set(&crafting->odds, NULL);
    text_set(&crafting->formula, NULL);
    record_reset(&crafting->add.record);
    if (!who || sight.viewer != VIEWER_GM) {
        crafting->add.why_not =
            g_strdup(who ? "Only the GM can change a sheet" : "No longer at the table");
        return;
    }
    const Crafted made = crafting_pick(crafting->knobs, earlier, sight.table, who, crafting->name);
    GError *error = NULL;
    offer_to_add(crafting, sight.table, &made);
    if (!try_on(crafting, sight.table, &made, &error))
        offer_bar(&crafting->add, error);
    record_free(&made.ability->record);
}
