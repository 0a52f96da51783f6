/* Text in headings and indented lines, for `show`, `help` and the pages that show them. */
#pragma once

#include "base/record.h"

/* Its name is its text. */
typedef struct {
    RECORD_HEAD;
    Whole depth;
    bool heading;
} Line;

/* An outline is a list of Lines, made by list_new. */
void outline_add(GPtrArray *outline, int depth, const char *format, ...) G_GNUC_PRINTF(3, 4);
void outline_add_heading(GPtrArray *outline, const char *text);
/* Adds each line to `texts`, indented with spaces. */
void outline_write(const GPtrArray *outline, GPtrArray *texts);
