/* The latest roll among some events, for the dice pane. */
#pragma once

#include "game/state/table.h"
#include "view/view.h"

/* `roller` is the id of whose roll it must be, or 0 for anyone's. */
void dice_card_fill(DiceCard *card, const GPtrArray *events, Viewer viewer, Whole roller);
