/* Structs that describe their own fields.
 *
 * A field's one row drives copying, comparing, sheet files, `set`, forms, export, JSON, storage and
 * what a player may see of a foe. */
#pragma once

#include "base/name.h"

#include <stddef.h>

typedef struct Schema Schema;

typedef struct {
    const Schema *schema;
    char *name; /* of one that is in a list, changed only by record_rename */
    Symbol symbol;
    int shares; /* how many own it besides the first */
} Record;

/* Opens every described struct, which gives it `->name` and `&->record`. */
#define RECORD_HEAD                                                                                \
    union {                                                                                        \
        Record record;                                                                             \
        struct {                                                                                   \
            const Schema *schema;                                                                  \
            char *name;                                                                            \
        };                                                                                         \
    }

typedef enum {
    FIELD_BOOL,    /* bool */
    FIELD_WHOLE,   /* Whole */
    FIELD_AMOUNT,  /* Amount */
    FIELD_CHOICE,  /* an enum, named by `choices` */
    FIELD_TEXT,    /* char *, or NULL */
    FIELD_TEXTS,   /* GPtrArray of char * */
    FIELD_NUMBERS, /* GArray of Whole */
    FIELD_RECORD,  /* an embedded struct of `schema` */
    FIELD_LIST,    /* GPtrArray of named structs of `schema` */
} FieldKind;

typedef enum {
    SHEET = 1 << 0,      /* people write it, and forms offer it */
    PLAY = 1 << 1,       /* play changes it: exported, and kept when a sheet is loaded again */
    INTERNAL = 1 << 2,   /* stored, but never in a sheet */
    DERIVED = 1 << 3,    /* worked out from the rest, and never stored */
    SHOWN = 1 << 4,      /* part of `show --json` */
    PUBLIC = 1 << 5,     /* players see it even of a foe */
    IDENTIFIES = 1 << 6, /* in a view: it holds characters' ids */
    FIXED = 1 << 7,      /* no simulated fight changes it */
    ROWS = 1 << 8,       /* a text that may be written as keys with values, as in {100: 50} */
    PASSING = 1 << 9,    /* in a view: a real time, which only the page's own stream carries */
    WRITTEN = SHEET | PLAY,
    STORED = WRITTEN | INTERNAL,
} FieldFlags;

typedef bool (*TextCheck)(const char *text, GError **error);

/* Turns a text into what the rules play: a g_atomic_rc_box that nothing changes, or NULL. */
typedef struct {
    gpointer (*compile)(const char *text, GError **error);
    GDestroyNotify release;
    TextCheck vet; /* refuses what is likely a slip, though it compiles; may be NULL */
} Compiler;

typedef struct {
    const char *key;
    FieldKind kind;
    FieldFlags flags;
    size_t offset;
    Whole min, max;
    Whole initial;                    /* UNSET makes a number optional */
    const char *initial_text;         /* for FIELD_TEXT */
    const char *const *initial_texts; /* for FIELD_TEXTS */
    const char *const *choices;
    const Schema *schema;
    TextCheck check;
    const Compiler *compiler; /* keeps the member at `compiled_offset` in step with the text */
    size_t compiled_offset;
    const Schema
        *shared; /* if not NULL, `offset` is within the record's shared part, of this schema */
    const char *bonus_to; /* the dice that a text such as +4 is added to */
    const char *dice_key; /* the text field that takes dice written in place of this number */
    const char *help;     /* a field with none is never offered to people */
    const char *example;  /* of a list, for when one is written as a single value */
} Field;

struct Schema {
    const char *noun;
    size_t size;
    const Field *fields;   /* ends with a row that has no key */
    const char *shorthand; /* the key that a lone value stands for, which is the first */
};

#define FIELD_AS(name, what, Type, member)                                                         \
    .key = (name), .kind = FIELD_##what, .offset = offsetof(Type, member)
#define FIELD(what, Type, member)                                                                  \
    .key = #member, .kind = FIELD_##what, .offset = offsetof(Type, member)
#define COMPILED(by, Type, member) .compiler = &(by), .compiled_offset = offsetof(Type, member)
#define RANGE(least, most) .min = (least), .max = (most)
#define EACH_FIELD(field, schema) for (const Field *field = (schema)->fields; field->key; field++)

/* How a struct with shared fields starts. Its copies share that part until one of them is edited.
 */
typedef struct {
    Record record;
    Record *shared;
} Sharer;

/* A name with a number: a cost in a stat, a mark, a count. */
typedef struct {
    RECORD_HEAD;
    Whole value;
} Tally;

Record *record_new(const Schema *schema, const char *name);
/* With every field blank: false, 0, the first choice, empty or, for an optional number, unset. */
Record *record_new_blank(const Schema *schema, const char *name);
Record *record_copy(const Record *record);
/* One more owner of a record that nothing will change. Each of them frees it. */
Record *record_share(const Record *record);
void record_free(Record *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Record, record_free)
void record_rename(Record *record, const char *name);
/* Gives it a shared part of its own. Setting a field does this, but editing a field's list can't.
 */
void record_unshare(Record *record);
/* For texts that were assigned directly. */
void record_compile(Record *record);
bool record_equal(const Record *one, const Record *other);
void record_reset(Record *record);
/* Makes a record what it was copied from again, in place, after a fight has changed it. */
void record_restore(Record *record, const Record *original);
/* Resets, at every depth, each field that has none of these flags. */
void record_keep_only(Record *record, FieldFlags flags);

/* The first stored field, at any depth, whose value its row doesn't allow; or NULL. A shared part
 * is not looked at. */
const Field *record_stray_field(const Record *record);

/* What a record weighs in memory and in a file. */
typedef struct {
    Whole entries; /* in its lists, at any depth */
    Whole text;    /* bytes */
} Bulk;

void record_add_bulk(const Record *record, Bulk *bulk);

/* Keys ignore case, spaces, hyphens and underscores. */
const Field *schema_field(const Schema *schema, const char *key, FieldFlags flags);
/* A schema with one field is written as just that field's value. Otherwise NULL. */
const Field *schema_sole_field(const Schema *schema);

/* The text field that stands for the whole record, if there is nothing else to say; or NULL. */
const Field *record_shorthand_text(const Record *record);

Whole field_number(const Record *record, const Field *field); /* also a bool or a choice */
void field_set_number(Record *record, const Field *field, Whole value);
const char *field_text(const Record *record, const Field *field);
gpointer field_compiled(const Record *record, const Field *field); /* or NULL */
void field_set_text(Record *record, const Field *field, const char *text);
void field_copy_text(Record *to, const Record *from, const Field *field);
GPtrArray *field_list(const Record *record, const Field *field); /* also FIELD_TEXTS */
GArray *field_numbers(const Record *record, const Field *field);
Record *field_record(Record *record, const Field *field);
const Record *field_const_record(const Record *record, const Field *field);
bool field_equal(const Record *one, const Record *other, const Field *field);
bool field_is_blank(const Record *record, const Field *field);
bool field_is_initial(const Record *record, const Field *field);
void field_reset(Record *record, const Field *field);
void field_copy(Record *to, const Record *from, const Field *field);

/* Lists own their records, and find them by name_equal. */
GPtrArray *list_new(void);
Record *list_find(const GPtrArray *list, const char *name);
static inline Record *list_find_symbol(const GPtrArray *list, Symbol symbol)
{
    EACH (Record, item, list)
        if (item->symbol == symbol)
            return item;
    return NULL;
}
Record *list_obtain(GPtrArray *list, const Schema *schema, const char *name);
Record *list_append(GPtrArray *list, const Schema *schema, const char *name);
bool list_remove(GPtrArray *list, const char *name);
GPtrArray *list_names(const GPtrArray *list);
void list_assign(GPtrArray *to, const GPtrArray *from);
/* As record_restore. What has been added since is dropped, and what has gone is copied anew. */
void list_restore(GPtrArray *list, const GPtrArray *original);

Whole tally_value(const GPtrArray *tallies, const char *name); /* 0 if absent */

static inline Whole tally_of(const GPtrArray *tallies, const Record *named)
{
    const Tally *tally = (const Tally *)list_find_symbol(tallies, named->symbol);
    return tally ? tally->value : 0;
}

#define APPEND(Type, list, schema, name) ((Type *)list_append(list, schema, name))
#define RECORD_NEW(Type, schema, name) ((Type *)record_new(schema, name))
#define RECORD_COPY(Type, from) ((Type *)record_copy(&(from)->record))
#define FIND(Type, list, name) ((Type *)list_find(list, name))
#define FIND_SYMBOL(Type, list, symbol) ((Type *)list_find_symbol(list, symbol))
#define OBTAIN(Type, list, schema, name) ((Type *)list_obtain(list, schema, name))
