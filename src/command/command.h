/* The command language. Each command is one record beside its handler; parsing, completion, help
 * and the manual's list all come from the records. */
#pragma once

#include "view/view.h"

typedef struct Call Call;
typedef struct Character Character;

typedef enum {
    COMMAND_MOVE,       /* changes the table, and can be undone */
    COMMAND_QUERY,      /* changes nothing, and sees only what its asker may */
    COMMAND_REQUEST,    /* asks the seat for something outside the history of moves */
    COMMAND_CORRECTION, /* a move that the seat makes by playing earlier ones again */
} CommandKind;

typedef enum {
    FOR_PLAYERS = 1 << 0,  /* on their own character */
    ONE_SUBJECT = 1 << 1,  /* WHO can't be a list */
    THEN_NUMBER = 1 << 2,  /* a number follows WHO, so it is not the end of a name */
    WITH_BENCHED = 1 << 3, /* party, foes and all include the benched */
    MAY_BE_SECRET = 1 << 4,
    ONLY_NAME = 1 << 5, /* no second name can follow the first, so its last word may be cut short */
    MAY_GROW = 1 << 6,  /* it can add any amount to the table, and so has its limits checked */
    THEN_TEXT = 1 << 7, /* words follow WHO, so a comma and a space end it */
} CommandFlags;

typedef struct {
    const char *name, *usage, *help;
    const char *example;
    CommandKind kind;
    CommandFlags flags;
    /* One of these. With `each`, WHO is read first, and then the rest once for each character. */
    bool (*run)(Call *call);
    bool (*each)(Call *call, const Character *who);
} Command;

typedef struct {
    const char *title;
    const Command *commands; /* ends with a record that has no name */
} CommandGroup;

/* Ends with NULL. */
extern const CommandGroup *const COMMAND_GROUPS[];

bool command_is_open_to(const Command *command, Station station);
/* A list that borrows the Commands that may be run there. */
GPtrArray *commands_for(Station station);
bool line_is_blank(const char *line);
