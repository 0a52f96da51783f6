/* One line of text being typed, with the usual editing keys. */
#pragma once

#include "ui/terminal/draw/canvas.h"

typedef struct {
    GString *text;
    size_t cursor; /* in bytes */
    char *cut;     /* what Ctrl-Y puts back */
} Editor;

Editor editor_new(void);
void editor_clear(Editor *editor);
void editor_set(Editor *editor, const char *text);
/* Replaces the text from `start` up to the cursor. */
void editor_replace(Editor *editor, size_t start, const char *text);
/* Returns whether the key was one that types or edits. */
bool editor_press(Editor *editor, const char *key);
/* Draws the label and the text on the canvas's last line, with the cursor in sight. */
void editor_draw(const Editor *editor, Canvas *canvas, const char *label);

/* The character that a key types, or NULL. */
const char *key_text(const char *key);
/* Whether the key is one of these, which are separated by spaces. */
bool key_among(const char *key, const char *keys);
