#include "simulate/footwork.h"

#include "game/acts/reading.h"
#include "game/ground/approach.h"
#include "game/ground/running.h"
#include "game/ground/survey.h"

/* One whose attack reaches this far fights at a distance, and likes no enemy nearer. */
enum { ARMS_LENGTH = 3 };
/* What a space is worth, against one space further from the enemy. */
enum { COVER_WORTH = 2, HAZARD_WORTH = -10 };

/* One with no attack of its own keeps near enough to be of some use. */
static Stance usual_stance(const Situation *situation)
{
    const UseOption *usual = situation->own->staple;
    EACH (const UseOption, option, situation->own->options)
        usual = usual || option->on_self ? usual : option;
    if (!usual)
        return (Stance){.range = UNSET};
    const Act act = use_option_act(usual, situation->who->id, NULL);
    Stance stance = stance_of(situation->table, situation->who, usual->ability, &act);
    const AreaForm *area = usual->ability->compiled.area;
    if (area && area->shape != AREA_BURST)
        stance.range = MAX(stance.size, 1);
    return stance;
}

static bool reaches_an_enemy(Situation *situation, const Stance *stance)
{
    for (guint i = 0; i < situation->enemies.count; i++) {
        const Combatant *enemy = &situation->enemies.all[i];
        if (enemy->left < LIMIT_STAT &&
            stance_reaches(stance, situation_grid(situation), character_space(enemy->who)))
            return true;
    }
    return false;
}

static const Character *nearest_enemy(const Situation *situation, Space space, int *distance)
{
    const Character *nearest = NULL;
    *distance = LIMIT_MAP;
    for (guint i = 0; i < situation->enemies.count; i++) {
        const Character *enemy = situation->enemies.all[i].who;
        if (enemy->at && space_distance(space, *enemy->at) < *distance) {
            *distance = space_distance(space, *enemy->at);
            nearest = enemy;
        }
    }
    return nearest;
}

typedef struct {
    Situation *situation;
    const Stance *stance;
} Pursuit;

static bool has_an_enemy_in_range(const void *data, Space space)
{
    const Pursuit *pursuit = data;
    Stance there = *pursuit->stance;
    there.from = space;
    return reaches_an_enemy(pursuit->situation, &there);
}

/* The ways come best first. */
static const Way *way_to_the_enemy(const Pursuit *pursuit, const Paths *paths)
{
    EACH_IN (const Way, way, paths->ways)
        if (paths_way_to(paths, way->space) == way && has_an_enemy_in_range(pursuit, way->space))
            return way;
    return NULL;
}

/* As far along it as the steps go. It stops in a hazard only if it would otherwise not move. */
static Space stop_on(const Paths *paths, const Way *way, Whole steps)
{
    Space in_hazard = NOWHERE;
    for (; way->before >= 0; way = &g_array_index(paths->ways, Way, way->before)) {
        if (way->cost > steps || !grid_is_free(paths->grid, way->space))
            continue;
        if (!grid_tile(paths->grid, way->space)->hazard)
            return way->space;
        in_hazard = in_hazard ? in_hazard : way->space;
    }
    return in_hazard;
}

static bool close_in(Situation *situation, const Stance *stance, GArray *pushes, Act *act)
{
    const Character *who = situation->who;
    const Pursuit pursuit = {situation, stance};
    g_auto(Paths) paths = paths_until(situation_grid(situation), *who->at, FOREVER, AVOID_HAZARDS,
                                      (Destination){has_an_enemy_in_range, &pursuit});
    const Way *way = way_to_the_enemy(&pursuit, &paths);
    *act = (Act){.kind = ACT_GO, .who = who->id};
    if (!way) {
        /* Others stand in the way, so it waits its turn behind them. */
        int distance = 0;
        const Character *nearest = nearest_enemy(situation, *who->at, &distance);
        act->other = nearest ? nearest->id : 0;
        act->closing = true;
        return nearest && distance > 2;
    }
    g_autoptr(GArray) running = pushes && way->cost > situation->steps
                                    ? running_for(situation->table, who, way->cost)
                                    : NULL;
    if (running)
        act->pushes = g_array_append_vals(g_array_set_size(pushes, 0), running->data, running->len);
    act->space = running ? way->space : stop_on(&paths, way, situation->steps);
    return act->space != NOWHERE;
}

static bool is_out_of_range(Situation *situation, const Stance *stance)
{
    return stance->range != UNSET && situation->enemies.count > 0 &&
           !reaches_an_enemy(situation, stance);
}

bool footwork_close_in(Situation *situation, GArray *pushes, Act *act)
{
    if (situation->steps == 0)
        return false;
    const Stance stance = usual_stance(situation);
    return is_out_of_range(situation, &stance) && close_in(situation, &stance, pushes, act);
}

static int worth_of_space(Situation *situation, Space space, bool keeps_distance)
{
    const Tile *tile = grid_tile(situation_grid(situation), space);
    const Terrain *terrain = tile->floor ? NULL : terrain_known_at(situation->table, space);
    int distance = 0;
    if (keeps_distance)
        nearest_enemy(situation, space, &distance);
    const int favour = terrain ? (int)CLAMP(gives_favour(&terrain->gives), -1, 1) : 0;
    return MIN(distance, ARMS_LENGTH) + COVER_WORTH * favour + (tile->hazard ? HAZARD_WORTH : 0);
}

/* Most turns have none, and so need no paths. */
static bool has_better_space_nearby(Situation *situation, const Stance *stance, int worth,
                                    bool keeps_distance)
{
    const Grid *grid = situation_grid(situation);
    const Square near = grid_square(grid, stance->from, situation->steps);
    const bool only_cover_would_do = worth >= (keeps_distance ? ARMS_LENGTH : 0);
    Stance there = *stance;
    EACH_SPACE (space, near) {
        there.from = space;
        if (grid_is_free(grid, space) && !(only_cover_would_do && grid_tile(grid, space)->floor) &&
            worth_of_space(situation, space, keeps_distance) > worth &&
            (worth < 0 || reaches_an_enemy(situation, &there)))
            return true;
    }
    return false;
}

bool footwork_settle(Situation *situation, Act *act)
{
    if (situation->steps == 0 || situation->enemies.count == 0)
        return false;
    Stance stance = usual_stance(situation);
    stance.from = *situation->who->at;
    if (is_out_of_range(situation, &stance) && close_in(situation, &stance, NULL, act))
        return true;
    const bool keeps_distance = stance.range == UNSET || stance.range >= ARMS_LENGTH;
    const int here = worth_of_space(situation, stance.from, keeps_distance);
    if (!has_better_space_nearby(situation, &stance, here, keeps_distance))
        return false;
    *act = (Act){.kind = ACT_GO, .who = situation->who->id};
    const Paths *paths = situation_paths(situation);
    int most = here;
    EACH_IN (const Way, way, paths->ways) {
        stance.from = way->space;
        const int worth = worth_of_space(situation, way->space, keeps_distance);
        if (worth <= most || !paths_way_to(paths, way->space))
            continue;
        /* Only a hazard is worth losing its target for. */
        const int net = reaches_an_enemy(situation, &stance) ? worth : worth + HAZARD_WORTH / 2;
        if (net > most) {
            most = net;
            act->space = way->space;
        }
    }
    return act->space != NOWHERE;
}
