/* How far each runner has got, and the finish line. */
#pragma once

#include "game/act.h"

Rule play_finish;

bool is_in_chase(const Character *who);
/* With its head start, after `ticks` more at its present pace. */
double chase_yards(const Character *who, Ticks ticks);
/* Tells who has newly reached the finish line, the earliest first. */
void chase_settle(Scene *scene);
