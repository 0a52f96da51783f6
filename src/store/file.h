/* Keeping a connection true to the file at the table's path, whatever people do to that file. */
#pragma once

#include "store/sql.h"

/* Connects to the file at the store's path. With `creating`, an empty file becomes a table. */
void file_connect(Store *store, bool creating);
void file_disconnect(Store *store);
/* Before each transaction: notices a file that was moved, deleted, replaced or restored. */
void file_follow(Store *store, bool writing);
/* Wakes every process that watches the table. */
void file_ring(Store *store);
