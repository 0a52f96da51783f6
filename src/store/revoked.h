/* Links and codes that were withdrawn. They are listed outside the table, in the user's state
 * folder, so that putting a backup in its place brings none of them back. */
#pragma once

#include <glib.h>
#include <stdbool.h>

bool revoked_add(const char *code, GError **error);
/* The list, for revoked_holds. */
char *revoked_read(void);
bool revoked_holds(const char *list, const char *code);
