/* The page's own files. They are read once, so that no request ever names a path on the disk. */
#pragma once

#include "host/web/response.h"

/* From each URL to its Response, or NULL. */
GHashTable *page_files_read(GError **error);
Response page_file(GHashTable *files, const char *url);
