/* Those whom an act brings from the bestiary, for as long as they stay. */
#pragma once

#include "game/scene.h"

/* With a channel, they leave when it ends. */
bool summons_bring(Scene *scene, const Character *user, const char *name, Whole count,
                   Channel *channel);

/* Each of these takes in those before it. */
typedef enum {
    SUMMONS_UNBOUND, /* whose channel has ended */
    SUMMONS_FALLEN,
    SUMMONS_RESTING,
    SUMMONS_ALL
} Dismissal;

/* Whether it is a summons whose channel has ended, and which only waits to leave. */
bool summons_is_unbound(const Table *table, const Character *who);
/* Takes those off the table, and ends the channels that are left with none. */
void summons_dismiss(Scene *scene, Dismissal which);

static inline void summons_settle(Scene *scene, Dismissal which)
{
    if (scene->table->time->has_summons && !scene->summons_stay)
        summons_dismiss(scene, which);
}
