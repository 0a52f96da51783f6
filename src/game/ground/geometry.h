/* Lines and shapes on a grid. Nothing here knows a character. */
#pragma once

#include "base/space.h"

typedef enum { EMPTY, HELD_BY_ALLY, HELD_BY_ENEMY } Occupancy;

typedef struct {
    guint8 cost;
    guint8 occupancy; /* an Occupancy */
    bool blocks_steps;
    bool blocks_sight : 1;
    bool hazard : 1; /* one that isn't secret */
    bool floor : 1;
} Tile;

typedef struct {
    int width, height;
    Tile *tiles; /* in reading order */
} Grid;

static inline void grid_clear(Grid *grid)
{
    g_free(grid->tiles);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Grid, grid_clear)

/* NOWHERE if that is off the grid. */
static inline Space grid_space(const Grid *grid, int column, int row)
{
    return column >= 0 && row >= 0 && column < grid->width && row < grid->height
               ? space_at(column, row)
               : NOWHERE;
}

static inline int grid_index(const Grid *grid, Space space)
{
    return space_row(space) * grid->width + space_column(space);
}

static inline Tile *grid_tile(const Grid *grid, Space space)
{
    return &grid->tiles[grid_index(grid, space)];
}

static inline const Tile *grid_tile_at(const Grid *grid, int column, int row)
{
    return &grid->tiles[row * grid->width + column];
}

static inline bool grid_holds(const Grid *grid, Space space)
{
    return space > NOWHERE && grid_space(grid, space_column(space), space_row(space));
}

static inline bool grid_is_free(const Grid *grid, Space space)
{
    return space && !grid_tile(grid, space)->blocks_steps &&
           grid_tile(grid, space)->occupancy == EMPTY;
}

/* The spaces within some distance of one, in reading order. */
typedef struct {
    int left, top, right, bottom;
} Square;

Square grid_square(const Grid *grid, Space centre, Whole distance);

static inline Space square_next(Square square, Space space)
{
    return space_column(space) < square.right ? space + 1
           : space_row(space) < square.bottom ? space_at(square.left, space_row(space) + 1)
                                              : NOWHERE;
}

#define EACH_SPACE(space, square)                                                                  \
    for (Space space = space_at((square).left, (square).top); space;                               \
         space = square_next(square, space))

typedef struct {
    int across, down;
} Direction;

/* Where one step leads; or NOWHERE if it would go off the grid, into a wall or round a corner. */
static inline Space grid_step(const Grid *grid, Space from, Direction direction)
{
    const int column = space_column(from) + direction.across;
    const int row = space_row(from) + direction.down;
    const Space to = grid_space(grid, column, row);
    if (!to || grid_tile_at(grid, column, row)->blocks_steps)
        return NOWHERE;
    const bool cuts_corner = direction.across && direction.down &&
                             (grid_tile_at(grid, space_column(from), row)->blocks_steps ||
                              grid_tile_at(grid, column, space_row(from))->blocks_steps);
    return cuts_corner ? NOWHERE : to;
}

/* The nearest of the eight. */
Direction direction_between(Space from, Space to);

bool has_clear_line(const Grid *grid, Space one, Space other);
bool is_next_to(const Grid *grid, Space one, Space other);
/* The first of the free spaces that are nearest to any of `anchors`; or NOWHERE. */
Space nearest_free(const Grid *grid, const Space *anchors, guint count, bool only_floor);

typedef enum { AREA_BURST, AREA_AROUND, AREA_CONE, AREA_LINE } AreaShape;

typedef struct {
    AreaShape shape;
    Whole size;
    Space user, aim;
} Spread;

/* The square that it lies within. */
Square spread_bounds(const Grid *grid, Spread spread);
bool spread_covers(const Grid *grid, Spread spread, Space space);
