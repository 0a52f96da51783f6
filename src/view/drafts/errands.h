/* What else a player may do, each as a few blanks to fill in, so that nobody types a command. */
#pragma once

#include "view/view.h"

typedef enum { BLANK_CHOICE, BLANK_NUMBER, BLANK_TEXT } BlankKind;

/* One that is filled adds `before`, its answer and `after` to the command. Its name is its label.
 */
typedef struct {
    RECORD_HEAD;
    BlankKind kind;
    char *before, *after;
    GPtrArray *choices; /* of Offer, whose `command` is the answer */
    Whole least, most;
    bool optional;
    bool follows; /* it is asked only if the one before it is filled */
} Blank;

/* Its name is its label. */
typedef struct {
    RECORD_HEAD;
    char *about;
    char *stem;
    GPtrArray *blanks;
} Errand;

extern const Schema ERRAND_SCHEMA;
