/* Judging codes, and slowing down those who guess, however many connections they use. */
#pragma once

#include "view/view.h"

enum { GUESS_SECONDS = 2 /* between an address's guesses, once its free ones are spent */ };

typedef struct {
    int free_guesses;  /* from one address, before it must wait */
    GHashTable *debts; /* an address to the time at which its wrong guesses are worked off */
} Guard;

Guard guard_new(int free_guesses);
void guard_clear(Guard *guard);
/* When the next guess from this address may be judged, by g_get_monotonic_time. */
Whole guard_opens_at(const Guard *guard, const char *address);
void guard_note_failure(Guard *guard, const char *address);

/* The guest whose user name and code these are, or NULL. */
const Guest *guest_for_code(const View *view, const char *user, const char *code);
const Guest *guest_for_token(const View *view, const char *token);
