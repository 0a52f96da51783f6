/* What the keys of a form do: each edit becomes a `set` or a `define`, or their opposites. */
#include "sheet/export.h"
#include "ui/pages/form.h"

static Form *front_form(const Ui *ui)
{
    return (Form *)page_front(ui);
}

static GPtrArray *path_to(const Form *form, const Line *line, const char *entry)
{
    GPtrArray *path = texts_new();
    EACH (const char, step, form->path)
        texts_add(path, "%s", step);
    if (!line->keyless)
        texts_add(path, "%s", line->field->key);
    if (entry)
        texts_add(path, "%s", entry);
    return path;
}

static const char *step_word(Ui *ui, const char *step)
{
    return strchr(step, '.') ? ui_format(ui, "\"%s\"", step) : ui_word(ui, step);
}

/* The command up to its value. With "un" before it, it is the one that removes. */
static const char *stem_for(Ui *ui, const Line *line, const char *entry)
{
    const Form *form = front_form(ui);
    const Character *who = view_character(ui->view, form->character);
    GString *stem =
        g_string_new(who ? ui_format(ui, "set %s ", ui_word(ui, who->name)) : "define ");
    if (form->monster_name)
        g_string_append_printf(stem, "bestiary.%s.", step_word(ui, form->monster_name));
    g_autoptr(GPtrArray) path = path_to(form, line, entry);
    EACH (const char, step, path)
        g_string_append_printf(stem, "%s%s", step_at ? "." : "", step_word(ui, step));
    return ui_keep(ui, g_string_free(stem, FALSE));
}

static char *compose_value(const char *stem, const char *answer)
{
    g_autofree char *value = text_to_yaml(answer);
    return *answer ? g_strdup_printf("%s %s", stem, value) : g_strconcat("un", stem, NULL);
}

static char *compose_new_value(const char *stem, const char *answer)
{
    return *answer ? compose_value(stem, answer) : g_strconcat(stem, " ~", NULL);
}

/* Both numbers go in one move, so that the pool starts full. */
static char *compose_new_trait(const char *stem, const char *answer)
{
    const size_t length = strcspn(answer, " ,/");
    if (!answer[length])
        return compose_new_value(stem, answer);
    g_autofree char *first = g_strndup(answer, length);
    g_autofree char *intensity = text_to_yaml(first);
    g_autofree char *endurance = text_to_yaml(answer + length + strspn(answer + length, " ,/"));
    return g_strdup_printf("%s {max_intensity: %s, endurance: %s}", stem, intensity, endurance);
}

static char *compose_texts(const char *stem, const char *answer)
{
    g_auto(GStrv) texts = g_strsplit(answer, ";", -1);
    g_autoptr(GString) list = g_string_new("");
    for (char **text = texts; *text; text++) {
        g_autofree char *value = text_to_yaml(g_strstrip(*text));
        if (**text)
            text_append(list, ", ", "%s", value);
    }
    return g_strdup_printf("%s [%s]", stem, list->str);
}

static void ask_value(Ui *ui, const char *label, const Field *field, const char *stem,
                      const char *now)
{
    static const Question VALUE = {.compose = compose_value};
    static const Question TEXTS = {.compose = compose_texts};
    const bool several = field->kind == FIELD_TEXTS;
    prompt_ask(ui, several ? &TEXTS : &VALUE,
               ui_format(ui, "%s%s: ", label, several ? ", with ; between" : ""), stem, now);
    ui->prompt.help = field->help;
}

static void open_entry(Ui *ui, const Line *line, const char *name)
{
    const Form *form = front_form(ui);
    form_open(ui, form->character, form->monster_name, path_to(form, line, name));
}

/* The field that a lone value stands for, if there is one. */
static const Field *lone_field(const Schema *schema)
{
    const Field *field = schema->shorthand ? schema_field(schema, schema->shorthand, SHEET)
                                           : schema_sole_field(schema);
    return field && field->kind != FIELD_LIST ? field : NULL;
}

static void ask_new_value(Ui *ui, const char *name, const Schema *schema, const char *stem)
{
    static const Question VALUE = {.compose = compose_new_value};
    static const Question TRAIT = {.compose = compose_new_trait};
    const bool is_trait = schema_field(schema, "endurance", SHEET);
    prompt_ask(ui, is_trait ? &TRAIT : &VALUE, ui_format(ui, "%s: ", name), stem, "");
    ui->prompt.help = is_trait ? "Its max intensity and then its Endurance, as in: 18 50"
                               : lone_field(schema)->help;
}

/* The names that a new entry must be one of, or NULL if it may have any. */
static GPtrArray *existing_names(Ui *ui, const Schema *schema)
{
    const Character *who = form_character(ui, front_form(ui));
    if (who && schema != &STAT_SCHEMA && g_str_equal(schema->noun, STAT_SCHEMA.noun))
        return list_names(who->stats);
    return schema == schema_sole_field(&ENCOUNTER_SCHEMA)->schema ? seat_monster_names(ui->seat)
                                                                  : NULL;
}

static void name_entry(Ui *ui, const char *name)
{
    const Line line = form_line(ui, front_form(ui));
    g_autoptr(GError) error = NULL;
    if (line.kind != LINE_NEW_ENTRY)
        return;
    g_autoptr(GPtrArray) names = existing_names(ui, line.field->schema);
    const int index = names ? names_resolve(names, name, line.field->schema->noun, &error) : -1;
    name = index < 0 ? name : names->pdata[index];
    const Field *lone = lone_field(line.field->schema);
    const char *stem = stem_for(ui, &line, name);
    if (error || !name_check(name, &error) || list_find(field_list(line.record, line.field), name))
        ui_say(ui, ROLE_DANGER, "%s",
               error ? error->message : ui_format(ui, "%s is already there", name));
    else if (lone)
        ask_new_value(ui, name, line.field->schema, stem);
    else if (ui_run(ui, "%s {}", stem))
        open_entry(ui, &line, name);
}

static void change_value(Ui *ui, const Line *line)
{
    const Field *field = line->field;
    const char *stem = stem_for(ui, line, NULL);
    if (field->kind == FIELD_BOOL) {
        ui_run(ui, "%s %s", stem, field_number(line->record, field) ? "false" : "true");
    } else if (field->kind == FIELD_CHOICE) {
        const char *next = field->choices[field_number(line->record, field) + 1];
        ui_run(ui, "%s %s", stem, next ? next : field->choices[0]);
    } else {
        ask_value(ui, field->key, field, stem, form_value(ui, line->record, field));
    }
}

static void change(Ui *ui, const char *key G_GNUC_UNUSED)
{
    static const Question NAME = {.then = name_entry};
    const Line line = form_line(ui, front_form(ui));
    const Field *sole = line.entry ? schema_sole_field(line.entry->schema) : NULL;
    if (line.kind == LINE_NEW_ENTRY)
        prompt_ask(ui, &NAME, ui_format(ui, "Name of the %s: ", line.field->schema->noun), "", "");
    else if (sole && sole->kind != FIELD_LIST)
        ask_value(ui, line.entry->name, sole, stem_for(ui, &line, line.entry->name),
                  form_value(ui, line.entry, sole));
    else if (line.entry)
        open_entry(ui, &line, line.entry->name);
    else if (line.field)
        change_value(ui, &line);
}

void form_type(Ui *ui, const char *key)
{
    const Line line = form_line(ui, front_form(ui));
    if (!line.field)
        return;
    if (line.entry || line.field->kind == FIELD_BOOL || line.field->kind == FIELD_CHOICE) {
        ui_say(ui, ROLE_WARNING, "Press Enter to change this");
        return;
    }
    change(ui, key);
    prompt_press(ui, key);
}

static void take_away(Ui *ui, const char *key G_GNUC_UNUSED)
{
    const Line line = form_line(ui, front_form(ui));
    if (line.field && line.kind != LINE_NEW_ENTRY)
        ui_run(ui, "un%s", stem_for(ui, &line, line.entry ? line.entry->name : NULL));
}

static void go_up(Ui *ui, const char *key G_GNUC_UNUSED)
{
    page_close(ui);
}

const Action FORM_ACTIONS[] = {
    {"Enter Right", "enter", "change", NULL, FOR_GM, .run = change},
    {"x Delete", "x", "remove", NULL, FOR_GM, .run = take_away},
    {"Left", "←", NULL, NULL, FOR_GM, .run = go_up},
    {0},
};

static char *compose_character(const char *health, const char *name)
{
    return *name ? g_strdup_printf("add \"%s\" %s=100 party", name, health) : NULL;
}

static void open_newest(Ui *ui, const char *name G_GNUC_UNUSED)
{
    character_form_open(ui, ui->view->characters->pdata[ui->view->characters->len - 1]);
}

void character_form_start(Ui *ui)
{
    static const Question NAME = {compose_character, .then = open_newest};
    prompt_ask(ui, &NAME, "Name of the character: ", ui_word(ui, ui->view->world->rules.health),
               "");
}

/* Defining the whole entry would replace one of that name, so only its side is set. */
static void name_monster(Ui *ui, const char *name)
{
    if (!ui_run(ui, "define bestiary.\"%s\".side foe", name))
        return;
    g_autoptr(GPtrArray) names = seat_monster_names(ui->seat);
    EACH (const char, known, names)
        if (name_equal(known, name))
            monster_form_open(ui, known);
}

void monster_form_start(Ui *ui)
{
    static const Question NAME = {.then = name_monster};
    prompt_ask(ui, &NAME, "Name of the monster: ", "", "");
}
