/* Who is at the table, the turn order, and rounds. */
#pragma once

#include "table/scene.h"

/* Takes `who` over, rolls the dice of its sheet, and gives it an id. fight_settle seats it. */
bool roster_join(Scene *scene, Character *who);
/* Rolls any maximum that a sheet gave as dice. */
bool roster_roll_stats(Scene *scene, Character *who);
/* The names for `count` newcomers of one kind, as a list that owns them. NULL if refused. */
GPtrArray *roster_names(Scene *scene, const char *kind, Whole count);
/* Refuses, before any is made, copies that would take the table past its limits. */
bool roster_has_room_for(Scene *scene, const Character *model, Whole count);
/* Frees those who are leaving, a list of Characters. */
bool roster_remove(Scene *scene, const GPtrArray *leaving);

bool fight_next(Scene *scene);
void fight_end(Scene *scene);
bool fight_roll_initiative(Scene *scene, Character *who);
/* Puts `who` where its initiative belongs. */
void fight_place(Table *table, const Character *who);
void fight_move(Table *table, Character *who, const Character *after);
/* Brings newcomers into the order, and moves on if the acting character has left it. */
bool fight_settle(Scene *scene);
