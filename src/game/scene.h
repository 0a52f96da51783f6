/* One move in the making: the table that it changes, its dice, and who listens. */
#pragma once

#include "dice/explorer.h"
#include "dice/roll.h"
#include "game/event.h"
#include "game/state/table.h"

typedef struct Scene Scene;
typedef struct Act Act;
typedef struct Cues Cues;

/* Plays the acts that read or change sheets as people write them, which src/sheet alone can. */
typedef struct SheetEditor SheetEditor;
struct SheetEditor {
    bool (*play)(SheetEditor *editor, Scene *scene, Character *who, const Act *act);
    /* A copy of a bestiary entry, or NULL and an error. */
    Character *(*monster)(SheetEditor *editor, const char *name, GError **error);
    bool refuses_slips; /* even in a file, where a stored sheet must otherwise still open */
};

/* Whether more of an amount is good for the one whom it falls on. */
typedef enum { FAVOUR_EITHER, FAVOUR_GOOD, FAVOUR_BAD } Favour;
/* In a forecast nothing is rolled: each amount is at its best for its bearer, or at its worst. */
typedef enum { LUCK_ROLLED, LUCK_BEST, LUCK_WORST } Luck;

/* One who joined the table in a move. */
typedef struct {
    Whole id;
    Symbol kind; /* of its name, less any number */
    bool of_party;
} Joiner;

struct Scene {
    Table *table;
    Roller *roller;     /* NULL in a preview, which stops at the first roll */
    Listener *listener; /* may be NULL */
    GError *error;
    Viewer actor;
    SheetEditor *editor; /* may be NULL */
    GArray *rejoining; /* of Joiner: in a replay, the ids that were given the first time; or NULL */
    bool vouched;      /* the GM stands behind its typed dice, as in a correction */
    bool live;         /* the live clock is running */
    bool secret;       /* what is told now is for the GM and the actor alone */
    bool brief;        /* what every tick does is left untold */
    Timing timing;     /* of the act or the turn that the next event opens */
    Cues *cues;        /* NULL where nothing is set off, as in a forecast */
    bool quiet;        /* this move sets nothing off */
    bool summons_stay; /* until the move ends, as its later acts may name them */
    Whole user;        /* the id of the one whose act is being played, or 0 */
    Whole downs;       /* how many have gone down in this move */
    Whole acts, clauses; /* how many of each it has played */
    Whole amount;        /* what its latest ACT_ROLL_AMOUNT came to */
    bool probed; /* a player has acted on a foe, which can't be taken back any more than a roll */
    Whole typed_by;     /* the id of the first who was given real dice */
    bool cut_short;     /* a miss or a fall may have left some of those dice unneeded */
    Whole power_dice;   /* how many of its dice were Power rolls' */
    Explorer *explorer; /* if not NULL, it stands in for the dice of an act */
    Luck luck;
    bool rehearsing; /* only what players know counts, and no test spares a foe */
};

/* Whether it is a player's look ahead, in which no secret may play. */
static inline bool scene_is_blind(const Scene *scene)
{
    return scene->actor != VIEWER_GM && (!scene->roller || scene->rehearsing);
}

/* What plays by itself does so as the GM's own act would, and takes none of the real dice. */
typedef struct {
    Viewer actor;
    bool secret, brief, cut_short;
    Whole power_dice;
    RealDice real;
} Aside;

Aside scene_step_aside(Scene *scene);
void scene_step_back(Scene *scene, Aside aside);

/* A refusal now would tell a player how a test had gone, and then take the move back. */
static inline bool scene_is_past_refusing(const Scene *scene)
{
    return scene->probed && !scene->rehearsing;
}

#define refuse(scene, ...) fail(&(scene)->error, __VA_ARGS__)
#define refuse_null(scene, ...) fail_null(&(scene)->error, __VA_ARGS__)
/* Ends a preview with these words, and lets a real move go on. */
#define past_preview(scene, ...)                                                                   \
    ((scene)->roller || fail_as(&(scene)->error, FAULT_WOULD_ROLL, __VA_ARGS__))

/* Reports an event about `who`, which may be NULL. The rest of its members follow the kind. */
#define tell(scene, who, ...) scene_tell(scene, who, &(Event){.kind = __VA_ARGS__})
#define tell_also(scene, ...)                                                                      \
    (wants_detail((scene)->listener) ? tell_part((scene)->listener, &(Event){.kind = __VA_ARGS__}) \
                                     : (void)0)
void scene_tell(Scene *scene, const Character *who, Event *event);

static inline void scene_roll_for(Scene *scene, DiePurpose purpose)
{
    if (scene->roller && scene->roller->wanted)
        scene->roller->purpose = purpose;
}

/* Refuses dice in a preview, or past the limit for one move. */
bool scene_may_roll(Scene *scene, Whole dice);
bool scene_roll(Scene *scene, const Expression *amount, Favour favour, Whole *total);
/* For dice that are rolled once and then forgotten, such as a maximum. */
bool scene_roll_text(Scene *scene, const char *amount, Whole *total);
