/* The dice parser's place in its input. Private to the parser's files. */
#pragma once

#include "dice/notation.h"

typedef struct {
    const char *text, *at;
    int depth;
    Whole dice;
    bool labelled;
    bool takes_names, twice;
    bool has_names; /* their numbers are not known, so bounds mean nothing from there on */
    GError **error;
} Scanner;

/* Fails with a message that points at the column of `where`. */
bool scanner_fail(Scanner *scanner, const char *where, const char *format, ...) G_GNUC_PRINTF(3, 4);
void scanner_skip_spaces(Scanner *scanner);
/* Takes `word`, in any letter case, if it comes next. */
bool scanner_take(Scanner *scanner, const char *word);
/* As above, but only if no letter follows it. */
bool scanner_take_word(Scanner *scanner, const char *word);
bool scanner_take_minus(Scanner *scanner);
bool scanner_at_digit(const Scanner *scanner);
bool scanner_number(Scanner *scanner, Whole *number);
