/* Catching up with the table file, and saving a move to it. */
#pragma once

#include "seat/private.h"

/* Begins a transaction, and catches up on others' moves. Returns whether it could. */
bool seat_begin(Seat *seat, bool writing);
/* Commits the transaction, and takes over `*table` as the table that it leaves. */
bool seat_commit(Seat *seat, Status status, Table **table, GError **error);
/* Saves a move, and takes its table out of the scene. */
bool seat_commit_move(Seat *seat, Status status, const Move *move, Scene *scene,
                      const Library *library);
