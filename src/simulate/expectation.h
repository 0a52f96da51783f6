/* What one way of using an ability does to one target, over many tries. */
#pragma once

#include "base/name.h"
#include "base/number.h"

#include <glib.h>

enum { FARTHEST_SHOVE = 12 };

/* The conditions and channels that it leaves on somebody. */
typedef struct {
    double chance;
    double turns, drain;     /* if they take hold; the second is harm for each tick */
    double offence, defence; /* the change in the harm that it deals and takes, as shares of that */
    double suffers;   /* the more harm, or less healing, that its triggers bring it in a round */
    double adds;      /* the more harm that it deals in a round, by triggers and by acts unlocked */
    Symbol condition; /* the first of them, or 0 */
    Whole example;    /* the number of a try in which they took hold */
} Lasting;

typedef struct {
    double harm;      /* the mean, however little health the target has */
    GArray *spread;   /* of the harm, or NULL for none */
    double healing;   /* likewise */
    bool shields;     /* its healing is temporary health */
    double self_harm; /* less what the user regains */
    Lasting on_target, on_user;
    double shoves[FARTHEST_SHOVE]; /* the chance of more than 0 spaces, of more than 1, and so on */
    bool pulls;
} Expectation;

/* Sorts `harms`, which has a Whole for each try. */
void expectation_set_harms(Expectation *expectation, GArray *harms);
void expectation_clear(Expectation *expectation);

typedef struct {
    double harm, drops;
} Losses;

/* The mean loss of one who has so much left, and the chance that it loses all. */
Losses expectation_losses(const Expectation *expectation, double left);
bool lasting_matters(const Lasting *lasting);
/* Shoves count only `on_map`. */
bool expectation_is_empty(const Expectation *expectation, bool on_map);
bool expectations_match(const Expectation *one, const Expectation *other, bool on_map);
