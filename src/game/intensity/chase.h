/* How far each runner has got, and the finish line. */
#pragma once

#include "game/act.h"

Rule play_finish;

bool is_in_chase(const Character *who);
/* With its head start, after `ticks` more at its present pace. */
double chase_yards(const Character *who, Ticks ticks);
/* Where each runner is, as an array to give to chase_tell_passing; NULL if nobody runs. */
GArray *chase_positions(const Table *table);
/* Tells of each who has caught up with another since those positions were taken. */
void chase_tell_passing(Scene *scene, const GArray *before);
/* How many of the next `ticks` surely go by before this runner reaches the finish line. */
Ticks chase_ticks_short_of_finish(const Table *table, const Character *who, Ticks ticks);
/* Tells who has newly reached the finish line, the earliest first. */
void chase_settle(Scene *scene);
