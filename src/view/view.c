#include "view/view.h"

#include "view/describe.h"

#define TONE(Type, member)                                                                         \
    CHOICE(Type, member, "plain", "routine", "alert", "round", "turn", "note", "whisper", "said")

const Schema GAUGE_SCHEMA =
    DESCRIBE(Gauge, CHOICE(Gauge, kind, "health", "bandwidth", "endurance", "burst"),
             VALUE(AMOUNT, Gauge, max), VALUE(AMOUNT, Gauge, value), VALUE(AMOUNT, Gauge, reserved),
             VALUE(AMOUNT, Gauge, extra), VALUE(AMOUNT, Gauge, next), VALUE(AMOUNT, Gauge, worst),
             VALUE(WHOLE, Gauge, lasts), VALUE(TEXT, Gauge, change), VALUE(BOOL, Gauge, at_risk));

const Schema TREND_SCHEMA =
    DESCRIBE(Trend, INNER(RECORD, Trend, now, GAUGE_SCHEMA), VALUE(NUMBERS, Trend, values));

const Schema OFFER_VIEW_SCHEMA =
    DESCRIBE(Offer, VALUE(TEXT, Offer, command), VALUE(TEXT, Offer, tail),
             CHOICE(Offer, asks, "nothing", "words", "target"), VALUE(TEXT, Offer, price),
             VALUE(TEXT, Offer, why_not));

const Schema LOG_LINE_SCHEMA =
    DESCRIBE(LogLine, VALUE(TEXT, LogLine, text), TONE(LogLine, tone), VALUE(WHOLE, LogLine, ticks),
             VALUE(WHOLE, LogLine, fight), VALUE(WHOLE, LogLine, round));

const Schema HEADLINE_SCHEMA = DESCRIBE(
    Headline, TONE(Headline, tone), VALUE(WHOLE, Headline, ticks), VALUE(TEXTS, Headline, working),
    CHOICE(Headline, news, "none", "result", "boon", "condition", "harm", "waiting", "whisper",
           "fall", "said"),
    {FIELD(BOOL, Headline, offers_reaction), .flags = PASSING},
    {FIELD(WHOLE, Headline, made), .flags = PASSING}, {FIELD(NUMBERS, Headline, hurt)},
    {FIELD(WHOLE, Headline, died)});

const Schema FACE_SCHEMA = DESCRIBE(Face, CHOICE(Face, kind, "plain", "struck", "power", "sync"),
                                    VALUE(BOOL, Face, leads));

const Schema DICE_SUM_SCHEMA =
    DESCRIBE(DiceSum, INNER(LIST, DiceSum, faces, FACE_SCHEMA), VALUE(TEXT, DiceSum, total));

const Schema DICE_CARD_SCHEMA =
    DESCRIBE(DiceCard, INNER(LIST, DiceCard, faces, FACE_SCHEMA),
             INNER(LIST, DiceCard, sums, DICE_SUM_SCHEMA), VALUE(TEXT, DiceCard, verdict),
             VALUE(TEXT, DiceCard, chance));

const Schema ENTRY_SCHEMA = DESCRIBE(
    Entry, WHO(Entry, id), VALUE(BOOL, Entry, foe), VALUE(BOOL, Entry, benched),
    VALUE(BOOL, Entry, unseen), VALUE(BOOL, Entry, awaited), VALUE(BOOL, Entry, dead),
    VALUE(BOOL, Entry, overloaded), VALUE(WHOLE, Entry, initiative),
    CHOICE(Entry, wounds, "none", "hurt", "bloodied", "down"), VALUE(TEXT, Entry, health_word),
    INNER(RECORD, Entry, health, GAUGE_SCHEMA), INNER(LIST, Entry, gauges, GAUGE_SCHEMA),
    VALUE(TEXT, Entry, status), VALUE(TEXT, Entry, team), VALUE(TEXT, Entry, omen),
    VALUE(BOOL, Entry, commanded), WHO(Entry, summoner), VALUE(WHOLE, Entry, space),
    VALUE(TEXT, Entry, token), VALUE(WHOLE, Entry, steps), VALUE(TEXT, Entry, kind),
    INNER(RECORD, Entry, show, OFFER_VIEW_SCHEMA));

const Schema PAST_MOVE_SCHEMA =
    DESCRIBE(PastMove, VALUE(WHOLE, PastMove, number), VALUE(WHOLE, PastMove, corrected_by),
             VALUE(TEXT, PastMove, actor), VALUE(TEXT, PastMove, outcome),
             INNER(RECORD, PastMove, amend, OFFER_VIEW_SCHEMA),
             INNER(RECORD, PastMove, retract, OFFER_VIEW_SCHEMA));

const Schema RUNNER_SCHEMA = DESCRIBE(
    Runner, VALUE(BOOL, Runner, foe), VALUE(BOOL, Runner, down), VALUE(BOOL, Runner, finished),
    VALUE(BOOL, Runner, tires_first), VALUE(WHOLE, Runner, place), VALUE(AMOUNT, Runner, mph),
    VALUE(AMOUNT, Runner, yards), VALUE(AMOUNT, Runner, next_yards), VALUE(AMOUNT, Runner, gap),
    VALUE(AMOUNT, Runner, next_gap), VALUE(TEXT, Runner, effort),
    INNER(RECORD, Runner, pace, OFFER_VIEW_SCHEMA),
    INNER(RECORD, Runner, faster, OFFER_VIEW_SCHEMA),
    INNER(RECORD, Runner, slower, OFFER_VIEW_SCHEMA),
    INNER(RECORD, Runner, leave, OFFER_VIEW_SCHEMA));

const Schema GUEST_SCHEMA =
    DESCRIBE(Guest, VALUE(WHOLE, Guest, id), VALUE(TEXT, Guest, user), VALUE(TEXT, Guest, code),
             VALUE(TEXT, Guest, login), VALUE(TEXT, Guest, token), VALUE(BOOL, Guest, connected),
             INNER(RECORD, Guest, invite, OFFER_VIEW_SCHEMA),
             INNER(RECORD, Guest, revoke, OFFER_VIEW_SCHEMA));

const Schema HOSTING_SCHEMA =
    DESCRIBE(Hosting, VALUE(TEXT, Hosting, address), VALUE(TEXT, Hosting, fingerprint),
             VALUE(WHOLE, Hosting, port), VALUE(TEXT, Hosting, site));

static const Schema CLOCK_SCHEMA =
    DESCRIBE(Clock, VALUE(BOOL, Clock, running), VALUE(AMOUNT, Clock, speed),
             {FIELD(WHOLE, Clock, deadline)}, {FIELD(WHOLE, Clock, remaining)},
             INNER(RECORD, Clock, toggle, OFFER_VIEW_SCHEMA));

static const Schema UNDO_SCHEMA = DESCRIBE(Undo, VALUE(TEXT, Undo, command),
                                           VALUE(TEXT, Undo, headline), VALUE(TEXT, Undo, actor));

const Schema LEGEND_ROW_SCHEMA =
    DESCRIBE(LegendRow, VALUE(TEXT, LegendRow, mark), VALUE(TEXT, LegendRow, text),
             CHOICE(LegendRow, look, "floor", "wall", "barrier", "rough", "cover", "hazard"),
             VALUE(BOOL, LegendRow, used));

static const Schema MAP_VIEW_SCHEMA =
    DESCRIBE(MapView, VALUE(WHOLE, MapView, width), VALUE(TEXTS, MapView, rows),
             INNER(LIST, MapView, legend, LEGEND_ROW_SCHEMA), {FIELD(NUMBERS, MapView, secrets)},
             {FIELD(NUMBERS, MapView, party_starts)}, {FIELD(NUMBERS, MapView, other_starts)});

const Schema VIEW_SCHEMA = DESCRIBE(
    View, CHOICE(View, station, "gm", "player", "watcher"), WHO(View, own), WHO(View, acting),
    WHO(View, next), WHO(View, overloaded), WHO(View, newest), VALUE(WHOLE, View, round),
    VALUE(BOOL, View, decided), VALUE(WHOLE, View, finish), VALUE(WHOLE, View, ticks),
    INNER(RECORD, View, clock, CLOCK_SCHEMA), INNER(RECORD, View, map, MAP_VIEW_SCHEMA),
    INNER(LIST, View, maps, OFFER_VIEW_SCHEMA), INNER(LIST, View, entries, ENTRY_SCHEMA),
    INNER(LIST, View, runners, RUNNER_SCHEMA), INNER(LIST, View, log, LOG_LINE_SCHEMA),
    INNER(LIST, View, headlines, HEADLINE_SCHEMA), INNER(RECORD, View, dice, DICE_CARD_SCHEMA),
    INNER(RECORD, View, own_dice, DICE_CARD_SCHEMA), INNER(RECORD, View, undo, UNDO_SCHEMA),
    INNER(RECORD, View, suggestion, OFFER_VIEW_SCHEMA),
    INNER(LIST, View, reactions, OFFER_VIEW_SCHEMA),
    INNER(RECORD, View, initiative, OFFER_VIEW_SCHEMA),
    INNER(RECORD, View, end_turn, OFFER_VIEW_SCHEMA), INNER(LIST, View, delays, OFFER_VIEW_SCHEMA),
    VALUE(TEXT, View, standing), INNER(RECORD, View, hosting, HOSTING_SCHEMA),
    INNER(LIST, View, guests, GUEST_SCHEMA));

const Entry *view_entry(const View *view, Whole id)
{
    EACH (const Entry, entry, view->entries)
        if (entry->id == id)
            return entry;
    return NULL;
}

char *guest_link(const Hosting *hosting, const char *token, const char *address)
{
    if (!hosting->site || !token)
        return NULL;
    GString *link = g_string_new(hosting->site);
    if (address)
        g_string_replace(link, hosting->address, address, 1);
    g_string_append_printf(link, "#%s", token);
    return g_string_free(link, FALSE);
}

Whole time_to_tick(Whole deadline, Amount speed, Whole remaining)
{
    const double left = deadline
                            ? (double)(deadline - g_get_monotonic_time()) * amount_points(speed)
                            : (double)remaining;
    return (Whole)CLAMP(left, 0, TICK_MICROSECONDS);
}
