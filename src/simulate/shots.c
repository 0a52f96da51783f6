#include "simulate/shots.h"

#include "game/acts/targets.h"
#include "game/teams.h"
#include "simulate/broods.h"
#include "simulate/worth.h"

enum { USUAL_CROWD = 2 };
/* Harm to one foe ends its turns sooner than the same spread over several. */
static const double WORTH_OF_FURTHER_TARGETS = 0.75;
/* How much it prefers a target for which it needn't move. */
static const double AT_HAND = 1.25;
static const double BEFORE_ALL_OTHERS = 2.0 * LIMIT_STAT;

/* What several targets come to. */
typedef struct {
    double sum, most;
    const Combatant *first;
} Catch;

static void catch_add(Catch *catch, const Combatant *target, double worth)
{
    catch->sum += worth > 0 ? WORTH_OF_FURTHER_TARGETS * worth : worth;
    if (!catch->first || worth > catch->most) {
        catch->most = worth;
        catch->first = target;
    }
}

static double catch_worth(const Catch *catch)
{
    return catch->sum + (1 - WORTH_OF_FURTHER_TARGETS) * MAX(catch->most, 0);
}

static void shot_take(Shot *shot, const Situation *situation, const UseOption *option,
                      const Catch *catch)
{
    shot->worth = catch_worth(catch);
    shot->to_user = catch->first ? worth_to_user(situation, option, catch->first) : 0;
}

static Catch catch_of(Situation *situation, const UseOption *option, const GPtrArray *targets,
                      Space from)
{
    Catch catch = {0};
    EACH (const Character, who, targets) {
        const Combatant *target = situation_find(situation, who);
        if (target)
            catch_add(&catch, target, worth_on(situation, option, target, from));
    }
    return catch;
}

/* Higher comes first. */
static double priority_of(Situation *situation, const UseOption *option, const Combatant *target)
{
    const Space here = character_space(situation->who);
    if (option->helps)
        return worth_on(situation, option, target, here) / (1 + target->left);
    switch (situation->who->sheet->tactics.target) {
    case AIM_STRONGEST:
        return threat_with_brood(situation, target) + 1 / (1 + target->left);
    case AIM_FIRST:
        return -(double)ids_place(situation->table->time->order, target->who->id);
    case AIM_RANDOM:
        return (double)((guint64)(situation->whim + target->who->id) *
                            (guint64)(situation->whim + target->who->id) * 0x9e3779b97f4a7c15U >>
                        40);
    default:
        break;
    }
    const double harm = use_option_expected(option, target->repertoire->index)->harm;
    if (harm > 0 && target->repertoire->summons && brood_swamps(situation, target))
        return BEFORE_ALL_OTHERS + harm / target->left;
    const bool at_hand = here && space_distance(here, character_space(target->who)) == 1;
    return harm > 0 ? harm / target->left * (at_hand ? AT_HAND : 1)
                    : worth_on(situation, option, target, here);
}

/* A camp's members, in the order that the user would go for them. */
typedef struct {
    Camp *camp;
    guint count;
    double priorities[LIMIT_COMBATANTS];
    bool taken[LIMIT_COMBATANTS];
} Queue;

static void queue_start(Queue *queue, Situation *situation, const UseOption *option)
{
    queue->camp = option->helps ? &situation->allies : &situation->enemies;
    queue->count = queue->camp->count;
    for (guint i = 0; i < queue->count; i++) {
        queue->priorities[i] = priority_of(situation, option, &queue->camp->all[i]);
        queue->taken[i] = false;
    }
}

static Combatant *queue_next(Queue *queue)
{
    guint best = queue->count;
    for (guint i = 0; i < queue->count; i++)
        if (!queue->taken[i] &&
            (best == queue->count || queue->priorities[i] > queue->priorities[best]))
            best = i;
    if (best == queue->count)
        return NULL;
    queue->taken[best] = true;
    return &queue->camp->all[best];
}

/* The space from which a push would hurt most, if any is better than `usual`. */
static Space stand_for_shove(Situation *situation, const UseOption *option, Stance stance,
                             const Combatant *target, Space usual)
{
    const Grid *grid = situation_grid(situation);
    const Space at = character_space(target->who);
    double most = shove_harm(situation, option, target, usual);
    Space best = usual;
    const Square near = grid_square(grid, at, stance.range == UNSET ? 2 : MIN(stance.range, 2));
    EACH_SPACE (space, near) {
        const double harm =
            grid_is_free(grid, space) ? shove_harm(situation, option, target, space) : 0;
        stance.from = space;
        if (harm > most && stance_reaches(&stance, grid, at) &&
            paths_way_to(situation_paths(situation), space)) {
            most = harm;
            best = space;
        }
    }
    return best;
}

static guint most_targets(const Situation *situation, const Ability *ability)
{
    const Whole crowd = situation->who->sheet->tactics.crowd;
    if (ability_reach(ability) >= REACH_ALLIES)
        return LIMIT_COMBATANTS;
    if (ability->targets != REACH_ANY && !(ability->area && ability_reach(ability) == REACH_ANY))
        return 1;
    return crowd == UNSET ? USUAL_CROWD : (guint)crowd;
}

/* The first target decides where it stands, and the rest must be in range of there. */
static void find_targets(Situation *situation, const UseOption *option, Stance stance, Shot *shot)
{
    const Space here = stance.from;
    const bool named = ability_is_aimed(option->ability);
    guint room = most_targets(situation, option->ability);
    Queue queue;
    queue_start(&queue, situation, option);
    Catch catch = {0};
    for (Combatant *target = NULL; room > 0 && (target = queue_next(&queue));) {
        Space from =
            here && !catch.first ? situation_stand(situation, &stance, target) : stance.from;
        if (here && (!from || (catch.first && target->who != situation->who &&
                               !stance_reaches(&stance, situation_grid(situation),
                                               character_space(target->who)))))
            continue;
        const Space usual = from;
        if (here && !catch.first && !option->helps && situation->steps > 0 &&
            use_option_expected(option, target->repertoire->index)->shoves[0] > 0)
            from = stand_for_shove(situation, option, stance, target, usual);
        const double worth = worth_on(situation, option, target, from);
        if (worth <= 0)
            continue;
        if (!catch.first && from != here && (from != usual || !named))
            shot->stand = from;
        stance.from = from;
        catch_add(&catch, target, worth);
        if (named)
            g_array_append_val(shot->targets, target->who->id);
        room--;
    }
    shot_take(shot, situation, option, &catch);
}

static Catch catch_in_area(Situation *situation, const UseOption *option, const Stance *stance,
                           Space aim)
{
    FEW_NEW(caught);
    area_catch(&caught, stance, situation_grid(situation), aim);
    return catch_of(situation, option, &caught.list, stance->from);
}

/* Keeps it as the situation's vantage, if it is worth more than `*most`. */
static void try_aim(Situation *situation, const UseOption *option, const Stance *stance, Space aim,
                    double *most)
{
    const AreaShape shape = option->ability->compiled.area->shape;
    if (!aim || (shape == AREA_BURST && !stance_reaches(stance, situation_grid(situation), aim)) ||
        (shape >= AREA_CONE && aim == stance->from))
        return;
    const Catch catch = catch_in_area(situation, option, stance, aim);
    if (catch_worth(&catch) > *most) {
        *most = catch_worth(&catch);
        situation->vantage.stand = stance->from;
        situation->vantage.aim = aim;
    }
}

/* At the one that it most wants, and wherever would catch the most. */
static void try_aims(Situation *situation, const UseOption *option, const Stance *stance,
                     const Camp *camp, Space focus, double *most)
{
    if (option->ability->compiled.area->shape == AREA_AROUND) {
        try_aim(situation, option, stance, stance->from, most);
        return;
    }
    try_aim(situation, option, stance, focus, most);
    if (option->helps || (camp->count == 1 && *most > 0))
        return;
    try_aim(situation, option, stance, area_best_aim(stance, situation_grid(situation)), most);
}

/* From where it stands, or from the nearest space that brings its first choice within the area. */
static void find_vantage(Situation *situation, const UseOption *option, Stance stance)
{
    situation->vantage = (Vantage){option->ability, stance.range, stance.size, NOWHERE, NOWHERE};
    const bool bursts = option->ability->compiled.area->shape == AREA_BURST;
    Stance closing = stance;
    closing.range = bursts ? stance.range : MAX(1, stance.size / 2);
    Queue queue;
    queue_start(&queue, situation, option);
    Combatant *focus = NULL;
    Space near = NOWHERE;
    for (Combatant *next = NULL; !near && (next = queue_next(&queue));) {
        near = situation_stand(situation, &closing, next);
        focus = near || !focus ? next : focus;
    }
    double most = 0;
    if (focus)
        try_aims(situation, option, &stance, queue.camp, character_space(focus->who), &most);
    if (!near || near == stance.from)
        return;
    stance.from = near;
    try_aims(situation, option, &stance, queue.camp, character_space(focus->who), &most);
}

static void find_area(Situation *situation, const UseOption *option, Stance stance, Shot *shot)
{
    const Vantage *vantage = &situation->vantage;
    if (vantage->ability != option->ability || vantage->range != stance.range ||
        vantage->size != stance.size)
        find_vantage(situation, option, stance);
    if (!vantage->aim)
        return;
    shot->stand = vantage->stand == stance.from ? NOWHERE : vantage->stand;
    shot->aim = option->ability->compiled.area->shape == AREA_AROUND ? NOWHERE : vantage->aim;
    stance.from = vantage->stand;
    const Catch catch = catch_in_area(situation, option, &stance, vantage->aim);
    shot_take(shot, situation, option, &catch);
}

static void shot_reset(Shot *shot)
{
    *shot = (Shot){.targets = g_array_set_size(shot->targets, 0)};
}

void shot_find(Situation *situation, const UseOption *option, Shot *shot)
{
    const Character *who = situation->who;
    const AreaForm *area = who->at ? option->ability->compiled.area : NULL;
    shot_reset(shot);
    if (option->on_self && (!area || area->shape <= AREA_AROUND)) {
        shot->worth = worth_on(situation, option, situation->self, NOWHERE);
        shot->to_user = worth_to_user(situation, option, situation->self);
        shot->aim = area && area->shape == AREA_BURST ? *who->at : NOWHERE;
    }
    if (option->on_self)
        return;
    Stance stance = {.range = UNSET};
    if (who->at) {
        const Act act = use_option_act(option, who->id, NULL);
        stance = stance_of(situation->table, who, option->ability,
                           option->occasion == OCCASION_TOGETHER ? NULL : &act);
    }
    (area ? find_area : find_targets)(situation, option, stance, shot);
}

void shot_answering(Situation *situation, const UseOption *option, const Character *other,
                    Shot *shot)
{
    const Ability *ability = option->ability;
    const bool suits = other && are_allies(other, situation->who) == option->helps;
    if (option->on_self || (!suits && ability_is_aimed(ability))) {
        shot_find(situation, option, shot);
        return;
    }
    shot_reset(shot);
    TARGETING_NEW(targeting);
    if (!targets_of_trigger(&targeting, situation->table, situation->who, ability, other, NULL))
        return;
    const Catch catch =
        catch_of(situation, option, &targeting.targets.list, character_space(situation->who));
    shot_take(shot, situation, option, &catch);
}

Act shot_act(const Situation *situation, const UseOption *option, const Shot *shot)
{
    if (shot->stand)
        return (Act){.kind = ACT_GO, .who = situation->who->id, .space = shot->stand};
    Act act = use_option_act(option, situation->who->id, shot->targets->len ? shot->targets : NULL);
    act.space = shot->aim;
    return act;
}
