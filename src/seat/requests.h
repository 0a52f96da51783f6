/* What commands ask of the seat: undo and redo, the live clock, and invitations. */
#pragma once

#include "command/call.h"
#include "seat/private.h"

/* Carries out what a COMMAND_REQUEST asked for, and ends the transaction. */
bool seat_grant(Seat *seat, Call *call);
bool seat_may_undo(const Seat *seat, const MoveSummary *move, GError **error);
