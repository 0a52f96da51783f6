/* The whole party's gauges at once: every stat, and each pool that is in use. */
#include "ui/panes/panes.h"

enum { NAME_WIDTH = 10, METER_WIDTH = 24, NARROW_METER = 15 };

typedef struct {
    const char *label;
    Gauge gauge;
    Figure value;
} Meter;

static GArray *meters_of(Ui *ui, const Character *who)
{
    GArray *meters = g_array_new(FALSE, FALSE, sizeof(Meter));
    const double sweep = ui_sweep(ui);
    EACH (const Stat, stat, who->stats) {
        const Meter meter = {stat->name, gauge_of_stat(stat, &ui->view->world->rules, sweep),
                             whole_text(stat->bandwidth)};
        g_array_append_val(meters, meter);
    }
    EACH_TRAIT (trait, who) {
        const Pool pool = trait->outlook.pool;
        if (trait->outlook.cost > 0)
            g_array_append_vals(
                meters,
                &(Meter){pool == HIGH ? ui_format(ui, "bur %s", trait->name) : trait->name,
                         gauge_of_pool(trait, pool, sweep), pool_text(trait, pool, sweep)},
                1);
    }
    return meters;
}

static int meter_count(const Character *who)
{
    int count = (int)who->stats->len;
    EACH_TRAIT (trait, who)
        count += trait->outlook.cost > 0;
    return count;
}

static bool is_shown(const Ui *ui, const Character *who)
{
    return who->side == SIDE_PARTY && !who->benched && who != ui->view->own;
}

static int meters_across(int width)
{
    return MAX(1, (width - NAME_WIDTH - 1) / (width < 60 ? NARROW_METER + 3 : METER_WIDTH));
}

int party_rows(const Ui *ui, int width)
{
    const int across = meters_across(width - 3);
    int rows = 0;
    EACH (const Character, who, ui->view->roll_call)
        if (is_shown(ui, who))
            rows += MAX(1, (meter_count(who) + across - 1) / across);
    return rows;
}

static void draw_meter(Row *row, const Meter *meter, int width)
{
    const int end = row->used + width;
    const int label = width >= NARROW_METER ? MAX((int)sizeof "Health", width / 3) : 0;
    const int digits = MAX(width >= METER_WIDTH ? 5 : 3, (int)strlen(meter->value.text));
    g_autofree char *start =
        g_utf8_substring(meter->label, 0, MIN(g_utf8_strlen(meter->label, -1), MAX(0, label - 1)));
    row_text(row, ROLE_PLAIN, " ");
    row_field(row, ROLE_DIM, label, start);
    row_gauge(row, end - row->used - digits - 1, meter->gauge);
    row_text(row, ROLE_PLAIN, " ");
    row_field(row, ROLE_PLAIN, digits, meter->value.text);
}

/* With `wrapping` it takes the rows that it needs; otherwise it squeezes what it can into one. */
static void draw_member(Ui *ui, Panel *panel, const Character *who, int width, bool wrapping)
{
    enum { LEAST_METER = 7 };
    Row *row = &panel->row;
    const int name = MIN(NAME_WIDTH, width / 4);
    const int room = width - name - 1;
    g_autoptr(GArray) meters = meters_of(ui, who);
    const int count = wrapping ? (int)meters->len : MIN((int)meters->len, room / LEAST_METER);
    const int across = wrapping ? meters_across(width) : MAX(count, meters_across(width));
    row_text(row, ROLE_ACCENT, who == ui->view->acting ? "▶" : " ");
    row_name(row,
             who->down         ? ROLE_DIM
             : who->overloaded ? ROLE_DANGER
                               : ROLE_STRONG,
             name, who->name);
    for (int i = 0; i < count; i++) {
        if (i > 0 && i % across == 0)
            row_pad_to(panel_row(panel), name + 1);
        draw_meter(row, &g_array_index(meters, Meter, i), room / across);
    }
}

void party_fill(Ui *ui, Panel *panel)
{
    const int height = panel->box.height - 2;
    const bool roomy = party_rows(ui, panel->box.width) <= height;
    int members = 0;
    EACH (const Character, who, ui->view->roll_call)
        members += is_shown(ui, who);
    const int columns = members > height && panel->width >= 70 ? 2 : 1;
    int drawn = 0;
    panel_title(panel, "Party", ROLE_DIM, NULL);
    EACH (const Character, who, ui->view->roll_call) {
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
