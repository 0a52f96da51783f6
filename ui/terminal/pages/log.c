#include "ui/terminal/pages/log.h"

#include "ui/terminal/flash.h"
#include "ui/terminal/pages/history.h"
#include "ui/terminal/pages/page.h"
#include "ui/terminal/panes/log.h"

typedef struct {
    Page page;
    GPtrArray *log;   /* of Headline */
    bool whole;       /* there is no more to read */
    GPtrArray *found; /* borrows from `log` */
    Whole wanted;     /* how many of the last lines are read; more are as they are scrolled to */
} LogPage;

static bool finds_in_working(const Page *page, const Headline *headline)
{
    EACH (const char, line, headline->working)
        if (page_finds(page, line))
            return true;
    return false;
}

static void find(LogPage *page)
{
    g_ptr_array_set_size(page->found, 0);
    EACH (Headline, headline, page->log)
        if (page_finds(&page->page, headline->name) || finds_in_working(&page->page, headline))
            g_ptr_array_add(page->found, headline);
}

static void catch_up(Ui *ui, Page *base)
{
    LogPage *page = (LogPage *)base;
    GPtrArray *log = seat_latest_headlines(ui->seat, page->wanted, NULL);
    if (!log)
        return;
    Whole lines = 0;
    EACH (const Headline, headline, log)
        lines += MAX(1, headline->working->len);
    page->whole = lines < page->wanted;
    news_dismiss_all(ui);
    g_ptr_array_unref(page->log);
    page->log = log;
    find(page);
}

static void search(Page *page)
{
    find((LogPage *)page);
    page->scroll.tailing = true;
}

/* A search, or a reader at the top of what has been read, needs the rest. */
static void read_further_back(Ui *ui, LogPage *page)
{
    const bool searching = page->found->len < page->log->len;
    const guint had = page->found->len;
    if (page->whole || !(searching || (!page->page.scroll.tailing && page->page.scroll.top == 0)))
        return;
    page->wanted = searching ? FOREVER : 4 * page->wanted;
    catch_up(ui, &page->page);
    page->page.scroll.top += (int)(page->found->len - had);
}

static void fill(Ui *ui, Page *page, Panel *panel)
{
    read_further_back(ui, (LogPage *)page);
    const GPtrArray *found = ((LogPage *)page)->found;
    panel_title(panel, "Log", ROLE_DIM,
                ui_format(ui, "%s%s %s", ((LogPage *)page)->whole ? "" : "the last ",
                          whole_text(found->len).text,
                          page_note(ui, page, found->len == 1 ? "headline" : "headlines")));
    /* Lines far from sight count as one row each, which spares wrapping a whole campaign. */
    const int near = 2 * panel->box.height;
    EACH (const Headline, line, found) {
        if (ABS(panel->rows - page->scroll.top) > near && (int)(found->len - line_at) > near)
            panel->rows++;
        else
            headline_draw(ui, panel, line, ui->shows_working || !page_finds(page, line->name));
    }
}

static void clear(Page *page)
{
    g_ptr_array_unref(((LogPage *)page)->log);
    g_ptr_array_unref(((LogPage *)page)->found);
}

static void open_history(Ui *ui, const char *key G_GNUC_UNUSED)
{
    history_open(ui);
}

static void toggle_working(Ui *ui, const char *key G_GNUC_UNUSED)
{
    ui->shows_working = !ui->shows_working;
}

void log_open(Ui *ui)
{
    enum { FIRST_LINES = 2000 };
    static const Action ACTIONS[] = {
        {"Tab", "tab", "working", NULL, FOR_ALL, .run = toggle_working},
        {"Enter", "enter", "correct a move", NULL, FOR_GM, .run = open_history},
        {0}};
    static const PageKind KIND = {.actions = ACTIONS,
                                  .searchable = true,
                                  .fill = fill,
                                  .catch_up = catch_up,
                                  .search = search,
                                  .clear = clear};
    LogPage *page = g_new(LogPage, 1);
    *page = (LogPage){.page.scroll.tailing = true,
                      .log = list_new(),
                      .found = g_ptr_array_new(),
                      .wanted = FIRST_LINES};
    page_open(ui, &page->page, &KIND);
}
