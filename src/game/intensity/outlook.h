/* What the coming ticks hold for a trait. */
#pragma once

#include "game/event.h"
#include "game/intensity/exertion.h"

Outlook trait_outlook(const Character *who, const Trait *trait, const Settings *settings);
/* The same as parts of an event. */
void trait_describe_outlook(Listener *listener, const Character *who, const Trait *trait,
                            const Settings *settings);
/* The trait of a pace that gives out first, or NULL if none does. */
const Trait *pace_first_to_tire(const Character *who, const Settings *settings);
