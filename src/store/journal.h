/* SQLite's side files, which a crash leaves behind. */
#pragma once

#include <stdbool.h>

/* Whether the file is in write-ahead mode, as the first release kept its tables. */
bool journal_is_write_ahead(int table);
bool journal_has_unmerged_moves(const char *path);
/* SQLite would merge a crash's journal into whatever now has the table's name, such as a restored
 * copy. This deletes one that was written for another file. Call it outside any transaction. */
void journal_discard_if_foreign(const char *path, int table);
