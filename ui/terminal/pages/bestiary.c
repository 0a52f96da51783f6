#include "ui/terminal/pages/bestiary.h"

#include "base/name.h"
#include "seat/forms.h"
#include "ui/terminal/forecaster.h"
#include "ui/terminal/pages/form.h"
#include "ui/terminal/pages/page.h"
#include "ui/terminal/pages/text.h"
#include "ui/terminal/run.h"

enum { VERDICT_WIDTH = 8, MOST_FIGHTS = 1000 };
/* An encounter or, with no name, the foes at the table. */
typedef struct {
    char *name;
    Forecaster forecaster;
    Whole revision; /* of the table that it was last started on */
} RatedFight;

typedef struct {
    Page page;
    Whole revision;
    GPtrArray *names;
    GPtrArray *bouts;              /* the table's own comes first */
    GPtrArray *encounters, *found; /* the RatedFights and the names that match the search */
} Bestiary;

static void bout_free(RatedFight *bout)
{
    forecaster_clear(&bout->forecaster);
    g_free(bout->name);
    g_free(bout);
}

static RatedFight *bout_new(const char *name)
{
    return g_memdup2(&(RatedFight){.name = g_strdup(name), .revision = UNSET}, sizeof(RatedFight));
}

static void search(Page *page)
{
    Bestiary *bestiary = (Bestiary *)page;
    g_ptr_array_set_size(bestiary->found, 0);
    g_ptr_array_set_size(bestiary->encounters, 0);
    EACH (RatedFight, bout, bestiary->bouts)
        if (bout->name && page_finds(page, bout->name))
            g_ptr_array_add(bestiary->encounters, bout);
    EACH (char, name, bestiary->names)
        if (page_finds(page, name))
            g_ptr_array_add(bestiary->found, name);
}

/* Those that are still there keep their old verdicts until the new ones come. */
static void list_bouts(Bestiary *bestiary, const Seat *seat)
{
    g_autoptr(GPtrArray) names = seat_encounter_names(seat);
    GPtrArray *bouts = bestiary->bouts;
    guint kept = 1;
    while (kept < bouts->len && kept <= names->len &&
           g_str_equal(((const RatedFight *)bouts->pdata[kept])->name, names->pdata[kept - 1]))
        kept++;
    g_ptr_array_set_size(bouts, (int)kept);
    while (bouts->len <= names->len)
        g_ptr_array_add(bouts, bout_new(names->pdata[bouts->len - 1]));
}

/* One is played at a time, in order. */
static void play_bouts(Bestiary *bestiary, Seat *seat)
{
    EACH (RatedFight, bout, bestiary->bouts) {
        if (bout->revision != bestiary->revision)
            forecaster_start(&bout->forecaster, seat, bout->name, MOST_FIGHTS, true);
        bout->revision = bestiary->revision;
        if (forecaster_is_busy(&bout->forecaster))
            return;
    }
}

static void catch_up(Ui *ui, Page *page)
{
    Bestiary *bestiary = (Bestiary *)page;
    if (bestiary->revision != seat_revision(ui->seat)) {
        bestiary->revision = seat_revision(ui->seat);
        g_ptr_array_unref(bestiary->names);
        bestiary->names = seat_monster_names(ui->seat);
        EACH (RatedFight, bout, bestiary->bouts)
            job_stop(&bout->forecaster.job);
        list_bouts(bestiary, ui->seat);
        search(page);
    }
    play_bouts(bestiary, ui->seat);
}

static const RatedFight *highlighted_encounter(const Page *page)
{
    const GPtrArray *encounters = ((const Bestiary *)page)->encounters;
    return (guint)page->scroll.cursor < encounters->len ? encounters->pdata[page->scroll.cursor]
                                                        : NULL;
}

static const char *highlighted(const Page *page)
{
    const Bestiary *bestiary = (const Bestiary *)page;
    const guint place = page->scroll.cursor - bestiary->encounters->len;
    return highlighted_encounter(page)    ? highlighted_encounter(page)->name
           : place < bestiary->found->len ? bestiary->found->pdata[place]
                                          : NULL;
}

static const char *verdict_at_table(Ui *ui, const Bestiary *bestiary)
{
    const Forecaster *forecaster = &((const RatedFight *)bestiary->bouts->pdata[0])->forecaster;
    const Forecast *forecast = forecaster->forecast;
    g_autofree char *caveat = forecast ? forecast_caveat(forecast) : NULL;
    return forecast ? ui_format(ui, "at the table: %s %.0f%%%s%s",
                                DIFFICULTY_NAMES[forecast_difficulty(forecast)],
                                100 * forecast_share(forecast, forecast->wins),
                                *caveat ? ", in part" : "", forecaster->job.process ? "…" : "")
                    : NULL;
}

static void fill(Ui *ui, Page *page, Panel *panel)
{
    const Bestiary *bestiary = (Bestiary *)page;
    panel_title(panel, "Bestiary", ROLE_DIM,
                page_note(ui, page, whole_text(bestiary->names->len).text));
    EACH (const RatedFight, bout, bestiary->encounters)
        row_verdict(
            panel_choice_row(panel, ROLE_STRONG, panel->width - 2 - VERDICT_WIDTH, bout->name),
            &bout->forecaster);
    if (bestiary->encounters->len > 0)
        panel_plain_row(panel);
    EACH (const char, name, bestiary->found)
        panel_choice_row(panel, ROLE_PLAIN, panel->width - 2, name);
    if (bestiary->found->len + bestiary->encounters->len == 0)
        panel_paragraph(panel, " ", ROLE_DIM,
                        bestiary->names->len ? "Nothing matches."
                                             : "Empty. + makes a monster, < imports a file of "
                                               "them, and :load starter brings a set.");
}

static void fill_aside(Ui *ui, Page *page, Panel *panel)
{
    const RatedFight *encounter = highlighted_encounter(page);
    if (!highlighted(page))
        return;
    panel_title(panel, highlighted(page), ROLE_DIM, verdict_at_table(ui, (const Bestiary *)page));
    if (encounter) {
        panel_paragraph(panel, " ", ROLE_PLAIN,
                        ui_keep(ui, seat_encounter_text(ui->seat, encounter->name)));
        forecaster_draw(panel, &encounter->forecaster);
    } else {
        g_autoptr(GPtrArray) outline = seat_monster_outline(ui->seat, highlighted(page));
        outline_draw(panel, NULL, outline);
    }
}

static void back_to_the_table(Ui *ui, const char *answer G_GNUC_UNUSED)
{
    while (page_front(ui))
        page_close(ui);
}

static void act(Ui *ui, const char *key)
{
    const char *name = highlighted(page_front(ui));
    const bool encounter = highlighted_encounter(page_front(ui)) != NULL;
    if (key_among(key, "+"))
        monster_form_start(ui);
    else if (name && key_among(key, "Enter"))
        prompt_ask(ui, (Question){ANSWER_COUNT, .then = back_to_the_table},
                   ui_format(ui, "%s, how many: ", name), name, "1");
    else if (name && key_among(key, "Delete"))
        ui_run(ui, ui_keep(ui, bestiary_removal(name, encounter)));
    else if (encounter)
        world_form_open(ui, "encounters", name);
    else if (name)
        monster_form_open(ui, name);
}

/* The page stays open, so that the verdict can be seen to follow. */
static void step_count(Ui *ui, const char *key)
{
    const char *name = highlighted(page_front(ui));
    const Entry *newest = NULL;
    EACH (const Entry, who, ui->view->entries)
        if (name && who->foe && !who->benched &&
            name_equal(who->kind ? who->kind : who->name, name) &&
            (!newest || who->id > newest->id))
            newest = who;
    if (name && key_direction(key) > 0)
        ui_run(ui, ui_format(ui, "add 1 \"%s\"", name));
    else if (newest)
        ui_run(ui, ui_format(ui, "remove \"%s\"", newest->name));
    else if (name)
        ui_say(ui, ROLE_WARNING, "No %s is at the table", name);
}

static void clear(Page *page)
{
    g_ptr_array_unref(((Bestiary *)page)->names);
    g_ptr_array_unref(((Bestiary *)page)->found);
    g_ptr_array_unref(((Bestiary *)page)->encounters);
    g_ptr_array_unref(((Bestiary *)page)->bouts);
}

void bestiary_open(Ui *ui)
{
    static const Action ACTIONS[] = {
        {"Enter", "enter", "add", NULL, FOR_GM, .run = act},
        {"] [", "] [", "one more/fewer", NULL, FOR_GM, .run = step_count},
        {"Right Tab", "→", "edit", NULL, FOR_GM, .run = act},
        {"+", "+", "new", NULL, FOR_GM, .run = act},
        {"<", "<", "import", "Import a spreadsheet, notes or another tool's JSON", FOR_GM,
         .prompt = "load "},
        {"Delete", "del", "remove", NULL, FOR_GM, .run = act},
        {0},
    };
    static const PageKind KIND = {.actions = ACTIONS,
                                  .searchable = true,
                                  .fill = fill,
                                  .fill_aside = fill_aside,
                                  .catch_up = catch_up,
                                  .search = search,
                                  .clear = clear};
    Bestiary *bestiary = g_new(Bestiary, 1);
    *bestiary = (Bestiary){.revision = UNSET,
                           .names = texts_new(),
                           .bouts = g_ptr_array_new_with_free_func((GDestroyNotify)bout_free),
                           .encounters = g_ptr_array_new(),
                           .found = g_ptr_array_new()};
    g_ptr_array_add(bestiary->bouts, bout_new(NULL));
    page_open(ui, &bestiary->page, &KIND);
}
