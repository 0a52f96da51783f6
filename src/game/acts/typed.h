/* Real dice, typed with `rolled`: one run of faces for a whole move. */
#pragma once

#include "game/act.h"

void typed_begin(Scene *scene, const Character *who, const Act *act);
/* Refuses faces that did not fit, and tells which were used and which were left. */
bool typed_finish(Scene *scene);
/* Whether whoever makes this move may say what a die showed. */
bool typed_is_allowed(Scene *scene);
