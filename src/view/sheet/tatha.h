/* A sheet's stats, abilities and equipment. */
#pragma once

#include "view/sheet/parts.h"

void describe_stats(Describing *describing);
void describe_abilities(Describing *describing);
void describe_equipment(Describing *describing);

/* Fills in an item for one of the character's abilities, or of its Manifestations'. */
void describe_ability(SheetRow *item, const Describing *describing, const Ability *ability);
