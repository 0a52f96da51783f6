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
double forecast_margin(const Forecast *forecast)
{
    const double z = 1.96;
    const double fights = (double)forecast->fights + z * z;
    const double share = ((double)forecast->wins + z * z / 2) / fights;
    return z * sqrt(share * (1 - share) / fights);
}

Difficulty forecast_difficulty(const Forecast *forecast)
{
    static const struct {
        double least_won, most_costly;
    } THRESHOLDS[] = {
        [DIFFICULTY_TRIVIAL] = {0.99, 0.05},
        [DIFFICULTY_EASY] = {0.95, 0.35},
        [DIFFICULTY_FAIR] = {0.85, 1},
        [DIFFICULTY_HARD] = {0.5, 1},
    };
    Difficulty difficulty = DIFFICULTY_TRIVIAL;
    while (difficulty < DIFFICULTY_DEADLY &&
           (forecast_share(forecast, forecast->wins) < THRESHOLDS[difficulty].least_won ||
            forecast_share(forecast, forecast->costly) > THRESHOLDS[difficulty].most_costly))
        difficulty++;
    return difficulty;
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
    g_autoptr(GPtrArray) healthless = g_ptr_array_new();
    EACH (const Showing, showing, forecast->characters)
        if (showing->healthless)
            g_ptr_array_add(healthless, showing->name);
    g_autofree char *names = texts_phrase(healthless, "and");
    if (*names)
        g_string_append_printf(text, "; with no health, %s can't go down", names);
    return g_string_free(text, FALSE);
}

char *forecast_unused_text(const Forecast *forecast)
{
    GString *text = g_string_new("");
    g_autoptr(GHashTable) told = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    EACH (const Showing, showing, forecast->characters) {
        g_autofree char *kind = showing->foe ? name_kind(showing->name) : g_strdup(showing->name);
        g_autofree char *abilities = texts_phrase(showing->unused, "and");
        if (showing->unused->len > 0 && g_hash_table_add(told, g_strconcat(kind, abilities, NULL)))
            text_append(text, "; ", "%s (%s)", abilities, kind);
    }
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
