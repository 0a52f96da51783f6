/* Reading how hard a trait is pushed. Each adds one Push. */
#pragma once

#include "command/call.h"

/* "12" or "75%". */
bool arg_effort(Call *call, const Trait *trait, GArray *pushes);
/* "@12" or, for the effort selected, nothing. */
bool arg_push(Call *call, const Trait *trait, GArray *pushes);
