/* The terminal's modes, and showing a canvas on it. This is all that touches ncurses. */
#pragma once

#include "base/fault.h"
#include "ui/terminal/draw/canvas.h"

bool terminal_check(GError **error);
void terminal_open(void);
void terminal_close(void);
/* Gives the terminal back to the shell until the program is continued. */
void terminal_suspend(void);
/* Takes it again after a stop, during which a shell may have changed its modes. */
void terminal_resume(void);

/* Blanks the canvas, at the window's present size. */
void terminal_prepare(Canvas *canvas);
void terminal_show(const Canvas *canvas);
/* Has the next frame sent whole, in case another program wrote over this one. */
void terminal_forget(void);
void terminal_ring(void);
