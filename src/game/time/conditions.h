/* Applying conditions, and curing them. */
#pragma once

#include "game/act.h"

Rule play_afflict, play_cure;

/* A fresh condition on `who`, in place of any of that name, with the terms of `model` unless that
 * is NULL. Returns NULL if refused. */
Condition *condition_apply(Scene *scene, Character *who, const char *name, const Condition *model);
/* How long an act's condition is to last. With no ticks and no anchor, that is while `channel` is
 * on or, with none, until it is cured. */
typedef struct {
    Ticks ticks;             /* or UNSET */
    Whole level;             /* or UNSET */
    const Character *anchor; /* whose turn ends it, or NULL */
    bool through;            /* the end of that turn does, and not its start */
    Channel *channel;
    const Character *inflicter; /* or NULL */
} Infliction;

/* One that is there already is never shortened, weakened or revealed. */
bool condition_inflict(Scene *scene, Character *who, const char *name, const Infliction *terms);
/* As condition_apply, but it leaves a secret one of that name alone. */
Condition *condition_apply_openly(Scene *scene, Character *who, const char *name,
                                  const Condition *model);
/* Ends every condition that goes by this name. Returns whether there was any. */
bool conditions_cure(Scene *scene, Character *who, const char *name);
/* Whether `who` is immune to it, which is then told. */
bool condition_is_warded_off(Scene *scene, const Character *who, const char *name);
/* Tells how much it drains, and when, as parts of an event. */
void condition_describe_drain(Listener *listener, const Condition *condition);
bool stat_is_drained(const Character *who, const Stat *stat);
