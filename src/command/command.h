/* The command language. Each command is one record beside its handler; parsing, completion, help
 * and the manual's list all come from the records. */
#pragma once

#include "rules/tatha/collaboration.h"
#include "sheet/json.h"
#include "sheet/shelf.h"
#include "table/scene.h"

typedef struct Call Call;

typedef enum {
    COMMAND_MOVE,    /* changes the table, and can be undone */
    COMMAND_QUERY,   /* changes nothing, and sees only what its asker may */
    COMMAND_REQUEST, /* asks the seat for something outside the history of moves */
} CommandKind;

typedef enum {
    FOR_PLAYERS = 1 << 0,  /* on their own character */
    ONE_SUBJECT = 1 << 1,  /* WHO can't be a list */
    THEN_NUMBER = 1 << 2,  /* a number follows WHO, so it is not the end of a name */
    WITH_BENCHED = 1 << 3, /* party, foes and all include the benched */
    MAY_BE_SECRET = 1 << 4,
    MAY_GROW = 1 << 6,  /* it can add any amount to the table, and so has its limits checked */
    ONLY_NAME = 1 << 5, /* no second name can follow the first, so its last word may be cut short */
} CommandFlags;

typedef struct {
    const char *name, *usage, *help;
    const char *example;
    CommandKind kind;
    CommandFlags flags;
    /* One of these. With `each`, WHO is read first, and then the rest once for each character. */
    bool (*run)(Call *call);
    bool (*each)(Call *call, Character *who);
} Command;

typedef struct {
    const char *title;
    const Command *commands; /* ends with a record that has no name */
} CommandGroup;

/* Ends with NULL. */
extern const CommandGroup *const COMMAND_GROUPS[];

bool command_is_open_to(const Command *command, Viewer viewer);
/* A list that borrows the Commands that this viewer may run. */
GPtrArray *commands_for(Viewer viewer);
/* The command that a line starts with, or NULL. */
const Command *command_of_line(const char *line, Viewer viewer);
bool line_is_blank(const char *line);

typedef enum {
    REQUEST_NONE,
    REQUEST_UNDO,
    REQUEST_REDO,
    REQUEST_PLAY,
    REQUEST_PAUSE,
    REQUEST_INVITE,
    REQUEST_REVOKE,
    REQUEST_ODDS
} RequestKind;

typedef struct {
    RequestKind kind;
    Whole number;     /* a speed, or a character's id */
    const char *text; /* what to work out the odds of */
} Request;

/* All that a command runs against. */
typedef struct {
    const Table *table;
    ShelfSource *source;
    Roller *roller; /* NULL for a preview or a completion */
    Viewer actor;
    Whole selected; /* who is meant when WHO is left out; 0 for nobody */
    bool live, completing;
} Context;

/* One run of one command, on its own copy of the table. It was refused if `scene.error` is set. */
struct Call {
    Scene scene;
    Shelf *shelf;
    const Command *command;
    GPtrArray *lines; /* answers for the asker alone, which are not logged */
    json_t *result;
    Request request;
    GPtrArray *offers; /* completions for the text from `offer_start` on */
    size_t offer_start;

    const char *text, *at;
    bool completing;
    Character *implied;
    enum { SUBJECT_UNASKED, SUBJECT_UNKNOWN, SUBJECT_LIKELY, SUBJECT_CERTAIN } subject;
    bool in_group;        /* WHO was party, foes or all */
    Whole amount;         /* once rolled, for a whole list */
    const char *unrolled; /* the dice of that amount, in a preview that reads on past them */
    GPtrArray *scraps, *scrap_lists;
};

/* Never changes the context's table. */
Call *call_run(const Context *context, const char *line);
void call_free(Call *call);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Call, call_free)

json_t *output_to_json(Output output);
json_t *roll_to_json(const Roll *roll, const Expression *expression);
/* The series that an `odds` command asks for. It can take seconds. */
GPtrArray *odds_request_series(const char *text, PowerRoll roll, GError **error);
