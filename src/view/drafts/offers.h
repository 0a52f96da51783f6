/* Offers that more than one part of a view makes. */
#pragma once

#include "game/act.h"
#include "view/view.h"

/* A list of one Push. */
GArray *pushes_of(const Trait *trait, Whole intensity);
/* To turn a trait's intensity up or down by `step`. */
void offer_intensity(Offer *offer, const Table *table, const Character *who, const Trait *trait,
                     int step);
/* For a command that is no act, or is only begun: the command, and the name as one word. */
void offer_about(Offer *offer, const char *command, const char *name, Asks asks);
