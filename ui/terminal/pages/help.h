/* Every key and command that this seat has, searchable. */
#pragma once

#include "ui/terminal/pages/page.h"

void help_open(Ui *ui, const Action *keys);
