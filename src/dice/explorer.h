/* The exact odds of a procedure that rolls dice, found by running it once for each way that they
 * can fall. The procedure must do the same each time that it is given the same rolls. */
#pragma once

#include "dice/odds.h"

/* What one run came to, in whatever numbers the procedure cares about. */
typedef struct {
    Whole of[4];
} Fate;

typedef struct {
    Fate fate;
    mpq_t chance;
} Branch;

typedef struct Explorer Explorer;

typedef struct Trial Trial;
struct Trial {
    bool (*run)(const Trial *trial, Explorer *explorer, Fate *fate, GError **error);
};

/* A GArray of Branch, one for each fate; or NULL if it fails or takes too many runs. */
GArray *explore(const Trial *trial, GError **error);
/* The odds of one of the fates' numbers. */
Distribution *branches_distribution(const GArray *branches, int which);

/* Within a run, these stand in for rolling. */
bool explorer_total(Explorer *explorer, const Expression *expression, Whole *total, GError **error);
/* As above, and also says what its lone d20 counts as. */
bool explorer_natural(Explorer *explorer, const Expression *expression, Whole *total,
                      Whole *natural, GError **error);
PowerReading explorer_power(Explorer *explorer, const PowerDice *dice);
/* Takes a part that changes nothing as one roll, so that runs of it with equal fates count once. */
bool explorer_part(Explorer *explorer, const Trial *part, Fate *fate, GError **error);
