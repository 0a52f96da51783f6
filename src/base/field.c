/* Reading and writing one field of a record. */
#include "base/record.h"

static const Record *home_of(const Record *record, const Field *field)
{
    return field->shared ? ((const Sharer *)record)->shared : record;
}

static Record *own_home_of(Record *record, const Field *field)
{
    if (!field->shared)
        return record;
    record_unshare(record);
    return ((Sharer *)record)->shared;
}

#define SLOT(Type, record, field) G_STRUCT_MEMBER(Type, own_home_of(record, field), (field)->offset)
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
    set_text(to, field, field_text(from, field),
             field->compiler ? VALUE_AT(gpointer, from, field, field->compiled_offset) : NULL);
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
