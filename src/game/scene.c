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
    if (dice == 0 || scene->explorer || scene->luck != LUCK_ROLLED)
        return true;
    return past_preview(scene, "rolls dice") &&
           (scene->roller->faces->len + dice <= LIMIT_MOVE_DICE ||
            refuse(scene,
                   "That is past the limit of %s dice in one move; roll fewer, or cure some drains",
                   whole_text(LIMIT_MOVE_DICE).text));
}

bool scene_roll(Scene *scene, const Expression *amount, Favour favour, Whole *total)
{
    if (!amount)
        return refuse(scene, "The table file is damaged: some stored dice can't be read");
    if (!scene_may_roll(scene, amount->dice))
        return false;
    if (scene->luck == LUCK_ROLLED)
        *total = expression_total(amount, scene->roller);
    else
        *total = (favour == FAVOUR_GOOD) == (scene->luck == LUCK_BEST) ? amount->term->bounds.most
                                                                       : amount->term->bounds.least;
    return true;
}

bool scene_roll_text(Scene *scene, const char *amount, Whole *total)
{
    g_autoptr(Expression) expression = expression_parse_amount(amount, &scene->error);
    return expression && scene_roll(scene, expression, FAVOUR_EITHER, total);
}

Aside scene_step_aside(Scene *scene)
{
    const Aside aside = {scene->actor,     scene->secret,     scene->brief,
                         scene->cut_short, scene->power_dice, roller_set_aside(scene->roller)};
    scene->actor = VIEWER_GM;
    scene->secret = scene->brief = false;
    scene->timing = TIMING_DUE;
    return aside;
}

void scene_step_back(Scene *scene, Aside aside)
{
    scene->actor = aside.actor;
    scene->secret = aside.secret;
    scene->brief = aside.brief;
    scene->cut_short = aside.cut_short;
    scene->power_dice = aside.power_dice;
    roller_take_up(scene->roller, aside.real);
}
