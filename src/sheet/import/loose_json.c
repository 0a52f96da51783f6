#include "sheet/import/loose_json.h"

#include "base/limits.h"
#include "base/name.h"

/* These keys say only what part of an entry follows, which its words make plain. */
static bool goes_without_saying(const char *key)
{
    return name_equal(key, "name") || name_equal(key, "value") || name_equal(key, "modifier") ||
           name_equal(key, "notes") || name_equal(key, "desc");
}

static void append_members(GString *text, const json_t *object)
{
    EACH_MEMBER (key, object) {
        g_autofree char *words = json_words(json_object_get(object, key));
        if (!*words || g_str_equal(key, "url") || g_str_equal(key, "index") ||
            (g_str_equal(key, "unit") && g_str_equal(words, "feet")))
            continue;
        g_autofree char *label = g_strdelimit(g_strdup(key), "_", ' ');
        if (goes_without_saying(key))
            text_append(text, " ", "%s", words);
        else
            text_append(text, ", ", "%s %s", label, words);
    }
}

json_t *json_of_node(const Node *node)
{
    if (node->kind == NODE_SCALAR && node->plain &&
        (g_str_equal(node->text, "true") || g_str_equal(node->text, "false")))
        return json_boolean(*node->text == 't');
    if (node->kind <= NODE_SCALAR)
        return node->kind == NODE_NULL ? json_null() : json_string(node->text);
    json_t *json = node->kind == NODE_MAPPING ? json_object() : json_array();
    EACH (const Node, child, node->children) {
        const Node *key = child_at % 2 ? node->children->pdata[child_at - 1] : NULL;
        if (node->kind == NODE_SEQUENCE)
            json_array_append_new(json, json_of_node(child));
        else if (key)
            json_object_set_new(json, key->kind <= NODE_SCALAR ? key->text : "",
                                json_of_node(child));
    }
    return json;
}

char *json_words(const json_t *value)
{
    GString *text = g_string_new(json_string_value(value));
    if (json_is_number(value))
        g_string_printf(text, "%.15g", json_number_value(value));
    if (json_is_true(value))
        g_string_assign(text, "yes");
    EACH_ELEMENT (element, value) {
        g_autofree char *words = json_words(element);
        if (*words)
            text_append(text, ", ", "%s", words);
    }
    append_members(text, value);
    return g_string_free(text, FALSE);
}

GPtrArray *json_values(const json_t *value)
{
    GPtrArray *values = g_ptr_array_new();
    for (size_t i = 0; i < json_array_size(value); i++)
        g_ptr_array_add(values, json_array_get(value, i));
    EACH_MEMBER (key, value)
        g_ptr_array_add(values, json_object_get(value, key));
    return values;
}

const json_t *json_at(const json_t *value, const char *path)
{
    g_auto(GStrv) keys = g_strsplit(path, ".", -1);
    for (char **key = keys; *key; key++)
        value = json_object_get(value, *key);
    return value;
}

const char *json_text_at(const json_t *value, const char *path)
{
    const char *text = json_string_value(json_at(value, path));
    return text ? text : "";
}

Whole json_whole_at(const json_t *value, const char *path, Whole otherwise)
{
    g_autofree char *words = json_words(json_at(value, path));
    Whole number = 0;
    return whole_parse(g_strstrip(words), &number) && ABS(number) <= LIMIT_STAT ? number
                                                                                : otherwise;
}
