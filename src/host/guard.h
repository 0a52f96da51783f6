/* Judging codes, and slowing down those who guess, however many connections they use. */
#pragma once

#include "host/host.h"

typedef struct {
    GHashTable *debts; /* an address to the time at which its wrong guesses are worked off */
} Guard;

Guard guard_new(void);
void guard_clear(Guard *guard);
/* When the next guess from this address may be judged, by g_get_monotonic_time. */
Whole guard_opens_at(const Guard *guard, const char *address);
void guard_note_failure(Guard *guard, const char *address);

/* The guest whose user name and code these are, or NULL. */
const Guest *guest_for(const View *view, const Knock *knock);
