/* What many fights came to, as plain values for any front end. */
#pragma once

#include "base/record.h"

typedef enum {
    DIFFICULTY_TRIVIAL,
    DIFFICULTY_EASY,
    DIFFICULTY_FAIR,
    DIFFICULTY_HARD,
    DIFFICULTY_DEADLY,
} Difficulty;
extern const char *const DIFFICULTY_NAMES[];

/* A stat or a pool, as the mean fight leaves it. */
typedef struct {
    RECORD_HEAD;
    Amount left, max;
} Remainder;

/* How one character fared. */
typedef struct {
    RECORD_HEAD;
    bool foe;
    bool healthless;     /* so that damage can't take it down */
    Whole down;          /* in how many fights */
    Amount dealt;        /* the mean */
    GPtrArray *left;     /* of Remainder, for the party */
    GPtrArray *unused;   /* of char *: abilities and items that no fight saw used */
    GPtrArray *left_out; /* those of them in which the tactics could find nothing to weigh */
    bool idle;           /* it never used any */
    bool harmless;       /* it has no attack */
    char *lacks;         /* what attacks on it are made against, if it has none; or NULL */
} Showing;

typedef struct {
    RECORD_HEAD;
    Whole fights, wins, losses, draws;
    Whole costly;  /* fights in which one of the party went down */
    Whole worst;   /* the number of the fight that went worst */
    Amount rounds; /* the mean */
    GPtrArray *characters;
} Forecast;

extern const Schema FORECAST_SCHEMA, SHOWING_SCHEMA, REMAINDER_SCHEMA;

void forecast_free(Forecast *forecast);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Forecast, forecast_free)

static const double DEVIATIONS_IN_A_MARGIN = 1.96;

/* A count of fights as a share of them all, from 0 to 1. */
double forecast_share(const Forecast *forecast, Whole count);
/* How far the true chance of winning may be from the share of wins, 19 times in 20. */
double forecast_margin(const Forecast *forecast);
Difficulty forecast_difficulty(const Forecast *forecast);
/* "Fair: the party wins 91.2% ± 0.6 in 4.1 rounds" */
char *forecast_headline(const Forecast *forecast);
/* What the verdict doesn't take in, which ends the headline: "Ann has no attack"; or "". */
char *forecast_caveat(const Forecast *forecast);
/* Whether the verdict would be the same at both ends of its margins. */
bool forecast_is_settled(const Forecast *forecast);
/* A list that owns its lines, such as "Never chosen: Gust (Odile); Lure (Marsh Light)". */
GPtrArray *forecast_omissions(const Forecast *forecast);
/* Whether it is worth a line: it is the first of a character's, or fights wear it down. */
bool remainder_matters(const Showing *showing, const Remainder *remainder);
double remainder_share(const Remainder *remainder);
