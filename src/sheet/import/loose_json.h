/* Reading JSON whose shape varies from one export to the next. */
#pragma once

#include "base/json.h"
#include "base/text.h"
#include "sheet/tree.h"

#define EACH_ELEMENT(element, array)                                                               \
    EACH_OF (const json_t, element, json_array_size(array), json_array_get(array, element##_at))
#define EACH_MEMBER(key, object)                                                                   \
    for (const char *key = json_object_iter_key(json_object_iter(GSIZE_TO_POINTER(object))); key;  \
         key = json_object_iter_key(                                                               \
             json_object_iter_next(GSIZE_TO_POINTER(object), json_object_key_to_iter(key))))

/* YAML as JSON, in which numbers are texts. */
json_t *json_of_node(const Node *node);
/* Any value as words, such as "walk 30 ft., fly 60 ft.". */
char *json_words(const json_t *value);
/* The elements of a list, or the members of an object. They are borrowed. */
GPtrArray *json_values(const json_t *value);
/* The member at a dotted path, or NULL. */
const json_t *json_at(const json_t *value, const char *path);
/* The text there, or "". */
const char *json_text_at(const json_t *value, const char *path);
/* The number there, even one that is written as text; or `otherwise`. */
Whole json_whole_at(const json_t *value, const char *path, Whole otherwise);
