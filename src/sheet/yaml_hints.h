/* The slips that people make in YAML, named by their cause instead of the parser's symptom. */
#pragma once

#include "sheet/faults.h"

/* A place in UTF-8 source text that only moves forward. */
typedef struct {
    const char *at;
    Position position;
} SourceCursor;

SourceCursor source_start(const char *source);
/* Adds a fault, and returns true, if that line holds a known slip. */
bool hint_on_line(const char *source, int line, GPtrArray *faults);
/* Adds a fault if unquoted text, which ends at `end`, was cut short by something like "#2". */
void hint_after_text(SourceCursor *cursor, const char *text, Position end, GPtrArray *faults);
/* The message for unquoted text such as "hp:3", or NULL if it is not like that. */
char *hint_in_text(const char *text);
