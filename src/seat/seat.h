/* One person at one table. The screen, the subcommands and the host all come through here. */
#pragma once

#include "base/json.h"
#include "command/command.h"
#include "store/mode.h"
#include "view/drafts/crafting.h"
#include "view/drafts/creation.h"
#include "view/drafts/drafts.h"
#include "view/log/recap.h"
#include "view/sheet/sheet.h"

#define HOST_LOOPBACK "127.0.0.1"
#define HOST_EVERYWHERE "0.0.0.0"
#define HOST_PORT "2323"

#define REMOTE_VARIABLE "TABLETICK_REMOTE" /* set for a screen that is served over ssh */

typedef struct Seat Seat;

typedef struct {
    const char *path;
    StoreMode mode;
    const char *player; /* the character played; NULL for the GM */
    bool watcher;
    Whole seed;     /* or UNSET */
    Whole viewer;   /* a Guest's id, in place of `player` and `watcher`; or 0 */
    bool impatient; /* it fails with FAULT_LOCKED rather than wait for a lock */
} SeatOptions;

Seat *seat_open(const SeatOptions *options, GError **error);
void seat_close(Seat *seat);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Seat, seat_close)
Station seat_station(const Seat *seat);
const char *seat_path(const Seat *seat);
/* The file's name, with no folder or ending. */
char *table_title(const char *path);
/* Whether no move was ever made at this table. */
bool seat_table_is_new(const Seat *seat);
/* Whether the sheet file differs from when it was last loaded. If so, the View suggests it. */
bool seat_notice_sheet(Seat *seat, const char *path);
/* The command that loads a file. */
char *load_command(const char *path);

/* Makes this seat known to the others as a screen, or no longer. The live clock needs a GM's. */
void seat_attend(Seat *seat, bool present);

/* Only shows it to the others as there, as for a web page. */
void seat_show_presence(Seat *seat, bool present);
/* Makes it impatient from now on. */
void seat_stop_waiting(Seat *seat);

/* Tells the others where this process serves the table, for as long as the seat is open. */
bool seat_announce_hosting(Seat *seat, const Hosting *hosting, GError **error);

typedef struct {
    char *error;       /* NULL if the command was accepted */
    bool locked;       /* it failed only because another program had the table */
    GPtrArray *lines;  /* what it told this seat */
    char *headline;    /* the same in brief; NULL for a query */
    GPtrArray *answer; /* the part of that which is not in the log, as an outline */
    json_t *result;
    const Command *command;
    char *notice;      /* about the table file, such as that it has been upgraded; or NULL */
    char *odds;        /* the odds that were asked for, which a screen works out in its own time */
    GPtrArray *series; /* or else here they are */
} Reply;

/* `selected` is the id of who is meant when WHO is left out, or 0. */
Reply *seat_run(Seat *seat, const char *line, Whole selected);
/* As above, unless this seat has lately saved a move under the same ticket. Odds are left in
 * `odds`, as for a screen. */
Reply *seat_run_once(Seat *seat, const char *line, const char *ticket);
/* Whether this seat has lately saved a move under that ticket. */
bool seat_has_ticket(Seat *seat, const char *ticket, GError **error);
void reply_free(Reply *reply);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reply, reply_free)

typedef enum { PREVIEW_ACCEPTED, PREVIEW_REFUSED, PREVIEW_INCOMPLETE } PreviewKind;

/* What the line would do, from running it on a copy with no dice. */
char *seat_preview(Seat *seat, const char *line, Whole selected, PreviewKind *kind);
typedef struct {
    size_t start; /* of the word */
    bool goes_on; /* it is part of a longer one, such as a path */
} Completion;

/* What the line's last word could become. */
GPtrArray *seat_complete(Seat *seat, const char *line, Whole selected, Completion *completion);

/* Turns readable when seat_refresh may have something new. */
int seat_doorbell(Seat *seat);
/* Microseconds between refreshes that nothing has asked for. */
Whole seat_poll_interval(Seat *seat);
#define NO_DOORBELL                                                                                \
    "The system can't watch the table (see fs.inotify's limits), so others' moves may show half "  \
    "a second late"
/* Catches up on others' moves. Returns whether anything that a View shows has changed. */
bool seat_refresh(Seat *seat);
/* Why the latest refresh couldn't read the table, or NULL. */
const char *seat_trouble(const Seat *seat);
/* Copies the table to a new file; with NULL or a folder, to a dated one. Returns its path. */
char *seat_back_up(Seat *seat, const char *to, GError **error);
/* For the GM, adds to the few recent copies in the state folder, if anything has changed. */
bool seat_keep_recent_copy(Seat *seat, GError **error);
/* Makes the live clock's tick if it is due and no other screen has made it. */
bool seat_tick_live(Seat *seat, GError **error);

/* What there is to say of the table file since the last Reply, once; or NULL. */
char *seat_take_notice(Seat *seat);
/* The Headlines of the last lines of the log: as many lines as `most`, unless that is all of it. */
GPtrArray *seat_latest_headlines(Seat *seat, Whole most, GError **error);
/* The log of a game session, EVERY_SESSION or LAST_SESSION, as LogLines in this seat's words. */
GPtrArray *seat_log(Seat *seat, Whole session, GError **error);
Recap *seat_recap(Seat *seat, Whole session, GError **error);
/* A sheet file of a WHO or, for "", of everything. For the GM only. */
char *seat_export(Seat *seat, const char *who, GError **error);

/* These stay valid until seat_view next gives a new View. The SheetView is NULL for an unknown id.
 */
const View *seat_view(Seat *seat);
const SheetView *seat_sheet(Seat *seat, Whole id);
/* A list of Trend, valid until the next call or View. It is empty but for the GM, or for a player's
 * own. */
const GPtrArray *seat_trends(Seat *seat, Whole id);
/* What `show --json` would print, as of the latest View. */
json_t *seat_state(const Seat *seat);
/* As seat_run, but in place of this seat's last move, if nothing has come since. */
Reply *seat_run_instead(Seat *seat, const char *line, Whole selected);
/* Whom a line would be about, or NULL if it doesn't say yet. */
char *seat_subjects(Seat *seat, const char *line, Whole selected);
/* A list of the PastMoves that a correction could reach, the newest first. */
GPtrArray *seat_history(Seat *seat);
/* Each fills in what a draft's choices come to, as of the latest View. */
void seat_shape(const Seat *seat, Shape *shape);
/* See shape_odds_text. It reads no file, so a child process may call it. */
char *seat_shape_odds(const Seat *seat, const Shape *shape, Whole target);
void seat_stride(const Seat *seat, Stride *stride);
void seat_roll_call(const Seat *seat, RollCall *call);
/* A list of the Errands that are open to this seat. */
GPtrArray *seat_errands(const Seat *seat);
void seat_collab(const Seat *seat, CollabDraft *collab);
void seat_build(const Seat *seat, Build *build);
void seat_craft(const Seat *seat, Crafting *crafting);
void seat_create(const Seat *seat, Creation *creation);
/* The Series that an `odds` command asks for. It can take seconds, and reads no file. */
GPtrArray *seat_odds(const Seat *seat, const char *request, GError **error);
