#include "view/chase.h"

#include "game/intensity/chase.h"
#include "game/intensity/checks.h"
#include "game/intensity/effort.h"
#include "view/drafts/act_line.h"
#include "view/drafts/offers.h"
#include "view/sheet/gauges.h"

#include <math.h>

static Amount yards_after(const Character *who, Ticks ticks)
{
    return llround(MIN(chase_yards(who, ticks), (double)POINT) * POINT);
}

static char *effort_text(const Character *who, const Settings *rules)
{
    const Trait *skill = running_skill(who);
    if (who->pace.steady || !skill)
        return g_strdup("a plain pace · never tires");
    const Trait *attribute = character_trait(who, who->pace.attribute);
    const Trait *weakest = pace_first_to_tire(who, rules);
    g_autofree char *outlook = weakest ? outlook_text(who, weakest, rules) : NULL;
    GString *text = g_string_new("");
    g_string_printf(text, "%s %lld", skill->name, skill->selected.intensity);
    if (attribute)
        text_append(text, " + ", "%s %lld", attribute->name, attribute->selected.intensity);
    if (weakest)
        text_append(text, " · ", "%s: %s", weakest->name, outlook);
    else
        text_append(text, " · ", "never tires");
    return g_string_free(text, FALSE);
}

static void describe_runner(Runner *runner, const Table *table, const Character *who)
{
    const Trait *skill = running_skill(who);
    g_autoptr(GArray) pushes = skill ? pushes_of(skill, UNSET) : NULL;
    g_autofree char *pace =
        act_line(table, &(Act){ACT_PACE, who->id, .pushes = pushes, .number = UNSET});
    runner->foe = who->side == SIDE_FOE;
    runner->down = who->down;
    runner->pace.command = g_strconcat(pace, skill ? "@" : " ", NULL);
    runner->pace.tail = skill ? NULL : g_strdup(" mph");
    runner->finished = who->pace.finished;
    runner->pace.asks = ASKS_WORDS;
    if (!is_in_chase(who))
        return;
    offer_set(&runner->leave, table, &(Act){ACT_LEAVE_CHASE, .who = who->id}, ASKS_NOTHING);
    runner->place = 1;
    runner->mph = llround(strides_mph(effort_pace(who)) * POINT);
    runner->yards = yards_after(who, 0);
    runner->next_yards = yards_after(who, 1);
    runner->effort = effort_text(who, table_rules(table));
    if (!skill)
        return;
    offer_intensity(&runner->faster, table, who, skill, 1);
    offer_intensity(&runner->slower, table, who, skill, -1);
}

/* Every gap is to the leader. */
static void compare(Runner *runner, guint runner_at, const GPtrArray *runners)
{
    EACH (const Runner, other, runners) {
        if (!other->place)
            continue;
        runner->place +=
            other->yards > runner->yards || (other->yards == runner->yards && other_at < runner_at);
        runner->gap = MAX(runner->gap, other->yards - runner->yards);
        runner->next_gap = MAX(runner->next_gap, other->next_yards - runner->next_yards);
    }
}

void chase_describe(GPtrArray *runners, Sight sight)
{
    const Table *table = sight.table;
    Runner *first_to_tire = NULL;
    Ticks soonest = FOREVER;
    int running = 0;
    EACH (const Character, who, table->characters) {
        const bool veiled = !viewer_sees_numbers(sight.viewer, who);
        if (who->benched || !(is_in_chase(who) || viewer_sees_secrets(sight.viewer, who)))
            continue;
        Runner *runner = APPEND(Runner, runners, &RUNNER_SCHEMA, who->name);
        describe_runner(runner, table, who);
        if (veiled)
            text_set(&runner->effort, "");
        const Trait *weakest = pace_first_to_tire(who, table_rules(table));
        const Ticks lasts =
            weakest ? trait_outlook(who, weakest, table_rules(table)).lasts : FOREVER;
        first_to_tire = lasts < soonest ? runner : first_to_tire;
        soonest = MIN(soonest, lasts);
        running += runner->place > 0;
    }
    EACH (Runner, runner, runners)
        if (runner->place)
            compare(runner, runner_at, runners);
    if (first_to_tire && running > 1)
        first_to_tire->tires_first = true;
}
