#include "simulate/forecast.h"

#include "base/name.h"
#include "base/text.h"

#include <math.h>

const char *const DIFFICULTY_NAMES[] = {"trivial", "easy", "fair", "hard", "deadly", NULL};

#define COUNT(Type, member)                                                                        \
    {                                                                                              \
        FIELD(WHOLE, Type, member), .flags = INTERNAL | SHOWN, RANGE(0, AMOUNT_LIMIT)              \
    }
#define MEAN(Type, member)                                                                         \
    {                                                                                              \
        FIELD(AMOUNT, Type, member), .flags = INTERNAL | SHOWN, RANGE(0, AMOUNT_LIMIT)             \
    }

static const Field REMAINDER_FIELDS[] = {MEAN(Remainder, left), MEAN(Remainder, max), {0}};
const Schema REMAINDER_SCHEMA = {"remainder", sizeof(Remainder), REMAINDER_FIELDS, NULL};

static const Field SHOWING_FIELDS[] = {
    {FIELD(BOOL, Showing, foe), .flags = INTERNAL | SHOWN},
    {FIELD(BOOL, Showing, healthless), .flags = INTERNAL | SHOWN},
    COUNT(Showing, down),
    MEAN(Showing, dealt),
    {FIELD(LIST, Showing, left), .flags = INTERNAL | SHOWN, .schema = &REMAINDER_SCHEMA},
    {FIELD(TEXTS, Showing, unused), .flags = INTERNAL | SHOWN},
    {FIELD(TEXTS, Showing, left_out), .flags = INTERNAL | SHOWN},
    {FIELD(BOOL, Showing, idle), .flags = INTERNAL | SHOWN},
    {FIELD(BOOL, Showing, harmless), .flags = INTERNAL | SHOWN},
    {FIELD(TEXT, Showing, lacks), .flags = INTERNAL | SHOWN},
    {0},
};
const Schema SHOWING_SCHEMA = {"showing", sizeof(Showing), SHOWING_FIELDS, NULL};

static const Field FORECAST_FIELDS[] = {
    COUNT(Forecast, fights),
    COUNT(Forecast, wins),
    COUNT(Forecast, losses),
    COUNT(Forecast, draws),
    COUNT(Forecast, costly),
    COUNT(Forecast, worst),
    MEAN(Forecast, rounds),
    {FIELD(LIST, Forecast, characters), .flags = INTERNAL | SHOWN, .schema = &SHOWING_SCHEMA},
    {0},
};
const Schema FORECAST_SCHEMA = {"forecast", sizeof(Forecast), FORECAST_FIELDS, NULL};

void forecast_free(Forecast *forecast)
{
    if (forecast)
        record_free(&forecast->record);
}

double forecast_share(const Forecast *forecast, Whole count)
{
    return forecast->fights ? (double)count / (double)forecast->fights : 0;
}

/* Agresti and Coull's interval, which unlike the plain one doesn't shrink to nothing at 100%. */
static double margin_of(const Forecast *forecast, Whole count, double *middle)
{
    const double z = DEVIATIONS_IN_A_MARGIN;
    const double fights = (double)forecast->fights + z * z;
    *middle = ((double)count + z * z / 2) / fights;
    return z * sqrt(*middle * (1 - *middle) / fights);
}

double forecast_margin(const Forecast *forecast)
{
    return margin_of(forecast, forecast->wins, &(double){0});
}

static Difficulty difficulty_of(double won, double costly)
{
    static const struct {
        double least_won, most_costly;
    } THRESHOLDS[] = {
        [DIFFICULTY_TRIVIAL] = {0.99, 0.05},
        [DIFFICULTY_EASY] = {0.95, 0.35},
        [DIFFICULTY_FAIR] = {0.85, INFINITY},
        [DIFFICULTY_HARD] = {0.5, INFINITY},
    };
    Difficulty difficulty = DIFFICULTY_TRIVIAL;
    while (difficulty < DIFFICULTY_DEADLY &&
           (won < THRESHOLDS[difficulty].least_won || costly > THRESHOLDS[difficulty].most_costly))
        difficulty++;
    return difficulty;
}

Difficulty forecast_difficulty(const Forecast *forecast)
{
    return difficulty_of(forecast_share(forecast, forecast->wins),
                         forecast_share(forecast, forecast->costly));
}

bool forecast_is_settled(const Forecast *forecast)
{
    double won = 0;
    double costly = 0;
    const double won_margin = margin_of(forecast, forecast->wins, &won);
    const double costly_margin = margin_of(forecast, forecast->costly, &costly);
    return difficulty_of(won + won_margin, costly - costly_margin) ==
           difficulty_of(won - won_margin, costly + costly_margin);
}

char *forecast_headline(const Forecast *forecast)
{
    GString *text = g_string_new(DIFFICULTY_NAMES[forecast_difficulty(forecast)]);
    text->str[0] = g_ascii_toupper(text->str[0]);
    g_string_append_printf(text, ": the party wins %.1f%% ± %.1f, in %.1f rounds",
                           100 * forecast_share(forecast, forecast->wins),
                           MAX(0.1, 100 * forecast_margin(forecast)),
                           amount_points(forecast->rounds));
    if (forecast->draws > 0)
        g_string_append_printf(text, "; %.1f%% are draws",
                               100 * forecast_share(forecast, forecast->draws));
    g_autofree char *caveat = forecast_caveat(forecast);
    if (*caveat)
        text_append(text, "; ", "%s", caveat);
    return g_string_free(text, FALSE);
}

double remainder_share(const Remainder *remainder)
{
    return remainder->max ? MIN(1, (double)remainder->left / (double)remainder->max) : 1;
}

bool remainder_matters(const Showing *showing, const Remainder *remainder)
{
    return remainder == showing->left->pdata[0] || remainder_share(remainder) < 0.995;
}
