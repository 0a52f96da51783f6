/* How long conditions last, and ending those whose time is up. */
#pragma once

#include "game/scene.h"

/* The name of the one whose turn ends it, or NULL. */
const char *condition_anchor(const Condition *condition);
void condition_forget_anchor(Condition *condition);
/* Ticks, a turn and a channel are each a term. It lasts while any is left, or for ever if it never
 * had one. */
bool condition_has_term(const Condition *condition);

void conditions_count_down(const Table *table, Character *who, Ticks ticks);

/* Ends those that have run out, or whose channel, rival, stat or character is gone. */
void conditions_settle(Scene *scene);
void conditions_turn_starts(Scene *scene, const Character *acting);
void conditions_turn_ends(Scene *scene, const Character *acting);
void conditions_fight_ends(Scene *scene);
