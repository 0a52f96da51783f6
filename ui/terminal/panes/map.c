#include "ui/terminal/panes/map.h"

#include "base/ids.h"
#include "base/text.h"
#include "ui/terminal/flash.h"

enum { FRAME = 2, GUTTER = 3, MARGIN = 3 };

/* What lies over one space. Of several, the last here is drawn. */
typedef enum {
    OVER_NOTHING,
    OVER_REACH,
    OVER_SECRET,
    OVER_PARTY_START,
    OVER_OTHER_START,
    OVER_COVERED,
    OVER_LANE,
    OVER_PATH
} Over;

typedef struct {
    guint8 over[LIMIT_MAP * LIMIT_MAP + 1];
    const Entry *who[LIMIT_MAP * LIMIT_MAP + 1];
} Sheen;

int map_columns(const MapView *map)
{
    return 2 * (int)map->width + GUTTER + FRAME + 1;
}

int map_rows_needed(const MapView *map)
{
    return (int)map->rows->len + FRAME + 1;
}

Space map_step(const MapView *map, Space from, const char *key)
{
    enum { LEAP = 5 };
    const int far = g_str_has_prefix(key, "S-") ? LEAP : 1;
    const int across = key_among(key, "Right S-Right") - key_among(key, "Left S-Left");
    const int down = key_among(key, "Down S-Down") - key_among(key, "Up S-Up");
    return !across && !down
               ? NOWHERE
               : space_at(CLAMP(space_column(from) + far * across, 0, (int)map->width - 1),
                          CLAMP(space_row(from) + far * down, 0, (int)map->rows->len - 1));
}

static bool takes_room(const Entry *who)
{
    return who->wounds != WOUNDS_DOWN && !who->unseen;
}

const Entry *map_entry_at(const View *view, Space space)
{
    const Entry *found = NULL;
    EACH (const Entry, who, view->entries)
        found = who->space == space && space && (!found || takes_room(who)) ? who : found;
    return found;
}

static const LegendRow *terrain_of(const MapView *map, gunichar mark)
{
    EACH (const LegendRow, terrain, map->legend)
        if (g_utf8_get_char(terrain->mark) == mark)
            return terrain;
    return map->legend->pdata[0];
}

const LegendRow *map_terrain_at(const MapView *map, Space space)
{
    return terrain_of(map, g_utf8_get_char(g_utf8_offset_to_pointer(
                               map->rows->pdata[space_row(space)], space_column(space))));
}

Role team_role(const Entry *who)
{
    static const Role OTHERS[] = {ROLE_WARNING, ROLE_CHANNEL, ROLE_ENDURANCE};
    if (!who->team)
        return who->foe ? ROLE_FOE : ROLE_STRONG;
    return name_equal(who->team, "party")  ? ROLE_STRONG
           : name_equal(who->team, "foes") ? ROLE_FOE
                                           : OTHERS[name_symbol(who->team) % G_N_ELEMENTS(OTHERS)];
}

Role terrain_role(const LegendRow *terrain)
{
    static const Role BY_LOOK[] = {
        [LOOK_FLOOR] = ROLE_FRAME,     [LOOK_WALL] = ROLE_FRAME,   [LOOK_BARRIER] = ROLE_PLAIN,
        [LOOK_ROUGH] = ROLE_BANDWIDTH, [LOOK_COVER] = ROLE_HEALTH, [LOOK_HAZARD] = ROLE_BURST};
    return BY_LOOK[terrain->look];
}

static void spread(Sheen *sheen, const GArray *spaces, Over over)
{
    EACH_IN (const Space, space, spaces)
        sheen->over[*space] = (guint8)over;
}

static Sheen *sheen_of(const View *view, const MapOverlay *overlay)
{
    Sheen *sheen = g_new0(Sheen, 1);
    const Plot *plot = overlay->plot;
    spread(sheen, plot ? plot->reach : NULL, OVER_REACH);
    spread(sheen, view->map.secrets, OVER_SECRET);
    spread(sheen, overlay->shows_starts ? view->map.party_starts : NULL, OVER_PARTY_START);
    spread(sheen, overlay->shows_starts ? view->map.other_starts : NULL, OVER_OTHER_START);
    spread(sheen, plot ? plot->covered : NULL, OVER_COVERED);
    spread(sheen, plot ? plot->lanes : NULL, OVER_LANE);
    spread(sheen, plot ? plot->path : NULL, OVER_PATH);
    EACH (const Entry, who, view->entries)
        if (who->space && (!sheen->who[who->space] || takes_room(who)))
            sheen->who[who->space] = who;
    return sheen;
}

const char *map_token(Ui *ui, const Entry *who)
{
    const char *second = g_utf8_next_char(who->token);
    if (who->wounds != WOUNDS_DOWN)
        return who->token;
    return g_ascii_isdigit(*second)
               ? ui_format(ui, "×%s", second)
               : ui_format(ui, "×%.*s", (int)(second - who->token), who->token);
}

static void draw_character(Ui *ui, Row *row, const Entry *who, const MapOverlay *overlay)
{
    const bool struck =
        flash_is_on(ui, who->id) || (overlay->targets && ids_hold(overlay->targets, who->id));
    row->highlighted =
        row->highlighted || (who->id == overlay->hero && !overlay->cursor && !struck);
    const Role role = struck                     ? ROLE_STRUCK
                      : who->id == overlay->hero ? ROLE_ACCENT
                      : takes_room(who)          ? team_role(who)
                                                 : ROLE_DIM;
    row_field(row, role, 2, map_token(ui, who));
}

/* What lies over a space shows in its second column, so that its mark can still be read. */
static void draw_ground(Row *row, const LegendRow *terrain, Over over)
{
    static const struct {
        const char *sign, *ascii;
        Role role;
    } OVERS[] = {
        [OVER_NOTHING] = {" ", " ", ROLE_FRAME},   [OVER_REACH] = {"·", ",", ROLE_ACCENT},
        [OVER_SECRET] = {"?", "?", ROLE_DIM},      [OVER_PARTY_START] = {"@", "@", ROLE_STRONG},
        [OVER_OTHER_START] = {"!", "!", ROLE_FOE}, [OVER_COVERED] = {"▒", "%", ROLE_WARNING},
        [OVER_LANE] = {"»", ">", ROLE_WARNING},    [OVER_PATH] = {"●", "*", ROLE_GOOD}};
    const char *sign = row->ascii ? OVERS[over].ascii : OVERS[over].sign;
    if (terrain->look == LOOK_WALL && *terrain->mark == '#') {
        row_text(row, ROLE_FRAME, "██");
    } else if (terrain->look == LOOK_FLOOR) {
        row_text(row, OVERS[over].role, over > OVER_REACH ? sign : row->ascii ? "." : "·");
        row_text(row, OVERS[over].role, over == OVER_REACH || over == OVER_COVERED ? sign : " ");
    } else {
        row_text(row, over == OVER_SECRET ? ROLE_DIM : terrain_role(terrain), terrain->mark);
        row_text(row, OVERS[over].role, sign);
    }
}

/* It moves only when what it follows comes near an edge. */
static int follow(int first, int shown, int all, int wanted)
{
    const int margin = MIN(MARGIN, (shown - 1) / 2);
    first = CLAMP(first, wanted + margin + 1 - shown, wanted - margin);
    return CLAMP(first, 0, MAX(0, all - shown));
}

static void scroll_to(Ui *ui, Space space, int columns, int rows)
{
    if (!space)
        return;
    ui->map_left = follow(ui->map_left, columns, (int)ui->view->map.width, space_column(space));
    ui->map_top = follow(ui->map_top, rows, (int)ui->view->map.rows->len, space_row(space));
}

static bool is_marked_out(const MapOverlay *overlay, Space space)
{
    const Space corner = overlay->corner ? overlay->corner : overlay->cursor;
    return corner &&
           (space_column(space) - space_column(corner)) *
                   (space_column(space) - space_column(overlay->cursor)) <=
               0 &&
           (space_row(space) - space_row(corner)) *
                   (space_row(space) - space_row(overlay->cursor)) <=
               0;
}

static void draw_row(Ui *ui, Row *row, const Sheen *sheen, const MapOverlay *overlay, int y,
                     int columns)
{
    const MapView *map = &ui->view->map;
    const char *mark = g_utf8_offset_to_pointer(map->rows->pdata[y], ui->map_left);
    row_print(row, overlay->cursor && space_row(overlay->cursor) == y ? ROLE_ACCENT : ROLE_DIM,
              y + 1 < LIMIT_MAP ? "%2d " : "%d", y + 1);
    for (int x = ui->map_left; x < ui->map_left + columns; x++, mark = g_utf8_next_char(mark)) {
        const Space space = space_at(x, y);
        const Entry *who = sheen->who[space];
        row->target = (Target){AREA_MAP, (int)space};
        row->highlighted = is_marked_out(overlay, space);
        if (who && (takes_room(who) || sheen->over[space] < OVER_LANE))
            draw_character(ui, row, who, overlay);
        else
            draw_ground(row, terrain_of(map, g_utf8_get_char(mark)), sheen->over[space]);
    }
}

void map_draw(Ui *ui, Panel *panel, const MapOverlay *overlay)
{
    const MapView *map = &ui->view->map;
    const Box box = panel->box;
    const int columns = CLAMP((box.width - FRAME - GUTTER) / 2, 1, (int)map->width);
    const int rows = CLAMP(box.height - FRAME - 1, 1, (int)map->rows->len);
    const Entry *hero = view_entry(ui->view, overlay->hero);
    const Entry *target = overlay->targets && overlay->targets->len
                              ? view_entry(ui->view, g_array_index(overlay->targets, Whole, 0))
                              : NULL;
    scroll_to(ui,
              hero && hero->space ? hero->space
                                  : space_at(MIN(ui->map_left + columns / 2, LIMIT_MAP - 1),
                                             MIN(ui->map_top + rows / 2, LIMIT_MAP - 1)),
              columns, rows);
    scroll_to(ui,
              overlay->cursor ? overlay->cursor
              : target        ? target->space
                              : NOWHERE,
              columns, rows);

    Row heading = canvas_row(panel->canvas, box.x + 1 + GUTTER, box.y + 1, 2 * columns);
    for (int x = ui->map_left; x < ui->map_left + columns; x++) {
        const bool lit = overlay->cursor && space_column(overlay->cursor) == x;
        /* Names of two letters would run together. */
        row_field(&heading, lit ? ROLE_ACCENT : ROLE_DIM, 2,
                  lit || x % 2 == 0 || !column_name(x).text[1] ? column_name(x).text : "");
    }
    g_autofree Sheen *sheen = sheen_of(ui->view, overlay);
    for (int y = 0; y < rows; y++) {
        Row row = canvas_row(panel->canvas, box.x + 1, box.y + 2 + y, GUTTER + 2 * columns);
        draw_row(ui, &row, sheen, overlay, ui->map_top + y, columns);
    }
}

void map_fill(Ui *ui, Panel *panel)
{
    const Whole hero = ui_subject(ui) ? ui_subject(ui)->id : ui->view->acting;
    const Entry *who = view_entry(ui->view, hero);
    panel_title(panel, ui->view->map.name, ROLE_DIM,
                who && who->steps != UNSET ? counted(digits_text(who->steps), "step").text : NULL);
    map_draw(ui, panel, &(MapOverlay){.hero = hero});
}

void legend_draw(Ui *ui, Panel *panel, bool all, bool explained, const LegendRow *marked)
{
    EACH (const LegendRow, terrain, ui->view->map.legend) {
        if (!all && (!terrain->used || terrain->look <= LOOK_WALL))
            continue;
        Row *row = panel_row(panel);
        row_print(row, terrain->look <= LOOK_WALL ? ROLE_PLAIN : terrain_role(terrain), " %s  ",
                  terrain->mark);
        row->highlighted = terrain == marked;
        row_text(row, ROLE_PLAIN, terrain->name);
        if (*terrain->text && (explained || terrain == marked))
            panel_paragraph(panel, "    ", ROLE_DIM, terrain->text);
    }
}
