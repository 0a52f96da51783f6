/* Laying a map out, painting it and putting it away; and terrain that acts lay over it. */
#pragma once

#include "game/act.h"

Rule play_map, play_blank_map, play_map_off, play_keep_map, play_paint;

void map_put_away(Table *table);

/* It lasts `ticks`; or if that is UNSET, as long as `channel`, which may be NULL. */
bool terrain_lay(Scene *scene, const Character *user, const Terrain *terrain, const GArray *spaces,
                 Ticks ticks, const Channel *channel);
void layers_count_down(Table *table, Ticks ticks);
/* How many of the next `ticks` go by before one runs out. */
Ticks layers_ticks_unchanged(const Table *table, Ticks ticks);
/* Ends those that have run out, or whose channel has ended. */
void layers_settle(Scene *scene);
