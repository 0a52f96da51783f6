#include "ui/terminal/pages/planner.h"

#include "ui/terminal/items.h"
#include "ui/terminal/pages/page.h"

typedef struct {
    Page page;
    Muster *muster;
} Planner;

static Muster *front_muster(const Ui *ui)
{
    return ((Planner *)page_front(ui))->muster;
}

static void catch_up(Ui *ui, Page *page)
{
    seat_muster(ui->seat, ((Planner *)page)->muster);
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
    const Muster *muster = ((Planner *)page)->muster;
    const Yield *ticked = &muster->ticked;
    panel_title(panel, ui_format(ui, "Collaborate: %s", muster->name), ROLE_DIM, NULL);
    if (muster->failure) {
        panel_paragraph(panel, " ", ROLE_DANGER, muster->failure);
        return;
    }
    draw_yield(panel, "Ticked", ticked);
    draw_yield(panel, "Best", &muster->best);
    panel_plain_row(panel);
    EACH (const Prospect, prospect, muster->prospects)
        draw_prospect(ui, panel, prospect);
    if (page->scroll.top > 0)
        page->advice = ui_format(ui, "Ticked: %lld − %lld = %lld, rank %lld", ticked->gross,
                                 ticked->loss, ticked->output, ticked->rank);
}

static void retick(Ui *ui, const char *key)
{
    Muster *muster = front_muster(ui);
    g_ptr_array_set_size(muster->unticked, 0);
    EACH (const Prospect, prospect, muster->prospects) {
        const bool toggled =
            prospect->ticked != ((int)prospect_at == page_front(ui)->scroll.cursor);
        if (key_among(key, "b") ? !prospect->best
                                : !toggled && !key_among(key, "a") && !prospect->obstacle)
            texts_add(muster->unticked, "%s", prospect->name);
    }
    seat_muster(ui->seat, muster);
}

static void commit(Ui *ui, const char *key G_GNUC_UNUSED)
{
    if (offer_take(ui, &front_muster(ui)->commit))
        page_close(ui);
}

static void change_ability(Ui *ui, const char *key)
{
    Muster *muster = front_muster(ui);
    const GPtrArray *names = muster->abilities;
    guint place = 0;
    if (g_ptr_array_find_with_equal_func(muster->abilities, muster->name, g_str_equal, &place))
        text_set(&muster->name,
                 names->pdata[(place + names->len + key_direction(key)) % names->len]);
    g_ptr_array_set_size(muster->unticked, 0);
    seat_muster(ui->seat, muster);
}

static void clear(Page *page)
{
    record_free(&((Planner *)page)->muster->record);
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
    static const PageKind KIND = {
        .actions = ACTIONS, .fill = fill, .catch_up = catch_up, .clear = clear};
    const Item *item = item_at_cursor(ui);
    Planner *planner = g_new0(Planner, 1);
    planner->muster = RECORD_NEW(Muster, &MUSTER_SCHEMA, item ? item->name : NULL);
    page_open(ui, &planner->page, &KIND);
    if (planner->muster->abilities->len > 0)
        return;
    page_close(ui);
    ui_say(ui, ROLE_WARNING, "Nobody has an ability to collaborate on");
}
