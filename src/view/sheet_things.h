/* The items on a Sheet. */
#pragma once

#include "view/sheet_parts.h"

void describe_things(Describing *describing);
