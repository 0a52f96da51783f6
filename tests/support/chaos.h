/* Random commands for the sample table, most of which make sense. */
#pragma once

#include <glib.h>

/* Fills a pattern: each {a|b|c} becomes one of its choices, and each <1,9> a number between. */
const char *chaos_fill(GRand *random, const char *pattern);
const char *chaos_move(GRand *random);
