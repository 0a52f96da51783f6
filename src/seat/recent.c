#include "seat/recent.h"

#include "base/text.h"
#include "seat/private.h"
#include "view/describe.h"
#include "view/log/dice_card.h"
#include "view/log/headlines.h"
#include "view/log/wording.h"

enum {
    LINES_KEPT = 150, /* how far back news reaches; the log's page reads the rest */
    LINES_IN_A_VIEW = 50,
};

typedef struct {
    RECORD_HEAD;
    Whole move;
    Whole stamp, last_event; /* see MoveSummary */
    bool corrects;
    GPtrArray *log, *headlines;
    DiceCard dice, own_dice;
} ToldMove;

static const Schema TOLD_MOVE_SCHEMA =
    DESCRIBE(ToldMove, INNER(LIST, ToldMove, log, LOG_LINE_SCHEMA),
             INNER(LIST, ToldMove, headlines, HEADLINE_SCHEMA),
             INNER(RECORD, ToldMove, dice, DICE_CARD_SCHEMA),
             INNER(RECORD, ToldMove, own_dice, DICE_CARD_SCHEMA));

static GPtrArray *headlines_of(const Seat *seat, const GPtrArray *events)
{
    return events_to_headlines(events, seat->viewer, table_rules(seat->table)->health);
}

static ToldMove *tell_move(Seat *seat, Whole move, const MoveSummary *summary)
{
    ToldMove *told = RECORD_NEW(ToldMove, &TOLD_MOVE_SCHEMA, NULL);
    told->move = move;
    told->stamp = summary ? summary->stamp : 0;
    told->last_event = summary ? summary->last_event : UNSET;
    told->corrects = summary && summary->corrects;
    g_autoptr(GPtrArray) events =
        store_move_events(seat->store, seat->viewer, seat->status.head, move, LINES_KEPT);
    g_ptr_array_extend_and_steal(told->log, events_to_log(events, seat->viewer));
    g_ptr_array_extend_and_steal(told->headlines, headlines_of(seat, events));
    dice_card_fill(&told->dice, events, seat->viewer, 0);
    if (seat_station(seat) == STATION_PLAYER)
        dice_card_fill(&told->own_dice, events, seat->viewer, seat->viewer);
    return told;
}

static bool is_current(const ToldMove *told, Whole move, const MoveSummary *summary)
{
    return told->move == move && summary && told->stamp == summary->stamp &&
           told->last_event == summary->last_event;
}

/* Goes back from the head until it meets a move that is told already; those before that one stand
 * too. A correction that has come or gone since changes them all. */
static void catch_up(Seat *seat)
{
    g_autoptr(GPtrArray) old = seat->recent ? seat->recent : list_new();
    GPtrArray *moves = seat->recent = list_new(); /* the newest first */
    guint lines = 0;
    bool met = false;
    for (Whole move = seat->status.head; move >= 0 && lines < LINES_KEPT; move--) {
        met = met && old->len > 0;
        g_autoptr(MoveSummary) summary = met ? NULL : store_move(seat->store, move);
        while (!met && old->len > 0 && ((const ToldMove *)old->pdata[0])->move >= move) {
            const ToldMove *first = old->pdata[0];
            if ((met = is_current(first, move, summary)))
                break;
            g_ptr_array_remove_range(old, 0, first->corrects ? old->len : 1);
        }
        ToldMove *told = met ? g_ptr_array_steal_index(old, 0) : tell_move(seat, move, summary);
        if (!met && told->corrects)
            g_ptr_array_set_size(old, 0);
        move = told->move;
        lines += told->log->len;
        if (told->log->len > 0 || told->corrects || moves->len == 0)
            g_ptr_array_add(moves, told);
        else
            record_free(&told->record);
    }
}

static void copy_card(DiceCard *to, const DiceCard *from)
{
    if (to->name || !from->name)
        return;
    record_rename(&to->record, from->name);
    EACH_FIELD (field, &DICE_CARD_SCHEMA)
        field_copy(&to->record, &from->record, field);
}

static void prepend_shared(GPtrArray *list, const GPtrArray *earlier, guint most)
{
    for (guint i = earlier->len; i-- > 0 && list->len < most;)
        g_ptr_array_insert(list, 0, record_share(earlier->pdata[i]));
}

void recent_describe(Seat *seat, View *view)
{
    catch_up(seat);
    EACH (const ToldMove, told, seat->recent) {
        prepend_shared(view->log, told->log, LINES_IN_A_VIEW);
        prepend_shared(view->headlines, told->headlines, G_MAXUINT);
        copy_card(&view->dice, &told->dice);
        copy_card(&view->own_dice, &told->own_dice);
    }
}

char *move_headline(Seat *seat, Whole head, Whole move)
{
    g_autoptr(MoveSummary) summary = store_move(seat->store, move);
    /* A correction's own line is its last, after all that it played again. */
    g_autoptr(GPtrArray) events = store_move_events(seat->store, seat->viewer, head, move,
                                                    summary && summary->corrects ? 1 : LINES_KEPT);
    g_autoptr(GPtrArray) headlines = headlines_of(seat, events);
    return headlines_text(headlines);
}
