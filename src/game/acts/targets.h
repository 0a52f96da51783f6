/* Whom an ability reaches. */
#pragma once

#include "game/ground/aiming.h"

/* Whom one use is played on. It must stay where it is. */
typedef struct {
    Few targets;
    GArray *area; /* of Space, if its area chose them; otherwise NULL */
    Space aim;    /* of that */
} Targeting;

void targeting_clear(Targeting *targeting);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Targeting, targeting_clear)

#define TARGETING_NEW(name)                                                                        \
    g_auto(Targeting) name = {.area = NULL};                                                       \
    few_start(&(name).targets)

/* Adds the targets of a use, given the ids that it names or NULL. It knows of no map. */
bool targets_of(Few *targets, const Table *table, const Character *who, const Ability *ability,
                const GArray *named, GError **error);
/* The same for a whole act, with its range and its area. On a map it is made from `from`. */
bool targets_of_act(Targeting *targeting, const Table *table, const Character *who, const Act *act,
                    const Ability *ability, Space from, GError **error);
/* Of a trigger or a reaction. `other` is NULL if its event has none. */
bool targets_of_trigger(Targeting *targeting, const Table *table, const Character *owner,
                        const Ability *ability, const Character *other, GError **error);
/* Of an area that another ability sets off at `other`. */
void targets_in_area(Targeting *targeting, const Table *table, const Character *who,
                     const Ability *ability, const Character *other);
/* Adds those whom `allies` or `enemies` stands for, in turn order. */
void targets_on_side(Few *targets, const Table *table, const Character *who, Reach reach);

/* Whether it takes whom it is pointed at, and doesn't choose for itself. */
bool ability_is_aimed(const Ability *ability);
/* Whether its area chooses the targets of this act. */
bool act_uses_area(const Character *who, const Act *act, const Ability *ability);
/* The spaces that the act must have in range, and its Stance for them. */
GArray *act_goals(const Table *table, const Character *who, const Act *act, const Ability *ability,
                  Stance *stance);

/* Whom the user most likely means, or NULL. */
const Character *target_likeliest(const Table *table, const Character *who, const Ability *ability);
