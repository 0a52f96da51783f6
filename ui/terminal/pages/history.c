#include "ui/terminal/pages/history.h"

#include "ui/terminal/pages/page.h"

typedef struct {
    Page page;
    GPtrArray *moves;
} HistoryPage;

static void clear(Page *page)
{
    g_clear_pointer(&((HistoryPage *)page)->moves, g_ptr_array_unref);
}

static void catch_up(Ui *ui, Page *page)
{
    clear(page);
    ((HistoryPage *)page)->moves = seat_history(ui->seat);
}

static void fill(Ui *ui, Page *page, Panel *panel)
{
    const GPtrArray *moves = ((HistoryPage *)page)->moves;
    panel_title(panel, "Correct a move", ROLE_DIM, "the newest first");
    EACH (const PastMove, move, moves) {
        Row *row = panel_choice_row(panel, ROLE_ACCENT, 3, ui_format(ui, "%2lld", move->number));
        const char *end = line_end(move->outcome, row_room(row), row->ascii);
        row_text(row, ROLE_STRONG, ui_keep(ui, g_strndup(move->outcome, end - move->outcome)));
        if (*end)
            panel_paragraph(panel, "     ", ROLE_STRONG, end + (*end == ' '));
        row_print(panel_row(panel), ROLE_DIM, "     %s (%s)", move->name, move->actor);
    }
}

/* The prompt shows what would change, and its Enter agrees. */
static void correct(Ui *ui, const char *key)
{
    const HistoryPage *page = (HistoryPage *)page_front(ui);
    const guint cursor = page->page.scroll.cursor;
    const PastMove *move = cursor < page->moves->len ? page->moves->pdata[cursor] : NULL;
    if (move)
        offer_take(ui, key_among(key, "Enter") ? &move->amend : &move->retract);
}

void history_open(Ui *ui)
{
    static const Action ACTIONS[] = {
        {"Enter", "enter", "amend", NULL, FOR_GM, .run = correct},
        {"x Delete", "x", "retract", NULL, FOR_GM, .run = correct},
        {0},
    };
    static const PageKind KIND = {.actions = ACTIONS,
                                  .lists_names = true,
                                  .fill = fill,
                                  .catch_up = catch_up,
                                  .clear = clear};
    page_open(ui, (Page *)g_new0(HistoryPage, 1), &KIND);
}
