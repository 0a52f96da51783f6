/* Events as headlines: one sentence for each act, tick and turn, made only of what its viewer
 * heard. */
#pragma once

#include "game/state/table.h"
#include "view/view.h"

/* A list of Headline. `health` is the stat that takes a character down. */
GPtrArray *events_to_headlines(const GPtrArray *events, Viewer viewer, const char *health);
/* Those of one move as one text, or NULL if there are none. */
char *headlines_text(const GPtrArray *headlines);
