/* Making an avatar from templates and the ledger. */
#pragma once

#include "game/scene.h"

/* How one trait of a new avatar comes about. */
typedef struct {
    Whole base[2], stacked[2]; /* by Aspect: the base alone, and with the professions */
} Origin;

/* The traits that `who` would spawn with now, before and after its ledger. */
Origin avatar_origin(const World *world, const Character *who, const char *trait);
/* Replaces the picked levels of `who` with `picks`, a list of Calling, if the rules allow them. */
bool avatar_pick(Scene *scene, Character *who, const GPtrArray *picks);
/* Makes the avatar of `who` anew from its professions, and refills all else. */
void avatar_spawn(const World *world, Character *who);
/* Sends the avatar in play to rehabilitation; avatar_spawn makes the stand-in. */
void avatar_hold(Character *who);
void avatar_release(const World *world, Character *who);

bool avatar_birth_is_empty(const Character *who);
/* Records a written character's traits as those that it respawns from, if none are yet. */
void avatar_note_birth(Character *who);
/* Carries the GM's edits of traits and marks, since `before`, into what `who` respawns from. */
void avatar_note_edits(Character *who, const Character *before);

/* A trait of `who`, made at its lowest values if it has none of that name. */
Trait *avatar_learn(const World *world, Character *who, const char *name);
