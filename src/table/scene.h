/* One move in the making: the copy of the table that it changes, its dice, and what it tells. */
#pragma once

#include "dice/roll.h"
#include "table/table.h"

/* Stored in table files, so new ones go at the end. */
typedef enum {
    TONE_PLAIN,
    TONE_ROUTINE, /* what every tick does; long waits leave it out */
    TONE_ALERT,
    TONE_ROUND,
    TONE_TURN,
    TONE_NOTE,
} Tone;

typedef struct {
    Tone tone;
    Ticks ticks;
    Whole fight, round;
    char *text;        /* for the GM */
    char *public_text; /* for everyone else; NULL if they may not know */
    Whole owner;       /* a character whose player reads `text` even so */
    char *card;        /* lines for the dice pane, seen by those who read `text` */
} LogLine;

/* A list that owns its LogLines. */
GPtrArray *log_new(void);
LogLine *log_add(GPtrArray *log, const char *text);
/* The wording for this viewer, or NULL. */
const char *log_line_for(const LogLine *line, Viewer viewer);

typedef struct {
    Table *table;
    Roller *roller; /* NULL in a preview, which stops at the first roll */
    GPtrArray *log;
    GError *error;
    Viewer actor;
    bool live;   /* the live clock is running */
    bool secret; /* what is told now is for the GM alone */
    bool brief;  /* routine lines are left out */
    Whole downs; /* how many have gone down in this move */
} Scene;

#define refuse(scene, ...) fail(&(scene)->error, __VA_ARGS__)
#define refuse_null(scene, ...) fail_null(&(scene)->error, __VA_ARGS__)

/* Tells everyone who can see `who`, or everyone if it is NULL. */
LogLine *announce(Scene *scene, const Character *who, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Tells something from the sheet of `who`, which players don't hear of a foe. */
LogLine *detail(Scene *scene, const Character *who, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Gives the latest detail a wording with no numbers, for when `who` is a foe in sight. */
void or_plainly(Scene *scene, const Character *who, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Tells the GM alone. */
LogLine *confide(Scene *scene, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Keeps the line from players if `other`, whom it also names, is out of their sight. */
void line_involves(LogLine *line, const Character *other);

bool scene_roll(Scene *scene, const char *amount, Whole *total);
