/* Lines and paths on random grids, against slow and plain ways to find them. */
#include "game/ground/paths.h"
#include "tests/support/test.h"

enum { SIDE = 9, TILES = SIDE * SIDE, MOST_STEPS = 12 };

static Grid random_grid(GRand *random)
{
    Grid grid = {SIDE, SIDE, g_new(Tile, TILES)};
    for (int i = 0; i < TILES; i++) {
        const gint32 kind = g_rand_int_range(random, 0, 20);
        grid.tiles[i] = (Tile){.cost = kind == 0   ? 3
                                       : kind == 1 ? 2
                                                   : 1,
                               .occupancy = kind == 2   ? HELD_BY_ALLY
                                            : kind == 3 ? HELD_BY_ENEMY
                                                        : EMPTY,
                               .blocks_steps = kind >= 4 && kind <= 7,
                               .blocks_sight = kind >= 5 && kind <= 8,
                               .hazard = kind >= 9 && kind <= 12};
    }
    return grid;
}

static Space space_of(int tile)
{
    return space_at(tile % SIDE, tile / SIDE);
}

/* Walks the segment in steps so fine that it meets every corner on it, and misses no space. */
static bool is_clear_by_sampling(const Grid *grid, int one, int other)
{
    const int across = other % SIDE - one % SIDE;
    const int down = other / SIDE - one / SIDE;
    const int unit = 4 * MAX(ABS(across), 1) * MAX(ABS(down), 1);
    for (int part = 0; part <= unit; part++) {
        const int x = one % SIDE * unit + unit / 2 + across * part;
        const int y = one / SIDE * unit + unit / 2 + down * part;
        const int tile = y / unit * SIDE + x / unit;
        const bool falling = across * down > 0;
        if (x % unit && y % unit && tile != one && tile != other && grid->tiles[tile].blocks_sight)
            return false;
        if (!(x % unit) && !(y % unit) && grid->tiles[falling ? tile - 1 : tile].blocks_sight &&
            grid->tiles[falling ? tile - SIDE : tile - SIDE - 1].blocks_sight)
            return false;
    }
    return true;
}

TEST_EACH(a_clear_line_is_the_same_both_ways_and_meets_no_wall, 10)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(row);
    g_auto(Grid) grid = random_grid(random);
    int clear = 0;
    for (int pair = 0; pair < TILES * TILES; pair++) {
        const int one = pair / TILES;
        const int other = pair % TILES;
        const bool is_clear = has_clear_line(&grid, space_of(one), space_of(other));
        if (is_clear != has_clear_line(&grid, space_of(other), space_of(one)) ||
            is_clear != is_clear_by_sampling(&grid, one, other))
            ck_abort_msg("%s to %s", space_name(space_of(one)).text,
                         space_name(space_of(other)).text);
        clear += is_clear;
    }
    ck_assert(clear > TILES && clear < TILES * TILES);
}

static bool may_step(const Grid *grid, int from, int to)
{
    const Tile *tiles = grid->tiles;
    return space_distance(space_of(from), space_of(to)) == 1 && !tiles[to].blocks_steps &&
           tiles[to].occupancy != HELD_BY_ENEMY &&
           !tiles[from / SIDE * SIDE + to % SIDE].blocks_steps &&
           !tiles[to / SIDE * SIDE + from % SIDE].blocks_steps;
}

enum { NO_WAY = 1000 };

/* The fewest hazards on a way to each tile, for each cost that it may have. */
static void search_plainly(const Grid *grid, int start, int hazards[][TILES])
{
    for (int cost = 0; cost <= MOST_STEPS; cost++) {
        for (int to = 0; to < TILES; to++) {
            const Tile *tile = &grid->tiles[to];
            hazards[cost][to] = cost == 0 && to == start ? 0 : NO_WAY;
            for (int from = 0; from < TILES && tile->cost <= cost; from++)
                if (may_step(grid, from, to))
                    hazards[cost][to] =
                        MIN(hazards[cost][to], hazards[cost - tile->cost][from] + tile->hazard);
        }
    }
}

static void assert_can_be_walked(const Paths *paths, int from, const Way *way)
{
    g_autoptr(GArray) spaces = way_spaces(paths, way);
    int cost = 0;
    EACH_IN (const Space, space, spaces) {
        ck_assert(may_step(paths->grid, from, grid_index(paths->grid, *space)));
        from = grid_index(paths->grid, *space);
        cost += paths->grid->tiles[from].cost;
    }
    ck_assert_int_eq(space_of(from), way->space);
    ck_assert_int_eq(cost, way->cost);
}

TEST_EACH(paths_agree_with_a_plain_search, 30)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(row);
    g_auto(Grid) grid = random_grid(random);
    const int start = g_rand_int_range(random, 0, TILES);
    const int steps = g_rand_int_range(random, 3, MOST_STEPS + 1);
    int hazards[MOST_STEPS + 1][TILES];
    grid.tiles[start] = (Tile){.cost = 1};
    search_plainly(&grid, start, hazards);
    g_auto(Paths) paths = paths_from(&grid, space_of(start), steps, AVOID_HAZARDS);
    for (int to = 0; to < TILES; to++) {
        int best = 0;
        for (int cost = 1; cost <= steps; cost++)
            best = hazards[cost][to] < hazards[best][to] ? cost : best;
        const Way *way = paths_way_to(&paths, space_of(to));
        ck_assert_int_eq(way != NULL,
                         hazards[best][to] < NO_WAY && grid.tiles[to].occupancy == EMPTY);
        if (!way)
            continue;
        ck_assert_int_eq(way->hazards, hazards[best][to]);
        ck_assert_int_eq(way->cost, best);
        assert_can_be_walked(&paths, start, way);
    }
}
