/* Reading one clause as people write it. */
#pragma once

#include "game/acts/effect.h"

#define NEEDS_A_VERB                                                                               \
    "it needs a verb such as deal, heal or inflict; any other must end in an amount, as in: push " \
    "2"

/* "deals" is "deal". VERB_OTHER for any other word. */
Verb verb_named(const char *word);
/* The verb that this other word is a slip of the fingers away from, or NULL. */
const char *verb_one_slip_from(const char *word);

Clause *clause_read(const char *text, bool of_power, GError **error);
void clause_free(Clause *clause);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Clause, clause_free)
