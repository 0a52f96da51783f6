/* Commands that move game time, and that run the live clock. */
#include "command/args.h"
#include "table/tick.h"

static const char *stop_reason(Call *call, const Passage *passage)
{
    if (passage->stop == STOP_OVERDRAFT)
        return call_keep(call, g_strdup_printf("%s's %s would be overdrawn", passage->who->name,
                                               passage->trait->name));
    if (passage->stop == STOP_DOWN)
        return "someone went down";
    return call_keep(
        call, g_strdup_printf("%s is overloaded", table_overloaded(call->scene.table)->name));
}

/* What a long wait did to one character, in place of a line for each tick. */
static void summarise(Call *call, const Character *who, const Character *before)
{
    g_autoptr(GString) changes = g_string_new("");
    EACH (const Stat, stat, who->stats) {
        const Stat *was = before->stats->pdata[stat_at];
        if (was->bandwidth != stat->bandwidth)
            text_append(changes, ", ", "%s %lld → %lld", stat->name, was->bandwidth,
                        stat->bandwidth);
    }
    EACH_TRAIT (trait, who) {
        const Trait *was = character_trait_at(before, trait_at);
        for (Pool pool = LOW; pool < POOLS; pool++)
            if (was->pool[pool] != trait->pool[pool])
                text_append(changes, ", ", "%s%s %s → %s", trait->name,
                            pool == HIGH ? " burst" : "", amount_text(was->pool[pool]).text,
                            amount_text(trait->pool[pool]).text);
    }
    if (changes->len > 0)
        detail(&call->scene, who, "%s: %s", who->name, changes->str);
}

static void refill_sleepers(Scene *scene, const Passage *passage)
{
    if (passage->passed < passage->wanted || passage->passed < NIGHT_TICKS ||
        !table_rules(scene->table)->rest_refills)
        return;
    EACH (Character, who, scene->table->characters)
        if (who->asleep && !who->dead)
            character_refill(who);
}

static bool pass_time(Call *call, Passage *passage, const char *manner)
{
    enum { MOST_TICKS_TOLD = 6 };
    Scene *scene = &call->scene;
    if (!arg_end(call))
        return false;
    if (scene->live)
        return reject(call, "The live clock alone moves time while it runs: pause it first");
    const bool brief = passage->careful || passage->wanted > MOST_TICKS_TOLD;
    g_autoptr(Table) before = brief ? table_copy(scene->table) : NULL;
    scene->brief = brief;
    if (!tick_many(scene, passage))
        return false;
    if (passage->passed == 0)
        return reject(call, "%s at once: lower its intensity, or use tick to go on anyway",
                      stop_reason(call, passage));
    refill_sleepers(scene, passage);
    announce(scene, NULL, "%s%s pass%s", duration_text(passage->passed).text, manner,
             passage->passed == 1 ? "es" : "")
        ->tone = brief ? TONE_PLAIN : TONE_ROUTINE;
    if (passage->passed < passage->wanted)
        confide(scene, "Stopped after %s: %s", duration_text(passage->passed).text,
                stop_reason(call, passage))
            ->tone = TONE_ALERT;
    if (before)
        EACH (const Character, who, scene->table->characters)
            summarise(call, who, before->characters->pdata[who_at]);
    call_set_result(call, json_pack("{sI sb}", "ticks", passage->passed, "stopped",
                                    passage->passed < passage->wanted));
    return true;
}

static bool tick(Call *call)
{
    Passage passage = {.wanted = 1};
    return (!arg_more(call) || arg_duration(call, &passage.wanted)) &&
           pass_time(call, &passage, "");
}

static bool wait_for(Call *call)
{
    Passage passage = {.careful = true};
    return arg_duration(call, &passage.wanted) && pass_time(call, &passage, "");
}

static bool rest(Call *call)
{
    Passage passage = {.careful = true};
    if (!arg_duration(call, &passage.wanted))
        return false;
    const GPtrArray *sleepers =
        arg_more(call) ? arg_all_characters(call) : call->scene.table->characters;
    if (!sleepers)
        return false;
    EACH (Character, who, sleepers) {
        character_relax(who);
        who->asleep = true;
    }
    return pass_time(call, &passage, " of rest");
}

static bool play(Call *call)
{
    call->request = (Request){.kind = REQUEST_PLAY, .number = POINT};
    if (!arg_more(call))
        return true;
    const char *speed = arg_word(call, "the speed");
    return speed && ((amount_parse(speed, &call->request.number) &&
                      range_holds((Range){POINT / 10, 100 * POINT}, call->request.number)) ||
                     reject(call, "The speed runs from 0.1 to the limit of 100 times real time"));
}

static bool pause_clock(Call *call)
{
    call->request.kind = REQUEST_PAUSE;
    return true;
}

static const Command COMMANDS[] = {
    {"tick", "[N]", "Pass ticks of 10 seconds. Stops at an overload.", "tick 3", .run = tick},
    {"wait", "DURATION", "Pass time. Stops at an overload or a fall, and before an overdraft.",
     "wait 1h30m", .run = wait_for},
    {"rest", "DURATION [WHO]",
     "Wait, with everyone or those named asleep. Eight hours refill their stats.", "rest 8h",
     .run = rest},
    {"play", "[SPEED]", "Run the live clock, while a GM's screen is open.", "play 2",
     COMMAND_REQUEST, .run = play},
    {"pause", "", "Stop the live clock.", "pause", COMMAND_REQUEST, .run = pause_clock},
    {0},
};
const CommandGroup TIME_COMMANDS = {"Time", COMMANDS};
