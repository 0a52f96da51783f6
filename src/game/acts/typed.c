#include "game/acts/typed.h"

bool typed_is_allowed(Scene *scene)
{
    return scene->actor == VIEWER_GM || scene->vouched ||
           table_rules(scene->table)->typed_dice == TYPED_BY_ANYONE ||
           refuse(scene,
                  "At this table only the GM types real dice: leave them out, and they are rolled");
}

void typed_begin(Scene *scene, const Character *who, const Act *act)
{
    if (!scene->roller || !act->faces || scene->typed_by)
        return;
    scene->roller->typed =
        (Typed){.faces = act->faces, .used = scene->roller->ignores_typed ? act->faces->len : 0};
    scene->typed_by = who->id;
}

static void tell_faces(Scene *scene, EventKind kind, const GArray *faces, guint first, guint end)
{
    g_autoptr(GString) text = g_string_new("");
    for (guint i = first; i < end; i++)
        if (g_array_index(faces, Whole, i) > FACE_NEXT_ATTACK)
            text_append(text, ", ", "%lld", g_array_index(faces, Whole, i));
    /* The GM's may stand for a foe's rolls. */
    if (text->len > 0)
        tell(scene, table_character(scene->table, scene->typed_by), kind, .text = text->str,
             .secret = scene->actor == VIEWER_GM);
}

bool typed_finish(Scene *scene)
{
    if (!scene->typed_by)
        return true;
    const Typed typed = scene->roller->typed;
    scene->roller->typed = (Typed){0};
    /* A player's were checked in a rehearsal. To refuse one now would tell how a test had gone. */
    const bool may_refuse = !scene_is_past_refusing(scene);
    if (typed.misfit_sides && may_refuse)
        return refuse(scene, "A d%lld can't show %lld", typed.misfit_sides, typed.misfit);
    if (typed.used < typed.faces->len && !scene->cut_short && scene->power_dice > 0 &&
        scene->power_dice == scene->roller->faces->len && may_refuse)
        return refuse(scene, "That rolls %lldd%lld, but %u dice were given", scene->power_dice,
                      g_array_index(scene->roller->sides, Whole, 0), typed.faces->len);
    tell_faces(scene, EVENT_TYPED, typed.faces, 0, typed.used);
    tell_faces(scene, EVENT_FACES_LEFT, typed.faces, typed.used, typed.faces->len);
    return true;
}
