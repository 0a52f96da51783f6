/* Writing a move down as its acts and its dice, and playing it again from those. */
#pragma once

#include "store/store.h"

/* Adds the move that has just been made in the scene, whose table still has its Changes. */
void replays_add(GPtrArray *replays, const char *command, const Scene *scene, json_t *acts);
/* Has the roller show the replay's dice again, and gives the scene its Joiners. */
void replay_begin(const Replay *replay, Scene *scene);
bool replay_play_acts(const Replay *replay, Scene *scene);
/* The replay then holds what has happened this time, and any dice and ids that weren't needed. */
void replay_end(Replay *replay, Scene *scene);
