/* Random commands for the sample table, most of which make sense. */
#pragma once

#include <glib.h>

/* Fills a pattern: each {a|b|c} becomes one of its choices, and each <1,9> a number between. */
const char *chaos_fill(GRand *random, const char *pattern);
/* Fills one of an array of patterns. */
#define chaos_any(random, patterns)                                                                \
    chaos_fill(random, (patterns)[g_rand_int_range(random, 0, G_N_ELEMENTS(patterns))])
const char *chaos_move(GRand *random);
/* The same for tests/data/mill.yaml, where most moves meet a trigger, a summons or the map. */
const char *chaos_mill_move(GRand *random);
/* Tries a move, an undo, a correction or a live tick at `seat`, which must attend. Gives which. */
const char *chaos_step(GRand *random);
