/* The words that may follow an ability: its rank, steps and intensities, `at` and `rolled`. */
#pragma once

#include "command/args.h"

/* Reads them, in any order, to the end of the line. `ability` is NULL for a bare Power roll. */
bool arg_usage(Call *call, const Character *who, const Ability *ability, Act *act);
bool arg_faces(Call *call, GArray *faces);
bool arg_space(Call *call, Space *space);
bool arg_at_aim(Call *call);
/* Reads what follows `rolled`. */
bool arg_real_dice(Call *call, Act *act);
/* Reads `at WHO`, `on SPACE`, `rolled FACES`, `anyway` or `closing`, whichever comes next. */
bool arg_aim(Call *call, Act *act);
/* Reads NAME[=N] for one of `known`, which are Tallies of the most steps. */
bool arg_step(Call *call, const GPtrArray *known, GPtrArray *steps);
void steps_gather(GPtrArray *known, const Ability *ability);
