#include "ui/draw/still.h"

#include <string.h>

void still_take(Still *still, const Panel *panel)
{
    const Box box = panel->box;
    *still = (Still){g_renew(Cell, still->cells, (size_t)box.width * box.height), box,
                     panel->scroll->top, panel->scroll->tailing, panel->focused};
    for (size_t y = 0; y < (size_t)box.height; y++)
        memcpy(still->cells + y * box.width, canvas_cell(panel->canvas, box.x, box.y + (int)y),
               box.width * sizeof(Cell));
}

bool still_show(const Still *still, const Canvas *canvas, Box box, const Scroll *scroll,
                bool focused)
{
    if (!still->cells || memcmp(&still->box, &box, sizeof box) != 0 || still->top != scroll->top ||
        still->tailing != scroll->tailing || still->focused != focused)
        return false;
    for (size_t y = 0; y < (size_t)box.height; y++)
        memcpy(canvas_cell(canvas, box.x, box.y + (int)y), still->cells + y * box.width,
               box.width * sizeof(Cell));
    return true;
}

void still_clear(Still *still)
{
    g_clear_pointer(&still->cells, g_free);
}
