/* What a move has changed. It is played on the table itself, and each character is copied as it is
 * first touched: to put back if the move is refused, and to compare with if it is saved. */
#pragma once

#include "game/state/table.h"

typedef struct {
    Whole id;
    Character *before; /* NULL for one who has joined */
} TouchedCharacter;

struct Changes {
    const World *world;
    Timeline *time;
    Whole last_id;
    GArray *characters; /* of TouchedCharacter */
};

void changes_begin(Table *table);
/* One of these ends them. Pointers to the characters that were touched don't outlast the second. */
void changes_keep(Table *table);
void changes_take_back(Table *table);

/* Comes before any change to a character. It has it settled once the act is over. */
Character *table_touch(Table *table, const Character *who);
/* The table's world, which from now on is its own, to be changed. */
World *table_edit_world(Table *table);
/* Takes over `who`, which has its id. */
void table_insert(Table *table, Character *who);
void table_remove(Table *table, Character *who);
/* Makes the table what `other` is, by touching only what differs. */
void table_become(Table *table, const Table *other);

/* One who is at the table, as it was before the move; or NULL if it has joined since. */
const Character *character_before(const Table *table, const Character *who);
/* A copy of the table as it was before the move. */
Table *table_before(const Table *table);
Bulk table_bulk_before(const Table *table, Bulk now);
