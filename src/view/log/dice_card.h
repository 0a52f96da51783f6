/* The latest roll among some events, for the dice pane. */
#pragma once

#include "game/state/table.h"
#include "view/view.h"

void dice_card_fill(DiceCard *card, const GPtrArray *events, Viewer viewer);
