/* Finding a field in a description. */
#include "base/record.h"

#include <string.h>

static bool key_equal(const char *key, const char *typed)
{
    for (;; key++, typed++) {
        key += strspn(key, "_");
        typed += strspn(typed, "_- ");
        if (*key != g_ascii_tolower(*typed))
            return false;
        if (!*key)
            return true;
    }
}

const Field *schema_field(const Schema *schema, const char *key, FieldFlags flags)
{
    EACH_FIELD (field, schema)
        if (field->flags & flags && field->key[0] == g_ascii_tolower(key[0]) &&
            key_equal(field->key, key))
            return field;
    return NULL;
}

const Field *schema_sole_field(const Schema *schema)
{
    return schema->fields[1].key ? NULL : &schema->fields[0];
}
