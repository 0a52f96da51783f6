/* What follows a die's size: keeps, drops, rerolls, explosions, clamps and successes. */
#pragma once

#include "dice/scanner.h"

/* Reads the modifiers of the dice that began at `start`. */
bool scanner_modifiers(Scanner *scanner, Term *term, const char *start);
