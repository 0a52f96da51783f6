/* Retracting and amending an earlier move, by playing the later ones again. */
#pragma once

#include "command/call.h"
#include "seat/private.h"

typedef struct {
    Whole target;       /* the move that it changes */
    Whole first;        /* the earliest move whose place it takes */
    GPtrArray *replays; /* the caller's list, which gets all that it played */
    bool rolled_anew;
} Correction;

/* Carries out the call's request, on its table and into its events. */
bool correction_make(Seat *seat, Call *call, Roller *roller, Whole selected,
                     Correction *correction);
/* A list of the latest PastMoves, the newest first. Within a transaction. */
GPtrArray *history_read(Seat *seat, Whole count);
