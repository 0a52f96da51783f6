#include "ui/terminal/pages/map.h"

#include "ui/terminal/items.h"
#include "ui/terminal/pages/chooser.h"
#include "ui/terminal/pages/drawing.h"
#include "ui/terminal/pages/page.h"
#include "ui/terminal/panes/map.h"
#include "ui/terminal/run.h"

typedef struct {
    Page page;
    Stride *stride; /* its goal is the cursor */
    Space origin;   /* where its character stood when the cursor was put there */
} MapPage;

static MapPage *front_map(const Ui *ui)
{
    return (MapPage *)page_front(ui);
}

static void catch_up(Ui *ui, Page *base)
{
    MapPage *page = (MapPage *)base;
    const Entry *who = view_entry(ui->view, ui_subject(ui) ? ui_subject(ui)->id : ui->view->acting);
    if (who && (who->id != page->stride->who || who->space != page->origin) && who->space)
        page->stride->goal = page->origin = who->space;
    page->stride->who = who ? who->id : 0;
    seat_stride(ui->seat, page->stride);
    page->stride->goal = page->stride->goal ? page->stride->goal : space_at(0, 0);
    base->rows_needed = map_rows_needed(&ui->view->map);
    base->aside_width =
        ui->view->map.name ? CLAMP(ui->canvas.width - map_columns(&ui->view->map), 24, 44) : 0;
}

static const char *describe_cursor(Ui *ui, const Stride *stride)
{
    const Entry *who = map_entry_at(ui->view, stride->goal);
    const LegendRow *terrain = map_terrain_at(&ui->view->map, stride->goal);
    const char *what = who                                                         ? who->name
                       : terrain->look != LOOK_FLOOR && terrain->look != LOOK_WALL ? terrain->name
                                                                                   : NULL;
    const char *text = stride->plot.text ? stride->plot.text
                       : who && who->id == stride->who
                           ? "the arrows pick a space, and Enter goes there"
                           : "";
    if (!what && strstr(text, space_name(stride->goal).text))
        return text;
    return ui_format(ui, "%s%s%s%s%s", space_name(stride->goal).text, what ? ", " : "",
                     what ? what : "", *text ? ": " : "", text);
}

static void fill(Ui *ui, Page *page, Panel *panel)
{
    const Stride *stride = ((MapPage *)page)->stride;
    const Entry *who = view_entry(ui->view, stride->who);
    if (!ui->view->map.name) {
        panel_title(panel, "No map is out", ROLE_DIM, NULL);
        return;
    }
    panel_title(panel, ui->view->map.name, ROLE_STRONG,
                !who                  ? NULL
                : who->steps == UNSET ? who->name
                                      : ui_format(ui, "%s: %s", who->name,
                                                  counted(digits_text(who->steps), "step").text));
    map_draw(ui, panel, &(MapOverlay){&stride->plot, .cursor = stride->goal, .hero = stride->who});
    page->advice = describe_cursor(ui, stride);
}

static void draw_in_key(Ui *ui, Panel *panel, const Entry *who, bool pointed)
{
    Row *row = panel_row(panel);
    const bool down = who->wounds == WOUNDS_DOWN;
    row_text(row, ROLE_ACCENT, who->id == ui->view->acting ? "▶" : " ");
    row_print(row, down || who->unseen ? ROLE_DIM : team_role(who), "%s ", map_token(ui, who));
    const char *health = who->unseen ? "hidden"
                         : who->health.max > 0 && !down
                             ? ui_format(ui, "%lld", who->health.value / POINT)
                             : who->health_word;
    row->highlighted = pointed;
    row_name(row, ROLE_PLAIN, row_room(row) - text_width(health) - 1, who->name);
    row->highlighted = false;
    row_right(row, ROLE_DIM, health);
}

/* What is coming goes first, and the terrain, which the cursor also names, last. */
static void fill_aside(Ui *ui, Page *page, Panel *panel)
{
    enum { ROWS_FOR_TERRAIN = 16 };
    const Space cursor = ((MapPage *)page)->stride->goal;
    const Entry *pointed = map_entry_at(ui->view, cursor);
    const bool roomy = panel->box.height >= ROWS_FOR_TERRAIN + (int)ui->view->entries->len;
    panel_title(panel, "Key", ROLE_DIM, NULL);
    if (!ui->view->map.name)
        return;
    EACH (const Entry, who, ui->view->entries)
        if (who->omen)
            panel_paragraph(panel, " ", ROLE_WARNING, who->omen);
    EACH (const Entry, who, ui->view->entries) {
        if (who->token)
            draw_in_key(ui, panel, who, who == pointed);
        else if (who->awaited)
            row_text(panel_row(panel), ROLE_DIM, ui_format(ui, "    %s", who->name));
        if (*who->status && (who->token ? roomy || who == pointed : who->awaited))
            panel_paragraph(panel, "     ", ROLE_NOTE, who->status);
    }
    legend_draw(ui, panel, false, roomy, map_terrain_at(&ui->view->map, cursor));
    if (ui->view->map.secrets->len > 0)
        row_text(panel_row(panel), ROLE_DIM, " ?  a secret");
}

static bool press(Ui *ui, Page *page, const char *key)
{
    Stride *stride = ((MapPage *)page)->stride;
    const Space next = ui->view->map.name ? map_step(&ui->view->map, stride->goal, key) : NOWHERE;
    if (!next)
        return false;
    stride->goal = next;
    catch_up(ui, page);
    return true;
}

static void go(Ui *ui, const char *key)
{
    const Stride *stride = front_map(ui)->stride;
    const Offer *offer = key_among(key, "p") ? &stride->place : &stride->go;
    if (offer->command || offer->why_not)
        offer_take(ui, offer);
    else
        ui_say(ui, ROLE_PLAIN, "The arrows pick a space first");
}

static bool can_be_played(const Ui *ui, const Entry *who)
{
    return who && who->space && (ui_is_gm(ui) || who->commanded);
}

/* Whatever costs more than steps takes a second click. */
static void click(Ui *ui, Page *page, Space space)
{
    Stride *stride = ((MapPage *)page)->stride;
    const Entry *who = map_entry_at(ui->view, space);
    const bool again = stride->goal == space;
    const bool selects = can_be_played(ui, who) && who->wounds != WOUNDS_DOWN;
    if (selects)
        ui_select(ui, who->id);
    stride->goal = space;
    catch_up(ui, page);
    if (!selects && stride->go.command && (again || stride->plain))
        offer_take(ui, &stride->go);
}

static void select_next(Ui *ui, const char *key)
{
    const GPtrArray *entries = ui->view->entries;
    guint place = 0;
    g_ptr_array_find(GSIZE_TO_POINTER(entries), view_entry(ui->view, front_map(ui)->stride->who),
                     &place);
    for (guint tried = 0; tried < entries->len; tried++) {
        place = (place + entries->len + key_direction(key)) % entries->len;
        if (!can_be_played(ui, entries->pdata[place]))
            continue;
        ui_select(ui, ((const Entry *)entries->pdata[place])->id);
        break;
    }
    catch_up(ui, page_front(ui));
}

static void use_numbered(Ui *ui, const char *key)
{
    const SheetRow *item = sheet_numbered(ui_subject(ui), *key - '0');
    if (item)
        sheet_row_use(ui, item);
    else
        ui_say(ui, ROLE_WARNING, "%s has no ability %s", ui_subject(ui)->name, key);
}

static void draw(Ui *ui, const char *key G_GNUC_UNUSED)
{
    if (ui->view->map.name)
        drawing_open(ui, front_map(ui)->stride->goal);
}

static void close_map(Ui *ui, const char *key G_GNUC_UNUSED)
{
    page_close(ui);
}

static void clear(Page *page)
{
    record_free(&((MapPage *)page)->stride->record);
}

static const char BLANK[] = "A blank one, to draw on";
static const char NONE[] = "No map";

static void open_drawing(Ui *ui, const char *size G_GNUC_UNUSED)
{
    map_open(ui);
    drawing_open(ui, space_at(0, 0));
}

static void lay(Ui *ui, const char *choice)
{
    const Offer *offer = FIND(Offer, ui->view->maps, choice);
    if (g_str_equal(choice, BLANK))
        prompt_ask(ui, (Question){ANSWER_WORDS, .then = open_drawing},
                   "Its width and height: ", "map blank ", "20x12");
    else if (g_str_equal(choice, NONE) && ui_run(ui, "map off"))
        page_close(ui);
    else if (offer && offer_take(ui, offer))
        map_open(ui);
}

static void choose_map(Ui *ui, const char *key G_GNUC_UNUSED)
{
    g_autoptr(GPtrArray) names = texts_new();
    EACH (const Offer, offer, ui->view->maps)
        g_ptr_array_insert(names,
                           g_strcmp0(offer->command, ui->view->suggestion.command) == 0 ? 0 : -1,
                           g_strdup(offer->name));
    texts_add(names, "%s", BLANK);
    if (ui->view->map.name)
        texts_add(names, "%s", NONE);
    chooser_open(ui, "Lay out a map", names, lay);
}

const Action MAP_ACTIONS[] = {
    {"E", "E", "end the fight", NULL, FOR_GM, .prompt = "end", .useful = ui_fight_is_decided},
    {"Enter", "enter", "go",
     "Go to the space that the arrows have picked; with Shift they leap five", FOR_ACTORS,
     .run = go},
    {"Tab S-Tab", "tab", "who", "Select the next character", FOR_ACTORS, .run = select_next},
    {"1 2 3 4 5 6 7 8 9", "1-9", "ability", "Use that ability", FOR_ACTORS, use_numbered,
     .about_subject = true},
    {"n", "n", "next", NULL, FOR_ACTORS, .command = "next"},
    {"p", "p", "place", "Place the selected character there, at no cost", FOR_GM, .run = go},
    {"e", "e", "draw", "Draw on the map", FOR_GM, .run = draw},
    {"M", "M", "other map", "Lay out another map or a blank one, or put it away", FOR_GM,
     .run = choose_map},
    {"m", "m", NULL, NULL, FOR_ALL, .run = close_map},
    {0},
};

void map_open(Ui *ui)
{
    static const PageKind KIND = {.actions = MAP_ACTIONS,
                                  .hosts_play = true,
                                  .fill = fill,
                                  .fill_aside = fill_aside,
                                  .catch_up = catch_up,
                                  .press = press,
                                  .click_space = click,
                                  .clear = clear};
    if (!ui->view->map.name) {
        if (ui_is_gm(ui))
            choose_map(ui, NULL);
        else
            ui_say(ui, ROLE_PLAIN, "No map is out");
        return;
    }
    MapPage *page = g_new(MapPage, 1);
    *page = (MapPage){.stride = RECORD_NEW(Stride, &STRIDE_SCHEMA, NULL)};
    page_open(ui, &page->page, &KIND);
}

void map_click_from_outside(Ui *ui, Space space)
{
    map_open(ui);
    const Whole before = front_map(ui)->stride->who;
    click(ui, page_front(ui), space);
    const Stride *stride = front_map(ui)->stride;
    /* It stays open only to show what a second click would do. */
    if (stride->who != before || stride->goal == front_map(ui)->origin)
        page_close(ui);
}
