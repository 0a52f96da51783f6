#include "ui/terminal/draw/bar.h"

#include <math.h>

enum { EIGHTHS = 8 };

/* A bar looks empty or full only when it is. */
static int eighths_of(double share, int width)
{
    const int all = width * EIGHTHS;
    return share <= 0 ? 0 : share >= 1 ? all : CLAMP((int)lround(share * all), 1, all - 1);
}

/* Temporary health takes the cells past the rest, and always at least one. */
static bool shows_extra(int start, int filled, int extra)
{
    return start < extra && (start + EIGHTHS / 2 >= filled || start + EIGHTHS >= extra);
}

void row_bar(Row *row, int width, Bar bar)
{
    if (!row->cells)
        return;
    const int reserved = eighths_of(bar.reserved, width);
    const int kept = eighths_of(bar.kept, width);
    const int filled = eighths_of(bar.filled, width);
    const int extra = (bar.extra > 0) * eighths_of(bar.filled + bar.extra, width);
    for (int start = 0; start < width * EIGHTHS; start += EIGHTHS) {
        if (shows_extra(start, filled, extra)) {
            row_repeat(row, ROLE_ACCENT, U'▞', 1);
            continue;
        }
        const int part = CLAMP(filled - start, 0, EIGHTHS);
        const int middle = start + part / 2;
        const bool last = start + part == filled;
        const bool lost = middle >= kept || (last && bar.kept < bar.filled);
        const bool tied = middle < reserved || (start == 0 && reserved > 0);
        const Role role = part == 0 ? ROLE_FRAME
                          : lost    ? ROLE_LOSS
                          : tied    ? ROLE_CHANNEL
                                    : bar.role;
        const gunichar whole = lost ? U'▒' : tied ? U'▓' : U'▇';
        row_repeat(row, role, part == EIGHTHS ? whole : U"▁▂▂▃▄▅▆▆"[part], 1);
    }
}

Bar bar_plain(double share, Role role)
{
    return (Bar){0, share, share, role, 0};
}

Role gauge_role(const Gauge *gauge)
{
    static const Role BY_KIND[] = {[GAUGE_HEALTH] = ROLE_HEALTH,
                                   [GAUGE_BANDWIDTH] = ROLE_BANDWIDTH,
                                   [GAUGE_ENDURANCE] = ROLE_ENDURANCE,
                                   [GAUGE_BURST] = ROLE_BURST};
    return BY_KIND[gauge->kind];
}

double swept(Amount now, Amount next, double sweep)
{
    return amount_points(now) + sweep * amount_points(next - now);
}

Bar bar_of(const Gauge *gauge, double sweep)
{
    const double max =
        gauge->max > 0 ? amount_points(MAX(gauge->max, gauge->value + gauge->extra)) : 1;
    const double now = swept(gauge->value, gauge->next, sweep);
    return (Bar){amount_points(gauge->reserved) / max, MIN(amount_points(gauge->worst), now) / max,
                 now / max, gauge_role(gauge), amount_points(gauge->extra) / max};
}

Figure gauge_text(const Gauge *gauge, double sweep)
{
    if (gauge->kind == GAUGE_HEALTH || gauge->kind == GAUGE_BANDWIDTH)
        return amount_text(gauge->value);
    const double points = swept(gauge->value, gauge->next, sweep);
    Figure figure;
    g_snprintf(figure.text, sizeof figure.text, "%.*f", points < 99.995 ? 2 : 0,
               round(points * 100) / 100);
    return figure;
}

void row_stat(Row *row, const Gauge *stat, double sweep, int digits)
{
    enum { CHANGE_WIDTH = 8, WIDEST_BAR = 60 };
    row_bar(row, MIN(row_room(row) - 2 * digits - 2 - CHANGE_WIDTH, WIDEST_BAR),
            bar_of(stat, sweep));
    row_print(row, ROLE_STRONG, " %*lld", digits, stat->value / POINT);
    row_print(row, ROLE_DIM, "/%-*lld ", digits, stat->max / POINT);
    if (stat->extra > 0)
        row_print(row, ROLE_ACCENT, "(+%lld)", stat->extra / POINT);
    row_text(row, stat->worst < MAX(stat->value, stat->next) ? ROLE_LOSS : ROLE_HEALTH,
             stat->change);
    if (stat->at_risk)
        row_text(row, ROLE_DANGER, " !");
}
