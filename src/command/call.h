/* One run of one command. A move is made on the table itself, and taken back when the call is freed
 * unless its changes have been kept. A query has its asker's copy. */
#pragma once

#include "base/json.h"
#include "command/command.h"
#include "game/act.h"
#include "sheet/editor.h"
#include "view/filter.h"

typedef enum {
    REQUEST_NONE,
    REQUEST_UNDO,
    REQUEST_REDO,
    REQUEST_PLAY,
    REQUEST_PAUSE,
    REQUEST_INVITE,
    REQUEST_REVOKE,
    REQUEST_ODDS,
    REQUEST_HISTORY,
    REQUEST_CORRECT
} RequestKind;

typedef struct {
    RequestKind kind;
    Whole number; /* a speed, a character's id, or a count of moves */
    const char
        *text; /* what to work out the odds of; or a command to amend to, and NULL to retract */
} Request;

/* All that a command runs against. */
typedef struct {
    Table *table;
    LibrarySource *source;
    Roller *roller; /* NULL for a preview or a completion */
    Viewer actor;
    Whole selected; /* who is meant when WHO is left out; 0 for nobody */
    bool live, completing;
    bool weighing;          /* `odds` works them out, rather than leave that to the seat */
    GPtrArray *script;      /* if not NULL, gets each act's own line */
    GArray *rejoining;      /* in a correction; see Scene */
    const Library *library; /* if not NULL, it has changes that were never stored in `source` */
} Context;

/* It was refused if `scene.error` is set. */
struct Call {
    Scene scene;
    Chronicle chronicle;
    GPtrArray *script;
    Library *library;
    LibraryEditor editor;
    Sight sight;  /* of a query */
    json_t *acts; /* that it has played, if it has dice to play them with */
    bool talks;   /* all of those were talk */
    bool secret;
    bool changing; /* the table's Changes are its own */
    const Command *command;
    GPtrArray *answer; /* an outline for the asker alone, which is not logged */
    char *headline;    /* of a request, if its answer's first line won't do */
    json_t *result;
    Request request;
    bool weighing;
    GPtrArray *series; /* the odds that it has worked out, or NULL */
    GPtrArray *offers; /* completions for the text from `offer_start` on */
    size_t offer_start;
    bool offer_goes_on; /* the word is a step of a path, so no space need follow it */

    const char *text, *at;
    bool completing;
    Whole implied; /* the id of who is meant, if WHO was left out */
    enum { SUBJECT_UNASKED, SUBJECT_UNKNOWN, SUBJECT_LIKELY, SUBJECT_CERTAIN } subject;
    const char *subjects;       /* their names, once they are read */
    const GArray *all_subjects; /* and their ids, while each is handled */
    bool named_anew;            /* it has read a new name, which may have lacked its quotes */
    bool in_group;              /* WHO was party, foes or all */
    bool amount_rolled;
    Whole amount;         /* once rolled, for a whole list */
    const char *unrolled; /* the dice of that amount, in a preview that reads on past them */
    GPtrArray *scraps, *scrap_lists, *scrap_arrays;
};

Call *call_new(const char *line, Viewer actor);
void call_take_back(Call *call);
void call_free(Call *call);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Call, call_free)

#define reject(call, ...) refuse(&(call)->scene, __VA_ARGS__)
#define reject_null(call, ...) refuse_null(&(call)->scene, __VA_ARGS__)

/* These last as long as the call. */
const char *call_keep(Call *call, char *text);
GPtrArray *call_keep_list(Call *call, GPtrArray *list);
GArray *call_new_array(Call *call, guint size_of_one);
/* The ids of a list of characters, or NULL for NULL. */
const GArray *call_ids(Call *call, const GPtrArray *characters);

/* Takes over `result`. */
void call_set_result(Call *call, json_t *result);
/* Hands an act to the rules, in the members that follow its kind. */
#define play(call, ...) call_play(call, &(Act){.kind = __VA_ARGS__})
bool call_play(Call *call, Act *act);
