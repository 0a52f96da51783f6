/* The map, at two columns to a space. */
#pragma once

#include "ui/terminal/ui.h"

/* What is drawn over it. */
typedef struct {
    const Plot *plot;      /* may be NULL, as may the next */
    const GArray *targets; /* ids */
    Space cursor, corner;  /* the second makes a rectangle of the first; either may be NOWHERE */
    Whole hero;            /* the id of the one that it keeps in sight, after the cursor */
    bool shows_starts;
} MapOverlay;

/* Fills the panel's box. A click on a space has AREA_MAP, and that Space as its choice. */
void map_draw(Ui *ui, Panel *panel, const MapOverlay *overlay);
/* The main screen's pane. */
void map_fill(Ui *ui, Panel *panel);
/* Lists the terrain that is on the map, or with `all`, that could be. Unless they are all
 * `explained`, only `marked` is, which may be NULL. */
void legend_draw(Ui *ui, Panel *panel, bool all, bool explained, const LegendRow *marked);
/* With their frame, the columns and rows that all of it takes. */
int map_columns(const MapView *map);
int map_rows_needed(const MapView *map);

/* The space that an arrow or h, j, k or l leads to, which for any other key is NOWHERE. */
Space map_step(const MapView *map, Space from, const char *key);
/* One who stands there, or else one who lies there; or NULL. */
const Entry *map_entry_at(const View *view, Space space);
const LegendRow *map_terrain_at(const MapView *map, Space space);
/* Its two characters. One who is down has a cross, and its number or its initial. */
const char *map_token(Ui *ui, const Entry *who);
Role team_role(const Entry *who);
Role terrain_role(const LegendRow *terrain);
