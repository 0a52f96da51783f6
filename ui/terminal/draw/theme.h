/* Colours, named for their roles, and the ASCII twin of each glyph. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    ROLE_PLAIN,
    ROLE_DIM,
    ROLE_STRONG,
    ROLE_FRAME,
    ROLE_ACCENT,
    ROLE_GOOD,
    ROLE_WARNING,
    ROLE_DANGER,
    ROLE_BANNER,
    ROLE_HEALTH,
    ROLE_BANDWIDTH,
    ROLE_CHANNEL,
    ROLE_LOSS,
    ROLE_ENDURANCE,
    ROLE_BURST,
    ROLE_NOTE,
    ROLE_FOE,
    ROLE_STRUCK,
    ROLE_PAPER, /* black on white, whatever the terminal's own colours */
    ROLES,
} Role;

enum { DEFAULT_COLOUR = -1 };

typedef struct {
    short rich, basic; /* of 256 colours, and of 8 */
    bool bold, reverse;
    bool faint; /* where there is no grey */
} Style;

extern const Style STYLES[ROLES];

/* The character that stands in where the locale is not UTF-8. */
gunichar ascii_twin(gunichar character);
