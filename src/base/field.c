/* Reading, writing and comparing one field of a record. */
#include "base/record.h"

#include <string.h>

#define SLOT(Type, record, field) G_STRUCT_MEMBER(Type, record, (field)->offset)
#define VALUE(Type, record, field)                                                                 \
    (*(Type const *)(gconstpointer)((const char *)(record) + (field)->offset))

static bool field_is_number(const Field *field)
{
    return field->kind <= FIELD_CHOICE;
}

Whole field_number(const Record *record, const Field *field)
{
    if (field->kind == FIELD_BOOL)
        return VALUE(bool, record, field);
    return field->kind == FIELD_CHOICE ? VALUE(unsigned, record, field)
                                       : VALUE(Whole, record, field);
}

void field_set_number(Record *record, const Field *field, Whole value)
{
    if (field->kind == FIELD_BOOL)
        SLOT(bool, record, field) = value != 0;
    else if (field->kind == FIELD_CHOICE)
        SLOT(unsigned, record, field) = (unsigned)value;
    else
        SLOT(Whole, record, field) = value;
}

const char *field_text(const Record *record, const Field *field)
{
    return VALUE(char *, record, field);
}

void field_set_text(Record *record, const Field *field, const char *text)
{
    text_set(&SLOT(char *, record, field), text);
}

GPtrArray *field_list(const Record *record, const Field *field)
{
    return VALUE(GPtrArray *, record, field);
}

GArray *field_numbers(const Record *record, const Field *field)
{
    return VALUE(GArray *, record, field);
}

Record *field_record(Record *record, const Field *field)
{
    return &SLOT(Record, record, field);
}

const Record *field_const_record(const Record *record, const Field *field)
{
    return &VALUE(Record, record, field);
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

bool field_is_initial(const Record *record, const Field *field)
{
    switch (field->kind) {
    case FIELD_TEXT:
        return g_strcmp0(field_text(record, field), field->initial_text) == 0;
    case FIELD_TEXTS:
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
}

void field_copy(Record *to, const Record *from, const Field *field)
{
    switch (field->kind) {
    case FIELD_TEXT:
        field_set_text(to, field, field_text(from, field));
        break;
    case FIELD_TEXTS:
        field_reset(to, field);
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
