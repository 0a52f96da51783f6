/* What a move gave, as the `result` of its JSON. */
#pragma once

#include "base/json.h"
#include "game/state/table.h"

/* `faces` are all that the move rolled. */
json_t *events_to_result(const GPtrArray *all, const GArray *faces, Viewer viewer);
json_t *output_to_json(Whole gross, Whole loss, Whole output, Whole rank);
