/* The state of one screen. It sees a View, and changes the table only by running commands. */
#pragma once

#include "seat/view.h"
#include "ui/draw/still.h"
#include "ui/job.h"
#include "ui/prompt.h"

typedef enum {
    AREA_NONE,
    AREA_ORDER,
    AREA_SHEET,
    AREA_LOG,
    AREA_DICE,
    AREA_PARTY,
    AREA_CHASE,
    AREA_OVERLOAD,
    AREA_PAGE,
    AREA_ASIDE,
    AREAS
} Area;

struct Ui {
    Seat *seat;
    const View *view;
    Canvas canvas;
    char *title;

    Area focus;
    Scroll scrolls[AREAS];
    Still stills[AREAS]; /* of the present View */
    Whole selected;      /* a character's id, or 0 */
    Prompt prompt;
    GPtrArray *pages; /* of Page, the one in front last */
    char *message;    /* shown until the next key */
    Role message_role;
    char *lookahead; /* the preview for the sheet's cursor, or NULL until it is worked out */
    Job host;

    /* What the last View showed, to notice what has changed. */
    Whole acting, overloaded;
    GArray *dead; /* the ids of the party's */

    GPtrArray *scraps; /* texts that last until the next frame */
    bool leaving;
};

Ui *ui_new(Seat *seat);
void ui_free(Ui *ui);

/* Runs a command, shows its answer, and returns whether it was accepted. */
bool ui_run(Ui *ui, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Takes up the seat's latest View. Others' doing never moves what this user is working on. */
void ui_catch_up(Ui *ui, bool own_doing);
void ui_say(Ui *ui, Role role, const char *format, ...) G_GNUC_PRINTF(3, 4);

void ui_select(Ui *ui, Whole id);
/* Whose sheet is shown, and whom the keys act for: a player's own, or the GM's selection. */
const Character *ui_subject(const Ui *ui);
/* The first character whose overload this seat could settle, or NULL. */
const Character *ui_overloaded(const Ui *ui);
bool ui_is_gm(const Ui *ui);
/* How far the live clock has got towards its tick, from 0 to 1; 0 while it is not moving. */
double ui_sweep(const Ui *ui);

/* Takes over `text`, and keeps it until the next frame. */
const char *ui_keep(Ui *ui, char *text);
const char *ui_format(Ui *ui, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* A name as one word of a command. */
const char *ui_word(Ui *ui, const char *name);
