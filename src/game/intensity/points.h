/* Spending discretionary points, quests, doctrine and implants. */
#pragma once

#include "game/act.h"

Rule play_buy, play_quest, play_emeritus, play_study, play_attend, play_implant, play_unimplant;

/* The price of one more step, and why it can't be bought now. */
Amount step_price_of(const Trait *trait, Aspect aspect, const Settings *rules);
bool step_can_be_bought(const World *world, const Character *who, const Trait *trait, Aspect aspect,
                        GError **error);
/* Whether it is a party member with an avatar to build, or a point to spend. */
bool character_can_build(const Character *who, const Settings *rules);
bool character_awaits_avatar(const Character *who);
/* Takes back what they gave, and refunds them. */
void implants_undo(Character *who);
