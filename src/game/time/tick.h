/* Game time: one tick, and long waits that leave exactly what single ticks would. */
#pragma once

#include "game/act.h"

Rule play_live_tick;

bool tick_once(Scene *scene);
/* The same, even while an overload holds the clock. */
bool tick_pass(Scene *scene);
bool character_regenerates(const Character *who);

typedef enum { STOP_NONE, STOP_OVERLOAD, STOP_DOWN, STOP_OVERDRAFT } Stop;

typedef struct {
    Ticks wanted;
    bool careful; /* also stop at going down, and before an overdraft */
    Ticks passed;
    Stop stop;
    const Character *who; /* whose overdraft it stopped before */
    const Trait *trait;
    Whole downs; /* the scene's, as it began */
    Whole work;
} Passage;

/* Gives it a `stop`, if anything that has happened calls for one. */
void passage_note_stop(Passage *passage, const Scene *scene);
/* It breaks off with no `stop` when somebody joins or leaves a fight, as the turn may have to pass.
 */
bool tick_many(Scene *scene, Passage *passage);
