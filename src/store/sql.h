/* Running SQL on a table file. Private to the store's files. */
#pragma once

#include "store/store.h"

#include <sqlite3.h>

typedef struct {
    sqlite3 *database;
    GHashTable *statements;
} Connection;

Connection connection_new(void);
/* It can be opened again. */
void connection_close(Connection *connection);

struct Store {
    LibrarySource library;
    Connection connection;
    char *path;
    int descriptor; /* carries presence; closing it within a transaction drops SQLite's locks */
    int doorbell;
    bool configured;  /* the connection has its settings, which need a readable file */
    bool synced;      /* a commit waits for the disk */
    bool write_ahead; /* the connection was made to a file in that mode */
    time_t snapshot;  /* when the file last changed, if it is being read without locks; or 0 */
    Presence presence;
    bool present;
    GHashTable *revisions; /* "kind/key" to the revision of the document that was last read */
    GError *failure;
    Whole patience, waiting_since;
    Whole format;
    Whole next_revision; /* of what this transaction writes */

    /* For a table of an earlier format; see store/migrate/upgrade.h. */
    Connection set_aside; /* its copy in memory or, while that is being read, the file */
    bool reading_copy;
    Whole copied_revision;
    char *notice;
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
/* As above, in words that follow the file's name. */
void sql_fail_with(Store *store, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Several statements, run once. */
void sql_execute(Store *store, const char *sql);
Whole sql_one_number(Store *store, const char *sql);
/* NULL, and a failure, for text that isn't JSON. */
json_t *sql_parse(Store *store, const char *text);
/* Keeps the failure of a record that couldn't be read. */
void sql_fail_to_read(Store *store, const GError *error);
