#include "game/scene.h"

#include "base/limits.h"

void scene_tell(Scene *scene, const Character *who, Event *event)
{
    if (!scene->listener)
        return;
    const Timeline *time = scene->table->time;
    event->who = mention(who);
    event->secret = event->secret || (scene->secret && scene->actor == VIEWER_GM);
    event->aside = scene->secret && scene->actor != VIEWER_GM;
    if (!event->secret) {
        event->timing = scene->timing;
        scene->timing = TIMING_DUE;
    }
    event->ticks += time->ticks;
    event->round = time->round;
    event->fight = time->round > 0 ? time->fights : 0;
    scene->listener->hear(scene->listener, event);
}

bool scene_may_roll(Scene *scene, Whole dice)
{
    if (dice == 0 || scene->explorer)
        return true;
    return past_preview(scene, "rolls dice") &&
           (scene->roller->faces->len + dice <= LIMIT_MOVE_DICE ||
            refuse(scene,
                   "That is past the limit of %s dice in one move; roll fewer, or cure some drains",
                   whole_text(LIMIT_MOVE_DICE).text));
}

bool scene_roll(Scene *scene, const char *amount, Whole *total)
{
    const Expression *expression = parsed_dice(scene->table->parsed, amount, &scene->error);
    if (!expression || !scene_may_roll(scene, expression->dice))
        return false;
    *total = expression_total(expression, scene->roller);
    return true;
}

bool scene_roll_aloud(Scene *scene, const char *amount, const char *purpose, Whole *total)
{
    g_autoptr(Expression) expression = expression_parse_amount(amount, &scene->error);
    if (!expression || !scene_may_roll(scene, expression->dice))
        return false;
    g_autoptr(Roll) roll = roll_new(expression, scene->roller);
    *total = roll->total;
    if (expression->dice > 0)
        tell(scene, NULL, EVENT_AMOUNT_ROLLED, .thing = purpose, .text = roll->working.text->str,
             .marks = roll->working.marks->str, .total = roll->total);
    return true;
}
