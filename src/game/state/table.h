/* The state of a game. */
#pragma once

#include "game/state/character.h"
#include "game/state/maps.h"
#include "game/state/named_condition.h"

/* So many of one bestiary entry. */
typedef struct {
    RECORD_HEAD;
    Whole count;
    bool hidden;
    char *team;        /* or NULL */
    Whole round;       /* in which they arrive, counting the present one as the first */
    GPtrArray *spaces; /* of char *: where they stand on the map of the encounter's name */
} Squad;

typedef struct {
    RECORD_HEAD;
    GPtrArray *squads;
} Encounter;

/* What is prepared, apart from the bestiary, which is too big to keep in memory. */
typedef struct {
    RECORD_HEAD;
    Settings rules;
    Template base;
    GPtrArray *professions; /* of Template */
    AbilityLibrary library;
    GPtrArray *encounters;
    GPtrArray *conditions; /* of NamedCondition */
    GPtrArray *terrain, *maps;
} World;

typedef struct {
    RECORD_HEAD;
    Ticks ticks;
    Whole fights;   /* begun so far */
    Whole round;    /* 0 outside a fight */
    Whole turn;     /* the acting character's id, or 0 */
    GArray *order;  /* ids; outside a fight, as far as the GM has arranged them */
    GArray *served; /* those who are no longer owed a turn this round */
    GArray
        *begun; /* those whose turn has started and not ended: they are acting, or have delayed */
    GArray *joined;       /* those who joined in this round */
    GArray *acted;        /* those who have made an act in the turn that they are having */
    GArray *collaborated; /* those who have spent their coming turn on a collaboration */
    GArray *queued;       /* faces that the GM's next dice are to show */
    Whole finish;         /* yards to a chase's finish line, or 0 */
    GPtrArray *numbers;   /* of Tally: the highest number given to each kind of foe */
    GPtrArray
        *gone; /* of char *: names with a number that have left, or been changed, in this fight */
    GPtrArray *spoils;  /* the items of the fallen who have left, for a later `loot` */
    GPtrArray *sources; /* of Tally: a digest of each sheet file as it was last loaded */
    Ground map;
    char *encounter;  /* the last to have been added since a fight ended, or NULL */
    bool has_summons; /* somebody may be one, so each act must see whether it leaves */
    Whole session;    /* the game session; 0 until anything is played */
} Timeline;

typedef struct Changes Changes;

typedef struct Table {
    const World *world; /* shared with its copies */
    Timeline *time;
    GPtrArray *characters; /* in order of their ids */
    Whole last_id;
    Changes *changes;    /* of the move that is being made, or NULL if they are not kept */
    bool unsettled;      /* somebody has been touched since it was last settled */
    bool roster_changed; /* somebody has joined or left since the order was put right */
} Table;

extern const Schema WORLD_SCHEMA, TIMELINE_SCHEMA, ENCOUNTER_SCHEMA, NUMBERING_SCHEMA;

/* Who is looking: the GM, a watcher, or the id of a player's character. */
typedef Whole Viewer;
enum { VIEWER_GM = 0, VIEWER_WATCHER = -1 };

Table *table_new(void);
Table *table_copy(const Table *table);
/* Makes a copy what it was copied from again, after a fight. */
void table_restore(Table *table, const Table *original);
void table_free(Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_free)

/* Takes over `world`. */
void table_set_world(Table *table, const World *world);
static inline const Settings *table_rules(const Table *table)
{
    return &table->world->rules;
}
/* A const table gives const characters. */
#define AT(table, found)                                                                           \
    _Generic((table), const Table * : (const Character *)(found), default : (found))
#define table_character(table, id) AT(table, find_character(table, id))
#define table_named(table, name) AT(table, FIND(Character, (table)->characters, name))
Character *find_character(const Table *table, Whole id);
/* A list that borrows those who are not benched, in turn order. */
GPtrArray *table_order(const Table *table);
/* NULL if no map is out. */
static inline const Marks *table_map(const Table *table)
{
    return table->time->map.marks;
}

static inline bool table_in_fight(const Table *table)
{
    return table->time->round > 0;
}
/* Its stat that takes it down at 0, or NULL. */
static inline Stat *health_of(const Table *table, const Character *who)
{
    return FIND_SYMBOL(Stat, who->stats, *table_rules(table)->health_symbol);
}
/* The first character whose overload holds the clock, or NULL. */
const Character *table_overloaded(const Table *table);

Bulk table_bulk(const Table *table);
/* Refuses growth past a limit. A table that an older release let grow past one still plays. */
bool bulk_may_grow(Bulk before, Bulk after, GError **error);

bool viewer_sees(Viewer viewer, const Character *who);
bool viewer_sees_numbers(Viewer viewer, const Character *who);
bool viewer_sees_secrets(Viewer viewer, const Character *who);
