#include "sheet/export.h"

#include "base/limits.h"
#include "game/intensity/avatar.h"
#include "game/state/changes.h"
#include "sheet/moment.h"

#include <string.h>
#include <yaml.h>

typedef struct {
    yaml_emitter_t emitter;
    GString *text;
    Whole values;
} Writer;

static int append_output(void *text, unsigned char *bytes, size_t size)
{
    g_string_append_len(text, (const char *)bytes, (gssize)size);
    return 1;
}

static void writer_open(Writer *writer)
{
    yaml_event_t event;
    writer->text = g_string_new("");
    writer->values = 0;
    yaml_emitter_initialize(&writer->emitter);
    yaml_emitter_set_output(&writer->emitter, append_output, writer->text);
    yaml_emitter_set_unicode(&writer->emitter, 1);
    yaml_emitter_set_width(&writer->emitter, -1);
    yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING);
    yaml_emitter_emit(&writer->emitter, &event);
    yaml_document_start_event_initialize(&event, NULL, NULL, NULL, 1);
    yaml_emitter_emit(&writer->emitter, &event);
}

/* libyaml writes the characters that reorder text as they are, so they are escaped here. Text that
 * holds one is always in double quotes. */
static char *writer_close(Writer *writer)
{
    yaml_event_t event;
    yaml_document_end_event_initialize(&event, 1);
    yaml_emitter_emit(&writer->emitter, &event);
    yaml_emitter_flush(&writer->emitter);
    yaml_emitter_delete(&writer->emitter);
    GString *safe = g_string_sized_new(writer->text->len);
    for (const char *at = writer->text->str; *at; at = g_utf8_next_char(at)) {
        if (*at != '\n' && text_is_control(g_utf8_get_char(at)))
            g_string_append_printf(safe, "\\u%04x", g_utf8_get_char(at));
        else
            g_string_append_unichar(safe, g_utf8_get_char(at));
    }
    g_string_free(writer->text, TRUE);
    return g_strchomp(g_string_free(safe, FALSE));
}

static void write_styled(Writer *writer, const char *text, yaml_scalar_style_t style)
{
    yaml_event_t event;
    writer->values++;
    yaml_scalar_event_initialize(&event, NULL, NULL, (const yaml_char_t *)text, (int)strlen(text),
                                 1, 1, style);
    yaml_emitter_emit(&writer->emitter, &event);
}

static void write_scalar(Writer *writer, const char *text, bool quoted)
{
    write_styled(writer, text, quoted ? YAML_DOUBLE_QUOTED_SCALAR_STYLE : YAML_PLAIN_SCALAR_STYLE);
}

/* Quotes whatever some reader of YAML could take for anything but this text. */
static void write_text(Writer *writer, const char *text)
{
    static const char *const SPECIAL[] = {"null", "true", "false", "yes", "no",
                                          "on",   "off",  "y",     "n",   NULL};
    g_autofree char *lower = g_ascii_strdown(text, -1);
    g_autofree char *printable = text_printable(text);
    write_scalar(writer, text,
                 !g_unichar_isalpha(g_utf8_get_char(text)) || g_strv_contains(SPECIAL, lower) ||
                     strpbrk(text, ":#") || strcmp(text, printable) != 0 ||
                     strstr(text, "\u2028") || strstr(text, "\u2029"));
}

static void open_mapping(Writer *writer, bool inline_style)
{
    yaml_event_t event;
    writer->values++;
    yaml_mapping_start_event_initialize(
        &event, NULL, NULL, 1, inline_style ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE);
    yaml_emitter_emit(&writer->emitter, &event);
}

static void close_mapping(Writer *writer)
{
    yaml_event_t event;
    yaml_mapping_end_event_initialize(&event);
    yaml_emitter_emit(&writer->emitter, &event);
}

static const char *dice_of(const Record *record, const Field *field)
{
    return field->dice_key
               ? field_text(record, schema_field(record->schema, field->dice_key, STORED))
               : NULL;
}

char *field_to_text(const Record *record, const Field *field)
{
    if (field->kind == FIELD_TEXTS)
        return texts_join(field_list(record, field), ", ");
    if (field->kind == FIELD_TEXT || dice_of(record, field)) {
        const char *text =
            field->kind == FIELD_TEXT ? field_text(record, field) : dice_of(record, field);
        return g_strdup(text ? text : "");
    }
    const Whole value = field_number(record, field);
    if (field->kind == FIELD_BOOL || field->kind == FIELD_CHOICE)
        return g_strdup(field->kind == FIELD_CHOICE ? field->choices[value]
                        : value                     ? "true"
                                                    : "false");
    if (value == UNSET)
        return g_strdup("");
    return field->kind == FIELD_WHOLE ? g_strdup_printf("%lld", value)
                                      : g_strdup(amount_exact_text(value).text);
}

static void write_array(Writer *writer, const Record *record, const Field *field)
{
    yaml_event_t event;
    writer->values++;
    yaml_sequence_start_event_initialize(&event, NULL, NULL, 1, YAML_FLOW_SEQUENCE_STYLE);
    yaml_emitter_emit(&writer->emitter, &event);
    if (field->kind == FIELD_TEXTS)
        EACH (const char, text, field_list(record, field))
            write_text(writer, text);
    for (guint i = 0; field->kind == FIELD_NUMBERS && i < field_numbers(record, field)->len; i++) {
        g_autofree char *number =
            g_strdup_printf("%lld", g_array_index(field_numbers(record, field), Whole, i));
        write_scalar(writer, number, false);
    }
    yaml_sequence_end_event_initialize(&event);
    yaml_emitter_emit(&writer->emitter, &event);
}

static void write_record(Writer *writer, const Record *record, const Record *blank,
                         int block_levels);

static void write_field(Writer *writer, const Record *record, const Field *field, int block_levels)
{
    Whole number = 0;
    if (field->kind == FIELD_RECORD) {
        write_record(writer, field_const_record(record, field), NULL, block_levels);
    } else if (field->kind == FIELD_LIST) {
        open_mapping(writer, block_levels <= 0);
        EACH (const Record, item, field_list(record, field)) {
            write_text(writer, item->name);
            write_record(writer, item, NULL, block_levels - 1);
        }
        close_mapping(writer);
    } else if (field->kind == FIELD_TEXTS || field->kind == FIELD_NUMBERS) {
        write_array(writer, record, field);
    } else {
        g_autofree char *text = field_to_text(record, field);
        const bool is_text = field->kind == FIELD_TEXT || dice_of(record, field);
        if (field->check == rows_check)
            write_styled(writer, text, YAML_LITERAL_SCALAR_STYLE);
        else if (is_text &&
                 !((field->check == expression_check_amount || field->check == range_check) &&
                   whole_parse(text, &number)))
            write_text(writer, text);
        else
            write_scalar(writer, text + (*text == '+'),
                         false); /* a flat +4 must not load as a bonus */
    }
}

static bool worth_writing(const Record *record, const Record *blank, const Field *field)
{
    if (!(field->flags & WRITTEN) || !field->help)
        return false;
    return dice_of(record, field) ||
           (blank ? !field_equal(record, blank, field) : !field_is_initial(record, field));
}

/* Writes what differs from `blank`, or else from the initial values. */
static void write_record(Writer *writer, const Record *record, const Record *blank,
                         int block_levels)
{
    const Schema *schema = record->schema;
    const Field *shorthand =
        schema->shorthand ? schema_field(schema, schema->shorthand, WRITTEN) : NULL;
    if (shorthand && shorthand->kind == FIELD_TEXT && !field_text(record, shorthand))
        shorthand = NULL;
    const Field *lone = shorthand ? shorthand : schema_sole_field(schema);
    EACH_FIELD (field, schema)
        if (field != lone && worth_writing(record, blank, field))
            lone = NULL;
    if (lone) {
        write_field(writer, record, lone, block_levels);
        return;
    }
    open_mapping(writer, block_levels <= 0);
    EACH_FIELD (field, schema) {
        if (field != shorthand && !worth_writing(record, blank, field))
            continue;
        write_scalar(writer, field->key, false);
        write_field(writer, record, field, block_levels - 1);
    }
    close_mapping(writer);
}

/* Leaves out what loading would fill in the same anyway. */
static Character *trimmed(const Character *who)
{
    Character *copy = RECORD_COPY(Character, who);
    EACH (Stat, stat, copy->stats)
        stat->bandwidth = stat->bandwidth == stat->max ? UNSET : stat->bandwidth;
    EACH_TRAIT (trait, copy)
        for (Pool pool = LOW; pool < POOLS; pool++)
            trait->pool[pool] =
                trait->pool[pool] == trait->pool_max[pool] ? UNSET : trait->pool[pool];
    record_reset(&copy->birth.record);
    avatar_note_birth(copy);
    const Field *birth = schema_field(&CHARACTER_SCHEMA, "birth", STORED);
    const bool implied = field_equal(&copy->record, &who->record, birth);
    field_reset(&copy->record, birth);
    if (!implied) {
        field_copy(&copy->record, &who->record, birth);
        copy->birth.blank = avatar_birth_is_empty(who);
    }
    return copy;
}

static bool write_bestiary(Writer *writer, Library *library, GError **error)
{
    g_autoptr(GPtrArray) names = library_monster_names(library, error);
    if (!names || names->len == 0)
        return names != NULL;
    g_autoptr(Character) blank = monster_new("");
    write_scalar(writer, "bestiary", false);
    open_mapping(writer, false);
    EACH (const char, name, names) {
        g_autoptr(Character) monster = NULL;
        if (!library_monster(library, name, &monster, error))
            return false;
        write_text(writer, name);
        write_record(writer, &monster->record, &blank->record, 2);
    }
    close_mapping(writer);
    return true;
}

static void write_moment(Writer *writer, const Table *table)
{
    g_autoptr(Record) moment = moment_of(table);
    g_autoptr(Record) start = record_new(&MOMENT_SCHEMA, NULL);
    if (record_equal(moment, start))
        return;
    write_scalar(writer, "moment", false);
    write_record(writer, moment, NULL, 2);
}

/* `*fullness` is its share of what one sheet file may hold. */
static char *export_measured(const Table *table, const GPtrArray *characters, Library *library,
                             double *fullness, GError **error)
{
    Writer writer;
    writer_open(&writer);
    open_mapping(&writer, false);
    const Record *world = &table->world->record;
    EACH_FIELD (field, &WORLD_SCHEMA) {
        if (field_is_initial(world, field) ||
            (!library && (field->schema == &ENCOUNTER_SCHEMA || field->schema == &MAP_SCHEMA)))
            continue;
        write_scalar(&writer, field->key, false);
        write_field(&writer, world, field, field->kind == FIELD_LIST ? 3 : 2);
    }
    write_scalar(&writer, "characters", false);
    open_mapping(&writer, false);
    EACH (const Character, who, characters) {
        g_autoptr(Character) sheet = trimmed(who);
        write_text(&writer, who->name);
        write_record(&writer, &sheet->record, NULL, 2);
    }
    close_mapping(&writer);
    if (library)
        write_moment(&writer, table);
    const bool written = !library || write_bestiary(&writer, library, error);
    close_mapping(&writer);
    g_autofree char *text = writer_close(&writer);
    *fullness =
        MAX((double)strlen(text) / LIMIT_SHEET_BYTES, (double)writer.values / LIMIT_SHEET_VALUES);
    return written ? g_steal_pointer(&text) : NULL;
}

char *sheet_export(const Table *table, const GPtrArray *characters, Library *library,
                   GError **error)
{
    double fullness = 0;
    g_autofree char *text = export_measured(table, characters, library, &fullness, error);
    if (text && fullness >= 1)
        return fail_null(error, "That is past the limit of 16 MB for a sheet file, so it would not "
                                "load: export some characters by name, or make a backup");
    return g_steal_pointer(&text);
}

char *sheet_write(const GPtrArray *sheets, GError **error)
{
    Writer writer;
    writer_open(&writer);
    open_mapping(&writer, false);
    for (Side side = SIDE_PARTY; side <= SIDE_FOE; side++) {
        g_autoptr(Character) blank = side == SIDE_FOE ? monster_new("") : character_new("");
        bool opened = false;
        EACH (const Character, sheet, sheets) {
            if (sheet->side != side)
                continue;
            if (!opened) {
                write_scalar(&writer, side == SIDE_FOE ? "bestiary" : "characters", false);
                open_mapping(&writer, false);
            }
            opened = true;
            write_text(&writer, sheet->name);
            write_record(&writer, &sheet->record, &blank->record, 3);
        }
        if (opened)
            close_mapping(&writer);
    }
    close_mapping(&writer);
    g_autofree char *text = writer_close(&writer);
    return strlen(text) < LIMIT_SHEET_BYTES && writer.values < LIMIT_SHEET_VALUES
               ? g_steal_pointer(&text)
               : fail_null(error, "As a sheet file, that is past the limit of 16 MB");
}

bool sheet_export_fits(const Table *after, Library *library, GError **error)
{
    /* An export is at most this many times what is stored, and only a large one is worth writing
     * out. */
    enum { MOST_GROWTH = 3 };
    if (library_bytes_at_most(library) + table_bulk(after).text < LIMIT_SHEET_BYTES / MOST_GROWTH)
        return true;
    double now = 0;
    double was = 0;
    g_autoptr(Library) stored = library_new(library->source);
    g_free(export_measured(after, after->characters, library, &now, NULL));
    g_autoptr(Table) before = now >= 1 ? table_before(after) : NULL;
    if (before)
        g_free(export_measured(before, before->characters, stored, &was, NULL));
    return now < 1 || now <= was ||
           fail(error, "A table holds no more than one sheet file can, and that is past the limit "
                       "of 16 MB");
}

char *field_summary(const Record *record, const Field *field)
{
    if (field->kind == FIELD_RECORD)
        return record_summary(field_const_record(record, field));
    if (field->kind == FIELD_TEXTS)
        return texts_join(field_list(record, field), "; ");
    if (field->kind != FIELD_LIST)
        return field_to_text(record, field);
    GString *text = g_string_new("");
    EACH (const Record, entry, field_list(record, field)) {
        g_autofree char *summary = record_summary(entry);
        text_append(text, ", ",
                    record_shorthand_text(entry) || strchr(summary, ' ') ? "%s (%s)" : "%s %s",
                    entry->name, summary);
    }
    return g_string_free(text, FALSE);
}

char *record_summary(const Record *record)
{
    GString *text = g_string_new("");
    EACH_FIELD (field, record->schema) {
        const bool lone = schema_sole_field(record->schema) ||
                          (g_strcmp0(field->key, record->schema->shorthand) == 0 &&
                           (field->kind != FIELD_TEXT || field_text(record, field)));
        if (!(field->flags & SHEET) || (!lone && !worth_writing(record, NULL, field)))
            continue;
        g_autofree char *value = field_summary(record, field);
        text_append(text, " · ", "%s%s%s", lone ? "" : field->key, lone ? "" : " ", value);
    }
    return g_string_free(text, FALSE);
}

char *text_to_yaml(const char *text)
{
    Writer writer;
    writer_open(&writer);
    write_scalar(&writer, text,
                 !g_regex_match_simple("^[\\w+*/(-][\\w +*/()%.-]*$", text, 0, 0) ||
                     name_equal(text, "null") || *text == '*' || g_str_has_prefix(text, "- "));
    return writer_close(&writer);
}
