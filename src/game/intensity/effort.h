/* Passing ticks for a character's traits, with its routine, ledger and pace. */
#pragma once

#include "game/intensity/exertion.h"
#include "game/scene.h"

Exertion effort_exertion(const Character *who, Trait *trait, const Settings *settings);
void effort_pass(Scene *scene, Character *who, Ticks ticks);
/* Tells what gave out, grew or wore down, which effort_pass leaves untold in a brief scene. */
void effort_tell_since(Scene *scene, const Character *who, const Character *before);
/* Pays now for the checks that the next tick would, before these traits are replaced. */
void effort_pay_checks(Scene *scene, Character *who);
/* The strides that the selected intensities cover in a tick; 0 outside a chase. */
Whole effort_pace(const Character *who);
