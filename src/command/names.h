/* Reading the name of something that exists, which may be cut short or run over several words. */
#pragma once

#include "command/args.h"

/* The next word, with those after it that continue one of `names`. */
Word arg_peek_name(Call *call, const GPtrArray *names, bool then_number);
/* The whole number that follows the word, unless another amount follows that; or NULL. */
const char *arg_lone_number_after(Call *call, Word word);
/* Refuses a name and a number that could also be read as one longer name. */
bool arg_refuse_two_readings(Call *call, const char *name, const char *longer, const char *number);
/* As above, where a number follows and so may not be the end of the name. */
int arg_name_before(Call *call, const GPtrArray *names, const char *noun, bool then_number);
/* The index among `names`, or -1. */
int arg_name(Call *call, const GPtrArray *names, const char *noun);
int arg_choice(Call *call, const char *const *choices, const char *noun);
/* `owner` may be NULL. */
const Record *arg_record(Call *call, const GPtrArray *list, const char *noun,
                         const Character *owner);
#define ARG(Type, call, list, noun, owner) ((const Type *)arg_record(call, list, noun, owner))
/* The same, as a name that lasts as long as the call; or NULL. */
const char *arg_record_name(Call *call, const GPtrArray *list, const char *noun,
                            const Character *owner);
const Trait *arg_trait(Call *call, const Character *who);
