#include "game/state/changes.h"

void changes_begin(Table *table)
{
    table->changes = g_new(Changes, 1);
    *table->changes = (Changes){(const World *)record_share(&table->world->record),
                                RECORD_COPY(Timeline, table->time), table->last_id,
                                g_array_new(FALSE, FALSE, sizeof(TouchedCharacter))};
}

void changes_keep(Table *table)
{
    g_autofree Changes *changes = g_steal_pointer(&table->changes);
    EACH_IN (const TouchedCharacter, touched, changes->characters) {
        Character *who = table_character(table, touched->id);
        if (who)
            who->touched = false;
        character_free(touched->before);
    }
    g_array_unref(changes->characters);
    record_free(&changes->time->record);
    record_free(GSIZE_TO_POINTER(changes->world));
}

static void insert_by_id(GPtrArray *characters, Character *who)
{
    guint place = characters->len;
    while (place > 0 && ((const Character *)characters->pdata[place - 1])->id > who->id)
        place--;
    g_ptr_array_insert(characters, (gint)place, who);
}

static void put_back(Table *table, const Changes *changes)
{
    EACH_IN (const TouchedCharacter, touched, changes->characters) {
        Character *who = table_character(table, touched->id);
        if (who)
            g_ptr_array_remove(table->characters, who);
        if (touched->before)
            insert_by_id(table->characters, RECORD_COPY(Character, touched->before));
    }
    table_set_world(table, (const World *)record_share(&changes->world->record));
    record_free(&table->time->record);
    table->time = RECORD_COPY(Timeline, changes->time);
    table->last_id = changes->last_id;
}

void changes_take_back(Table *table)
{
    put_back(table, table->changes);
    changes_keep(table);
}

static void note(Table *table, Character *who, Character *before)
{
    g_array_append_vals(table->changes->characters, &(TouchedCharacter){who->id, before}, 1);
    who->touched = true;
}

Character *table_touch(Table *table, const Character *who)
{
    Character *touched = GSIZE_TO_POINTER(who);
    if (table->changes && !who->touched)
        note(table, touched, RECORD_COPY(Character, who));
    touched->unsettled = table->unsettled = true;
    return touched;
}

World *table_edit_world(Table *table)
{
    if (g_atomic_int_get(&table->world->record.shares) > 0)
        table_set_world(table, RECORD_COPY(World, table->world));
    return GSIZE_TO_POINTER(table->world);
}

void table_insert(Table *table, Character *who)
{
    insert_by_id(table->characters, who);
    if (table->changes)
        note(table, who, NULL);
    who->unsettled = table->unsettled = table->roster_changed = true;
}

void table_remove(Table *table, Character *who)
{
    g_ptr_array_remove(table->characters, table_touch(table, who));
    table->roster_changed = true;
}

void table_become(Table *table, const Table *other)
{
    for (guint i = table->characters->len; i-- > 0;) {
        Character *who = table->characters->pdata[i];
        const Character *wanted = table_character(other, who->id);
        if (!wanted) {
            table_remove(table, who);
        } else if (!record_equal(&who->record, &wanted->record) || table->world != other->world) {
            Character *fresh = table->characters->pdata[i] = RECORD_COPY(Character, wanted);
            note(table, fresh, who);
        }
    }
    EACH (const Character, wanted, other->characters)
        if (!table_character(table, wanted->id))
            table_insert(table, RECORD_COPY(Character, wanted));
    table_set_world(table, (const World *)record_share(&other->world->record));
    record_free(&table->time->record);
    table->time = RECORD_COPY(Timeline, other->time);
    table->last_id = other->last_id;
}

const Character *character_before(const Table *table, const Character *who)
{
    if (who->touched)
        EACH_IN (const TouchedCharacter, touched, table->changes->characters)
            if (touched->id == who->id)
                return touched->before;
    return who;
}

Table *table_before(const Table *table)
{
    Table *before = table_copy(table);
    put_back(before, table->changes);
    return before;
}

Bulk table_bulk_before(const Table *table, Bulk now)
{
    Bulk lost = {0};
    record_add_bulk(&table->changes->world->record, &now);
    record_add_bulk(&table->world->record, &lost);
    EACH_IN (const TouchedCharacter, touched, table->changes->characters) {
        const Character *who = table_character(table, touched->id);
        if (touched->before)
            record_add_bulk(&touched->before->record, &now);
        if (who)
            record_add_bulk(&who->record, &lost);
    }
    return (Bulk){now.entries - lost.entries, now.text - lost.text};
}
