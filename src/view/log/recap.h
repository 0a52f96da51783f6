/* One game session, told for its players. These are described structs, like the View's. */
#pragma once

#include "base/record.h"

enum { EVERY_SESSION = 0, LAST_SESSION = -1 };

/* A fight, which its name heads; or with no name, what lay between two. */
typedef struct {
    RECORD_HEAD;
    GPtrArray *notes, *lines; /* of char * */
} Episode;

/* A party member's totals. */
typedef struct {
    RECORD_HEAD;
    Whole dealt, taken, falls;
} Deeds;

/* Its name is the game session's title, or NULL. */
typedef struct {
    RECORD_HEAD;
    Whole session;
    char *best_blow;
    GPtrArray *episodes, *party;
    GPtrArray *loot, *growth; /* of char * */
} Recap;
