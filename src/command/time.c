/* Commands that move game time, and that run the live clock. */
#include "command/args.h"
#include "command/quantities.h"
#include "command/who.h"

static bool tick(Call *call)
{
    Ticks ticks = 1;
    return (!arg_more(call) || arg_duration(call, &ticks)) && arg_end(call) &&
           play(call, ACT_TICK, .number = ticks);
}

static bool wait_for(Call *call)
{
    Ticks ticks = 0;
    return arg_duration(call, &ticks) && arg_end(call) && play(call, ACT_WAIT, .number = ticks);
}

static bool rest(Call *call)
{
    Ticks ticks = 0;
    const GPtrArray *sleepers = NULL;
    if (!arg_duration(call, &ticks) || (arg_more(call) && !(sleepers = arg_all_characters(call))))
        return false;
    return play(call, ACT_REST, .number = ticks, .others = call_ids(call, sleepers));
}

static bool run_clock(Call *call)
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
     COMMAND_REQUEST, .run = run_clock},
    {"pause", "", "Stop the live clock.", "pause", COMMAND_REQUEST, .run = pause_clock},
    {0},
};
const CommandGroup TIME_COMMANDS = {"Time", COMMANDS};
