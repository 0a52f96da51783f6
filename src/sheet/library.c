#include "sheet/library.h"

#include "base/document.h"
#include "base/limits.h"

#include <string.h>

static GHashTable *text_map_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

Library *library_new(LibrarySource *source)
{
    Library *library = g_new(Library, 1);
    *library = (Library){.source = source, .changes = {text_map_new(), text_map_new()}};
    return library;
}

static GHashTable *text_map_add_all(GHashTable *to, GHashTable *from)
{
    g_autoptr(GList) keys = g_hash_table_get_keys(from);
    for (const GList *key = keys; key; key = key->next)
        g_hash_table_insert(to, g_strdup(key->data),
                            g_strdup(g_hash_table_lookup(from, key->data)));
    return to;
}

Library *library_copy(const Library *library)
{
    Library *copy = library_new(library->source);
    for (LibraryKind kind = LIBRARY_BESTIARY; kind < LIBRARY_KINDS; kind++)
        text_map_add_all(copy->changes[kind], library->changes[kind]);
    copy->monsters = library->monsters ? text_map_add_all(text_map_new(), library->monsters) : NULL;
    return copy;
}

void library_free(Library *library)
{
    if (!library)
        return;
    for (LibraryKind kind = LIBRARY_BESTIARY; kind < LIBRARY_KINDS; kind++)
        g_hash_table_unref(library->changes[kind]);
    g_clear_pointer(&library->monsters, g_hash_table_unref);
    g_free(library);
}

Character *monster_new(const char *name)
{
    Character *monster = character_new(name);
    monster->side = SIDE_FOE;
    return monster;
}

static bool index_monsters(Library *library, GError **error)
{
    if (library->monsters)
        return true;
    g_autoptr(GPtrArray) names =
        library->source ? library->source->keys(library->source, LIBRARY_BESTIARY, error)
                        : texts_new();
    if (!names)
        return false;
    library->monsters = text_map_new();
    EACH (const char, name, names)
        g_hash_table_insert(library->monsters, name_key(name), g_strdup(name));
    return true;
}

GPtrArray *library_monster_names(Library *library, GError **error)
{
    if (!index_monsters(library, error))
        return NULL;
    GPtrArray *names = texts_new();
    g_autoptr(GList) keys =
        g_list_sort(g_hash_table_get_keys(library->monsters), (GCompareFunc)g_strcmp0);
    for (const GList *key = keys; key; key = key->next)
        g_ptr_array_add(names, g_strdup(g_hash_table_lookup(library->monsters, key->data)));
    return names;
}

static bool take_down(Library *library, LibraryKind kind, const char *key, Character **found,
                      GError **error)
{
    g_autofree char *text = g_strdup(g_hash_table_lookup(library->changes[kind], key));
    if (library->source && !g_hash_table_contains(library->changes[kind], key) &&
        !library->source->read(library->source, kind, key, &text, error))
        return false;
    *found = text ? (Character *)record_from_text(&CHARACTER_SCHEMA, text, error) : NULL;
    if (*found && !(*found)->name)
        record_rename(&(*found)->record, key);
    return !text || *found;
}

bool library_monster(Library *library, const char *name, Character **found, GError **error)
{
    *found = NULL;
    if (!index_monsters(library, error))
        return false;
    g_autofree char *key = name_key(name);
    const char *stored = g_hash_table_lookup(library->monsters, key);
    return !stored || take_down(library, LIBRARY_BESTIARY, stored, found, error);
}

Character *library_monster_spelled(Library *library, const char *name)
{
    Character *found = NULL;
    take_down(library, LIBRARY_BESTIARY, name, &found, NULL);
    return found;
}

bool library_loaded(Library *library, Whole id, Character **found, GError **error)
{
    return take_down(library, LIBRARY_LOADED, digits_text(id).text, found, error);
}

GHashTable *library_loaded_ids(Library *library, const GPtrArray *characters)
{
    GHashTable *ids = text_map_new();
    EACH (const Character, who, characters) {
        g_autoptr(Character) sheet = NULL;
        if (library_loaded(library, who->id, &sheet, NULL) && sheet)
            g_hash_table_insert(ids, name_key(sheet->name), g_memdup2(&who->id, sizeof who->id));
    }
    return ids;
}

Whole library_bytes_at_most(const Library *library)
{
    Whole bytes = library->source ? library->source->bytes(library->source) : 0;
    g_autoptr(GList) entries = g_hash_table_get_values(library->changes[LIBRARY_BESTIARY]);
    for (const GList *entry = entries; entry; entry = entry->next)
        bytes += entry->data ? (Whole)strlen(entry->data) : 0;
    return bytes;
}

bool library_put_monster(Library *library, const char *name, const Character *entry, GError **error)
{
    if (!index_monsters(library, error))
        return false;
    g_autofree char *key = name_key(name);
    const char *stored = g_hash_table_lookup(library->monsters, key);
    if (!stored && g_hash_table_size(library->monsters) >= LIMIT_BESTIARY)
        return fail(error, "The limit is %s bestiary entries", whole_text(LIMIT_BESTIARY).text);
    if (stored)
        g_hash_table_insert(library->changes[LIBRARY_BESTIARY], g_strdup(stored), NULL);
    g_hash_table_remove(library->monsters, key);
    if (entry) {
        g_hash_table_insert(library->changes[LIBRARY_BESTIARY], g_strdup(entry->name),
                            record_to_text(&entry->record));
        g_hash_table_insert(library->monsters, g_steal_pointer(&key), g_strdup(entry->name));
    }
    return true;
}

void library_put_loaded(Library *library, Whole id, const Character *sheet)
{
    g_hash_table_insert(library->changes[LIBRARY_LOADED], g_strdup(digits_text(id).text),
                        record_to_text(&sheet->record));
}
