/* Showing what the latest input has brought about. */
#pragma once

#include "ui/terminal/ui.h"

/* Puts a command's reply in the footer or on a page, and opens the builder for one who has died. */
void present_news(Ui *ui);
