/* The JSON of `show`: every SHOWN field, and the few keys that have a shape of their own. */
#pragma once

#include "base/json.h"
#include "view/filter.h"

/* `only` may narrow the characters. */
json_t *state_to_json(Sight sight, bool running, const GPtrArray *only);
