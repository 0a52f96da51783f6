/* Making a Recap from events. Only what its viewer heard at the time counts. */
#pragma once

#include "game/event.h"
#include "game/state/table.h"
#include "view/log/recap.h"

/* Drops the events of every other game session. Fails if there is no such one. */
bool events_keep_session(GPtrArray *events, Whole session, GError **error);
/* `health` is the stat that takes a character down. */
Recap *recap_new(const GPtrArray *events, Viewer viewer, const char *health);
