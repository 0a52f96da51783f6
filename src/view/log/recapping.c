#include "view/log/recapping.h"

#include "base/fault.h"
#include "base/name.h"
#include "base/text.h"
#include "view/describe.h"
#include "view/log/wording.h"

static const Schema EPISODE_SCHEMA =
    DESCRIBE(Episode, VALUE(TEXTS, Episode, notes), VALUE(TEXTS, Episode, lines));
static const Schema DEEDS_SCHEMA = DESCRIBE(Deeds, VALUE(WHOLE, Deeds, dealt),
                                            VALUE(WHOLE, Deeds, taken), VALUE(WHOLE, Deeds, falls));
static const Schema RECAP_SCHEMA =
    DESCRIBE(Recap, VALUE(WHOLE, Recap, session), VALUE(TEXT, Recap, best_blow),
             INNER(LIST, Recap, episodes, EPISODE_SCHEMA), INNER(LIST, Recap, party, DEEDS_SCHEMA),
             VALUE(TEXTS, Recap, loot), VALUE(TEXTS, Recap, growth));

/* What one character has gained. */
typedef struct {
    RECORD_HEAD;
    GPtrArray *items; /* of Tally */
} Holding;

static const Schema HOLDING_SCHEMA =
    DESCRIBE(Holding, INNER(LIST, Holding, items, NUMBERING_SCHEMA));

bool events_keep_session(GPtrArray *events, Whole session, GError **error)
{
    guint first = 0;
    guint end = events->len;
    Whole last = 1;
    EACH (const Event, event, events) {
        if (event->kind != EVENT_SESSION || event->amount == 1)
            continue;
        last = event->amount;
        first = last == session || session == LAST_SESSION ? event_at : first;
        end = last - 1 == session ? event_at : end;
    }
    if (session > last)
        return fail(error, "There is no game session %lld: the last is %lld", session, last);
    g_ptr_array_set_size(events, (gint)end);
    g_ptr_array_remove_range(events, 0, first);
    return true;
}

/* What has been heard of one fight.  */
typedef struct {
    Whole number; /* the table's, or 0 between fights */
    Whole first_round, last_round;
    bool ended;
    GPtrArray *foes, *fallen, *downed, *yielded; /* `fallen` are foes, and `downed` the party's */
    const Event *best;
} FightSoFar;

typedef struct {
    Recap *recap;
    const char *health;
    FightSoFar bout;
    Whole fights;
    const Event *best;
    GPtrArray *gains; /* of Holding */
} Recapping;

static Episode *episode_of(const Recapping *reading)
{
    return reading->recap->episodes->pdata[reading->recap->episodes->len - 1];
}

static void add_name(GPtrArray *names, const char *name)
{
    if (!g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL))
        texts_add(names, "%s", name);
}

/* "Bandit ×3 and Slinger" */
static char *by_kind(const GPtrArray *names)
{
    g_autoptr(GPtrArray) kinds = list_new();
    EACH (const char, name, names) {
        g_autofree char *kind = name_kind(name);
        OBTAIN(Tally, kinds, &NUMBERING_SCHEMA, kind)->value++;
    }
    g_autoptr(GPtrArray) words = texts_new();
    EACH (const Tally, kind, kinds)
        texts_add(words, "%s%s%s", kind->name, kind->value > 1 ? " ×" : "",
                  kind->value > 1 ? whole_text(kind->value).text : "");
    return texts_phrase(words, "and");
}

static char *blow_text(const Event *blow)
{
    return g_strdup_printf("%s's %s dealt %lld to %s", blow->other.name, blow->thing,
                           blow->reach.dealt, blow->who.name);
}

static void add_line(Episode *episode, const char *label, char *text)
{
    if (*text)
        texts_add(episode->lines, "%s: %s.", label, text);
    g_free(text);
}

static void tell_bout(Recapping *reading)
{
    const FightSoFar *bout = &reading->bout;
    Episode *episode = episode_of(reading);
    if (bout->number) {
        g_autofree char *foes = by_kind(bout->foes);
        episode->name =
            g_strdup_printf("Fight %lld%s%s", ++reading->fights, *foes ? ": " : "", foes);
        const Figure rounds = counted(whole_text(bout->last_round), "round");
        if (bout->first_round > 1)
            texts_add(episode->lines, "It was taken up again in round %lld.", bout->first_round);
        texts_add(episode->lines, bout->ended ? "It lasted %s." : "It was not over after %s.",
                  rounds.text);
    }
    add_line(episode, "Foes that fell", by_kind(bout->fallen));
    add_line(episode, "Yielded", by_kind(bout->yielded));
    add_line(episode, "Went down", texts_phrase(bout->downed, "and"));
    if (bout->number && bout->best)
        add_line(episode, "Best blow", blow_text(bout->best));
}

static void end_episode(Recapping *reading)
{
    tell_bout(reading);
    const Episode *episode = episode_of(reading);
    if (episode->notes->len + episode->lines->len == 0)
        g_ptr_array_set_size(reading->recap->episodes, (gint)reading->recap->episodes->len - 1);
    const FightSoFar *bout = &reading->bout;
    GPtrArray *const lists[] = {bout->foes, bout->fallen, bout->downed, bout->yielded};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        g_ptr_array_unref(lists[i]);
}

static void begin_episode(Recapping *reading, Whole fight, Whole round)
{
    list_append(reading->recap->episodes, &EPISODE_SCHEMA, NULL);
    reading->bout = (FightSoFar){fight,
                                 round,
                                 round,
                                 .foes = texts_new(),
                                 .fallen = texts_new(),
                                 .downed = texts_new(),
                                 .yielded = texts_new()};
}

static Deeds *deeds_of(const Recapping *reading, Mention who)
{
    return OBTAIN(Deeds, reading->recap->party, &DEEDS_SCHEMA, who.name);
}

/* Only the party's blows on foes count. */
static void hear_blow(Recapping *reading, const Event *blow)
{
    if (!blow->other.id || blow->other.foe || !blow->who.foe || blow->reach.dealt == 0)
        return;
    deeds_of(reading, blow->other)->dealt += blow->reach.dealt;
    if (!reading->bout.best || blow->reach.dealt > reading->bout.best->reach.dealt)
        reading->bout.best = blow;
    if (!reading->best || blow->reach.dealt > reading->best->reach.dealt)
        reading->best = blow;
}

static void hear_gain(Recapping *reading, Mention who, const Event *gain)
{

    Holding *holding = OBTAIN(Holding, reading->gains, &HOLDING_SCHEMA, who.name);
    OBTAIN(Tally, holding->items, &NUMBERING_SCHEMA, gain->thing)->value += gain->amount;
}

static void hear_of_foe(Recapping *reading, const Event *event)
{
    FightSoFar *bout = &reading->bout;
    const bool falls = event->kind == EVENT_DOWN || event->kind == EVENT_DIES;
    if (falls)
        add_name(bout->fallen, event->who.name);
    if (event->kind == EVENT_YIELDS)
        add_name(bout->yielded, event->who.name);
    if (falls || event->kind == EVENT_YIELDS || event->kind == EVENT_TURN ||
        event->kind == EVENT_WOUNDED || event->kind == EVENT_APPEARS)
        add_name(bout->foes, event->who.name);
}

static void hear_of_party(Recapping *reading, Telling telling)
{
    const Event *event = telling_event(telling);
    GPtrArray *lines = episode_of(reading)->lines;
    switch (event->kind) {
    case EVENT_WOUNDED:
    case EVENT_DRAINED:
        if (name_equal(event->stat, reading->health))
            deeds_of(reading, event->who)->taken += event->amount;
        break;
    case EVENT_DOWN:
        deeds_of(reading, event->who)->falls++;
        add_name(reading->bout.downed, event->who.name);
        break;
    case EVENT_DIES:
        texts_add(lines, "%s died.", event->who.name);
        break;
    case EVENT_GIVEN:
        hear_gain(reading, event->who, event);
        break;
    case EVENT_RESPAWNS:
        texts_add(lines, "%s came back as a new avatar.", event->who.name);
        break;
    case EVENT_SPAWNS:
    case EVENT_ACCEPTED:
        if (!event->who.unseen)
            texts_add(lines, "%s joined the party.", event->who.name);
        break;
    case EVENT_GROWS:
    case EVENT_WORN_DOWN:
    case EVENT_LEVELS_UP:
    case EVENT_QUEST:
        g_ptr_array_add(reading->recap->growth, telling_sentence(telling));
        break;
    default:
        break;
    }
}

static void hear(Recapping *reading, Telling telling)
{
    const Event *event = telling_event(telling);
    if (event->fight != reading->bout.number) {
        reading->bout.ended = true;
        end_episode(reading);
        begin_episode(reading, event->fight, event->round);
    }
    reading->bout.last_round = event->round;
    reading->bout.ended = reading->bout.ended || event->kind == EVENT_FIGHT_ENDS;
    if (event->kind == EVENT_SESSION) {
        reading->recap->session = event->amount;
        text_set(&reading->recap->name, event->text);
    } else if (event->kind == EVENT_NOTE ||
               (event->kind == EVENT_OLD_LINE && event->amount == TONE_NOTE)) {
        g_ptr_array_add(episode_of(reading)->notes, telling_sentence(telling));
    } else if (event->who.foe) {
        hear_of_foe(reading, event);
    } else if (event->who.id) {
        hear_of_party(reading, telling);
    }
}

static void tell_gains(const Recapping *reading)
{
    EACH (const Holding, holding, reading->gains) {
        g_autoptr(GString) items = g_string_new("");
        EACH (const Tally, item, holding->items)
            text_append(items, ", ", "%s %s", whole_text(item->value).text, item->name);
        texts_add(reading->recap->loot, "%s: %s", holding->name, items->str);
    }
}

static int by_damage_dealt(gconstpointer one, gconstpointer other)
{
    const Whole first = (*(Deeds *const *)one)->dealt;
    const Whole second = (*(Deeds *const *)other)->dealt;
    return (first < second) - (first > second);
}

Recap *recap_new(const GPtrArray *events, Viewer viewer, const char *health)
{
    g_autoptr(GPtrArray) gains = list_new();
    Recapping reading = {RECORD_NEW(Recap, &RECAP_SCHEMA, NULL), health, .gains = gains};
    reading.recap->session = 1;
    begin_episode(&reading, 0, 0);
    const Event *whole = NULL;
    EACH (const Event, event, events) {
        whole = whole && event_is_part(event) ? whole : event;
        if (event_hearing(event, whole, viewer) == HEARS_NOTHING)
            continue;
        if (event->kind == PART_REACHED)
            hear_blow(&reading, event);
        else if (event->kind == PART_ITEMS && !whole->who.foe)
            hear_gain(&reading, whole->who, event);
        else if (event == whole)
            hear(&reading, (Telling){events, event_at, viewer});
    }
    end_episode(&reading);
    tell_gains(&reading);
    g_ptr_array_sort(reading.recap->party, by_damage_dealt);
    reading.recap->best_blow = reading.best ? blow_text(reading.best) : NULL;
    return reading.recap;
}
