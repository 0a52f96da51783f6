#include "game/event.h"

#define TEXT(key, member)                                                                          \
    {                                                                                              \
        FIELD_AS(key, TEXT, Event, member), .flags = INTERNAL                                      \
    }
#define FLAG(key, member)                                                                          \
    {                                                                                              \
        FIELD_AS(key, BOOL, Event, member), .flags = INTERNAL                                      \
    }
#define NUMBER(key, member)                                                                        \
    {                                                                                              \
        FIELD_AS(key, WHOLE, Event, member), .flags = INTERNAL, RANGE(-FOREVER, FOREVER)           \
    }

static const char *const TIMINGS[] = {"due", "out_of_turn", "second_act", "collaborated", NULL};

static const Field FIELDS[] = {
    FLAG("out_of_turn", out_of_turn),
    TEXT("who", who.name),
    NUMBER("id", who.id),
    FLAG("foe", who.foe),
    FLAG("unseen", who.unseen),
    TEXT("other", other.name),
    NUMBER("other_id", other.id),
    FLAG("other_foe", other.foe),
    FLAG("other_unseen", other.unseen),
    FLAG("closed", who.closed),
    FLAG("aside", aside),
    {FIELD(CHOICE, Event, timing), .flags = INTERNAL, .choices = TIMINGS},
    FLAG("secret", secret),
    TEXT("thing", thing),
    TEXT("stat", stat),
    TEXT("word", word),
    TEXT("text", text),
    TEXT("marks", marks),
    TEXT("dice", dice),
    NUMBER("amount", amount),
    NUMBER("before", before),
    NUMBER("after", after),
    NUMBER("rank", rank),
    NUMBER("total", total),
    NUMBER("target", target),
    {0},
};
const Schema EVENT_SCHEMA = {"event", sizeof(Event), FIELDS, NULL};

Mention mention(const Character *who)
{
    return who ? (Mention){who->id, who->name, who->side == SIDE_FOE, !character_in_sight(who),
                           who->closed}
               : (Mention){0};
}

bool event_is_part(const Event *event)
{
    return event->kind >= PART_NAME;
}

void tell_part(Listener *listener, const Event *part)
{
    if (wants_detail(listener))
        listener->hear(listener, part);
}

void tell_names(Listener *listener, const GPtrArray *names)
{
    EACH (const char, name, names)
        tell_part(listener, &(Event){.kind = PART_NAME, .thing = name});
}

static void keep(Listener *listener, const Event *event)
{
    Event borrowed = *event;
    borrowed.schema = &EVENT_SCHEMA;
    Event *kept = RECORD_COPY(Event, &borrowed);
    kept->kind = event->kind;
    kept->ticks = event->ticks;
    kept->fight = event->fight;
    kept->round = event->round;
    g_ptr_array_add(((Chronicle *)listener)->events, kept);
}

Chronicle chronicle_new(void)
{
    return (Chronicle){{.hear = keep}, list_new()};
}

void chronicle_clear(Chronicle *chronicle)
{
    g_clear_pointer(&chronicle->events, g_ptr_array_unref);
}

void chronicle_retell(const Chronicle *chronicle, Listener *listener)
{
    EACH (const Event, part, chronicle->events)
        tell_part(listener, part);
}

const Event *events_find(const GPtrArray *events, EventKind kind)
{
    EACH (const Event, event, events)
        if (event->kind == kind)
            return event;
    return NULL;
}
