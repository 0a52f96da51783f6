/* Running commands, and taking up the View that follows. */
#pragma once

#include "ui/terminal/ui.h"

/* Returns whether the command was accepted. */
bool ui_run(Ui *ui, const char *command);
/* Others' doing never moves what this user is working on. */
void ui_catch_up(Ui *ui, bool own_doing);
