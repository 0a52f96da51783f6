/* A creature as another tool describes it. Every reader fills one in, in the source's own words. */
#pragma once

#include "base/record.h"
#include "sheet/import/deed.h"

#include <jansson.h>

enum { SCORES = 6, SPELL_LEVELS = 10 };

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
    FeatureKind kind;
    char *name;
    char *text;   /* without markup, but with its lines */
    char *usage;  /* "Recharge 5-6" or "3/Day", as words */
    Deed *deed;   /* NULL until something is known of it: see feature_deed */
    char *pool;   /* the action whose uses it shares with that action's other options, or NULL */
    char *doubts; /* what its reader couldn't take, or NULL */
    Whole count;  /* of an item that is carried; otherwise UNSET */
    bool rough_fields; /* its tool's fields drop or garble parts, so they only fill in for its text
                        */
} Feature;

/* Something that no Fact stands for. Its name is its label. */
typedef struct {
    RECORD_HEAD;
    char *text;
} Extra;

typedef struct {
    char *facts[FACTS]; /* NULL where nothing is said */
    GPtrArray *features, *extras;
    Whole slots[SPELL_LEVELS];
    char *spells[SPELL_LEVELS]; /* the names of each level's, from the cantrips up; or NULL */
    GPtrArray *parents;         /* the names of the blocks that it extends, until they are found */
    GPtrArray *disowned;        /* the names of their features that it does without */
    GPtrArray *doubts;          /* what its reader guessed or couldn't take */
    bool extras_are_values;     /* those that are numbers, as a spreadsheet's are */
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
/* A copy of another block's. */
void statblock_copy_feature(StatBlock *block, const Feature *feature);
void statblock_add_extra(StatBlock *block, const char *label, const char *text);
/* Its facts, which start blank. */
Deed *feature_deed(Feature *feature);
void feature_doubt(Feature *feature, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* From an object with a name and a text, and perhaps attack_bonus, damage_dice and damage_bonus. */
Feature *statblock_take_feature(StatBlock *block, FeatureKind kind, const json_t *entry);
/* From paragraphs that each start with a title. `name` is for any text before the first. */
void statblock_split_features(StatBlock *block, FeatureKind kind, const char *name,
                              const char *text);
