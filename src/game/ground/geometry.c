#include "game/ground/geometry.h"

Square grid_square(const Grid *grid, Space centre, Whole distance)
{
    const int reach = (int)CLAMP(distance, 0, LIMIT_MAP);
    return (Square){MAX(0, space_column(centre) - reach), MAX(0, space_row(centre) - reach),
                    MIN(grid->width - 1, space_column(centre) + reach),
                    MIN(grid->height - 1, space_row(centre) + reach)};
}

static Direction offset_between(Space from, Space to)
{
    return (Direction){space_column(to) - space_column(from), space_row(to) - space_row(from)};
}

static int sign_of(int number)
{
    return (number > 0) - (number < 0);
}

/* The lesser part counts for nothing below 22.5°, whose tangent is the root of 2, less 1. */
Direction direction_between(Space from, Space to)
{
    const Direction offset = offset_between(from, to);
    const int both = ABS(offset.across) + ABS(offset.down);
    return (Direction){both * both < 2 * offset.down * offset.down ? 0 : sign_of(offset.across),
                       both * both < 2 * offset.across * offset.across ? 0 : sign_of(offset.down)};
}

bool has_clear_line(const Grid *grid, Space one, Space other)
{
    const Direction offset = offset_between(one, other);
    const int across = sign_of(offset.across);
    const int down = sign_of(offset.down) * grid->width;
    const int columns = ABS(offset.across);
    const int rows = ABS(offset.down);
    const Tile *last = grid_tile(grid, other);
    /* Its sign says which edge of the tile the segment leaves by; 0 is its corner. */
    int edge = rows - columns;
    for (const Tile *tile = grid_tile(grid, one); tile != last;) {
        if (edge == 0 && tile[across].blocks_sight && tile[down].blocks_sight)
            return false;
        tile += (edge <= 0 ? across : 0) + (edge >= 0 ? down : 0);
        edge += (edge <= 0 ? 2 * rows : 0) - (edge >= 0 ? 2 * columns : 0);
        if (tile != last && tile->blocks_sight)
            return false;
    }
    return true;
}

bool is_next_to(const Grid *grid, Space one, Space other)
{
    return space_distance(one, other) == 1 && has_clear_line(grid, one, other);
}

/* The first free space at just this distance. */
static Space first_free_on_ring(const Grid *grid, Space centre, int distance, bool only_floor)
{
    const Square square = grid_square(grid, centre, distance);
    for (int row = square.top; row <= square.bottom; row++) {
        const int stride = ABS(row - space_row(centre)) == distance ? 1 : 2 * distance;
        for (int column = space_column(centre) - distance; column <= square.right;
             column += stride) {
            const Space space = grid_space(grid, column, row);
            if (grid_is_free(grid, space) && (!only_floor || grid_tile(grid, space)->floor))
                return space;
        }
    }
    return NOWHERE;
}

Space nearest_free(const Grid *grid, const Space *anchors, guint count, bool only_floor)
{
    Space nearest = NOWHERE;
    for (int distance = 0; !nearest && distance < LIMIT_MAP; distance++) {
        for (guint i = 0; i < count; i++) {
            const Space found = first_free_on_ring(grid, anchors[i], distance, only_floor);
            nearest = found && (!nearest || found < nearest) ? found : nearest;
        }
    }
    return nearest;
}

static Space centre_of(Spread spread)
{
    return spread.shape == AREA_BURST ? spread.aim : spread.user;
}

Square spread_bounds(const Grid *grid, Spread spread)
{
    return grid_square(grid, centre_of(spread), spread.size);
}

static bool lies_ahead(Spread spread, Space space)
{
    const Direction aim = offset_between(spread.user, spread.aim);
    const Direction offset = offset_between(spread.user, space);
    const int along = aim.across * offset.across + aim.down * offset.down;
    const int aside = ABS(aim.across * offset.down - aim.down * offset.across);
    return along > 0 && (spread.shape == AREA_CONE ? aside <= along
                                                   : 2 * aside < ABS(aim.across) + ABS(aim.down));
}

bool spread_covers(const Grid *grid, Spread spread, Space space)
{
    return space_distance(centre_of(spread), space) <= spread.size &&
           (spread.shape == AREA_BURST || space != spread.user) &&
           (spread.shape <= AREA_AROUND || lies_ahead(spread, space)) &&
           has_clear_line(grid, centre_of(spread), space);
}
