/* What the seat's own files share. */
#pragma once

#include "seat/seat.h"
#include "store/store.h"
#include "view/filter.h"

struct Seat {
    Store *store;
    Table *table;
    Status status; /* as of `table` */
    Viewer viewer;
    Roller *roller;
    bool on_screen;
    const char *ticket; /* of the command that is being run, or NULL */
    char *trouble;      /* why the table can't be read now, or NULL */

    View *view;
    Sight sight;        /* what the View was made from */
    GPtrArray *sheets;  /* those of the View that have been asked for */
    GHashTable *trends; /* the lists that have been asked for, by the character's id */
    GPtrArray *recent;  /* see seat/recent.c; or NULL */
    bool view_is_stale;
    guint company; /* a digest of who else is there */
    Whole
        rested_at; /* the head move, if the table had lain for hours when it was opened; or UNSET */
    char *sheet_path;   /* the sheet file that it was opened by, if that has been edited; or NULL */
    Whole sheet_digest; /* of the version of it that had been loaded by then */
    Whole changed_at;   /* when the table file had last been written, as it was opened */
    Whole own_stamp;    /* of the last move that this seat made */
    Whole undo_stamp;   /* of the latest move when the View was made */
};
