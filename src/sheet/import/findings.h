/* What came across, and what is left to the GM. */
#pragma once

#include "base/number.h"

#include <glib.h>

typedef struct {
    Whole blocks, passed_over;
    Whole acts;
    Whole partial;         /* of those, the ones whose text says more than they do */
    Whole texts;           /* actions and traits that are only text */
    Whole facts;           /* defences with an exception, and numbers that couldn't be read */
    GPtrArray *healthless; /* names */
    GPtrArray *harmless;   /* "Ox's Gore": attacks whose damage couldn't be read */
    GPtrArray *lines;      /* "Ox's Gore: 1d4 fire is left out" */
} Findings;

Findings findings_new(void);
void findings_clear(Findings *findings);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Findings, findings_clear)

/* The counts, and then a line for each finding. */
char *findings_report(const Findings *findings);
/* Such a report on one line, with only its first few findings. */
char *report_in_brief(const char *report);
