/* Open5e's version 1: its API's results, or its database's rows, whose lists are JSON in a text. */
#include "sheet/import/loose_json.h"
#include "sheet/import/patterns.h"
#include "sheet/import/readers.h"

bool read_open5e_v1(GPtrArray *blocks, const json_t *entry)
{
    const json_t *fields = json_at(entry, "fields") ? json_at(entry, "fields") : entry;
    if (!json_at(fields, "name") || !json_at(fields, "hit_points") ||
        (fields == entry && !json_at(fields, "slug") && !json_at(fields, "strength_save")))
        return false;
    StatBlock *block = statblocks_add(blocks);
    statblock_take_all(block, fields,
                       "^(slug|route|img_main|document.*|v2_converted_path|cr|.*_json)$");
    EACH_MEMBER (key, fields) {
        if (!g_str_has_suffix(key, "_json"))
            continue;
        g_autofree char *label = pattern_replace("_json$", key, "");
        const char *text = json_string_value(json_object_get(fields, key));
        g_autoptr(json_t) value = text ? json_loads(text, JSON_DECODE_ANY, NULL) : NULL;
        statblock_take(block, label, value ? value : json_object_get(fields, key));
    }
    return true;
}
