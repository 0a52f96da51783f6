
#include <glib/gstdio.h>
#include <string.h>

#include "command/run.h"
#include "seat/clock.h"
#include "seat/transaction.h"
#include "sheet/files.h"
#include "view/log/headlines.h"
#include "view/log/recapping.h"
#include "view/log/wording.h"

/* Microseconds to wait for a lock. A screen must not freeze, nor a host hold up the rest. */
enum { PATIENCE = 5000000, SCREEN_PATIENCE = 1000000, IMPATIENCE = 2000 };

static bool take_character(Seat *seat, const char *name, GError **error)
{
    g_autoptr(GPtrArray) party = g_ptr_array_new();
    EACH (Character, who, seat->table->characters)
        if (who->side == SIDE_PARTY && (character_in_sight(who) || name_equal(who->name, name)))
            g_ptr_array_add(party, who);
    g_autoptr(GPtrArray) names = list_names(party);
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    const int index = names_resolve(names, valid, "party member", error);
    if (index >= 0)
        seat->viewer = ((const Character *)party->pdata[index])->id;
    return index >= 0;
}

/* In seconds, or 0. */
static Whole last_changed(const char *path)
{
    GStatBuf file;
    return g_stat(path, &file) == 0 ? file.st_mtime : 0;
}

Seat *seat_open(const SeatOptions *options, GError **error)
{
    enum { LONG_BREAK_SECONDS = 6 * 60 * 60 };
    const Whole changed = last_changed(options->path);
    const bool rested =
        changed && g_get_real_time() / G_USEC_PER_SEC - changed >= LONG_BREAK_SECONDS;
    g_autoptr(Seat) seat = g_new(Seat, 1);
    *seat = (Seat){.store = store_open(options->path, options->mode,
                                       options->impatient ? IMPATIENCE : PATIENCE, error),
                   .table = table_new(),
                   .trends = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free,
                                                   (GDestroyNotify)g_ptr_array_unref),
                   .status.revision = -1,
                   .sheets = list_new(),
                   .viewer = options->watcher ? VIEWER_WATCHER : options->viewer,
                   .roller = roller_new(options->seed)};
    if (!seat->store)
        return NULL;
    seat_begin(seat, false);
    seat->changed_at = changed;
    seat->rested_at = rested ? seat->status.head : UNSET;
    if (!store_end(seat->store, NULL, error) ||
        (options->player && !take_character(seat, options->player, error)))
        return NULL;
    return g_steal_pointer(&seat);
}

void seat_close(Seat *seat)
{
    if (!seat)
        return;
    if (seat->on_screen)
        seat_attend(seat, false);
    record_free((Record *)seat->view);
    g_ptr_array_unref(seat->sheets);
    sight_clear(&seat->sight);
    g_clear_pointer(&seat->recent, g_ptr_array_unref);
    g_hash_table_unref(seat->trends);
    store_close(seat->store);
    table_free(seat->table);
    roller_free(seat->roller);
    g_free(seat->trouble);
    g_free(seat->sheet_path);
    g_free(seat);
}

Station seat_station(const Seat *seat)
{
    return station_of(seat->viewer);
}

const char *seat_path(const Seat *seat)
{
    return store_path(seat->store);
}

char *table_title(const char *path)
{
    char *title = g_filename_display_basename(path);
    if (g_str_has_suffix(title, ".tick"))
        *strrchr(title, '.') = '\0';
    return title;
}

bool seat_table_is_new(const Seat *seat)
{
    return seat->status.revision == 0;
}

bool seat_notice_sheet(Seat *seat, const char *path)
{
    const Whole loaded = sheet_loaded_digest(seat->table, path);
    const Whole now = seat->viewer == VIEWER_GM ? sheet_file_digest(path) : UNSET;
    /* A table from the first release has only the files' times to go by. */
    const bool edited =
        now != UNSET && (loaded == UNSET ? last_changed(path) > seat->changed_at : loaded != now);
    text_set(&seat->sheet_path, edited ? path : NULL);
    seat->sheet_digest = loaded;
    return edited;
}

void seat_attend(Seat *seat, bool present)
{
    /* A clock left running by a screen that died must not start again with the next one. */
    if (present && seat->viewer == VIEWER_GM)
        seat_refresh(seat);
    if (present && seat->viewer == VIEWER_GM && seat->status.clock.running &&
        !clock_is_running(seat)) {
        seat_begin(seat, true);
        Status status = seat->status;
        status.clock = (LiveClock){.speed = status.clock.speed, .remaining = TICK_MICROSECONDS};
        seat_commit(seat, status, NULL);
    }
    seat->on_screen = present;
    seat->view_is_stale = true;
    store_set_patience(seat->store, SCREEN_PATIENCE);
    seat_show_presence(seat, present);
}

void seat_show_presence(Seat *seat, bool present)
{
    if (seat->viewer != VIEWER_WATCHER)
        store_set_present(
            seat->store,
            seat->viewer == VIEWER_GM ? PRESENCE_GM_SCREEN : PRESENCE_HOST + seat->viewer, present);
}

void seat_stop_waiting(Seat *seat)
{
    store_set_patience(seat->store, IMPATIENCE);
}

bool seat_announce_hosting(Seat *seat, const Hosting *hosting, GError **error)
{
    seat_begin(seat, true);
    store_set_hosting(seat->store, hosting);
    store_set_present(seat->store, PRESENCE_HOST, true);
    seat->view_is_stale = true;
    Status status = seat->status;
    return store_end(seat->store, &status, error);
}

int seat_doorbell(Seat *seat)
{
    return store_doorbell(seat->store);
}

Whole seat_poll_interval(Seat *seat)
{
    /* Even with a doorbell, some file systems never ring it, nor does a file that is put back. */
    return seat_doorbell(seat) < 0 || seat->trouble ? G_USEC_PER_SEC / 2 : 5LL * G_USEC_PER_SEC;
}

static guint company_digest(const Seat *seat)
{
    guint digest = clock_is_running(seat);
    if (seat->viewer != VIEWER_GM)
        return digest;
    digest = digest * 31 + store_present_elsewhere(seat->store, PRESENCE_HOST);
    EACH (const Character, who, seat->table->characters)
        if (who->side == SIDE_PARTY)
            digest = digest * 31 + store_present_elsewhere(seat->store, PRESENCE_HOST + who->id);
    return digest;
}

bool seat_refresh(Seat *seat)
{
    g_autoptr(GError) trouble = NULL;
    seat_begin(seat, false);
    store_end(seat->store, NULL, &trouble);
    if (g_strcmp0(seat->trouble, trouble ? trouble->message : NULL) != 0) {
        text_set(&seat->trouble, trouble ? trouble->message : NULL);
        seat->view_is_stale = true;
    }
    const guint company = company_digest(seat);
    seat->view_is_stale = seat->view_is_stale || company != seat->company;
    seat->company = company;
    return seat->view_is_stale;
}

const char *seat_trouble(const Seat *seat)
{
    return seat->trouble;
}

char *seat_back_up(Seat *seat, const char *to, GError **error)
{
    seat_begin(seat, false);
    char *copy = store_back_up(seat->store, to);
    store_end(seat->store, NULL, error);
    return copy;
}

bool seat_keep_recent_copy(Seat *seat, GError **error)
{
    seat_begin(seat, false);
    if (seat->viewer == VIEWER_GM && !seat_table_is_new(seat))
        store_keep_recent(seat->store);
    return store_end(seat->store, NULL, error);
}

static GPtrArray *read_session(Seat *seat, Whole session, GError **error)
{
    seat_begin(seat, false);
    const Whole head = seat->status.head;
    const Range moves =
        session == EVERY_SESSION
            ? (Range){0, head}
            : store_session_moves(seat->store, head, session == LAST_SESSION ? FOREVER : session);
    g_autoptr(GPtrArray) events = store_events(seat->store, seat->viewer, head, moves, FOREVER);
    return store_end(seat->store, NULL, error) &&
                   (session == EVERY_SESSION || events_keep_session(events, session, error))
               ? g_steal_pointer(&events)
               : NULL;
}

char *seat_take_notice(Seat *seat)
{
    return store_take_notice(seat->store);
}

static GPtrArray *read_latest(Seat *seat, Whole most, GError **error)
{
    seat_begin(seat, false);
    const Whole head = seat->status.head;
    g_autoptr(GPtrArray) events =
        store_events(seat->store, seat->viewer, head, (Range){0, head}, most);
    return store_end(seat->store, NULL, error) ? g_steal_pointer(&events) : NULL;
}

GPtrArray *seat_latest_headlines(Seat *seat, Whole most, GError **error)
{
    g_autoptr(GPtrArray) events = read_latest(seat, most, error);
    return events ? events_to_headlines(events, seat->viewer, table_rules(seat->table)->health)
                  : NULL;
}

GPtrArray *seat_log(Seat *seat, Whole session, GError **error)
{
    g_autoptr(GPtrArray) events = read_session(seat, session, error);
    return events ? events_to_log(events, seat->viewer) : NULL;
}

Recap *seat_recap(Seat *seat, Whole session, GError **error)
{
    g_autoptr(GPtrArray) events = read_session(seat, session, error);
    return events ? recap_new(events, seat->viewer, table_rules(seat->table)->health) : NULL;
}

char *seat_export(Seat *seat, const char *who, GError **error)
{
    if (seat->viewer != VIEWER_GM)
        return fail_null(error, "Only the GM can export");
    seat_begin(seat, false);
    char *text = export_by_words(seat->table, store_library(seat->store), who, error);
    if (!store_end(seat->store, NULL, text ? error : NULL))
        g_clear_pointer(&text, g_free);
    return text;
}
