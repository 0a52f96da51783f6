/* Catching up with the table file, and saving a move to it. */
#pragma once

#include "seat/private.h"

/* Begins a transaction, and catches up on others' moves. Returns whether it could. */
bool seat_begin(Seat *seat, bool writing);
bool seat_commit(Seat *seat, Status status, GError **error);
/* Saves the move whose Changes the seat's table has, and keeps them if it could. */
bool seat_commit_move(Seat *seat, Status status, const Move *move, const Library *library,
                      GError **error);
