/* Who goes when: initiative, places in the order, and foes that share a turn. */
#pragma once

#include "base/few.h"
#include "game/act.h"

Rule play_roll_order, play_initiative, play_move;

/* Numbered foes of one kind. */
bool are_kin(const Character *one, const Character *other);
/* Adds `who` and those who share its turn, in turn order. */
void order_band(Few *band, const Table *table, const Character *who);
bool order_has_turn(const Table *table, const Character *who);
/* Puts `who` where its initiative belongs. */
void order_place(Table *table, const Character *who);
/* Moves `who` and its band next to `other`'s; with no `other`, to the very start or end. */
void order_move(Table *table, const Character *who, const Character *other, bool after);
/* Puts them straight after their summoner. */
void order_seat_summons(Table *table, const Character *summoner, const GPtrArray *summoned);
/* Rolls for those who have no initiative, and places those who have no place. */
bool order_seat_newcomers(Scene *scene);
/* Lays the whole order out by initiative. Ties stay as they stand. */
bool order_lay_out(Scene *scene, GPtrArray *standing);
