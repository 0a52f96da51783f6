/* Reading WHO: a name, a list of them, or a group. Only those the asker can see are ever named. */
#pragma once

#include "command/args.h"

/* The characters that the asker can see, as a list that the call keeps. */
GPtrArray *call_visible(Call *call);
/* Any other WHO. */
const Character *arg_character(Call *call);
GPtrArray *arg_characters(Call *call);
/* Lists of characters up to the end of the line. */
GPtrArray *arg_all_characters(Call *call);
/* The WHO that a command is about: it may be left out on a screen, and must be a player's own. */
GPtrArray *arg_subjects(Call *call);
