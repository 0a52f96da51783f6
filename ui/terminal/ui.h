/* The state of one screen. It sees a View, and changes the table only by running commands. */
#pragma once

#include "base/job.h"
#include "seat/seat.h"
#include "ui/terminal/draw/panel.h"
#include "ui/terminal/prompt.h"

typedef enum {
    AREA_NONE,
    AREA_ORDER,
    AREA_SHEET,
    AREA_LOG,
    AREA_DICE,
    AREA_PARTY,
    AREA_CHASE,
    AREA_MAP,
    AREA_OVERLOAD,
    AREA_PAGE,
    AREA_ASIDE,
    AREAS
} Area;

enum { LEAST_FOR_COLUMNS = 60 }; /* only a player's screen may be narrower */

struct Ui {
    Seat *seat;
    const View *view;
    Canvas canvas;

    Area focus;
    Scroll scrolls[AREAS];

    Whole selected; /* a character's id, or 0 */
    Prompt prompt;
    GPtrArray *pages;   /* of Page, the one in front last */
    bool shows_working; /* under each headline */
    bool strayed;       /* text is being typed on a page that takes none */
    char *message;      /* shown until the next key */
    Role message_role;
    char *lookahead;  /* the preview for the sheet's cursor, or NULL until it is worked out */
    GString *offered; /* the letters that the footer has on offer */
    Job host;
    char *address; /* that links are given with, if the GM has picked one */

    /* What the last View showed, to notice what has changed. */
    Whole acting, overloaded;
    Whole heard_until; /* when the latest move that it has reacted to was made */
    Whole seen_until;  /* the same for the news that its user has dismissed */
    GArray *dismissed; /* marks of any later news that has been, while older news waits */
    GArray *struck;    /* the ids of those who have just been hurt */
    Whole flash_ends;  /* when they stop standing out, or 0 */

    /* What has come up, for present_news to open a page on. */
    Reply *reply;
    char *asked; /* the command that it answers */
    Whole fallen;
    Whole keys;            /* pressed so far */
    Whole run_key, run_of; /* the key that last stepped an intensity; and a digest of which */
    RollCall *roll_call;   /* the latest, or NULL */
    int map_left, map_top; /* the first column and row that are in sight */
    Shape *aiming;         /* a use that needs its targets */

    GPtrArray *scraps; /* texts that last until the next frame */
    bool leaving;
};

void ui_say(Ui *ui, Role role, const char *format, ...) G_GNUC_PRINTF(3, 4);

void ui_select(Ui *ui, Whole id);
/* Whose sheet is shown, and whom the keys act for: a player's own, or the GM's selection. */
const SheetView *ui_subject(const Ui *ui);
/* The first character whose overload this seat could settle, or NULL. */
const SheetView *ui_overloaded(const Ui *ui);
bool ui_is_gm(const Ui *ui);
bool ui_fight_is_decided(const Ui *ui);
/* How far the live clock has got towards its tick, from 0 to 1; 0 while it is not moving. */
double ui_sweep(const Ui *ui);

/* Takes over `text`, and keeps it until the next frame. */
const char *ui_keep(Ui *ui, char *text);
const char *ui_format(Ui *ui, const char *format, ...) G_GNUC_PRINTF(2, 3);
