/* Intensity's traits: their pools, and what each level of effort costs. */
#pragma once

#include "game/state/settings.h"

enum { LEAST_MAX_INTENSITY = 5, STEADY_INTENSITY = 4, MOST_ENDURED = 16 };

typedef enum { ZONE_RECOVERING, ZONE_STEADY, ZONE_ENDURANCE, ZONE_BURST } Zone;
extern const char *const ZONE_NAMES[];

/* The two pools, and the kinds of Eustress that they earn. */
typedef enum { LOW, HIGH, POOLS } Pool;

typedef enum { ASPECT_ENDURANCE, ASPECT_INTENSITY } Aspect;
extern const char *const ASPECT_NAMES[];  /* as they are typed */
extern const char *const ASPECT_TITLES[]; /* as the game calls them */

typedef struct {
    Whole intensity; /* UNSET for no effort at all */
    Amount percent;  /* if one was typed, or UNSET */
} Effort;

typedef struct {
    RECORD_HEAD;
    Amount pending, progress, distress;
} Growth;

typedef struct {
    RECORD_HEAD;
    Whole max_intensity, endurance;
    bool speed, disabled, overdraft;
    Effort selected;
    Effort checked;  /* the highest used in a check since the last tick */
    Whole fought_at; /* its intensity when its owner last stopped fighting */
    Aspect training;
    Amount pool[POOLS], pool_max[POOLS];
    Growth growth[POOLS];

} Trait;

extern const Schema ATTRIBUTE_SCHEMA, SKILL_SCHEMA, SPECIALTY_SCHEMA;

typedef struct {
    RECORD_HEAD;
    char *of;
    Whole bonus;
} Specialty;

/* `points` times 1.1^(value / 7): the curve of pools and prices. */
Amount curve(Whole points, Whole value);
Amount endurance_pool_size(Whole endurance);
/* Works out the pools' maximums, and brings pools and efforts within bounds. */
void trait_derive(Trait *trait, const Settings *settings);
/* Keeps its share of the pool, as the setting burst_pool changes. */
void trait_resize_burst_pool(Trait *trait, Whole from, Whole to);
bool trait_is_doctrine(const char *name);

Effort effort_plain(Whole intensity);
/* Reads "12" or "75%", and checks it against the trait. */
bool effort_parse(const Trait *trait, const char *text, const Settings *settings, Effort *effort,
                  GError **error);
Zone effort_zone(Effort effort);
Pool effort_pool(Effort effort);
Effort effort_higher(Effort one, Effort other);
/* What a tick at this effort costs its pool. */
Amount effort_cost(const Trait *trait, Effort effort, const Settings *settings);
bool effort_affordable(const Trait *trait, Effort effort, const Settings *settings);
/* What a tick at this intensity gives back to a pool. */
Amount recovery_rate(const Trait *trait, Pool pool, Whole intensity, const Settings *settings);

/* Speed in eighths of a mile an hour, which keeps distance exact. A tick at that is one stride. */
Whole speed_strides(Whole total);
double strides_mph(Whole strides);
double strides_yards(Whole strides);
