/* Sheets that are kept beside the table and read on demand, with one move's changes to them. */
#pragma once

#include "game/state/character.h"

typedef enum {
    LIBRARY_BESTIARY, /* by name */
    LIBRARY_LOADED, /* by character id: the sheet as last loaded, to tell a file's edits from play's
                     */
    LIBRARY_KINDS,
} LibraryKind;

/* Where the stored ones come from. */
typedef struct LibrarySource LibrarySource;
struct LibrarySource {
    GPtrArray *(*keys)(LibrarySource *source, LibraryKind kind, GError **error);
    bool (*read)(LibrarySource *source, LibraryKind kind, const char *key, char **text,
                 GError **error);
    Whole (*bytes)(LibrarySource *source); /* of the stored table and bestiary */
};

typedef struct {
    LibrarySource *source;              /* NULL for an empty library */
    GHashTable *changes[LIBRARY_KINDS]; /* a key to its new document, or to NULL if removed */
    GHashTable *monsters;               /* each name_key to its name, once needed */
} Library;

Library *library_new(LibrarySource *source);
Library *library_copy(const Library *library);
void library_free(Library *library);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Library, library_free)

/* Sorted. NULL on an error. */
GPtrArray *library_monster_names(Library *library, GError **error);
/* These set `*found` to a copy, or to NULL if there is none. */
bool library_monster(Library *library, const char *name, Character **found, GError **error);
/* The same for a name spelled just as it is stored, which needs no index. */
Character *library_monster_spelled(Library *library, const char *name);
bool library_loaded(Library *library, Whole id, Character **found, GError **error);
/* The ids of the characters that were loaded under each name, by name_key. */
GHashTable *library_loaded_ids(Library *library, const GPtrArray *characters);
/* The stored table and bestiary, with this move's entries added. */
Whole library_bytes_at_most(const Library *library);
/* A NULL `entry` removes it. */
bool library_put_monster(Library *library, const char *name, const Character *entry,
                         GError **error);
void library_put_loaded(Library *library, Whole id, const Character *sheet);

/* A blank bestiary entry, which unlike a character is a foe unless it says otherwise. */
Character *monster_new(const char *name);
