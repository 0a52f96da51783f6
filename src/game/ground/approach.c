#include "game/ground/approach.h"

#include "game/acts/targets.h"
#include "game/ground/moving.h"
#include "game/ground/survey.h"
#include "game/triggers/answers.h"

static bool reaches_all(const Stance *stance, const Grid *grid, const GArray *goals)
{
    EACH_IN (const Space, goal, goals)
        if (!stance_reaches(stance, grid, *goal))
            return false;
    return true;
}

typedef struct {
    const Stance *stance;
    const Grid *grid;
    const GArray *goals;
} Sights;

static bool has_all_in_range(const void *data, Space space)
{
    const Sights *sights = data;
    Stance there = *sights->stance;
    there.from = space;
    return reaches_all(&there, sights->grid, sights->goals);
}

Paths paths_into_range(const Grid *grid, const Stance *stance, const GArray *goals, Whole steps)
{
    return paths_until(grid, stance->from, steps, SHUN_HAZARDS,
                       (Destination){has_all_in_range, &(Sights){stance, grid, goals}});
}

const Way *way_into_range(const Paths *paths, Stance stance, const GArray *goals)
{
    const Way *best = NULL;
    const Space first = g_array_index(goals, Space, 0);
    const Square near = grid_square(paths->grid, MAX(first, 1), stance.range);
    EACH_SPACE (space, near) {
        stance.from = space;
        if (way_is_better(paths_way_to(paths, space), best) &&
            reaches_all(&stance, paths->grid, goals))
            best = paths_way_to(paths, space);
    }
    return best;
}

static void explain(const Stance *stance, const Grid *grid, const GArray *goals, const Act *act,
                    const char *cause, GError **error)
{
    g_autoptr(GError) distance = NULL;
    EACH_IN (const Space, goal, goals) {
        const Character *target = NULL;
        EACH_ID (named, stance->table, act->others)
            target = character_space(named) == *goal ? named : target;
        if (!distance)
            stance_must_reach(stance, grid, *goal, target ? target->name : space_name(*goal).text,
                              &distance);
    }
    g_set_error(error, FAULT, FAULT_REFUSED, "%s. %s",
                distance ? distance->message : "That is out of range", cause);
}

/* -1 if no way leads there. */
static int steps_into_range(const Stance *stance, const Grid *grid, const GArray *goals,
                            Caution caution)
{
    g_auto(Paths) all = paths_from(grid, stance->from, FOREVER, caution);
    const Way *way = way_into_range(&all, *stance, goals);
    return way ? way->cost : -1;
}

static const char *what_bars_the_way(const Stance *stance, const Grid *grid, const GArray *goals)
{
    if (steps_into_range(stance, grid, goals, IGNORE_HAZARDS) >= 0)
        return "Every way into range crosses a hazard, which only go will do";
    g_auto(Grid) open = survey_unpeopled(stance->table);
    return steps_into_range(stance, &open, goals, IGNORE_HAZARDS) >= 0
               ? "Others stand in every space in range, or in the way there"
               : "No way leads into range";
}

static char *shortfall_text(const Stance *stance, const Grid *grid, const GArray *goals,
                            Viewer actor)
{
    const int cost = steps_into_range(stance, grid, goals, SHUN_HAZARDS);
    if (cost < 0)
        return g_strconcat(what_bars_the_way(stance, grid, goals),
                           actor == VIEWER_GM ? "; end with anyway to act from here" : "", NULL);
    g_autofree char *has =
        steps_text(stance->table, stance->who, steps_known_to(actor, stance->table, stance->who));
    return g_strdup_printf("It takes %s to get in range, and %s",
                           counted(digits_text(cost), "step").text, has);
}

GArray *approach_plan(const Table *table, Viewer actor, const Character *who, const Act *act,
                      const Ability *ability, GError **error)
{
    Stance stance;
    g_autoptr(GArray) goals = who->at && !act->anyway && !ability->when
                                  ? act_goals(table, who, act, ability, &stance)
                                  : NULL;
    if (!goals || goals->len == 0 || stance.range == UNSET ||
        (act->space && !map_holds(table_map(table), act->space)))
        return ids_new();
    g_auto(Grid) grid = survey(table, who);
    if (reaches_all(&stance, &grid, goals))
        return ids_new();
    g_autoptr(GError) obstacle = NULL;
    if (!may_move(table, actor, who, &obstacle)) {
        explain(&stance, &grid, goals, act, obstacle->message, error);
        return NULL;
    }
    const Whole steps = steps_known_to(actor, table, who);
    g_auto(Paths) paths = paths_into_range(&grid, &stance, goals, steps);
    const Way *way = way_into_range(&paths, stance, goals);
    if (!way && act->closing && g_array_index(goals, Space, 0))
        way = way_towards(&paths, table, g_array_index(goals, Space, 0));
    if (way)
        return way_spaces(&paths, way);
    g_autofree char *shortfall = error ? shortfall_text(&stance, &grid, goals, actor) : NULL;
    if (error)
        explain(&stance, &grid, goals, act, shortfall, error);
    return NULL;
}

static bool all_are_there(const Table *table, const Act *act)
{
    EACH_ID (target, table, act->others)
        if (!target || target->benched)
            return false;
    return true;
}

static bool is_in_range(const Table *table, const Character *who, const Act *act,
                        const Ability *ability)
{
    Stance stance;
    g_autoptr(GArray) goals = act_goals(table, who, act, ability, &stance);
    g_auto(Grid) grid = survey(table, who);
    return reaches_all(&stance, &grid, goals);
}

Approach approach(Scene *scene, Character *who, const Act *act, const Ability *ability)
{
    Table *table = scene->table;
    if (!who->at)
        return APPROACH_NEEDLESS;
    g_autoptr(GArray) path = approach_plan(table, scene->actor, who, act, ability, &scene->error);
    if (!path)
        return APPROACH_REFUSED;
    if (path->len == 0 && (!act->closing || act->anyway || is_in_range(table, who, act, ability)))
        return APPROACH_NEEDLESS;

    /* What could be refused is refused now: after a hazard, that would take it back. */
    TARGETING_NEW(targeting);
    if (!act->closing && !targets_of_act(&targeting, table, who, act, ability,
                                         g_array_index(path, Space, path->len - 1), &scene->error))
        return APPROACH_REFUSED;
    const Whole id = who->id;
    g_autoptr(Record) kept = ability_is_item(ability) ? record_copy(&ability->record) : NULL;
    ability = kept ? (const Ability *)kept : ability;
    /* A trigger on the way may replace the sheet that the ability is on. */
    G_GNUC_UNUSED g_autoptr(Record) sheet = record_share(&who->sheet->record);
    if (!walk(scene, id, path, EVENT_WALKS_UP) || !triggers_answer(scene))
        return APPROACH_REFUSED;
    who = table_character(table, id);
    const bool arrived =
        who && !who->down && all_are_there(table, act) && is_in_range(table, who, act, ability);
    if (who && !who->down && !arrived)
        tell(scene, who, EVENT_FALLS_SHORT, .thing = ability->name);
    scene->cut_short = scene->cut_short || !arrived;
    return arrived ? APPROACH_MADE : APPROACH_FOILED;
}
