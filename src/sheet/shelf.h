/* Sheets that are kept beside the table and read on demand, with one move's changes to them. */
#pragma once

#include "game/character.h"

typedef enum {
    SHELF_BESTIARY, /* by name */
    SHELF_LOADED,   /* by character id: the sheet as last loaded, to tell a file's edits from play's
                     */
    SHELF_KINDS,
} ShelfKind;

/* Where the stored ones come from. */
typedef struct ShelfSource ShelfSource;
struct ShelfSource {
    GPtrArray *(*keys)(ShelfSource *source, ShelfKind kind, GError **error);
    bool (*read)(ShelfSource *source, ShelfKind kind, const char *key, char **text, GError **error);
    Whole (*bytes)(ShelfSource *source); /* of the stored table and bestiary */
};

typedef struct {
    ShelfSource *source;              /* NULL for an empty shelf */
    GHashTable *changes[SHELF_KINDS]; /* a key to its new document, or to NULL if removed */
    GHashTable *monsters;             /* each name_key to its name, once needed */
} Shelf;

Shelf *shelf_new(ShelfSource *source);
Shelf *shelf_copy(const Shelf *shelf);
void shelf_free(Shelf *shelf);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Shelf, shelf_free)

/* Sorted. NULL on an error. */
GPtrArray *shelf_monster_names(Shelf *shelf, GError **error);
/* These set `*found` to a copy, or to NULL if there is none. */
bool shelf_monster(Shelf *shelf, const char *name, Character **found, GError **error);
/* The same for a name spelled just as it is stored, which needs no index. */
Character *shelf_monster_spelled(Shelf *shelf, const char *name);
bool shelf_loaded(Shelf *shelf, Whole id, Character **found, GError **error);
/* The ids of the characters that were loaded under each name, by name_key. */
GHashTable *shelf_loaded_ids(Shelf *shelf, const GPtrArray *characters);
/* The stored table and bestiary, with this move's entries added. */
Whole shelf_bytes_at_most(const Shelf *shelf);
/* A NULL `entry` removes it. */
bool shelf_put_monster(Shelf *shelf, const char *name, const Character *entry, GError **error);
void shelf_put_loaded(Shelf *shelf, Whole id, const Character *sheet);

/* A blank bestiary entry, which unlike a character is a foe unless it says otherwise. */
Character *monster_new(const char *name);
