#include "game/revision.h"

#include "base/limits.h"
#include "base/merge.h"
#include "game/ground/survey.h"
#include "game/intensity/avatar.h"
#include "game/roster.h"
#include "game/state/changes.h"
#include "game/state/validate.h"
#include "game/time/order.h"

bool sheet_is_snapshot(const Character *sheet)
{
    g_autoptr(Character) plain = RECORD_COPY(Character, sheet);
    record_keep_only(&plain->record, SHEET);
    list_assign(plain->stats, sheet->stats); /* people write a bandwidth by hand too */
    return !record_equal(&plain->record, &sheet->record);
}

static bool has_lived_since(const Character *who, const Character *snapshot)
{
    return !record_equal(&who->advocate.record, &snapshot->advocate.record) ||
           who->avatar.discretionary != snapshot->avatar.discretionary;
}

static void keep_avatar(Character *who, const Character *before)
{
    list_assign(who->avatar.attributes, before->avatar.attributes);
    list_assign(who->avatar.skills, before->avatar.skills);
    list_assign(who->avatar.specialties, before->avatar.specialties);
    list_assign(who->avatar.marks, before->avatar.marks);
}

static void keep_level_ups(Character *who, const Character *before)
{
    const Sheet *sheet = character_edit_sheet(who);
    EACH (Manifestation, now, sheet->manifestations) {
        const Manifestation *was = FIND(Manifestation, before->sheet->manifestations, now->name);
        if (was && build_level_ups(was->bond, was->tier) > build_level_ups(now->bond, now->tier)) {
            now->bond = was->bond;
            now->tier = was->tier;
        }
    }
}

static Whole with_gains(Whole edited, Whole was, Whole born, Whole least)
{
    return edited == was ? was : CLAMP(edited + was - born, least, LIMIT_TRAIT);
}

/* An edited number is where the trait starts from: growth, purchases and professions go on top. */
static void keep_gains(Character *who, const Character *before)
{
    EACH_TRAIT (trait, who) {
        const Trait *was = character_trait(before, trait->name);
        const TemplateTrait *born = template_trait(&before->birth, trait->name);
        if (!was || !born)
            continue;
        trait->max_intensity = with_gains(trait->max_intensity, was->max_intensity,
                                          born->max_intensity, LEAST_MAX_INTENSITY);
        trait->endurance = with_gains(trait->endurance, was->endurance, born->endurance, 0);
    }
}

/* A stat that play has not touched starts as its edited sheet says. */
static void restart_untouched(Character *who, const Character *before, const Character *old,
                              const Character *sheet)
{
    EACH (Stat, stat, who->stats) {
        const Stat *was = character_stat(before, stat->name);
        const Stat *written = character_stat(old, stat->name);
        const Stat *rewritten = character_stat(sheet, stat->name);
        if (!was || !written || !rewritten || record_equal(&written->record, &rewritten->record))
            continue;
        const bool untouched = written->bandwidth == UNSET ? was->bandwidth == was->max
                                                           : was->bandwidth == written->bandwidth &&
                                                                 rewritten->bandwidth != UNSET;
        if (untouched && !who->dead)
            stat->bandwidth = rewritten->bandwidth;
    }
}

static void tell_removals(Scene *scene, const Character *who, const Character *before)
{
    g_autoptr(GPtrArray) names = texts_new();
    EACH_FIELD (field, &CHARACTER_SCHEMA)
        if (field->kind == FIELD_LIST)
            EACH (const Record, item, field_list(&before->record, field))
                if (!list_find(field_list(&who->record, field), item->name))
                    texts_add(names, "%s", item->name);
    if (names->len > 0)
        tell(scene, who, EVENT_SHEET_LOSES);
    tell_names(scene->listener, names);
}

bool character_reload(Scene *scene, Character *who, const Character *old, const Character *sheet)
{
    g_autoptr(Character) before = RECORD_COPY(Character, table_touch(scene->table, who));
    g_autoptr(Character) blank = character_new(who->name);
    const bool snapshot = sheet_is_snapshot(sheet);
    old = old ? old : blank;

    record_merge(&who->record, &old->record, &sheet->record);
    restart_untouched(who, before, old, sheet);
    EACH (const Stat, written, sheet->stats)
        if (!snapshot && character_stat(who, written->name))
            character_stat(who, written->name)->starts_at =
                written->bandwidth == UNSET ? LIMIT_STAT : written->bandwidth;
    if (snapshot && has_lived_since(before, sheet))
        keep_avatar(who, before);
    if (snapshot || sheet_is_snapshot(old))
        keep_level_ups(who, before);
    avatar_note_edits(who, before);
    if (!snapshot)
        keep_gains(who, before);

    if (!character_is_sound(scene->table->world, who, &scene->error)) {
        g_prefix_error(&scene->error, "With what play has changed: ");
        return false;
    }
    tell_removals(scene, who, before);
    who->takes_room = who->takes_room && character_space(who) == character_space(before);
    return roster_roll_stats(scene, who);
}

const Character *character_load(Scene *scene, const Character *sheet)
{
    Character *who = RECORD_COPY(Character, sheet);
    avatar_note_birth(who);
    return roster_join(scene, who) ? who : NULL;
}

/* Players hear of these as they would from the command for each. */
static void tell_comings_and_goings(Scene *scene, Character *who, const Character *before)
{
    if (who->hidden != before->hidden)
        tell(scene, who, who->hidden ? EVENT_HIDES : EVENT_APPEARS);
    if (who->benched && !before->benched) {
        tell(scene, before, EVENT_BENCHED);
        who->initiative = UNSET;
    }
    who->arrives = who->benched ? who->arrives : 0;
    if ((before->benched && !who->benched) || (before->yielded && !who->yielded))
        tell(scene, who, EVENT_ENTERS);
    if (who->yielded && !before->yielded)
        tell(scene, who, EVENT_YIELDS);
    if (who->dead && !before->dead)
        tell(scene, who, EVENT_DIES);
}

bool character_edited(Scene *scene, Character *who, const Character *before)
{
    if (who->at && *who->at != character_space(before)) {
        if (!space_is_free(scene->table, *who->at, who, &scene->error))
            return false;
        character_put(who, *who->at);
        tell(scene, who, EVENT_PLACED, .text = who->space);
    }
    if (!character_is_sound(scene->table->world, who, &scene->error) ||
        !roster_roll_stats(scene, who))
        return false;
    EACH_TRAIT (trait, who) {
        const Trait *was = character_trait(before, trait->name);
        if (was && was->selected.intensity != trait->selected.intensity)
            trait->selected.percent = UNSET;
    }
    avatar_note_edits(who, before);
    if (who->initiative != before->initiative && who->initiative != UNSET)
        order_place(scene->table, who);
    EACH (const Stat, stat, who->stats) {
        const Stat *was = character_stat(before, stat->name);
        if (was && stat->base_max == was->base_max && stat->bandwidth > was->max)
            tell(scene, who, EVENT_CAPPED, .stat = stat->name, .total = was->max);
    }
    tell_comings_and_goings(scene, who, before);
    return true;
}

static void resize_burst_pools(const Avatar *avatar, Whole from, Whole to)
{
    EACH (Trait, trait, avatar->attributes)
        trait_resize_burst_pool(trait, from, to);
    EACH (Trait, trait, avatar->skills)
        trait_resize_burst_pool(trait, from, to);
}

void settings_changed(Scene *scene, const Settings *before)
{
    const Settings *rules = table_rules(scene->table);
    if (record_equal(&before->record, &rules->record))
        return;
    EACH (Character, who, scene->table->characters) {
        resize_burst_pools(&table_touch(scene->table, who)->avatar, before->burst_pool,
                           rules->burst_pool);
        EACH (const Avatar, held, who->held)
            resize_burst_pools(held, before->burst_pool, rules->burst_pool);
        character_derive(who, rules);
    }
}

void meanings_changed(Table *table)
{
    EACH (const Character, who, table->characters)
        if (who->at || who->conditions->len > 0 || (table_map(table) && !who->benched))
            table_touch(table, who);
}
