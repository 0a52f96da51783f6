/* One frame, as cells. Everything is drawn here, and all text is made harmless on its way in. */
#pragma once

#include "ui/terminal/draw/theme.h"

/* What a click on a cell lands on. */
typedef struct {
    int area; /* 0 for nothing */
    int choice;
} Target;

enum { NO_CHOICE = -1, CELL_CHARACTERS = 3 };

typedef struct {
    gunichar text[CELL_CHARACTERS]; /* with combining marks; empty right of a wide character */
    guint16 role, highlighted;
    Target target;
} Cell;

typedef struct {
    int x, y, width, height;
} Box;

typedef struct {
    Cell *cells;
    int width, height;
    bool ascii;
    int cursor_x, cursor_y; /* -1 while nobody is typing */
} Canvas;

/* Blanks the canvas, at a size that may be new. */
void canvas_reset(Canvas *canvas, int width, int height);
Cell *canvas_cell(const Canvas *canvas, int x, int y);

/* These cut a strip off a box, and return the strip. */
Box box_cut_top(Box *box, int height);
Box box_cut_bottom(Box *box, int height);
Box box_cut_left(Box *box, int width);

/* A pen that moves along one line. What doesn't fit ends in an ellipsis. */
typedef struct {
    Cell *cells; /* NULL for a row that is scrolled out of sight, where writing costs nothing */
    int used, width;
    bool ascii, highlighted;
    Target target;
} Row;

Row canvas_row(const Canvas *canvas, int x, int y, int width);
int row_room(const Row *row);
void row_text(Row *row, Role role, const char *text);
void row_print(Row *row, Role role, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* The character is one cell wide. */
void row_repeat(Row *row, Role role, gunichar character, int count);
void row_pad_to(Row *row, int column);
/* Exactly `width` cells, cut short or padded. */
void row_field(Row *row, Role role, int width, const char *text);
/* As above, but a trailing number survives the cut: "Goblin A… 12". */
void row_name(Row *row, Role role, int width, const char *name);
/* Against the right edge, if there is room. */
void row_right(Row *row, Role role, const char *text);

/* How many cells the text takes on this terminal. */
int cells_wide(const char *text, bool ascii);
/* Where the line that starts at `text` ends, broken at a space if it can be. */
const char *line_end(const char *text, int width, bool ascii);
