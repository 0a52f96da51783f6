/* The events that code reads, as well as the log. Each is reported in one place. */
#pragma once

#include "game/scene.h"

/* Ends the latest test's event. */
void report_outcome(Scene *scene, TestOutcome outcome);
/* What one use of an ability came to on one target. */
void report_reach(Scene *scene, const Character *user, const char *ability, const Character *target,
                  ReachReport reach);
/* `who` has gone down, or has got up. */
void report_fall(Scene *scene, const Character *who, bool down);

/* Ends what a trigger, a hazard or a called save did. */
void report_done(Scene *scene);
