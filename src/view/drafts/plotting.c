#include "view/drafts/plotting.h"

#include "game/acts/targets.h"
#include "game/ground/approach.h"
#include "game/ground/moving.h"
#include "game/ground/running.h"
#include "game/ground/shoves.h"
#include "game/ground/survey.h"
#include "game/teams.h"
#include "game/triggers/cues.h"
#include "game/triggers/reactions.h"
#include "view/drafts/act_line.h"
#include "view/sheet/amounts.h"
#include "view/sheet/effects.h"

static void copy_spaces(GArray *to, const GArray *from)
{
    if (from)
        g_array_append_vals(to, from->data, from->len);
}

static Space last_of(const GArray *path, Space otherwise)
{
    return path && path->len ? g_array_index(path, Space, path->len - 1) : otherwise;
}

static Whole cost_of(const Table *table, const GArray *path)
{
    Whole cost = 0;
    EACH_IN (const Space, space, path)
        cost += terrain_known_at(table, *space)->cost;
    return cost;
}

static void append_hazards(GString *text, Plot *plot, const Table *table, const GArray *spaces)
{
    g_autoptr(GPtrArray) names = texts_new();
    EACH_IN (const Space, space, spaces) {
        const Terrain *terrain = terrain_at(table, *space);
        if (terrain->does && !names_hold(names, terrain->name))
            texts_add(names, "%s", terrain->name);
    }
    g_autofree char *phrase = texts_phrase(names, "and");
    if (names->len > 0)
        text_append(text, ", ", "through %s", phrase);
    plot->hazardous = plot->hazardous || names->len > 0;
}

/* Only the triggers that this seat knows of are on its table. */
static void append_guards(GString *text, Plot *plot, const Table *table, const Grid *grid,
                          const Character *who)
{
    EACH (const Character, enemy, table->characters) {
        if (!enemy->at || enemy->down || are_allies(enemy, who))
            continue;
        Space from = character_space(who);
        bool leaves = false;
        EACH_IN (const Space, to, plot->path) {
            leaves = leaves ||
                     (is_next_to(grid, *enemy->at, from) && !is_next_to(grid, *enemy->at, *to));
            from = *to;
        }
        if (leaves && character_awaits(table, enemy, WHEN_ENEMY_LEAVES, 0)) {
            text_append(text, ", ", "past %s's guard", enemy->name);
            plot->hazardous = true;
        }
    }
}

static void describe_walk(GString *text, Plot *plot, const Table *table, const Grid *grid,
                          const Character *who)
{
    text_append(text, " · ", "%s to %s",
                counted(digits_text(cost_of(table, plot->path)), "step").text,
                space_name(last_of(plot->path, *who->at)).text);
    append_hazards(text, plot, table, plot->path);
    append_guards(text, plot, table, grid, who);
}

/* Strides */

static char *running_price(const Table *table, const Character *who, const GArray *pushes)
{
    GString *text = g_string_new("");
    EACH_IN (const Push, push, pushes)
        text_append(text, " and ", "%s at %lld for %s %s", push->trait, push->effort.intensity,
                    amount_text(effort_cost(character_trait(who, push->trait), push->effort,
                                            table_rules(table)))
                        .text,
                    effort_pool(push->effort) == LOW ? "endurance" : "burst");
    return g_string_free(text, FALSE);
}

static void light_reach(Plot *plot, const Grid *grid, const Character *who, Whole steps)
{
    g_auto(Paths) paths = paths_from(grid, character_space(who), steps, AVOID_HAZARDS);
    EACH_IN (const Way, way, paths.ways)
        if (paths_way_to(&paths, way->space) == way)
            g_array_append_val(plot->reach, way->space);
}

/* It walks if it can, runs if it must, and otherwise goes as far as it can. */
static void plan_stride(Stride *stride, const Table *table, const Grid *grid, const Character *who,
                        Act act)
{
    GError *obstacle = NULL;
    const Whole steps = steps_allowed(table, who);
    g_autoptr(GArray) path = go_plan(table, who, &act, steps, NULL);
    g_autoptr(GArray) whole = path ? NULL : go_plan(table, who, &act, FOREVER, &obstacle);
    g_autoptr(GArray) pushes = whole ? running_for(table, who, cost_of(table, whole)) : NULL;
    g_autoptr(GString) text = g_string_new("");
    if (obstacle) {
        stride->plot.text = g_strdup(obstacle->message);
        offer_bar(&stride->go, obstacle);
        return;
    }
    act.pushes = pushes;
    act.closing = !path && !pushes;
    if (act.closing) {
        g_autofree char *has = steps_text(table, who, steps);
        g_string_printf(text, "That takes %s, and %s",
                        counted(digits_text(cost_of(table, whole)), "step").text, has);
        path = go_plan(table, who, &act, steps, NULL);
    }
    copy_spaces(stride->plot.path, path ? path : whole);
    if (stride->plot.path->len > 0)
        describe_walk(text, &stride->plot, table, grid, who);
    else
        stride->go.why_not = g_strdup_printf(
            act.closing ? "%s can get no nearer this turn" : "%s is there already", who->name);
    stride->go.price = pushes ? running_price(table, who, pushes) : NULL;
    if (pushes)
        text_append(text, " · ", "running, with %s", stride->go.price);
    stride->plot.text = g_strdup(text->len ? text->str : stride->go.why_not);
    stride->plain = !pushes && !act.closing && !stride->plot.hazardous && !stride->go.why_not;
    g_autofree char *label = g_strdup_printf("%s %s",
                                             pushes        ? "Run to"
                                             : act.closing ? "Go as far as"
                                                           : "Go to",
                                             space_name(last_of(stride->plot.path, *who->at)).text);
    record_rename(&stride->go.record, label);
    offer_set(&stride->go, table, &act, ASKS_NOTHING);
}

void stride_work_out(Stride *stride, Sight sight)
{
    const Table *table = sight.table;
    const Character *who = table_character(table, stride->who);
    record_reset(&stride->plot.record);
    record_reset(&stride->go.record);
    record_reset(&stride->place.record);
    stride->plain = false;
    if (!map_holds(table_map(table), stride->goal))
        stride->goal = NOWHERE;
    if (!who || !viewer_sees_secrets(sight.viewer, who))
        return;
    if (sight.viewer == VIEWER_GM && stride->goal && who->at)
        offer_set(&stride->place, table, &(Act){ACT_PLACE, who->id, .space = stride->goal},
                  ASKS_NOTHING);
    GError *obstacle = NULL;
    if (!may_move(table, sight.viewer, who, &obstacle)) {
        stride->plot.text = g_strdup(obstacle->message);
        offer_bar(&stride->go, obstacle);
        return;
    }
    g_auto(Grid) grid = survey(table, who);
    if (table_in_fight(table))
        light_reach(&stride->plot, &grid, who, steps_allowed(table, who));
    const Character *other = occupant_of(table, stride->goal, who);
    if (stride->goal && stride->goal != character_space(who))
        plan_stride(
            stride, table, &grid, who,
            (Act){ACT_GO, who->id, other ? other->id : 0, .space = other ? NOWHERE : stride->goal});
}

/* Acts */

void shape_measure(Shape *shape, Sight sight, const Act *act, const Ability *ability)
{
    const Table *table = sight.table;
    const Character *who = table_character(table, shape->who);
    shape->aims =
        who->at && ability->area && ability_reach(ability) != REACH_SELF && !shape->anyway;
    shape->steers = shape->aims && ability->compiled.area->shape != AREA_AROUND;
    const Stance stance = who->at ? stance_of(table, who, ability, act) : (Stance){.range = UNSET};
    if (shape->aims || shape->anyway || stance.range == UNSET)
        return;
    g_auto(Grid) grid = survey(table, who);
    const bool is_offered = reaction_to(table, who, ability->name);
    const bool walks =
        !shape->whole_side && !ability->when && may_move(table, sight.viewer, who, NULL);
    g_auto(Paths) paths =
        paths_from(&grid, *who->at, walks ? steps_allowed(table, who) : 0, SHUN_HAZARDS);
    g_autoptr(GArray) goal = g_array_set_size(ids_new(), 1);
    EACH (TargetChoice, candidate, shape->candidates) {
        const Space space = g_array_index(goal, Space, 0) =
            character_space(table_character(table, candidate->id));
        if (candidate->id == who->id || (is_offered && candidate->id == shape->likeliest) ||
            !space || way_into_range(&paths, stance, goal))
            continue;
        const int distance = space_distance(*who->at, space);
        candidate->obstacle = distance <= stance.range
                                  ? g_strdup("no clear line")
                                  : g_strdup_printf("%d away, too far", distance);
        candidate->intended = candidate->intended && !shape->whole_side;
    }
    /* The likeliest is one that it can get at, if there is any. */
    const TargetChoice *nearer = NULL;
    EACH (const TargetChoice, candidate, shape->candidates) {
        if (candidate->id == shape->likeliest && !candidate->obstacle)
            return;
        nearer = nearer || !candidate->intended || candidate->obstacle ? nearer : candidate;
    }
    shape->likeliest = nearer ? nearer->id : shape->likeliest;
}

static const Clause *shoving_clause(const Ability *ability)
{
    EACH (const Clause, clause, ability_effect(ability)->clauses)
        if ((clause->verb == VERB_PUSH || clause->verb == VERB_PULL) && !clause->to_self)
            return clause;
    return NULL;
}

/* One that waits on a Power roll goes at most as far as its dice are many. */
static Whole farthest_shove(const Table *table, const Character *who, const Act *act,
                            const Ability *ability, bool *certain)
{
    Reading reading;
    reading_of_ability(&reading, table, who, ability, act);
    g_auto(Reckoning) amount = amount_reckon(shoving_clause(ability)->amount, &reading.scope);
    const Manifestation *source = ability_source(who, ability);
    *certain = reckoning_is_fixed(&amount);
    return amount.most != FOREVER ? amount.most : amount.fixed + (source ? source->bond : 1);
}

static void plot_shoves(GString *text, Plot *plot, const Table *table, Grid *grid, const Act *act,
                        const Ability *ability, const GPtrArray *targets)
{
    const Character *who = table_character(table, act->who);
    const Space from = last_of(plot->path, *who->at);
    const bool pulls = shoving_clause(ability)->verb == VERB_PULL;
    bool certain = false;
    const Whole most = farthest_shove(table, who, act, ability, &certain);
    grid_tile(grid, from)->occupancy = HELD_BY_ALLY;
    EACH (const Character, target, targets) {
        Space at = target == who ? NOWHERE : character_space(target);
        const Shoving shoving = shoving_of(from, MAX(at, 1), pulls);
        for (Whole left = most;
             at && at != from && left > 0 && (at = shoving_next(grid, shoving, at)); left--)
            g_array_append_val(plot->lanes, at);
    }
    if (plot->lanes->len == 0)
        text_append(text, " · ", "no room to %s", pulls ? "pull" : "push");
    else if (targets->len == 1)
        text_append(text, " · ", "%s %s %s", pulls ? "pulls" : "pushes",
                    certain ? "to" : "as far as", space_name(last_of(plot->lanes, from)).text);
    else
        text_append(text, " · ", "%s them", pulls ? "pulls" : "pushes");
    append_hazards(text, plot, table, plot->lanes);
}

/* Where it would do no good from here, it is aimed at whoever is likeliest, and may walk up. */
static void settle_aim(Shape *shape, const Table *table, const Grid *grid, const Act *act,
                       const Ability *ability)
{
    const Character *who = table_character(table, shape->who);
    const Stance stance = stance_of(table, who, ability, act);
    const Character *likeliest = table_character(table, shape->likeliest);
    if (!map_holds(table_map(table), shape->aim))
        shape->aim = area_best_aim(&stance, grid);
    if (!shape->aim)
        shape->aim = likeliest && likeliest->at ? *likeliest->at : *who->at;
}

static void describe_catch(GString *text, Shape *shape, const Character *who,
                           const Targeting *targeting)
{
    Whole allies = 0;
    EACH (const Character, target, &targeting->targets.list) {
        ids_add(shape->targets, target->id);
        allies += are_allies(who, target);
    }
    const Whole enemies = shape->targets->len - allies;
    copy_spaces(shape->plot.covered, targeting->area);
    text_append(text, " · ", "catches %s", shape->targets->len ? "" : "nobody");
    if (enemies > 0)
        g_string_append_printf(text, "%lld enem%s%s", enemies, enemies == 1 ? "y" : "ies",
                               allies ? " and " : "");
    if (allies > 0)
        g_string_append_printf(text, "%lld all%s", allies, allies == 1 ? "y" : "ies");
}

/* Its walk, whom it catches, and where they would be pushed. */
static void plot_use(Shape *shape, Sight sight, Grid *grid, Act *act, const Ability *ability)
{
    const Table *table = sight.table;
    const Character *who = table_character(table, shape->who);
    g_autoptr(GString) text = g_string_new("");
    g_autoptr(GError) obstacle = NULL;
    g_autoptr(GArray) path = approach_plan(table, sight.viewer, who, act, ability, NULL);
    act->closing =
        (!path || (act->band && !shape->aims)) && may_move(table, sight.viewer, who, NULL);
    shape->falls_short = !path && act->closing;
    path = path ? g_steal_pointer(&path)
                : approach_plan(table, sight.viewer, who, act, ability, &obstacle);
    copy_spaces(shape->plot.path, path);
    if (shape->falls_short)
        g_string_append(text, "Out of reach this turn");
    if (shape->plot.path->len > 0)
        describe_walk(text, &shape->plot, table, grid, who);
    TARGETING_NEW(targeting);
    const bool reaches = path && !shape->falls_short &&
                         targets_of_act(&targeting, table, who, act, ability,
                                        last_of(path, *who->at), ability->when ? NULL : &obstacle);
    if (reaches && targeting.area)
        describe_catch(text, shape, who, &targeting);
    if (reaches && shoving_clause(ability) && targeting.targets.list.len > 0)
        plot_shoves(text, &shape->plot, table, grid, act, ability, &targeting.targets.list);
    text->str[0] = g_ascii_toupper(text->str[0]);
    shape->plot.text = obstacle    ? g_strdup(obstacle->message)
                       : text->len ? g_strdup(text->str)
                                   : NULL;
    if (obstacle || (shape->falls_short && shape->plot.path->len == 0 && !act->band))
        shape->use.why_not = g_strdup(shape->plot.text);
}

void shape_plot(Shape *shape, Sight sight, Act *act, const Ability *ability)
{
    const Table *table = sight.table;
    const Character *who = table_character(table, shape->who);
    record_reset(&shape->plot.record);
    shape->falls_short = false;
    act->anyway = shape->anyway && who->at;
    if (!who->at || act->anyway || (!shape->aims && !act->others))
        return;
    g_auto(Grid) grid = survey(table, who);
    if (shape->steers)
        settle_aim(shape, table, &grid, act, ability);
    if (shape->aims) {
        g_array_set_size(shape->targets, 0);
        act->others = NULL;
        act->space = shape->steers && !act->band ? shape->aim : NOWHERE;
    }
    plot_use(shape, sight, &grid, act, ability);
}
