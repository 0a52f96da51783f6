#include "view/log/causes.h"

static const struct {
    const char *played;
    const char *before, *after; /* on a sheet, around its name if it has one */
} CAUSES[WHEN_KINDS] = {
    [WHEN_FIGHT_STARTS] = {"as the fight starts", "As a fight starts", ""},
    [WHEN_ROUND_STARTS] = {"as the round starts", "As each round starts", ""},
    [WHEN_TURN_STARTS] = {"as the turn starts", "As its turn starts", ""},
    [WHEN_TURN_ENDS] = {"as the turn ends", "As its turn ends", ""},
    [WHEN_ENEMY_TURN_ENDS] = {"after {other}'s turn", "After an enemy's turn", ""},
    [WHEN_HIT] = {"on being hit", "When hit", ""},
    [WHEN_MISSED] = {"on being missed", "When missed", ""},
    [WHEN_HITS] = {"on a hit", "When it hits", ""},
    [WHEN_HURT] = {"on being hurt[ by {stat}]", "When hurt", ""},
    [WHEN_BLOODIED] = {"at half health", "At half health", ""},
    [WHEN_DOWN] = {"on going down", "When it goes down", ""},
    [WHEN_UP] = {"on getting up", "When it gets up", ""},
    [WHEN_DROPS] = {"on felling {other}", "When it fells someone", ""},
    [WHEN_ENEMY_LEAVES] = {"as {other} steps away", "When an enemy steps away", ""},
    [WHEN_FILLS] = {"as {stat} fills", "When", " fills"},
    [WHEN_EMPTIES] = {"as {stat} empties", "When", " empties"},
    [WHEN_ENDS] = {"as {stat} runs out", "When", " runs out"},
    [WHEN_REACHES] = {"at {stat} {amount}", "At", ""},
};

const char *cause_pattern(const Event *triggered)
{
    const bool joins_late = triggered->total > 0;
    if (joins_late)
        return "on joining the fight";
    for (When kind = WHEN_FIGHT_STARTS; kind < WHEN_KINDS; kind++)
        if (g_strcmp0(WHEN_FORMS[kind], triggered->word) == 0)
            return CAUSES[kind].played;
    return "by itself";
}

char *trigger_words(const Trigger *trigger)
{
    GString *text = g_string_new(CAUSES[trigger->kind].before);
    if (trigger->name)
        g_string_append_printf(text, " %s%s", trigger->kind == WHEN_HURT ? "by " : "",
                               trigger->name);
    if (trigger->kind == WHEN_REACHES)
        g_string_append_printf(text, " %lld", trigger->level);
    return g_string_free(g_string_append(text, CAUSES[trigger->kind].after), FALSE);
}
