/* A panel as it was last drawn, to show again while nothing that it depends on has changed. */
#pragma once

#include "ui/draw/panel.h"

typedef struct {
    Cell *cells; /* NULL while there is nothing to show again */
    Box box;
    int top;
    bool tailing, focused;
} Still;

void still_take(Still *still, const Panel *panel);
/* Returns false, and draws nothing, if the panel has moved, scrolled or changed focus since. */
bool still_show(const Still *still, const Canvas *canvas, Box box, const Scroll *scroll,
                bool focused);
void still_clear(Still *still);
