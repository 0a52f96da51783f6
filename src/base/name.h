/* Names as people type them: in any letter case, without spaces, and cut short. */
#pragma once

#include "base/fault.h"
#include "base/number.h"
#include "base/text.h"

/* What is left of a name once case, spaces and double quotes are set aside. */
char *name_key(const char *name);
/* A name's key as one number, so that the rules compare no text. It is a 64-bit hash, and not a
 * place in a table of names, so threads need no lock and names that are gone cost nothing. */
typedef guint64 Symbol;
Symbol name_symbol(const char *name);
bool name_equal(const char *one, const char *other);
bool name_check(const char *name, GError **error);
/* The name as one word of a command. */
char *name_quote(const char *name);
/* The "Goblin" of "Goblin 2"; a name with no number is its own kind. */
char *name_kind(const char *name);
/* The 2 of "Goblin 2" when `stem` is "Goblin"; otherwise 0. */
Whole name_number(const char *name, const char *stem);

/* Whether `word` is the English plural of `name`: Torches, Wolves, Potions of Healing. */
bool name_is_plural_of(const char *word, const char *name);

/* The indexes (guint) of the names that `typed` may mean. An exact match stands alone. */
GArray *names_matching(const GPtrArray *names, const char *typed);
/* The name that `typed` is a slip of the fingers away from, or NULL. */
const char *names_nearest(const GPtrArray *names, const char *typed);
/* Whether one letter added, dropped, changed or swapped makes the one name the other. */
bool name_is_one_slip_from(const char *typed, const char *name);
/* The index of the one name meant, or -1 and an error that calls the thing a `noun`. */
int names_resolve(const GPtrArray *names, const char *typed, const char *noun, GError **error);
/* ". Did you mean X?" or ". The choices are …", to end a message with. */
char *names_hint(const GPtrArray *names, const char *typed);
/* A list over a NULL-ended array. */
GPtrArray *names_from(const char *const *words);
