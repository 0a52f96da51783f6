#include "game/intensity/chase.h"

#include "game/intensity/effort.h"
#include "game/state/changes.h"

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
        if (who->pace.finished)
            table_touch(scene->table, who)->pace.finished = false;
    tell(scene, NULL, act->number ? EVENT_FINISH_SET : EVENT_FINISH_GONE, .amount = act->number);
    chase_settle(scene);
    return true;
}

/* How long ago it crossed the line, in ticks; negative if it hasn't. */
static double ticks_past(const Character *who, Whole line)
{
    return (chase_yards(who, 0) - (double)line) / strides_yards(MAX(effort_pace(who), 1));
}

Ticks chase_ticks_short_of_finish(const Table *table, const Character *who, Ticks ticks)
{
    if (table->time->finish == 0 || !is_in_chase(who) || who->pace.finished)
        return ticks;
    EACH_TRAIT (trait, who)
        if (trait->checked.intensity != UNSET)
            return 0; /* a check may speed up the coming tick */
    const double short_of_it = -ticks_past(who, table->time->finish) - 1;
    return effort_pace(who) > 0 ? (Ticks)CLAMP(short_of_it, 0, (double)ticks) : ticks;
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
        table_touch(scene->table, next)->pace.finished = true;
        tell(scene, next, EVENT_FINISHES, .word = first ? "first" : NULL);
    }
}

typedef struct {
    Whole id; /* a summons may have left since */
    double yards;
} RunnerPosition;

GArray *chase_positions(const Table *table)
{
    GArray *positions = NULL;
    EACH (const Character, who, table->characters) {
        if (!is_in_chase(who) || who->benched)
            continue;
        positions = positions ? positions : g_array_new(FALSE, FALSE, sizeof(RunnerPosition));
        g_array_append_vals(positions, &(RunnerPosition){who->id, chase_yards(who, 0)}, 1);
    }
    return positions;
}

static void tell_passing(Scene *scene, const RunnerPosition *runner, const GArray *before)
{
    const Character *who = table_character(scene->table, runner->id);
    const double yards = who ? chase_yards(who, 0) : 0;
    const RunnerPosition *passed[2][2] = {{NULL}};
    EACH_IN (const RunnerPosition, other, who ? before : NULL) {
        const Character *rival = table_character(scene->table, other->id);
        const RunnerPosition **slot = rival ? &passed[rival->hidden][rival->side] : NULL;
        if (slot && runner->yards < other->yards && yards >= chase_yards(rival, 0) &&
            (!*slot || other->yards > (*slot)->yards))
            *slot = other;
    }
    for (int i = 0; i < 4; i++) {
        const RunnerPosition *other = passed[i / 2][i % 2];
        const Character *rival = other ? table_character(scene->table, other->id) : NULL;
        if (rival)
            tell(scene, who, EVENT_CATCHES_UP, .other = mention(rival),
                 .word = yards > chase_yards(rival, 0) ? "runs past" : NULL);
    }
}

void chase_tell_passing(Scene *scene, const GArray *before)
{
    EACH_IN (const RunnerPosition, runner, before)
        tell_passing(scene, runner, before);
}
