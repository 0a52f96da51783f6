#include "ui/terminal/pages/builder.h"

#include "ui/terminal/pages/guide.h"
#include "ui/terminal/pages/page.h"
#include "ui/terminal/pages/spending.h"

typedef struct {
    Page page;
    Build *build;
} Builder;

static void catch_up(Ui *ui, Page *page)
{
    seat_build(ui->seat, ((Builder *)page)->build);
}

static void fill(Ui *ui, Page *page, Panel *panel)
{
    const Build *build = ((Builder *)page)->build;
    EACH (const Knob, profession, build->knobs) {
        const Whole levels = profession->value;
        Row *row = panel_choice_row(panel, levels ? ROLE_STRONG : ROLE_PLAIN, panel->width - 4,
                                    profession->name);
        row_right(row, levels ? ROLE_GOOD : ROLE_DIM, levels ? whole_text(levels).text : "·");
        if ((int)profession_at == page->scroll.cursor && profession->about)
            page->advice = ui_format(ui, "Duties: %s", profession->about);
    }
    if (panel->rows == 0)
        panel_paragraph(panel, " ", ROLE_DIM, "This table has no professions.");
    panel_title(panel, "Professions", ROLE_DIM,
                ui_format(ui, "%lld of %lld", build->levels, build->most_levels));
}

static void draw_sum(Ui *ui, Row *row, const AspectSum *sum, int width)
{
    const char *parts = ui_format(ui, " %lld+%lld", sum->base, sum->professions);
    row_print(row, ROLE_STRONG, "%3lld", sum->total);
    row_field(row, sum->ledger < 0 ? ROLE_WARNING : ROLE_DIM, width - 3,
              sum->ledger ? ui_format(ui, "%s%+lld", parts, sum->ledger) : parts);
}

static void fill_aside(Ui *ui, Page *page, Panel *panel)
{
    const Build *build = ((Builder *)page)->build;
    const int column = MIN(panel->width / 3, 20);
    panel_title(panel, build->name, ROLE_DIM, "base + professions + ledger");
    if (build->spawn.why_not) {
        /* The refusal of an empty build speaks of the command's own words. */
        panel_paragraph(
            panel, " ", ROLE_WARNING,
            build->levels > 0
                ? build->spawn.why_not
                : "Choose a profession, and press the right arrow for each level in it");
        return;
    }
    row_print(panel_row(panel), ROLE_DIM, "%*s%-*s%s", column + 1, "", column, "max intensity",
              "Endurance");
    EACH (const TraitSum, sum, build->sums) {
        Row *row = panel_row(panel);
        row_field(row, ROLE_PLAIN, column, ui_format(ui, " %s", sum->name));
        draw_sum(ui, row, &sum->intensity, column);
        draw_sum(ui, row, &sum->endurance, column);
    }
}

static void change_level(Ui *ui, const char *key)
{
    Page *page = page_front(ui);
    const GPtrArray *knobs = ((Builder *)page)->build->knobs;
    if ((guint)page->scroll.cursor < knobs->len)
        knob_turn(knobs->pdata[page->scroll.cursor], key_direction(key));
    catch_up(ui, page);
}

static void commit(Ui *ui, const char *key G_GNUC_UNUSED)
{
    const Build *build = ((Builder *)page_front(ui))->build;
    if (!offer_take(ui, &build->spawn))
        return;
    const Whole id = build->who ? build->who : ui->view->newest;
    page_close(ui);
    ui_select(ui, id);
    spending_open(ui, id);
}

static void clear(Page *page)
{
    record_free(&((Builder *)page)->build->record);
}

static void open_for(Ui *ui, const char *name, Whole dead)
{
    static const Action ACTIONS[] = {
        {"Left Right + = - _", "←→", "fewer, more levels", NULL, FOR_ACTORS, .run = change_level},
        {"Enter", "enter", "spawn, then spend points", NULL, FOR_ACTORS, .run = commit},
        {0},
    };
    static const PageKind KIND = {.actions = ACTIONS,
                                  .fill = fill,
                                  .fill_aside = fill_aside,
                                  .catch_up = catch_up,
                                  .clear = clear};
    Builder *builder = g_new(Builder, 1);
    *builder = (Builder){.build = RECORD_NEW(Build, &BUILD_SCHEMA, name)};
    builder->build->who = dead;
    page_open(ui, &builder->page, &KIND);
}

void builder_open(Ui *ui, const SheetView *who)
{
    if (who && who->is_newcomer && (who->awaits_avatar || !who->can_build))
        guide_open_for(ui, who);
    else if (who && who->awaits_avatar)
        open_for(ui, who->name, who->id);
    else if (who)
        spending_open(ui, who->id);
    else if (ui_is_gm(ui))
        guide_start(ui);
}
