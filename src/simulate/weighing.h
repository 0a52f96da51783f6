/* What a option is likely to do. It is found by playing it, so the tactics need know no rule. */
#pragma once

#include "simulate/use_option.h"

/* A table for two, on which one tries its options on the other. */
typedef struct TrialTable TrialTable;
TrialTable *trial_table_new(const Table *table);
void trial_table_free(TrialTable *trial);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TrialTable, trial_table_free)

void trial_table_seat(TrialTable *trial, const Character *user, const Character *target);
/* Also notes in the option what it spends and switches on. One that is refused promises nothing. */
Expectation trial_table_weigh(TrialTable *trial, UseOption *option, Whole samples);

/* The health that an event takes from its character, or 0. */
Whole harm_in(const Table *table, const Event *event);
