/* Acts that change nothing but the log. */
#pragma once

#include "game/act.h"

Rule play_roll, play_note;
/* Adds to the latest event how a total fared against a number, unless that is UNSET. */
void tell_verdict(Scene *scene, Whole total, Whole target);
