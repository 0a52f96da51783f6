/* Terrain, maps, and the one that is out. */
#pragma once

#include "base/space.h"
#include "game/acts/effect.h"
#include "game/state/ability.h"
#include "game/state/gives.h"

typedef enum { BLOCKS_NOTHING, BLOCKS_STEPS, BLOCKS_SIGHT, BLOCKS_BOTH } Blocks;

enum { MARK_FLOOR = '.', MARK_WALL = '#', MARK_DOOR = '+', MARK_PARTY = '@', MARK_OTHERS = '!' };

typedef struct {
    RECORD_HEAD;
    char *mark, *text;
    Blocks blocks;
    Whole cost;
    Gives gives;
    char *does, *save, *otherwise;
    struct {
        const Effect *does, *otherwise;
        const Test *save;
    } compiled;
    bool secret;
} Terrain;

static inline gunichar terrain_mark(const Terrain *terrain)
{
    const guchar first = terrain->mark ? (guchar)*terrain->mark : 0;
    return first < 0x80 ? first : g_utf8_get_char(terrain->mark);
}

/* The ability, with no user, that it is played as. */
Ability *terrain_ability_new(const Terrain *terrain);
/* Floor, wall and door. */
const GPtrArray *plain_terrains(void);

/* A map's rows, compiled. Blanks, and what lies past a row's end, have become walls. */
typedef struct {
    int width, height;
    gunichar marks[];
} Marks;

static inline gunichar marks_at(const Marks *marks, Space space)
{
    return marks->marks[space_row(space) * marks->width + space_column(space)];
}

/* The same map with these marks in place of its own. */
char *marks_text(const Marks *shape, const gunichar *marks);
/* A place in a text of rows, counted from 0. Unlike a Space, it may be past the limit. */
typedef struct {
    int column, row;
} Spot;

/* Whether a text of rows has a fault of its own shape, and where. */
bool rows_fault(const char *rows, Spot *at, GError **error);
bool rows_check(const char *rows, GError **error);

/* Written as "B2-D2 C3". */
typedef struct {
    guint8 bits[LIMIT_MAP * LIMIT_MAP / 8 + 1];
} SpaceSet;

/* The set may be NULL. */
static inline bool set_holds(const SpaceSet *set, Space space)
{
    return set && set->bits[space / 8] >> space % 8 & 1;
}

static inline void set_put(SpaceSet *set, Space space, bool held)
{
    set->bits[space / 8] =
        (guint8)((set->bits[space / 8] & ~(1U << space % 8)) | (unsigned)held << space % 8);
}

/* The first that it holds after this one, and no later than `last`; or NOWHERE. */
Space set_next(const SpaceSet *set, Space after, Space last);
/* A copy, which is empty for NULL. */
SpaceSet set_copy(const SpaceSet *set);
/* Gives it to a field that holds one. */
void set_store(Record *record, const char *key, const SpaceSet *set);

typedef struct {
    RECORD_HEAD;
    char *rows;
    const Marks *marks;
} NamedMap;

/* Terrain that an act has laid over the map. */
typedef struct {
    RECORD_HEAD;
    char *terrain;
    char *spaces, *shown; /* the second are those whose secret is out */
    const SpaceSet *space_set, *shown_set;
    Ticks ticks_left;      /* or UNSET */
    char *owner, *channel; /* that it lasts as long as; or NULL */
    Whole group;           /* of that channel */
} Layer;

typedef struct {
    RECORD_HEAD;
    char *title;
    char *rows; /* NULL if no map is out */
    const Marks *marks;
    char *shown;
    const SpaceSet *shown_set;
    GPtrArray *layers; /* the newest last */
} Ground;

extern const Schema TERRAIN_SCHEMA, MAP_SCHEMA, LAYER_SCHEMA, GROUND_SCHEMA;
extern const Compiler SPACE_COMPILER;
bool space_check(const char *text, GError **error);
