/* Pushes and pulls. They wait for the end of their act, as a hazard may then have to be played. */
#pragma once

#include "game/acts/resolver.h"
#include "game/ground/geometry.h"

/* The next space of a push away from `user`, or of a pull towards it; or NOWHERE if it stops. */
typedef struct {
    Space user;
    Direction direction;
    bool pulls;
} Shoving;

Shoving shoving_of(Space user, Space target, bool pulls);
Space shoving_next(const Grid *grid, Shoving shoving, Space from);

/* Plays a use in that way, and then its pushes and pulls. */
bool use_play_out(Scene *scene, Use *use, bool (*play)(Scene *scene, Use *use));
