#include "ui/terminal/draw/canvas.h"

#include "base/text.h"

#include <string.h>
#include <wchar.h>

void canvas_reset(Canvas *canvas, int width, int height)
{
    const int count = width * height;
    if (count != canvas->width * canvas->height)
        canvas->cells = g_renew(Cell, canvas->cells, count);
    *canvas = (Canvas){canvas->cells, width, height, canvas->ascii, -1, -1};
    for (int i = 0; i < count; i++)
        canvas->cells[i] = (Cell){.text = {' '}};
}

Cell *canvas_cell(const Canvas *canvas, int x, int y)
{
    const bool inside = x >= 0 && x < canvas->width && y >= 0 && y < canvas->height;
    return inside ? &canvas->cells[y * canvas->width + x] : NULL;
}

Box box_cut_top(Box *box, int height)
{
    const Box strip = {box->x, box->y, box->width, height};
    box->y += height;
    box->height -= height;
    return strip;
}

Box box_cut_bottom(Box *box, int height)
{
    box->height -= height;
    return (Box){box->x, box->y + box->height, box->width, height};
}

Box box_cut_left(Box *box, int width)
{
    const Box strip = {box->x, box->y, width, box->height};
    box->x += width;
    box->width -= width;
    return strip;
}

Row canvas_row(const Canvas *canvas, int x, int y, int width)
{
    return (Row){.cells = canvas_cell(canvas, x, y),
                 .width = MAX(0, MIN(width, canvas->width - x)),
                 .ascii = canvas->ascii};
}

int row_room(const Row *row)
{
    return row->width - row->used;
}

typedef struct {
    gunichar character;
    int width;
} Glyph;

static Glyph glyph_of(gunichar character, bool ascii)
{
    const gunichar replacement = 0xfffd;
    if (character >= ' ' && character <= '~')
        return (Glyph){character, 1};
    if (character >= U'─' && character <= U'●' && !ascii) /* frames, bars and marks */
        return (Glyph){character, 1};
    if (text_is_control(character))
        return glyph_of(g_unichar_isspace(character) ? ' ' : replacement, ascii);
    if (ascii)
        return g_unichar_iszerowidth(character) ? (Glyph){0, 0} : (Glyph){ascii_twin(character), 1};
    const int width = wcwidth((wchar_t)character);
    return width < 0 ? (Glyph){replacement, 1} : (Glyph){character, width};
}

static Glyph read_glyph(const char **text, bool ascii)
{
    const gunichar character =
        (guchar) * *text < 0x80 ? (guchar) * *text : g_utf8_get_char_validated(*text, -1);
    const bool valid = character <= 0x10ffff;
    *text = valid ? g_utf8_next_char(*text) : *text + 1;
    return glyph_of(valid ? character : '?', ascii);
}

static void put(Row *row, Role role, Glyph glyph)
{
    for (int i = 0; i < glyph.width; i++)
        row->cells[row->used++] =
            (Cell){{i ? 0 : glyph.character}, (guint16)role, row->highlighted, row->target};
}

static void combine(Row *row, gunichar mark)
{
    if (row->used == 0)
        return;
    Cell *cell = &row->cells[row->used - 1];
    cell -= !cell->text[0];
    cell->text[cell->text[1] ? 2 : 1] = mark;
}

static void cut_short(Row *row, Role role)
{
    if (row->width == 0)
        return;
    if (row_room(row) == 0)
        row->used -= row->cells[row->used - 1].text[0] ? 1 : 2;
    put(row, role, glyph_of(U'…', row->ascii));
    row_pad_to(row, row->width);
}

void row_text(Row *row, Role role, const char *text)
{
    while (row->cells && *text) {
        const Glyph glyph = read_glyph(&text, row->ascii);
        if (glyph.width > row_room(row)) {
            if (glyph.character != ' ' || text[strspn(text, " ")])
                cut_short(row, role);
            return;
        }
        if (glyph.width == 0)
            combine(row, glyph.character);
        put(row, role, glyph);
    }
}

void row_print(Row *row, Role role, const char *format, ...)
{
    if (!row->cells)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    row_text(row, role, text);
}

void row_repeat(Row *row, Role role, gunichar character, int count)
{
    if (!row->cells)
        return;
    const Glyph glyph = glyph_of(character, row->ascii);
    const Cell cell = {{glyph.character}, (guint16)role, row->highlighted, row->target};
    Cell *first = row->cells + row->used;
    count = CLAMP(count, 0, row_room(row));
    for (int i = 0; i < count; i++)
        first[i] = cell;
    row->used += count;
}

void row_pad_to(Row *row, int column)
{
    row_repeat(row, ROLE_PLAIN, ' ', column - row->used);
}

void row_field(Row *row, Role role, int width, const char *text)
{
    if (!row->cells)
        return;
    Row field = *row;
    field.cells += row->used;
    field.used = 0;
    field.width = CLAMP(width, 0, row_room(row));
    row_text(&field, role, text);
    row_repeat(&field, role, ' ', row_room(&field));
    row->used += field.width;
}

void row_name(Row *row, Role role, int width, const char *name)
{
    const char *last = strrchr(name, ' ');
    const bool numbered = last && last[1] && !last[1 + strspn(last + 1, "0123456789")] &&
                          (int)strlen(last) < width - 1;
    if (!row->cells || !numbered || cells_wide(name, row->ascii) <= width) {
        row_field(row, role, width, name);
        return;
    }
    row_field(row, role, width - (int)strlen(last), name);
    row_text(row, role, last);
}

void row_right(Row *row, Role role, const char *text)
{
    row_pad_to(row, row->width - cells_wide(text, row->ascii));
    row_text(row, role, text);
}

int cells_wide(const char *text, bool ascii)
{
    int width = 0;
    while (*text)
        width += read_glyph(&text, ascii).width;
    return width;
}

/* "18 → 8" is read as one word. */
static bool is_within_a_change(const char *text, const char *space)
{
    return g_str_has_prefix(space, " → ") ||
           (space - text >= (int)strlen("→") && g_str_has_prefix(space - strlen("→"), "→ "));
}

const char *line_end(const char *text, int width, bool ascii)
{
    const char *space = NULL;
    const char *at = text;
    for (const char *next = at; *at && *at != '\n'; at = next) {
        if (*at == ' ' && at > text && at[-1] != ' ' && !is_within_a_change(text, at))
            space = at;
        width -= read_glyph(&next, ascii).width;
        if (width < 0 && at > text)
            return space ? space : at;
    }
    return at;
}
