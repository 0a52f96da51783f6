/* Rolling dice, and showing each one. */
#pragma once

#include "dice/notation.h"
#include "dice/working.h"

/* A source of dice, with a record of the faces that it has given. */
typedef struct {
    GRand *random;
    GArray *faces, *sides; /* of Whole: each face, and the size of its die */
    Whole seed;
} Roller;

/* An UNSET seed takes one from the operating system. */
Roller *roller_new(Whole seed);
void roller_free(Roller *roller);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Roller, roller_free)
/* Forgets the faces given so far. */
void roller_start_move(Roller *roller);
Whole roller_face(Roller *roller, Range faces);

typedef struct {
    Whole total;
    GArray *faces; /* of Whole: every face rolled, in order */
    Working working;
} Roll;

/* Both take a NULL roller if the expression has no dice. */
Whole expression_total(const Expression *expression, Roller *roller);
Roll *roll_new(const Expression *expression, Roller *roller);
void roll_free(Roll *roll);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Roll, roll_free)
/* The working, the total, and how it fared against `vs`. */
char *roll_text(const Roll *roll, const Expression *expression);
