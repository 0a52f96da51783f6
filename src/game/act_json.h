/* Acts as the history keeps them: with ids, so that playing one again reads no typed line. */
#pragma once

#include "base/json.h"
#include "game/act.h"

json_t *act_to_json(const Act *act);

/* An act that owns what it points to. */
typedef struct {
    Act act;
    json_t *json;
    GPtrArray *records, *lists, *arrays;
} StoredAct;

StoredAct *stored_act_new(json_t *json, GError **error);
void stored_act_free(StoredAct *stored);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StoredAct, stored_act_free)
/* Plays it as game_play does. Those of a group who are no longer there are passed over. */
bool stored_act_play(Scene *scene, const StoredAct *stored);
