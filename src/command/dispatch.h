/* Finding the command that a line names, and handing it its subjects. */
#pragma once

#include "command/call.h"

const Command *arg_command(Call *call);
/* Reads the rest of a command from here on, and runs it within this call. */
bool call_dispatch(Call *call, const Command *command);
