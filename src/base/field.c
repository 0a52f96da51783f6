/* Reading and writing one field of a record. */
#include "base/record.h"

#define SLOT(Type, record, field) G_STRUCT_MEMBER(Type, record, (field)->offset)
#define VALUE(Type, record, field)                                                                 \
    (*(Type const *)(gconstpointer)((const char *)(record) + (field)->offset))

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
