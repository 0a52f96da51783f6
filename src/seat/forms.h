/* Forms over any sheet record, and the bestiary, as plain values. They are the GM's alone. */
#pragma once

#include "command/answers.h"
#include "seat/seat.h"

/* A path of keys and names from a character, a bestiary entry or, with neither, the world. */
typedef struct {
    Whole character;
    char *monster;
    GPtrArray *path;
} FormPlace;

typedef enum { FORM_VALUE, FORM_ENTRY, FORM_NEW_ENTRY } FormLineKind;

/* A field, an entry of a list, or the end of that list. Choosing it runs `command`, or asks for an
 * answer to `stem`; and then opens the form at `steps`, if there are any. */
typedef struct {
    RECORD_HEAD;
    FormLineKind kind;
    char *key; /* NULL where it is the same as on the line before, or is the form's own */
    char *value, *advice, *help;
    char *command;
    Answer answer;
    char *stem, *question, *suggestion;
    GPtrArray *steps; /* of char * */
    GPtrArray
        *choices;  /* of char *: what the answer may be. Capitals stand for what is to be typed */
    char *removal; /* the command that takes it away */
} FormLine;

/* Its name is its title. */
typedef struct {
    RECORD_HEAD;
    bool keyless;     /* it is of one list */
    GPtrArray *lines; /* empty if the place is no longer there */
} Form;

Form *seat_form(Seat *seat, const FormPlace *place);
/* How to make the entry `name` at that FORM_NEW_ENTRY line. */
FormLine *seat_form_entry(Seat *seat, const FormPlace *place, guint line, const char *name,
                          GError **error);

/* The stat that a new character needs. */
const char *seat_health_stat(const Seat *seat);
/* Sorted. */
GPtrArray *seat_monster_names(Seat *seat);
/* An outline of a bestiary entry. */
GPtrArray *seat_monster_outline(Seat *seat, const char *name);
/* The command that takes away a monster or an encounter. */
char *bestiary_removal(const char *name, bool encounter);
