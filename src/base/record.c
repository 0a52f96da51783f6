#include "base/record.h"

#include <string.h>

static Record *own_home_of(Record *record, const Field *field)
{
    if (!field->shared)
        return record;
    record_unshare(record);
    return ((Sharer *)record)->shared;
}

#define SLOT(Type, record, field) G_STRUCT_MEMBER(Type, own_home_of(record, field), (field)->offset)

void field_set_number(Record *record, const Field *field, Whole value)
{
    if (field->kind == FIELD_BOOL)
        SLOT(bool, record, field) = value != 0;
    else if (field->kind == FIELD_CHOICE)
        SLOT(unsigned, record, field) = (unsigned)value;
    else
        SLOT(Whole, record, field) = value;
}

/* `compiled` is that of the same text, or NULL to compile it now. */
static void set_text(Record *record, const Field *field, const char *text, gpointer compiled)
{
    if (!text && !field_text(record, field) && !field->compiler)
        return;
    if (field->compiler) {
        gpointer *slot =
            &G_STRUCT_MEMBER(gpointer, own_home_of(record, field), field->compiled_offset);
        compiled = compiled ? g_atomic_rc_box_acquire(compiled)
                   : text   ? field->compiler->compile(text, NULL)
                            : NULL;
        if (*slot)
            field->compiler->release(*slot);
        *slot = compiled;
    }
    text_set(&SLOT(char *, record, field), text);
}

void field_set_text(Record *record, const Field *field, const char *text)
{
    set_text(record, field, text, NULL);
}

void field_copy_text(Record *to, const Record *from, const Field *field)
{
    set_text(to, field, field_text(from, field), field_compiled(from, field));
}

Record *field_record(Record *record, const Field *field)
{
    return &SLOT(Record, record, field);
}

/* Gives the field its empty array, if it is of a kind that has one. */
static void field_open(Record *record, const Field *field)
{
    if (field->kind == FIELD_LIST)
        G_STRUCT_MEMBER(GPtrArray *, record, field->offset) = list_new();
    else if (field->kind == FIELD_TEXTS)
        G_STRUCT_MEMBER(GPtrArray *, record, field->offset) = texts_new();
    else if (field->kind == FIELD_NUMBERS)
        G_STRUCT_MEMBER(GArray *, record, field->offset) = g_array_new(FALSE, FALSE, sizeof(Whole));
}

/* Fills zeroed memory from `model`, or with the initial values if that is NULL. */
static void record_init(Record *record, const Schema *schema, const Record *model)
{
    Sharer *sharer = (Sharer *)record;
    record->schema = schema;
    EACH_FIELD (field, schema) {
        if (field->shared) {
            if (!sharer->shared)
                sharer->shared = model ? record_share(((const Sharer *)model)->shared)
                                       : record_new(field->shared, NULL);
            continue;
        }
        field_open(record, field);
        if (field->kind == FIELD_RECORD)
            record_init(field_record(record, field), field->schema,
                        model ? field_const_record(model, field) : NULL);
        else if (model)
            field_copy(record, model, field);
        else if (field->initial || field->initial_text || field->initial_texts)
            field_reset(record, field);
    }
}

static void record_clear(Record *record)
{
    EACH_FIELD (field, record->schema) {
        if (field->shared)
            g_clear_pointer(&((Sharer *)record)->shared, record_free);
        else if (field->kind == FIELD_LIST || field->kind == FIELD_TEXTS)
            g_ptr_array_unref(field_list(record, field));
        else if (field->kind == FIELD_NUMBERS)
            g_array_unref(field_numbers(record, field));
        else if (field->kind == FIELD_RECORD)
            record_clear(field_record(record, field));
        else if (field->kind == FIELD_TEXT)
            field_set_text(record, field, NULL);
    }
    g_free(record->name);
}

static Record *record_make(const Schema *schema, const char *name, const Record *model)
{
    Record *record = g_malloc0(schema->size);
    record_init(record, schema, model);
    record->name = g_strdup(name);
    record->symbol = model && model->symbol ? model->symbol : name ? name_symbol(name) : 0;
    return record;
}

Record *record_new(const Schema *schema, const char *name)
{
    return record_make(schema, name, NULL);
}

static void make_blank(Record *record)
{
    EACH_FIELD (field, record->schema) {
        if (field->kind == FIELD_RECORD)
            make_blank(field_record(record, field));
        else if (field->kind == FIELD_TEXT)
            field_set_text(record, field, NULL);
        else if (field->kind == FIELD_TEXTS)
            g_ptr_array_set_size(field_list(record, field), 0);
        else if (field->initial && field->initial != UNSET)
            field_set_number(record, field, 0);
    }
}

Record *record_new_blank(const Schema *schema, const char *name)
{
    Record *record = record_new(schema, name);
    make_blank(record);
    return record;
}

Record *record_copy(const Record *record)
{
    return record_make(record->schema, record->name, record);
}

Record *record_share(const Record *record)
{
    Record *shared = GSIZE_TO_POINTER(record);
    g_atomic_int_inc(&shared->shares);
    return shared;
}

void record_unshare(Record *record)
{
    const Field *field = record->schema->fields;
    while (field->key && !field->shared)
        field++;
    Sharer *sharer = (Sharer *)record;
    if (!field->key || g_atomic_int_get(&sharer->shared->shares) == 0)
        return;
    Record *own = record_copy(sharer->shared);
    record_free(sharer->shared);
    sharer->shared = own;
}

void record_rename(Record *record, const char *name)
{
    text_set(&record->name, name);
    record->symbol = record->name ? name_symbol(record->name) : 0;
}

void record_compile(Record *record)
{
    EACH_FIELD (field, record->schema)
        if (field->compiler)
            field_set_text(record, field, field_text(record, field));
}

void record_free(Record *record)
{
    if (!record || g_atomic_int_add(&record->shares, -1) > 0)
        return;
    record_clear(record);
    g_free(record);
}

bool record_equal(const Record *one, const Record *other)
{
    EACH_FIELD (field, one->schema)
        if (field->flags & STORED && !field_equal(one, other, field))
            return false;
    return g_strcmp0(one->name, other->name) == 0;
}

void record_reset(Record *record)
{
    EACH_FIELD (field, record->schema)
        field_reset(record, field);
}

void record_keep_only(Record *record, FieldFlags flags)
{
    const Schema *shared = NULL;
    bool kept = false;
    EACH_FIELD (field, record->schema) {
        shared = field->shared ? field->shared : shared;
        kept = kept || (field->shared && field->flags & flags);
    }
    /* A part of which nothing is kept isn't worth copying first. */ if (shared && !kept) {
        record_free(((Sharer *)record)->shared);
        ((Sharer *)record)->shared = record_new(shared, NULL);
    } else {
        record_unshare(record);
    }
    EACH_FIELD (field, record->schema) {
        if (field->shared && !kept)
            continue;
        if (!(field->flags & flags))
            field_reset(record, field);
        else if (field->kind == FIELD_RECORD)
            record_keep_only(field_record(record, field), flags);
        else if (field->kind == FIELD_LIST)
            EACH (Record, item, field_list(record, field))
                record_keep_only(item, flags);
    }
}

static const Field *stray_within(const Record *record, const Field *field)
{
    if (field->kind == FIELD_RECORD)
        return record_stray_field(field_const_record(record, field));
    if (field->kind == FIELD_TEXT)
        return field->initial_text && !field_text(record, field) ? field : NULL;
    if (field->kind == FIELD_WHOLE || field->kind == FIELD_AMOUNT) {
        const Whole value = field_number(record, field);
        const bool allowed =
            value == UNSET ? field->initial == UNSET : value >= field->min && value <= field->max;
        return allowed ? NULL : field;
    }
    const Field *stray = NULL;
    for (guint i = 0; field->kind == FIELD_LIST && !stray && i < field_list(record, field)->len;
         i++)
        stray = record_stray_field(field_list(record, field)->pdata[i]);
    return stray;
}

const Field *record_stray_field(const Record *record)
{
    EACH_FIELD (field, record->schema) {
        const Field *stray =
            field->flags & STORED && !field->shared ? stray_within(record, field) : NULL;
        if (stray)
            return stray;
    }
    return NULL;
}

void record_add_bulk(const Record *record, Bulk *bulk)
{
    bulk->text += record->name ? (Whole)strlen(record->name) : 0;
    EACH_FIELD (field, record->schema) {
        if (field->kind == FIELD_TEXT && field_text(record, field)) {
            bulk->text += (Whole)strlen(field_text(record, field));
        } else if (field->kind == FIELD_RECORD) {
            record_add_bulk(field_const_record(record, field), bulk);
        } else if (field->kind == FIELD_NUMBERS) {
            bulk->text += (Whole)(field_numbers(record, field)->len * sizeof(Whole));
        } else if (field->kind == FIELD_TEXTS && !field_is_initial(record, field)) {
            bulk->entries += field_list(record, field)->len;
            EACH (const char, text, field_list(record, field))
                bulk->text += (Whole)strlen(text);
        } else if (field->kind == FIELD_LIST) {
            bulk->entries += field_list(record, field)->len;
            EACH (const Record, item, field_list(record, field))
                record_add_bulk(item, bulk);
        }
    }
}

static bool field_is_number(const Field *field)
{
    return field->kind <= FIELD_CHOICE;
}

static bool lists_equal(const GPtrArray *one, const GPtrArray *other, FieldKind kind)
{
    if (one->len != other->len)
        return false;
    for (guint i = 0; i < one->len; i++)
        if (kind == FIELD_LIST ? !record_equal(one->pdata[i], other->pdata[i])
                               : !g_str_equal(one->pdata[i], other->pdata[i]))
            return false;
    return true;
}

static bool numbers_equal(const GArray *one, const GArray *other)
{
    return one->len == other->len &&
           (one->len == 0 || memcmp(one->data, other->data, one->len * sizeof(Whole)) == 0);
}

bool field_equal(const Record *one, const Record *other, const Field *field)
{
    if (field->shared && ((const Sharer *)one)->shared == ((const Sharer *)other)->shared)
        return true;
    switch (field->kind) {
    case FIELD_TEXT:
        return g_strcmp0(field_text(one, field), field_text(other, field)) == 0;
    case FIELD_TEXTS:
    case FIELD_LIST:
        return lists_equal(field_list(one, field), field_list(other, field), field->kind);
    case FIELD_NUMBERS:
        return numbers_equal(field_numbers(one, field), field_numbers(other, field));
    case FIELD_RECORD:
        return record_equal(field_const_record(one, field), field_const_record(other, field));
    default:
        return field_number(one, field) == field_number(other, field);
    }
}

bool field_is_blank(const Record *record, const Field *field)
{
    switch (field->kind) {
    case FIELD_TEXT:
        return !field_text(record, field);
    case FIELD_TEXTS:
    case FIELD_LIST:
        return field_list(record, field)->len == 0;
    case FIELD_NUMBERS:
        return field_numbers(record, field)->len == 0;
    case FIELD_RECORD:
        EACH_FIELD (inner, field->schema)
            if (inner->flags & STORED && !field_is_blank(field_const_record(record, field), inner))
                return false;
        return true;
    default:
        return field_number(record, field) == (field->initial == UNSET ? UNSET : 0);
    }
}

static bool texts_are(const GPtrArray *texts, const char *const *words)
{
    EACH (const char, text, texts)
        if (!words || g_strcmp0(words[text_at], text) != 0)
            return false;
    return !words || !words[texts->len];
}

const Field *record_shorthand_text(const Record *record)
{
    const Schema *schema = record->schema;
    const Field *shorthand = schema->fields;
    if (!schema->shorthand || shorthand->kind != FIELD_TEXT || !field_text(record, shorthand))
        return NULL;
    EACH_FIELD (field, schema)
        if (field != shorthand && field->flags & STORED && !field_is_initial(record, field))
            return NULL;
    return shorthand;
}

bool field_is_initial(const Record *record, const Field *field)
{
    switch (field->kind) {
    case FIELD_TEXT:
        return g_strcmp0(field_text(record, field), field->initial_text) == 0;
    case FIELD_TEXTS:
        return texts_are(field_list(record, field), field->initial_texts);
    case FIELD_LIST:
        return field_list(record, field)->len == 0;
    case FIELD_NUMBERS:
        return field_numbers(record, field)->len == 0;
    case FIELD_RECORD:
        EACH_FIELD (inner, field->schema)
            if (inner->flags & STORED &&
                !field_is_initial(field_const_record(record, field), inner))
                return false;
        return true;
    default:
        return field_number(record, field) == field->initial;
    }
}

void field_reset(Record *record, const Field *field)
{
    if (field->shared)
        record_unshare(record);
    if (field_is_number(field))
        field_set_number(record, field, field->initial);
    else if (field->kind == FIELD_TEXT)
        field_set_text(record, field, field->initial_text);
    else if (field->kind == FIELD_NUMBERS)
        g_array_set_size(field_numbers(record, field), 0);
    else if (field->kind == FIELD_RECORD)
        record_reset(field_record(record, field));
    else
        g_ptr_array_set_size(field_list(record, field), 0);
    for (const char *const *text = field->initial_texts; text && *text; text++)
        texts_add(field_list(record, field), "%s", *text);
}

void field_copy(Record *to, const Record *from, const Field *field)
{
    if (field->shared)
        record_unshare(to);
    switch (field->kind) {
    case FIELD_TEXT:
        field_copy_text(to, from, field);
        break;
    case FIELD_TEXTS:
        g_ptr_array_set_size(field_list(to, field), 0);
        EACH (const char, text, field_list(from, field))
            g_ptr_array_add(field_list(to, field), g_strdup(text));
        break;
    case FIELD_NUMBERS:
        field_reset(to, field);
        g_array_append_vals(field_numbers(to, field), field_numbers(from, field)->data,
                            field_numbers(from, field)->len);
        break;
    case FIELD_RECORD:
        EACH_FIELD (inner, field->schema)
            field_copy(field_record(to, field), field_const_record(from, field), inner);
        break;
    case FIELD_LIST:
        list_assign(field_list(to, field), field_list(from, field));
        break;
    default:
        field_set_number(to, field, field_number(from, field));
    }
}

GPtrArray *list_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)record_free);
}

void list_assign(GPtrArray *to, const GPtrArray *from)
{
    if (to->len > 0)
        g_ptr_array_set_size(to, 0);
    EACH (const Record, item, from)
        g_ptr_array_add(to, record_copy(item));
}
