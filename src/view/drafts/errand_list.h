/* The Errands that are open to a player just now. */
#pragma once

#include "view/drafts/errands.h"
#include "view/filter.h"

GPtrArray *errands_describe(Sight sight);
