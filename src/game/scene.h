/* One move in the making: the copy of the table that it changes, its dice, and who listens. */
#pragma once

#include "dice/explorer.h"
#include "dice/roll.h"
#include "game/event.h"
#include "game/state/table.h"

typedef struct {
    Table *table;
    Roller *roller;     /* NULL in a preview, which stops at the first roll */
    Listener *listener; /* may be NULL */
    GError *error;
    Viewer actor;
    bool live;           /* the live clock is running */
    bool secret;         /* what is told now is for the GM and the actor alone */
    Timing timing;       /* of the act or the turn that the next event opens */
    bool brief;          /* what every tick does is left untold */
    Whole downs;         /* how many have gone down in this move */
    Whole acts, clauses; /* how many of each it has played */
    bool probed; /* a player has acted on a foe, which can't be taken back any more than a roll */
    Whole typed_by;   /* the id of the first who was given real dice */
    bool cut_short;   /* a miss or a fall may have left some of those dice unneeded */
    Whole power_dice; /* how many of its dice were Power rolls' */

    Explorer *explorer; /* if not NULL, it stands in for the dice of an act */
    bool rehearsing;    /* only what players know counts, and no test spares a foe */
} Scene;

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

/* Refuses dice in a preview, or past the limit for one move. */
bool scene_may_roll(Scene *scene, Whole dice);
bool scene_roll(Scene *scene, const char *amount, Whole *total);
/* The same, and tells the GM the dice. `purpose` says what they were for. */
bool scene_roll_aloud(Scene *scene, const char *amount, const char *purpose, Whole *total);
