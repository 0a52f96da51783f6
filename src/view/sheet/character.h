/* From a character to its SheetView. */
#pragma once

#include "view/filter.h"
#include "view/sheet/sheet.h"

/* `who` is one of the sight's own characters. */
SheetView *sheet_describe(Sight sight, const Character *who);
