/* Conditions, Overpowering and Contests: applying them, firing their drains, and ending them. */
#pragma once

#include "table/scene.h"

#define CONTEST "Contest"

/* A fresh condition on `who`, in place of any of that name. NULL if refused. */
Condition *condition_apply(Scene *scene, Character *who, const char *name);
/* "drains 3 Health every 2 ticks", or "". */
char *condition_drain_text(const Condition *condition);
/* "2 ticks", "until Tomas", or "". */
char *condition_time_text(const Condition *condition);

/* Ticks until it next fires, at least 1; FOREVER if it never does. */
Ticks condition_fires_in(const Character *who, const Condition *condition);
/* The least and the most that a firing can take. They are equal only if it needs no roll. */
Range condition_drain_range(const Condition *condition, bool *rolls);

/* Fires the drains that are due on the tick that is passing. */
bool conditions_fire(Scene *scene);
void conditions_count_down(const Table *table, Character *who, Ticks ticks);
/* Ends those that have run out, or whose channel, rival, stat or character is gone. */
void conditions_settle(Scene *scene);
void conditions_turn_starts(Scene *scene, const Character *acting);
void conditions_turn_ends(Scene *scene, const Character *acting);
void conditions_fight_ends(Scene *scene);
void conditions_rename(Table *table, const char *from, const char *to);
