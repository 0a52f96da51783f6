#include "ui/terminal/panes/graphs.h"

#include "ui/terminal/draw/bar.h"

#include <math.h>

/* A braille cell is two dots wide and four high. */
enum { FRAME = 2, LEAST_WIDTH = 24, LEAST_WINDOW = 30, DOTS_HIGH = 4 };

/* How many dots are filled in a column of them. Each point holds until the next. */
static int dots_at(const Trend *trend, int column, int columns, int height)
{
    const GArray *values = trend->values;
    const Amount value = g_array_index(values, Amount, (gint64)column * values->len / columns);
    const double share = trend->now.max > 0 ? (double)value / (double)trend->now.max : 0;
    return (int)ceil(CLAMP(share, 0, 1) * height * DOTS_HIGH);
}

static gunichar braille(int left, int right)
{
    static const gunichar LEFT[] = {0, 0x40, 0x44, 0x46, 0x47};
    static const gunichar RIGHT[] = {0, 0x80, 0xa0, 0xb0, 0xb8};
    const gunichar dots = LEFT[CLAMP(left, 0, DOTS_HIGH)] | RIGHT[CLAMP(right, 0, DOTS_HIGH)];
    return dots ? U'⠀' + dots : ' ';
}

static void draw_graph(Ui *ui, Box box, const Trend *trend)
{
    const Gauge *now = &trend->now;
    const Role role = gauge_role(now);
    const int height = box.height - FRAME;
    Scroll scroll = {0};
    Panel panel = panel_open(&ui->canvas, box, &scroll, AREA_NONE, false);
    panel_title(
        &panel, now->kind == GAUGE_BURST ? ui_format(ui, "%s burst", trend->name) : trend->name,
        role,
        ui_format(ui, "%s/%s", gauge_text(now, ui_sweep(ui)).text, amount_text(now->max).text));
    const int width = panel.width - 1;
    for (int line = height - 1; line >= 0; line--) {
        Row *row = panel_plain_row(&panel);
        row_text(row, role, " ");
        for (int x = 0; x < width; x++)
            row_repeat(row, role,
                       braille(dots_at(trend, 2 * x, 2 * width, height) - line * DOTS_HIGH,
                               dots_at(trend, 2 * x + 1, 2 * width, height) - line * DOTS_HIGH),
                       1);
    }
}

static bool has_changed(const Trend *trend)
{
    EACH_IN (const Amount, value, trend->values)
        if (*value != g_array_index(trend->values, Amount, 0))
            return true;
    return false;
}

static GPtrArray *changed_trends(Ui *ui)
{
    GPtrArray *changed = g_ptr_array_new();
    if (ui_subject(ui) && ui->canvas.height >= LEAST_WINDOW)
        EACH (Trend, trend, seat_trends(ui->seat, ui_subject(ui)->id))
            if (has_changed(trend))
                g_ptr_array_add(changed, trend);
    return changed;
}

bool graphs_are_worth_drawing(Ui *ui)
{
    g_autoptr(GPtrArray) trends = changed_trends(ui);
    return trends->len > 0;
}

void graphs_draw(Ui *ui, Box box)
{
    g_autoptr(GPtrArray) trends = changed_trends(ui);
    const int count = MIN((int)trends->len, MAX(1, box.width / LEAST_WIDTH));
    for (int i = 0; i < count; i++)
        draw_graph(ui, box_cut_left(&box, box.width / (count - i)), trends->pdata[i]);
}
