#pragma once

/* Reading an amount that has a sheet's names in it, as a check, a save and a Contest take. */

#include "command/call.h"

typedef struct {
    const char *text; /* with whole names, and a plus between those that stood side by side */
    GArray *pushes;   /* of Push: the traits that it names */
    const char *specialty;
    bool only_traits; /* it is no more than those, side by side, and that one specialty */
} Formula;

/* It is read for `who`, and may name what any of `among`, which are ids, has. */
bool arg_formula(Call *call, const Character *who, const GArray *among, Formula *formula);
