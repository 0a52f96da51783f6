#include "ui/terminal/pages/picker.h"

#include "base/limits.h"
#include "ui/terminal/draw/bar.h"
#include "ui/terminal/pages/page.h"
#include "ui/terminal/pages/real_dice.h"
#include "ui/terminal/pages/shaper.h"
#include "ui/terminal/panes/map.h"

#include <stdio.h>
#include <unistd.h>

typedef struct {
    Page page;
    Shape *shape; /* its targets are those that are ticked */
    Whole at;     /* the id under the cursor, or 0 for nobody */
    GString *typed;
    Job job;
    bool stale;   /* the table may have changed since the job began */
    json_t *odds; /* a text for each id, or NULL until they are in */
    DiceAsker asker;
    Shape *aimed;  /* as it would be used now, or NULL until that is worked out */
    char *preview; /* of that */
} Picker;

static const TargetChoice *candidate_at_cursor(const Picker *picker)
{
    const guint cursor = picker->page.scroll.cursor;
    return cursor < picker->shape->candidates->len ? picker->shape->candidates->pdata[cursor]
                                                   : NULL;
}

static void move_to(Picker *picker, Whole id)
{
    guint place = picker->shape->candidates->len;
    EACH (const TargetChoice, candidate, picker->shape->candidates)
        place = candidate->id == id ? candidate_at : place;
    picker->at = place < picker->shape->candidates->len ? id : 0;
    picker->page.scroll.choices = (int)picker->shape->candidates->len + 1;
    scroll_select(&picker->page.scroll, (int)place);
}

/* With nobody ticked, the one under the cursor is meant. */
static Shape *as_aimed(Ui *ui, const Picker *picker)
{
    Shape *aimed = RECORD_COPY(Shape, picker->shape);
    if (aimed->targets->len == 0 && picker->at && !aimed->aims)
        shape_toggle_target(aimed, picker->at);
    seat_shape(ui->seat, aimed);
    return aimed;
}

static void forget_aimed(Picker *picker)
{
    record_free((Record *)g_steal_pointer(&picker->aimed));
    g_clear_pointer(&picker->preview, g_free);
}

static const Shape *aimed_now(Ui *ui, Picker *picker)
{
    if (!picker->aimed)
        picker->aimed = as_aimed(ui, picker);
    return picker->aimed;
}

static void start_weighing(const Ui *ui, Picker *picker)
{
    if (!job_fork(&picker->job))
        return;
    json_t *odds = json_object();
    EACH (const TargetChoice, candidate, picker->shape->candidates) {
        g_autofree char *text = candidate_at < LIMIT_WEIGHED
                                    ? seat_shape_odds(ui->seat, picker->shape, candidate->id)
                                    : NULL;
        if (!text)
            break;
        json_object_set_new(odds, digits_text(candidate->id).text, json_string(text));
    }
    json_dumpf(odds, stdout, 0);
    fflush(stdout);
    _exit(0);
}

static void catch_up(Ui *ui, Page *page)
{
    Picker *picker = (Picker *)page;
    g_autoptr(GPtrArray) dice = list_new();
    list_assign(dice,
                picker->shape->dice); /* they are for the one under the cursor, whom it lacks */
    seat_shape(ui->seat, picker->shape);
    list_assign(picker->shape->dice, dice);
    forget_aimed(picker);
    page->aside_width =
        ui->view->map.name ? CLAMP(map_columns(&ui->view->map), 24, ui->canvas.width * 23 / 40) : 0;
    move_to(picker, picker->at);
    g_autoptr(GBytes) answer = job_collect(&picker->job);
    if (answer) {
        json_decref(picker->odds);
        picker->odds =
            json_loadb(g_bytes_get_data(answer, NULL), g_bytes_get_size(answer), 0, NULL);
    }
    const bool wanted = !answer || picker->stale;
    picker->stale = picker->job.process != 0;
    if (wanted && !picker->job.process)
        start_weighing(ui, picker);
}

static int name_width(const Picker *picker, const Panel *panel)
{
    enum { USUAL = 17, FOR_THE_REST = 56 };
    if (panel->width < FOR_THE_REST)
        return MAX(8, panel->width - USUAL - 1);
    int width = USUAL;
    EACH (const TargetChoice, candidate, picker->shape->candidates)
        if (candidate_at < LIMIT_WEIGHED)
            width = MAX(width, MIN(text_width(candidate->name) + 2, panel->width - FOR_THE_REST));
    return width;
}

static void draw_health(Row *row, const Entry *who)
{
    if (who->health.max > 0) {
        row_bar(row, 6, bar_of(&who->health, 0));
        row_print(row, ROLE_PLAIN, " %3lld/%lld", who->health.value / POINT,
                  who->health.max / POINT);
    } else {
        row_text(row, ROLE_DIM, who->health_word);
    }
}

static void draw_candidate(Ui *ui, const Picker *picker, Panel *panel,
                           const TargetChoice *candidate)
{
    enum { HEALTH_WIDTH = 15, LEAST_FOR_ODDS = 20 };
    const Entry *who = view_entry(ui->view, candidate->id);
    const char *box = !picker->shape->several                          ? ""
                      : shape_has_target(picker->shape, candidate->id) ? "● "
                                                                       : "○ ";
    const bool lit = picker->shape->aims ? shape_has_target(picker->shape, candidate->id)
                                         : candidate->intended && !candidate->obstacle;
    Row *row = panel_choice_row(panel, lit ? ROLE_PLAIN : ROLE_DIM, name_width(picker, panel),
                                ui_format(ui, "%s%s", box, candidate->name));
    const int start = row->used;
    if (candidate->obstacle && row_room(row) < HEALTH_WIDTH + LEAST_FOR_ODDS) {
        row_text(row, ROLE_DIM, candidate->obstacle);
        return;
    }
    draw_health(row, who);
    row_pad_to(row, start + HEALTH_WIDTH);
    const char *odds =
        json_string_value(json_object_get(picker->odds, digits_text(candidate->id).text));
    odds = candidate->obstacle ? candidate->obstacle : odds && *odds ? odds : NULL;
    if (row_room(row) < LEAST_FOR_ODDS) {
        if (odds && (lit || candidate->intended || candidate->id == picker->at))
            panel_paragraph(panel, "   ", lit ? ROLE_STRONG : ROLE_DIM, odds);
        return;
    }
    if (odds)
        row_print(row, lit ? ROLE_STRONG : ROLE_DIM, "%s  ", odds);
    if (cells_wide(who->status, row->ascii) <= row_room(row))
        row_text(row, ROLE_NOTE, who->status);
    else
        panel_paragraph(panel, "     ", ROLE_NOTE, who->status);
}

static bool is_on_map(const Ui *ui)
{
    return ui->view->map.name;
}

/* A preview with no dice to stop at is all of its working, whose end is the outcome. */
static const char *end_that_fits(const char *preview, int room)
{
    static const char BETWEEN[] = " · ";
    while (text_width(preview) > room && strstr(preview, BETWEEN))
        preview = strstr(preview, BETWEEN) + strlen(BETWEEN);
    return preview;
}

static const char *advice_of(Ui *ui, Picker *picker)
{
    const Shape *aimed = aimed_now(ui, picker);
    const char *ground = aimed->plot.text;
    if (is_on_map(ui) && aimed->together && aimed->kin > 1 && !aimed->anyway && !aimed->aims &&
        !aimed->use.why_not)
        return ui_format(ui, "All %lld close in, and those who get in range act", aimed->kin);
    if (aimed->falls_short && !aimed->use.why_not)
        return ui_format(ui, "%s. Enter only closes in%s", ground,
                         ui_is_gm(ui) ? "; ! strikes anyway" : "");
    if (aimed->use.why_not)
        return ui_format(ui, "%s%s", aimed->use.why_not, ui_is_gm(ui) ? "; ! strikes anyway" : "");
    PreviewKind verdict = PREVIEW_ACCEPTED;
    if (!picker->preview)
        picker->preview = seat_preview(ui->seat, aimed->use.command, 0, &verdict);
    const char *preview = end_that_fits(picker->preview, ui->canvas.width * 3 / 2 -
                                                             (ground ? text_width(ground) : 0));
    return ground ? ui_format(ui, "%s · %s", ground, preview) : preview;
}

static void fill_map(Ui *ui, Page *page, Panel *panel)
{
    const Shape *aimed = aimed_now(ui, (Picker *)page);
    panel_title(panel, ui->view->map.name ? ui->view->map.name : "No map is out", ROLE_DIM,
                aimed->anyway   ? "anyway"
                : aimed->steers ? "arrows aim"
                                : NULL);
    if (ui->view->map.name)
        map_draw(ui, panel,
                 &(MapOverlay){&aimed->plot, aimed->targets, aimed->steers ? aimed->aim : NOWHERE,
                               .hero = aimed->who});
}

static void fill(Ui *ui, Page *page, Panel *panel)
{
    Picker *picker = (Picker *)page;
    const Shape *shape = picker->shape;
    if (!shape->use.command) {
        panel_title(panel, "No longer there", ROLE_DIM, NULL);
        return;
    }
    panel_title(panel,
                ui_format(ui, "%s at",
                          shape->together && shape->kin > 1
                              ? ui_format(ui, "%s by all %lld", shape->name, shape->kin)
                              : ui_format(ui, "%s's %s", view_entry(ui->view, shape->who)->name,
                                          shape->name)),
                ROLE_STRONG,
                picker->typed->len ? ui_format(ui, "typed: %s", picker->typed->str) : NULL);
    if (picker->asker.asking) {
        asker_draw(ui, &picker->asker, page, panel, aimed_now(ui, picker)->dice,
                   &aimed_now(ui, picker)->next_die);
        return;
    }
    panel->focused = !shape->aims;
    EACH (const TargetChoice, candidate, shape->candidates)
        if (!shape->aims || shape_has_target(shape, candidate->id))
            draw_candidate(ui, picker, panel, candidate);
    if (!shape->aims)
        row_text(panel_choice_row(panel, ROLE_DIM, name_width(picker, panel),
                                  shape->several ? "  nobody" : "nobody"),
                 ROLE_DIM, shape->whole_side ? "" : "only pay for it");
    panel->focused = true;
    if (shape->caution) {
        panel_plain_row(panel);
        panel_paragraph(panel, " ", ROLE_WARNING,
                        ui_format(ui, "%s; Tab shapes this one act", shape->caution));
    }
    page->advice = advice_of(ui, picker);
}

/* "gob2" and "2" both find Goblin 2. */
static bool find_typed(Picker *picker)
{
    g_autoptr(GPtrArray) names = list_names(picker->shape->candidates);
    g_autoptr(GArray) matches = names_matching(names, picker->typed->str);
    EACH (const TargetChoice, candidate, picker->shape->candidates) {
        if (matches->len > 0 ? candidate_at == g_array_index(matches, guint, 0)
                             : text_holds(candidate->name, picker->typed->str)) {
            move_to(picker, candidate->id);
            return true;
        }
    }
    return false;
}

/* Whether what has been typed could go on with this sign, as "gob" could with a space. */
static bool name_goes_on(const Picker *picker, const char *sign)
{
    g_autoptr(GPtrArray) names = list_names(picker->shape->candidates);
    g_autoptr(GArray) matches = names_matching(names, picker->typed->str);
    g_autofree char *longer = g_strconcat(picker->typed->str, sign, NULL);
    EACH (const char, name, names)
        if (picker->typed->len > 0 && text_holds(name, longer))
            return true;
    return *sign == ' ' &&
           (!picker->shape->several || (picker->typed->len > 0 && matches->len != 1));
}

static void steer(Ui *ui, Picker *picker, Space aim)
{
    picker->shape->aim = aim;
    seat_shape(ui->seat, picker->shape);
    forget_aimed(picker);
}

static void type(Ui *ui, const char *key)
{
    Picker *picker = (Picker *)page_front(ui);
    if (picker->typed->len > 0 || !key_among(key, "Space"))
        g_string_append(picker->typed, key_text(key));
    if (picker->typed->len > 0 && !find_typed(picker))
        ui_say(ui, ROLE_WARNING, "Nobody here is called %s", picker->typed->str);
    else if (picker->shape->steers && picker->at)
        steer(ui, picker, view_entry(ui->view, picker->at)->space);
}

static void use(Ui *ui, Picker *picker)
{
    g_autoptr(Record) aimed = record_copy(&aimed_now(ui, picker)->record);
    const Offer *offer = &((const Shape *)aimed)->use;
    if (!offer->why_not)
        page_close(ui);
    offer_take(ui, offer);
}

static bool press_for_dice(Ui *ui, Picker *picker, const char *key)
{
    const AskerStep step =
        asker_press(ui, &picker->asker, picker->shape->dice, &aimed_now(ui, picker)->next_die, key);
    forget_aimed(picker);
    if (step == ASKER_DONE || (picker->asker.asking && !aimed_now(ui, picker)->next_die.name))
        use(ui, picker);
    return true;
}

static bool press(Ui *ui, Page *page, const char *key)
{
    Picker *picker = (Picker *)page;
    GString *typed = picker->typed;
    if (picker->asker.asking)
        return press_for_dice(ui, picker, key);
    forget_aimed(picker);
    const Space aim =
        picker->shape->steers ? map_step(&ui->view->map, picker->shape->aim, key) : NOWHERE;
    if (aim) {
        g_string_truncate(typed, 0);
        steer(ui, picker, aim);
        return true;
    }
    if (key_text(key) &&
        (!key_among(key, "Space = * ! : ?") || name_goes_on(picker, key_text(key)))) {
        type(ui, key);
        return true;
    }
    if (key_among(key, "Backspace")) {
        if (typed->len > 0)
            g_string_truncate(typed, g_utf8_prev_char(typed->str + typed->len) - typed->str);
        if (typed->len > 0)
            find_typed(picker);
        return true;
    }
    /* The cursor is on whoever the start of the name found, which is not who was meant. */
    const bool lost = typed->len > 0 && key_among(key, "Enter = Space") && !find_typed(picker);
    if (lost)
        ui_say(ui, ROLE_WARNING, "Nobody here is called %s; Backspace or an arrow goes on",
               typed->str);
    else
        g_string_truncate(typed, 0);
    if (picker->shape->aims)
        return lost;
    const bool moved = scroll_press(&page->scroll, key);
    picker->at = candidate_at_cursor(picker) ? candidate_at_cursor(picker)->id : 0;
    return moved || lost;
}

static void tick_off(Ui *ui, const char *key G_GNUC_UNUSED)
{
    Picker *picker = (Picker *)page_front(ui);
    if (picker->shape->aims)
        ui_say(ui, ROLE_PLAIN, "Its area chooses whom it catches%s",
               ui_is_gm(ui) ? "; after ! you tick them yourself" : "");
    else if (picker->at)
        shape_toggle_target(picker->shape, picker->at);
    else
        g_array_set_size(picker->shape->targets, 0);
}

static bool has_kin(const Ui *ui)
{
    return ((const Picker *)page_front(ui))->shape->kin > 1;
}

static void call_kin(Ui *ui, const char *key G_GNUC_UNUSED)
{
    Shape *shape = ((Picker *)page_front(ui))->shape;
    shape->together = !shape->together;
}

static void overrule(Ui *ui, const char *key G_GNUC_UNUSED)
{
    Picker *picker = (Picker *)page_front(ui);
    picker->shape->anyway = !picker->shape->anyway;
    catch_up(ui, &picker->page);
}

/* The first click aims, and a second one uses it. */
static void click_space(Ui *ui, Page *page, Space space)
{
    Picker *picker = (Picker *)page;
    const Entry *who = map_entry_at(ui->view, space);
    if (picker->asker.asking)
        return;
    if (picker->shape->steers ? picker->shape->aim == space : who && who->id == picker->at)
        use(ui, picker);
    else if (picker->shape->steers)
        steer(ui, picker, space);
    else if (who) {
        move_to(picker, who->id);
        forget_aimed(picker);
    }
}

static void commit(Ui *ui, const char *key)
{
    Picker *picker = (Picker *)page_front(ui);
    const Shape *shape = aimed_now(ui, picker);
    if (!shape->use.command)
        return;
    if (shape->whole_side && !shape->aims && shape->targets->len == 0 && shape->likeliest &&
        !is_on_map(ui))
        ui_say(ui, ROLE_WARNING, "Space ticks whom it reaches");
    else if (key_among(key, "=") && shape->next_die.name && !shape->use.why_not)
        picker->asker = (DiceAsker){.asking = true};
    else if (key_among(key, "=") && !shape->use.why_not)
        ui_say(ui, ROLE_WARNING,
               shape->together && shape->kin > 1 ? "Real dice are for one at a time: * parts them"
                                                 : "This rolls no dice of yours");
    else
        use(ui, picker);
}

static void reshape(Ui *ui, const char *key G_GNUC_UNUSED)
{
    const Picker *picker = (Picker *)page_front(ui);
    Shape *shape = as_aimed(ui, picker);
    page_close(ui);
    shaper_open_on(ui, shape);
}

static void clear(Page *page)
{
    Picker *picker = (Picker *)page;
    job_stop(&picker->job);
    record_free(&picker->shape->record);
    g_string_free(picker->typed, TRUE);
    json_decref(picker->odds);
    forget_aimed(picker);
}

const Action PICKER_ACTIONS[] = {
    {"Space", "space", "tick", "Tick one of several targets", FOR_ACTORS, .run = tick_off},
    {"Enter", "enter", "use",
     "Use it, walking into range first; on a map the arrows move an area's aim", FOR_ACTORS,
     .run = commit},
    {"Tab", "tab", "shape", "Shape this one use", FOR_ACTORS, .run = reshape},
    {"*", "*", "all of its kind", "Have all of its kind act together", FOR_GM, call_kin,
     .useful = has_kin},
    {"=", "=", "real dice", "Type real dice, each asked for by name", FOR_ACTORS, .run = commit},
    {"!", "!", "anyway", "On a map, neither walk nor measure", FOR_GM, overrule,
     .useful = is_on_map},
    {0},
};

void picker_open(Ui *ui, Shape *shape)
{
#define PICKER .fill = fill, .catch_up = catch_up, .type = type, .press = press, .clear = clear
    /* By whether a map is out, and whether it takes several. */
    static const PageKind KINDS[2][2] = {
        {{PICKER_ACTIONS + 1, PICKER}, {PICKER_ACTIONS, PICKER}},
        {{PICKER_ACTIONS + 1, PICKER, .fill_aside = fill_map, .click_space = click_space},
         {PICKER_ACTIONS, PICKER, .fill_aside = fill_map, .click_space = click_space}}};
#undef PICKER
    Picker *picker = g_new(Picker, 1);
    seat_shape(ui->seat, shape);
    const bool chosen = shape->targets->len > 0;
    *picker = (Picker){.shape = shape,
                       .typed = g_string_new(""),
                       .at = chosen ? g_array_index(shape->targets, Whole, 0) : shape->likeliest};
    if (shape->targets->len == 1 && !shape->whole_side && !shape->aims)
        g_array_set_size(shape->targets, 0);
    if (!chosen && shape->whole_side)
        shape_aim(shape);
    page_open(ui, &picker->page, &KINDS[is_on_map(ui)][shape->several]);
}
