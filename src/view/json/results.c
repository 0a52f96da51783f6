#include "view/json/results.h"

#include "view/log/wording.h"

json_t *output_to_json(Whole gross, Whole loss, Whole output, Whole rank)
{
    return json_pack("{sI sI sI sI}", "gross", gross, "loss", loss, "output", output, "rank", rank);
}

static json_t *success_of(Telling telling)
{
    return telling_part(telling, PART_SUCCESS)   ? json_true()
           : telling_part(telling, PART_FAILURE) ? json_false()
                                                 : NULL;
}

static json_t *collaboration_to_json(Telling telling)
{
    const Event *event = telling_event(telling);
    const Event *eased = telling_part(telling, PART_WORKS_AT);
    json_t *json = output_to_json(event->group.gross, event->group.loss, event->group.output,
                                  event->group.rank);
    json_object_set_new(json, "works_at",
                        json_integer(eased ? eased->ranks.works_at : event->group.rank));
    return json;
}

static json_t *result_of(Telling telling, const GArray *faces)
{
    const Event *event = telling_event(telling);
    const Event *speed = event->kind == EVENT_CHECKS ? telling_part(telling, PART_SPEED) : NULL;
    switch (event->kind) {

    case EVENT_TOGETHER:
        return collaboration_to_json(telling);
    case EVENT_ROLLS:
        return json_pack("{sI so ss ss so*}", "total", event->total, "dice", numbers_to_json(faces),
                         "expression", event->dice, "working", event->text, "success",
                         success_of(telling));
    case EVENT_CHECKS:
        return json_pack("{sI so? so?}", "total", event->total, "success", success_of(telling),
                         "mph", speed ? json_real(strides_mph(speed->amount)) : NULL);
    case EVENT_TESTS:
        return json_pack("{sI so? sn}", "total", event->total, "success", success_of(telling),
                         "mph");
    case EVENT_TICKS_PASS:
    case EVENT_TIME_PASSES:
    case EVENT_REST_PASSES:
        return json_pack("{sI sb}", "ticks", event->amount, "stopped",
                         event->amount < event->target);
    default:
        return NULL;
    }
}

static void add_target(json_t *targets, const Event *reached)
{
    const json_t *before = json_object_get(targets, reached->who.name);
    json_object_set_new(
        targets, reached->who.name,
        json_pack("{sb sI}", "hit",
                  reached->reach.hit || json_is_true(json_object_get(before, "hit")), "dealt",
                  reached->reach.dealt + json_integer_value(json_object_get(before, "dealt"))));
}

/* What `use`, `power` and `collab` share. */
static void add_act(json_t *result, const GPtrArray *events, Viewer viewer)
{
    const Event *power = events_find(events, EVENT_POWER);
    if (!power && !events_find(events, PART_RANK_COST) && !events_find(events, EVENT_TOGETHER) &&
        !events_find(events, EVENT_SAVE_CALLED))
        return;
    json_t *targets = json_object();
    EACH (const Event, event, events) {
        if (event->kind == PART_REACHED && event_hearing(event, event, viewer) == HEARS_ALL)
            add_target(targets, event);
        if (event->kind == PART_RANK_COST)
            json_object_update_new(result, json_pack("{sI sI}", "rank", event->ranks.cost,
                                                     "works_at", event->ranks.works_at));
    }
    json_object_set_new(result, "targets", targets);
}

/* A hazard on the way up may have rolled first. */
static json_t *power_to_json(const GPtrArray *events, const Event *power, const GArray *faces)
{
    json_t *dice = numbers_to_json(faces);
    Whole earlier = 0;
    for (guint i = 0; events->pdata[i] != power; i++)
        earlier = ((const Event *)events->pdata[i])->kind == PART_DONE
                      ? ((const Event *)events->pdata[i])->amount
                      : earlier;
    for (; earlier > 0; earlier--)
        json_array_remove(dice, 0);
    while (json_array_size(dice) > (size_t)power->power.dice)
        json_array_remove(dice, json_array_size(dice) - 1);
    return json_pack("{so sI sI}", "dice", dice, "power", power->power.power, "sync",
                     power->power.sync);
}

static void add_checks(json_t *result, const GPtrArray *events, Viewer viewer)
{
    g_autoptr(json_t) checks = json_object();
    EACH (const Event, event, events)
        if (event->kind == EVENT_CHECKS || event->kind == EVENT_TESTS)
            json_object_set_new(checks, event->who.name,
                                result_of((Telling){events, event_at, viewer}, NULL));
    if (json_object_size(checks) > 0)
        json_object_set(result, "checks", checks);
    if (json_object_size(checks) > 1) {
        json_object_del(result, "total");
        json_object_del(result, "success");
        json_object_del(result, "mph");
    }
}

/* A list that borrows all but what played by itself. */
static GPtrArray *events_of_the_act(const GPtrArray *all)
{
    GPtrArray *events = g_ptr_array_new();
    int depth = 0;
    EACH (Event, event, all) {
        depth += event_plays_by_itself(event);
        if (depth == 0)
            g_ptr_array_add(events, event);
        depth -= depth > 0 && event->kind == PART_DONE;
    }
    return events;
}

json_t *events_to_result(const GPtrArray *all, const GArray *faces, Viewer viewer)
{
    g_autoptr(GPtrArray) events = events_of_the_act(all);
    json_t *result = NULL;
    for (guint at = events->len; !result && at-- > 0;)
        if (telling_hearing((Telling){events, at, viewer}) == HEARS_ALL)
            result = result_of((Telling){events, at, viewer}, faces);
    const Event *power = events_find(events, EVENT_POWER);
    if (!result)
        result = power ? power_to_json(all, power, faces) : json_object();
    add_act(result, events, viewer);
    add_checks(result, events, viewer);
    return result;
}
