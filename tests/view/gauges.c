/* What a gauge says of the coming tick. */
#include "tests/support/sitting.h"

/* Joss has 20 of 40 health. */
static const struct {
    const char *first, *second;
    Whole temp;
    const char *change;
    Whole worst, best;
} TICKS[] = {
    {"deal 4", "deal 4", 5, "−3", 17, 17},
    {"deal 4", "heal 6", 0, "+2", 22, 22},
    {"deal 1d6", "heal 2", 0, "−4..+1", 16, 21},
    {"heal 30", "deal 4", 0, "+16", 36, 36},
};

TEST_ROWS(a_gauge_shows_what_the_tick_then_does, TICKS)
{
    sit_at_duel();
    DO(format("define conditions.First.does %s", TICKS[row].first));
    DO(format("define conditions.Second.does %s", TICKS[row].second));
    DO("hit Joss 20");
    DO(format("set Joss temp %lld", TICKS[row].temp));
    DO("afflict Joss First");
    DO("afflict Joss Second");
    const Gauge *gauge = &FIND(Entry, seat_view(seat)->entries, "Joss")->health;
    ck_assert_str_eq(gauge->change, TICKS[row].change);
    ck_assert_int_eq(gauge->worst, TICKS[row].worst * POINT);
    ck_assert_int_eq(gauge->next, TICKS[row].best * POINT);
    DO("queue 6");
    DO("tick");
    IS("Joss.stats.Health.bandwidth", format("%lld", TICKS[row].worst));
}
