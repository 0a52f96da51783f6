/* What needs no table: checking sheet files, and working out a collaboration. */
#pragma once

#include "base/json.h"

/* Files share a bestiary, so an encounter may name an earlier file's monsters. */
typedef struct Checker Checker;

Checker *checker_new(Whole seed);
void checker_free(Checker *checker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Checker, checker_free)
/* Loads the file onto a table that is never saved. Fails with every fault, one to a line. For
 * another tool's file, `*report` is set to what came across. */
bool checker_try(Checker *checker, const char *path, char **report, GError **error);

/* Other tools' files as one sheet file, with the same report. `paths` ends with NULL. */
char *import_files(const char *const *paths, char **report, GError **error);

/* The result of `collab`, for ranks such as "3 2+2", where + joins a Soul Link. */
json_t *collaboration_of_ranks(const char *ranks, Whole unit, GError **error);
/* The same for so many of one rank, with `rule_of_thumb`: the rank that that gives instead. */
json_t *collaboration_of_equals(Whole rank, Whole members, Whole unit);
