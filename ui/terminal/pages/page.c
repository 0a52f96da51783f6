#include "ui/terminal/pages/page.h"

#include "ui/terminal/panes/log.h"

static void page_free(Page *page)
{
    if (page->kind->clear)
        page->kind->clear(page);
    editor_clear(&page->search);
    g_free(page);
}

void page_open(Ui *ui, Page *page, const PageKind *kind)
{
    EACH (Page, other, ui->pages) {
        if (other->kind == kind && !kind->nests) {
            page_free(g_ptr_array_remove_index(ui->pages, other_at));
            break;
        }
    }
    page->kind = kind;
    page->search = editor_new();
    ui->scrolls[AREA_ASIDE] = (Scroll){0};
    g_ptr_array_add(ui->pages, page);
    if (kind->catch_up)
        kind->catch_up(ui, page);
}

void page_close(Ui *ui)
{
    page_free(g_ptr_array_remove_index(ui->pages, ui->pages->len - 1));
}

Page *page_front(const Ui *ui)
{
    return ui->pages->len ? ui->pages->pdata[ui->pages->len - 1] : NULL;
}

bool page_takes_main_keys(const Page *page)
{
    return !page->kind->searchable && !page->kind->type && !page->kind->lists_names;
}

void pages_catch_up(Ui *ui)
{
    EACH (Page, page, ui->pages)
        if (page->kind->catch_up)
            page->kind->catch_up(ui, page);
}

static void draw_log_below(Ui *ui, const Page *page, Box *box)
{
    enum { LEAST_FOR_THE_LOG = 9 };
    const int spare = box->height - page->rows_needed;
    if (!page->rows_needed || spare < LEAST_FOR_THE_LOG)
        return;
    Panel panel = panel_open(&ui->canvas, box_cut_bottom(box, spare), &ui->scrolls[AREA_LOG],
                             AREA_LOG, false);
    do
        log_fill(ui, &panel);
    while (panel_again(&panel));
}

void page_draw(Ui *ui, Box box)
{
    Page *page = page_front(ui);
    const PageKind *kind = page->kind;
    const int aside = page->aside_width ? page->aside_width : kind->aside_width;
    const int width = aside ? box.width - aside : CLAMP(box.width * 3 / 8, 26, 44);
    Box main = box;
    if (kind->fill_aside)
        main = box.width < LEAST_FOR_COLUMNS ? box_cut_top(&box, box.height / 2)
                                             : box_cut_left(&box, width);
    draw_log_below(ui, page, &main);
    page->advice = NULL;
    page->keys = kind->actions;
    Panel panel = panel_open(&ui->canvas, main, &page->scroll, AREA_PAGE, true);
    do
        kind->fill(ui, page, &panel);
    while (panel_again(&panel));
    if (!kind->fill_aside)
        return;
    panel = panel_open(&ui->canvas, box, &ui->scrolls[AREA_ASIDE], AREA_ASIDE, false);
    do
        kind->fill_aside(ui, page, &panel);
    while (panel_again(&panel));
}

static void search_again(Page *page)
{
    page->scroll = (Scroll){0};
    if (page->kind->search)
        page->kind->search(page);
}

void page_start_search(Page *page, const char *text)
{
    page->searching = true;
    editor_set(&page->search, text);
    search_again(page);
}

void page_search_for(Ui *ui, const char *text)
{
    Page *page = page_front(ui);
    editor_replace(&page->search, page->search.cursor, text);
    search_again(page);
}

bool page_finds(const Page *page, const char *text)
{
    return text_holds(text, page->search.text->str);
}

const char *page_note(Ui *ui, const Page *page, const char *otherwise)
{
    return page->search.text->len ? ui_format(ui, "matching \"%s\"", page->search.text->str)
                                  : otherwise;
}

int key_direction(const char *key)
{
    return key_among(key, "- _ Left S-Tab [ <") ? -1 : 1;
}

bool page_press_in_search(Page *page, const char *key)
{
    const bool emptied = page->search.text->len == 0 && key_among(key, "Backspace");
    if (key_among(key, "Enter")) {
        page->searching = false;
    } else if (emptied || key_among(key, "Escape C-c C-g")) {
        page->searching = false;
        editor_set(&page->search, "");
        search_again(page);
    } else if (editor_press(&page->search, key)) {
        search_again(page);
    } else {
        return scroll_press(&page->scroll, key);
    }
    return true;
}
