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

// clang-format off
#define EVENT_WITH(...) {"event", sizeof(Event), (const Field[]){ \
    TEXT("who", who.name), NUMBER("id", who.id), FLAG("foe", who.foe), \
    FLAG("unseen", who.unseen), FLAG("closed", who.closed), NUMBER("commander", who.commander), \
    TEXT("other", other.name), NUMBER("other_id", other.id), FLAG("other_foe", other.foe), \
    FLAG("other_unseen", other.unseen), \
    FLAG("aside", aside), FLAG("secret", secret), \
    {FIELD(CHOICE, Event, timing), .flags = INTERNAL, .choices = TIMINGS}, \
    TEXT("thing", thing), TEXT("stat", stat), TEXT("text", text), TEXT("marks", marks), \
    TEXT("dice", dice), __VA_ARGS__, {0}}, NULL}
// clang-format on

static const char *const OUTCOMES[] = {"miss",  "hit",      "critical hit", "failed",
                                       "saved", "it holds", "it ends",      NULL};

static const Schema PLAIN = EVENT_WITH(
    TEXT("word", word), NUMBER("amount", amount), NUMBER("before", before), NUMBER("after", after),
    NUMBER("rank", rank), NUMBER("total", total), NUMBER("target", target));
static const Schema VERDICT =
    EVENT_WITH({FIELD(CHOICE, Event, outcome), .flags = INTERNAL, .choices = OUTCOMES});
static const Schema REACH = EVENT_WITH(FLAG("hit", reach.hit), NUMBER("dealt", reach.dealt));
static const Schema POWER = EVENT_WITH(NUMBER("power", power.power), NUMBER("sync", power.sync),
                                       NUMBER("count", power.dice));
static const Schema POWER_DICE =
    EVENT_WITH(NUMBER("count", power_dice.count), NUMBER("sides", power_dice.sides),
               NUMBER("sync_at_most", power_dice.sync_at_most), NUMBER("bonus", power_dice.bonus),
               NUMBER("unarmored", power_dice.unarmored));
static const Schema GROUP = EVENT_WITH(NUMBER("gross", group.gross), NUMBER("loss", group.loss),
                                       NUMBER("output", group.output), NUMBER("rank", group.rank));
static const Schema RANKS =
    EVENT_WITH(NUMBER("works_at", ranks.works_at), NUMBER("cost", ranks.cost));

const Schema *event_schema(EventKind kind)
{
    static const Schema *const SCHEMAS[EVENT_KINDS] = {
        [PART_VERDICT] = &VERDICT,       [PART_REACHED] = &REACH,   [EVENT_POWER] = &POWER,
        [PART_POWER_DICE] = &POWER_DICE, [EVENT_TOGETHER] = &GROUP, [PART_RANK_COST] = &RANKS,
        [PART_WORKS_AT] = &RANKS,
    };
    return SCHEMAS[kind] ? SCHEMAS[kind] : &PLAIN;
}

Mention mention(const Character *who)
{
    return who ? (Mention){who->id,
                           who->name,
                           who->side == SIDE_FOE,
                           !character_in_sight(who),
                           who->closed,
                           who->commander}
               : (Mention){0};
}

bool event_is_part(const Event *event)
{
    return event->kind >= PART_NAME;
}

bool event_plays_by_itself(const Event *event)
{
    return event->kind == EVENT_TRIGGERED || event->kind == EVENT_HAZARD;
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
    borrowed.schema = event_schema(event->kind);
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
