#include "sheet/shelf.h"

#include "base/document.h"
#include "base/limits.h"

#include <string.h>

static GHashTable *text_map_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

Shelf *shelf_new(ShelfSource *source)
{
    Shelf *shelf = g_new(Shelf, 1);
    *shelf = (Shelf){.source = source, .changes = {text_map_new(), text_map_new()}};
    return shelf;
}

static GHashTable *text_map_add_all(GHashTable *to, GHashTable *from)
{
    g_autoptr(GList) keys = g_hash_table_get_keys(from);
    for (const GList *key = keys; key; key = key->next)
        g_hash_table_insert(to, g_strdup(key->data),
                            g_strdup(g_hash_table_lookup(from, key->data)));
    return to;
}

Shelf *shelf_copy(const Shelf *shelf)
{
    Shelf *copy = shelf_new(shelf->source);
    for (ShelfKind kind = SHELF_BESTIARY; kind < SHELF_KINDS; kind++)
        text_map_add_all(copy->changes[kind], shelf->changes[kind]);
    copy->monsters = shelf->monsters ? text_map_add_all(text_map_new(), shelf->monsters) : NULL;
    return copy;
}

void shelf_free(Shelf *shelf)
{
    if (!shelf)
        return;
    for (ShelfKind kind = SHELF_BESTIARY; kind < SHELF_KINDS; kind++)
        g_hash_table_unref(shelf->changes[kind]);
    g_clear_pointer(&shelf->monsters, g_hash_table_unref);
    g_free(shelf);
}

Character *monster_new(const char *name)
{
    Character *monster = character_new(name);
    monster->side = SIDE_FOE;
    return monster;
}

static bool index_monsters(Shelf *shelf, GError **error)
{
    if (shelf->monsters)
        return true;
    g_autoptr(GPtrArray) names =
        shelf->source ? shelf->source->keys(shelf->source, SHELF_BESTIARY, error) : texts_new();
    if (!names)
        return false;
    shelf->monsters = text_map_new();
    EACH (const char, name, names)
        g_hash_table_insert(shelf->monsters, name_key(name), g_strdup(name));
    return true;
}

GPtrArray *shelf_monster_names(Shelf *shelf, GError **error)
{
    if (!index_monsters(shelf, error))
        return NULL;
    GPtrArray *names = texts_new();
    g_autoptr(GList) keys =
        g_list_sort(g_hash_table_get_keys(shelf->monsters), (GCompareFunc)g_strcmp0);
    for (const GList *key = keys; key; key = key->next)
        g_ptr_array_add(names, g_strdup(g_hash_table_lookup(shelf->monsters, key->data)));
    return names;
}

static bool take_down(Shelf *shelf, ShelfKind kind, const char *key, Character **found,
                      GError **error)
{
    g_autofree char *text = g_strdup(g_hash_table_lookup(shelf->changes[kind], key));
    if (shelf->source && !g_hash_table_contains(shelf->changes[kind], key) &&
        !shelf->source->read(shelf->source, kind, key, &text, error))
        return false;
    *found = text ? (Character *)record_from_text(&CHARACTER_SCHEMA, text, error) : NULL;
    if (*found && !(*found)->name)
        text_set(&(*found)->name, key);
    return !text || *found;
}

bool shelf_monster(Shelf *shelf, const char *name, Character **found, GError **error)
{
    *found = NULL;
    if (!index_monsters(shelf, error))
        return false;
    g_autofree char *key = name_key(name);
    const char *stored = g_hash_table_lookup(shelf->monsters, key);
    return !stored || take_down(shelf, SHELF_BESTIARY, stored, found, error);
}

Character *shelf_monster_spelled(Shelf *shelf, const char *name)
{
    Character *found = NULL;
    take_down(shelf, SHELF_BESTIARY, name, &found, NULL);
    return found;
}

bool shelf_loaded(Shelf *shelf, Whole id, Character **found, GError **error)
{
    return take_down(shelf, SHELF_LOADED, digits_text(id).text, found, error);
}

GHashTable *shelf_loaded_ids(Shelf *shelf, const GPtrArray *characters)
{
    GHashTable *ids = text_map_new();
    EACH (const Character, who, characters) {
        g_autoptr(Character) sheet = NULL;
        if (shelf_loaded(shelf, who->id, &sheet, NULL) && sheet)
            g_hash_table_insert(ids, name_key(sheet->name), g_memdup2(&who->id, sizeof who->id));
    }
    return ids;
}

Whole shelf_bytes_at_most(const Shelf *shelf)
{
    Whole bytes = shelf->source ? shelf->source->bytes(shelf->source) : 0;
    g_autoptr(GList) entries = g_hash_table_get_values(shelf->changes[SHELF_BESTIARY]);
    for (const GList *entry = entries; entry; entry = entry->next)
        bytes += entry->data ? (Whole)strlen(entry->data) : 0;
    return bytes;
}

bool shelf_put_monster(Shelf *shelf, const char *name, const Character *entry, GError **error)
{
    if (!index_monsters(shelf, error))
        return false;
    g_autofree char *key = name_key(name);
    const char *stored = g_hash_table_lookup(shelf->monsters, key);
    if (!stored && g_hash_table_size(shelf->monsters) >= LIMIT_BESTIARY)
        return fail(error, "The limit is %s bestiary entries", whole_text(LIMIT_BESTIARY).text);
    if (stored)
        g_hash_table_insert(shelf->changes[SHELF_BESTIARY], g_strdup(stored), NULL);
    g_hash_table_remove(shelf->monsters, key);
    if (entry) {
        g_hash_table_insert(shelf->changes[SHELF_BESTIARY], g_strdup(entry->name),
                            record_to_text(&entry->record));
        g_hash_table_insert(shelf->monsters, g_steal_pointer(&key), g_strdup(entry->name));
    }
    return true;
}

void shelf_put_loaded(Shelf *shelf, Whole id, const Character *sheet)
{
    g_hash_table_insert(shelf->changes[SHELF_LOADED], g_strdup(digits_text(id).text),
                        record_to_text(&sheet->record));
}
