/* Game time: one tick, and long waits that leave exactly what single ticks would. */
#pragma once

#include "game/scene.h"

bool tick_once(Scene *scene);

typedef enum { STOP_NONE, STOP_OVERLOAD, STOP_DOWN, STOP_OVERDRAFT } Stop;

typedef struct {
    Ticks wanted;
    bool careful; /* also stop at going down, and before an overdraft */
    Ticks passed;
    Stop stop;
    const Character *who; /* whose overdraft it stopped before */
    const Trait *trait;
} Passage;

bool tick_many(Scene *scene, Passage *passage);
