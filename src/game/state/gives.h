/* Modifiers as a sheet writes them, and the named conditions that carry them. */
#pragma once

#include "base/record.h"
#include "game/acts/effect.h"

typedef enum { EDGE_NONE, EDGE_ADVANTAGE, EDGE_DISADVANTAGE } Edge;
extern const char *const EDGE_NAMES[];

typedef enum { ADDS_DEALS, ADDS_TAKES, ADDS_ATTACKS, ADDS_SAVES, ADDS_KINDS } Adds;

/* One of a Gives' texts, compiled. */
typedef struct {
    Edge edge;
    Expression *amount; /* NULL if it is an edge */
} Addend;

typedef struct {
    RECORD_HEAD;
    GPtrArray *values; /* of Tally */
    char *deals, *takes;
    char *attacks, *saves; /* an amount, or an Edge's name */
    const Addend *addends[ADDS_KINDS];
    Edge attacked;
    GPtrArray *resists, *vulnerable, *immune; /* of char * */
    Whole speed;
    bool helpless, charmed;
} Gives;

extern const Schema GIVES_SCHEMA, VALUE_SCHEMA;

/* EDGE_NONE for an amount, or for NULL. */
Edge edge_named(const char *text);
bool names_hold(const GPtrArray *names, const char *name);
