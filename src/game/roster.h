/* Joining and leaving the table, and being in sight. */
#pragma once

#include "base/few.h"
#include "game/act.h"

Rule play_add, play_remove, play_rename, play_hide, play_reveal, play_bench, play_enter, play_yield,
    play_kill;

/* Takes `who` over, rolls the dice of its sheet, and gives it an id. The move's end seats it. */
bool roster_join(Scene *scene, Character *who);
Joiner joiner_of(const Character *who);
/* Rolls any maximum or count that a sheet gave as dice. */
bool roster_roll_stats(Scene *scene, Character *who);
/* The names for `count` newcomers of one kind, as a list that owns them. NULL if refused. */
GPtrArray *roster_names(Scene *scene, const char *kind, Whole count);
/* Refuses, before any is made, copies that would take the table past its limits. */
bool roster_has_room_for(Scene *scene, const Character *model, Whole count);

/* Brings in so many like `model`, and adds them to `joined`. It tells nobody. */
bool roster_add(Scene *scene, const Character *model, Whole count, Few *joined);
void roster_remove(Scene *scene, Character *who);
/* Brings those whose round has come off the bench. Returns whether there were any. */
bool roster_admit_arrivals(Scene *scene);
/* The act that brings in so many times an entry of the encounter of this name, which may be NULL.
 */
Act squad_act(const Squad *squad, const char *encounter, const Character *model, Whole times);
/* Makes a bestiary entry what an encounter's entry says of it. */
void squad_prepare(const Squad *squad, Character *model);
