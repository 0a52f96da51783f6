/* Acts that change no character: dice and words. */
#pragma once

#include "game/act.h"

Rule play_roll, play_roll_amount, play_queue, play_note, play_whisper, play_session;
/* Adds to the latest event how a total fared against a number, unless that is UNSET. */
void tell_verdict(Scene *scene, Whole total, Whole target);
