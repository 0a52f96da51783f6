#include "ui/terminal/pages/drawing.h"

#include "ui/terminal/pages/page.h"
#include "ui/terminal/panes/map.h"
#include "ui/terminal/run.h"

typedef struct {
    Page page;
    Space cursor, corner;
    char *brush; /* what `paint` calls it */
} Drawing;

static void paint(Ui *ui, const char *what, Space one, Space other)
{
    ui_run(ui,
           ui_format(ui, "paint \"%s\" %s-%s", what, space_name(one).text, space_name(other).text));
}

static void apply_brush(Ui *ui, const char *key G_GNUC_UNUSED)
{
    Drawing *drawing = (Drawing *)page_front(ui);
    paint(ui, drawing->brush, drawing->corner ? drawing->corner : drawing->cursor, drawing->cursor);
    drawing->corner = NOWHERE;
}

static void wall_in(Ui *ui, const char *key G_GNUC_UNUSED)
{
    Drawing *drawing = (Drawing *)page_front(ui);
    if (!drawing->corner) {
        ui_say(ui, ROLE_PLAIN,
               "Space marks one corner of the room first, and the arrows go to the other");
        return;
    }
    ui_run(ui, ui_format(ui, "paint \"wall\" %s-%s outline", space_name(drawing->corner).text,
                         space_name(drawing->cursor).text));
    drawing->corner = NOWHERE;
}

static const char *brush_of(const MapView *map, const char *key)
{
    EACH (const LegendRow, terrain, map->legend)
        if (g_str_equal(terrain->mark, key))
            return terrain->name;
    return g_str_equal(key, "@") ? "party" : g_str_equal(key, "!") ? "foes" : NULL;
}

static bool press(Ui *ui, Page *page, const char *key)
{
    Drawing *drawing = (Drawing *)page;
    const MapView *map = &ui->view->map;
    const Space next = map->name ? map_step(map, drawing->cursor, key) : NOWHERE;
    const char *brush = map->name ? brush_of(map, key) : NULL;
    const bool lets_go = drawing->corner && key_among(key, "Escape");
    drawing->cursor = next ? next : drawing->cursor;
    drawing->corner = lets_go ? NOWHERE : drawing->corner;
    if (brush) {
        text_set(&drawing->brush, brush);
        apply_brush(ui, key);
    }
    return next || brush || lets_go;
}

static void click(Ui *ui, Page *page, Space space)
{
    ((Drawing *)page)->cursor = space;
    apply_brush(ui, NULL);
}

static void mark_corner(Ui *ui, const char *key G_GNUC_UNUSED)
{
    Drawing *drawing = (Drawing *)page_front(ui);
    drawing->corner = drawing->corner ? NOWHERE : drawing->cursor;
}

static void change_brush(Ui *ui, const char *key)
{
    Drawing *drawing = (Drawing *)page_front(ui);
    GPtrArray *legend = ui->view->map.legend;
    guint place = 0;
    g_ptr_array_find(legend, list_find(legend, drawing->brush), &place);
    if (legend->len > 0)
        text_set(&drawing->brush,
                 ((const LegendRow *)
                      legend->pdata[(place + legend->len + key_direction(key)) % legend->len])
                     ->name);
}

static void keep(Ui *ui, const char *key G_GNUC_UNUSED)
{
    const char *name = ui->view->map.name;
    prompt_ask(ui, (Question){ANSWER_NAME, .then = NULL}, "Keep the map as: ", "map keep",
               name && list_find(ui->view->maps, name) ? name : "");
}

static void catch_up(Ui *ui, Page *page)
{
    Drawing *drawing = (Drawing *)page;
    const MapView *map = &ui->view->map;
    if (space_column(drawing->cursor) >= map->width ||
        space_row(drawing->cursor) >= (int)map->rows->len)
        drawing->cursor = space_at(0, 0);
}

static void fill(Ui *ui, Page *page, Panel *panel)
{
    const Drawing *drawing = (Drawing *)page;
    if (!ui->view->map.name) {
        panel_title(panel, "No map is out", ROLE_DIM, NULL);
        return;
    }
    panel_title(panel, ui_format(ui, "Drawing %s", ui->view->map.name), ROLE_STRONG,
                space_name(drawing->cursor).text);
    map_draw(
        ui, panel,
        &(MapOverlay){.cursor = drawing->cursor, .corner = drawing->corner, .shows_starts = true});
    page->advice = drawing->corner
                       ? "Go to the other corner; then a mark fills it, and R walls it in"
                       : "Type a mark to paint it here. Space starts a line or a rectangle";
}

static void fill_aside(Ui *ui, Page *page, Panel *panel)
{
    panel_title(panel, "Marks", ROLE_DIM, NULL);
    legend_draw(ui, panel, true, false,
                FIND(LegendRow, ui->view->map.legend, ((Drawing *)page)->brush));
    row_text(panel_row(panel), ROLE_PLAIN, " @  party starts");
    row_text(panel_row(panel), ROLE_PLAIN, " !  foes start");
}

static void clear(Page *page)
{
    g_free(((Drawing *)page)->brush);
}

const Action DRAWING_ACTIONS[] = {
    {"Space", "space", "corner",
     "Mark a corner; a terrain's mark then fills the rectangle, or else paints one space", FOR_GM,
     .run = mark_corner},
    {"R", "R", "room", "Wall in the rectangle, as a room", FOR_GM, .run = wall_in},
    {"Tab S-Tab", "tab", "brush", "Change the brush", FOR_GM, .run = change_brush},
    {"Enter", "enter", "paint", "Paint with the brush; so does a click", FOR_GM,
     .run = apply_brush},
    {"K", "K", "keep", "Keep the map under a name", FOR_GM, .run = keep},
    {0},
};

void drawing_open(Ui *ui, Space cursor)
{
    static const PageKind KIND = {.actions = DRAWING_ACTIONS,
                                  .aside_width = 24,
                                  .lists_names = true,
                                  .fill = fill,
                                  .fill_aside = fill_aside,
                                  .catch_up = catch_up,
                                  .press = press,
                                  .click_space = click,
                                  .clear = clear};
    Drawing *drawing = g_new(Drawing, 1);
    *drawing = (Drawing){.cursor = cursor, .brush = g_strdup("wall")};
    page_open(ui, &drawing->page, &KIND);
}
