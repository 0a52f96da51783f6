#include "ui/terminal/pages/crafter.h"

#include "base/name.h"
#include "ui/terminal/pages/page.h"

enum { QUESTION_WIDTH = 11, ASIDE_WIDTH = 40 };

typedef struct {
    Page page;
    Crafting *crafting;
} Crafter;

static void catch_up(Ui *ui, Page *page)
{
    seat_craft(ui->seat, ((Crafter *)page)->crafting);
}

static void fill(Ui *ui, Page *page, Panel *panel)
{
    const Crafting *crafting = ((Crafter *)page)->crafting;
    const SheetView *who = seat_sheet(ui->seat, crafting->who);
    panel_title(panel, "New ability", ROLE_DIM, who ? who->name : NULL);
    EACH (const Knob, knob, crafting->knobs)
        row_text(panel_choice_row(panel, ROLE_PLAIN, QUESTION_WIDTH, knob->name), ROLE_STRONG,
                 knob->about);
}

static void fill_aside(Ui *ui G_GNUC_UNUSED, Page *page, Panel *panel)
{
    const Crafting *crafting = ((Crafter *)page)->crafting;
    const struct {
        const char *text;
        Role role;
    } parts[] = {{crafting->add.why_not, ROLE_WARNING},
                 {crafting->text, ROLE_STRONG},
                 {crafting->odds, ROLE_PLAIN},
                 {crafting->formula, ROLE_DIM}};
    panel_title(panel, crafting->name, ROLE_DIM, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (!parts[i].text)
            continue;
        panel_paragraph(panel, " ", parts[i].role, parts[i].text);
        panel_plain_row(panel);
    }
}

/* Space and a click go round; the arrows stop at each end. */
static void turn(Ui *ui, const char *key)
{
    Page *page = page_front(ui);
    const GPtrArray *knobs = ((Crafter *)page)->crafting->knobs;
    Knob *knob = (guint)page->scroll.cursor < knobs->len ? knobs->pdata[page->scroll.cursor] : NULL;
    if (knob && key_among(key, "Space Enter") && knob->value == knob->most)
        knob->value = knob->least;
    else if (knob)
        knob_turn(knob, key_direction(key));
    catch_up(ui, page);
}

static void add(Ui *ui, const char *key G_GNUC_UNUSED)
{
    if (offer_take(ui, &((Crafter *)page_front(ui))->crafting->add))
        page_close(ui);
}

static void clear(Page *page)
{
    record_free(&((Crafter *)page)->crafting->record);
}

static void open_for(Ui *ui, const char *name)
{
    static const Action ACTIONS[] = {
        {"Left Right Space + = - _", "←→", "change", NULL, FOR_GM, .run = turn},
        {"Enter", "enter", "add it", NULL, FOR_GM, .run = add},
        {0},
    };
    static const PageKind KIND = {.actions = ACTIONS,
                                  .aside_width = ASIDE_WIDTH,
                                  .lists_names = true,
                                  .fill = fill,
                                  .fill_aside = fill_aside,
                                  .catch_up = catch_up,
                                  .clear = clear};
    g_autoptr(GError) error = NULL;
    if (!ui_subject(ui) || !name_check(name, &error)) {
        ui_say(ui, ROLE_WARNING, "%s", error ? error->message : "No longer at the table");
        return;
    }
    Crafter *crafter = g_new(Crafter, 1);
    *crafter = (Crafter){.crafting = RECORD_NEW(Crafting, &CRAFTING_SCHEMA, name)};
    crafter->crafting->who = ui_subject(ui)->id;
    page_open(ui, &crafter->page, &KIND);
}

void crafter_start(Ui *ui)
{
    prompt_ask(ui, (Question){.then = open_for},
               ui_format(ui, "Name of %s's new ability: ", ui_subject(ui)->name), "", "");
}
