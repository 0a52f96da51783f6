/* A chase in full: each runner's speed, ground covered, gap, and who tires first. */
#include "table/effort.h"
#include "table/outlook.h"
#include "ui/draw/gauge.h"
#include "ui/pages/pages.h"

static const Trait *running_skill(const Character *who)
{
    const Trait *paced = character_trait(who, who->pace.skill);
    EACH_TRAIT (trait, who)
        if (!paced && trait->speed)
            return trait;
    return paced;
}

/* In order of arrival, so that overtaking never moves the cursor to someone else. */
static GPtrArray *able_to_run(const Ui *ui)
{
    GPtrArray *able = g_ptr_array_new();
    EACH (Character, who, ui->view->characters)
        if (!who->benched && running_skill(who))
            g_ptr_array_add(able, who);
    return able;
}

static const Character *first_to_tire(const GPtrArray *runners)
{
    const Character *first = NULL;
    EACH (const Character, who, runners) {
        const Trait *weakest = outlook_first_to_tire(who);
        if (weakest &&
            (!first || weakest->outlook.lasts < outlook_first_to_tire(first)->outlook.lasts))
            first = who;
    }
    return first;
}

static double yards_now(const Ui *ui, const Character *who)
{
    return strides_yards(who->pace.strides) + ui_sweep(ui) * strides_yards(effort_pace(who));
}

static void draw_runner(Ui *ui, Panel *panel, const Character *who, double lead)
{
    enum { FIGURES = 26 };
    const Trait *skill = running_skill(who);
    const Trait *attribute = character_trait(who, who->pace.attribute);
    const Trait *weakest = outlook_first_to_tire(who);
    const double yards = yards_now(ui, who);
    Row *row = &panel->row;
    row_print(row, ROLE_STRONG, "%5.3g mph ", strides_mph(effort_pace(who)));
    row_gauge(row, row_room(row) - FIGURES,
              gauge_plain(lead > 0 ? yards / lead : 0,
                          who->side == SIDE_PARTY ? ROLE_BANDWIDTH : ROLE_BURST));
    row_print(row, ROLE_PLAIN, " %5.0f yd  ", yards);
    row_text(row, yards < lead ? ROLE_PLAIN : ROLE_GOOD,
             who->down      ? "down"
             : yards < lead ? ui_format(ui, "%.0f behind", lead - yards)
                            : "leads");
    row = panel_row(panel);
    row_print(row, ROLE_DIM, "    %s %lld", skill->name, skill->selected.intensity);
    if (attribute)
        row_print(row, ROLE_DIM, " + %s %lld", attribute->name, attribute->selected.intensity);
    row_text(row, ROLE_DIM,
             weakest ? ui_format(ui, " · %s: %s", weakest->name, ui_keep(ui, outlook_text(weakest)))
                     : " · never tires");
    if (ui->view->runners->len > 1 && who == first_to_tire(ui->view->runners))
        row_text(row, ROLE_WARNING, " · tires first");
}

static void fill(Ui *ui, Page *page, Panel *panel)
{
    g_autoptr(GPtrArray) able = able_to_run(ui);
    double lead = 0;
    EACH (const Character, who, ui->view->runners)
        lead = MAX(lead, yards_now(ui, who));
    panel_title(panel, "Chase", ROLE_DIM, NULL);
    EACH (const Character, who, able) {
        Row *row = panel_choice_row(panel, who->pace.skill ? ROLE_STRONG : ROLE_DIM, 14, who->name);
        if (who->pace.skill)
            draw_runner(ui, panel, who, lead);
        else
            row_text(row, ROLE_DIM, "not running");
    }
    if (ui_is_gm(ui) && able->len < ui->view->characters->len)
        page->advice = "To run, one needs a skill marked speed";
    if (able->len == 0)
        panel_paragraph(panel, " ", ROLE_DIM, "Nobody has a skill that is marked speed.");
}

static void act(Ui *ui, const char *key)
{
    g_autoptr(GPtrArray) able = able_to_run(ui);
    const guint cursor = page_front(ui)->scroll.cursor;
    if (cursor >= able->len)
        return;
    const Character *who = able->pdata[cursor];
    const Trait *skill = running_skill(who);
    const char *name = ui_word(ui, who->name);
    if (key_among(key, "x Delete"))
        ui_run(ui, "pace %s off", name);
    else if (key_among(key, "Enter") || !who->pace.skill)
        prompt_open(ui, ui_format(ui, "pace %s %s@", name, ui_word(ui, skill->name)), "");
    else
        ui_run(ui, "intensity %s %s %lld", name, ui_word(ui, skill->name),
               MAX(0, skill->selected.intensity + key_direction(key)));
}

void chase_open(Ui *ui)
{
    static const Action ACTIONS[] = {
        {"Enter", "enter", "set a pace", NULL, FOR_ACTORS, .run = act},
        {"+ = - _", "+/-", "faster, slower", NULL, FOR_ACTORS, .run = act},
        {"x Delete", "x", "drop out", NULL, FOR_ACTORS, .run = act},
        {"t", "t", "tick", NULL, FOR_GM, .command = "tick"},
        {0},
    };
    static const PageKind KIND = {.actions = ACTIONS, .fill = fill};
    page_open(ui, g_new0(Page, 1), &KIND);
}
