#include "ui/terminal/draw/panel.h"

#include <string.h>

void scroll_select(Scroll *scroll, int choice)
{
    scroll->cursor = choice;
    scroll->chasing = true;
}

void scroll_slide(Scroll *scroll, int rows)
{
    const int last = MAX(0, scroll->rows - scroll->height);
    scroll->top = CLAMP(scroll->top + rows, 0, last);
    scroll->tailing = scroll->choices == 0 && last > 0 && scroll->top == last;
}

/* Moves the cursor or, where there is nothing to choose, the rows. */
static void scroll_step(Scroll *scroll, int steps)
{
    if (scroll->choices == 0)
        scroll_slide(scroll, steps);
    else
        scroll_select(scroll, CLAMP(scroll->cursor + steps, 0, scroll->choices - 1));
}

bool scroll_press(Scroll *scroll, const char *key)
{
    const int page = MAX(1, scroll->height - 1);
    const int all = scroll->rows + scroll->choices;
    const struct {
        const char *key;
        int steps;
    } moves[] = {{"Up", -1},        {"k", -1},          {"Down", 1},    {"j", 1},
                 {"PageUp", -page}, {"PageDown", page}, {"Home", -all}, {"End", all}};
    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++) {
        if (strcmp(key, moves[i].key) == 0) {
            scroll_step(scroll, moves[i].steps);
            return true;
        }
    }
    return false;
}

static Role frame_role(const Panel *panel)
{
    return panel->focused ? ROLE_ACCENT : ROLE_FRAME;
}

static void draw_frame(const Panel *panel)
{
    const Box box = panel->box;
    for (int y = 0; y < box.height; y++) {
        const gunichar *edge = y == 0 ? U"╭─╮" : y == box.height - 1 ? U"╰─╯" : U"│ │";
        Row row = canvas_row(panel->canvas, box.x, box.y + y, box.width);
        row.target = (Target){panel->area, NO_CHOICE};
        row_repeat(&row, frame_role(panel), edge[0], 1);
        row_repeat(&row, edge[1] == ' ' ? ROLE_PLAIN : frame_role(panel), edge[1], box.width - 2);
        row_repeat(&row, frame_role(panel), edge[2], 1);
    }
}

Panel panel_open(const Canvas *canvas, Box box, Scroll *scroll, int area, bool focused)
{
    const Panel panel = {canvas,
                         box,
                         scroll,
                         area,
                         focused,
                         .width = box.width - 3,
                         .choice = NO_CHOICE,
                         .cursor_first = -1};
    draw_frame(&panel);
    return panel;
}

static void write_on_frame(const Panel *panel, int x, int y, int width, Role role, const char *text)
{
    Row row = canvas_row(panel->canvas, panel->box.x + x, panel->box.y + y, width + 2);
    row.target = (Target){panel->area, NO_CHOICE};
    row_text(&row, role, " ");
    row_name(&row, role, width, text);
    row_text(&row, role, " ");
}

void panel_title(Panel *panel, const char *title, Role role, const char *note)
{
    const int room = panel->box.width - 6;
    const int wanted = note && *note ? cells_wide(note, panel->canvas->ascii) : 0;
    const int title_width = MIN(cells_wide(title, panel->canvas->ascii),
                                wanted ? MAX(room / 2, room - wanted - 3) : room);
    const int note_width = MIN(wanted, room - title_width - 3);
    write_on_frame(panel, 2, 0, title_width, panel->focused ? ROLE_ACCENT : ROLE_STRONG, title);
    if (note_width > 0)
        write_on_frame(panel, panel->box.width - 4 - note_width, 0, note_width, role, note);
}

static void mark_more(const Panel *panel)
{
    const Scroll *scroll = panel->scroll;
    const bool below = scroll->top + scroll->height < scroll->rows;
    if (scroll->tailing || (!below && scroll->top == 0))
        return;
    write_on_frame(panel, panel->box.width - 11, panel->box.height - 1, 7, ROLE_ACCENT,
                   !below        ? "↑  more"
                   : scroll->top ? "↑↓ more"
                                 : "↓  more");
}

static int settled_top(const Panel *panel)
{
    const Scroll *scroll = panel->scroll;
    const int last = MAX(0, scroll->rows - scroll->height);
    int top = scroll->tailing ? last : scroll->top;
    if (scroll->chasing && panel->cursor_first >= 0) {
        /* At either end, also show what lies beyond the outermost choice. */
        if (scroll->cursor == 0 || scroll->cursor == scroll->choices - 1)
            top = scroll->cursor == 0 ? 0 : last;
        top = MIN(MAX(top, panel->cursor_last - scroll->height + 1), panel->cursor_first);
    }
    return CLAMP(top, 0, last);
}

bool panel_again(Panel *panel)
{
    Scroll *scroll = panel->scroll;
    const Scroll before = *scroll;
    scroll->rows = panel->rows;
    scroll->choices = panel->choices;
    scroll->height = panel->box.height - 2;
    scroll->chasing = scroll->chasing || scroll->height != before.height;
    if (scroll->choices > 0)
        scroll->cursor = MIN(scroll->cursor, scroll->choices - 1);
    scroll->top = settled_top(panel);
    scroll->chasing = false;
    if (panel->redrawn || (scroll->top == before.top && scroll->cursor == before.cursor)) {
        mark_more(panel);
        return false;
    }
    *panel = panel_open(panel->canvas, panel->box, scroll, panel->area, panel->focused);
    panel->redrawn = true;
    return true;
}

Row *panel_row(Panel *panel)
{
    const int y = panel->rows - panel->scroll->top;
    const bool in_sight = y >= 0 && y < panel->box.height - 2;
    panel->row = canvas_row(panel->canvas, panel->box.x + 1, in_sight ? panel->box.y + 1 + y : -1,
                            panel->width);
    panel->row.cells = in_sight ? panel->row.cells : panel->spare;
    panel->row.target = (Target){panel->area, panel->choice};
    if (panel->choice != NO_CHOICE && panel->choice == panel->scroll->cursor)
        panel->cursor_last = panel->rows;
    panel->rows++;
    return &panel->row;
}

Row *panel_plain_row(Panel *panel)
{
    panel->choice = NO_CHOICE;
    return panel_row(panel);
}

bool panel_choice(Panel *panel)
{
    panel->choice = panel->choices++;
    panel->row.target.choice = panel->choice;
    if (panel->choice != panel->scroll->cursor)
        return false;
    panel->cursor_first = panel->cursor_last = panel->rows - 1;
    return true;
}

Row *panel_choice_row(Panel *panel, Role role, int width, const char *name)
{
    Row *row = panel_plain_row(panel);
    const bool chosen = panel_choice(panel) && panel->focused;
    row_text(row, ROLE_ACCENT, chosen ? "›" : " ");
    row->highlighted = chosen;
    row_name(row, role, width, name);
    row->highlighted = false;
    row_text(row, ROLE_PLAIN, " ");
    return row;
}

void panel_paragraph(Panel *panel, const char *lead, Role role, const char *text)
{
    const bool ascii = panel->canvas->ascii;
    const int indent = MIN(cells_wide(lead, ascii), panel->width / 2);
    do {
        const char *end = line_end(text, panel->width - indent, ascii);
        Row *row = panel_row(panel);
        if (row->cells) {
            g_autofree char *line = g_strndup(text, end - text);
            row_field(row, ROLE_DIM, indent, lead);
            row_text(row, role, line);
        }
        lead = "";
        text = end + (*end == '\n' || *end == ' ');
    } while (*text);
}
