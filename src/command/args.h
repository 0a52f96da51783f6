/* Reading a command's words. Each reader refuses by itself, and offers completions when the line
 * is being completed, so a handler is its own grammar. What they return belongs to the call. */
#pragma once

#include "base/limits.h"
#include "command/command.h"

#define reject(call, ...) refuse(&(call)->scene, __VA_ARGS__)
#define reject_null(call, ...) refuse_null(&(call)->scene, __VA_ARGS__)

typedef struct {
    const char *text; /* without its quotes */
    const char *start, *end;
    bool quoted, unclosed;
} Word;

const char *call_keep(Call *call, char *text);
GPtrArray *call_keep_list(Call *call, GPtrArray *list);
/* Ends a preview with these words, and lets a real run go on. */
bool call_past_preview(Call *call, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Takes over `result`. */
void call_set_result(Call *call, json_t *result);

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
bool arg_whole(Call *call, const char *what, Range range, Whole *value);
bool arg_duration(Call *call, Ticks *ticks);
/* The text of a number or dice, which may have spaces around its signs. */
const char *arg_dice(Call *call);
/* Reads and rolls an AMOUNT, once for the whole call. */
bool arg_amount(Call *call, Whole *amount);

/* The next word, with those after it that continue one of `names`. */
Word arg_peek_name(Call *call, const GPtrArray *names, bool then_number);
/* The index among `names`, or -1. */
int arg_name(Call *call, const GPtrArray *names, const char *noun);
/* As above, where a number follows and so may not be the end of the name. */
int arg_name_before(Call *call, const GPtrArray *names, const char *noun, bool then_number);
/* Refuses a name and a number that could also be read as one longer name. */
bool arg_refuse_two_readings(Call *call, const char *name, const char *longer, const char *number);
/* The whole number that follows the word, unless another amount follows that; or NULL. */
const char *arg_lone_number_after(Call *call, Word word);
int arg_choice(Call *call, const char *const *choices, const char *noun);
/* `owner` may be NULL. */
Record *arg_record(Call *call, const GPtrArray *list, const char *noun, const Character *owner);
#define ARG(Type, call, list, noun, owner) ((Type *)arg_record(call, list, noun, owner))
Trait *arg_trait(Call *call, const Character *who);

/* The characters that the asker can see, as a list that the call keeps. */
GPtrArray *call_visible(Call *call);
/* The WHO that a command is about: it may be left out on a screen, and must be a player's own. */
GPtrArray *arg_subjects(Call *call);
/* Any other WHO. */
Character *arg_character(Call *call);
GPtrArray *arg_characters(Call *call);
/* Lists of characters up to the end of the line. */
GPtrArray *arg_all_characters(Call *call);
const Command *arg_command(Call *call);
/* Reads a command from here on, and runs it within this call. */
bool call_dispatch(Call *call, const Command *command);
