#include "game/ground/moving.h"

#include "game/acts/influences.h"
#include "game/ground/hazards.h"
#include "game/ground/survey.h"
#include "game/intensity/checks.h"
#include "game/state/changes.h"
#include "game/teams.h"
#include "game/time/order.h"
#include "game/triggers/answers.h"

enum { USUAL_SPEED = 6 };

Whole character_speed(const Character *who)
{
    return who->sheet->speed == UNSET ? USUAL_SPEED : who->sheet->speed;
}

static Whole steps_left(const Table *table, const Character *who, Whole running,
                        bool without_secrets)
{
    Whole speed = MAX(character_speed(who), MAX(who->running, running));
    INFLUENCES_NEW(influences, table, who, without_secrets);
    EACH_INFLUENCE (influence, &influences)
        speed += influence->gives->speed;
    return MAX(0, speed - who->walked);
}

Whole character_steps(const Table *table, const Character *who, Whole running)
{
    return steps_left(table, who, running, false);
}

char *steps_text(const Table *table, const Character *who, Whole steps)
{
    g_autoptr(GPtrArray) causes = texts_new();
    INFLUENCES_NEW(influences, table, who, true);
    EACH_INFLUENCE (influence, &influences)
        if (influence->gives->speed < 0 && !names_hold(causes, influence->source))
            texts_add(causes, "%s", influence->source);
    g_autofree char *phrase = texts_phrase(causes, "and");
    return g_strdup_printf("%s has %lld%s%s%s", who->name, steps, who->walked > 0 ? " left" : "",
                           causes->len > 0 ? ", slowed by " : "", phrase);
}

Whole steps_known_to(Viewer viewer, const Table *table, const Character *who)
{
    const bool without_secrets = viewer != VIEWER_GM && who->side == SIDE_PARTY;
    return table_in_fight(table) ? steps_left(table, who, 0, without_secrets) : FOREVER;
}

Whole steps_allowed(const Table *table, const Character *who)
{
    return steps_known_to(VIEWER_GM, table, who);
}

Whole running_speed(const Table *table, Whole total)
{
    const double ROUNDING = 1e-9;
    return (Whole)(strides_yards(speed_strides(total)) /
                       amount_points(table_rules(table)->space_yards) +
                   ROUNDING);
}

bool may_move(const Table *table, Viewer actor, const Character *who, GError **error)
{
    if (!map_has(table, NOWHERE, error))
        return false;
    if (!who->at)
        return fail(error, "%s isn't on the map", who->name);
    if (who->down || character_is_helpless(table, who))
        return fail(error, "%s is %s, and can't move", who->name,
                    who->dead   ? "dead"
                    : who->down ? "down"
                                : "helpless");
    return actor == VIEWER_GM || !table_in_fight(table) || order_has_turn(table, who) ||
           fail(error, "%s can move only on their own turn", who->name);
}

const Way *way_next_to(const Paths *paths, Space other)
{
    const Way *best = NULL;
    const Square around = grid_square(paths->grid, other, 1);
    EACH_SPACE (space, around)
        if (is_next_to(paths->grid, space, other) &&
            way_is_better(paths_way_to(paths, space), best))
            best = paths_way_to(paths, space);
    return best;
}

const Way *way_towards(const Paths *paths, const Table *table, Space other)
{
    /* Those who stand in the way now may have moved or fallen by the next turn. */
    g_auto(Grid) open = survey_unpeopled(table);
    g_auto(Paths) back = paths_from(&open, other, FOREVER, AVOID_HAZARDS);
    const Way *best = &g_array_index(paths->ways, Way, 0);
    EACH_IN (const Way, way, paths->ways) {
        const Way *rest = paths_way_to(&back, way->space);
        const Way *best_rest = paths_way_to(&back, best->space);
        const bool nearer = rest || best_rest ? way_is_better(rest, best_rest)
                                              : space_distance(way->space, other) <
                                                    space_distance(best->space, other);
        if (nearer && way->hazards == 0 && paths_way_to(paths, way->space) == way)
            best = way;
    }
    return best;
}

static const Way *way_for(const Paths *paths, const Table *table, const Act *act)
{
    const Character *other = table_character(table, act->other);
    const Way *way = other ? way_next_to(paths, *other->at) : paths_way_to(paths, act->space);
    return act->closing && (!way || way->hazards > 0)
               ? way_towards(paths, table, other ? *other->at : act->space)
               : way;
}

static bool is_space(const void *wanted, Space space)
{
    return space == *(const Space *)wanted;
}

GArray *go_plan(const Table *table, const Character *who, const Act *act, Whole steps,
                GError **error)
{
    const Character *other = table_character(table, act->other);
    if (other && (other == who || !other->at))
        return fail_null(error, other == who ? "%s can't go to itself" : "%s isn't on the map",
                         other->name);
    if (!other && !(act->closing ? map_has(table, MAX(act->space, 1), error)
                                 : space_is_free(table, MAX(act->space, 1), who, error)))
        return NULL;
    g_auto(Grid) grid = survey(table, who);
    const Destination destination = {other || act->closing ? NULL : is_space, &act->space};
    g_auto(Paths) paths = paths_until(&grid, *who->at, steps, AVOID_HAZARDS, destination);
    const Way *way = way_for(&paths, table, act);
    if (way)
        return way_spaces(&paths, way);
    if (!error)
        return NULL;
    g_auto(Paths) all = paths_from(&grid, *who->at, FOREVER, IGNORE_HAZARDS);
    const Way *cheapest = way_for(&all, table, act);
    const Figure space = space_name(MAX(act->space, 1));
    if (!cheapest)
        return fail_null(error, "No way leads %s to %s", who->name,
                         other ? other->name : space.text);
    g_autofree char *has = steps_text(table, who, steps);
    return fail_null(error, "It takes %s to get to %s, and %s",
                     counted(digits_text(cheapest->cost), "step").text,
                     other ? other->name : space.text, has);
}

typedef struct {
    Scene *scene;
    Whole id;
    EventKind kind;
    Whole untold; /* steps */
    bool spent;   /* it had fewer steps than its path was planned on */
} Walk;

static void tell_steps_so_far(void *data)
{
    Walk *walk = data;
    const Character *who = table_character(walk->scene->table, walk->id);
    if (who && walk->untold > 0)
        tell(walk->scene, who, walk->kind, .text = who->space, .amount = walk->untold);
    walk->untold = 0;
}

static void cue_leaving(Scene *scene, const Grid *grid, const Character *who, Space to)
{
    EACH (const Character, enemy, scene->table->characters)
        if (enemy->at && is_next_to(grid, *enemy->at, *who->at) &&
            !is_next_to(grid, *enemy->at, to) && !are_allies(enemy, who))
            cue(scene, enemy, WHEN_ENEMY_LEAVES, .other = who->id);
}

/* Whether whatever has just played leaves it able to step from one space to the other. */
static bool can_go_on(Walk *walk, const Character *who, Space from, Space to)
{
    const Scene *scene = walk->scene;
    const Table *table = scene->table;
    if (!who || character_space(who) != from || who->health == HEALTH_DOWN ||
        character_is_helpless(table, who))
        return false;
    const Terrain *terrain = terrain_known_at(table, to);
    const Character *occupant = occupant_of(table, to, who);
    const Viewer judge = scene_is_blind(scene) ? scene->actor : VIEWER_GM;
    walk->spent = terrain->cost > steps_known_to(judge, table, who);
    return !(terrain->blocks & BLOCKS_STEPS) && !walk->spent &&
           (!occupant || are_allies(occupant, who));
}

/* The walk is told in two parts only if a trigger plays, or a mere offer would show. */
static bool answer_on_the_way(Walk *walk)
{
    Cues *cues = walk->scene->cues;
    cues->prelude = tell_steps_so_far;
    cues->prelude_data = walk;
    const bool answered = triggers_answer(walk->scene);
    cues->prelude = NULL;
    return answered;
}

/* Sets `*stopped` if it stays where it is. */
static bool step(Walk *walk, const Grid *grid, Space from, Space to, bool *stopped)
{
    Scene *scene = walk->scene;
    Table *table = scene->table;
    Character *who = table_character(table, walk->id);
    *stopped = !can_go_on(walk, who, from, to);
    if (*stopped)
        return true;
    if (!who->hidden)
        cue_leaving(scene, grid, who, to);
    if (cues_are_waiting(scene)) {
        if (!answer_on_the_way(walk))
            return false;
        who = table_character(table, walk->id);
        *stopped = !can_go_on(walk, who, from, to);
        if (*stopped)
            return true;
    }
    const Whole cost = terrain_known_at(table, to)->cost;
    character_put(table_touch(table, who), to);
    who->walked += table_in_fight(table) ? cost : 0;
    walk->untold += cost;
    const Terrain *hazard = hazard_ahead(scene, who);
    if (hazard)
        tell_steps_so_far(walk);
    return !hazard || hazard_spring(scene, hazard, who);
}

bool walk(Scene *scene, Whole id, const GArray *path, EventKind kind)
{
    Table *table = scene->table;
    Walk walk = {.scene = scene, .id = id, .kind = kind};
    g_auto(Grid) grid = survey(table, NULL);
    Space from = character_space(table_character(table, id));
    bool stopped = false;
    EACH_IN (const Space, to, path) {
        if (!stopped && !step(&walk, &grid, from, *to, &stopped))
            return false;
        from = *to;
    }
    tell_steps_so_far(&walk);
    Character *who = table_character(table, id);
    if (who && walk.spent)
        tell(scene, who, EVENT_OUT_OF_STEPS);
    /* If it was stopped on an ally's space, it is the one to give way. */
    if (who)
        table_touch(table, who)->takes_room = false;
    return true;
}

bool play_go(Scene *scene, Character *who, const Act *act)
{
    const Table *table = scene->table;
    if (act->in_group && table_map(table) &&
        (who->id == act->other || !may_move(table, scene->actor, who, NULL)))
        return true;
    Whole total = 0;
    if (!may_move(table, scene->actor, who, &scene->error) ||
        (act->pushes && act->pushes->len > 0 && !run_charge(scene, who, act, &total)))
        return false;
    if (table_in_fight(table))
        who->running = MAX(who->running, running_speed(table, total));
    if (total > 0)
        tell(scene, who, EVENT_RUNS, .total = total, .amount = running_speed(table, total));
    const Whole steps = steps_known_to(scene->actor, table, who);
    g_autoptr(GArray) path = go_plan(table, who, act, steps, &scene->error);
    if (path && path->len == 0)
        tell(scene, who, EVENT_STAYS, .text = who->space);
    return path && walk(scene, who->id, path, EVENT_GOES);
}
