/* The table file: the state as JSON documents, and every move with its patches and events.
 *
 * Work goes between store_begin and store_end. The first failure in between is kept, makes the
 * rest do nothing, and is what store_end reports. */
#pragma once

#include "game/scene.h"
#include "sheet/library.h"
#include "store/mode.h"
#include "store/patch.h"
#include "view/view.h"

typedef struct Store Store;

/* `patience` is how many microseconds to wait for another program's lock. */
Store *store_open(const char *path, StoreMode mode, Whole patience, GError **error);
void store_close(Store *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Store, store_close)
/* Absolute, with links resolved. */
const char *store_path(const Store *store);

/* What its user should be told of the file, once; or NULL. */
char *store_take_notice(Store *store);
void store_set_patience(Store *store, Whole microseconds);
LibrarySource *store_library(Store *store);

/* The live clock, which is outside the history of moves. */
typedef struct {
    bool running;
    Amount speed;
    Whole deadline;  /* of the next tick, by g_get_monotonic_time; 0 while paused or held */
    Whole remaining; /* microseconds of game time to the next tick, when there is no deadline */
} LiveClock;

typedef struct {
    Whole revision; /* rises with every commit, undo included */
    Whole head;     /* the latest move that stands */
    Whole last_id;
    LiveClock clock;
} Status;

/* Returns whether `status` could be read. Either way, store_end follows. */
bool store_begin(Store *store, bool writing, Status *status);
/* With a status, commits it at a new revision and tells other processes. With NULL, leaves the
 * file as it was. */
bool store_end(Store *store, Status *status, GError **error);

/* Reads into `table` the documents that differ from those last read or saved, or fails and leaves
 * it alone. */
bool store_catch_up(Store *store, Table *table);

/* Copies the table to a new file; with NULL or a folder, to a dated one. Returns its path. */
char *store_back_up(Store *store, const char *to);
/* Adds to the few recent copies that are kept without being asked for. */
void store_keep_recent(Store *store);

/* What it takes to play a move again. Its name is the line that was typed, which is only shown. */
typedef struct {
    RECORD_HEAD;
    Whole origin; /* the move that first made it; 0 for the one being added */
    Whole made;   /* as an Event's, which a correction keeps */
    Viewer viewer;
    bool running;                         /* the live clock was */
    char *acts, *joiners, *sides, *faces; /* as JSON */
} Replay;

extern const Schema REPLAY_SCHEMA;

typedef struct {
    const char *actor, *command;
    Viewer viewer;
    const GPtrArray *events;
    const GPtrArray *replays; /* its own or, of a correction, all that it played */
    Whole corrects; /* of a correction: the first of the moves whose place it takes; otherwise 0 */
    Whole target;   /* the one of them that it changes */
    bool rolled;    /* so a player can't undo it */
    bool live;      /* an uneventful live tick, which joins one that comes just before it */
    bool talk;      /* it changed nothing, so what has been undone can still be redone */
} Move;

/* Saves the table's Changes, and those of the library, which may be NULL. */
void store_add_move(Store *store, Status *status, const Move *move, const Table *table,
                    const Library *library);
/* Whether any move that could be redone is somebody else's. */
bool store_could_redo_others(Store *store, Whole head, Viewer viewer);
/* Adds to the log what is no move, and so stays there whatever is undone. */
void store_add_aside(Store *store, Whole head, const GPtrArray *events);

typedef struct {
    char *actor, *command;
    Viewer viewer;
    bool rolled;
    Whole corrects, target;
    Whole stamp;      /* tells it from any other move that has had its place */
    Whole last_event; /* changes when its part of the log grows */
} MoveSummary;

/* NULL if there is no such move. */
MoveSummary *store_move(Store *store, Whole id);
void move_summary_free(MoveSummary *summary);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MoveSummary, move_summary_free)
/* Undoes the head move, or redoes the one after it. */
void store_step(Store *store, Status *status, PatchDirection direction);
/* The Events of those moves, as they stand at `head`: all of them, or enough of the last for `most`
 * lines of this viewer's log. They are not yet filtered. */
GPtrArray *store_events(Store *store, Viewer viewer, Whole head, Range moves, Whole most);

/* The Events of one move, as store_events gives them. */
static inline GPtrArray *store_move_events(Store *store, Viewer viewer, Whole head, Whole move,
                                           Whole most)
{
    return store_events(store, viewer, head, (Range){move, move}, most);
}
/* Moves that hold all of a game session, or of the last one if there is no such. */
Range store_session_moves(Store *store, Whole head, Whole session);

typedef struct {
    Viewer viewer;
    char *user, *code; /* for ssh */
    char *token;       /* for the web; NULL until a table of format 1 is upgraded */
} Invite;

/* A list that owns its Invites. */
GPtrArray *store_invites(Store *store);
void store_add_invite(Store *store, const Invite *invite);
void store_remove_invite(Store *store, Viewer viewer);
/* A ticket names one request of one seat, so that a request which is sent again is known. */
bool store_has_ticket(Store *store, Viewer viewer, const char *ticket);
void store_add_ticket(Store *store, Viewer viewer, const char *ticket);

/* Fills in where the table is being hosted now, if it is; or else just the port it last had. */
void store_hosting(Store *store, Hosting *hosting);
void store_set_hosting(Store *store, const Hosting *hosting);

/* Who has the table open. A player's is PRESENCE_HOST plus their character's id. */
typedef Whole Presence;
enum { PRESENCE_GM_SCREEN, PRESENCE_HOST };

void store_set_present(Store *store, Presence presence, bool present);
bool store_present_elsewhere(const Store *store, Presence presence);
/* A descriptor that turns readable when another process commits, arrives or leaves; or -1 if the
 * system has none to spare. */
int store_doorbell(Store *store);
