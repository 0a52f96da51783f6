#include "seat/replays.h"

#include "base/document.h"
#include "game/act_json.h"
#include "game/play.h"
#include "game/roster.h"
#include "game/state/changes.h"

/* A long wait has millions of dice, too many to hold as a JSON tree. */
static char *numbers_text(const GArray *numbers)
{
    GString *text = g_string_new("[");
    EACH_IN (const Whole, number, numbers)
        document_write_number(number_at ? g_string_append_c(text, ',') : text, *number);
    return g_string_free(g_string_append_c(text, ']'), FALSE);
}

static GArray *numbers_read(const char *text)
{
    GArray *numbers = g_array_new(FALSE, FALSE, sizeof(Whole));
    for (const char *at = text; at && *at && at[1] != ']'; at = strchr(at + 1, ','))
        g_array_append_vals(numbers, &(Whole){g_ascii_strtoll(at + 1, NULL, 10)}, 1);
    return numbers;
}

static void add_joiner(GArray *numbers, Joiner joiner)
{
    g_array_append_vals(numbers, (Whole[]){joiner.id, (Whole)joiner.kind, joiner.of_party}, 3);
}

static void note_move(Replay *replay, const Scene *scene, const GArray *faces, const GArray *sides)
{
    g_autoptr(GArray) joiners = g_array_new(FALSE, FALSE, sizeof(Whole));
    EACH_IN (const TouchedCharacter, touched, scene->table->changes->characters)
        if (!touched->before && table_character(scene->table, touched->id))
            add_joiner(joiners, joiner_of(table_character(scene->table, touched->id)));
    EACH_IN (const Joiner, absent, scene->rejoining)
        add_joiner(joiners, *absent);
    g_free(replay->joiners);
    g_free(replay->faces);
    g_free(replay->sides);
    replay->joiners = numbers_text(joiners);
    replay->faces = numbers_text(faces);
    replay->sides = numbers_text(sides);
}

void replays_add(GPtrArray *replays, const char *command, const Scene *scene, json_t *acts)
{
    Replay *replay = APPEND(Replay, replays, &REPLAY_SCHEMA, command);
    replay->viewer = scene->actor;
    replay->running = scene->live;
    replay->acts = json_compact(acts);
    note_move(replay, scene, scene->roller->faces, scene->roller->sides);
}

void replay_begin(const Replay *replay, Scene *scene)
{
    g_autoptr(GArray) faces = numbers_read(replay->faces);
    g_autoptr(GArray) sides = numbers_read(replay->sides);
    g_autoptr(GArray) joiners = numbers_read(replay->joiners);
    g_array_set_size(faces, MIN(faces->len, sides->len));
    roller_recall(scene->roller, faces, sides);
    scene->rejoining = g_array_new(FALSE, FALSE, sizeof(Joiner));
    for (guint i = 0; i + 2 < joiners->len; i += 3) {
        const Whole *row = &g_array_index(joiners, Whole, i);
        g_array_append_vals(scene->rejoining, &(Joiner){row[0], (Symbol)row[1], row[2] != 0}, 1);
    }
}

bool replay_play_acts(const Replay *replay, Scene *scene)
{
    g_autoptr(json_t) acts = json_loads(replay->acts ? replay->acts : "", 0, NULL);
    if (!json_is_array(acts))
        return refuse(scene, "The table file is damaged: a stored move can't be read");
    roller_start_move(scene->roller);
    scene->roller->queued = scene->actor == VIEWER_GM ? scene->table->time->queued : NULL;
    for (size_t i = 0; i < json_array_size(acts) && !scene->error; i++) {
        g_autoptr(StoredAct) stored = stored_act_new(json_array_get(acts, i), &scene->error);
        if (stored)
            stored_act_play(scene, stored);
    }
    if (!scene->error)
        game_end_move(scene);
    scene->roller->queued = NULL;
    return !scene->error;
}

void replay_end(Replay *replay, Scene *scene)
{
    g_autoptr(GArray) faces = numbers_read(replay->faces);
    g_autoptr(GArray) sides = numbers_read(replay->sides);
    roller_end_recall(scene->roller, faces, sides);
    if (scene->table->changes)
        note_move(replay, scene, faces, sides);
    roller_start_move(scene->roller);
    g_clear_pointer(&scene->rejoining, g_array_unref);
}
