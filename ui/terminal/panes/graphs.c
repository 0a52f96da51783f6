#include "ui/terminal/panes/graphs.h"

#include "ui/terminal/draw/bar.h"

#include <math.h>

/* A braille cell is two dots wide and four high. */
enum {
    FRAME = 2,
    LEAST_HEIGHT = 5,
    MOST_HEIGHT = 16,
    LEAST_WIDTH = 24,
    LEAST_WINDOW = 30,
    DOTS_HIGH = 4
};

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

bool graphs_draw(Ui *ui, Box *box, int rows)
{
    const SheetView *sheet = ui_subject(ui);
    const int spare = sheet && ui->canvas.height >= LEAST_WINDOW ? box->height - FRAME - rows : 0;
    const GPtrArray *trends = spare >= LEAST_HEIGHT ? seat_trends(ui->seat, sheet->id) : NULL;
    if (!trends || trends->len == 0)
        return false;
    const int most_across = MAX(1, box->width / LEAST_WIDTH);
    const int bands = MIN(((int)trends->len + most_across - 1) / most_across, spare / LEAST_HEIGHT);
    const int count = MIN((int)trends->len, bands * most_across);
    Box room = box_cut_bottom(box, MIN(spare, bands * MOST_HEIGHT));
    for (int band = bands, drawn = 0; band > 0; band--) {
        Box strip = box_cut_top(&room, room.height / band);
        for (int across = (count - drawn + band - 1) / band; across > 0; across--)
            draw_graph(ui, box_cut_left(&strip, strip.width / across), trends->pdata[drawn++]);
    }
    return true;
}
