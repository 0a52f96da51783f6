/* Checking what an action became against the numbers in its own text. It reads the sheet's keys and
 * the text afresh, so that it doesn't share a reader's mistake. */
#pragma once

#include "game/state/ability.h"
#include "sheet/import/findings.h"
#include "sheet/import/statblock.h"

/* `ability` is NULL for one that went in the notes, and `save` unless one goes with its attack. */
void audit_feature(Findings *findings, const char *creature, const Feature *feature,
                   const Ability *ability, const Ability *save);
