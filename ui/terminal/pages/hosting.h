/* Starting and stopping the host, and each player's line, code and presence. */
#pragma once

#include "ui/terminal/ui.h"

/* Tells why the host has ended, if it has. */
void hosting_collect(Ui *ui);
void hosting_open(Ui *ui);
