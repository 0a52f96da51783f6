/* What the coming ticks hold, worked out for display. It changes nothing that is stored. */
#pragma once

#include "table/table.h"

/* Fills in each stat's coming loss and each trait's outlook. */
void outlook_foresee(Character *who, const Settings *settings);
/* "endurance · 2.5 a tick · lasts 4 ticks", for a trait that has been foreseen. */
char *outlook_text(const Trait *trait);
/* The trait of a pace that gives out first, or NULL if none does. */
const Trait *outlook_first_to_tire(const Character *who);
