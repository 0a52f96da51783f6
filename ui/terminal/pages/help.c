#include "ui/terminal/pages/help.h"

#include "command/how_to.h"
#include "ui/terminal/pages/drawing.h"
#include "ui/terminal/pages/map.h"
#include "ui/terminal/pages/page.h"
#include "ui/terminal/pages/picker.h"
#include "ui/terminal/pages/roll_call.h"

typedef struct {
    Page page;
    const Action *keys;
    const Action *behind; /* those of the page that it was opened from, or NULL */
} Help;

static const struct {
    const char *heading;
    const Action *keys;
} PAGES[] = {{"In the picker", PICKER_ACTIONS},
             {"On the map (m)", MAP_ACTIONS},
             {"Drawing a map (m, then e)", DRAWING_ACTIONS},
             {"In a roll call (S)", ROLL_CALL_ACTIONS}};

/* A heading is drawn with the first entry under it that the search finds. */
static void draw_heading(Panel *panel, const char **heading)
{
    if (!*heading)
        return;
    if (panel->rows > 0)
        panel_row(panel);
    row_print(panel_row(panel), ROLE_STRONG, " %s", *heading);
    *heading = NULL;
}

static void draw_keys(Ui *ui, const Page *page, Panel *panel, const char *title, const Action *keys)
{
    const char *heading = title;
    for (const Action *action = keys; action->keys; action++) {
        if (!action->help || !action_is_open(ui, action) ||
            !page_finds(page, ui_format(ui, "%s %s %s", action->shown, action->help, title)))
            continue;
        draw_heading(panel, &heading);
        Row *row = panel_row(panel);
        row_pad_to(row, 2);
        row_field(row, ROLE_ACCENT, 8, action->shown);
        const char *end = line_end(action->help, row_room(row), row->ascii);
        row_text(row, ROLE_PLAIN, ui_keep(ui, g_strndup(action->help, end - action->help)));
        if (*end)
            panel_paragraph(panel, "          ", ROLE_PLAIN, end + 1);
    }
}

/* A page may leave out the first of its keys, as a picker for one target does. */
static void draw_pages(Ui *ui, const Page *page, Panel *panel, bool the_one_behind)
{
    const Action *behind = ((const Help *)page)->behind;
    for (size_t i = 0; i < G_N_ELEMENTS(PAGES); i++)
        if ((behind == PAGES[i].keys || behind == PAGES[i].keys + 1) == the_one_behind)
            draw_keys(ui, page, panel, PAGES[i].heading, PAGES[i].keys);
}

static void draw_jobs(const Ui *ui, const Page *page, Panel *panel)
{
    const char *heading = "How to";
    for (const HowTo *job = HOW_TOS; page->search.text->len > 0 && job->words; job++) {
        if (!how_to_is_found(job, page->search.text->str, ui->view->station))
            continue;
        draw_heading(panel, &heading);
        panel_paragraph(panel, "  ", ROLE_PLAIN, job->text);
    }
}

static void draw_bars(const Page *page, Panel *panel)
{
    static const char *const LEGEND[] = {
        "▓ tied up by channels   ▇ free   ▒ about to go   ▁ gone   ▞ temporary",
        "● a channel that is on   ○ one that is off   ! the tick may break one",
        "Beside the party's bars, Strength! is that trait's burst pool",
        "Among the dice, [6] is Power, (4) is Sync, and ~1~ was dropped",
        "On a map, ·· is in reach, ● a path, ▒ an area, » a push, and × one who is down",
    };
    const char *heading = "Bars and marks";
    for (size_t i = 0; i < G_N_ELEMENTS(LEGEND); i++) {
        if (!page_finds(page, LEGEND[i]) && !page_finds(page, "Bars and marks"))
            continue;
        draw_heading(panel, &heading);
        panel_paragraph(panel, "   ", ROLE_PLAIN, LEGEND[i]);
    }
}

static void draw_commands(Ui *ui, const Page *page, Panel *panel, const CommandGroup *group)
{
    const char *heading = group->title;
    for (const Command *command = group->commands; command->name; command++) {
        const char *call = ui_format(ui, ":%s %s", command->name, command->usage);
        if (!command_is_open_to(command, ui->view->station) ||
            !page_finds(page, ui_format(ui, "%s %s %s", call, command->help, group->title)))
            continue;
        draw_heading(panel, &heading);
        panel_paragraph(panel, "   ", ROLE_ACCENT, call);
        panel_paragraph(panel, "      ", ROLE_PLAIN, command->help);
        if (*command->usage)
            panel_paragraph(panel, "      ", ROLE_DIM, command->example);
    }
}

static void fill(Ui *ui, Page *page, Panel *panel)
{
    panel_title(panel, "Help", ROLE_DIM, page_note(ui, page, "type to search"));
    draw_jobs(ui, page, panel);
    draw_pages(ui, page, panel, true);
    draw_keys(ui, page, panel, "Keys", ((const Help *)page)->keys);
    draw_pages(ui, page, panel, false);
    draw_bars(page, panel);
    for (const CommandGroup *const *group = COMMAND_GROUPS;
         *group && ui->view->station != STATION_WATCHER; group++)
        draw_commands(ui, page, panel, *group);
    if (panel->rows == 0)
        row_text(panel_row(panel), ROLE_DIM, " Nothing matches.");
}

void help_open(Ui *ui, const Action *keys)
{
    static const PageKind KIND = {.searchable = true, .fill = fill};
    Help *help = g_new0(Help, 1);
    help->keys = keys;
    help->behind = page_front(ui) ? page_front(ui)->kind->actions : NULL;
    page_open(ui, &help->page, &KIND);
}
