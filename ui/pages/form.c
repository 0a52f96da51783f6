/* Laying out and drawing a form. */
#include "ui/pages/form.h"

#include "sheet/export.h"

Character *form_character(const Ui *ui, const Form *form)
{
    return form->monster_name ? form->monster : table_character(ui->view->seen, form->character);
}

static Record *root_of(const Ui *ui, const Form *form)
{
    Character *who = form_character(ui, form);
    if (form->monster_name || form->character)
        return who ? &who->record : NULL;
    return &ui->view->seen->world->record;
}

static void add_lines(GArray *lines, Line line)
{
    if (line.field->kind == FIELD_LIST) {
        line.kind = LINE_ENTRY;
        EACH (const Record, entry, field_list(line.record, line.field)) {
            line.entry = entry;
            g_array_append_val(lines, line);
        }
        line.kind = LINE_NEW_ENTRY;
        line.entry = NULL;
    }
    g_array_append_val(lines, line);
}

static GArray *lines_of(const Ui *ui, const Form *form)
{
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(Line));
    const Place place = edit_look_into(root_of(ui, form), form->path);
    if (place.field)
        add_lines(lines, (Line){.record = place.record, .field = place.field, .keyless = true});
    else if (place.record)
        EACH_FIELD (field, place.record->schema)
            if (field->flags & SHEET && field->help)
                add_lines(lines, (Line){.record = place.record, .field = field});
    return lines;
}

Line form_line(Ui *ui, const Form *form)
{
    g_autoptr(GArray) lines = lines_of(ui, form);
    const guint cursor = form->page.scroll.cursor;
    return cursor < lines->len ? g_array_index(lines, Line, cursor) : (Line){0};
}

const char *form_value(Ui *ui, const Record *record, const Field *field)
{
    return ui_keep(ui, field->kind == FIELD_TEXTS ? texts_join(field_list(record, field), "; ")
                                                  : field_to_text(record, field));
}

static const char *label_of(Ui *ui, const Field *field)
{
    return ui_keep(ui, g_strdelimit(g_strdup(field->key), "_", ' '));
}

/* A list's key stands on its first line only. */
static void draw_line(Ui *ui, Panel *panel, const Line *line, bool first)
{
    enum { KEY_WIDTH = 16, NAME_WIDTH = 20 };
    Row *row = panel_plain_row(panel);
    const bool chosen = panel_choice(panel);
    if (!row->cells)
        return;
    row_text(row, ROLE_ACCENT, chosen ? "›" : " ");
    row_field(row, ROLE_DIM, line->keyless ? 0 : KEY_WIDTH, first ? label_of(ui, line->field) : "");
    row->highlighted = chosen;
    if (line->kind == LINE_NEW_ENTRY) {
        row_print(row, chosen ? ROLE_PLAIN : ROLE_DIM, "+ %s", line->field->schema->noun);
    } else if (line->kind == LINE_ENTRY) {
        row_field(row, ROLE_STRONG, NAME_WIDTH, line->entry->name);
        row->highlighted = false;
        row_print(row, ROLE_PLAIN, " %s", ui_keep(ui, record_summary(line->entry)));
    } else {
        const char *value = form_value(ui, line->record, line->field);
        row_text(row, ROLE_PLAIN, *value ? value : "–");
    }
}

static const char *advice_for(Ui *ui, const Field *field)
{
    if (!field->choices)
        return field->help;
    g_autoptr(GPtrArray) choices = names_from(field->choices);
    return ui_format(ui, "%s (%s)", field->help, ui_keep(ui, texts_phrase(choices, "or")));
}

static void fill(Ui *ui, Page *page, Panel *panel)
{
    const Form *form = (Form *)page;
    const Record *root = root_of(ui, form);
    g_autoptr(GString) title = g_string_new(root && root->name ? root->name : "Prepare");
    EACH (const char, step, form->path)
        text_append(title, " › ", "%s", step);
    panel_title(panel, title->str, ROLE_DIM, form->monster_name ? "bestiary" : NULL);
    g_autoptr(GArray) lines = lines_of(ui, form);
    for (guint i = 0; i < lines->len; i++) {
        const Line *line = &g_array_index(lines, Line, i);
        draw_line(ui, panel, line, i == 0 || line[-1].field != line->field);
        if ((int)i == page->scroll.cursor)
            page->advice = advice_for(ui, line->field);
    }
    if (lines->len == 0)
        row_text(panel_row(panel), ROLE_DIM, " This is no longer there.");
}

static void catch_up(Ui *ui, Page *page)
{
    Form *form = (Form *)page;
    character_free(form->monster);
    form->monster = form->monster_name ? seat_monster(ui->seat, form->monster_name) : NULL;
}

static void clear(Page *page)
{
    Form *form = (Form *)page;
    character_free(form->monster);
    g_free(form->monster_name);
    g_ptr_array_unref(form->path);
}

void form_open(Ui *ui, Whole character, const char *monster, GPtrArray *path)
{
    static const PageKind KIND = {.actions = FORM_ACTIONS,
                                  .nests = true,
                                  .fill = fill,
                                  .catch_up = catch_up,
                                  .type = form_type,
                                  .clear = clear};
    Form *form = g_new(Form, 1);
    *form = (Form){.character = character, .monster_name = g_strdup(monster), .path = path};
    page_open(ui, &form->page, &KIND);
}

void character_form_open(Ui *ui, const Character *who)
{
    form_open(ui, who->id, NULL, texts_new());
}

void monster_form_open(Ui *ui, const char *name)
{
    form_open(ui, 0, name, texts_new());
}

void world_form_open(Ui *ui, const char *key)
{
    GPtrArray *path = texts_new();
    texts_add(path, "%s", key);
    form_open(ui, 0, NULL, path);
}
