#include "ui/terminal/pages/form.h"

#include "seat/forms.h"
#include "ui/terminal/pages/chooser.h"
#include "ui/terminal/pages/page.h"
#include "ui/terminal/run.h"

typedef struct {
    Page page;
    FormPlace place;
    Form *form;
} FormPage;

static void form_open(Ui *ui, Whole character, const char *monster, const GPtrArray *path);

static FormPage *front_form(const Ui *ui)
{
    return (FormPage *)page_front(ui);
}

static const FormLine *line_at_cursor(const FormPage *page)
{
    const guint cursor = page->page.scroll.cursor;
    return cursor < page->form->lines->len ? page->form->lines->pdata[cursor] : NULL;
}

static void draw_line(Panel *panel, const Form *form, const FormLine *line)
{
    enum { KEY_WIDTH = 16, NAME_WIDTH = 20 };
    Row *row = panel_plain_row(panel);
    const bool chosen = panel_choice(panel);
    row_text(row, ROLE_ACCENT, chosen ? "›" : " ");
    row_field(row, ROLE_DIM, form->keyless ? 0 : KEY_WIDTH, line->key ? line->key : "");
    row->highlighted = chosen;
    if (line->kind == FORM_NEW_ENTRY) {
        row_print(row, chosen ? ROLE_PLAIN : ROLE_DIM, "+ %s", line->value);
    } else if (line->name) {
        row_field(row, ROLE_STRONG, NAME_WIDTH, line->name);
        row->highlighted = false;
        row_print(row, ROLE_PLAIN, " %s", line->value);
    } else {
        row_text(row, ROLE_PLAIN, *line->value ? line->value : "–");
    }
}

static void fill(Ui *ui G_GNUC_UNUSED, Page *base, Panel *panel)
{
    const FormPage *page = (FormPage *)base;
    panel_title(panel, page->form->name, ROLE_DIM, page->place.monster ? "bestiary" : NULL);
    EACH (const FormLine, line, page->form->lines)
        draw_line(panel, page->form, line);
    if (line_at_cursor(page))
        base->advice = line_at_cursor(page)->advice;
    if (page->form->lines->len == 0)
        row_text(panel_row(panel), ROLE_DIM, " This is no longer there.");
}

static void catch_up(Ui *ui, Page *base)
{
    FormPage *page = (FormPage *)base;
    record_free((Record *)page->form);
    page->form = seat_form(ui->seat, &page->place);
}

/* A line that both runs a command and opens a form must outlast the form that it came from. */
static void follow(Ui *ui, const FormLine *line)
{
    const FormPlace *place = &front_form(ui)->place;
    const bool opens = line->steps->len > 0;
    if (line->question) {
        prompt_ask(ui, (Question){.answer = line->answer}, line->question, line->stem,
                   line->suggestion ? line->suggestion : "");
        text_set(&ui->prompt.help, line->help);
    } else if ((!line->command || ui_run(ui, line->command)) && opens) {
        form_open(ui, place->character, place->monster, line->steps);
    }
}

static void name_entry(Ui *ui, const char *name)
{
    const FormPage *page = front_form(ui);
    g_autoptr(GError) error = NULL;
    g_autoptr(Record) entry =
        (Record *)seat_form_entry(ui->seat, &page->place, page->page.scroll.cursor, name, &error);
    if (entry)
        follow(ui, (const FormLine *)entry);
    else
        ui_say(ui, ROLE_DANGER, "%s", error->message);
}

static const char NO_CHOICE_LABEL[] = "none";

/* A choice with capitals in it waits for them to be typed over. */
static void take_choice(Ui *ui, const char *choice)
{
    const FormLine *line = line_at_cursor(front_form(ui));
    g_auto(GStrv) parts = g_regex_split_simple("[A-Z]{2,}", choice, 0, 0);
    if (!line)
        return;
    if (!parts[1]) {
        ui_run(ui, ui_keep(ui, answer_command(line->answer, line->stem,
                                              g_str_equal(choice, NO_CHOICE_LABEL) ? "" : choice)));
        return;
    }
    prompt_ask(ui, (Question){.answer = line->answer}, line->question, line->stem, "");
    editor_set(&ui->prompt.editor, parts[0]);
    g_string_append(ui->prompt.editor.text, parts[1]);
}

static void offer_choices(Ui *ui, const FormLine *line)
{
    g_autoptr(GPtrArray) choices = g_ptr_array_new();
    g_ptr_array_extend(choices, line->choices, NULL, NULL);
    g_ptr_array_add(choices, GSIZE_TO_POINTER(NO_CHOICE_LABEL));
    chooser_open(ui, line->help, choices, take_choice);
}

static void change(Ui *ui, const char *key)
{
    const FormLine *line = line_at_cursor(front_form(ui));
    if (line && line->kind == FORM_NEW_ENTRY)
        prompt_ask(ui, (Question){.then = name_entry},
                   ui_format(ui, "Name of the %s: ", line->value), "", "");
    else if (line && line->choices->len > 0 && !key_text(key))
        offer_choices(ui, line);
    else if (line)
        follow(ui, line);
}

/* Typing on a line starts to change it, as in a spreadsheet. */
static void type(Ui *ui, const char *key)
{
    const FormLine *line = line_at_cursor(front_form(ui));
    if (line && (line->kind == FORM_ENTRY || line->command)) {
        ui_say(ui, ROLE_WARNING, "Press Enter to change this");
    } else if (line) {
        change(ui, key);
        prompt_press(ui, key);
    }
}

static void take_away(Ui *ui, const char *key G_GNUC_UNUSED)
{
    const FormLine *line = line_at_cursor(front_form(ui));
    if (line && line->removal)
        ui_run(ui, line->removal);
}

static void go_up(Ui *ui, const char *key G_GNUC_UNUSED)
{
    page_close(ui);
}

static void clear(Page *base)
{
    FormPage *page = (FormPage *)base;
    record_free(&page->form->record);
    g_free(page->place.monster);
    g_ptr_array_unref(page->place.path);
}

static void form_open(Ui *ui, Whole character, const char *monster, const GPtrArray *path)
{
    static const Action ACTIONS[] = {
        {"Enter Right", "enter", "change", NULL, FOR_GM, .run = change},
        {"Delete", "del", "remove", NULL, FOR_GM, .run = take_away},
        {"Left", "←", NULL, NULL, FOR_GM, .run = go_up},
        {0},
    };
    static const PageKind KIND = {.actions = ACTIONS,
                                  .nests = true,
                                  .fill = fill,
                                  .catch_up = catch_up,
                                  .type = type,
                                  .clear = clear};
    FormPage *page = g_new(FormPage, 1);
    *page = (FormPage){.place = {character, g_strdup(monster), texts_new()}};
    for (guint i = 0; path && i < path->len; i++)
        g_ptr_array_add(page->place.path, g_strdup(path->pdata[i]));
    page_open(ui, &page->page, &KIND);
}

void character_form_open(Ui *ui, Whole id)
{
    form_open(ui, id, NULL, NULL);
}

void monster_form_open(Ui *ui, const char *name)
{
    form_open(ui, 0, name, NULL);
}

void world_form_open(Ui *ui, const char *key, const char *entry)
{
    g_autoptr(GPtrArray) path = names_from((const char *const[]){key, entry, NULL});
    form_open(ui, 0, NULL, path);
}

static void open_newest(Ui *ui, const char *name G_GNUC_UNUSED)
{
    character_form_open(ui, ui->view->newest);
}

void character_form_start(Ui *ui)
{
    prompt_ask(ui, (Question){ANSWER_CHARACTER, .then = open_newest},
               "Name of the character: ", seat_health_stat(ui->seat), "");
}

static void open_monster(Ui *ui, const char *name)
{
    g_autoptr(GPtrArray) names = seat_monster_names(ui->seat);
    EACH (const char, known, names)
        if (name_equal(known, name))
            monster_form_open(ui, known);
}

void monster_form_start(Ui *ui)
{
    prompt_ask(ui, (Question){ANSWER_MONSTER, .then = open_monster}, "Name of the monster: ", "",
               "");
}
