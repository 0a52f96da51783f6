#include "dice/power.h"

#include "base/text.h"

PowerDice power_dice_of(const Term *term)
{
    return (PowerDice){.count = term->count,
                       .sides = term->faces.most,
                       .sync_at_most = term->count,
                       .armor = term->armor};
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

Whole power_part(PowerReading reading, TermKind part)
{
    return (part == TERM_SYNC ? 0 : reading.power) + (part == TERM_POWER ? 0 : reading.sync);
}

char *power_faces_text(const PowerDice *dice, const Whole *faces)
{
    GString *text = g_string_new("");
    Whole highest = power_read(dice, faces).power - dice->bonus;
    for (Whole i = 0; i < dice->count; i++) {
        const bool sync = faces[i] <= dice->sync_at_most;
        if (faces[i] <= dice->armor)
            text_append(text, " ", "~%lld~", faces[i]);
        else if (faces[i] == highest)
            text_append(text, " ", sync ? "[(%lld)]" : "[%lld]", faces[i]);
        else
            text_append(text, " ", sync ? "(%lld)" : "%lld", faces[i]);
        if (faces[i] == highest)
            highest = UNSET;
    }
    return g_string_free(text, FALSE);
}
