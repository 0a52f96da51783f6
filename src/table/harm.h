/* Damage and healing, and how they are told. */
#pragma once

#include "table/scene.h"

void harm_deal(Scene *scene, Character *who, Stat *stat, Whole amount);
void harm_heal(Scene *scene, Character *who, Stat *stat, Whole amount);
