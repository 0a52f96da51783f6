#include "game/tatha/overpowering.h"

#include "game/acts/calls.h"
#include "game/time/conditions.h"

bool play_overpower(Scene *scene, Character *who, const Act *act)
{
    if (!list_find(who->channels, act->name))
        return refuse(scene, "Only a channel that is on can be overpowered, and %s's %s isn't",
                      who->name, act->name);
    g_autofree char *name = g_strdup_printf("Overpowered %s", act->name);
    const bool by_gm = scene->actor == VIEWER_GM;
    /* Replacing a drain would let a player ease what the GM has set. */
    if (!by_gm && character_open_condition(who, name))
        return refuse(scene, "%s is already overpowered; dropping it ends that", act->name);
    Condition *condition =
        (by_gm ? condition_apply : condition_apply_openly)(scene, who, name, act->condition);
    if (!condition)
        return false;
    text_set(&condition->channel, act->name);
    tell(scene, who, EVENT_OVERPOWERS, .thing = act->name);
    condition_describe_drain(scene->listener, condition);
    return true;
}

static bool enter_contest(Scene *scene, Character *who, const Condition *terms,
                          const Character *rival)
{
    Condition *condition = condition_apply(scene, who, "Contest", terms);
    if (!condition)
        return false;
    text_set(&condition->rival, rival->name);
    g_autofree char *roll = formula_with_check_dice(scene->table, who, terms->roll);
    field_set_text(&condition->record, schema_field(&CONDITION_SCHEMA, "roll", PLAY), roll);
    return character_stat(who, condition->stat)->bandwidth > 0 ||
           refuse(scene, "%s has no %s left to contest", who->name, condition->stat);
}

bool play_contest(Scene *scene, Character *who, const Act *act)
{
    Character *rival = table_character(scene->table, act->other);
    if (rival == who)
        return refuse(scene, "A Contest takes two characters");
    if (!enter_contest(scene, who, act->condition, rival) ||
        !enter_contest(scene, rival, act->rival_condition, who))
        return false;
    tell(scene, who, EVENT_CONTEST_BEGINS, .other = mention(rival));
    return true;
}
