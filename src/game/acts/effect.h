/* The text of an act, compiled: "deal 1d8 + Str slashing, inflict Prone 1", and "1d20 + Str vs AC".
 */
#pragma once

#include "base/record.h"
#include "dice/notation.h"

/* Each has a row in game/acts/verbs.c. */
typedef enum {
    VERB_DEAL,
    VERB_HEAL,
    VERB_DRAIN,
    VERB_RESTORE,
    VERB_TEMP,
    VERB_INFLICT,
    VERB_CURE,
    VERB_USE,
    VERB_BREAK,
    VERB_KILL,
    VERB_SAY,
    VERB_SUMMON,
    VERB_PUSH,
    VERB_PULL,
    VERB_LAY,
    VERB_OTHER
} Verb;

typedef enum { ANCHOR_NONE, ANCHOR_USER, ANCHOR_TARGET, ANCHOR_NAMED, ANCHOR_UNREAD } AnchorKind;

/* The turn that ends an inflicted condition. */
typedef struct {
    AnchorKind kind;
    bool through; /* its end does, and not its start */
    char *name;   /* of ANCHOR_NAMED */
    char *words;  /* as they were written */
} Anchor;

typedef struct Clause {
    Verb verb;
    Expression *amount;   /* or NULL */
    Expression *critical; /* a deal's amount with its dice rolled twice over; NULL if too many */
    Expression *level;    /* or NULL */
    char *name;    /* the kind, stat, condition or ability; or the words to announce. May be NULL */
    Symbol symbol; /* of that */
    char *whole_name;            /* all of an inflict's words, where they might be one name; see
                                    clause_as_meant */
    struct Clause *announcement; /* what a summon's words mean if the last of them is a value */
    char *text;                  /* of a say */
    Anchor anchor;
    bool to_self; /* also if it applies only once */
} Clause;

typedef struct {
    GPtrArray *clauses;
    bool half; /* it is the word half, and has no clauses */
    bool reads_total, reads_margin, reads_natural;
    bool needs_no_target; /* every clause applies only once */
} Effect;

typedef struct {
    Expression *left, *right;
} Test;

/* The second is for a Manifestation's ability, where "cure sync" is an announcement. */
extern const Compiler EFFECT_COMPILER, POWER_EFFECT_COMPILER, TEST_COMPILER;

/* For NULL, one with no clauses. */
const Effect *effect_or_nothing(const Effect *effect);

/* These check the form alone. game/acts/soundness.h checks the names against a sheet. */
bool effect_check(const char *text, GError **error);
bool effect_check_otherwise(const char *text, GError **error);
bool effect_check_short(const char *text, GError **error);
bool test_check(const char *text, GError **error);
bool formula_check(const char *text, GError **error);
