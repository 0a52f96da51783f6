/* Acts that make avatars. */
#pragma once

#include "game/act.h"

Rule play_spawn, play_newcomer, play_accept, play_respawn, play_rehab, play_release, play_npc;
