#include "ui/terminal/pages/preparation.h"

#include "ui/terminal/pages/bestiary.h"
#include "ui/terminal/pages/form.h"
#include "ui/terminal/pages/guide.h"
#include "ui/terminal/pages/page.h"

static const struct {
    const char *label, *about;
    void (*open)(Ui *ui);
    const char *world_key;
} TOPICS[] = {
    {"New character", "a party member for any of the three games, from a few picks",
     .open = guide_start},
    {"Blank sheet", "a party member whose every number you write", .open = character_form_start},
    {"New monster", "a bestiary entry", .open = monster_form_start},
    {"Bestiary", "find and change monsters, and see how hard a fight is", .open = bestiary_open},
    {"Encounters", "groups of foes that come in together", .world_key = "encounters"},
    {"Conditions", "what Prone, Burning and the like do", .world_key = "conditions"},
    {"Terrain", "what the marks of a map stand for; m draws one", .world_key = "terrain"},
    {"Professions", "templates, duties and unique skills", .world_key = "professions"},
    {"Library", "the abilities that new characters pick from", .world_key = "library"},
    {"Base", "what every new character starts from", .world_key = "base"},
    {"Settings", "the choices that the games leave to the table", .world_key = "rules"},
};

enum { TOPIC_COUNT = G_N_ELEMENTS(TOPICS), LABEL_WIDTH = 16 };

static void fill(Ui *ui, Page *page G_GNUC_UNUSED, Panel *panel)
{
    panel_title(panel, "Prepare", ROLE_DIM, NULL);
    for (int i = 0; i < TOPIC_COUNT; i++)
        row_text(panel_choice_row(panel, ROLE_PLAIN, LABEL_WIDTH, TOPICS[i].label), ROLE_DIM,
                 TOPICS[i].about);
    panel_plain_row(panel);
    EACH (const Entry, who, ui->view->entries)
        row_text(panel_choice_row(panel, ROLE_PLAIN, LABEL_WIDTH, who->name), ROLE_DIM,
                 who->foe ? "foe" : "party");
}

static void choose(Ui *ui, const char *key G_GNUC_UNUSED)
{
    const int choice = page_front(ui)->scroll.cursor;
    if (choice < TOPIC_COUNT && TOPICS[choice].open)
        TOPICS[choice].open(ui);
    else if (choice < TOPIC_COUNT)
        world_form_open(ui, TOPICS[choice].world_key, NULL);
    else if (choice - TOPIC_COUNT < (int)ui->view->entries->len)
        character_form_open(ui,
                            ((const Entry *)ui->view->entries->pdata[choice - TOPIC_COUNT])->id);
}

void preparation_open(Ui *ui)
{
    static const Action ACTIONS[] = {{"Enter Right", "enter", "open", NULL, FOR_GM, .run = choose},
                                     {0}};
    static const PageKind KIND = {.actions = ACTIONS, .fill = fill};
    page_open(ui, g_new0(Page, 1), &KIND);
}
