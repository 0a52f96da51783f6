/* One use of an ability, from its price to its last clause. Every game's acts go through here. */
#pragma once

#include "game/acts/scope.h"
#include "game/tatha/channels.h"

/* What a use and those that it sets off have come to, over all their targets. */
typedef struct {
    bool hit;
    GArray *shoves; /* see Impact */
    Whole lost;     /* health and temporary health, with no cap */
} ActTotals;

typedef struct {
    Character *who;
    const Ability *ability;
    const Act *act; /* for its steps, pushes and faces */
    const GPtrArray *targets;
    Ranking ranking;
    Channel *channel; /* once it is paid for, if it is one */
    int depth;        /* 0 unless another ability's clause set it off */
    ActTotals *totals;
    const GArray *area; /* of Space: what it covers on a map, or NULL */
    bool by_itself;     /* it is a trigger's, or a hazard's */
    Whole harm;         /* that it answers */
} Use;

/* Refuses it, or pays and plays it. */
bool use_play(Scene *scene, Use *use);
/* Plays one that is paid for. */
bool use_resolve(Scene *scene, Use *use);
