/* The items on a SheetView. */
#pragma once

#include "view/sheet/parts.h"

void describe_items(Describing *describing);
