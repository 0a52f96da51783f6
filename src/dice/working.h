/* A roll written out die by die, with what became of each. */
#pragma once

#include <glib.h>

/* Stored in table files. */
typedef enum { MARK_NONE = '.', MARK_STRUCK = '~', MARK_POWER = 'P', MARK_SYNC = 'S' } Mark;

typedef struct {
    GString *text;  /* 4d6kh3 {6 4 3 ~1~} + 2 */
    GString *marks; /* a Mark for each word of the text, as far as the last die */
} Working;

Working working_new(void);
void working_clear(Working *working);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Working, working_clear)
/* For text that is all dice: call it once for each word. */
void working_mark(Working *working, Mark mark);
/* Adds the text and the marks of `more`, whose first word continues the last one. */
void working_append(Working *working, const Working *more);
