/* Intensity within one life: choosing effort, checks, chases, training and routine. */
#pragma once

#include "game/act.h"

Rule play_intensity, play_resume, play_check, play_pace, play_leave_chase, play_overdraft,
    play_train, play_routine, play_eat;

bool check_can_charge(const Character *who, const Trait *trait, Effort effort,
                      const Settings *rules, GError **error);
/* Has the next tick pay for this effort, or refuses one that the trait can't make. */
bool check_charge(Scene *scene, const Character *who, Trait *trait, Effort effort);
/* Has the next tick pay for the pace that an act names, and sets `*total` to that. */
bool run_charge(Scene *scene, Character *who, const Act *act, Whole *total);
/* Whether `resume` would change any intensity. */
bool character_can_resume(const Character *who);
/* The skill that it runs with, or would; NULL if it has none. */
const Trait *running_skill(const Character *who);
