/* Texts on a sheet that are dice or names, as the rules use them. */
#pragma once

#include "base/record.h"

/* To an Expression with no names, and to a Symbol. */
extern const Compiler DICE_COMPILER, SYMBOL_COMPILER;

/* An amount in which names may stand. */
extern const Compiler FORMULA_COMPILER;
