#include "game/ground/paths.h"

#include "base/ids.h"

static const Direction DIRECTIONS[] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0},
                                       {1, 0},   {-1, 1}, {0, 1},  {1, 1}};

static guint64 urgency(const Way *way)
{
    return way->hazards * (1ULL << 50) + way->cost * (1ULL << 28) + way->diagonals * (1ULL << 14) +
           (guint64)way->space;
}

typedef struct {
    guint64 urgency;
    Way way;
} Waiting;

/* A binary heap, with the most urgent first. */
typedef struct {
    Waiting *all;
    guint len, room;
} Heap;

static void heap_add(Heap *heap, Waiting added)
{
    if (heap->len == heap->room)
        heap->all = g_renew(Waiting, heap->all, heap->room = MAX(2 * heap->room, LIMIT_MAP));
    guint place = heap->len++;
    for (; place > 0 && added.urgency < heap->all[(place - 1) / 2].urgency; place = (place - 1) / 2)
        heap->all[place] = heap->all[(place - 1) / 2];
    heap->all[place] = added;
}

static Way heap_take(Heap *heap)
{
    Waiting *all = heap->all;
    const Way best = all[0].way;
    const Waiting last = all[--heap->len];
    guint place = 0;
    for (guint child = 1; child < heap->len; place = child, child = 2 * child + 1) {
        child += child + 1 < heap->len && all[child + 1].urgency < all[child].urgency;
        if (last.urgency <= all[child].urgency)
            break;
        all[place] = all[child];
    }
    all[place] = last;
    return best;
}

typedef struct {
    Paths paths;
    Heap heap;
    int *cheapest;   /* for each tile: 1 more than the least cost of a Way that was kept, or 0 */
    guint64 *queued; /* and the urgency of the best that has waited for it, or 0 */
    Whole steps;
    Caution caution;
} Search;

/* A way through more hazards is worth following only if it saves steps, and they are counted. */
static bool is_outdone(const Search *search, const Way *way)
{
    const int cheapest = search->cheapest[grid_index(search->paths.grid, way->space)];
    return cheapest && (search->steps == FOREVER || cheapest - 1 <= way->cost);
}

static void step_on(Search *search, const Way *way, Direction direction)
{
    const Grid *grid = search->paths.grid;
    const Space space = grid_step(grid, way->space, direction);
    const Tile *tile = space ? grid_tile(grid, space) : NULL;
    if (!tile || tile->occupancy == HELD_BY_ENEMY ||
        (tile->hazard && search->caution == SHUN_HAZARDS))
        return;
    const Way next = {space, way->hazards + (tile->hazard && search->caution == AVOID_HAZARDS),
                      way->cost + tile->cost, way->diagonals + (direction.across && direction.down),
                      (int)search->paths.ways->len - 1};
    guint64 *queued = &search->queued[grid_index(grid, space)];
    const bool may_save_steps = next.hazards > 0 && search->steps != FOREVER;
    if (next.cost > search->steps || is_outdone(search, &next) ||
        (*queued && *queued <= urgency(&next) && !may_save_steps))
        return;
    *queued = *queued ? MIN(*queued, urgency(&next)) : urgency(&next);
    heap_add(&search->heap, (Waiting){urgency(&next), next});
}

/* Most steps lead to a space that has been reached as cheaply, and this rules them out soonest. */
static bool may_gain(const Search *search, const Way *way, int column, int row)
{
    const Grid *grid = search->paths.grid;
    if (!grid_space(grid, column, row))
        return false;
    const int cheapest = search->cheapest[row * grid->width + column];
    return !cheapest || cheapest - 1 > way->cost + 1;
}

static void step_every_way(Search *search, const Way *way)
{
    const int column = space_column(way->space);
    const int row = space_row(way->space);
    for (size_t i = 0; i < G_N_ELEMENTS(DIRECTIONS); i++)
        if (may_gain(search, way, column + DIRECTIONS[i].across, row + DIRECTIONS[i].down))
            step_on(search, way, DIRECTIONS[i]);
}

Paths paths_from(const Grid *grid, Space start, Whole steps, Caution caution)
{
    return paths_until(grid, start, steps, caution, (Destination){0});
}

Paths paths_until(const Grid *grid, Space start, Whole steps, Caution caution,
                  Destination destination)
{
    const gsize tiles = (gsize)grid->width * (gsize)grid->height;
    g_autofree int *cheapest = g_new0(int, tiles);
    g_autofree guint64 *queued = g_new0(guint64, tiles);
    Search search = {
        {grid, g_array_sized_new(FALSE, FALSE, sizeof(Way), LIMIT_MAP), g_new0(int, tiles)},
        {0},
        cheapest,
        queued,
        steps,
        caution};
    heap_add(&search.heap, (Waiting){.way = {start, .before = -1}});
    Way arrival = {.space = NOWHERE};
    while (search.heap.len > 0) {
        const Way way = heap_take(&search.heap);
        if (arrival.space && way_is_better(&arrival, &way))
            break;
        if (is_outdone(&search, &way))
            continue;
        const int tile = grid_index(grid, way.space);
        g_array_append_val(search.paths.ways, way);
        if (!cheapest[tile])
            search.paths.best[tile] = (int)search.paths.ways->len;
        cheapest[tile] = way.cost + 1;
        if (!arrival.space && destination.is_at && paths_way_to(&search.paths, way.space) &&
            destination.is_at(destination.data, way.space))
            arrival = way;
        if (!arrival.space && way.cost < steps)
            step_every_way(&search, &way);
    }
    g_free(search.heap.all);
    return search.paths;
}

void paths_clear(Paths *paths)
{
    g_clear_pointer(&paths->ways, g_array_unref);
    g_clear_pointer(&paths->best, g_free);
}

const Way *paths_way_to(const Paths *paths, Space space)
{
    const int best = paths->best[grid_index(paths->grid, space)];
    return best == 1 || (best && grid_is_free(paths->grid, space))
               ? &g_array_index(paths->ways, Way, best - 1)
               : NULL;
}

bool way_is_better(const Way *way, const Way *other)
{
    return way && (!other || way->hazards < other->hazards ||
                   (way->hazards == other->hazards && way->cost < other->cost));
}

GArray *way_spaces(const Paths *paths, const Way *way)
{
    GArray *spaces = ids_new();
    for (; way->before >= 0; way = &g_array_index(paths->ways, Way, way->before))
        g_array_prepend_val(spaces, way->space);
    return spaces;
}
