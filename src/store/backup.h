/* Copies of a table file. Each is made while a transaction keeps writers out. */
#pragma once

#include "base/fault.h"

/* Copies the open file `table` to `to`, which must be new. With NULL or a folder, the copy gets a
 * dated name. Returns its path. */
char *backup_write(const char *path, int table, const char *to, GError **error);
/* Adds to the last few copies in the user's state folder, unless the newest is the same. Returns
 * the newest. */
char *backup_keep_recent(const char *path, int table, GError **error);
/* The newest dated copy, in the state folder or beside the table; or NULL. */
char *backup_newest(const char *path);
