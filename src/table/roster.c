/* Joining and leaving the table. */
#include "base/limits.h"
#include "table/fight.h"

bool roster_roll_stats(Scene *scene, Character *who)
{
    EACH (Stat, stat, who->stats) {
        if (!stat->dice)
            continue;
        if (!scene_roll(scene, stat->dice, &stat->base_max))
            return false;
        stat->base_max = CLAMP(stat->base_max, 1, LIMIT_STAT);
        text_set(&stat->dice, NULL);
    }
    return true;
}

static bool has_room(Scene *scene, Whole count)
{
    return scene->table->characters->len + count <= LIMIT_CHARACTERS ||
           refuse(scene, "The limit is %s characters at a table",
                  whole_text(LIMIT_CHARACTERS).text);
}

bool roster_has_room_for(Scene *scene, const Character *model, Whole count)
{
    const Bulk before = table_bulk(scene->table);
    Bulk one = {0};
    record_add_bulk(&model->record, &one);
    return bulk_may_grow(
        before, (Bulk){before.entries + count * one.entries, before.text + count * one.text},
        &scene->error);
}

bool roster_join(Scene *scene, Character *who)
{
    if (!has_room(scene, 1) || !roster_roll_stats(scene, who)) {
        character_free(who);
        return false;
    }
    who->id = ++scene->table->last_id;
    g_ptr_array_add(scene->table->characters, who);
    character_derive(who, table_rules(scene->table));
    return true;
}

GPtrArray *roster_names(Scene *scene, const char *kind, Whole count)
{
    if (!has_room(scene, count))
        return NULL;
    GPtrArray *numbers = scene->table->time->numbers;
    Whole highest = tally_value(numbers, kind);
    EACH (const Character, who, scene->table->characters) {
        const Whole number = name_equal(who->name, kind) ? 1 : name_number(who->name, kind);
        highest = MAX(highest, number);
    }
    g_autoptr(GPtrArray) names = texts_new();
    if (count == 1 && highest == 0) {
        texts_add(names, "%s", kind);
    } else {
        for (Whole i = 1; i <= count; i++)
            texts_add(names, "%s %lld", kind, highest + i);
        OBTAIN(Tally, numbers, &NUMBERING_SCHEMA, kind)->value = highest + count;
    }
    return name_check(names->pdata[names->len - 1], &scene->error) ? g_steal_pointer(&names) : NULL;
}

bool roster_remove(Scene *scene, const GPtrArray *leaving)
{
    EACH (Character, who, leaving) {
        announce(scene, who, "%s leaves the table", who->name);
        g_ptr_array_remove(scene->table->characters, who);
    }
    return fight_settle(scene);
}
