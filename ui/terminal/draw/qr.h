/* A QR code in half blocks, two modules to a cell. */
#pragma once

#include "ui/terminal/draw/panel.h"

/* Fills the panel with it, or returns false if it can't be drawn there. */
bool qr_draw(Panel *panel, const char *text);
