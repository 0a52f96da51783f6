/* Power rolls, and levelling up. */
#pragma once

#include "game/act.h"

Rule play_award, play_level_up;

/* An act's one Power roll, which each target's armor reads differently. All zero for none. */
typedef struct {
    const Character *who;
    PowerDice dice;
    Whole faces[MOST_BOND];
} PowerThrow;

bool power_throw(Scene *scene, const Character *who, const Manifestation *source, const Act *act,
                 PowerThrow *thrown);
/* `target` may be NULL. */
PowerReading power_throw_read(Scene *scene, const PowerThrow *thrown, const Character *target);
/* The same, and tells it under this name. */
PowerReading power_throw_tell(Scene *scene, const PowerThrow *thrown, const char *name,
                              const Character *target);

/* For each of its Manifestations. */
Whole most_level_ups(const Character *who, const Settings *rules);
/* `raise` is ACT_RAISE_BOND or ACT_RAISE_TIER. */
bool level_up_is_open(const Character *who, const Manifestation *manifestation, ActKind raise,
                      const Settings *rules, GError **error);
