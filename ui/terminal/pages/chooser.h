/* A short list to pick one text from. */
#pragma once

#include "ui/terminal/ui.h"

/* It copies the choices, and has closed by the time that `then` is called. */
void chooser_open(Ui *ui, const char *title, const GPtrArray *choices,
                  void (*then)(Ui *ui, const char *choice));
