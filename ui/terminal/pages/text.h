/* An answer that is too long for the footer. */
#pragma once

#include "ui/terminal/pages/page.h"

void outline_draw(Panel *panel, const Page *page, const GPtrArray *outline);
void text_page_open(Ui *ui, const char *title, GPtrArray *outline);
