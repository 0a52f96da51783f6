/* Bytes from the terminal, as keys, pastes and the mouse. libtickit names each whole sequence. */
#pragma once

#include "ui/terminal/loop.h"

#include <glib.h>
#include <tickit.h>

typedef struct Decoder Decoder;

/* Adds Events to `events` as they are complete. NULL if the terminal's type is unknown. */
Decoder *decoder_new(GArray *events);
void decoder_free(Decoder *decoder);
/* Whoever runs the loop on this terminal object frees it. */
TickitTerm *decoder_term(const Decoder *decoder);

void decoder_take(Decoder *decoder, const char *bytes, size_t count);
/* When to stop waiting for the rest of a sequence, by g_get_monotonic_time; or FOREVER. */
Whole decoder_deadline(Decoder *decoder);
void decoder_give_up(Decoder *decoder);
