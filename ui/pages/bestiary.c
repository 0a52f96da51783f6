/* The bestiary: a searchable list, with the highlighted entry beside it. */
#include "sheet/export.h"
#include "ui/pages/pages.h"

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

static void draw_field(Ui *ui, Panel *panel, const Record *monster, const Field *field)
{
    if (field->kind != FIELD_LIST) {
        panel_paragraph(panel, ui_format(ui, " %s ", field->key), ROLE_PLAIN,
                        ui_keep(ui, field_to_text(monster, field)));
        return;
    }
    row_print(panel_row(panel), ROLE_DIM, " %s", field->key);
    EACH (const Record, entry, field_list(monster, field))
        panel_paragraph(panel, "   ", ROLE_PLAIN,
                        ui_format(ui, "%s: %s", entry->name, ui_keep(ui, record_summary(entry))));
}

static void fill_aside(Ui *ui, Page *page, Panel *panel)
{
    g_autoptr(Character) monster =
        highlighted(page) ? seat_monster(ui->seat, highlighted(page)) : NULL;
    if (!monster)
        return;
    panel_title(panel, monster->name, ROLE_DIM, NULL);
    EACH_FIELD (field, monster->schema)
        if (field->flags & SHEET && field->kind != FIELD_CHOICE &&
            !field_is_initial(&monster->record, field))
            draw_field(ui, panel, &monster->record, field);
}

static char *compose_addition(const char *stem, const char *count)
{
    return g_strdup_printf("add %s %s", count, stem);
}

static void back_to_the_table(Ui *ui, const char *answer G_GNUC_UNUSED)
{
    while (page_front(ui))
        page_close(ui);
}

static void act(Ui *ui, const char *key)
{
    static const Question HOW_MANY = {compose_addition, .then = back_to_the_table};
    const char *name = highlighted(page_front(ui));
    if (key_among(key, "+"))
        monster_form_start(ui);
    else if (name && key_among(key, "Enter"))
        prompt_ask(ui, &HOW_MANY, ui_format(ui, "%s, how many: ", name),
                   ui_format(ui, "\"%s\"", name), "1");
    else if (name && key_among(key, "Delete"))
        ui_run(ui, "undefine bestiary.\"%s\"", name);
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
