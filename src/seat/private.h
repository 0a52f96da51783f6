/* What the seat's own files share. */
#pragma once

#include "seat/seat.h"
#include "seat/view.h"

struct Seat {
    Store *store;

    Table *table;
    Status status; /* as of `table` */
    Viewer viewer;
    Roller *roller;
    bool on_screen;
    char *trouble; /* why the table can't be read now, or NULL */
    View *view;
    bool view_is_stale;
    guint company;    /* a digest of who else is there */
    Whole undo_stamp; /* of the latest move when the View was made */
};

/* Begins a transaction, and catches up on others' moves. */
void seat_begin(Seat *seat, bool writing);
/* Commits the transaction, and takes over `*table` as the table that it leaves. */
bool seat_commit(Seat *seat, Status status, Table **table, GError **error);

/* Saves a move, and takes its table out of the scene. */
bool seat_commit_move(Seat *seat, Status status, const Move *move, Scene *scene,
                      const Shelf *shelf);
/* Runs a line with no dice, and saves nothing. */
Call *seat_rehearse(Seat *seat, const char *line, Whole selected, bool completing);
/* Carries out what a COMMAND_REQUEST asked for, and ends the transaction. */
bool seat_grant(Seat *seat, Call *call);
bool seat_may_undo(const Seat *seat, const MoveSummary *move, GError **error);

bool clock_is_running(const Seat *seat);
void clock_start(LiveClock *clock, Amount speed);
void clock_stop(LiveClock *clock);
/* Holds a running clock during an overload, and lets it go after. */
void clock_follow(LiveClock *clock, const Table *table);

void view_free(View *view);
