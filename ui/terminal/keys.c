#include "ui/terminal/keys.h"

#include "ui/terminal/flash.h"
#include "ui/terminal/items.h"
#include "ui/terminal/pages/bestiary.h"
#include "ui/terminal/pages/builder.h"
#include "ui/terminal/pages/chance.h"
#include "ui/terminal/pages/chase.h"
#include "ui/terminal/pages/chooser.h"
#include "ui/terminal/pages/crafter.h"
#include "ui/terminal/pages/form.h"
#include "ui/terminal/pages/full_sheet.h"
#include "ui/terminal/pages/guide.h"
#include "ui/terminal/pages/help.h"
#include "ui/terminal/pages/history.h"
#include "ui/terminal/pages/hosting.h"
#include "ui/terminal/pages/log.h"
#include "ui/terminal/pages/map.h"
#include "ui/terminal/pages/page.h"
#include "ui/terminal/pages/planner.h"
#include "ui/terminal/pages/preparation.h"
#include "ui/terminal/pages/roll_call.h"
#include "ui/terminal/pages/shaper.h"
#include "ui/terminal/run.h"

static const char AZERTY_SIX[] = ". For 6 on an AZERTY keyboard, hold Shift";

static bool has_abilities(const Ui *ui)
{
    return sheet_numbered(ui_subject(ui), 1);
}

static bool has_traits(const Ui *ui)
{
    return sheet_first(ui_subject(ui), ROW_TRAIT);
}

static bool has_manifestations(const Ui *ui)
{
    return sheet_first(ui_subject(ui), ROW_MANIFESTATION);
}

static bool has_company(const Ui *ui)
{
    return ui->view->entries->len > 0;
}

static bool is_empty(const Ui *ui)
{
    return !has_company(ui);
}

static bool may_end_turn(const Ui *ui)
{
    return ui->view->end_turn.command;
}

static bool has_map(const Ui *ui)
{
    return ui->view->map.name;
}

static bool lacks_map(const Ui *ui)
{
    return !has_map(ui) && has_company(ui) && ui_is_gm(ui);
}

static bool is_running(const Ui *ui)
{
    return ui->view->clock.running;
}

static bool is_paused(const Ui *ui)
{
    return has_company(ui) && !is_running(ui);
}

static bool is_on_sheet(const Ui *ui)
{
    return ui->focus == AREA_SHEET && sheet_row_at_cursor(ui);
}

static bool can_build(const Ui *ui)
{
    return ui_subject(ui) && ui_subject(ui)->can_build;
}

static bool awaits_initiative(const Ui *ui)
{
    return ui->view->initiative.command;
}

static bool can_resume(const Ui *ui)
{
    return ui_subject(ui) && ui_subject(ui)->resume.command;
}

static bool has_many_abilities(const Ui *ui)
{
    return sheet_numbered(ui_subject(ui), 10);
}

static void resume(Ui *ui, const char *key G_GNUC_UNUSED)
{
    if (can_resume(ui))
        offer_take(ui, &ui_subject(ui)->resume);
    else
        ui_say(ui, ROLE_WARNING, "%s has no intensities from an earlier fight to go back to",
               ui_subject(ui)->name);
}

static void toggle_working(Ui *ui, const char *key G_GNUC_UNUSED)
{
    ui->shows_working = !ui->shows_working;
    ui->scrolls[AREA_LOG].tailing = true;
}

static void take_reaction(Ui *ui, const char *choice)
{
    const Offer *offer = FIND(Offer, ui->view->reactions, choice);
    if (offer)
        offer_take(ui, offer);
    else
        ui_say(ui, ROLE_WARNING, "That offer has lapsed");
}

static void take_suggestion(Ui *ui, const char *key G_GNUC_UNUSED)
{
    g_autoptr(GPtrArray) reactions = list_names(ui->view->reactions);
    if (reactions->len > 1)
        chooser_open(ui, "Take a reaction", reactions, take_reaction);
    else if (ui->view->suggestion.command)
        offer_take(ui, &ui->view->suggestion);
    else
        ui_say(ui, ROLE_PLAIN, "Nothing is waiting for a yes");
}

static void toggle_clock(Ui *ui, const char *key G_GNUC_UNUSED)
{
    offer_take(ui, &ui->view->clock.toggle);
}

/* WHO is left out of the command, so that the answer may name somebody else. */
static void ask_amount(Ui *ui, const char *key)
{
    const bool harms = *key == 'd';
    prompt_ask(ui, (Question){ANSWER_WORDS, .verb = harms ? "Damage" : "Heal"}, "",
               harms ? "hit " : "heal ", "");
    text_set(&ui->prompt.help, "7 or 2d6+3; for another stat, 7 Energy; for somebody else, gob2 7");
}

static void ask_condition(Ui *ui, const char *key G_GNUC_UNUSED)
{
    prompt_ask(ui, (Question){ANSWER_WORDS, .verb = "Condition on"}, "", "afflict ", "");
    text_set(&ui->prompt.help, "Prone, or Dazed for 2; for somebody else, gob2 Prone");
}

static void use_numbered(Ui *ui, const char *digits)
{
    Whole number = 0;
    const SheetRow *item =
        whole_parse(digits, &number) && number > 0 ? sheet_numbered(ui_subject(ui), number) : NULL;
    if (item)
        sheet_row_use(ui, item);
    else if (ui_subject(ui))
        ui_say(ui, ROLE_WARNING, "%s has no ability %s", ui_subject(ui)->name, digits);
}

static void ask_number(Ui *ui, const char *key G_GNUC_UNUSED)
{
    prompt_ask(ui, (Question){.then = use_numbered}, "Ability number: ", "", "10");
}

static void ask_intensity(Ui *ui, const char *key G_GNUC_UNUSED)
{
    const SheetRow *item = sheet_row_nearest(ui, ROW_TRAIT);
    if (item)
        sheet_row_use(ui, item);
    else
        ui_say(ui, ROLE_WARNING, "%s has no traits", ui_subject(ui)->name);
}

static void use_highlighted(Ui *ui, const char *key G_GNUC_UNUSED)
{
    if (is_on_sheet(ui))
        sheet_row_use(ui, sheet_row_at_cursor(ui));
    else if (ui->focus == AREA_LOG)
        log_open(ui);
    else if (view_entry(ui->view, ui->selected) && ui->focus == AREA_ORDER)
        full_sheet_open(ui, ui->selected);
}

static void step_intensity(Ui *ui, const char *key)
{
    const SheetRow *item = sheet_row_nearest(ui, ROW_TRAIT);
    const char *hint = *key == '-' ? AZERTY_SIX : "";
    if (!item) {
        ui_say(ui, ROLE_WARNING, "%s has no traits%s", ui_subject(ui)->name, hint);
        return;
    }
    const Offer *step = *key == '-' ? &item->less : &item->more;
    sheet_row_select(ui, item);
    if (step->why_not)
        ui_say(ui, ROLE_WARNING, "%s%s", step->why_not, hint);
    else
        ui_run_step(ui, step->command, ui_format(ui, "%lld %s", ui_subject(ui)->id, item->name));
}

static void roll_power(Ui *ui, const char *key G_GNUC_UNUSED)
{
    const SheetRow *item = sheet_row_at_cursor(ui);
    offer_take(ui, item && item->roll.command ? &item->roll : &ui_subject(ui)->roll);
}

static void move_cursor(Ui *ui, const char *key)
{
    Scroll *scroll = &ui->scrolls[ui->focus];
    scroll_press(scroll, key);
    g_clear_pointer(&ui->lookahead, g_free);
    if (ui->focus == AREA_ORDER && (guint)scroll->cursor < ui->view->entries->len)
        ui_select(ui, ((const Entry *)ui->view->entries->pdata[scroll->cursor])->id);
}

static void change_pane(Ui *ui, const char *key)
{
    const int panes = AREA_LOG - AREA_ORDER + 1;
    const int step = key_among(key, "Tab Right") ? 1 : panes - 1;
    do
        ui->focus = AREA_ORDER + (ui->focus - AREA_ORDER + step) % panes;
    while (ui->focus == AREA_SHEET && !ui_subject(ui));
    Scroll *sheet = &ui->scrolls[AREA_SHEET];
    if (ui->focus == AREA_SHEET && sheet->cursor == NO_CHOICE)
        sheet_row_select(ui, sheet_row_nearest(ui, ROW_ABILITY));
    else if (ui->focus == AREA_SHEET)
        scroll_select(sheet, sheet->cursor);
}

static void go_home(Ui *ui, const char *key G_GNUC_UNUSED)
{
    news_dismiss_one(ui);
    ui->focus = ui->view->own ? AREA_SHEET : AREA_ORDER;
    ui->scrolls[AREA_LOG].tailing = true;
}

static void go_to_overload(Ui *ui, const char *key G_GNUC_UNUSED)
{
    if (ui_overloaded(ui))
        ui_select(ui, ui_overloaded(ui)->id);
}

static void open_help(Ui *ui)
{
    help_open(ui, MAIN_ACTIONS);
}

static void open_page(Ui *ui, const char *key)
{
    static const struct {
        const char *keys;
        void (*open)(Ui *ui);
    } PAGES[] = {{"? F1", open_help},     {"l /", log_open},   {"b", bestiary_open},
                 {"f", preparation_open}, {"g", planner_open}, {"s", shaper_open},
                 {"C", chase_open},       {"U", history_open}, {"H", hosting_open},
                 {"%", chance_open},      {"m", map_open},     {"S", roll_call_open}};
    for (size_t i = 0; i < G_N_ELEMENTS(PAGES); i++)
        if (key_among(key, PAGES[i].keys))
            PAGES[i].open(ui);
    if (*key == '/')
        page_start_search(page_front(ui), "");
}

static void view_sheet(Ui *ui, const char *key G_GNUC_UNUSED)
{
    const Whole id = ui->focus == AREA_ORDER || ui_is_gm(ui) ? ui->selected : ui->view->own;
    if (view_entry(ui->view, id))
        full_sheet_open(ui, id);
}

static void edit_sheet(Ui *ui, const char *key G_GNUC_UNUSED)
{
    character_form_open(ui, ui_subject(ui)->id);
}

static bool has_no_party(const Ui *ui)
{
    EACH (const Entry, who, ui->view->entries)
        if (!who->foe)
            return false;
    return true;
}

static void make_character(Ui *ui, const char *key G_GNUC_UNUSED)
{
    const SheetView *who = ui_subject(ui);
    if (who && who->is_newcomer)
        guide_open_for(ui, who);
    else if (ui_is_gm(ui))
        guide_start(ui);
    else
        ui_say(ui, ROLE_PLAIN, "Only a newcomer's character can be made anew");
}

static void make_ability(Ui *ui, const char *key G_GNUC_UNUSED)
{
    crafter_start(ui);
}

static bool has_character_to_make(const Ui *ui)
{
    return (ui_subject(ui) && ui_subject(ui)->is_newcomer) || (ui_is_gm(ui) && has_no_party(ui));
}

/* In a game that has begun, a slip of the shift key mustn't bring a second party. */
static void load_starter(Ui *ui, const char *key G_GNUC_UNUSED)
{
    if (has_no_party(ui))
        offer_take(ui, &(Offer){.command = (char[]){"load starter"}});
    else
        prompt_open(ui, "load starter", "");
}

static void build(Ui *ui, const char *key G_GNUC_UNUSED)
{
    builder_open(ui, can_build(ui) || !ui_is_gm(ui) ? ui_subject(ui) : NULL);
}

static void quit(Ui *ui, const char *key G_GNUC_UNUSED)
{
    ui->leaving = true;
}

/* In the footer's order, which drops the last ones that don't fit. */
const Action MAIN_ACTIONS[] = {
    {"N", "N", "new character", "Make a character from a few picks, or change a newcomer's",
     FOR_ACTORS, make_character, .useful = has_character_to_make},
    {"A", "A", NULL, "Give the selected character a new ability, made by picking", FOR_GM,
     make_ability, .about_subject = true},
    {"L", "L", NULL, "Load the starter set", FOR_GM, .run = load_starter},
    {"O", "O", NULL, "Open a file of sheets or stat blocks", FOR_GM, .prompt = "load "},
    {"B", "B", "build", "Build an avatar: respawn the dead, or spend points", FOR_ACTORS, build,
     .useful = can_build},
    {"E", "E", "end the fight", "End the fight", FOR_GM, .prompt = "end",
     .useful = ui_fight_is_decided},
    {"n", "n", "next", "End the turn; the GM's first starts a fight", FOR_ACTORS, .command = "next",
     .on_pages = true, .useful = may_end_turn},
    {"Space", "space", "play", "Run or pause the live clock", FOR_GM, toggle_clock,
     .on_pages = true, .useful = is_paused},
    {"Space", "space", "pause", NULL, FOR_GM, toggle_clock, .useful = is_running},
    {"d", "d", "damage", "Damage the selected character, or one that you name", FOR_GM, ask_amount,
     .about_subject = true, .useful = has_company},
    {"1 2 3 4 5 6 7 8 9", "1-9", "ability",
     "Use or toggle that ability; a picker opens if it needs a target", FOR_ACTORS, use_numbered,
     .about_subject = true, .useful = has_abilities},
    {"m", "m", "map", "Show the map and move on it; with none out, lay one or draw one", FOR_ALL,
     open_page, .useful = has_map},
    {"0", "0", "ability 10 and up", "Use an ability by a number above 9", FOR_ACTORS, ask_number,
     .about_subject = true, .useful = has_many_abilities},
    {"R", "R", "resume effort", "Go back to the intensities that the last fight ended at",
     FOR_ACTORS, resume, .about_subject = true, .useful = can_resume},
    {"I", "I", "intensity", "Type the intensity of the trait marked ±", FOR_ACTORS, ask_intensity,
     .about_subject = true, .useful = has_traits},
    {"+ = -", "+/-", NULL, "Raise or lower the intensity of the trait marked ±", FOR_ACTORS,
     step_intensity, .about_subject = true, .useful = has_traits},
    {"i", "i", "initiative", "Enter an initiative; with no number, roll it", FOR_ACTORS,
     .prompt = "init ", .useful = awaits_initiative},
    {"r", "r", "roll", "Roll dice", FOR_ACTORS, .prompt = "roll "},
    {"S", "S", "save", "Call for a saving throw or a check, with each one's chance", FOR_GM,
     open_page, .useful = has_company},
    {"x", "x", "working", "Show or hide the working under each headline of the log", FOR_ALL,
     .run = toggle_working, .useful = has_company},
    {"p", "p", "power", "Make a Power roll", FOR_ACTORS, roll_power, .about_subject = true,
     .useful = has_manifestations},
    {"a", "a", "add", "Add foes or an encounter: a3 gob adds three goblins", FOR_GM,
     .prompt = "add "},
    {"f", "f", "forms", "Prepare characters, monsters, encounters, professions and settings",
     FOR_GM, open_page, .useful = is_empty},
    {"h", "h", "heal", "Heal the selected character, or one that you name", FOR_GM, ask_amount,
     .about_subject = true, .useful = has_company},
    {"c", "c", "condition", "Give a condition to the selected character, or one that you name",
     FOR_GM, ask_condition, .about_subject = true, .useful = has_company},
    {":", ":", "command", "Type any command; Tab completes, and the arrows recall", FOR_ACTORS,
     .prompt = "", .on_pages = true},
    {"s", "s", "shape", "Shape an ability's rank, variables and restrictions before paying",
     FOR_ACTORS, open_page, .about_subject = true, .useful = has_abilities},
    {"t", "t", "tick", "Pass one tick", FOR_GM, .command = "tick", .on_pages = true,
     .useful = is_paused},
    {"Tab S-Tab Left Right", "tab", "pane", "Change pane; so do the left and right arrows", FOR_ALL,
     .run = change_pane},
    {"Up Down j k PageUp PageDown Home End", "↑↓ j k", NULL, "Select, or scroll", FOR_ALL,
     .run = move_cursor},
    {"Enter", "enter", NULL, "Use the highlighted thing, or open a character's full sheet", FOR_ALL,
     .run = use_highlighted},
    {"Escape", "esc", NULL, "Go back, or dismiss the footer's news", FOR_ALL, .run = go_home},
    {"u C-u", "u", NULL, "Undo the move that the footer names; Ctrl-U where u would be typed",
     FOR_ACTORS, .command = "undo", .on_pages = true},
    {"U", "U", NULL, "Correct an earlier move: amend or retract it", FOR_GM, .run = open_page},
    {"y", "y", NULL, "Take up what the footer suggests: a reaction, a map, a reveal, a newcomer",
     FOR_ACTORS, take_suggestion, .on_pages = true},
    {"w", "w", NULL, "Whisper to a player, or to gm", FOR_ACTORS, .prompt = "whisper "},
    {"G", "G", NULL, "Give items to the selected character, or one that you name", FOR_GM,
     .prompt = "give "},
    {"P", "P", NULL, "Pass items: P5 Gold to Wren", FOR_ACTORS, .prompt = "pass "},
    {"D", "D", NULL, "Delay the turn: until last, or type after and a name", FOR_ACTORS,
     .prompt = "delay "},
    {"C-r", "Ctrl-R", NULL, "Redo", FOR_GM, .command = "redo", .on_pages = true},
    {"!", "!", NULL, "Select whoever is overloaded", FOR_GM, .run = go_to_overload},
    {"v", "v", "full sheet", "View the full sheet, with growth and the advocate's ledger", FOR_ALL,
     view_sheet, .useful = has_company},
    {"e", "e", "edit", "Edit the selected character in a form", FOR_GM, edit_sheet,
     .about_subject = true, .useful = has_company},
    {"m", "m", "map", NULL, FOR_GM, open_page, .useful = lacks_map},
    {"b", "b", "bestiary", "Browse the bestiary, and see how hard each encounter is", FOR_GM,
     .run = open_page},
    {"%", "%", "chance", "Simulate the fight from here, and show the party's chance", FOR_GM,
     open_page, .useful = has_company},
    {"g", "g", "group", "Plan a collaboration", FOR_ACTORS, open_page, .useful = has_company},
    {"o", "o", "odds", "Chart the odds of a roll; odds builds compares Manifest's builds",
     FOR_ACTORS, .prompt = "odds "},
    {"C", "C", NULL, "Run a chase", FOR_ALL, .run = open_page},
    {"l /", "l", "log", "Read the whole log; / searches it", FOR_ALL, .run = open_page},
    {"H", "H", "host", "Host players' phones and terminals, and show each a QR code", FOR_GM,
     .run = open_page},
    {"? F1", "?", NULL, "Search the keys and commands", FOR_ALL, open_page, .on_pages = true},
    {"q C-c", "q", "quit", "Quit; every move is already saved", FOR_ALL, .run = quit},
    {0},
};
