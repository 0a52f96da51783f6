/* An answer that is too long for the footer. */
#include "ui/pages/pages.h"

#include <string.h>

typedef struct {
    Page page;
    char *title;
    GPtrArray *lines;
} TextPage;

void report_lines_draw(Panel *panel, const Page *page, const GPtrArray *lines, guint first)
{
    static const char MARGIN[] = "       ";
    EACH (const char, line, lines) {
        if (line_at < first || (page && !page_finds(page, line)))
            continue;
        const size_t indent = MIN(strspn(line, " "), sizeof MARGIN - 2);
        const bool heading = indent == 0 && line_at + 1 < lines->len &&
                             *(const char *)lines->pdata[line_at + 1] == ' ';
        panel_paragraph(panel, MARGIN + sizeof MARGIN - 2 - indent,
                        heading ? ROLE_STRONG : ROLE_PLAIN, line + indent);
    }
}

static void fill(Ui *ui, Page *page, Panel *panel)
{
    const TextPage *text = (TextPage *)page;
    panel_title(panel, text->title, ROLE_DIM, page_note(ui, page, NULL));
    report_lines_draw(panel, page, text->lines, 0);
}

static void clear(Page *page)
{
    g_free(((TextPage *)page)->title);
    g_ptr_array_unref(((TextPage *)page)->lines);
}

void text_page_open(Ui *ui, const char *title, const char *text)
{
    static const PageKind KIND = {.searchable = true, .fill = fill, .clear = clear};
    TextPage *page = g_new0(TextPage, 1);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    page->title = g_strdup(title);
    page->lines = texts_new();
    for (char **line = lines; *line; line++)
        texts_add(page->lines, "%s", *line);
    page_open(ui, &page->page, &KIND);
}
