/* The text of an act: "deal 1d8 + Str slashing, inflict Prone 1", and "1d20 + Str vs AC". */
#pragma once

#include "dice/notation.h"

typedef enum {
    VERB_DEAL,
    VERB_HEAL,
    VERB_DRAIN,
    VERB_RESTORE,
    VERB_TEMP,
    VERB_INFLICT,
    VERB_CURE,
    VERB_USE,
    VERB_OTHER
} Verb;
extern const char *const VERB_NAMES[];

typedef struct {
    Verb verb;
    char *amount; /* or NULL */
    char *name;   /* the kind, stat, condition or ability; or the words to announce. May be NULL */
    bool to_self;
} Clause;

/* How to read words that could be an amount or part of a name. */
typedef struct {
    Namer *known;  /* NULL takes every name as known */
    bool of_power; /* it is a Manifestation's, where "cure sync" is an announcement */
} Dialect;

/* A list that owns its Clauses. It is empty for NULL. */
GPtrArray *effect_parse(const char *text, Dialect dialect, GError **error);
bool effect_is_half(const char *otherwise);

typedef struct {
    char *left, *right;
} Sides;

bool sides_parse(const char *test, Sides *sides, GError **error);
void sides_clear(Sides *sides);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sides, sides_clear)

/* Reads an amount whose names have no numbers yet. */
Expression *formula_parse(const char *text, bool twice, GError **error);

/* These check the form alone. game/acts/soundness.h checks the names against a sheet. */
bool effect_check(const char *text, GError **error);
bool effect_check_short(const char *text, GError **error);
bool effect_check_otherwise(const char *text, GError **error);
bool test_check(const char *text, GError **error);
bool formula_check(const char *text, GError **error);
