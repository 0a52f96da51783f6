#include "ui/draw/gauge.h"

#include <math.h>

enum { EIGHTHS = 8 };

/* A bar looks empty or full only when it is. */
static int eighths_of(double share, int width)
{
    const int all = width * EIGHTHS;
    return share <= 0 ? 0 : share >= 1 ? all : CLAMP((int)lround(share * all), 1, all - 1);
}

void row_gauge(Row *row, int width, Gauge gauge)
{
    if (!row->cells)
        return;
    const int reserved = eighths_of(gauge.reserved, width);
    const int kept = eighths_of(gauge.kept, width);
    const int filled = eighths_of(gauge.filled, width);
    for (int start = 0; start < width * EIGHTHS; start += EIGHTHS) {
        const int part = CLAMP(filled - start, 0, EIGHTHS);
        const int middle = start + part / 2;
        const bool last = start + part == filled;
        const bool lost = middle >= kept || (last && gauge.kept < gauge.filled);
        const bool tied = middle < reserved || (start == 0 && reserved > 0);
        const Role role = part == 0 ? ROLE_FRAME
                          : lost    ? ROLE_LOSS
                          : tied    ? ROLE_CHANNEL
                                    : gauge.role;
        const gunichar whole = lost ? U'▒' : tied ? U'▓' : U'█';
        row_repeat(row, role, part == EIGHTHS ? whole : U"░▏▎▍▌▋▊▉"[part], 1);
    }
}

Gauge gauge_plain(double share, Role role)
{
    return (Gauge){0, share, share, role};
}

Gauge gauge_of_stat(const Stat *stat, const Settings *rules, double sweep)
{
    const double max = (double)MAX(stat->max, 1);
    const double now =
        (double)stat->bandwidth + sweep * (double)(stat->coming_gain - stat->least_loss);
    const double after = (double)(stat->bandwidth + stat->coming_gain - stat->most_loss);
    return (Gauge){(double)stat->channel / max, MIN(after, now) / max, now / max,
                   name_equal(stat->name, rules->health) ? ROLE_HEALTH : ROLE_BANDWIDTH};
}

static double swept_pool(const Trait *trait, Pool pool, double sweep)
{
    const Amount cost = trait->outlook.pool == pool ? trait->outlook.paid : 0;
    return amount_points(trait->pool[pool]) - sweep * amount_points(cost);
}

Gauge gauge_of_pool(const Trait *trait, Pool pool, double sweep)
{
    const double max = amount_points(trait->pool_max[pool]);
    return (Gauge){0, swept_pool(trait, pool, 1) / max, swept_pool(trait, pool, sweep) / max,
                   pool == LOW ? ROLE_ENDURANCE : ROLE_BURST};
}

Figure pool_text(const Trait *trait, Pool pool, double sweep)
{
    const double points = swept_pool(trait, pool, sweep);
    Figure figure;
    const Whole hundredths = llround(MAX(points, 0) * 100); /* %f is several times slower */
    if (hundredths < 10000)
        g_snprintf(figure.text, sizeof figure.text, "%lld.%02lld", hundredths / 100,
                   hundredths % 100);
    else
        g_snprintf(figure.text, sizeof figure.text, "%lld", (hundredths + 50) / 100);
    return figure;
}

Figure stat_change_text(const Stat *stat)
{
    Figure figure = {""};
    if (stat->least_loss < stat->most_loss)
        g_snprintf(figure.text, sizeof figure.text, "−%lld..%lld", stat->least_loss,
                   stat->most_loss);
    else if (stat->most_loss > stat->coming_gain)
        g_snprintf(figure.text, sizeof figure.text, "−%lld", stat->most_loss - stat->coming_gain);
    else if (stat->most_loss < stat->coming_gain)
        g_snprintf(figure.text, sizeof figure.text, "+%lld", stat->coming_gain - stat->most_loss);
    return figure;
}
