/* Records as the JSON that `show` prints, and JSON as text. */
#pragma once

#include <jansson.h>

#include "base/record.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* The SHOWN fields that also have the `required` flags. */
json_t *record_shown(const Record *record, FieldFlags required);
json_t *field_to_json(const Record *record, const Field *field, FieldFlags required);
json_t *texts_to_json(const GPtrArray *texts);
json_t *numbers_to_json(const GArray *numbers);

/* One line, to be freed with g_free, with every control character escaped. */
char *json_line(const json_t *json);
/* As above for storage, where the text is never printed. */
char *json_compact(const json_t *json);
