#include "ui/terminal/pages/guide.h"

#include "base/name.h"
#include "seat/forms.h"
#include "ui/terminal/pages/page.h"

enum { NAME_WIDTH = 22, MARK_WIDTH = 4, ASIDE_WIDTH = 30 };

typedef struct {
    Page page;
    Creation *creation;
    guint step;
    const char *refusal; /* of the latest key, or NULL */
} Guide;

static Guide *guide_front(const Ui *ui)
{
    return (Guide *)page_front(ui);
}

/* NULL at a table with nothing to pick from. */
static CreationStep *step_of(const Guide *guide)
{
    const GPtrArray *steps = guide->creation->steps;
    return steps->len ? steps->pdata[MIN(guide->step, steps->len - 1)] : NULL;
}

static Knob *knob_of(const Guide *guide)
{
    const CreationStep *step = step_of(guide);
    const guint cursor = (guint)guide->page.scroll.cursor;
    return step && cursor < step->knobs->len ? step->knobs->pdata[cursor] : NULL;
}

static bool is_ticked_off(const CreationStep *step)
{
    return step->kind != STEP_INTENSITY && step->kind != STEP_BUILD;
}

static void catch_up(Ui *ui, Page *page)
{
    seat_create(ui->seat, ((Guide *)page)->creation);
}

static const char *mark_of(Ui *ui, const CreationStep *step, const Knob *knob)
{
    if (is_ticked_off(step))
        return knob->value ? "[x]" : "[ ]";
    if (step->kind == STEP_BUILD)
        return "← →";
    return knob->value ? ui_format(ui, "[%lld]", knob->value) : "[ ]";
}

static void fill(Ui *ui, Page *page, Panel *panel)
{
    const Guide *guide = (Guide *)page;
    const Creation *creation = guide->creation;
    const CreationStep *step = step_of(guide);
    if (!step) {
        panel_title(panel, creation->name, ROLE_DIM, NULL);
        panel_paragraph(panel, " ", ROLE_WARNING, creation->make.why_not);
        if (creation->stock.command)
            panel_paragraph(panel, " ", ROLE_PLAIN,
                            "Enter loads it: the starter set without its party. That replaces the "
                            "base, and any of your conditions, monsters or maps that share a name "
                            "with its own.");
        return;
    }
    panel_title(panel, step->kind == STEP_BUILD ? creation->manifestation : step->name, ROLE_DIM,
                step->tally);
    panel_paragraph(panel, " ", guide->refusal ? ROLE_WARNING : ROLE_DIM,
                    guide->refusal ? guide->refusal : step->prompt);
    int width = 0;
    EACH (const Knob, knob, step->knobs)
        width = MIN(MAX(width, text_width(knob->name) + 1), NAME_WIDTH);
    EACH (const Knob, knob, step->knobs)
        row_text(panel_choice_row(panel, knob->value ? ROLE_STRONG : ROLE_PLAIN, MARK_WIDTH + width,
                                  ui_format(ui, "%s %s", mark_of(ui, step, knob), knob->name)),
                 ROLE_DIM, step->notes->pdata[knob_at]);
}

static void fill_aside(Ui *ui, Page *page, Panel *panel)
{
    const Guide *guide = (Guide *)page;
    const Creation *creation = guide->creation;
    const Knob *knob = knob_of(guide);
    panel_title(panel, creation->name, ROLE_DIM,
                guide->step ? ui_format(ui, "page %u of %u", guide->step + 1, creation->steps->len)
                            : NULL);
    if (knob && guide->step > 0) {
        panel_paragraph(panel, " ", ROLE_STRONG, knob->name);
        panel_paragraph(panel, " ", ROLE_PLAIN, knob->about ? knob->about : "");
        panel_plain_row(panel);
    }
    EACH (const char, line, creation->summary)
        panel_paragraph(panel, " ", ROLE_DIM, line);
    EACH (const char, line, creation->cautions)
        panel_paragraph(panel, " ", ROLE_WARNING, line);
}

static void turn(Ui *ui, const char *key)
{
    Guide *guide = guide_front(ui);
    Knob *knob = knob_of(guide);
    guide->refusal = NULL;
    if (knob && key_among(key, "Space Enter") && knob->value == knob->most)
        knob->value = knob->least;
    else if (knob)
        knob_turn(knob, key_direction(key));
    catch_up(ui, &guide->page);
}

static void go_to_step(Guide *guide, guint step)
{
    guide->step = step;
    guide->refusal = NULL;
    scroll_select(&guide->page.scroll, 0);
}

static void finish(Ui *ui, const Creation *creation)
{
    const Whole newcomer = creation->who;
    if (!offer_take(ui, &creation->make))
        return;
    page_close(ui);
    ui_select(ui, newcomer ? newcomer : ui->view->newest);
}

/* With nothing picked yet, it takes what is under the cursor: for a profession, at every level. */
static void go_on(Ui *ui, const char *key)
{
    Guide *guide = guide_front(ui);
    bool picked = false;
    if (!step_of(guide)) {
        if (guide->creation->stock.command)
            offer_take(ui, &guide->creation->stock);
        return;
    }
    EACH (const Knob, knob, step_of(guide)->knobs)
        picked = picked || knob->value > 0;
    if (!picked && step_of(guide)->kind == STEP_INTENSITY && knob_of(guide)) {
        knob_of(guide)->value = knob_of(guide)->most;
        catch_up(ui, &guide->page);
    } else if (!picked) {
        turn(ui, key);
    }
    if (!picked && guide->step > 0)
        return;
    if (step_of(guide)->why_not)
        guide->refusal = g_intern_string(step_of(guide)->why_not);
    else if (guide->step + 1 < guide->creation->steps->len)
        go_to_step(guide, guide->step + 1);
    else
        finish(ui, guide->creation);
}

static bool press(Ui *ui G_GNUC_UNUSED, Page *page, const char *key)
{
    Guide *guide = (Guide *)page;
    if (!key_among(key, "Escape Backspace") || guide->step == 0)
        return false;
    go_to_step(guide, guide->step - 1);
    return true;
}

static void name_manifestation(Ui *ui, const char *name)
{
    text_set(&guide_front(ui)->creation->manifestation, name);
    catch_up(ui, page_front(ui));
}

static bool has_manifestation(const Ui *ui)
{
    const CreationStep *step = step_of(guide_front(ui));
    return step && step->kind >= STEP_BUILD;
}

static void ask_manifestation(Ui *ui, const char *key G_GNUC_UNUSED)
{
    if (has_manifestation(ui))
        prompt_ask(ui, (Question){.then = name_manifestation}, "Name of the Manifestation: ", "",
                   "");
}

static bool has_levels(const Ui *ui)
{
    const CreationStep *step = step_of(guide_front(ui));
    return step && !is_ticked_off(step);
}

static bool has_ticks(const Ui *ui)
{
    return step_of(guide_front(ui)) && !has_levels(ui);
}

static void clear(Page *page)
{
    record_free(&((Guide *)page)->creation->record);
}

static void open_for(Ui *ui, const char *name, Whole newcomer)
{
    static const Action ACTIONS[] = {
        {"Space", "space", "pick", NULL, FOR_ACTORS, .run = turn, .useful = has_ticks},
        {"Left Right + = - _", "←→", "fewer, more", NULL, FOR_ACTORS, .run = turn,
         .useful = has_levels},
        {"Enter", "enter", "go on", NULL, FOR_ACTORS, .run = go_on},
        {"r", "r", "name it", NULL, FOR_ACTORS, .run = ask_manifestation,
         .useful = has_manifestation},
        {0},
    };
    static const PageKind KIND = {.actions = ACTIONS,
                                  .aside_width = ASIDE_WIDTH,
                                  .lists_names = true,
                                  .fill = fill,
                                  .fill_aside = fill_aside,
                                  .catch_up = catch_up,
                                  .press = press,
                                  .clear = clear};
    Guide *guide = g_new(Guide, 1);
    *guide = (Guide){.creation = RECORD_NEW(Creation, &CREATION_SCHEMA, name)};
    guide->creation->who = newcomer;
    seat_create(ui->seat, guide->creation);
    g_autoptr(GPtrArray) monsters = seat_monster_names(ui->seat);
    if (guide->creation->stock.command && guide->creation->stock_is_safe &&
        ui->view->entries->len == 0 && monsters->len == 0 &&
        offer_take(ui, &guide->creation->stock))
        ui_say(ui, ROLE_PLAIN, "Loaded the starter set's library, professions, foes and maps");
    page_open(ui, &guide->page, &KIND);
}

static void open_for_new(Ui *ui, const char *name)
{
    g_autoptr(GError) error = NULL;
    EACH (const Entry, who, ui->view->entries)
        if (!error && name_equal(who->name, name))
            g_set_error(&error, FAULT, FAULT_REFUSED, "The name %s is in use", who->name);
    if (!error && name_check(name, &error))
        open_for(ui, name, 0);
    else
        ui_say(ui, ROLE_WARNING, "%s", error->message);
}

void guide_start(Ui *ui)
{
    prompt_ask(ui, (Question){.then = open_for_new}, "Name of the new character: ", "", "");
}

void guide_open_for(Ui *ui, const SheetView *newcomer)
{
    open_for(ui, newcomer->name, newcomer->id);
}
