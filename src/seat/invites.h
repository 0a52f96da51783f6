/* Players' user names and codes. */
#pragma once

#include "command/call.h"
#include "seat/private.h"

bool invite_grant(Seat *seat, Call *call);
bool invite_revoke(Seat *seat, Call *call);
/* Adds the party's Guests to the GM's View. */
void invites_describe(Seat *seat, View *view);
