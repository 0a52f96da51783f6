/* The collaboration planner: tick members on and off, and see what the group would put out. */
#include "ui/items.h"
#include "ui/pages/pages.h"

typedef struct {
    Page page;
    char *ability;
    GPtrArray *unticked; /* names */
    Plan *plan;          /* NULL if it could not be made */
    GError *error;
} Planner;

static void catch_up(Ui *ui, Page *page)
{
    Planner *planner = (Planner *)page;
    plan_free(planner->plan);
    g_clear_error(&planner->error);
    planner->plan = view_plan(ui->view, planner->ability, planner->unticked, &planner->error);
}

static void draw_output(Panel *panel, const char *label, Output output)
{
    Row *row = panel_plain_row(panel);
    row_print(row, ROLE_DIM, " %-8s", label);
    if (output.gross == 0 && !output.unequal) {
        row_text(row, ROLE_DIM, "nobody");
        return;
    }
    row_print(row, ROLE_PLAIN, "gross %lld − loss %lld = output %lld · ", output.gross, output.loss,
              output.output);
    row_text(row, output.rank > 0 ? ROLE_GOOD : ROLE_WARNING,
             output.unequal ? "ranks must be equal" : "");
    if (!output.unequal)
        row_print(row, output.rank > 0 ? ROLE_GOOD : ROLE_WARNING, "rank %lld", output.rank);
}

static void draw_candidate(Ui *ui, Panel *panel, const Planner *planner, const Candidate *candidate)
{
    const Character *who = candidate->who;
    const char *label = ui_format(ui, "[%s] %s", candidate->ticked ? "x" : " ", who->name);
    Row *row = panel_choice_row(panel, candidate->obstacle ? ROLE_DIM : ROLE_PLAIN, 20, label);
    row_print(row, ROLE_PLAIN, "rank %-2lld ", candidate->rank);
    if (candidate->obstacle) {
        row_text(row, ROLE_DIM, candidate->obstacle);
        return;
    }
    const char *verb = candidate->adds < 0 ? (candidate->ticked ? "costs" : "would cost")
                       : candidate->ticked ? "adds"
                                           : "would add";
    row_field(row, candidate->adds < 0 ? ROLE_WARNING : ROLE_PLAIN, 17,
              ui_format(ui, "%s %lld", verb, ABS(candidate->adds)));
    row_field(row, ROLE_GOOD, 7, candidate->best ? "★ best" : "");
    if (list_find(who->offers, planner->ability))
        row_text(row, ROLE_NOTE, "offered ");
    if (who->soul_link)
        row_print(row, ROLE_DIM, "link: %s", who->soul_link);
}

static void fill(Ui *ui, Page *page, Panel *panel)
{
    const Planner *planner = (Planner *)page;
    panel_title(panel, ui_format(ui, "Collaborate: %s", planner->ability), ROLE_DIM, NULL);
    if (!planner->plan) {
        panel_paragraph(panel, " ", ROLE_DANGER, planner->error->message);
        return;
    }
    const Output ticked = planner->plan->ticked;
    draw_output(panel, "Ticked", ticked);
    draw_output(panel, "Best", planner->plan->best);
    panel_plain_row(panel);
    EACH (const Candidate, candidate, planner->plan->candidates)
        draw_candidate(ui, panel, planner, candidate);
    if (page->scroll.top > 0)
        page->advice = ui_format(ui, "Ticked: %lld − %lld = %lld, rank %lld", ticked.gross,
                                 ticked.loss, ticked.output, ticked.rank);
}

static void retick(Ui *ui, const char *key)
{
    Planner *planner = (Planner *)page_front(ui);
    if (!planner->plan)
        return;
    g_ptr_array_set_size(planner->unticked, 0);
    EACH (const Candidate, candidate, planner->plan->candidates) {
        const bool toggled =
            candidate->ticked != ((int)candidate_at == planner->page.scroll.cursor);
        if (key_among(key, "b") ? !candidate->best
                                : !toggled && !key_among(key, "a") && !candidate->obstacle)
            texts_add(planner->unticked, "%s", candidate->who->name);
    }
    catch_up(ui, &planner->page);
}

static void commit(Ui *ui, const char *key G_GNUC_UNUSED)
{
    const Planner *planner = (Planner *)page_front(ui);
    g_autoptr(GString) members = g_string_new("");
    if (!planner->plan)
        return;
    EACH (const Candidate, candidate, planner->plan->candidates)
        if (candidate->ticked)
            text_append(members, ",", "%s", ui_word(ui, candidate->who->name));
    const char *ability = ui_word(ui, planner->ability);
    if (ui_is_gm(ui) && members->len == 0)
        ui_say(ui, ROLE_WARNING, "Nobody is ticked");
    else if (ui_is_gm(ui) ? ui_run(ui, "collab %s %s", ability, members->str)
                          : ui_run(ui, "offer %s", ability))
        page_close(ui);
}

/* Those that several own, or if there are none, all. */
static GPtrArray *abilities_on_offer(const View *view)
{
    GPtrArray *all = abilities_among(view->characters);
    GPtrArray *shared = texts_new();
    EACH (const char, name, all) {
        g_autoptr(GPtrArray) owners = plan_owners(view->seen, name);
        if (owners->len > 1)
            texts_add(shared, "%s", name);
    }
    const bool any_shared = shared->len > 0;
    g_ptr_array_unref(any_shared ? all : shared);
    return any_shared ? shared : all;
}

static void change_ability(Ui *ui, const char *key)
{
    Planner *planner = (Planner *)page_front(ui);
    g_autoptr(GPtrArray) names = abilities_on_offer(ui->view);
    guint next = 0;
    EACH (const char, name, names)
        if (name_equal(name, planner->ability))
            next = (name_at + names->len + key_direction(key)) % names->len;
    if (names->len > 0)
        text_set(&planner->ability, names->pdata[next]);
    g_ptr_array_set_size(planner->unticked, 0);
    catch_up(ui, &planner->page);
}

static void clear(Page *page)
{
    Planner *planner = (Planner *)page;
    plan_free(planner->plan);
    g_clear_error(&planner->error);
    g_free(planner->ability);
    g_ptr_array_unref(planner->unticked);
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
    g_autoptr(GPtrArray) names = abilities_on_offer(ui->view);
    if (names->len == 0) {
        ui_say(ui, ROLE_WARNING, "Nobody has an ability to collaborate on");
        return;
    }
    const Item item = item_at_cursor(ui);
    Planner *planner = g_new0(Planner, 1);
    const bool highlighted = item.record && g_ptr_array_find_with_equal_func(
                                                names, item.record->name, g_str_equal, NULL);
    planner->ability = g_strdup(highlighted ? item.record->name : names->pdata[0]);
    planner->unticked = texts_new();
    page_open(ui, &planner->page, &KIND);
}
