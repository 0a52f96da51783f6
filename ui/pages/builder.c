/* The character builder: pick professions and levels, and watch each trait add up. */
#include "ui/pages/pages.h"

typedef struct {
    Page page;
    char *name;
    bool respawning;
    GPtrArray *picks; /* of Calling */
    GPtrArray *sums;  /* of TraitSum; NULL if the picks are refused */
    GError *refusal;
} Builder;

static const char *command_for(Ui *ui, const Builder *builder)
{
    GString *line = g_string_new(builder->respawning ? "respawn" : "spawn");
    text_append(line, " ", "%s", ui_word(ui, builder->name));
    EACH (const Calling, pick, builder->picks)
        text_append(line, " ", "%s=%lld", ui_word(ui, pick->name), pick->picked);
    return ui_keep(ui, g_string_free(line, FALSE));
}

static void forget_sums(Builder *builder)
{
    g_clear_pointer(&builder->sums, g_ptr_array_unref);
    g_clear_error(&builder->refusal);
}

static void catch_up(Ui *ui, Page *page)
{
    Builder *builder = (Builder *)page;
    forget_sums(builder);
    builder->sums =
        seat_foresee_avatar(ui->seat, command_for(ui, builder), builder->name, &builder->refusal);
}

static void fill(Ui *ui, Page *page, Panel *panel)
{
    const Builder *builder = (Builder *)page;
    Whole levels = 0;
    EACH (const Template, profession, ui->view->world->professions) {
        const Calling *pick = FIND(Calling, builder->picks, profession->name);
        Row *row = panel_choice_row(panel, pick ? ROLE_STRONG : ROLE_PLAIN, panel->width - 4,
                                    profession->name);
        row_right(row, pick ? ROLE_GOOD : ROLE_DIM, pick ? whole_text(pick->picked).text : "·");
        levels += pick ? pick->picked : 0;
        if ((int)profession_at == page->scroll.cursor && profession->duties->len > 0)
            page->advice =
                ui_format(ui, "Duties: %s", ui_keep(ui, texts_join(profession->duties, "; ")));
    }
    if (panel->rows == 0)
        panel_paragraph(panel, " ", ROLE_DIM, "This table has no professions.");
    panel_title(panel, "Professions", ROLE_DIM,
                ui_format(ui, "%lld of %lld", levels, ui->view->world->rules.levels));
}

static void draw_sum(Ui *ui, Row *row, const TraitSum *sum, Aspect aspect, int width)
{
    const Whole ledger = sum->final[aspect] - sum->stacked[aspect];
    const char *parts =
        ui_format(ui, " %lld+%lld", sum->base[aspect], sum->stacked[aspect] - sum->base[aspect]);
    row_print(row, ROLE_STRONG, "%3lld", sum->final[aspect]);
    row_field(row, ledger < 0 ? ROLE_WARNING : ROLE_DIM, width - 3,
              ledger ? ui_format(ui, "%s%+lld", parts, ledger) : parts);
}

static void fill_aside(Ui *ui, Page *page, Panel *panel)
{
    const Builder *builder = (Builder *)page;
    const int column = MIN(panel->width / 3, 20);
    panel_title(panel, builder->name, ROLE_DIM, "base + professions + ledger");
    if (!builder->sums) {
        panel_paragraph(panel, " ", ROLE_WARNING, builder->refusal->message);
        return;
    }
    row_print(panel_row(panel), ROLE_DIM, "%*s%-*s%s", column + 1, "", column, "max intensity",
              "Endurance");
    EACH (const TraitSum, sum, builder->sums) {
        Row *row = panel_row(panel);
        row_field(row, ROLE_PLAIN, column, ui_format(ui, " %s", sum->name));
        draw_sum(ui, row, sum, ASPECT_INTENSITY, column);
        draw_sum(ui, row, sum, ASPECT_ENDURANCE, column);
    }
}

static void change_level(Ui *ui, const char *key)
{
    Builder *builder = (Builder *)page_front(ui);
    const GPtrArray *professions = ui->view->world->professions;
    if ((guint)builder->page.scroll.cursor >= professions->len)
        return;
    const Template *profession = professions->pdata[builder->page.scroll.cursor];
    Calling *pick = OBTAIN(Calling, builder->picks, &CALLING_SCHEMA, profession->name);
    pick->picked += key_direction(key);
    if (pick->picked <= 0)
        list_remove(builder->picks, profession->name);
    catch_up(ui, &builder->page);
}

static void commit(Ui *ui, const char *key G_GNUC_UNUSED)
{
    const Builder *builder = (Builder *)page_front(ui);
    if (!ui_run(ui, "%s", command_for(ui, builder)))
        return;
    const Character *who = table_named(ui->view->seen, builder->name);
    page_close(ui);
    if (who) {
        ui_select(ui, who->id);
        spending_open(ui, who);
    }
}

static void clear(Page *page)
{
    Builder *builder = (Builder *)page;
    forget_sums(builder);
    g_free(builder->name);
    g_ptr_array_unref(builder->picks);
}

static void open_for(Ui *ui, const char *name, const Character *dead)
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
    *builder = (Builder){.name = g_strdup(name), .respawning = dead != NULL, .picks = list_new()};
    if (dead)
        EACH (const Calling, calling, dead->avatar.professions)
            if (calling->picked > 0)
                g_ptr_array_add(builder->picks, record_copy(&calling->record));
    page_open(ui, &builder->page, &KIND);
}

static void open_for_newcomer(Ui *ui, const char *name)
{
    open_for(ui, name, NULL);
}

void builder_open(Ui *ui, const Character *who)
{
    static const Question NAME = {.then = open_for_newcomer};
    if (who && who->dead)
        open_for(ui, who->name, who);
    else if (who)
        spending_open(ui, who);
    else if (ui_is_gm(ui))
        prompt_ask(ui, &NAME, "Name of the new avatar: ", "", "");
}
