/* Each kind of event's sentence, and who may read it. */
#pragma once

#include "game/event.h"
#include "view/view.h"

/* The first is the strictest, so that a row which forgets to say tells players nothing. Whatever
 * it says, nobody hears of a character that is out of their sight. */
typedef enum {
    FOR_THE_GM,
    FOR_ITS_PLAYER,
    FROM_THE_SHEET, /* players don't hear it of a foe, or from another's closed sheet */
    FOR_ALL_IN_SIGHT,
} Audience;

/* view/wording.h explains the patterns. */
typedef struct {
    const char *name; /* stored in table files */
    Audience audience;
    const char *pattern;
    Tone tone;
    bool addressed;        /* the player of {other} hears it too, whoever it is about */
    const char *plainly;   /* what players hear instead, of a foe's sheet */
    const char *of_no_one; /* the pattern when it is about no character */
    const char *lead;      /* of a part: what joins it to one before it */
    bool trails;           /* of a part: it goes in {tail} rather than {parts} */
} Sentence;

const Sentence *sentence_of(EventKind kind);
/* EVENT_KINDS if no kind has that name. */
EventKind event_kind_named(const char *name);
