/* From a character to its Sheet. */
#pragma once

#include "view/filter.h"
#include "view/sheet.h"

/* `who` is one of the sight's own characters. */
Sheet *sheet_describe(Sight sight, const Character *who);
