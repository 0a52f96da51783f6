/* Reading one field of a record. */
#include "base/record.h"

static const Record *home_of(const Record *record, const Field *field)
{
    return field->shared ? ((const Sharer *)record)->shared : record;
}

#define VALUE_AT(Type, record, field, offset)                                                      \
    (*(Type const *)(gconstpointer)((const char *)home_of(record, field) + (offset)))
#define VALUE(Type, record, field) VALUE_AT(Type, record, field, (field)->offset)

Whole field_number(const Record *record, const Field *field)
{
    if (field->kind == FIELD_BOOL)
        return VALUE(bool, record, field);
    return field->kind == FIELD_CHOICE ? VALUE(unsigned, record, field)
                                       : VALUE(Whole, record, field);
}

const char *field_text(const Record *record, const Field *field)
{
    return VALUE(char *, record, field);
}

gpointer field_compiled(const Record *record, const Field *field)
{
    return field->compiler ? VALUE_AT(gpointer, record, field, field->compiled_offset) : NULL;
}

GPtrArray *field_list(const Record *record, const Field *field)
{
    return VALUE(GPtrArray *, record, field);
}

GArray *field_numbers(const Record *record, const Field *field)
{
    return VALUE(GArray *, record, field);
}

const Record *field_const_record(const Record *record, const Field *field)
{
    return &VALUE(Record, record, field);
}
