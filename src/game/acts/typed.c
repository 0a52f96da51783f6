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
    roller_take_typed(scene->roller, act->faces, act->claims);
    scene->typed_by = who->id;
}

static const char *claimant_name(const Table *table, const Claim *claim)
{
    const Character *who = table_character(table, claim->whose);
    return who ? who->name : claim->whose == CLAIM_OF_SUM ? "sum" : "one who left";
}

static bool claims_fit(Scene *scene, const Typed *typed)
{
    const Range range = typed->sum_range;
    if (range.least > range.most)
        return refuse(scene, "Those dice aren't simply added up, so type each of them");
    EACH_IN (const Claim, claim, typed->claims) {
        if (claim->whose != CLAIM_OF_SUM && !claim->called)
            return refuse(scene, "%s makes no save or check here",
                          claimant_name(scene->table, claim));
        if (claim->whose == CLAIM_OF_SUM && range.most > range.least)
            return refuse(scene, "Those dice make %lld to %lld, and not %lld", range.least,
                          range.most, claim->face);
        if (claim->whose == CLAIM_OF_SUM && !claim->used && (claim->called || !scene->cut_short))
            return refuse(scene, "sum is for the dice of a clause, and none here has any");
    }
    return true;
}

/* `kind` is EVENT_TYPED for those that were used. */
static void tell_faces(Scene *scene, EventKind kind, const Typed *typed)
{
    const bool used = kind == EVENT_TYPED;
    const GArray *faces = typed->faces;
    g_autoptr(GString) text = g_string_new("");
    EACH_IN (const Claim, claim, typed->claims)
        if (claim->used == used)
            text_append(text, ", ", "%s=%lld", claimant_name(scene->table, claim), claim->face);
    for (guint i = 0; i < faces->len; i++)
        if (g_array_index(faces, Whole, i) > FACE_NEXT_ATTACK &&
            used == (i < typed->used && !ids_hold(scene->roller->dropped, i)))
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
    if (may_refuse && !claims_fit(scene, &typed))
        return false;
    tell_faces(scene, EVENT_TYPED, &typed);
    tell_faces(scene, EVENT_FACES_LEFT, &typed);
    return true;
}
