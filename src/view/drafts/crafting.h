/* An ability that is made by picking: whom it reaches, its test, and what it does. */
#pragma once

#include "view/drafts/drafts.h"

/* Its name is the ability's. Front ends turn the knobs, and then have it worked out again. */
typedef struct {
    RECORD_HEAD;
    Whole who;
    GPtrArray *knobs; /* only those that matter, given the ones above them; `about` is the choice */
    char *text;       /* what it does, in words */
    char *odds;       /* or NULL */
    char *formula;    /* as a sheet would have it */
    Offer add;
} Crafting;

extern const Schema CRAFTING_SCHEMA;
