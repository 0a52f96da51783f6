/* What one seat may know of its table, as plain values with no pointer into it. Every front end
 * draws from these and from nothing else. Each is a described struct, freed by record_free. */
#pragma once

#include "base/record.h"
#include "base/space.h"
#include "dice/working.h"

#define TICK_MICROSECONDS (1LL * TICK_SECONDS * G_USEC_PER_SEC)

typedef enum { STATION_GM, STATION_PLAYER, STATION_WATCHER } Station;
typedef enum { ALARM_QUIET, ALARM_NONE, ALARM_WARNING, ALARM_DANGER } Alarm;

typedef enum { GAUGE_HEALTH, GAUGE_BANDWIDTH, GAUGE_ENDURANCE, GAUGE_BURST } GaugeKind;

/* A stat, a pool, or progress towards a step. */
typedef struct {
    RECORD_HEAD;
    GaugeKind kind;
    Amount max; /* 0 if there is no such gauge */
    Amount value, reserved;
    Amount extra;       /* temporary health */
    Amount next, worst; /* after the coming tick, at best and at worst */
    Ticks lasts;        /* FOREVER if it never gives out */
    char *change;       /* "−3", "−1..6" or "+2"; or what a growth gauge leads to */
    bool at_risk;       /* the tick may break a channel */
} Gauge;

/* A stat or a pool over the latest moves, in one point for each that changed any of its owner's. */
typedef struct {
    RECORD_HEAD;
    Gauge now;
    GArray *values; /* of Amount, the oldest first */
} Trend;

typedef enum {
    ASKS_NOTHING,
    ASKS_WORDS,  /* the user types on from `command`, before `tail` */
    ASKS_TARGET, /* the user says on whom */
} Asks;

/* Something that can be done. Its name is its label. */
typedef struct {
    RECORD_HEAD;
    char *command; /* NULL if there is no such offer */
    char *tail;
    Asks asks;
    char *price;
    char *why_not; /* NULL if it can be taken now */
} Offer;

/* Stored in the log of format 1, so the order stays. */
typedef enum {
    TONE_PLAIN,
    TONE_ROUTINE, /* what every tick does */
    TONE_ALERT,
    TONE_ROUND,
    TONE_TURN,
    TONE_NOTE,
    TONE_WHISPER,
    TONE_SAID, /* by a clause, to the GM */
} Tone;

typedef struct {
    RECORD_HEAD;
    char *text;
    Tone tone;
    Ticks ticks;
    Whole fight, round;
} LogLine;

/* Why a headline matters to one seat. Of several reasons, the last here counts. */
typedef enum {
    NEWS_NONE,
    NEWS_RESULT, /* of its own act, or of one that missed it */
    NEWS_BOON,
    NEWS_CONDITION,
    NEWS_HARM,
    NEWS_WAITING, /* somebody waits for its answer */
    NEWS_WHISPER,
    NEWS_FALL,
    NEWS_SAID, /* by a clause, to the GM */
} News;

/* An act, a tick or a turn in one sentence, which is its name. */
typedef struct {
    RECORD_HEAD;
    Tone tone;
    Ticks ticks;
    GPtrArray *working; /* of char *: its lines of the log, unless they say no more than it does */
    News news;
    bool offers_reaction;
    Whole made;   /* see Event */
    GArray *hurt; /* the ids of those who lost health */
    Whole died;   /* the id of one of the party who did, or 0 */
} Headline;

/* One word of a roll's working. */
typedef enum { FACE_PLAIN, FACE_STRUCK, FACE_POWER, FACE_SYNC } FaceKind;
typedef struct {
    RECORD_HEAD;
    FaceKind kind;
    bool leads; /* it starts a term, so a line may break before it */
} Face;

/* One line of arithmetic. Its name says what it is of, and may be NULL. */
typedef struct {
    RECORD_HEAD;
    GPtrArray *faces;
    char *total;
} DiceSum;

/* The latest roll. Its name is its title, or NULL if nothing has been rolled. */
typedef struct {
    RECORD_HEAD;
    GPtrArray *faces; /* all of its working, as words */
    GPtrArray *sums;  /* the same, laid out */
    char *verdict, *chance;
} DiceCard;

typedef enum { WOUNDS_NONE, WOUNDS_HURT, WOUNDS_BLOODIED, WOUNDS_DOWN } Wounds;

/* A character at a glance. */
typedef struct {
    RECORD_HEAD;
    Whole id;
    bool foe, benched, unseen, dead, overloaded;
    bool awaited;     /* it is benched until a round brings it in */
    Whole initiative; /* or UNSET */
    Wounds wounds;
    char *health_word;
    char *kind;        /* of a numbered foe; otherwise NULL */
    Gauge health;      /* none if its numbers are not this seat's to know */
    GPtrArray *gauges; /* of a party member: its stats, and the pools that pay */
    char *team;        /* if that isn't its side's; otherwise NULL */
    char *omen;        /* what a countdown of its will set off, and how soon; or NULL */
    bool commanded;    /* this seat's player acts for it */
    Space space;
    char *token;    /* the two characters that stand for it on the map, or NULL */
    Whole steps;    /* left to it, or UNSET */
    Whole summoner; /* an id, or 0 */
    char *status;   /* "hidden · Poison 2 ticks", or "" */
    Offer show;
} Entry;

typedef enum {
    LOOK_FLOOR,
    LOOK_WALL,
    LOOK_BARRIER,
    LOOK_ROUGH,
    LOOK_COVER,
    LOOK_HAZARD
} TerrainLook;

/* One kind of terrain. */
typedef struct {
    RECORD_HEAD;
    char *mark;
    char *text; /* what it does, or "" */
    TerrainLook look;
    bool used; /* only the GM has those that aren't on the map, to paint with */
} LegendRow;

/* Its name is the map's, or NULL if none is out. Spaces are numbered as in base/space.h. */
typedef struct {
    RECORD_HEAD;
    Whole width;
    GPtrArray *rows; /* of char * */
    GPtrArray *legend;
    GArray *secrets, *party_starts, *other_starts; /* of Space; empty but for the GM */
} MapView;

/* One who runs in a chase, or could. */
typedef struct {
    RECORD_HEAD;
    bool foe, down, tires_first, finished;
    Whole place;                   /* 1 for the leader; 0 if it isn't running */
    Amount mph, yards, next_yards; /* the last is after the coming tick */
    Amount gap, next_gap;          /* yards behind the leader */
    char *effort;                  /* "Run 12 + Strength 8 · Run: lasts 4 ticks" */
    Offer pace, faster, slower, leave;
} Runner;

/* A party member's seat or the watcher's, as the GM sees it. */
typedef struct {
    RECORD_HEAD;
    Whole id;
    char *user, *code; /* NULL until invited */
    char *login;       /* what the player types */
    char *token;       /* of their link */
    bool connected;
    Offer invite, revoke;
} Guest;

typedef struct {
    RECORD_HEAD;
    char *address; /* NULL if the table isn't hosted */
    char *fingerprint;
    Whole port;
    char *site; /* "http://ADDRESS:PORT/", or NULL if the web door is shut */
} Hosting;

typedef struct {
    RECORD_HEAD;
    bool running;
    Amount speed;
    Whole deadline;  /* of the next tick, by g_get_monotonic_time; 0 while paused or held */
    Whole remaining; /* microseconds of game time to the next tick, when there is no deadline */
    Offer toggle;
} Clock;

typedef struct {
    RECORD_HEAD;
    char *command; /* NULL if this seat can undo nothing */
    char *headline;
    char *actor;
} Undo;

/* One of the latest moves. Its name is its command. */
typedef struct {
    RECORD_HEAD;
    Whole number; /* counting back from 1 */
    char *actor;
    Whole corrected_by; /* a later move's number, or 0 */
    char *outcome;      /* its headline */
    Offer amend, retract;
} PastMove;

/* Its name is the table's title. Characters are named by id, with 0 for nobody. */
typedef struct {
    RECORD_HEAD;
    Station station;
    Whole own, acting, next;
    Whole overloaded; /* the first whose overload holds the clock */
    Whole newest;     /* the last to have joined */
    Whole round;
    Ticks ticks;
    bool decided; /* only one team is left standing */
    Whole finish; /* yards to a chase's finish line, or 0 */
    Clock clock;
    MapView map;
    GPtrArray *maps;      /* of Offer: those that the GM could lay out */
    GPtrArray *entries;   /* in turn order, and then the benched */
    GPtrArray *runners;   /* in order of arrival */
    GPtrArray *log;       /* its last LogLines */
    GPtrArray *headlines; /* of its last moves, with the news that is in them */
    DiceCard dice, own_dice;
    Undo undo;
    Offer suggestion;     /* what waits for this seat's word. Its name says so in a sentence. */
    GPtrArray *reactions; /* of Offer: those that this seat could take now */
    Offer initiative;     /* a player's own, while it is still to be given */
    Offer end_turn;       /* while this seat may */
    GPtrArray *delays;    /* of Offer: for a player, on their turn */
    char *standing;       /* why a player can't take part just now, in a sentence; or NULL */
    Hosting hosting;
    GPtrArray *guests; /* empty but for the GM */
} View;

extern const Schema VIEW_SCHEMA, TREND_SCHEMA, PAST_MOVE_SCHEMA, GAUGE_SCHEMA, OFFER_VIEW_SCHEMA,
    LOG_LINE_SCHEMA, HEADLINE_SCHEMA, DICE_SUM_SCHEMA, FACE_SCHEMA, DICE_CARD_SCHEMA, ENTRY_SCHEMA,
    RUNNER_SCHEMA, GUEST_SCHEMA, HOSTING_SCHEMA, LEGEND_ROW_SCHEMA;

/* NULL if it is not in this view. */
const Entry *view_entry(const View *view, Whole id);
/* The link that lets a guest in, or NULL. `address` stands in for the host's, unless it is NULL. */
char *guest_link(const Hosting *hosting, const char *token, const char *address);
/* Microseconds of game time until the next live tick. */
Whole time_to_tick(Whole deadline, Amount speed, Whole remaining);
