/* A save or a check as the GM puts it together, with each one's chance. */
#pragma once

#include "view/drafts/drafts.h"
#include "view/filter.h"

void roll_call_work_out(RollCall *call, Sight sight);
