#include "ui/terminal/pages/roll_call.h"

#include "base/ids.h"
#include "ui/terminal/pages/page.h"
#include "ui/terminal/pages/real_dice.h"

/* The rows above those of the characters. */
typedef enum { LINE_WHAT, LINE_AGAINST, LINE_EFFECT, LINE_SUCCESS, LINE_KIND, LINES } CallLine;

enum { LABEL_WIDTH = 14 };

/* The draft is the screen's, so that it is there again the next time. */
typedef struct {
    Page page;
    DiceAsker asker;
    bool fresh; /* the first character typed replaces what the line had */
} CallPage;

static char **text_at(RollCall *call, int line)
{
    return line == LINE_WHAT ? &call->what : line == LINE_AGAINST ? &call->against : &call->effect;
}

static void catch_up(Ui *ui, Page *page G_GNUC_UNUSED)
{
    seat_roll_call(ui->seat, ui->roll_call);
}

static void draw_text(Panel *panel, const char *label, const char *text, const char *hint)
{
    Row *row = panel_choice_row(panel, ROLE_PLAIN, LABEL_WIDTH, label);
    const bool here = panel->choice == panel->scroll->cursor;
    row_print(row, ROLE_STRONG, "%s%s", text ? text : "", here ? "_" : "");
    row_pad_to(row, MAX(row->used + 1, LABEL_WIDTH + 14));
    row_text(row, ROLE_DIM, here || !text ? hint : "");
}

static void fill(Ui *ui, Page *page, Panel *panel)
{
    const RollCall *call = ui->roll_call;
    panel_title(panel, "Call for a roll", ROLE_DIM, NULL);
    if (((CallPage *)page)->asker.asking) {
        asker_draw(ui, &((CallPage *)page)->asker, page, panel, call->dice, &call->next_die);
        return;
    }
    draw_text(panel, "What", call->what,
              call->names->len ? ui_keep(ui, texts_join(call->names, ", "))
                               : "an amount, such as 1d20");
    draw_text(panel, "Against", call->against, "the number to meet");
    draw_text(panel, "On a failure", call->is_check ? NULL : call->effect,
              call->is_check ? "a check does nothing" : "8d6 fire, or inflict Prone 1; or nothing");
    row_text(panel_choice_row(panel, ROLE_PLAIN, LABEL_WIDTH, "On a success"), ROLE_STRONG,
             call->halves && !call->is_check ? "half of any damage" : "nothing");
    row_text(panel_choice_row(panel, ROLE_PLAIN, LABEL_WIDTH, "It is"), ROLE_STRONG,
             call->is_check ? "a check" : "a save");
    panel_plain_row(panel);
    EACH (const TargetChoice, candidate, call->candidates) {
        const bool ticked = ids_hold(call->targets, candidate->id);
        Row *row = panel_choice_row(panel, ticked ? ROLE_PLAIN : ROLE_DIM, LABEL_WIDTH + 11,
                                    ui_format(ui, "%s %s", ticked ? "●" : "○", candidate->name));
        row_text(row, ticked ? ROLE_STRONG : ROLE_DIM, candidate->odds ? candidate->odds : "");
    }
    page->advice = call->call.why_not ? call->call.why_not : call->call.name;
}

static void go_to(CallPage *page, int line)
{
    scroll_select(&page->page.scroll, CLAMP(line, 0, MAX(page->page.scroll.choices, LINES) - 1));
    page->fresh = true;
}

static void toggle(RollCall *call, int line)
{
    const TargetChoice *candidate = line >= LINES && (guint)(line - LINES) < call->candidates->len
                                        ? call->candidates->pdata[line - LINES]
                                        : NULL;
    call->halves = call->halves != (line == LINE_SUCCESS);
    call->is_check = call->is_check != (line == LINE_KIND);
    if (candidate && !ids_remove(call->targets, candidate->id))
        ids_add(call->targets, candidate->id);
}

static void tick_side(RollCall *call, bool party)
{
    g_array_set_size(call->targets, 0);
    EACH (const TargetChoice, candidate, call->candidates)
        if (candidate->intended == party)
            ids_add(call->targets, candidate->id);
}

/* The party, and then the foes, and then nobody. */
static void change_side(Ui *ui, const char *key G_GNUC_UNUSED)
{
    RollCall *call = ui->roll_call;
    const Entry *first =
        call->targets->len ? view_entry(ui->view, g_array_index(call->targets, Whole, 0)) : NULL;
    if (first && first->foe)
        g_array_set_size(call->targets, 0);
    else
        tick_side(call, !first);
    catch_up(ui, NULL);
}

static void edit(CallPage *page, char **text, const char *key)
{
    g_autoptr(GString) edited = g_string_new(page->fresh ? NULL : *text);
    if (key_text(key))
        g_string_append(edited, key_text(key));
    else if (edited->len > 0)
        g_string_truncate(edited, g_utf8_prev_char(edited->str + edited->len) - edited->str);
    text_set(text, edited->len ? edited->str : NULL);
    page->fresh = false;
}

static void make_call(Ui *ui)
{
    g_autoptr(Record) offer = record_copy(&ui->roll_call->call.record);
    g_ptr_array_set_size(ui->roll_call->dice, 0);
    ((CallPage *)page_front(ui))->asker.asking = false;
    if (offer_take(ui, (const Offer *)offer))
        page_close(ui);
}

static bool press_for_dice(Ui *ui, CallPage *page, const char *key)
{
    const AskerStep step =
        asker_press(ui, &page->asker, ui->roll_call->dice, &ui->roll_call->next_die, key);
    catch_up(ui, NULL);
    if (step == ASKER_DONE || (page->asker.asking && !ui->roll_call->next_die.name))
        make_call(ui);
    return true;
}

static bool press(Ui *ui, Page *base, const char *key)
{
    CallPage *page = (CallPage *)base;
    if (page->asker.asking)
        return press_for_dice(ui, page, key);
    const int line = base->scroll.cursor;
    const bool takes_text = line <= LINE_EFFECT;
    char **text = text_at(ui->roll_call, line);
    /* After a name or a number, a space goes on to the next line; in a formula it is a space. */
    const bool ends_word = key_among(key, "Space") && line < LINE_EFFECT &&
                           !(*text && !page->fresh && strpbrk(*text, "+-(")) &&
                           !(line == LINE_WHAT && *text && g_ascii_isdigit(**text));
    if (key_among(key, "Tab S-Tab Down Up") || ends_word)
        go_to(page, line + (key_among(key, "S-Tab Up") ? -1 : 1));
    else if (takes_text &&
             (key_among(key, "Backspace") || (key_text(key) && !key_among(key, "= * ?"))))
        edit(page, text, key);
    else if (!takes_text && key_among(key, "Left Right"))
        toggle(ui->roll_call, line);
    else
        return false;
    catch_up(ui, NULL);
    return true;
}

static void toggle_here(Ui *ui, const char *key G_GNUC_UNUSED)
{
    toggle(ui->roll_call, page_front(ui)->scroll.cursor);
    catch_up(ui, NULL);
}

static void commit(Ui *ui, const char *key)
{
    CallPage *page = (CallPage *)page_front(ui);
    const RollCall *call = ui->roll_call;
    if (page->page.scroll.cursor == LINE_WHAT && !call->against && key_among(key, "Enter"))
        go_to(page, LINE_AGAINST);
    else if (key_among(key, "=") && call->next_die.name && !call->call.why_not)
        page->asker = (DiceAsker){.asking = true};
    else
        make_call(ui);
}

const Action ROLL_CALL_ACTIONS[] = {
    {"Enter", "enter", "roll", "Have everyone who is ticked roll", FOR_GM, .run = commit},
    {"Tab", "tab", "next line", "Go to the next line; after a name or a number, so does Space",
     FOR_GM, .run = toggle_here},
    {"Space", "space", "tick", "Tick a character, or change a choice", FOR_GM, .run = toggle_here},
    {"*", "*", "party, foes", "Tick the party, then the foes, then nobody", FOR_GM,
     .run = change_side},
    {"=", "=", "real dice", "Type real dice, each asked for by name", FOR_GM, .run = commit},
    {0},
};

void roll_call_open(Ui *ui)
{
    static const PageKind KIND = {.actions = ROLL_CALL_ACTIONS,
                                  .lists_names = true,
                                  .fill = fill,
                                  .catch_up = catch_up,
                                  .press = press};
    if (!ui->roll_call) {
        ui->roll_call = RECORD_NEW(RollCall, &ROLL_CALL_SCHEMA, NULL);
        ui->roll_call->halves = true;
    }
    g_ptr_array_set_size(ui->roll_call->dice, 0);
    catch_up(ui, NULL);
    if (ui->roll_call->targets->len == 0)
        tick_side(ui->roll_call, true);
    CallPage *page = g_new(CallPage, 1);
    *page = (CallPage){.fresh = true};
    page_open(ui, &page->page, &KIND);
}
