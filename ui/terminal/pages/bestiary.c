#include "ui/terminal/pages/bestiary.h"

#include "seat/forms.h"
#include "ui/terminal/pages/form.h"
#include "ui/terminal/pages/page.h"
#include "ui/terminal/pages/text.h"
#include "ui/terminal/run.h"

typedef struct {
    Page page;
    GPtrArray *names;
    GPtrArray *found; /* borrows from `names` */
} Bestiary;

static void search(Page *page)
{
    Bestiary *bestiary = (Bestiary *)page;
    g_ptr_array_set_size(bestiary->found, 0);
    EACH (char, name, bestiary->names)
        if (page_finds(page, name))
            g_ptr_array_add(bestiary->found, name);
}

static void catch_up(Ui *ui, Page *page)
{
    Bestiary *bestiary = (Bestiary *)page;
    g_ptr_array_unref(bestiary->names);
    bestiary->names = seat_monster_names(ui->seat);
    search(page);
}

static const char *highlighted(const Page *page)
{
    const GPtrArray *found = ((const Bestiary *)page)->found;
    return (guint)page->scroll.cursor < found->len ? found->pdata[page->scroll.cursor] : NULL;
}

static void fill(Ui *ui, Page *page, Panel *panel)
{
    const Bestiary *bestiary = (Bestiary *)page;
    panel_title(panel, "Bestiary", ROLE_DIM,
                page_note(ui, page, whole_text(bestiary->names->len).text));
    EACH (const char, name, bestiary->found)
        panel_choice_row(panel, ROLE_PLAIN, panel->width - 2, name);
    if (bestiary->found->len == 0)
        panel_paragraph(panel, " ", ROLE_DIM,
                        bestiary->names->len
                            ? "Nothing matches."
                            : "Empty. + makes a monster, and :load starter brings a set.");
}

static void fill_aside(Ui *ui, Page *page, Panel *panel)
{
    if (!highlighted(page))
        return;
    g_autoptr(GPtrArray) outline = seat_monster_outline(ui->seat, highlighted(page));
    panel_title(panel, highlighted(page), ROLE_DIM, NULL);
    outline_draw(panel, NULL, outline);
}

static void back_to_the_table(Ui *ui, const char *answer G_GNUC_UNUSED)
{
    while (page_front(ui))
        page_close(ui);
}

static void act(Ui *ui, const char *key)
{

    const char *name = highlighted(page_front(ui));
    if (key_among(key, "+"))
        monster_form_start(ui);
    else if (name && key_among(key, "Enter"))
        prompt_ask(ui, (Question){ANSWER_COUNT, .then = back_to_the_table},
                   ui_format(ui, "%s, how many: ", name), name, "1");
    else if (name && key_among(key, "Delete"))
        ui_run(ui, ui_keep(ui, monster_removal(name)));
    else if (name)
        monster_form_open(ui, name);
}

static void clear(Page *page)
{
    g_ptr_array_unref(((Bestiary *)page)->names);
    g_ptr_array_unref(((Bestiary *)page)->found);
}

void bestiary_open(Ui *ui)
{
    static const Action ACTIONS[] = {
        {"Enter", "enter", "add to the table", NULL, FOR_GM, .run = act},
        {"Right Tab", "→", "edit", NULL, FOR_GM, .run = act},
        {"+", "+", "new", NULL, FOR_GM, .run = act},
        {"Delete", "del", "remove", NULL, FOR_GM, .run = act},
        {0},
    };
    static const PageKind KIND = {.actions = ACTIONS,
                                  .searchable = true,
                                  .fill = fill,
                                  .fill_aside = fill_aside,
                                  .catch_up = catch_up,
                                  .search = search,
                                  .clear = clear};
    Bestiary *bestiary = g_new(Bestiary, 1);
    *bestiary = (Bestiary){.names = texts_new(), .found = g_ptr_array_new()};
    page_open(ui, &bestiary->page, &KIND);
}
