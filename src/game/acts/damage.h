/* From an amount of damage to a wound. */
#pragma once

#include "game/scene.h"

typedef struct {
    Whole amount;
    const char *kind; /* or NULL */
    bool halved;
    bool aimed; /* it comes from an act, so `takes` counts */
} Blow;

/* Sets `*dealt` to what is left after the modifiers, before temporary health. */
bool damage_deal(Scene *scene, Character *who, Blow blow, Whole *dealt);
/* These go straight to a stat's bandwidth. */
void damage_take(Scene *scene, Character *who, Stat *stat, Whole amount);
void damage_heal(Scene *scene, Character *who, Stat *stat, Whole amount);
/* An act's healing, of which players hear only what was asked, so that it measures no foe. */
void damage_mend(Scene *scene, Character *who, Stat *health, Whole amount);
void damage_give_temp(Scene *scene, Character *who, Whole amount);
