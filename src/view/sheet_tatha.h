/* A sheet's stats, abilities and equipment. */
#pragma once

#include "view/sheet_parts.h"

void describe_stats(Describing *describing);
void describe_abilities(Describing *describing);
void describe_equipment(Describing *describing);
