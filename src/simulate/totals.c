#include "simulate/totals.h"

#include "game/acts/readiness.h"
#include "game/teams.h"
#include "simulate/blind_spots.h"

enum { WHOLE_SHARE = 1000000 };

/* How badly a fight went. */
typedef struct {
    Ending ending;
    Whole health; /* what the foes have left, less what the party has */
    Whole number;
} Rout;

typedef struct {
    Whole down, dealt;
    bool acted, appeared;
    guint gauges;
    Whole *left; /* shares: of each stat, and then of each trait's pools */
} LineTotals;

struct Totals {
    const Cast *cast;
    const Table *table;
    bool *used; /* for each of the cast's abilities */
    Whole endings[ENDINGS], costly, rounds;
    LineTotals *lines;
    Rout worst;
};

static guint gauges_of(const Character *who)
{
    return who->side == SIDE_FOE || who->summoner
               ? 0
               : who->stats->len + POOLS * (who->avatar.attributes->len + who->avatar.skills->len);
}

/* Its name is its stat's or its trait's. */
static Remainder gauge_at(const Character *who, guint index)
{
    if (index < who->stats->len) {
        const Stat *stat = who->stats->pdata[index];
        return (Remainder){
            .name = stat->name, .left = stat->bandwidth * POINT, .max = stat->max * POINT};
    }
    const Trait *trait = character_trait_at(who, (index - who->stats->len) / POOLS);
    const Pool pool = (index - who->stats->len) % POOLS;
    return (Remainder){
        .name = trait->name, .left = MAX(0, trait->pool[pool]), .max = trait->pool_max[pool]};
}

Totals *totals_new(const Cast *cast, const Table *table)
{
    Totals *totals = g_new(Totals, 1);
    *totals = (Totals){.cast = cast,
                       .table = table,
                       .used = g_new0(bool, cast->abilities),
                       .lines = g_new(LineTotals, cast->lines->len),
                       .worst = {ENDING_WIN, -FOREVER, 0}};
    EACH (const Character, who, cast->lines)
        totals->lines[who_at] =
            (LineTotals){.gauges = gauges_of(who), .left = g_new0(Whole, gauges_of(who))};
    return totals;
}

void totals_free(Totals *totals)
{
    for (guint i = 0; i < totals->cast->lines->len; i++)
        g_free(totals->lines[i].left);
    g_free(totals->lines);
    g_free(totals->used);
    g_free(totals);
}

static void keep_worse(Rout *worst, Rout other)
{
    const bool worse = other.ending != worst->ending   ? other.ending > worst->ending
                       : other.health != worst->health ? other.health > worst->health
                                                       : other.number < worst->number;
    if (worse)
        *worst = other;
}

static void count_what_is_left(Totals *totals, const Character *who, guint place)
{
    const LineTotals *line = &totals->lines[place];
    for (guint i = 0; i < MIN(line->gauges, gauges_of(who)); i++) {
        Remainder gauge = gauge_at(who, i);
        gauge.max = gauge_at(totals->cast->lines->pdata[place], i).max;
        line->left[i] += (Whole)(remainder_share(&gauge) * WHOLE_SHARE);
    }
}

void totals_count(Totals *totals, const Fight *fight, Whole number)
{
    Rout rout = {fight->ending, 0, number};
    bool costly = false;
    totals->endings[fight->ending]++;
    totals->rounds += fight->rounds;
    EACH (const Character, who, totals->cast->lines) {
        const Score *score = &fight->scoring.scores[who_at];
        totals->lines[who_at].down += score->down;
        totals->lines[who_at].dealt = amount_add(totals->lines[who_at].dealt, score->dealt);
        costly = costly || (score->down && who->side == SIDE_PARTY && !who->summoner);
    }
    EACH (const Character, who, fight->table->characters) {
        const Stat *health = who->benched ? NULL : health_of(fight->table, who);
        rout.health += !health ? 0 : who->side == SIDE_FOE ? health->bandwidth : -health->bandwidth;
        const Part *part = who->side == SIDE_PARTY ? lineup_part(&fight->lineup, who->id) : NULL;
        if (part)
            count_what_is_left(totals, who, part->line);
    }
    totals->costly += costly;
    keep_worse(&totals->worst, rout);
}

void totals_count_uses(Totals *totals, const Fight *fight)
{
    for (guint i = 0; i < totals->cast->abilities; i++)
        totals->used[i] = fight->scoring.used[i];
    for (guint i = 0; i < totals->cast->lines->len; i++) {
        totals->lines[i].acted = fight->scoring.acted[i];
        totals->lines[i].appeared = fight->scoring.appeared[i];
    }
}

void totals_add(Totals *totals, const Totals *more)
{
    for (Ending ending = ENDING_WIN; ending < ENDINGS; ending++)
        totals->endings[ending] += more->endings[ending];
    totals->costly += more->costly;
    totals->rounds += more->rounds;
    for (guint i = 0; i < totals->cast->abilities; i++)
        totals->used[i] |= more->used[i];
    for (guint i = 0; i < totals->cast->lines->len; i++) {
        LineTotals *line = &totals->lines[i];
        line->down += more->lines[i].down;
        line->acted |= more->lines[i].acted;
        line->appeared |= more->lines[i].appeared;
        line->dealt = amount_add(line->dealt, more->lines[i].dealt);
        for (guint gauge = 0; gauge < line->gauges; gauge++)
            line->left[gauge] += more->lines[i].left[gauge];
    }
    keep_worse(&totals->worst, more->worst);
}

static Amount mean(Whole sum, Whole fights)
{
    return (Amount)MIN((double)sum * POINT / (double)MAX(fights, 1) + 0.5, (double)AMOUNT_LIMIT);
}

static void add_remainders(Showing *showing, const Character *who, const LineTotals *line,
                           Whole fights)
{
    for (guint i = 0; i < line->gauges; i++) {
        const Remainder full = gauge_at(who, i);
        const bool burst = i >= who->stats->len && (i - who->stats->len) % POOLS == HIGH;
        g_autofree char *name = g_strconcat(full.name,
                                            i < who->stats->len ? ""
                                            : burst             ? " burst"
                                                                : " endurance",
                                            NULL);
        if (full.max == 0)
            continue;
        Remainder *remainder = APPEND(Remainder, showing->left, &REMAINDER_SCHEMA, name);
        remainder->max = full.max;
        remainder->left =
            (Amount)((double)full.max * amount_points(mean(line->left[i], fights)) / WHOLE_SHARE);
    }
}

static void add_omissions(Showing *showing, const Totals *totals, const Repertoire *repertoire)
{
    const Character *who = repertoire->model;
    const Hindsight hindsight = {totals->table, totals->cast, totals->used};
    EACH (const Ability, ability, repertoire->abilities) {
        if (totals->used[repertoire->first_ability + ability_at])
            continue;
        texts_add(showing->unused, "%s", ability->name);
        if (is_left_out(&hindsight, repertoire, ability))
            texts_add(showing->left_out, "%s", ability->name);
    }
    showing->healthless = !health_of(totals->table, who);
    showing->harmless = !character_has_attack(totals->table, who);
    EACH (const Repertoire, enemy, totals->cast->repertoires)
        if (!showing->lacks && !showing->healthless && !are_allies(who, enemy->model))
            text_set(&showing->lacks, defence_lacked(who, enemy->model));
}

Forecast *totals_forecast(const Totals *totals)
{
    Forecast *forecast = RECORD_NEW(Forecast, &FORECAST_SCHEMA, NULL);
    forecast->wins = totals->endings[ENDING_WIN];
    forecast->draws = totals->endings[ENDING_DRAW];
    forecast->losses = totals->endings[ENDING_LOSS];
    forecast->fights = forecast->wins + forecast->draws + forecast->losses;
    forecast->costly = totals->costly;
    forecast->worst = totals->worst.number;
    forecast->rounds = mean(totals->rounds, forecast->fights);
    EACH (const Character, who, totals->cast->lines) {
        const LineTotals *line = &totals->lines[who_at];
        if (who->summoner && !line->appeared)
            continue;
        Showing *showing = APPEND(Showing, forecast->characters, &SHOWING_SCHEMA, who->name);
        showing->foe = who->side == SIDE_FOE;
        showing->idle = !line->acted;
        showing->down = line->down;
        showing->dealt = mean(line->dealt, forecast->fights);
        add_remainders(showing, who, line, forecast->fights);
        add_omissions(showing, totals, totals->cast->line_repertoires->pdata[who_at]);
    }
    return forecast;
}
