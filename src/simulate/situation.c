#include "simulate/situation.h"

#include "game/ground/approach.h"
#include "game/ground/moving.h"
#include "game/ground/survey.h"
#include "game/teams.h"
#include "game/triggers/cues.h"
#include "simulate/means.h"

/* A lopsided fight would otherwise make health worth everything, or nothing. */
enum { MOST_EXCHANGE = 4, LONGEST_FORESEEN = 12 };

static void enlist(Situation *situation, const Character *who, const Part *part)
{
    const bool ally = are_allies(who, situation->who);
    Camp *camp = ally ? &situation->allies : &situation->enemies;
    if ((ally ? who->dead : who->down) || camp->count == LIMIT_COMBATANTS)
        return;
    const Stat *health = health_of(situation->table, who);
    Combatant *combatant = &camp->all[camp->count++];
    *combatant =
        (Combatant){who, part->repertoire, ally,
                    .left = health ? (double)(health->bandwidth + who->temp) : (double)LIMIT_STAT,
                    .missing = health ? (double)(health->max - health->bandwidth) : 0};
    if (who == situation->who)
        situation->self = combatant;
    if (who->down)
        return;
    camp->standing++;
    camp->health += health ? combatant->left : 0;
    camp->threat += part->repertoire->threat;
}

guint situation_fights_to_come(const Situation *situation)
{
    const Character *who = situation->who;
    return who->side == SIDE_PARTY && !who->summoner ? situation->waves_to_come : 0;
}

static void foresee(Situation *situation)
{
    Camp *allies = &situation->allies;
    Camp *enemies = &situation->enemies;
    allies->threat = MAX(allies->threat, 1);
    enemies->threat = MAX(enemies->threat, 1);
    /* Harm dealt brings the end nearer, and so spares its side what the enemy would deal by then.
     */
    situation->exchange =
        CLAMP(allies->threat / enemies->threat, 1.0 / MOST_EXCHANGE, MOST_EXCHANGE);
    situation->rounds = CLAMP(enemies->health / allies->threat, 1, LONGEST_FORESEEN);
    const double own = situation->self ? situation->self->left : 0;
    const double survives = own * (allies->standing + 1) / 2 / enemies->threat;
    const Whole pace = situation->who->sheet->tactics.pace;
    situation->horizon =
        pace != UNSET ? (double)pace
        : survives < situation->rounds
            ? MAX(survives, 1)
            : situation->rounds + USUAL_ROUNDS * situation_fights_to_come(situation);
}

/* It stays beside an enemy who would strike as it left. */
static bool is_pinned(const Situation *situation)
{
    for (guint i = 0; i < situation->enemies.count; i++) {
        const Character *enemy = situation->enemies.all[i].who;
        if (enemy->at && space_distance(*enemy->at, *situation->who->at) == 1 &&
            character_awaits(situation->table, enemy, WHEN_ENEMY_LEAVES, 0))
            return true;
    }
    return false;
}

void situation_clear(Situation *situation)
{
    g_clear_pointer(&situation->grid.tiles, g_free);
    paths_clear(&situation->paths);
}

static void camp_empty(Camp *camp)
{
    camp->count = 0;
    camp->standing = camp->health = camp->threat = 0;
}

void situation_read(Situation *situation, const Character *who, bool rooted)
{
    const Table *table = situation->table;
    situation_clear(situation);
    situation->who = who;
    situation->self = NULL;
    situation->own = lineup_part(situation->lineup, who->id)->repertoire;
    situation->vantage.ability = NULL;
    camp_empty(&situation->allies);
    camp_empty(&situation->enemies);
    EACH (const Character, other, table->characters) {
        const Part *part =
            character_takes_part(other) ? lineup_part(situation->lineup, other->id) : NULL;
        if (part)
            enlist(situation, other, part);
    }
    foresee(situation);
    const bool free =
        who->at && !rooted && may_move(table, VIEWER_GM, who, NULL) && !is_pinned(situation);
    situation->steps = free ? character_steps(table, who, 0) : 0;
}

Combatant *situation_find(Situation *situation, const Character *who)
{
    Camp *camp = are_allies(who, situation->who) ? &situation->allies : &situation->enemies;
    for (guint i = 0; i < camp->count; i++)
        if (camp->all[i].who == who)
            return &camp->all[i];
    return NULL;
}

const Grid *situation_grid(Situation *situation)
{
    if (!situation->grid.tiles)
        situation->grid = survey(situation->table, situation->who);
    return &situation->grid;
}

const Paths *situation_paths(Situation *situation)
{
    if (!situation->paths.ways)
        situation->paths = paths_from(situation_grid(situation), *situation->who->at,
                                      situation->steps, SHUN_HAZARDS);
    return &situation->paths;
}

/* A search that found no way has gone everywhere, so it is kept for the next target. */
static Space walk_into_range(Situation *situation, const Stance *stance, Space goal)
{
    g_autoptr(GArray) goals = ids_new();
    ids_add(goals, goal);
    const bool whole = situation->paths.ways != NULL;
    if (!whole)
        situation->paths =
            paths_into_range(situation_grid(situation), stance, goals, situation->steps);
    const Way *way = way_into_range(&situation->paths, *stance, goals);
    const Space stand = way ? way->space : NOWHERE;
    if (!whole && way)
        paths_clear(&situation->paths);
    return stand;
}

Space situation_stand(Situation *situation, const Stance *stance, Combatant *target)
{
    const Space goal = character_space(target->who);
    if (stance->range == UNSET || target->who == situation->who)
        return stance->from;
    if (target->range_tried == stance->range)
        return target->stand;
    target->range_tried = stance->range;
    if (!goal || space_distance(stance->from, goal) > stance->range + situation->steps)
        return target->stand = NOWHERE;
    if (stance_reaches(stance, situation_grid(situation), goal))
        return target->stand = stance->from;
    return target->stand = walk_into_range(situation, stance, goal);
}
