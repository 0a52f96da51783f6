#include "view/sheet/character.h"

#include "game/acts/influences.h"
#include "game/manifest/casting.h"
#include "game/time/conditions.h"
#include "view/drafts/act_line.h"
#include "view/drafts/offers.h"
#include "view/entries.h"
#include "view/log/wording.h"
#include "view/sheet/effects.h"
#include "view/sheet/intensity.h"
#include "view/sheet/items.h"
#include "view/sheet/modifiers.h"
#include "view/sheet/tatha.h"

static void describe_manifestations(Describing *describing)
{
    const Table *table = describing->sight.table;
    const Character *who = describing->who;
    EACH (const Manifestation, manifestation, who->sheet->manifestations) {
        const Act act = {ACT_POWER, who->id, .source = manifestation->name};
        SheetRow *item = add_sheet_row(describing, ROW_MANIFESTATION, SECTION_MANIFESTATIONS,
                                       manifestation->name);
        texts_add(item->summaries, "Bond %lld · %s", manifestation->bond,
                  TIER_NAMES[manifestation->tier]);
        texts_add(item->lines, "%s: Bond %lld, %s", manifestation->name, manifestation->bond,
                  TIER_NAMES[manifestation->tier]);
        item->text = g_strdup(manifestation->notes);
        g_auto(GStrv) notes = notes_paragraphs(manifestation->notes);
        for (char **note = notes; *note; note++)
            texts_add(item->lines, "%s", *note);
        offer_set(&item->use, table, &act, ASKS_NOTHING);
        const char *roll = item->roll.command = g_strdup(item->use.command);
        if (manifestation_at == 0)
            text_set(&describing->sheet->roll.command, roll);
        EACH (const Ability, ability, manifestation->abilities) {
            item = add_sheet_row(describing, ROW_EFFECT, SECTION_MANIFESTATIONS, ability->name);
            item->number = ++describing->numbered;
            item->roll.command = g_strdup(roll);
            describe_ability(item, describing, ability);
        }
    }
}

static void offer_level_ups(Describing *describing)
{
    const Table *table = describing->sight.table;
    const Character *who = describing->who;
    if (who->awarded == 0 || !viewer_sees_secrets(describing->sight.viewer, who))
        return;
    EACH (const Manifestation, manifestation, who->sheet->manifestations) {
        for (ActKind raise = ACT_RAISE_BOND; raise <= ACT_RAISE_TIER; raise++) {
            if (!level_up_is_open(who, manifestation, raise, table_rules(table), NULL))
                continue;
            SheetRow *item =
                add_sheet_row(describing, ROW_CHOICE, SECTION_MANIFESTATIONS, "Level up");
            if (raise == ACT_RAISE_BOND)
                texts_add(item->summaries, "%s to Bond %lld", manifestation->name,
                          manifestation->bond + 1);
            else
                texts_add(item->summaries, "%s to %s", manifestation->name,
                          TIER_NAMES[manifestation->tier + 1]);
            texts_add(item->lines, "May level up: %s", (const char *)item->summaries->pdata[0]);
            offer_set(&item->use, table, &(Act){raise, who->id, .name = manifestation->name},
                      ASKS_NOTHING);
        }
    }
}

static void describe_modifiers(SheetView *sheet, const Table *table, const Character *who)
{
    INFLUENCES_NEW(influences, table, who, false);
    EACH_INFLUENCE (influence, &influences) {
        g_autofree char *words = influence_words(table, influence);
        if (*words && influence->gives == &who->sheet->gives)
            texts_add(sheet->modifiers, "%c%s", g_ascii_toupper(*words), words + 1);
        else if (*words && influence->owner != who)
            texts_add(sheet->modifiers, "%s: %s", influence->source, words);
    }
}

static void describe_conditions(Describing *describing)
{
    g_auto(Chronicle) parts = chronicle_new();
    EACH (const Condition, condition, describing->who->conditions) {
        SheetRow *item =
            add_sheet_row(describing, ROW_CONDITION, SECTION_CONDITIONS, condition->name);
        condition_describe_drain(&parts.listener, condition);
        g_autofree char *drain = chronicle_phrase(&parts);
        g_autofree char *time = condition_time_text(condition);
        GString *facts = g_string_new(time);
        if (*drain)
            text_append(facts, " · ", "%s", drain);
        const NamedCondition *meaning = condition_meaning(describing->sight.table, condition);
        g_autofree char *words =
            condition_words(describing->sight.table, describing->who, condition);
        if (condition->level != 1)
            text_append(facts, " · ", "level %lld", condition->level);
        if (*words)
            text_append(facts, " · ", "%s", words);
        item->text = meaning ? g_strdup(meaning->text) : NULL;
        texts_add(item->lines, "%s%s%s", condition->name, facts->len ? " · " : "", facts->str);
        g_ptr_array_add(item->summaries, g_string_free(facts, FALSE));
        offer_set(&item->use, describing->sight.table,
                  &(Act){ACT_CURE, describing->who->id, .name = condition->name}, ASKS_NOTHING);
        if (describing->sight.viewer != VIEWER_GM)
            item->use.why_not = g_strdup("Only the GM can cure it");
    }
}

static char *title_of(const Character *who)
{
    GString *title = g_string_new("");
    g_string_printf(title, "%s · %s · %s", who->name, who->side == SIDE_PARTY ? "party" : "foe",
                    health_word(who));
    if (who->overloaded)
        text_append(title, " · ", "overloaded");
    else if (!character_in_sight(who))
        text_append(title, " · ", "%s", who->benched ? "benched" : "hidden");
    if (who->sheet->armor > 0)
        text_append(title, " · ", "armor %lld", who->sheet->armor);
    if (who->soul_link)
        text_append(title, " · ", "Soul Link: %s", who->soul_link);
    return g_string_free(title, FALSE);
}

static char *note_of(const Character *who)
{
    GString *note = g_string_new(who->down ? health_word(who) : "");
    g_autofree char *status = status_text(who);
    if (*status)
        text_append(note, " · ", "%s", status);
    if (who->sheet->armor > 0)
        text_append(note, " · ", "armor %lld", who->sheet->armor);
    return g_string_free(note, FALSE);
}

SheetView *sheet_describe(Sight sight, const Character *who)
{
    SheetView *sheet = RECORD_NEW(SheetView, &SHEET_VIEW_SCHEMA, who->name);
    sheet->id = who->id;
    sheet->title = title_of(who);
    sheet->note = note_of(who);
    sheet->alarm = who->overloaded || who->down ? ALARM_DANGER : ALARM_NONE;
    sheet->notes = g_strdup(who->sheet->notes);
    sheet->secrets = g_strdup(who->sheet->secrets);
    sheet->values = values_text(sight.table, who);
    describe_modifiers(sheet, sight.table, who);

    offer_about(&sheet->roll, "power", who->name, ASKS_NOTHING);
    Describing describing = {sheet, sight, who, 0};
    describe_stats(&describing);
    offer_level_ups(&describing);
    describe_abilities(&describing);
    describe_traits(&describing);
    describe_manifestations(&describing);
    describe_equipment(&describing);
    describe_conditions(&describing);
    describe_items(&describing);
    describe_avatar(&describing);
    describe_advocate(&describing);
    return sheet;
}
