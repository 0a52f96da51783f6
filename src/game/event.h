/* What the rules report: a kind, who it involves, and its numbers. src/view has the words. */
#pragma once

#include "game/state/character.h"

typedef enum {
    /* Turns and time */
    EVENT_FIGHT_BEGINS,
    EVENT_ROUND,
    EVENT_TURN,
    EVENT_HIDDEN_TURN,
    EVENT_NOBODY_CAN_ACT,
    EVENT_FIGHT_ENDS,
    EVENT_SCENE_ENDS,
    EVENT_DEPART,
    EVENT_GO_TO_BENCH,
    EVENT_INITIATIVE,
    EVENT_INITIATIVE_TYPED,
    EVENT_MOVED_AFTER,
    EVENT_MOVED_BEFORE,
    EVENT_MOVED_FIRST,
    EVENT_DELAYS,
    EVENT_DELAYS_AFTER,
    EVENT_DOWN_TURN,
    EVENT_YIELDS,
    EVENT_TICKS_PASS,
    EVENT_TIME_PASSES,
    EVENT_REST_PASSES,
    EVENT_STOPPED_BY_FALL,
    EVENT_STOPPED_BY_OVERLOAD,
    EVENT_STOPPED_BY_OVERDRAFT,
    EVENT_SUMMARY,
    /* Who is there */
    EVENT_JOIN,
    EVENT_LEAVES,
    EVENT_RENAMED,
    EVENT_HIDES,
    EVENT_APPEARS,
    EVENT_BENCHED,
    EVENT_ENTERS,
    EVENT_TEAM,
    EVENT_TO_ARRIVE,
    EVENT_ARRIVE,
    EVENT_SUMMONS,
    EVENT_SUMMONS_LEAVES,
    EVENT_DIES,
    EVENT_DOWN,
    EVENT_BACK_UP,
    /* Stats */
    EVENT_WOUNDED,
    EVENT_HEALED,
    EVENT_STAT_LOST,
    EVENT_STAT_REGAINED,
    EVENT_REFILLED,
    EVENT_PAST_HEALING,
    EVENT_PUTS_ON,
    EVENT_TAKES_OFF,
    /* Items */
    EVENT_GIVEN,
    EVENT_GIVEN_LIKE,
    EVENT_GIVEN_PLAIN,
    EVENT_PARTS_WITH,
    EVENT_PASSES,
    EVENT_LOOTS,

    /* Conditions */
    EVENT_AFFLICTED,
    EVENT_INFLICTED,
    EVENT_LASTS_LONGER,
    EVENT_GM_ENDS_IT,
    EVENT_CURED,
    EVENT_CONDITION_ENDS,
    EVENT_OVERPOWERS,
    EVENT_OVERPOWER_CURED,
    EVENT_OVERPOWER_ENDS,
    EVENT_CONTEST_BEGINS,
    EVENT_CONTEST_ROLLS,
    EVENT_CONTEST_WON,
    EVENT_DRAINED,
    EVENT_RESISTS,
    /* Acts */
    EVENT_ATTACKS,
    EVENT_SAVES,
    EVENT_STRUGGLES,
    EVENT_BLOW,
    EVENT_MENDED,
    EVENT_SAPPED,
    EVENT_RESTORED,
    EVENT_TEMP,
    EVENT_TEMP_KEPT,
    EVENT_IMMUNE,
    EVENT_FIZZLES,
    EVENT_LINGERS,
    EVENT_LACKS_NAME,
    EVENT_TYPED,
    EVENT_FACES_LEFT,
    EVENT_TRIGGERED,
    EVENT_PLAYS_ON,
    EVENT_MAY_REACT,
    EVENT_SAYS,
    EVENT_BROKEN,
    EVENT_SAVE_CALLED,
    EVENT_TESTS,
    /* The ground */
    EVENT_MAP_LAID,
    EVENT_MAP_PUT_AWAY,
    EVENT_MAP_KEPT,
    EVENT_PAINTED,
    EVENT_START_PAINTED,
    EVENT_PLACED,
    EVENT_GIVES_WAY,
    EVENT_GOES,
    EVENT_WALKS_UP,
    EVENT_STAYS,
    EVENT_OUT_OF_STEPS,
    EVENT_RUNS,
    EVENT_FALLS_SHORT,
    EVENT_PUSHED,
    EVENT_PULLED,
    EVENT_SLAMS,
    EVENT_HOLDS_GROUND,
    EVENT_HAZARD,
    EVENT_LAYS,
    EVENT_LAYS_NOTHING,
    EVENT_LACKS_TERRAIN,
    EVENT_LAYER_ENDS,
    /* Tatha */
    EVENT_USES,
    EVENT_CHANNELS,
    EVENT_DROPS,
    EVENT_CHANNEL_ENDS,
    EVENT_CHANNEL_BREAKS,
    EVENT_OVERLOADED,
    EVENT_RELIEVED,
    EVENT_OFFERS,
    EVENT_WITHDRAWS,
    EVENT_TOGETHER,
    EVENT_GROUP_RANK,
    EVENT_GROUP_FAILS,
    EVENT_LINKED,
    EVENT_UNLINKED,
    /* Intensity */
    EVENT_SELECTS,
    EVENT_CHECKS,
    EVENT_SETS_PACE,
    EVENT_LEAVES_CHASE,
    EVENT_FINISH_SET,
    EVENT_FINISH_GONE,
    EVENT_FINISHES,
    EVENT_CATCHES_UP,
    EVENT_OVERDRAFT_ON,
    EVENT_OVERDRAFT_OFF,
    EVENT_TRAINS,
    EVENT_TRAINS_IN_VAIN,
    EVENT_ROUTINE_KEPT,
    EVENT_ROUTINE_BROKEN,
    EVENT_EATS,
    EVENT_PAYS,
    EVENT_OVERDRAWS,
    EVENT_GIVES_OUT,
    EVENT_GROWS,
    EVENT_WORN_DOWN,
    EVENT_DISABLED,
    EVENT_SPAWNS,
    EVENT_EXPECTED,
    EVENT_ACCEPTED,
    EVENT_MADE,
    EVENT_NO_ATTACK,
    EVENT_NO_DEFENCE,
    EVENT_RESPAWNS,
    EVENT_AWAITS_ENTRY,
    EVENT_REHABILITATES,
    EVENT_RELEASED,
    EVENT_NPC_JOINS,
    EVENT_BUYS,
    EVENT_QUEST,
    EVENT_EMERITUS,
    EVENT_STUDIES,
    EVENT_ATTENDS,
    EVENT_IMPLANTED,
    EVENT_UNIMPLANTED,
    /* Manifest */
    EVENT_POWER,
    EVENT_ONLY_A_ROLL,
    EVENT_ANNOUNCED,
    EVENT_LACKS_STAT,
    EVENT_AWARDED,
    EVENT_LEVELS_UP,
    /* Dice, notes and sheets */
    EVENT_ROLLS,
    EVENT_AMOUNT_ROLLED,
    EVENT_QUEUED,
    EVENT_UNQUEUED,
    EVENT_NOTE,
    EVENT_WHISPERS,
    EVENT_WHISPERS_TO_GM,
    EVENT_SESSION,
    EVENT_LOADED,
    EVENT_IMPORTED,
    EVENT_REPLACED,
    EVENT_HEALTHLESS,
    EVENT_LEFT_TO_GM,
    EVENT_SLIP,
    EVENT_MOMENT_RESTORED,
    EVENT_MOMENT_PASSED,
    EVENT_SHEET_LOSES,
    EVENT_SHEET_FINDS,
    EVENT_EDITED,
    EVENT_SET_UP,
    EVENT_TAKEN_AWAY,
    EVENT_CAPPED,
    EVENT_RULE_CHANGED,
    EVENT_OLD_LINE,
    EVENT_RETRACTED,
    EVENT_AMENDED,
    EVENT_REDO_LOST,
    EVENT_CLOCK_STARTS,
    EVENT_CLOCK_STOPS,

    /* Parts, which belong to the last event before them that is none */
    PART_NAME,
    PART_COUNT,
    PART_ITEMS,
    PART_LEFT,
    PART_STAT_CHANGE,
    PART_POOL_CHANGE,
    PART_BURST_CHANGE,
    PART_MAXIMUM,
    PART_FOR,
    PART_UNTIL,
    PART_THROUGH,
    PART_DRAINS,
    PART_WHEN_LOSING,
    PART_EVERY,
    PART_UNLESS,
    PART_FAILED_SAVE,
    PART_RANK,
    PART_WORKS_AT,
    PART_COSTS,
    PART_RESERVES,
    PART_ADDEND,
    PART_SPEED,
    PART_SUCCESS,
    PART_FAILURE,
    PART_CALLING,
    PART_ZONE,
    PART_UNUSABLE,
    PART_STALLED,
    PART_FULL,
    PART_FILLS_IN,
    PART_TICK_COST,
    PART_FOR_A_CHECK,
    PART_LOSES_IN,
    PART_DISABLED_IN,
    PART_LASTS,
    PART_OVERDRAWN,
    PART_GIVING_OUT,
    PART_POWER_DICE,
    PART_ARMOR,
    PART_BOUGHT,
    PART_AT,
    PART_LEVEL,
    PART_WORKING,
    PART_AGAINST,
    PART_MODIFIER,
    PART_EDGE,
    PART_SUM,
    PART_VERDICT,
    PART_HALVED,
    PART_SHIELD,
    PART_RESISTANCE,
    PART_ABSORBED,
    PART_REACHED,
    PART_AHEAD,
    PART_RANK_COST,
    PART_DONE, /* ends what a trigger, a hazard or a called save did */
    EVENT_KINDS,
} EventKind;

/* What is irregular about when an act, or a turn, comes. */
typedef enum { TIMING_DUE, TIMING_OUT_OF_TURN, TIMING_SECOND_ACT, TIMING_COLLABORATED } Timing;

/* A character as it stood at the event, which is what decides who may hear of it. */
typedef struct {
    Whole id; /* 0 for nobody */
    const char *name;
    bool foe;
    bool unseen;     /* hidden or benched */
    bool closed;     /* see Character */
    Whole commander; /* likewise */
} Mention;

typedef enum {
    OUTCOME_MISS,
    OUTCOME_HIT,
    OUTCOME_CRITICAL,
    OUTCOME_FAILED,
    OUTCOME_SAVED,
    OUTCOME_HOLDS,
    OUTCOME_ENDS
} TestOutcome;

typedef struct {
    bool hit;
    Whole dealt;
} ReachReport;

typedef struct {
    Whole power, sync, dice;
} PowerReport;

/* The dice of a Power roll, and the total that they would have made with no armor. */
typedef struct {
    Whole count, sides, sync_at_most, bonus, unarmored;
} PowerDiceReport;

typedef struct {
    Whole gross, loss, output, rank;
} GroupReport;

typedef struct {
    Whole works_at, cost;
} RankReport;

typedef struct {
    RECORD_HEAD;
    EventKind kind;
    Mention who, other;
    bool secret; /* for the GM alone, whatever its kind */
    bool aside;  /* for the GM and the player of `who` */
    Timing timing;

    Ticks ticks;
    Whole fight, round;
    Whole made; /* when its move was, by g_get_real_time; 0 until it is saved */

    const char *thing; /* the ability, trait, item or condition */
    const char *stat;
    const char *word;         /* one of a field's choices, such as an aspect or a zone */
    const char *text, *marks; /* a user's text, or a Working */
    const char *dice;         /* in notation */
    /* Its kind decides which of these it has: see event_schema. */
    union {
        struct {
            Whole amount, before, after, rank, total, target;
        };
        TestOutcome outcome;        /* PART_VERDICT */
        ReachReport reach;          /* PART_REACHED */
        PowerReport power;          /* EVENT_POWER */
        PowerDiceReport power_dice; /* PART_POWER_DICE */
        GroupReport group;          /* EVENT_TOGETHER */
        RankReport ranks;           /* PART_RANK_COST and PART_WORKS_AT */
    };
} Event;

/* Describes all but the kind and the time. A record made from it owns its texts. */
const Schema *event_schema(EventKind kind);

Mention mention(const Character *who); /* which may be NULL */
bool event_is_part(const Event *event);
/* Whether it opens what a trigger or a hazard did, which a PART_DONE closes. */
bool event_plays_by_itself(const Event *event);

/* An event's texts last only as long as the call. */
typedef struct Listener Listener;
struct Listener {
    void (*hear)(Listener *listener, const Event *event);
    bool counts_only; /* it needs no parts, and no dice written out */
    /* Hears of every ability that is played, which no one kind of event tells of. May be NULL. */
    void (*hear_use)(Listener *listener, const Character *who, const Ability *ability);
};

static inline bool wants_detail(const Listener *listener)
{
    return listener && !listener->counts_only;
}

/* `listener` may be NULL. */
void tell_part(Listener *listener, const Event *part);
void tell_names(Listener *listener, const GPtrArray *names);

/* A listener that keeps what it hears. */
typedef struct {
    Listener listener;
    GPtrArray *events;
} Chronicle;

Chronicle chronicle_new(void);
void chronicle_clear(Chronicle *chronicle);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Chronicle, chronicle_clear)
/* Tells another listener all that it has kept, as parts. */
void chronicle_retell(const Chronicle *chronicle, Listener *listener);
/* The first of that kind, or NULL. */
const Event *events_find(const GPtrArray *events, EventKind kind);
