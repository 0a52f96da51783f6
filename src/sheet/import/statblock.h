/* A creature as another tool describes it. Every reader fills one in, in the source's own words. */
#pragma once

#include "base/record.h"

#include <jansson.h>

enum { SCORES = 6 };

/* Those up to FACT_PLAYER become part of a sheet, and the rest are kept in its notes. */
typedef enum {
    FACT_NAME,
    FACT_HP,
    FACT_AC,
    FACT_INITIATIVE,
    FACT_SAVES,
    FACT_RESISTS,
    FACT_VULNERABLE,
    FACT_IMMUNE,
    FACT_CONDITIONS,
    FACT_PLAYER,
    FACT_SIZE,
    FACT_TYPE,
    FACT_ALIGNMENT,
    FACT_CHALLENGE,
    FACT_XP,
    FACT_HIT_DICE,
    FACT_SPEED,
    FACT_SCORE, /* the first of the six */
    FACT_SKILLS = FACT_SCORE + SCORES,
    FACT_SENSES,
    FACT_LANGUAGES,
    FACT_LEGENDARY,
    FACT_SOURCE,
    FACT_ID,
    FACT_DESCRIPTION,
    FACTS,
} Fact;

typedef enum {
    FEATURE_ACTION,
    FEATURE_BONUS,
    FEATURE_REACTION,
    FEATURE_LEGENDARY,
    FEATURE_TRAIT,
    FEATURE_KINDS
} FeatureKind;

typedef struct {
    RECORD_HEAD;
    FeatureKind kind;
    char *text;
    char *fields; /* what the source's fields say that it does, put in the usual wording; or NULL */
    char *usage;  /* "Recharge 5-6" or "3/Day", if that isn't part of its name */
} Feature;

/* Something that no Fact stands for. Its name is its label. */
typedef struct {
    RECORD_HEAD;
    char *text;
} Extra;

typedef struct {
    char *facts[FACTS]; /* NULL where nothing is said */
    GPtrArray *features, *extras;
    bool fields_first;      /* its texts may be out of date, or hold no numbers */
    bool extras_are_values; /* those that are numbers, as a spreadsheet's are */
} StatBlock;

/* A list that owns its StatBlocks. */
GPtrArray *statblocks_new(void);
StatBlock *statblocks_add(GPtrArray *blocks);

const char *fact_label(Fact fact);
/* Its letters and digits. */
char *label_key(const char *label);
/* The Fact that people mean by a key or a column's header; otherwise FACTS. */
Fact fact_named(const char *label);
/* The same for a list of features; otherwise FEATURE_KINDS. */
FeatureKind features_named(const char *label);

/* Takes a label and its text. What is given twice, or isn't known, becomes an Extra. */
void statblock_set(StatBlock *block, const char *label, const char *text);
/* The same for a value of any shape. */
void statblock_take(StatBlock *block, const char *label, const json_t *value);
/* Takes every member of an object, but for those whose keys match the pattern `skipped`. */
void statblock_take_all(StatBlock *block, const json_t *object, const char *skipped);

Feature *statblock_add_feature(StatBlock *block, FeatureKind kind, const char *name,
                               const char *text);
/* From an object with a name and a text. */
Feature *statblock_take_feature(StatBlock *block, FeatureKind kind, const json_t *entry);
/* From paragraphs that each start with a title. `name` is for any text before the first. */
void statblock_split_features(StatBlock *block, FeatureKind kind, const char *name,
                              const char *text);
