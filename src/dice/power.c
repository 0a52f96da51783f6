#include "dice/power.h"

#include "base/text.h"

PowerDice power_dice_of(const Term *term)
{
    return (PowerDice){.count = term->count,
                       .sides = term->faces.most,
                       .sync_at_most = term->count,
                       .armor = term->armor,
                       .worth = term->worth};
}

PowerReading power_read(const PowerDice *dice, const Whole *faces)
{
    PowerReading reading = {0, 0};
    for (Whole i = 0; i < dice->count; i++) {
        if (faces[i] <= dice->armor)
            continue;
        reading.power = MAX(reading.power, faces[i] + dice->bonus);
        reading.sync += faces[i] <= dice->sync_at_most;
    }
    return reading;
}

Whole power_part(PowerReading reading, TermKind part, Worth worth)
{
    const Whole sync = worth.over ? reading.sync * worth.times / worth.over : reading.sync;
    return (part == TERM_SYNC ? 0 : reading.power) + (part == TERM_POWER ? 0 : sync);
}

Working power_working(const PowerDice *dice, const Whole *faces)
{
    Working working = working_new();
    GString *text = working.text;
    Whole highest = power_read(dice, faces).power - dice->bonus;
    for (Whole i = 0; i < dice->count; i++) {
        const bool sync = faces[i] <= dice->sync_at_most;
        if (faces[i] <= dice->armor)
            text_append(text, " ", "~%lld~", faces[i]);
        else if (faces[i] == highest)
            text_append(text, " ", sync ? "[(%lld)]" : "[%lld]", faces[i]);
        else
            text_append(text, " ", sync ? "(%lld)" : "%lld", faces[i]);
        working_mark(&working, faces[i] <= dice->armor ? MARK_STRUCK
                               : faces[i] == highest   ? MARK_POWER
                               : sync                  ? MARK_SYNC
                                                       : MARK_NONE);
        if (faces[i] == highest)
            highest = UNSET;
    }
    return working;
}
