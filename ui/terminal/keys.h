/* The keys of the main screen. */
#pragma once

#include "ui/terminal/action.h"

extern const Action MAIN_ACTIONS[];
