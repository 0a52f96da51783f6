/* Events that triggers may answer, noted as they happen. game/triggers/answers.h plays them. */
#pragma once

#include "base/few.h"
#include "game/scene.h"

typedef struct {
    When kind;
    Whole who;            /* to whom it happened; 0 for all */
    Whole other;          /* who did it, or 0 */
    Symbol name;          /* of the stat, the condition or the kind of damage; or 0 */
    Whole amount, before; /* the harm; or a condition's level, and what that was */
    bool secret;
    Whole cause; /* how many triggers had played once the one that caused it had; or 0 */
} Cue;

/* One trigger that has played. */
typedef struct {
    Whole owner;
    Symbol ability;
    Whole cause;
} Played;

struct Cues {
    GArray *waiting; /* of Cue; NULL until there is one */
    guint next;
    GArray *played; /* of Played; likewise */
    Whole cause;    /* for those that are noted now */
    /* Called as a trigger is about to play, to tell what led up to it; or NULL. */
    void (*prelude)(void *data);
    void *prelude_data;
    bool in_a_long_wait;
    GHashTable
        *repeats; /* in one, how often each trigger has played, by its owner and name; or NULL */
};

void cues_clear(Cues *cues);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Cues, cues_clear)

static inline bool cues_are_waiting(const Scene *scene)
{
    return scene->cues && scene->cues->waiting && scene->cues->next < scene->cues->waiting->len;
}

/* Starts the count of triggers anew, and returns what it had come to. */
Whole cues_restart(Scene *scene);

/* Adds its abilities and items that have a `when`, and then its conditions' triggers. */
void character_triggers(Few *triggers, const Table *table, const Character *who);
/* The same for one event. A condition that has just run out may still answer its own end. */
void character_triggers_for(Few *triggers, const Table *table, const Character *who,
                            const Cue *cue);
/* Whether one of those answers this kind of event, of this name if it has one. */
bool character_awaits(const Table *table, const Character *who, When kind, Symbol name);
bool trigger_answers(const Trigger *trigger, const Character *owner, const Table *table,
                     const Cue *cue);
/* Who is the other of an event, to one who answers it; or 0. */
Whole cue_other(const Cue *cue, const Character *owner);

/* Notes an event that happened to `whom`, which may be NULL. The rest of its members follow. */
#define cue(scene, whom, ...)                                                                      \
    ((scene)->cues ? cue_note(scene, whom, (Cue){.kind = __VA_ARGS__}) : (void)0)
void cue_note(Scene *scene, const Character *who, Cue cue);

/* Changes a stat as play does, and notes what that sets off. Returns how far it went. */
Whole stat_move(Scene *scene, const Character *who, Stat *stat, Whole change);
/* Comes before the loss of health that it tells of. `kind` may be NULL. */
void cue_hurt(Scene *scene, const Character *who, Whole harm, const char *kind);
