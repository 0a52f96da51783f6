/* Other tools' files, as a sheet file. */
#pragma once

#include "game/state/table.h"

typedef struct {
    GPtrArray *blocks; /* of StatBlock */
    Whole passed_over; /* entries and notes that hold no stat block */
    char *unknown;     /* what an entry is that no reader knows, or NULL */
} Import;

Import import_new(void);
void import_clear(Import *import);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Import, import_clear)

typedef enum { IMPORT_READ, IMPORT_IS_SHEET, IMPORT_REFUSED } ImportOutcome;

/* Adds the stat blocks of a file whose bytes, which end in a 0, are given. */
ImportOutcome import_read(Import *import, const char *name, const char *text, size_t size,
                          GError **error);
/* The same for one of a folder's notes, which need not have any. */
bool import_read_note(Import *import, const char *name, const char *text, size_t size,
                      GError **error);

/* All that was read, for a table with these rules. `*report` is set to what is left to the GM.
 * It uses the blocks up. */
char *import_to_sheet(Import *import, const World *world, char **report, GError **error);
