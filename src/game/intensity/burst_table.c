#include "game/intensity/burst_table.h"

#include "base/fault.h"
#include "base/text.h"

#include <stdlib.h>

enum { REPS, SPRINT, MOST_ROWS = 100 };

const char *const BURST_TABLE_NAMES[] = {[REPS] = "reps", [SPRINT] = "sprint", NULL};

typedef struct {
    Whole effort, cost;
} BurstRow;

/* The highest effort first. */
typedef struct {
    BurstRow at[MOST_ROWS];
    guint count;
} BurstRows;

/* Running records from 100 m to two miles: speed as a share of the 100 m speed, and ten seconds as
 * a share of the record's time. */
static const BurstRows SPRINTS = {{{10000, 10000},
                                   {9984, 5211},
                                   {8905, 2324},
                                   {7595, 991},
                                   {7260, 758},
                                   {6976, 485},
                                   {6910, 448},
                                   {6767, 353},
                                   {6568, 229},
                                   {6504, 211}},
                                  10};

static bool read_share(char *text, Whole *share)
{
    Amount percent = 0;
    const bool read = text && amount_parse(g_strstrip(g_strdelimit(text, "%", ' ')), &percent);
    *share = percent / (POINT / 100);
    return read && percent >= 0 && percent <= 100 * POINT && percent % (POINT / 100) == 0;
}

static int highest_first(const void *one, const void *other)
{
    return (int)(((const BurstRow *)other)->effort - ((const BurstRow *)one)->effort);
}

static bool read_rows(const char *table, BurstRows *rows, GError **error)
{
    g_autofree char *bare = g_strdelimit(g_strdup(table), "{}", ' ');
    g_auto(GStrv) written = g_strsplit(bare, ",", -1);
    if (g_strv_length(written) > MOST_ROWS)
        return fail(error, "The limit is %d rows", MOST_ROWS);
    for (rows->count = 0; rows->count == 0 || written[rows->count]; rows->count++) {
        g_auto(GStrv) sides = g_strsplit(*written ? written[rows->count] : "", ":", 2);
        BurstRow *row = &rows->at[rows->count];
        if (!read_share(sides[0], &row->effort) || !read_share(sides[1], &row->cost))
            return fail(error, "This must be reps, sprint, or rows of percentages from 0 to 100 "
                               "with up to two decimals, such as {100: 50, 50: 10}");
    }
    qsort(rows->at, rows->count, sizeof(BurstRow), highest_first);
    for (guint i = 1; i < rows->count; i++)
        if (rows->at[i].effort == rows->at[i - 1].effort)
            return fail(error, "Two rows have the same percentage");
    return true;
}

bool burst_table_check(const char *table, GError **error)
{
    BurstRows rows;
    return g_strv_contains(BURST_TABLE_NAMES, table) || read_rows(table, &rows, error);
}

static Amount scale(Amount amount, Fraction by)
{
    return amount / by.below * by.above + amount % by.below * by.above / by.below;
}

/* Straight lines between the rows, and the end values beyond them. */
static Amount rows_cost(const BurstRows *rows, Amount pool, Fraction effort)
{
    const Amount unit = pool / WHOLE_SHARE;
    for (guint i = 0; i < rows->count; i++) {
        const BurstRow lower = rows->at[i];
        const Whole past = effort.above * WHOLE_SHARE - lower.effort * effort.below;
        if (past < 0)
            continue;
        if (i == 0)
            return unit * lower.cost;
        const BurstRow higher = rows->at[i - 1];
        return unit * lower.cost +
               scale(unit * (higher.cost - lower.cost),
                     (Fraction){past, (higher.effort - lower.effort) * effort.below});
    }
    return unit * rows->at[rows->count - 1].cost;
}

static Amount reps_cost(Amount pool, Fraction effort)
{
    const Fraction share = {effort.below, 40 * (effort.below - effort.above)};
    return share.above >= share.below ? pool : scale(pool, share);
}

/* Below the slowest record, the cost goes on falling as that of reps does. */
static Amount sprint_cost(Amount pool, Fraction effort)
{
    const BurstRow slowest = SPRINTS.at[SPRINTS.count - 1];
    if (effort.above * WHOLE_SHARE >= slowest.effort * effort.below)
        return rows_cost(&SPRINTS, pool, effort);
    return scale(pool / WHOLE_SHARE,
                 (Fraction){slowest.cost * (WHOLE_SHARE - slowest.effort) * effort.below,
                            WHOLE_SHARE * (effort.below - effort.above)});
}

Amount burst_table_cost(const char *table, Amount pool, Fraction effort)
{
    BurstRows rows;
    if (g_strcmp0(table, BURST_TABLE_NAMES[SPRINT]) == 0)
        return sprint_cost(pool, effort);
    if (!table || g_str_equal(table, BURST_TABLE_NAMES[REPS]) || !read_rows(table, &rows, NULL))
        return reps_cost(pool, effort);
    const Amount cost = rows_cost(&rows, pool, effort);
    return MAX(cost, 1);
}
