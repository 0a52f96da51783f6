/* The texts of one table's sheets, each parsed when it is first played and then kept. What these
 * give lasts as long as the table. */
#pragma once

#include "game/acts/effect.h"

typedef struct Parsed Parsed;

Parsed *parsed_new(void);
void parsed_free(Parsed *parsed);

/* A number or dice, with no names. */
const Expression *parsed_dice(Parsed *parsed, const char *text, GError **error);
/* It has the namer's numbers until the same text is asked for again. */
const Expression *parsed_amount(Parsed *parsed, const char *text, Namer *namer, GError **error);
const Sides *parsed_test(Parsed *parsed, const char *text, GError **error);
/* A list of Clauses, which is empty for NULL. */
const GPtrArray *parsed_effect(Parsed *parsed, const char *text, Dialect dialect, GError **error);
