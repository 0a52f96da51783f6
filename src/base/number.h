/* Whole numbers, exact fractions of a point, and spans of game time. */
#pragma once

#include <limits.h>
#include <stdbool.h>

typedef long long Whole;
typedef Whole Amount; /* billionths of a point */
typedef Whole Ticks;

#define POINT 1000000000LL
#define AMOUNT_LIMIT (POINT * POINT)
#define UNSET LLONG_MIN
#define FOREVER LLONG_MAX

enum { TICK_SECONDS = 10, HOUR_TICKS = 360, DAY_TICKS = 24 * HOUR_TICKS };

/* Returned by value, so that `amount_text(x).text` can stand among printf's arguments. */
typedef struct {
    char text[64];
} Figure;

bool whole_parse(const char *text, Whole *value);
Whole divide_down(Whole dividend, Whole divisor);
Whole divide_up(Whole dividend, Whole divisor);
Figure digits_text(Whole value); /* with no commas */
Figure whole_text(Whole value);  /* 1,000,000 */

/* "1 meal", "−1 point", "2.5 points". */
Figure counted(Figure number, const char *noun);

bool amount_parse(const char *text, Amount *amount);
/* Stops at AMOUNT_LIMIT either way, so that lifetime totals never overflow. */
Amount amount_add(Amount amount, Amount more);
double amount_points(Amount amount);
Figure amount_text(Amount amount); /* to two decimals */
Figure amount_exact_text(Amount amount);

bool duration_is_unit(const char *word);
/* Reads "3", "30s", "1h30m" or "8hours". Fails on a part of a tick; a huge one reads as FOREVER. */
bool duration_parse(const char *text, Ticks *ticks);
Figure duration_text(Ticks ticks);       /* 3 ticks, 1h30m */
Figure duration_rough_text(Ticks ticks); /* 3 ticks, 13 h */
Figure clock_text(Ticks ticks);          /* 0:00:20 */
