#include "view/results.h"

#include "view/wording.h"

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

static json_t *result_of(Telling telling, const GArray *faces)
{
    const Event *event = telling_event(telling);
    const Event *speed = event->kind == EVENT_CHECKS ? telling_part(telling, PART_SPEED) : NULL;
    switch (event->kind) {
    case EVENT_USES:
    case EVENT_CHANNELS:
        return json_pack("{sI}", "rank", event->rank);
    case EVENT_TOGETHER:
        return output_to_json(event->before, event->amount, event->after, event->rank);
    case EVENT_ROLLS:
        return json_pack("{sI so ss ss so*}", "total", event->total, "dice", numbers_to_json(faces),
                         "expression", event->dice, "working", event->text, "success",
                         success_of(telling));
    case EVENT_CHECKS:
        return json_pack("{sI so? so?}", "total", event->total, "success", success_of(telling),
                         "mph", speed ? json_real(strides_mph(speed->amount)) : NULL);
    case EVENT_TICKS_PASS:
    case EVENT_TIME_PASSES:
    case EVENT_REST_PASSES:
        return json_pack("{sI sb}", "ticks", event->amount, "stopped",
                         event->amount < event->target);
    default:
        return NULL;
    }
}

json_t *events_to_result(const GPtrArray *events, const GArray *faces, Viewer viewer)
{
    const Event *power = events_find(events, EVENT_POWER);
    if (power)
        return json_pack("{so sI sI}", "dice", numbers_to_json(faces), "power", power->amount,
                         "sync", power->total);
    json_t *result = NULL;
    for (guint at = events->len; !result && at-- > 0;)
        if (telling_hearing((Telling){events, at, viewer}) == HEARS_ALL)
            result = result_of((Telling){events, at, viewer}, faces);
    return result ? result : json_object();
}
