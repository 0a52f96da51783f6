#include "ui/terminal/pages/planner.h"

#include "ui/terminal/items.h"
#include "ui/terminal/pages/page.h"

typedef struct {
    Page page;
    CollabDraft *collab;
} Planner;

static CollabDraft *front_collab(const Ui *ui)
{
    return ((Planner *)page_front(ui))->collab;
}

static void catch_up(Ui *ui, Page *page)
{
    seat_collab(ui->seat, ((Planner *)page)->collab);
}

static void draw_yield(Panel *panel, const char *label, const Yield *yield)
{
    Row *row = panel_plain_row(panel);
    const Role role = yield->rank > 0 ? ROLE_GOOD : ROLE_WARNING;
    row_print(row, ROLE_DIM, " %-8s", label);
    if (yield->gross == 0 && !yield->unequal) {
        row_text(row, ROLE_DIM, "nobody");
        return;
    }
    row_print(row, ROLE_PLAIN, "gross %lld − loss %lld = output %lld · ", yield->gross, yield->loss,
              yield->output);
    if (yield->unequal)
        row_text(row, role, "ranks must be equal");
    else
        row_print(row, role, "rank %lld", yield->rank);
}

static void draw_prospect(Ui *ui, Panel *panel, const Prospect *prospect)
{
    const char *label = ui_format(ui, "[%s] %s", prospect->ticked ? "x" : " ", prospect->name);
    Row *row = panel_choice_row(panel, prospect->obstacle ? ROLE_DIM : ROLE_PLAIN, 20, label);
    row_print(row, ROLE_PLAIN, "rank %-2lld ", prospect->rank);
    if (prospect->obstacle) {
        row_text(row, ROLE_DIM, prospect->obstacle);
        return;
    }
    const char *verb = prospect->adds < 0 ? (prospect->ticked ? "costs" : "would cost")
                       : prospect->ticked ? "adds"
                                          : "would add";
    row_field(row, prospect->adds < 0 ? ROLE_WARNING : ROLE_PLAIN, 17,
              ui_format(ui, "%s %lld", verb, ABS(prospect->adds)));
    row_field(row, ROLE_GOOD, 7, prospect->best ? "★ best" : "");
    if (prospect->offered)
        row_text(row, ROLE_NOTE, "offered ");
    if (prospect->link)
        row_print(row, ROLE_DIM, "link: %s", prospect->link);
}

static void fill(Ui *ui, Page *page, Panel *panel)
{
    const CollabDraft *collab = ((Planner *)page)->collab;
    const Yield *ticked = &collab->ticked;
    panel_title(panel, ui_format(ui, "Collaborate: %s", collab->name), ROLE_DIM, NULL);
    if (collab->failure) {
        panel_paragraph(panel, " ", ROLE_DANGER, collab->failure);
        return;
    }
    draw_yield(panel, "Ticked", ticked);
    draw_yield(panel, "Best", &collab->best);
    panel_plain_row(panel);
    EACH (const Prospect, prospect, collab->prospects)
        draw_prospect(ui, panel, prospect);
    panel_plain_row(panel);
    if (collab->apart)
        panel_paragraph(panel, " ", ROLE_PLAIN, ui_format(ui, "Apart: %s", collab->apart));
    if (collab->boost)
        panel_paragraph(panel, " ", ROLE_NOTE, ui_format(ui, "Paying more: %s", collab->boost));
    if (page->scroll.top > 0)
        page->advice = ui_format(ui, "Ticked: %lld − %lld = %lld, rank %lld", ticked->gross,
                                 ticked->loss, ticked->output, ticked->rank);
}

static void retick(Ui *ui, const char *key)
{
    CollabDraft *collab = front_collab(ui);
    g_ptr_array_set_size(collab->unticked, 0);
    EACH (const Prospect, prospect, collab->prospects) {
        const bool toggled =
            prospect->ticked != ((int)prospect_at == page_front(ui)->scroll.cursor);
        if (key_among(key, "b") ? !prospect->best
                                : !toggled && !key_among(key, "a") && !prospect->obstacle)
            texts_add(collab->unticked, "%s", prospect->name);
    }
    seat_collab(ui->seat, collab);
}

static void commit(Ui *ui, const char *key G_GNUC_UNUSED)
{
    if (offer_take(ui, &front_collab(ui)->commit))
        page_close(ui);
}

static void change_ability(Ui *ui, const char *key)
{
    CollabDraft *collab = front_collab(ui);
    const GPtrArray *names = collab->abilities;
    guint place = 0;
    if (g_ptr_array_find_with_equal_func(collab->abilities, collab->name, g_str_equal, &place))
        text_set(&collab->name,
                 names->pdata[(place + names->len + key_direction(key)) % names->len]);
    g_ptr_array_set_size(collab->unticked, 0);
    seat_collab(ui->seat, collab);
}

static void clear(Page *page)
{
    record_free(&((Planner *)page)->collab->record);
}

void planner_open(Ui *ui)
{
    static const Action ACTIONS[] = {
        {"Space x", "space", "in or out", NULL, FOR_ACTORS, .run = retick},
        {"b", "b", "best", NULL, FOR_ACTORS, .run = retick},
        {"a", "a", "all", NULL, FOR_ACTORS, .run = retick},
        {"Left Right Tab S-Tab", "←→", "ability", NULL, FOR_ACTORS, .run = change_ability},
        {"Enter", "enter", "collaborate", NULL, FOR_GM, .run = commit},
        {"Enter", "enter", "offer to join", NULL, FOR_PLAYER, .run = commit},
        {0},
    };
    static const PageKind KIND = {.actions = ACTIONS,
                                  .lists_names = true,
                                  .fill = fill,
                                  .catch_up = catch_up,
                                  .clear = clear};
    const SheetRow *item = sheet_row_at_cursor(ui);
    Planner *planner = g_new0(Planner, 1);
    planner->collab = RECORD_NEW(CollabDraft, &COLLAB_DRAFT_SCHEMA, item ? item->name : NULL);
    page_open(ui, &planner->page, &KIND);
    if (planner->collab->abilities->len > 0)
        return;
    page_close(ui);
    ui_say(ui, ROLE_WARNING, "Nobody has an ability to collaborate on");
}
