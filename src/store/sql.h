/* Running SQL on a table file. Private to the store's files. */
#pragma once

#include "store/store.h"

#include <sqlite3.h>

struct Store {
    ShelfSource shelf;
    sqlite3 *database;
    char *path;
    int descriptor; /* carries presence; it must outlive `database`, whose locks closing it drops */
    int doorbell;
    GHashTable *statements;
    GError *failure;
    Whole patience, waiting_since;
};

/* Resets its statement when it goes out of scope. */
typedef sqlite3_stmt Query;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Query, sqlite3_reset)

typedef struct {
    enum { ARGUMENT_END, ARGUMENT_NUMBER, ARGUMENT_TEXT } kind;
    Whole number;
    const char *text;
} Argument;

#define NUMBER(value)                                                                              \
    {                                                                                              \
        .kind = ARGUMENT_NUMBER, .number = (value)                                                 \
    }
#define TEXT(value)                                                                                \
    {                                                                                              \
        .kind = ARGUMENT_TEXT, .text = (value)                                                     \
    }
#define ARGUMENTS(...) ((const Argument[]){__VA_ARGS__, {0}})

/* `sql` must be a literal, as its statement is kept. `arguments` may be NULL. */
Query *sql_query(Store *store, const char *sql, const Argument *arguments);
bool sql_row(Store *store, Query *query);
void sql_run(Store *store, const char *sql, const Argument *arguments);
/* Valid until the next row. */
const char *sql_text(Query *query, int column);
/* A copy of the first column of the first row, or NULL. */
char *sql_one_text(Store *store, const char *sql, const Argument *arguments);
/* Keeps the failure that this SQLite result code stands for, unless there already is one. */
void sql_fail(Store *store, int code);
void store_ring(Store *store);
char *store_document(Store *store, const char *kind, const char *key);
void store_add_log(Store *store, Whole move, const GPtrArray *log);

/* Document kinds, by ShelfKind. */
extern const char *const SHELF_KIND_NAMES[];
