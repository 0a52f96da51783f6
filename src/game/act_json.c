#include "game/act_json.h"

#include "base/document.h"
#include "base/ids.h"
#include "game/act_check.h"
#include "game/play.h"

/* The members that are plain values. */
#define NUMBER(kind, member)                                                                       \
    {                                                                                              \
        FIELD(kind, Act, member)                                                                   \
    }
static const Field PLAIN[] = {
    NUMBER(WHOLE, who),          NUMBER(WHOLE, other), NUMBER(WHOLE, number),
    NUMBER(WHOLE, rank),         NUMBER(WHOLE, speed), NUMBER(CHOICE, aspect),
    NUMBER(CHOICE, advocacy),    NUMBER(BOOL, on),     NUMBER(BOOL, in_group),
    NUMBER(BOOL, amount_rolled), NUMBER(BOOL, secret), NUMBER(WHOLE, space),
    NUMBER(WHOLE, corner),       NUMBER(BOOL, anyway), NUMBER(BOOL, closing),
};

static json_t *records_to_json(const GPtrArray *records)
{
    json_t *array = records ? json_array() : NULL;
    EACH_OF (const Record, record, records ? records->len : 0, records->pdata[record_at])
        json_array_append_new(
            array, json_pack("[sI]", record->name, field_number(record, record->schema->fields)));
    return array;
}

static json_t *document_or_null(gconstpointer record)
{
    return record ? record_to_document(record) : NULL;
}

json_t *act_to_json(const Act *act)
{
    json_t *pushes = act->pushes ? json_array() : NULL;
    json_t *members = act->members ? json_array() : NULL;
    EACH_IN (const Push, push, act->pushes)
        json_array_append_new(
            pushes, json_pack("[sII]", push->trait, push->effort.intensity, push->effort.percent));
    EACH_IN (const Partner, partner, act->members)
        json_array_append_new(members, json_pack("[II]", partner->id, partner->rank));
    json_t *json =
        json_pack("{ss ss* ss* so* so* so* so* so* so* so* so* so* so*}", "kind",
                  ACT_INFO[act->kind].name, "name", act->name, "source", act->source, "others",
                  act->others ? numbers_to_json(act->others) : NULL, "faces",
                  act->faces ? numbers_to_json(act->faces) : NULL, "path",
                  act->path ? texts_to_json(act->path) : NULL, "steps", records_to_json(act->steps),
                  "picks", records_to_json(act->picks), "pushes", pushes, "members", members,
                  "condition", document_or_null(act->condition), "rival_condition",
                  document_or_null(act->rival_condition), "model", document_or_null(act->model));
    json_t *claims = act->claims ? json_array() : NULL;
    EACH_IN (const Claim, claim, act->claims)
        json_array_append_new(claims, json_pack("[II]", claim->whose, claim->face));
    if (claims)
        json_object_set_new(json, "claims", claims);
    if (act->recipe)
        json_object_set_new(json, "recipe", record_to_document(&act->recipe->record));
    if (act->ability)
        json_object_set_new(json, "ability", record_to_document(&act->ability->record));
    for (size_t i = 0; i < G_N_ELEMENTS(PLAIN); i++) {
        const Whole value = field_number((const Record *)act, &PLAIN[i]);
        if (value)
            json_object_set_new(json, PLAIN[i].key, json_integer(value));
    }
    return json;
}

#define EACH_ROW(row, array)                                                                       \
    EACH_OF (const json_t, row, json_array_size(array), json_array_get(array, row##_at))

static Whole number_at(const json_t *row, size_t place)
{
    return json_integer_value(json_array_get(row, place));
}

static const char *text_of(const json_t *json)
{
    return json_is_string(json) ? json_string_value(json) : "";
}

/* These give NULL for a key that is absent. */
static GArray *new_array(StoredAct *stored, const json_t *rows, guint size)
{
    GArray *array = rows ? g_array_new(FALSE, FALSE, size) : NULL;
    if (array)
        g_ptr_array_add(stored->arrays, array);
    return array;
}

static const GArray *read_numbers(StoredAct *stored, const char *key)
{
    const json_t *rows = json_object_get(stored->json, key);
    GArray *numbers = new_array(stored, rows, sizeof(Whole));
    EACH_ROW (row, rows)
        g_array_append_vals(numbers, &(Whole){json_integer_value(row)}, 1);
    return numbers;
}

static const GPtrArray *read_records(StoredAct *stored, const char *key, const Schema *schema)
{
    const json_t *rows = json_object_get(stored->json, key);
    GPtrArray *list = rows ? list_new() : NULL;
    if (list)
        g_ptr_array_add(stored->lists, list);
    EACH_ROW (row, rows)
        field_set_number(list_append(list, schema, text_of(json_array_get(row, 0))), schema->fields,
                         number_at(row, 1));
    return list;
}

static gconstpointer read_record(StoredAct *stored, const char *key, const Schema *schema,
                                 GError **error)
{
    g_autoptr(json_t) document = *error ? NULL : json_deep_copy(json_object_get(stored->json, key));
    Record *record = document ? record_from_document(schema, document, error) : NULL;
    if (record)
        g_ptr_array_add(stored->records, record);
    return record;
}

static void read_lists(StoredAct *stored)
{
    Act *act = &stored->act;
    const json_t *rows = json_object_get(stored->json, "pushes");
    GArray *array = new_array(stored, rows, sizeof(Push));
    EACH_ROW (row, rows)
        g_array_append_vals(
            array, &(Push){text_of(json_array_get(row, 0)), {number_at(row, 1), number_at(row, 2)}},
            1);
    act->pushes = array;

    rows = json_object_get(stored->json, "members");
    array = new_array(stored, rows, sizeof(Partner));
    EACH_ROW (row, rows)
        g_array_append_vals(array, &(Partner){number_at(row, 0), number_at(row, 1)}, 1);
    act->members = array;

    rows = json_object_get(stored->json, "claims");
    array = new_array(stored, rows, sizeof(Claim));
    EACH_ROW (row, rows)
        g_array_append_vals(array, &(Claim){number_at(row, 0), .face = number_at(row, 1)}, 1);
    act->claims = array;

    rows = json_object_get(stored->json, "path");
    GPtrArray *path = texts_new();
    EACH_ROW (row, rows)
        texts_add(path, "%s", text_of(row));
    g_ptr_array_add(stored->lists, path);
    act->path = path;

    act->others = read_numbers(stored, "others");
    act->faces = read_numbers(stored, "faces");
    act->steps = read_records(stored, "steps", &STEP_SCHEMA);
    act->picks = read_records(stored, "picks", &CALLING_SCHEMA);
}

StoredAct *stored_act_new(json_t *json, GError **error)
{
    g_autoptr(StoredAct) stored = g_new(StoredAct, 1);
    *stored =
        (StoredAct){.json = json_incref(json),
                    .records = list_new(),
                    .lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref),
                    .arrays = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref)};
    Act *act = &stored->act;
    while (act->kind < ACT_KINDS &&
           !g_str_equal(ACT_INFO[act->kind].name, text_of(json_object_get(json, "kind"))))
        act->kind++;
    if (act->kind == ACT_KINDS)
        return fail_null(error, "A stored move was made by a newer Tabletick");
    for (size_t i = 0; i < G_N_ELEMENTS(PLAIN); i++)
        field_set_number((Record *)act, &PLAIN[i],
                         json_integer_value(json_object_get(json, PLAIN[i].key)));
    act->name = json_string_value(json_object_get(json, "name"));
    act->source = json_string_value(json_object_get(json, "source"));
    read_lists(stored);
    GError *fault = NULL;
    act->condition = read_record(stored, "condition", &CONDITION_SCHEMA, &fault);
    act->rival_condition = read_record(stored, "rival_condition", &CONDITION_SCHEMA, &fault);
    act->model = read_record(stored, "model", &CHARACTER_SCHEMA, &fault);
    act->recipe = read_record(stored, "recipe", &RECIPE_SCHEMA, &fault);
    act->ability = read_record(stored, "ability", &ABILITY_SCHEMA, &fault);
    if (!fault)
        return g_steal_pointer(&stored);
    g_propagate_error(error, fault);
    return NULL;
}

void stored_act_free(StoredAct *stored)
{
    if (!stored)
        return;
    json_decref(stored->json);
    g_ptr_array_unref(stored->records);
    g_ptr_array_unref(stored->lists);
    g_ptr_array_unref(stored->arrays);
    g_free(stored);
}

bool stored_act_play(Scene *scene, const StoredAct *stored)
{
    Act act = stored->act;
    g_autoptr(GArray) others = ids_new();
    if (act.in_group && act.who && !table_character(scene->table, act.who))
        return true;
    EACH_IN (const Whole, id, act.others)
        if (!act.in_group || act_can_name(scene, *id))
            g_array_append_vals(others, id, 1);
    if (act.others && others->len == 0)
        return refuse(scene, "Nobody whom it names is there");
    act.others = act.others ? others : NULL;
    return game_play(scene, &act);
}
