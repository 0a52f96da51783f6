/* Reading a command's words. Each reader refuses by itself, and offers completions when the line
 * is being completed, so a handler is its own grammar. What they return belongs to the call. */
#pragma once

#include "base/limits.h"
#include "command/call.h"

typedef struct {
    const char *text; /* without its quotes */
    const char *start, *end;
    bool quoted, unclosed;
} Word;

/* The word at `from`, which also ends at any of `stops` outside quotes. */
Word word_at(Call *call, const char *from, const char *stops);
bool arg_more(Call *call);
bool arg_missing(Call *call, const char *what);
/* Refuses what is left over. */
bool arg_end(Call *call);
/* If `word` is being completed, offers those of `names` that it could become, and returns true. */
bool arg_offer(Call *call, Word word, const GPtrArray *names, bool quoting);
bool arg_keyword(Call *call, const char *keyword);
bool arg_required_keyword(Call *call, const char *keyword);
/* Takes a sign such as = or @. */
bool arg_sign(Call *call, char sign);
bool arg_at_number(Call *call);

/* Moves past the word and gives its text, or refuses because `what` is missing. */
const char *arg_take(Call *call, Word word, const char *what);
const char *arg_word(Call *call, const char *what);
const char *arg_rest(Call *call, const char *what);
const char *arg_new_name(Call *call, const char *stops);
