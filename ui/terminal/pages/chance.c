#include "ui/terminal/pages/chance.h"

#include "ui/terminal/action.h"
#include "ui/terminal/forecaster.h"
#include "ui/terminal/pages/page.h"

/* A rough answer comes at once, and then sharper ones. */
static const Whole STAGES[] = {300, 2000, USUAL_FIGHTS};

typedef struct {
    Page page;
    Forecaster forecaster;
    Whole revision;
    guint stage; /* the next to start */
} ChancePage;

static void catch_up(Ui *ui, Page *page)
{
    ChancePage *chance = (ChancePage *)page;
    const bool outdated = chance->revision != seat_revision(ui->seat);
    const bool ready = !forecaster_is_busy(&chance->forecaster) && chance->forecaster.forecast;
    chance->revision = seat_revision(ui->seat);
    chance->stage = outdated ? 0 : chance->stage;
    if (outdated || (ready && chance->stage < G_N_ELEMENTS(STAGES)))
        forecaster_start(&chance->forecaster, ui->seat, NULL, STAGES[chance->stage++], false);
}

static void fill(Ui *ui, Page *page, Panel *panel)
{
    const ChancePage *chance = (const ChancePage *)page;
    const Forecast *forecast = chance->forecaster.forecast;
    const bool busy = chance->forecaster.job.process != 0;
    const Whole played = forecast && (!busy || chance->stage > 1) ? forecast->fights : 0;
    panel_title(panel, "The party's chance from here", ROLE_STRONG,
                busy     ? ui_format(ui, "%s of %s fights…", whole_text(played).text,
                                     whole_text(USUAL_FIGHTS).text)
                : played ? ui_format(ui, "%s fights", whole_text(played).text)
                         : NULL);
    forecaster_draw(panel, &chance->forecaster);
}

static void clear(Page *page)
{
    forecaster_clear(&((ChancePage *)page)->forecaster);
}

void chance_open(Ui *ui)
{
    static const Action ACTIONS[] = {{"a", "a", "add foes", NULL, FOR_GM, .prompt = "add "}, {0}};
    static const PageKind KIND = {
        .actions = ACTIONS, .fill = fill, .catch_up = catch_up, .clear = clear};
    ChancePage *chance = g_new(ChancePage, 1);
    *chance = (ChancePage){.revision = UNSET};
    page_open(ui, &chance->page, &KIND);
}
