/* Jobs, under the words that people look for them by. */
#pragma once

#include "view/view.h"

typedef struct {
    const char *words; /* separated by commas */
    const char *text;
    bool for_players;
} HowTo;

/* Ends with one that has no words. */
extern const HowTo HOW_TOS[];

/* Whether any of its words starts with what is sought, or the other way round. */
bool how_to_is_found(const HowTo *job, const char *sought, Station station);
