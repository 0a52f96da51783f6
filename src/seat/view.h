/* What one seat may see of its table, with the coming tick foreseen. Screens draw only from this.
 */
#pragma once

#include "seat/seat.h"
#include "table/plan.h"

#define TICK_MICROSECONDS (1LL * TICK_SECONDS * G_USEC_PER_SEC)

/* A party member's seat, as the GM sees it. */
typedef struct {
    const Character *who;
    const Invite *invite; /* or NULL */
    bool connected;
} Guest;

typedef struct {
    Viewer viewer;
    const World *world;
    const GPtrArray *characters;   /* in order of arrival, the benched included */
    GPtrArray *roll_call;          /* in turn order, and then the benched */
    GPtrArray *runners;            /* those in a chase, the leader first */
    const Character *acting, *own; /* either may be NULL */
    Whole round;
    Ticks ticks;
    LiveClock clock;
    GPtrArray *log;    /* its last LogLines */
    MoveSummary *undo; /* the move that this seat could undo, or NULL */
    Hosting *hosting;
    GArray *guests; /* of Guest; empty but for the GM */

    Table *seen;
    GPtrArray *invites;
} View;

/* Stays valid until this is next called. */
const View *seat_view(Seat *seat);
const Character *view_character(const View *view, Whole id);
/* Microseconds of game time until the next live tick. */
Whole clock_remaining(const LiveClock *clock);
/* The planner's figures, with everyone ticked but those named. */
Plan *view_plan(const View *view, const char *ability, const GPtrArray *unticked, GError **error);

const Invite *invite_for(const GPtrArray *invites, Whole character);
/* What a player types to take their seat. */
char *ssh_line(const Hosting *hosting, const char *user);

/* How one trait of a new avatar adds up. Each pair is by Aspect. */
typedef struct {
    char *name;
    Whole base[2], stacked[2], final[2];
} TraitSum;

/* The traits that the character `name` would have after this spawning command. */
GPtrArray *seat_foresee_avatar(Seat *seat, const char *line, const char *name, GError **error);
/* The bestiary's names, sorted; and a copy of one entry, or NULL. Both are the GM's only. */
GPtrArray *seat_monster_names(Seat *seat);
Character *seat_monster(Seat *seat, const char *name);
/* The whole sheet of a character in the view, as lines. */
GPtrArray *view_report(const View *view, const Character *who);
