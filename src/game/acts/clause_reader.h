/* Reading one clause as people write it. */
#pragma once

#include "game/acts/effect.h"

#define NEEDS_A_VERB                                                                               \
    "it needs a verb such as deal, heal or inflict; any other must end in an amount, as in: push " \
    "2"

Clause *clause_read(const char *text, bool of_power, GError **error);
void clause_free(Clause *clause);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Clause, clause_free)
