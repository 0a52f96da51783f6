/* Earlier moves as they can be played again, and the table as it stood before them. */
#pragma once

#include "store/store.h"

/* Its name is its command. */
typedef struct {
    RECORD_HEAD;
    Whole origin; /* the move that first made it */
    Whole viewer, selected;
    char *viewer_name, *selected_name; /* for one that has joined again under another id */
    Whole first_id;                    /* of those whom it brought to the table, or 0 */
    Ticks ticks;                       /* of the live clock, if that is all that it is */
    bool running;
    GArray *faces, *sides;
} Replay;

/* Takes `table` back from after this move to before it, and puts the move's Replays, which for a
 * correction are several, into `steps`. Fails for a move that can't be played again. */
bool store_rewind(Store *store, Whole move, Table *table, GPtrArray *steps, GError **error);
/* A list of `who` as it stood before each of its latest changes, the newest first. With a fight's
 * number, it stops where that began. */
GPtrArray *store_past_selves(Store *store, Whole head, const Character *who, Whole fight,
                             Whole most);
/* What a correction stores of its Replays. */
char *replays_text(const GPtrArray *steps);
