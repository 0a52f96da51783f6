#include "game/reports.h"

void report_outcome(Scene *scene, TestOutcome outcome)
{
    tell_also(scene, PART_VERDICT, .outcome = outcome);
}

void report_reach(Scene *scene, const Character *user, const char *ability, const Character *target,
                  ReachReport reach)
{
    tell_also(scene, PART_REACHED, .who = mention(target), .other = mention(user), .thing = ability,
              .reach = reach);
}

void report_fall(Scene *scene, const Character *who, bool down)
{
    scene->downs += down;
    if (!who->dead)
        tell(scene, who, down ? EVENT_DOWN : EVENT_BACK_UP);
}

void report_done(Scene *scene)
{
    tell_also(scene, PART_DONE, .amount = scene->roller ? scene->roller->faces->len : 0);
}
