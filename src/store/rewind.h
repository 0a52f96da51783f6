/* The table as it stood before earlier moves. */
#pragma once

#include "store/store.h"

/* Takes `table` back from after this move to before it, and adds the move's Replays to `replays`.
 * Fails for a move that can't be played again. */
bool store_rewind(Store *store, Whole move, Table *table, GPtrArray *replays, GError **error);
/* A list of `who` as it stood before each of its latest changes, the newest first. With a fight's
 * number, it stops where that began. */
GPtrArray *store_past_selves(Store *store, Whole head, const Character *who, Whole fight,
                             Whole most);
