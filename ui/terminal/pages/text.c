#include "ui/terminal/pages/text.h"

#include "ui/terminal/pages/page.h"
#include "view/outline.h"

typedef struct {
    Page page;
    char *title;
    GPtrArray *lines;
} TextPage;

void outline_draw(Panel *panel, const Page *page, const GPtrArray *outline)
{
    static const char *const MARGINS[] = {" ", "   ", "     "};
    EACH (const Line, line, outline)
        if (!page || page_finds(page, line->name))
            panel_paragraph(panel, MARGINS[MIN(line->depth, 2)],
                            line->heading ? ROLE_STRONG : ROLE_PLAIN, line->name);
}

static void fill(Ui *ui, Page *page, Panel *panel)
{
    const TextPage *text = (TextPage *)page;
    panel_title(panel, text->title, ROLE_DIM, page_note(ui, page, NULL));
    outline_draw(panel, page, text->lines);
}

static void clear(Page *page)
{
    g_free(((TextPage *)page)->title);
    g_ptr_array_unref(((TextPage *)page)->lines);
}

void text_page_open(Ui *ui, const char *title, GPtrArray *outline)
{
    static const PageKind KIND = {.searchable = true, .fill = fill, .clear = clear};
    TextPage *page = g_new0(TextPage, 1);

    page->title = g_strdup(title);
    page->lines = g_ptr_array_ref(outline);
    page_open(ui, &page->page, &KIND);
}
