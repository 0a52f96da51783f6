#include "store/migrate/format_1.h"

#include "base/json.h"

/* The first release's defaults, which must never change. A key of * stands for each entry. */
#define STATS "'stats': {'*': {'max': 100}}"
#define TRAITS "'attributes': {'*': {'max_intensity': 5}}, 'skills': {'*': {'max_intensity': 5}}"

static const char CHARACTER_DEFAULTS[] =
    "{'initiative': '1d20', " STATS ", " TRAITS ", 'held': {'*': {" TRAITS "}},"
    " 'abilities': {'*': {'rank': 1}}, 'equipment': {'*': {'worn': true}},"
    " 'manifestations': {'*': {'bond': 1}}, 'conditions': {'*': {'every': 1, 'level': 1}},"
    " 'routine': {'kept': true}, 'advocate': {'lives': 1}}";

static const char WORLD_DEFAULTS[] =
    "{'rules': {'health': 'Health', 'rest_refills': true, 'burst_pool': 100, 'levels': 3,"
    " 'burst_table': 'reps', 'low_intensity_cost': 4, 'high_intensity_cost': 100, 'level_ups': 5,"
    " 'step_price': 1000000000, 'emeritus_share': 50, 'routine_bonus': 1000000000,"
    " 'discretionary': 20, 'rehab_penalty': 5, 'damage_kinds': ['acid', 'bludgeoning', 'cold',"
    " 'fire', 'force', 'lightning', 'necrotic', 'piercing', 'poison', 'psychic', 'radiant',"
    " 'slashing', 'thunder']},"
    " 'base': {" STATS "}, 'encounters': {'*': {'*': {'count': 1}}}}";

/* Parsed once, as a long campaign has a patch for every move. */
static json_t *defaults_for(const char *kind, const char *key)
{
    static json_t *parsed[2];
    const bool of_table = g_strcmp0(kind, "table") == 0;
    if (of_table && g_strcmp0(key, "world") != 0)
        return NULL;
    if (!parsed[of_table]) {
        g_autofree char *text =
            g_strdelimit(g_strdup(of_table ? WORLD_DEFAULTS : CHARACTER_DEFAULTS), "'", '"');
        parsed[of_table] = json_loads(text, 0, NULL);
    }
    return parsed[of_table];
}

/* Takes over `value`, which is NULL for one that was left out. */
static json_t *filled(json_t *value, json_t *defaults)
{
    const char *key = NULL;
    json_t *inner = NULL;
    if (!json_is_object(defaults))
        return value ? value : json_deep_copy(defaults);
    json_t *each = json_object_get(defaults, "*");
    if (each) {
        json_object_foreach (value, key, inner)
            json_object_set_new(value, key, filled(json_incref(inner), each));
        return value;
    }
    value = value ? value : json_object();
    json_object_foreach (defaults, key, inner) {
        json_t *member = filled(json_incref(json_object_get(value, key)), inner);
        if (member)
            json_object_set_new(value, key, member);
    }
    return value;
}

/* A null stands for a default, unless it is a whole entry or document that isn't there. */
static void fill_patch(json_t *patch, json_t *defaults, bool is_entry)
{
    const char *key = NULL;
    json_t *inner = NULL;
    json_t *each = json_object_get(defaults, "*");
    json_object_foreach (patch, key, inner)
        fill_patch(inner, each ? each : json_object_get(defaults, key), each != NULL);
    for (size_t side = 0; defaults && side < 2 && side < json_array_size(patch); side++) {
        inner = json_array_get(patch, side);
        json_t *value = json_is_null(inner) && is_entry
                            ? NULL
                            : filled(json_is_null(inner) ? NULL : json_incref(inner), defaults);
        if (value)
            json_array_set_new(patch, side, value);
    }
}

char *format_1_document(const char *kind, const char *key, const char *body)
{
    json_t *old = body ? json_loads(body, 0, NULL) : NULL;
    g_autoptr(json_t) document = old ? filled(old, defaults_for(kind, key)) : NULL;
    return document ? json_compact(document) : NULL;
}

char *format_1_patch(const char *kind, const char *key, const char *patch)
{
    g_autoptr(json_t) json = patch ? json_loads(patch, 0, NULL) : NULL;
    fill_patch(json, defaults_for(kind, key), true);
    return json ? json_compact(json) : NULL;
}
