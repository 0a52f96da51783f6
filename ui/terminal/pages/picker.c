#include "ui/terminal/pages/picker.h"

#include "base/limits.h"
#include "ui/terminal/draw/bar.h"
#include "ui/terminal/pages/page.h"
#include "ui/terminal/pages/shaper.h"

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
    if (aimed->targets->len == 0 && picker->at)
        shape_toggle_target(aimed, picker->at);
    seat_shape(ui->seat, aimed);
    return aimed;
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
    seat_shape(ui->seat, picker->shape);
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
    int width = USUAL;
    EACH (const TargetChoice, candidate, picker->shape->candidates)
        if (candidate_at < LIMIT_WEIGHED)
            width = MAX(width, MIN(text_width(candidate->name) + 2, panel->width - FOR_THE_REST));
    return width;
}

static void draw_candidate(Ui *ui, const Picker *picker, Panel *panel,
                           const TargetChoice *candidate)
{
    const Entry *who = view_entry(ui->view, candidate->id);
    const char *box = !picker->shape->several                          ? ""
                      : shape_has_target(picker->shape, candidate->id) ? "● "
                                                                       : "○ ";
    Row *row =
        panel_choice_row(panel, candidate->intended ? ROLE_PLAIN : ROLE_DIM,
                         name_width(picker, panel), ui_format(ui, "%s%s", box, candidate->name));
    const int start = row->used;
    if (who->health.max > 0) {
        row_bar(row, 6, bar_of(&who->health, 0));
        row_print(row, ROLE_PLAIN, " %3lld/%lld", who->health.value / POINT,
                  who->health.max / POINT);
    } else {
        row_text(row, ROLE_DIM, who->health_word);
    }
    row_pad_to(row, start + 15);
    const char *odds =
        json_string_value(json_object_get(picker->odds, digits_text(candidate->id).text));
    if (odds && *odds)
        row_print(row, candidate->intended ? ROLE_STRONG : ROLE_DIM, "%s  ", odds);
    if (cells_wide(who->status, row->ascii) <= row_room(row))
        row_text(row, ROLE_NOTE, who->status);
    else
        panel_paragraph(panel, "     ", ROLE_NOTE, who->status);
}

static void fill(Ui *ui, Page *page, Panel *panel)
{
    const Picker *picker = (Picker *)page;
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
    EACH (const TargetChoice, candidate, shape->candidates)
        draw_candidate(ui, picker, panel, candidate);
    row_text(panel_choice_row(panel, ROLE_DIM, name_width(picker, panel),
                              shape->several ? "  nobody" : "nobody"),
             ROLE_DIM, shape->whole_side ? "" : "only pay for it");
    if (shape->caution) {
        panel_plain_row(panel);
        panel_paragraph(panel, " ", ROLE_WARNING,
                        ui_format(ui, "%s; Tab shapes this one act", shape->caution));
    }
    g_autoptr(Record) aimed = &as_aimed(ui, picker)->record;
    PreviewKind verdict = PREVIEW_ACCEPTED;
    page->advice = ui_keep(ui, seat_preview(ui->seat, ((Shape *)aimed)->use.command, 0, &verdict));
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

static void type(Ui *ui, const char *key)
{
    Picker *picker = (Picker *)page_front(ui);
    if (picker->typed->len > 0 || !key_among(key, "Space"))
        g_string_append(picker->typed, key_text(key));
    if (picker->typed->len > 0 && !find_typed(picker))
        ui_say(ui, ROLE_WARNING, "Nobody here is called %s", picker->typed->str);
}

static bool press(Ui *ui, Page *page, const char *key)
{
    Picker *picker = (Picker *)page;
    GString *typed = picker->typed;
    if (key_text(key) &&
        (!key_among(key, "Space = * : ?") || name_goes_on(picker, key_text(key)))) {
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
    const bool moved = scroll_press(&page->scroll, key);
    picker->at = candidate_at_cursor(picker) ? candidate_at_cursor(picker)->id : 0;
    return moved || lost;
}

static void tick_off(Ui *ui, const char *key G_GNUC_UNUSED)
{
    Picker *picker = (Picker *)page_front(ui);
    if (picker->at)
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

static void close_after_dice(Ui *ui, const char *answer G_GNUC_UNUSED)
{
    page_close(ui);
}

static void commit(Ui *ui, const char *key)
{
    const Picker *picker = (Picker *)page_front(ui);
    g_autoptr(Record) aimed = &as_aimed(ui, picker)->record;
    const Shape *shape = (Shape *)aimed;
    if (!shape->use.command)
        return;
    if (picker->shape->whole_side && shape->targets->len == 0 && picker->shape->likeliest) {
        ui_say(ui, ROLE_WARNING, "Space ticks whom it reaches");
    } else if (key_among(key, "=")) {
        prompt_ask(ui, (Question){ANSWER_WORDS, .then = close_after_dice},
                   "Real dice: ", ui_format(ui, "%s rolled ", shape->use.command), "");
        text_set(&ui->prompt.help,
                 "The faces in the order that they are needed, as in 15,4; the rest are rolled");
    } else {
        page_close(ui);
        offer_take(ui, &shape->use);
    }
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
}

void picker_open(Ui *ui, Shape *shape)
{
    static const Action ACTIONS[] = {
        {"Space", "space", "tick", NULL, FOR_ACTORS, .run = tick_off},
        {"Enter", "enter", "use", NULL, FOR_ACTORS, .run = commit},
        {"Tab", "tab", "shape", NULL, FOR_ACTORS, .run = reshape},
        {"*", "*", "all of its kind", NULL, FOR_GM, call_kin, .useful = has_kin},
        {"=", "=", "real dice", NULL, FOR_ACTORS, .run = commit},
        {0},
    };
    static const PageKind OF_SEVERAL = {.actions = ACTIONS,
                                        .fill = fill,
                                        .catch_up = catch_up,
                                        .type = type,
                                        .press = press,
                                        .clear = clear};
    static const PageKind OF_ONE = {.actions = ACTIONS + 1,
                                    .fill = fill,
                                    .catch_up = catch_up,
                                    .type = type,
                                    .press = press,
                                    .clear = clear};
    Picker *picker = g_new(Picker, 1);
    seat_shape(ui->seat, shape);
    const bool chosen = shape->targets->len > 0;
    *picker = (Picker){.shape = shape,
                       .typed = g_string_new(""),
                       .at = chosen ? g_array_index(shape->targets, Whole, 0) : shape->likeliest};
    if (shape->targets->len == 1 && !shape->whole_side)
        g_array_set_size(shape->targets, 0);
    if (!chosen && shape->whole_side)
        shape_aim(shape);
    page_open(ui, &picker->page, shape->several ? &OF_SEVERAL : &OF_ONE);
}
