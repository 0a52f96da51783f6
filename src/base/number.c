#include "base/number.h"

#include <glib.h>
#include <string.h>

bool whole_parse(const char *text, Whole *value)
{
    gint64 parsed = 0;
    if (!g_ascii_string_to_signed(text, 10, -LLONG_MAX, LLONG_MAX, &parsed, NULL))
        return false;
    *value = parsed;
    return true;
}

Whole divide_down(Whole dividend, Whole divisor)
{
    const bool inexact_and_negative = dividend % divisor != 0 && (dividend < 0) != (divisor < 0);
    return dividend / divisor - inexact_and_negative;
}

Whole divide_up(Whole dividend, Whole divisor)
{
    return -divide_down(-dividend, divisor);
}

static Figure G_GNUC_PRINTF(1, 2) figure(const char *format, ...)
{
    Figure made;
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

/* By hand, as a saved tick writes thousands and printf is slow. */
Figure digits_text(Whole value)
{
    char reversed[20];
    size_t count = 0;
    guint64 left = value < 0 ? -(guint64)value : (guint64)value;
    do
        reversed[count++] = (char)('0' + left % 10);
    while ((left /= 10) > 0);
    Figure digits = {"-"};
    const size_t first = value < 0 ? 1 : 0;
    for (size_t at = first; count > 0; at++)
        digits.text[at] = reversed[--count];
    return digits;
}

Figure whole_text(Whole value)
{
    if (value > -1000 && value < 1000)
        return digits_text(value);
    return figure("%s,%03lld", whole_text(value / 1000).text, ABS(value % 1000));
}

Figure counted(Figure number, const char *noun)
{
    const bool one = g_str_equal(number.text + strspn(number.text, "+-"), "1");
    return figure("%s %s%s", number.text, noun, one ? "" : "s");
}

bool amount_parse(const char *text, Amount *amount)
{
    const bool negative = *text == '-';
    text += *text == '-' || *text == '+';
    if (!strpbrk(text, "0123456789"))
        return false;
    Amount value = 0;
    for (; g_ascii_isdigit(*text); text++) {
        if (value > AMOUNT_LIMIT / 10)
            return false;
        value = value * 10 + (*text - '0') * POINT;
    }
    if (*text == '.')
        for (Amount place = POINT / 10; g_ascii_isdigit(*++text); place /= 10)
            value += (*text - '0') * place;
    *amount = negative ? -value : value;
    return *text == '\0';
}

Amount amount_add(Amount amount, Amount more)
{
    return CLAMP(amount + more, -AMOUNT_LIMIT, AMOUNT_LIMIT);
}

double amount_points(Amount amount)
{
    return (double)amount / POINT;
}

Figure amount_exact_text(Amount amount)
{
    Figure made = amount < 0 && amount > -POINT ? (Figure){"-0"} : digits_text(amount / POINT);
    char *end = made.text + strlen(made.text);
    Amount rest = ABS(amount % POINT);
    if (rest > 0)
        *end++ = '.';
    for (; rest > 0; rest = rest * 10 % POINT)
        *end++ = (char)('0' + rest * 10 / POINT);
    return made;
}

Figure amount_text(Amount amount)
{
    const Amount hundredth = POINT / 100;
    return amount_exact_text(divide_down(amount + hundredth / 2, hundredth) * hundredth);
}

static const struct {
    char letter;
    Whole seconds;
    const char *spellings;
} UNITS[] = {{'d', 86400, " d day days "},
             {'h', 3600, " h hr hrs hour hours "},
             {'m', 60, " m min mins minute minutes "},
             {'s', 1, " s sec secs second seconds "}};

/* The seconds in the unit that the first `length` bytes spell, or 0. */
static Whole unit_seconds(const char *word, size_t length)
{
    g_autofree char *lower = g_ascii_strdown(word, (gssize)length);
    g_autofree char *sought = g_strconcat(" ", lower, " ", NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(UNITS); i++)
        if (strstr(UNITS[i].spellings, sought))
            return UNITS[i].seconds;
    return strstr(" tick ticks round rounds ", sought) ? TICK_SECONDS : 0;
}

bool duration_is_unit(const char *word)
{
    return unit_seconds(word, strlen(word)) > 0;
}

bool duration_parse(const char *text, Ticks *ticks)
{
    const Whole huge = 1000000000000;
    Whole seconds = 0;
    Whole larger = FOREVER;
    for (const char *at = text; *at || at == text;) {
        if (!g_ascii_isdigit(*at))
            return false;
        char *end = NULL;
        const guint64 typed = g_ascii_strtoull(at, &end, 10);
        const Whole count = (Whole)MIN(typed, (guint64)huge);
        if (!*end && at == text) {
            seconds = count * TICK_SECONDS;
            break;
        }
        const size_t letters = strcspn(end, "0123456789");
        const Whole unit = unit_seconds(end, letters);
        if (unit == 0 || unit >= larger)
            return false;
        seconds += count * unit;
        larger = unit;
        at = end + letters;
    }
    *ticks = seconds >= huge ? FOREVER : seconds / TICK_SECONDS;
    return seconds % TICK_SECONDS == 0;
}

enum { MOST_TICKS_COUNTED = 29 };

Figure duration_text(Ticks ticks)
{
    if (ticks <= MOST_TICKS_COUNTED)
        return figure("%lld tick%s", ticks, ticks == 1 ? "" : "s");
    Figure made = {""};
    Whole seconds = ticks * TICK_SECONDS;
    for (size_t i = 0; i < G_N_ELEMENTS(UNITS); i++) {
        if (seconds >= UNITS[i].seconds)
            made = figure("%s%lld%c", made.text, seconds / UNITS[i].seconds, UNITS[i].letter);
        seconds %= UNITS[i].seconds;
    }
    return made;
}

Figure duration_rough_text(Ticks ticks)
{
    if (ticks <= MOST_TICKS_COUNTED)
        return duration_text(ticks);
    if (ticks < HOUR_TICKS * 3 / 2)
        return figure("%lld min", (ticks + 3) / 6);
    if (ticks < 4LL * DAY_TICKS)
        return figure("%lld h", (ticks + HOUR_TICKS / 2) / HOUR_TICKS);
    return figure("%lld days", (ticks + DAY_TICKS / 2) / DAY_TICKS);
}

Figure clock_text(Ticks ticks)
{
    const Whole seconds = ticks % DAY_TICKS * TICK_SECONDS;
    const Figure time =
        figure("%lld:%02lld:%02lld", seconds / 3600, seconds / 60 % 60, seconds % 60);
    return ticks < DAY_TICKS ? time : figure("%lldd %s", ticks / DAY_TICKS, time.text);
}
