/* Stats, pools and growth as gauges, with the coming tick foreseen. */
#pragma once

#include "game/intensity/outlook.h"
#include "view/filter.h"
#include "view/view.h"

void gauge_from_stat(Gauge *gauge, const Character *who, const Stat *stat, Sight sight);
void gauge_from_pool(Gauge *gauge, const Trait *trait, Pool pool, const Outlook *outlook);
/* Adds one for each pool that has a step to work towards. `next` counts what is pending. */
void gauges_add_growth(GPtrArray *gauges, const Trait *trait, const Settings *rules);
/* "endurance −2.5 · lasts 4 ticks" */
char *outlook_text(const Character *who, const Trait *trait, const Settings *rules);
