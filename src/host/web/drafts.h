/* A page's half-made choices, as JSON: they are worked out anew each time, so the host keeps none.
 */
#pragma once

#include "seat/seat.h"

/* What a command would do: `ok`, `kind` and `preview`. */
json_t *preview_to_json(Seat *seat, const char *command);
/* For `draft` of "shape", "stride", "collab", "build" or "creation", with that struct's own keys
 * for the choices so far, and `turn` and `by` for a knob to turn; "errands"; "reaction"; or
 * "sheet", with a party member's `name`. NULL if it is none of those, or is the creation of
 * another. */
json_t *draft_work_out(Seat *seat, const json_t *choices);
/* The slow part: a chart for the words of `odds`, or else a shape's odds on each target. It reads
 * no file, so a child process may call it. */
json_t *draft_weigh(const Seat *seat, const View *view, const json_t *choices);
