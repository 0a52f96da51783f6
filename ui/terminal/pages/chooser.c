#include "ui/terminal/pages/chooser.h"

#include "base/text.h"
#include "ui/terminal/pages/page.h"

typedef struct {
    Page page;
    char *title;
    GPtrArray *choices;
    void (*then)(Ui *ui, const char *choice);
} Chooser;

static void fill(Ui *ui, Page *page, Panel *panel)
{
    const Chooser *chooser = (Chooser *)page;
    panel_title(panel, chooser->title, ROLE_DIM, page_note(ui, page, NULL));
    EACH (const char, choice, chooser->choices)
        if (page_finds(page, choice))
            panel_choice_row(panel, ROLE_PLAIN, panel->width - 2, choice);
}

static void choose(Ui *ui, const char *key G_GNUC_UNUSED)
{
    const Chooser *chooser = (Chooser *)page_front(ui);
    void (*then)(Ui *, const char *) = chooser->then;
    int left = chooser->page.scroll.cursor;
    g_autofree char *chosen = NULL;
    EACH (const char, choice, chooser->choices)
        if (page_finds(&chooser->page, choice) && left-- == 0)
            chosen = g_strdup(choice);
    if (!chosen)
        return;
    page_close(ui);
    then(ui, chosen);
}

static void clear(Page *page)
{
    g_free(((Chooser *)page)->title);
    g_ptr_array_unref(((Chooser *)page)->choices);
}

void chooser_open(Ui *ui, const char *title, const GPtrArray *choices,
                  void (*then)(Ui *ui, const char *choice))
{
    static const Action ACTIONS[] = {{"Enter", "enter", "choose", NULL, FOR_ALL, .run = choose},
                                     {0}};
    static const PageKind KIND = {.actions = ACTIONS,
                                  .searchable = true,
                                  .search_chooses = true,
                                  .fill = fill,
                                  .clear = clear};
    Chooser *chooser = g_new(Chooser, 1);
    *chooser = (Chooser){.title = g_strdup(title), .choices = texts_new(), .then = then};
    EACH (const char, choice, choices)
        texts_add(chooser->choices, "%s", choice);
    page_open(ui, &chooser->page, &KIND);
}
