#include "ui/terminal/panes/footer.h"

#include "ui/terminal/items.h"
#include "ui/terminal/keys.h"
#include "ui/terminal/pages/page.h"

#include "ui/terminal/flash.h"
#include <string.h>

enum { MOST_NOTICE_LINES = 5 };

/* Lines count up from the last, which is 0. */
static Row blank_line(Ui *ui, int line)
{
    Row whole = canvas_row(&ui->canvas, 0, ui->canvas.height - 1 - line, ui->canvas.width);
    row_pad_to(&whole, whole.width);
    return canvas_row(&ui->canvas, 1, ui->canvas.height - 1 - line, ui->canvas.width - 2);
}

/* Finds where each of its lines starts, and returns how many it has. */
static int wrap_notice(const Ui *ui, const char *text, const char *starts[MOST_NOTICE_LINES + 1])
{
    int count = 0;
    starts[0] = text;
    while (*starts[count] && count < MOST_NOTICE_LINES) {
        const char *end = line_end(starts[count], ui->canvas.width - 2, ui->canvas.ascii);
        starts[++count] = end + (*end == ' ' || *end == '\n');
    }
    return count;
}

/* Draws text that ends on `line`, wrapped upwards over the panes. Returns the line above it. */
static int draw_notice(Ui *ui, int line, Role role, const char *text)
{
    const char *starts[MOST_NOTICE_LINES + 1];
    const int count = wrap_notice(ui, text, starts);
    for (int i = 0; i < count; i++) {
        Row row = blank_line(ui, line + count - 1 - i);
        row_text(&row, role,
                 i == count - 1 ? starts[i]
                                : ui_keep(ui, g_strndup(starts[i], starts[i + 1] - starts[i])));
    }
    return line + count;
}

static void draw_offers(Ui *ui, int line)
{
    const Prompt *prompt = &ui->prompt;
    Row row = blank_line(ui, line);
    row_text(&row, ROLE_ACCENT, "tab");
    int first = MAX(prompt->offer, 0);
    for (int room = row.width - 30;
         first > 0 && (room -= cells_wide(prompt->offers->pdata[first - 1], row.ascii) + 2) > 0;)
        first--;
    for (int i = first; i < (int)prompt->offers->len && row_room(&row) > 0; i++) {
        row_text(&row, ROLE_PLAIN, "  ");
        row.highlighted = i == prompt->offer;
        row_text(&row, ROLE_PLAIN, prompt->offers->pdata[i]);
        row.highlighted = false;
    }
}

static void draw_prompt(Ui *ui)
{
    static const Role ROLES_BY_KIND[] = {[PREVIEW_ACCEPTED] = ROLE_GOOD,
                                         [PREVIEW_REFUSED] = ROLE_WARNING,
                                         [PREVIEW_INCOMPLETE] = ROLE_DIM};
    const Prompt *prompt = &ui->prompt;
    prompt_foresee(ui);
    const bool offering = prompt->offers && prompt->offers->len > 0;
    int line = 1;
    if (ui->message)
        line = draw_notice(ui, line, ui->message_role, ui->message);
    else if (!offering || prompt->preview_kind != PREVIEW_REFUSED || prompt->offer != NO_CHOICE)
        line = draw_notice(ui, line, ROLES_BY_KIND[prompt->preview_kind], prompt->preview);
    if (offering)
        draw_offers(ui, line);
    editor_draw(&prompt->editor, &ui->canvas, prompt->label);
    for (int x = ui->canvas.cursor_x - 1;
         prompt->untouched && x > cells_wide(prompt->label, ui->canvas.ascii); x--)
        canvas_cell(&ui->canvas, x, ui->canvas.cursor_y)->highlighted = true;
}

static void draw_key(Row *row, const char *key, const char *hint)
{
    row_text(row, ROLE_ACCENT, key);
    row_text(row, ROLE_PLAIN, " ");
    row_text(row, ROLE_PLAIN, hint);
    row_text(row, ROLE_PLAIN, "  ");
}

static void draw_keys(Ui *ui, const Page *page)
{
    Row row = blank_line(ui, 0);
    const int last = page ? sizeof "esc back" : sizeof "? help";
    g_string_truncate(ui->offered, 0);
    if (page && page->kind->searchable)
        draw_key(&row, "/", "search");
    for (const Action *action = page ? page->keys : MAIN_ACTIONS; action && action->keys;
         action++) {
        if (!action->hint || !action_is_open(ui, action))
            continue;
        const int width =
            cells_wide(action->shown, row.ascii) + cells_wide(action->hint, row.ascii) + 2;
        if (width + last > row_room(&row) || (action->useful && !action->useful(ui)))
            continue;
        draw_key(&row, action->shown, action->hint);
        g_string_append(ui->offered, action->shown[1] ? "" : action->shown);
    }
    draw_key(&row, page ? "esc" : "?", page ? "back" : "help");
}

/* These two have lines of their own, above the rest. Each is "" if there is none. */
static const char *news_text(Ui *ui)
{
    int count = 0;
    const Headline *news = page_front(ui) ? NULL : news_waiting(ui, &count);
    return news ? ui_format(ui, " %s · esc%s ", news->name,
                            count > 1 ? ui_format(ui, " for %d more", count - 1) : " dismisses")
                : "";
}

static const char *offer_text(Ui *ui)
{
    const Page *page = page_front(ui);
    const bool shown = ui->view->reactions->len > 0
                           ? !page || page_takes_main_keys(page)
                           : page && page->kind->hosts_play && ui->view->suggestion.name;
    return shown ? ui_format(ui, "%s (y)", ui->view->suggestion.name) : "";
}

int footer_height(Ui *ui)
{
    const char *starts[MOST_NOTICE_LINES + 1];
    return 2 + wrap_notice(ui, news_text(ui), starts) + wrap_notice(ui, offer_text(ui), starts);
}

/* The notice goes beside it or above it, unless it says the same. Returns the line above them. */
static int draw_undo(Ui *ui, const Page *page, Role role, const char *notice)
{
    const Undo *move = &ui->view->undo;
    Row row = blank_line(ui, 1);
    const bool others = ui_is_gm(ui) && !g_str_equal(move->actor, "GM");
    const char *actor = others ? ui_format(ui, " (%s)", move->actor) : "";
    row_text(&row, ROLE_ACCENT, page && !page_takes_main_keys(page) ? "^U" : "u");
    row_text(&row, ROLE_DIM, " undoes: ");
    const int room = row_room(&row) - MIN(cells_wide(actor, row.ascii), row.width / 3);
    const int width = cells_wide(move->headline, row.ascii);
    const bool said = width <= room && g_str_equal(notice, move->headline);
    row_field(&row, said ? role : ROLE_DIM, MIN(room, width), move->headline);
    row_text(&row, ROLE_DIM, actor);
    if (said)
        return 2;
    if (cells_wide(notice, row.ascii) + 2 > row_room(&row) || strchr(notice, '\n'))
        return draw_notice(ui, 2, role, notice);
    row_right(&row, role, notice);
    return 2;
}

/* Returns the line above it. */
static int draw_status(Ui *ui, const Page *page)
{
    const Undo *move = &ui->view->undo;
    const char *waiting =
        page || ui->message || ui->view->reactions->len ? NULL : ui->view->suggestion.name;
    const char *notice = ui->message ? ui->message
                         : page      ? (page->advice ? page->advice : "")
                         : waiting   ? ui_format(ui, "%s (y)", waiting)
                                     : sheet_row_lookahead(ui);
    const Role role = ui->message ? ui->message_role : waiting ? ROLE_GOOD : ROLE_PLAIN;
    if (!move->command || (page && (page->kind->searchable || (*notice && !ui->message))))
        return MAX(2, draw_notice(ui, 1, role, notice));
    return draw_undo(ui, page, role, notice);
}

void footer_draw(Ui *ui)
{
    const Page *page = page_front(ui);
    if (ui->prompt.open) {
        draw_prompt(ui);
        return;
    }
    int line = draw_status(ui, page);
    line = draw_notice(ui, line, ROLE_GOOD, offer_text(ui));
    draw_notice(ui, line, ROLE_BANNER, news_text(ui));
    if (page && page->searching)
        editor_draw(&page->search, &ui->canvas, "/");
    else
        draw_keys(ui, page);
}
