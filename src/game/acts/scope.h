/* What the names in an act's amounts stand for. */
#pragma once

#include "base/few.h"
#include "game/act.h"
#include "game/acts/effect.h"
#include "game/acts/influences.h"

/* Make one with scope_on, and then fill in what the act knows. */
typedef struct {
    Namer namer;
    Scene *scene; /* NULL when a sheet is checked: names then have no numbers, and must exist */
    const Character *who;   /* whose sheet is read */
    const Ability *ability; /* may be NULL, as may the next two */
    const GPtrArray *steps;
    const GArray *pushes;
    Whole rank;
    const Condition *condition;
    bool has_power, has_attack;
    PowerReading reading;
    Whole total, margin;
    bool margin_is_secret; /* it was against a foe */

    Few *traits;      /* if not NULL, it gets each Trait that is read */
    bool read_secret; /* a value that it read has a modifier that players don't know of */
} Scope;

Scope scope_on(Scene *scene, const Character *who);
/* The same act's names, over somebody else's sheet. */
Scope scope_moved(Scope scope, const Character *who);
Scope scope_of_influence(Scene *scene, const Influence *influence);
/* For checking one of `who`'s abilities. */
Scope scope_of_ability(const Character *who, const Ability *ability);
/* Parses clauses whose amounts will be read in this scope. */
GPtrArray *scope_clauses(const Scope *scope, const char *text, GError **error);
/* The same, from those that the table keeps. */
const GPtrArray *scope_kept_clauses(const Scope *scope, const Table *table, const char *text,
                                    GError **error);
/* The effort that the act names for a trait, or else the one selected. */
Effort scope_effort(const Scope *scope, const Trait *trait);
