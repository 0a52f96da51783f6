#include "seat/forms.h"

#include "seat/transaction.h"
#include "sheet/edit.h"
#include "sheet/export.h"
#include "view/describe.h"
#include "view/outline.h"

#include <string.h>

static const Schema FORM_LINE_SCHEMA = DESCRIBE(
    FormLine, VALUE(TEXT, FormLine, key), VALUE(TEXT, FormLine, value),
    VALUE(TEXT, FormLine, advice), VALUE(TEXT, FormLine, help), VALUE(TEXT, FormLine, command),
    VALUE(TEXT, FormLine, stem), VALUE(TEXT, FormLine, question), VALUE(TEXT, FormLine, suggestion),
    VALUE(TEXTS, FormLine, steps), VALUE(TEXTS, FormLine, choices), VALUE(TEXT, FormLine, removal));
static const Schema FORM_SCHEMA =
    DESCRIBE(Form, VALUE(BOOL, Form, keyless), INNER(LIST, Form, lines, FORM_LINE_SCHEMA));

const char *seat_health_stat(const Seat *seat)
{
    return table_rules(seat->table)->health;
}

GPtrArray *seat_monster_names(Seat *seat)
{
    seat_begin(seat, false);
    g_autoptr(Library) library =
        library_new(seat->viewer == VIEWER_GM ? store_library(seat->store) : NULL);
    GPtrArray *names = library_monster_names(library, NULL);
    store_end(seat->store, NULL, NULL);
    return names ? names : texts_new();
}

static Character *monster_named(Seat *seat, const char *name)
{
    seat_begin(seat, false);
    g_autoptr(Library) library =
        library_new(seat->viewer == VIEWER_GM ? store_library(seat->store) : NULL);
    Character *monster = library_monster_spelled(library, name);
    store_end(seat->store, NULL, NULL);
    return monster;
}

GPtrArray *seat_monster_outline(Seat *seat, const char *name)
{
    GPtrArray *outline = list_new();
    g_autoptr(Character) monster = monster_named(seat, name);
    for (const Field *field = CHARACTER_SCHEMA.fields; monster && field->key; field++) {
        if (!(field->flags & SHEET) || field->kind == FIELD_CHOICE ||
            g_str_equal(field->key, "notes") || field_is_initial(&monster->record, field))
            continue;
        if (field->kind != FIELD_LIST) {
            g_autofree char *value = field_summary(&monster->record, field);
            outline_add(outline, 0, "%s %s", field->key, value);
            continue;
        }
        outline_add_heading(outline, field->key);
        EACH (const Record, entry, field_list(&monster->record, field)) {
            g_autofree char *summary = record_summary(entry);
            outline_add(outline, 1, "%s: %s", entry->name, summary);
        }
    }
    if (monster && monster->sheet->notes) {
        outline_add_heading(outline, "notes");
        outline_add(outline, 1, "%s", monster->sheet->notes);
    }
    return outline;
}

char *bestiary_removal(const char *name, bool encounter)
{
    return g_strdup_printf("undefine %s.\"%s\"", encounter ? "encounters" : "bestiary", name);
}

/* One field of the record that a form shows. */
typedef struct {
    const FormPlace *place;
    const Record *root, *record;
    const Field *field;
    bool keyless; /* the form's path already ends at this field */
} Site;

static void append_step(GString *stem, const char *separator, const char *step)
{
    g_autofree char *word = strchr(step, '.') ? g_strdup_printf("\"%s\"", step) : name_quote(step);
    g_string_append_printf(stem, "%s%s", separator, word);
}

/* The stem is the command up to its value. With "un" before it, it is the one that removes. */
static FormLine *line_new(const Site *site, FormLineKind kind, const char *entry)
{
    const FormPlace *place = site->place;
    FormLine *line = RECORD_NEW(FormLine, &FORM_LINE_SCHEMA, entry);
    line->kind = kind;
    line->help = g_strdup(site->field->help);
    EACH (const char, step, place->path)
        texts_add(line->steps, "%s", step);
    if (!site->keyless)
        texts_add(line->steps, "%s", site->field->key);
    if (entry)
        texts_add(line->steps, "%s", entry);

    GString *stem = g_string_new(place->character ? "set" : "define");
    if (place->character || place->monster)
        append_step(stem, place->monster ? " bestiary." : " ", site->root->name);
    EACH (const char, step, line->steps)
        append_step(stem, step_at > 0 || place->monster ? "." : " ", step);
    line->removal = kind == FORM_NEW_ENTRY ? NULL : g_strconcat("un", stem->str, NULL);
    line->stem = g_string_free(stem, FALSE);
    return line;
}

static void ask_value(FormLine *line, const char *label, const Record *record, const Field *field)
{
    const bool several = field->kind == FIELD_TEXTS;
    line->answer = several ? ANSWER_TEXTS : ANSWER_VALUE;
    line->question = g_strdup_printf("%s%s: ", label, several ? ", with ; between" : "");
    line->suggestion = field_summary(record, field);
    text_set(&line->help, field->help);
    g_ptr_array_set_size(line->steps, 0);
}

static FormLine *value_line(const Site *site)
{
    const Field *field = site->field;
    FormLine *line = line_new(site, field->kind == FIELD_RECORD ? FORM_ENTRY : FORM_VALUE, NULL);
    line->value = field_summary(site->record, field);
    if (field->kind == FIELD_BOOL || field->kind == FIELD_CHOICE) {
        const Whole now = field_number(site->record, field);
        const char *next =
            field->kind == FIELD_BOOL ? (now ? "false" : "true") : field->choices[now + 1];
        line->command = g_strdup_printf("%s %s", line->stem, next ? next : field->choices[0]);
        g_ptr_array_set_size(line->steps, 0);
    } else if (field->kind != FIELD_RECORD) {
        ask_value(line, field->key, site->record, field);
        for (const char *const *choice = WHEN_FORMS; field->choices == WHEN_FORMS && *choice;
             choice++)
            texts_add(line->choices, "%s", *choice);
    }
    return line;
}

static FormLine *entry_line(const Site *site, const Record *entry)
{
    FormLine *line = line_new(site, FORM_ENTRY, entry->name);
    const Field *sole = schema_sole_field(entry->schema);
    line->value = record_summary(entry);
    if (sole && sole->kind != FIELD_LIST)
        ask_value(line, entry->name, entry, sole);
    return line;
}

/* `sites` gets the Site of each line. */
static void add_lines(Form *form, const Site *site, GArray *sites)
{
    const Field *field = site->field;
    const guint first = form->lines->len;
    if (field->kind == FIELD_LIST) {
        EACH (const Record, entry, field_list(site->record, field))
            g_ptr_array_add(form->lines, entry_line(site, entry));
        FormLine *end = line_new(site, FORM_NEW_ENTRY, NULL);
        end->value = g_strdup(field->schema->noun);
        g_ptr_array_add(form->lines, end);
    } else {
        g_ptr_array_add(form->lines, value_line(site));
    }
    g_autoptr(GPtrArray) choices = field->choices ? names_from(field->choices) : texts_new();
    g_autofree char *phrase =
        field->choices == WHEN_FORMS ? g_strdup("") : texts_phrase(choices, "or");
    for (guint i = first; i < form->lines->len; i++) {
        FormLine *line = form->lines->pdata[i];
        line->key = i == first ? g_strdelimit(g_strdup(field->key), "_", ' ') : NULL;
        line->advice =
            *phrase ? g_strdup_printf("%s (%s)", field->help, phrase) : g_strdup(field->help);
        g_array_append_vals(sites, site, 1);
    }
}

/* A copy of the record that the place starts from, or NULL. */
static Record *root_of(Seat *seat, const FormPlace *place)
{
    if (seat->viewer != VIEWER_GM)
        return NULL;
    if (place->monster)
        return (Record *)monster_named(seat, place->monster);
    const Character *who = table_character(seat->table, place->character);
    return who                ? record_copy(&who->record)
           : place->character ? NULL
                              : record_copy(&seat->table->world->record);
}

static Form *form_of(Record *root, const FormPlace *place, GArray *sites)
{
    GString *title = g_string_new(root && root->name ? root->name : "Prepare");
    EACH (const char, step, place->path)
        text_append(title, " › ", "%s", step);
    Form *form = RECORD_NEW(Form, &FORM_SCHEMA, NULL);
    form->name = g_string_free(title, FALSE);
    const PathEnd inside = edit_look_into(root, place->path);
    form->keyless = inside.field != NULL;
    if (inside.field)
        add_lines(form, &(Site){place, root, inside.record, inside.field, true}, sites);
    else if (inside.record)
        EACH_FIELD (field, inside.record->schema)
            if (field->flags & SHEET && field->help)
                add_lines(form, &(Site){place, root, inside.record, field, false}, sites);
    return form;
}

Form *seat_form(Seat *seat, const FormPlace *place)
{
    g_autoptr(Record) root = root_of(seat, place);
    g_autoptr(GArray) sites = g_array_new(FALSE, FALSE, sizeof(Site));
    return form_of(root, place, sites);
}

/* The names that a new entry must be one of, or NULL if it may have any. */
static GPtrArray *existing_names(Seat *seat, const Site *site)
{
    const Schema *schema = site->field->schema;
    if (site->root->schema == &CHARACTER_SCHEMA && schema != &STAT_SCHEMA &&
        g_str_equal(schema->noun, STAT_SCHEMA.noun))
        return list_names(((const Character *)site->root)->stats);
    return schema == schema_sole_field(&ENCOUNTER_SCHEMA)->schema ? seat_monster_names(seat) : NULL;
}

static FormLine *new_entry_line(const Site *site, const char *name)
{
    const Schema *schema = site->field->schema;
    const Field *lone = schema->shorthand ? schema_field(schema, schema->shorthand, SHEET)
                                          : schema_sole_field(schema);
    FormLine *line = line_new(site, FORM_NEW_ENTRY, name);
    if (!lone || lone->kind == FIELD_LIST) {
        line->command = g_strconcat(line->stem, " {}", NULL);
        return line;
    }
    const bool is_trait = schema_field(schema, "endurance", SHEET);
    line->answer = is_trait ? ANSWER_NEW_TRAIT : ANSWER_NEW_VALUE;
    line->question = g_strconcat(name, ": ", NULL);
    text_set(&line->help,
             is_trait ? "Its max intensity and then its Endurance, as in: 18 50" : lone->help);
    g_ptr_array_set_size(line->steps, 0);
    return line;
}

FormLine *seat_form_entry(Seat *seat, const FormPlace *place, guint line, const char *name,
                          GError **error)
{
    g_autoptr(Record) root = root_of(seat, place);
    g_autoptr(GArray) sites = g_array_new(FALSE, FALSE, sizeof(Site));
    record_free((Record *)form_of(root, place, sites));
    const Site *site = line < sites->len ? &g_array_index(sites, Site, line) : NULL;
    if (!site || site->field->kind != FIELD_LIST)
        return fail_null(error, "This form has changed meanwhile");
    g_autoptr(GPtrArray) names = existing_names(seat, site);
    const int index = names ? names_resolve(names, name, site->field->schema->noun, error) : 0;
    if (index < 0 || !name_check(name, error))
        return NULL;
    name = names ? names->pdata[index] : name;
    if (list_find(field_list(site->record, site->field), name))
        return fail_null(error, "%s is already there", name);
    return new_entry_line(site, name);
}
