/* The event that a trigger answers, in words. */
#pragma once

#include "game/event.h"
#include "game/state/when.h"

/* A pattern for an EVENT_TRIGGERED, such as "as {stat} ends". */
const char *cause_pattern(const Event *triggered);
/* For a sheet: "When hurt by fire". */
char *trigger_words(const Trigger *trigger);
