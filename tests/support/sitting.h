/* A table to play at in a test, through the same seat that the program uses. */
#pragma once

#include "seat/transaction.h"
#include "tests/support/test.h"

#define TABLE "camp.tick"

/* The seat that the macros below act at. */
extern Seat *seat;

/* Seats the GM at a new table, empty or made from the sample sheet. */
void sit_at_empty(void);
void sit(void);
/* The same with tests/data/duel.yaml, and two Ghouls. */
void sit_at_duel(void);
/* The same with tests/data/mill.yaml, and then these commands, which end at a NULL. */
#define sit_at_mill(...) sitting_at_mill((const char *const[]){__VA_ARGS__, NULL})
void sitting_at_mill(const char *const *commands);
#define MILL SOURCE_FOLDER "/tests/data/mill.yaml"
/* Leaves the seat and takes another at the same table: a player's, or with NULL the GM's. */
void sit_as(const char *player);
Seat *seat_at(const char *path, const char *player);

const char *sitting_do(const char *file, int line, const char *command);
const char *sitting_refused(const char *file, int line, const char *command);
void sitting_expect(const char *file, int line, bool in_result, const char *path,
                    const char *value);

/* Runs a command that must be accepted, and gives what it said. */
#define DO(command) sitting_do(HERE, command)
#define SAYS(command, part) HOLDS(DO(command), part)
/* The command must be refused in these words, and change nothing. */
#define REFUSED(command, part) HOLDS(sitting_refused(HERE, command), part)
/* A value in `show --json`, by a dotted path that may start at a character's name. Numbers are
 * compared to as many decimals as are given, and "-" stands for a value that is absent. */
#define IS(path, value) sitting_expect(HERE, false, path, value)
/* The same in the result of the latest command. */
#define GAVE(path, value) sitting_expect(HERE, true, path, value)

json_t *latest_result(void);
/* Everything that is stored of a table, as text. */
char *table_text(const Table *table);
const char *snapshot(Seat *at);
/* Moves the live clock's deadline by hand, so that nothing waits. */
void make_tick_due_in(Whole seconds);
void reseed(Seat *at, Whole seed);
/* Whether the command was accepted. */
bool attempt(Seat *at, const char *command);
const char *preview(const char *line);
const char *completions(const char *line);
const char *log_text(Seat *at);
/* The line that made the latest move, whoever made it. */
const char *latest_command(void);
/* Every value in one of a View's records, but for real times. Ids count the hidden too and are
 * never shown, so each is given as its name. */
const char *described(const View *view, const Record *record);

/* All that a seat is shown as it previews, completes and runs a line, and then looks around. */
const char *all_that_is_seen(Seat *at, const char *line);
