/* Retracting and amending an earlier move, by playing the later ones again. */
#pragma once

#include "command/call.h"
#include "seat/private.h"

typedef struct {
    Whole target; /* the move that it changes */
    Whole first;  /* the earliest move whose place it takes */
    char *story;
    bool rolled_anew;
} Correction;

/* Carries out the call's request, leaving the corrected table and its events in the call. */
bool correction_make(Seat *seat, Call *call, Roller *roller, Whole selected,
                     Correction *correction);
/* A list of the latest PastMoves, the newest first. Within a transaction. */
GPtrArray *history_read(Seat *seat, Whole count);
