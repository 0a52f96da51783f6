/* Whether an act comes when it should. Nothing is refused for that: the log marks it. */
#pragma once

#include "game/scene.h"

/* Has the next event marked if the act is irregular. With `spends_turn`, it is the turn's one act.
 */
void timing_note_act(Scene *scene, const Character *who, bool spends_turn);
/* A collaboration is the act of a member's present turn, or else of its coming one. */
void timing_note_collaboration(Scene *scene, const Character *who);
void timing_note_turn(Scene *scene, const Character *who);
