/* Playing the triggers that answer what has happened. */
#pragma once

#include "game/triggers/cues.h"

/* Settles, plays or offers every trigger that is due, and lets summons leave. No pointer to a
 * summons outlasts it. */
bool triggers_answer(Scene *scene);

/* The same, but only if any event is waiting. */
static inline bool triggers_answer_if_due(Scene *scene)
{
    return !cues_are_waiting(scene) || triggers_answer(scene);
}
