#include "game/intensity/chase.h"

#include "game/intensity/effort.h"

bool is_in_chase(const Character *who)
{
    return who->pace.skill || who->pace.steady > 0;
}

double chase_yards(const Character *who, Ticks ticks)
{
    return (double)who->pace.ahead + strides_yards(who->pace.strides + ticks * effort_pace(who));
}

bool play_finish(Scene *scene, Character *nobody G_GNUC_UNUSED, const Act *act)
{
    scene->table->time->finish = act->number;
    EACH (Character, who, scene->table->characters)
        who->pace.finished = false;
    tell(scene, NULL, act->number ? EVENT_FINISH_SET : EVENT_FINISH_GONE, .amount = act->number);
    return true;
}

/* How long ago it crossed the line, in ticks; negative if it hasn't. */
static double ticks_past(const Character *who, Whole line)
{
    return (chase_yards(who, 0) - (double)line) / strides_yards(MAX(effort_pace(who), 1));
}

void chase_settle(Scene *scene)
{
    const Whole line = scene->table->time->finish;
    while (line > 0) {
        Character *next = NULL;
        bool first = true;
        EACH (Character, who, scene->table->characters) {
            first = first && !(who->pace.finished && character_in_sight(who));
            if (is_in_chase(who) && !who->pace.finished && ticks_past(who, line) >= 0 &&
                (!next || ticks_past(who, line) > ticks_past(next, line)))
                next = who;
        }
        if (!next)
            return;
        next->pace.finished = true;
        tell(scene, next, EVENT_FINISHES, .word = first ? "first" : NULL);
    }
}
