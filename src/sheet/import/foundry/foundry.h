/* Foundry's dnd5e system, versions 3 to 5. It stores the parts of each number, and not the sum. */
#pragma once

#include "sheet/import/statblock.h"

typedef struct {
    StatBlock *block;
    const json_t *document, *items;
    json_t *system; /* a copy, which its effects have changed */
    Whole level, proficiency;
} Actor;

/* What a formula's @names are read from. */
typedef struct {
    const Actor *actor;
    const json_t *item; /* or NULL */
    Whole modifier;     /* @mod */
} RollData;

/* Older exports call it data. */
const json_t *system_of(const json_t *document);
bool is_type(const json_t *document, const char *type);
bool list_holds(const json_t *list, const char *word);
bool has_property(const json_t *item, const char *name);
Whole actor_modifier(const Actor *actor, const char *score);
Whole actor_spell_modifier(const Actor *actor);

/* The number that a path such as abilities.str.mod stands for, or UNSET. */
Whole formula_name(const RollData *data, const char *path);
/* As an amount, with its names filled in and its plain numbers added up. NULL if it can't be. */
char *formula_dice(const RollData *data, const char *formula);
/* The same for one without dice: 0 if it is empty, and UNSET if it can't be read. */
Whole formula_number(const RollData *data, const json_t *formula);
/* A bonus in the actor's own fields. One that can't be read is 0, and is reported. */
Whole actor_bonus(const Actor *actor, const char *path);

/* Changes `system` as its lasting effects do. */
void actor_apply_effects(Actor *actor);
/* UNSET if it can't be worked out. */
Whole actor_armor_class(const Actor *actor);

/* How an item attacks, whichever version stored it. */
typedef struct {
    const char *score;   /* empty for the usual one */
    const json_t *bonus; /* to hit */
    bool ranged, is_spell, flat;
} Wielding;

Whole wielding_modifier(const Actor *actor, const json_t *item, const Wielding *wielding);
/* Fills in `to_hit`, and returns what the item and the actor add to the first part of damage. */
char *wielding_read(Feature *feature, Deed *deed, const RollData *data, const Wielding *wielding);
/* These report to `feature` what they can't read. */
void item_add_damage(Feature *feature, Consequence *consequence, const RollData *data,
                     const char *formula, const char *kind);
/* `basis` is a score, spellcasting, or empty for the formula. */
void item_set_save(Feature *feature, Deed *deed, const RollData *data, const char *score,
                   const char *basis, const json_t *formula);
/* A distance and its units, in feet; 0 if there is none. */
Whole feet_of(const RollData *data, const json_t *value, const char *units);
/* How many it may be used on. */
void item_set_targets(Feature *feature, Deed *deed, const RollData *data, const json_t *count);
void item_set_sweep(Deed *deed, const char *shape, Whole feet);
FeatureKind kind_of_activation(const char *type);

/* Version 3 and older: an item's own fields say what it does. */
void read_item_v3(Feature *feature, const Actor *actor, const json_t *item);
/* Versions 4 and 5: its activities do. */
void read_item_v4(Feature *feature, const Actor *actor, const json_t *item);
/* In the sheet's order. */
GPtrArray *activities_of(const json_t *item);
Deed activity_deed(Feature *feature, const Actor *actor, const json_t *item,
                   const json_t *activity);
/* A copy, with a versatile weapon's larger dice in place of its own. */
json_t *item_in_two_hands(const json_t *item);
/* Its own range, target or duration, or the item's where it doesn't override that. */
const json_t *activity_part(const json_t *item, const json_t *activity, const char *key);

/* Its description, with the words that Foundry would show for each enricher. */
char *item_text(Feature *feature, const Actor *actor, const json_t *item);
/* Lists its spell items by level, and counts its slots. */
void actor_read_spells(const Actor *actor);
