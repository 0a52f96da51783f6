/* A framed list that scrolls, with a cursor among its choices.
 *
 * Fill it in a loop, `do … while (panel_again(&panel))`: a second pass follows when the first
 * shows that it must scroll. */
#pragma once

#include "ui/terminal/draw/canvas.h"

/* What a panel remembers between frames. */
typedef struct {
    int top, cursor;
    int rows, choices, height; /* as last drawn */
    bool chasing;              /* the cursor has moved, and must come into sight */
    bool tailing;              /* keep the last row in sight as more come */
} Scroll;

void scroll_select(Scroll *scroll, int choice);
void scroll_slide(Scroll *scroll, int rows);
/* Takes the arrows, j and k, the page keys, Home and End. */
bool scroll_press(Scroll *scroll, const char *key);

typedef struct {
    const Canvas *canvas;
    Box box;
    Scroll *scroll;
    int area;
    bool focused;
    Cell *spare; /* if not NULL, rows out of sight are written here, so that the pen still moves */

    int width; /* inside the frame and its margins */
    Row row;
    int rows, choices, choice;
    int cursor_first, cursor_last;
    bool redrawn;
} Panel;

Panel panel_open(const Canvas *canvas, Box box, Scroll *scroll, int area, bool focused);
bool panel_again(Panel *panel);
/* On the top of the frame, left and right. `note` may be NULL. */
void panel_title(Panel *panel, const char *title, Role role, const char *note);

/* Starts a row, which continues the latest choice. */
Row *panel_row(Panel *panel);
/* Starts a row that belongs to no choice. */
Row *panel_plain_row(Panel *panel);
/* Makes what follows on this row the next choice. Returns whether the cursor is on it. */
bool panel_choice(Panel *panel);
/* Starts a row as the next choice, with the cursor's mark and a name `width` cells wide. */
Row *panel_choice_row(Panel *panel, Role role, int width, const char *name);
/* Wraps text over new rows. The first starts with `lead`, and the rest are indented as far. */
void panel_paragraph(Panel *panel, const char *lead, Role role, const char *text);
