#include "store/migrate/format_1.h"

#include "base/json.h"
#include "store/migrate/rewrite.h"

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

static json_t *fill_document(Store *store G_GNUC_UNUSED, Query *row, json_t *document)
{
    return filled(document, defaults_for(sql_text(row, 1), sql_text(row, 2)));
}

static json_t *fill_change(Store *store G_GNUC_UNUSED, Query *row, json_t *patch)
{
    fill_patch(patch, defaults_for(sql_text(row, 1), sql_text(row, 2)), true);
    return patch;
}

static const char FORMAT_2[] =
    "CREATE TABLE event (id INTEGER PRIMARY KEY, move INTEGER, ticks INTEGER, fight INTEGER,"
    " round INTEGER, events TEXT);"
    "CREATE INDEX event_by_move ON event (move);"
    "CREATE TABLE roll (id INTEGER PRIMARY KEY, move INTEGER, sides TEXT, faces TEXT);"
    "ALTER TABLE move ADD COLUMN selected INTEGER;"
    "ALTER TABLE move ADD COLUMN rolled INTEGER;"
    "ALTER TABLE move ADD COLUMN running INTEGER;"
    "ALTER TABLE move ADD COLUMN corrects INTEGER;"
    "ALTER TABLE move ADD COLUMN target INTEGER;"
    "ALTER TABLE move ADD COLUMN story TEXT;"
    "CREATE INDEX correction ON move (corrects) WHERE corrects NOT NULL;"
    "UPDATE move SET rolled = faces <> '[]';"
    "ALTER TABLE status ADD COLUMN host_site TEXT;"
    "ALTER TABLE invite ADD COLUMN token TEXT;"
    "CREATE TABLE ticket (viewer INTEGER, name TEXT);";

void format_1_migrate(Store *store)
{
    sql_execute(store, "INSERT OR IGNORE INTO document VALUES ('table', 'world', 0, '{}')");
    rewrite_documents(store, "%", fill_document);
    rewrite_changes(store, "%", fill_change);
    sql_execute(store, FORMAT_2);
    /* A link that was made up only for reading would stop working at the upgrade. */
    if (!store->reading_copy)
        sql_execute(store, "UPDATE invite SET token = hex(randomblob(16))");
}
