#include "ui/terminal/panes/layout.h"

#include "ui/terminal/pages/page.h"
#include "ui/terminal/panes/chase.h"
#include "ui/terminal/panes/dice.h"
#include "ui/terminal/panes/footer.h"
#include "ui/terminal/panes/graphs.h"
#include "ui/terminal/panes/header.h"
#include "ui/terminal/panes/log.h"
#include "ui/terminal/panes/map.h"
#include "ui/terminal/panes/order.h"
#include "ui/terminal/panes/overload.h"
#include "ui/terminal/panes/party.h"
#include "ui/terminal/panes/sheet.h"
#include "ui/terminal/panes/welcome.h"
#include "ui/terminal/terminal.h"

enum {
    LEAST_FOR_A_PLAYER = 40,
    LEAST_HEIGHT = 16,
    LARGE_WIDTH = 120,
    LARGE_HEIGHT = 36,
    FRAME = 2,
    DICE_HEIGHT = 6
};

static void draw_pane(Ui *ui, Area area, Box box, void (*fill)(Ui *ui, Panel *panel))
{
    Panel panel = panel_open(&ui->canvas, box, &ui->scrolls[area], area, ui->focus == area);
    do
        fill(ui, &panel);
    while (panel_again(&panel));
}

static bool is_large(const Ui *ui)
{
    return ui->canvas.width >= LARGE_WIDTH && ui->canvas.height >= LARGE_HEIGHT;
}

static int side_width(const Ui *ui)
{
    return CLAMP(ui->canvas.width * 3 / 10, 28, 48);
}

static int log_height(const Ui *ui)
{
    return MAX(DICE_HEIGHT, ui->canvas.height / 4);
}

/* The order, with a chase and the dice below it once there are any. */
static void draw_side(Ui *ui, Box box, int dice_height, bool with_graphs)
{
    const int runners = chase_rows(ui->view);
    const bool room_for_both = box.height >= 28 || runners == 0;
    /* A long sum may take rows that the order can spare. */
    const int spare = box.height - FRAME - order_rows(ui->view) - (runners ? runners + FRAME : 0);
    dice_height = MAX(dice_height, MIN(dice_rows(&ui->view->dice, box.width - 3) + FRAME,
                                       MIN(spare, box.height * 3 / 5)));
    if (room_for_both && ui->view->dice.name)
        draw_pane(ui, AREA_DICE, box_cut_bottom(&box, dice_height), dice_fill);
    if (runners > 0)
        draw_pane(ui, AREA_CHASE,
                  box_cut_bottom(&box, CLAMP(runners + FRAME, 4, box.height / 3 + 1)), chase_fill);
    if (with_graphs && box.height - FRAME - order_rows(ui->view) > GRAPHS_HEIGHT &&
        graphs_are_worth_drawing(ui))
        graphs_draw(ui, box_cut_bottom(&box, GRAPHS_HEIGHT));
    draw_pane(ui, AREA_ORDER, box, order_fill);
}

static void draw_party_below(Ui *ui, Box *box, int most)
{
    const int rows = party_rows(ui, box->width);
    if (rows > 0 && most > FRAME)
        draw_pane(ui, AREA_PARTY, box_cut_bottom(box, MIN(rows + FRAME, most)), party_fill);
}

/* The map and the log share the foot of a large window, and the gauges keep the rest. */
static void draw_map_and_log(Ui *ui, Box *box, int least_above)
{
    enum { LEAST_FOR_THE_LOG = 32 };
    const MapView *map = &ui->view->map;
    Box band =
        box_cut_bottom(box, CLAMP(map_rows_needed(map), log_height(ui), box->height - least_above));
    draw_pane(ui, AREA_MAP,
              box_cut_left(&band, MIN(map_columns(map), band.width - LEAST_FOR_THE_LOG)), map_fill);
    draw_pane(ui, AREA_LOG, band, log_fill);
}

static void draw_main_with_map(Ui *ui, Box box)
{
    draw_map_and_log(ui, &box, MIN(sheet_rows(ui, box.width) + FRAME, box.height / 2));
    draw_party_below(ui, &box, box.height - FRAME - sheet_rows(ui, box.width));
    draw_pane(ui, AREA_SHEET, box, sheet_fill);
}

/* What the sheet can spare goes to its graphs and then to the log. Returns whether they had room.
 */
static bool draw_main(Ui *ui, Box box)
{
    const SheetView *overloaded = ui_overloaded(ui);
    const SheetView *sheet = ui_subject(ui);
    if (is_large(ui) && ui->view->map.name && sheet && !overloaded) {
        draw_main_with_map(ui, box);
        return false;
    }
    const int party = is_large(ui) && !overloaded ? party_rows(ui, box.width) : 0;
    const int between = overloaded ? overload_rows(overloaded) + FRAME : party ? party + FRAME : 0;
    int spare =
        sheet ? box.height - log_height(ui) - between - FRAME - sheet_rows(ui, box.width) : 0;
    const bool graphed = spare >= GRAPHS_HEIGHT && graphs_are_worth_drawing(ui);
    spare = MAX(0, spare - (graphed ? GRAPHS_HEIGHT : 0));

    if (!overloaded || is_large(ui))
        draw_pane(ui, AREA_LOG, box_cut_bottom(&box, log_height(ui) + spare), log_fill);
    if (between > 0)
        draw_pane(ui, overloaded ? AREA_OVERLOAD : AREA_PARTY,
                  box_cut_bottom(&box, MIN(between, box.height / 2)),
                  overloaded ? overload_fill : party_fill);
    if (graphed)
        graphs_draw(ui, box_cut_bottom(&box, GRAPHS_HEIGHT));
    draw_pane(ui, AREA_SHEET, box, sheet ? sheet_fill : welcome_fill);
    return graphed;
}

static void draw_for_gm(Ui *ui, Box box)
{
    const Box side = box_cut_left(&box, side_width(ui));
    draw_side(ui, side, DICE_HEIGHT, !draw_main(ui, box));
}

static void draw_for_player(Ui *ui, Box box)
{
    const bool graphed = draw_main(ui, box_cut_left(&box, box.width - side_width(ui)));
    if (!is_large(ui) && box.height >= (chase_rows(ui->view) > 0 ? 28 : 20))
        draw_party_below(ui, &box, box.height / 4 + 1);
    draw_side(ui, box, DICE_HEIGHT - 1, !graphed);
}

/* The focus decides what has the room, so Tab still reaches everything. */
static void draw_one_column(Ui *ui, Box box)
{
    enum { LOG_HEIGHT = 4 };
    const SheetView *overloaded = ui_overloaded(ui);
    if (overloaded)
        draw_pane(ui, AREA_OVERLOAD,
                  box_cut_bottom(&box, MIN(overload_rows(overloaded) + FRAME, box.height / 2)),
                  overload_fill);
    else if (ui->focus != AREA_LOG)
        draw_pane(ui, AREA_LOG, box_cut_bottom(&box, MAX(LOG_HEIGHT, box.height / 4)), log_fill);

    if (ui->focus == AREA_ORDER)
        draw_pane(ui, AREA_ORDER, box, order_fill);
    else if (ui->focus == AREA_LOG)
        draw_pane(ui, AREA_LOG, box, log_fill);
    else
        draw_pane(ui, AREA_SHEET, box, ui_subject(ui) ? sheet_fill : welcome_fill);
}

static void draw_for_watcher(Ui *ui, Box box)
{
    draw_side(ui, box_cut_left(&box, side_width(ui)), DICE_HEIGHT, false);
    if (ui->view->map.name)
        draw_pane(ui, AREA_MAP,
                  box_cut_top(&box, MIN(map_rows_needed(&ui->view->map), box.height * 3 / 5)),
                  map_fill);
    const int rows = party_rows(ui, box.width);
    if (rows > 0)
        draw_pane(ui, AREA_PARTY, box_cut_top(&box, MIN(rows + FRAME, box.height * 2 / 3)),
                  party_fill);
    draw_pane(ui, AREA_LOG, box, log_fill);
}

static int least_width(const Ui *ui)
{
    return ui->view->station == STATION_PLAYER ? LEAST_FOR_A_PLAYER : LEAST_FOR_COLUMNS;
}

static void draw_too_small(Ui *ui)
{
    const char *const lines[] = {
        "The window is too small.",
        ui_format(ui, "Tabletick needs %d×%d.", least_width(ui), LEAST_HEIGHT),
        "Nothing is lost; q quits."};
    for (int i = 0; i < (int)G_N_ELEMENTS(lines); i++) {
        Row row = canvas_row(&ui->canvas, 0, i, ui->canvas.width);
        row_text(&row, i ? ROLE_PLAIN : ROLE_WARNING, lines[i]);
    }
}

bool layout_is_too_small(const Ui *ui)
{
    return ui->canvas.width < least_width(ui) || ui->canvas.height < LEAST_HEIGHT;
}

void layout_draw(Ui *ui)
{
    g_ptr_array_set_size(ui->scraps, 0);
    terminal_prepare(&ui->canvas);
    if (layout_is_too_small(ui)) {
        draw_too_small(ui);
        return;
    }
    /* In the least of windows, the footer covers the panes instead. */
    const int height = MAX(ui->canvas.height - 1 - footer_height(ui), LEAST_HEIGHT - 3);
    const Box box = {0, 1, ui->canvas.width, height};
    header_draw(ui);
    if (page_front(ui))
        page_draw(ui, box);
    else if (ui_is_gm(ui))
        draw_for_gm(ui, box);
    else if (ui->view->station == STATION_WATCHER)
        draw_for_watcher(ui, box);
    else if (box.width < LEAST_FOR_COLUMNS)
        draw_one_column(ui, box);
    else
        draw_for_player(ui, box);
    footer_draw(ui);
}
