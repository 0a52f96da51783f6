/* Running commands, and taking up the View that follows. */
#pragma once

#include "ui/terminal/ui.h"

/* Returns whether the command was accepted. */
bool ui_run(Ui *ui, const char *command);
/* Others' doing never moves what this user is working on. */
void ui_catch_up(Ui *ui, bool own_doing);

/* For a step of intensity. A run of presses on one trait, named by `trait`, is one move. */
void ui_run_step(Ui *ui, const char *command, const char *trait);
