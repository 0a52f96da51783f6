/* Events as text, for one viewer.
 *
 * In a pattern, {who} or {amount} is that member of the event. A number may name its form:
 * {amount:.} and {amount:points} for fractions, {amount:time} and {amount:roughly} for ticks,
 * {amount:mph} and {amount:yards} for strides, and {amount:+} for a sign. {parts}, {tail} and
 * {names} are its parts. {cause} is what set a trigger off. {one:s}, {many:s}, {unseen:…} and
 * {secret:…} give their text if the amount is 1, and so on. What stands in [brackets] is left out
 * if anything in it comes to nothing. */
#pragma once

#include "game/event.h"
#include "view/filter.h"

/* One event of a list, with the parts that follow it. */
typedef struct {
    const GPtrArray *events;
    guint at;
    Viewer viewer;
} Telling;

const Event *telling_event(Telling telling);
Hearing telling_hearing(Telling telling);
/* The next part after `*at` that the viewer may hear, or NULL. */
const Event *telling_next_part(Telling telling, guint *at);
/* Its first part of that kind, if the viewer may hear it; or NULL. */
const Event *telling_part(Telling telling, EventKind kind);
char *telling_text(Telling telling, const char *pattern);

/* What ends the sentence of an irregular act; or "". */
const char *timing_text(Timing timing);
Tone event_tone(const Event *event);
/* Its own sentence, as the viewer hears it. */
char *telling_sentence(Telling telling);
/* The LogLines of those events that the viewer may hear. */
GPtrArray *events_to_log(const GPtrArray *events, Viewer viewer);
/* All the parts that a chronicle has kept, as one phrase. It is then empty again. */
char *chronicle_phrase(Chronicle *chronicle);
