/* The numbers in an action's text that nothing plays and no other check names. */
#pragma once

#include "sheet/import/deed.h"
#include "sheet/import/patterns.h"

typedef struct {
    const char *text;
    char *rest; /* the same, with spaces in place of what is accounted for */
} Leftovers;

Leftovers leftovers_new(const char *text);
void leftovers_clear(Leftovers *leftovers);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Leftovers, leftovers_clear)

/* `found` is a match within its `text`. */
void leftovers_strike(const Leftovers *leftovers, const Found *found);
/* The first match of `pattern` whose first group is that number, in digits or words. */
void leftovers_strike_one(const Leftovers *leftovers, const char *pattern, Whole number);
void leftovers_strike_all(const Leftovers *leftovers, const char *pattern);
/* The distances, durations, limits and counts that its act plays. `does` is that act's clauses. */
void leftovers_strike_played(const Leftovers *leftovers, const Deed *deed, const char *does);

/* Each number that is left, in quotes with the words that follow it. */
GPtrArray *leftovers_list(const Leftovers *leftovers);
