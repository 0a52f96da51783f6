#include "ui/terminal/panes/party.h"

#include "ui/terminal/draw/bar.h"

#include <string.h>

enum { NAME_WIDTH = 10, METER_WIDTH = 24, NARROW_METER = 15 };

static bool is_shown(const Ui *ui, const Entry *who)
{
    return !who->foe && !who->benched && who->id != ui->view->own;
}

static int meters_across(int width)
{
    return MAX(1, (width - NAME_WIDTH - 1) / (width < 60 ? NARROW_METER + 3 : METER_WIDTH));
}

int party_rows(const Ui *ui, int width)
{
    const int across = meters_across(width - 3);
    int rows = 0;
    EACH (const Entry, who, ui->view->entries)
        if (is_shown(ui, who))
            rows += MAX(1, ((int)who->gauges->len + across - 1) / across);
    return rows;
}

static const char *meter_name(Ui *ui, const Gauge *gauge)
{
    return gauge->kind == GAUGE_BURST ? ui_format(ui, "%s!", gauge->name) : gauge->name;
}

static void draw_meter(Ui *ui, Row *row, const Gauge *gauge, int width)
{
    const Figure value = gauge_text(gauge, ui_sweep(ui));
    const char *name = meter_name(ui, gauge);
    const int end = row->used + width;
    const int label =
        width >= NARROW_METER ? MAX((int)sizeof "Health", MIN(text_width(name) + 1, width / 2)) : 0;
    const int digits = MAX(width >= METER_WIDTH ? 5 : 3, (int)strlen(value.text));
    row_text(row, ROLE_PLAIN, " ");
    row_field(row, ROLE_DIM, MAX(0, label - 1), name);
    row_pad_to(row, row->used + (label > 0));
    row_bar(row, end - row->used - digits - 1, bar_of(gauge, ui_sweep(ui)));
    row_text(row, ROLE_PLAIN, " ");
    row_field(row, ROLE_PLAIN, digits, value.text);
}

/* A bar with no name could be anything, so all but health give up their bars to keep their names.
 */
static void draw_squeezed(Ui *ui, Row *row, const GPtrArray *meters, int width)
{
    enum { LEAST_METER = 7 };
    const int end = row->used + width;
    EACH (const Gauge, gauge, meters) {
        const char *text = ui_format(ui, " %s %lld", meter_name(ui, gauge), gauge->value / POINT);
        if (gauge->kind == GAUGE_HEALTH && LEAST_METER <= end - row->used)
            draw_meter(ui, row, gauge, LEAST_METER);
        else if (text_width(text) <= end - row->used)
            row_text(row, gauge_role(gauge), text);
    }
}

/* With `wrapping` it takes the rows that it needs; otherwise it squeezes what it can into one. */
static void draw_member(Ui *ui, Panel *panel, const Entry *who, int width, bool wrapping)
{
    Row *row = &panel->row;
    const int name = MIN(NAME_WIDTH, width / 4);
    const int room = width - name - 1;
    const GPtrArray *meters = who->gauges;
    const int count = (int)meters->len;
    const int across = wrapping ? meters_across(width) : MAX(count, meters_across(width));
    row_text(row, ROLE_ACCENT, who->id == ui->view->acting ? "▶" : " ");
    row_name(row,
             who->wounds == WOUNDS_DOWN ? ROLE_DIM
             : who->overloaded          ? ROLE_DANGER
                                        : ROLE_STRONG,
             name, who->name);
    if (meters->len == 0)
        row_field(row, ROLE_DIM, room, ui_format(ui, " %s", who->health_word));
    if (!wrapping && count > 1 && room / across < NARROW_METER) {
        draw_squeezed(ui, row, meters, room);
        return;
    }
    for (int i = 0; i < count; i++) {
        if (i > 0 && i % across == 0)
            row_pad_to(panel_row(panel), name + 1);
        draw_meter(ui, row, meters->pdata[i], room / across);
    }
}

void party_fill(Ui *ui, Panel *panel)
{
    const int height = panel->box.height - 2;
    const bool roomy = party_rows(ui, panel->box.width) <= height;
    int members = 0;
    EACH (const Entry, who, ui->view->entries)
        members += is_shown(ui, who);
    const int columns = members > height && panel->width >= 70 ? 2 : 1;
    int drawn = 0;
    panel_title(panel, "Party", ROLE_DIM, NULL);
    EACH (const Entry, who, ui->view->entries) {
        if (!is_shown(ui, who))
            continue;
        const int column = drawn++ % columns;
        Row *row = column == 0 ? panel_row(panel) : &panel->row;
        row_pad_to(row, column * (panel->width / columns));
        row->target.choice = (int)who_at;
        if (row->cells || roomy)
            draw_member(ui, panel, who, panel->width / columns, roomy);
    }
}
