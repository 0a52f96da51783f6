/* The map that is out, as one seat sees it. */
#pragma once

#include "view/filter.h"
#include "view/view.h"

/* A list that owns a text for each row: its marks, with floor for the starts. */
GPtrArray *map_rows(const Table *table);
void map_describe(MapView *map, Sight sight);
/* Gives each entry that is on the map its space, its token and its steps. */
void entries_place(GPtrArray *entries, Sight sight);
/* Adds the map, with everyone on it, to an outline. */
void map_outline(Sight sight, GPtrArray *outline);
