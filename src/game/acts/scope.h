/* What the names in an act's amounts stand for. */
#pragma once

#include "base/few.h"
#include "game/act.h"
#include "game/acts/effect.h"
#include "game/acts/influences.h"

/* Make one with scope_on, and then fill in what the act knows. */
typedef struct {
    Namer namer;
    Scene *scene;           /* NULL when a sheet is only read: names then have no numbers */
    const Character *who;   /* whose sheet is read */
    const Ability *ability; /* may be NULL, as may the next two */
    const GPtrArray *steps;
    const GArray *pushes;
    Whole rank;
    const Condition *condition;
    bool has_power, has_attack;
    PowerReading reading;
    Whole total, margin, harm, natural;
    bool margin_is_secret; /* it was against a foe */

    Favour favour;    /* of the amount, for a forecast */
    bool critical;    /* a deal's dice are rolled twice over */
    bool read_secret; /* a value that it read has a modifier that players don't know of */
} Scope;

Scope scope_on(Scene *scene, const Character *who);
/* The same act's names, over somebody else's sheet. */
Scope scope_moved(Scope scope, const Character *who);
Scope scope_of_influence(Scene *scene, const Influence *influence);
/* For checking one of `who`'s abilities. */
Scope scope_of_ability(const Character *who, const Ability *ability);
/* Whether a name would stand for something here. If it is one of the sheet's traits, that is set.
 */
bool scope_knows(const Scope *scope, const Term *name, Trait **trait);
/* Whether it stands for something that the act has yet to roll. */
bool scope_awaits(const Scope *scope, const Term *name);
/* Refuses an amount with a name that would stand for nothing. */
bool scope_check(const Scope *scope, const Expression *amount, GError **error);
/* The clause; or, where its words are one condition's name after all, a plainer one in `room`. */
const Clause *clause_as_meant(const Clause *clause, const Scope *scope, const World *world,
                              Clause *room);
/* The effort that the act names for a trait, or else the one selected. */
Effort scope_effort(const Scope *scope, const Trait *trait);
