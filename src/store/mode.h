/* How a table file is opened. */
#pragma once

typedef enum {
    STORE_EXISTING,
    STORE_CREATE,
    STORE_THROWAWAY, /* created, and not worth waiting on the disk for */
} StoreMode;
