/* One character, with its parts from all three games. */
#pragma once

#include "base/space.h"
#include "game/intensity/growth.h"
#include "game/intensity/profession.h"
#include "game/intensity/routine.h"
#include "game/manifest/manifestation.h"
#include "game/state/ability.h"
#include "game/state/recipe.h"
#include "game/state/sheet.h"
#include "game/state/stat.h"

typedef enum { SIDE_PARTY, SIDE_FOE } Side;
typedef enum { HEALTH_UNHURT, HEALTH_HURT, HEALTH_BLOODIED, HEALTH_DOWN } HealthWord;
extern const char *const HEALTH_WORDS[];

/* How far a turn that a condition waits on has got. */
typedef enum { TURN_AWAITED, TURN_UNDERWAY, TURN_OVER } TurnStage;

/* A Condition, an Overpowering or one side of a Contest. Others are named, so that it exports. */
typedef struct {
    RECORD_HEAD;
    Ticks ticks_left; /* UNSET if it has no duration */
    Ticks age;
    Whole serial; /* rises across the table: drains fire oldest first */
    bool secret;
    char *drain, *stat;
    Ticks every;
    char *save;
    Whole save_target;
    char *until, *through;
    TurnStage turn; /* of the one it is tied to, or else of its bearer */
    char *channel;  /* the one that is overpowered */
    char *rival, *roll;
    const Expression *drain_dice, *save_dice, *roll_dice;
    Whole level;
    char *team;    /* that it charms its bearer into; or NULL */
    bool held;     /* it lasts at least as long as some channel holds it */
    char *twin_of; /* the condition that it stands beside and shares a meaning with, or NULL */
} Condition;

typedef struct {
    RECORD_HEAD;
    Balance balance;
    bool attribute, speed; /* to remake a trait that no template has */
} LedgerEntry;

typedef struct {
    RECORD_HEAD;
    Whole lives;
    GPtrArray *ledger; /* of LedgerEntry */
    bool absent;       /* an NPC that is nobody's avatar */
} Advocate;

typedef struct {
    RECORD_HEAD;
    char *skill, *attribute;
    Whole strides;
    Whole steady; /* strides a tick, for one with no skill to run with */
    Whole ahead;  /* yards */
    bool finished;
} Pace;

typedef struct {
    RECORD_HEAD;
    Whole steps;
    Amount paid;
    bool granted; /* the skill itself came with it */
} Implant;

/* What is made anew at each spawn. */
typedef struct {
    RECORD_HEAD;
    GPtrArray *attributes, *skills; /* of Trait */
    GPtrArray *specialties, *marks;
    GPtrArray *professions; /* of Calling */
    GPtrArray *implants;
    Amount discretionary;
} Avatar;

/* An ability that an event has offered. */
typedef struct {
    RECORD_HEAD;
    char *at; /* the other of that event, or NULL */
    Whole harm;
    bool fresh; /* only within the move that offered it */
} Reaction;

/* How far a first character, which its player builds, has got. */
typedef enum { ADMISSION_NONE, ADMISSION_UNBUILT, ADMISSION_PROPOSED } Admission;

typedef struct Character {
    RECORD_HEAD;
    union {
        Record *shared; /* as a Sharer */
        const Sheet *sheet;
    };
    Whole id; /* never reused, and rises in order of arrival */
    Side side;
    char *team;                   /* NULL for its side's; game/teams.h has the one that counts */
    char *passes_for;             /* the team that players take it for, if that is another */
    char *summoner, *summoned_by; /* the second is a channel of the first's, or NULL */
    Whole commander;              /* the id of the one whose player acts for a summons; or 0 */
    Whole arrives;                /* the round that brings it off the bench, or 0 */
    char *space;                  /* NULL with no map out, or on the bench */
    const Space *at;
    bool takes_room;       /* it did when it was last settled there */
    char *post, *post_map; /* where its encounter puts it, and on which map */
    Whole walked;          /* the steps that it has taken since its turn started */
    Whole running;         /* the speed that effort gives it for this turn, or 0 */
    guint64 hazards_met;   /* only within a move: a bit for each terrain that has played on it */
    char *soul_link;
    Whole temp;
    Whole last_target; /* the id of the last enemy that it acted on */
    GPtrArray *stats;
    GPtrArray *items; /* of Ability */
    Whole awarded;    /* level-ups that its player has yet to choose */
    Admission admission;
    Recipe recipe; /* what it was last made from, until it is accepted */
    GPtrArray *granted_values, *granted_abilities; /* of Tally, and of char *: by its templates */
    Avatar avatar; /* its fields are written as the character's own */
    GPtrArray *channels, *conditions, *offers;
    GPtrArray *reactions;
    GPtrArray *spent; /* of Tally: the uses made of each ability that has `uses` */
    Whole initiative;
    bool hidden, benched, yielded, dead, numbered;
    bool extra; /* it joined as a foe by `add` or `npc`, so the end of a fight may take it away */
    bool down, overloaded;
    Pace pace;
    Routine routine;
    Advocate advocate;
    bool spawned; /* from the base; otherwise it respawns from `birth` */
    Template birth;
    GPtrArray *held; /* the Avatar in rehabilitation, if there is one */
    HealthWord health;
    bool closed;             /* a party member whose sheet the others may not read */
    bool asleep;             /* only within a `rest` */
    bool touched, unsettled; /* only within a move: see game/state/changes.h */

} Character;

extern const Schema CHARACTER_SCHEMA, AVATAR_SCHEMA, CONDITION_SCHEMA, LEDGER_SCHEMA,
    IMPLANT_SCHEMA, REACTION_SCHEMA, SPENT_SCHEMA;

/* What is found in a const character is const. */
#define WITHIN(who, Type, found)                                                                   \
    _Generic((who), const Character * : (const Type *)(found), default : (found))
#define character_trait_at(who, index) WITHIN(who, Trait, find_trait_at(who, index))
#define character_trait(who, name) WITHIN(who, Trait, find_trait(who, name))
#define character_stat(who, name) WITHIN(who, Stat, FIND(Stat, (who)->stats, name))
#define EACH_TRAIT(trait, who)                                                                     \
    EACH_OF (__typeof__(*character_trait_at(who, 0)), trait,                                       \
             (who)->avatar.attributes->len + (who)->avatar.skills->len,                            \
             character_trait_at(who, trait##_at))

Character *character_new(const char *name);
void character_free(Character *who);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Character, character_free)

/* Its sheet, which from now on is its own, to be changed. */
Sheet *character_edit_sheet(Character *who);
Trait *find_trait_at(const Character *who, guint index);
Trait *find_trait(const Character *who, const char *name);
/* A list that borrows its traits: attributes, then skills. */
GPtrArray *character_traits(const Character *who);
bool trait_is_attribute(const Trait *trait);

/* A list that borrows its abilities: its own, and then its Manifestations'. */
GPtrArray *character_abilities(const Character *who);
/* The same, with the items that do something. */
GPtrArray *character_usables(const Character *who);
/* The first of those with this name, or NULL. */
const Ability *character_ability(const Character *who, const char *name);
/* The ability that a channel is of, or NULL if it is gone. */
const Ability *channel_ability(const Character *who, const Channel *channel);
/* The Manifestation that has this ability, or NULL. */
const Manifestation *ability_source(const Character *who, const Ability *ability);

/* Where an act's condition meets a secret one of its name, it is kept beside it as its twin, and
 * runs the course that players expect. So is a charm that meets another team's. */
const char *condition_name(const Condition *condition);
/* The one that players know by this name, or NULL. */
Condition *character_open_condition(const Character *who, const char *name);
/* Makes a twin an ordinary condition, if the other has gone and it is the oldest that is left. */
void condition_stand_if_alone(const Character *who, Condition *condition);
Balance character_balance(const Character *who, const Trait *trait);
/* What a channel that is on reserves of one stat. */
Whole character_reserved(const Character *who, const Channel *channel, const Stat *stat);
static inline Space character_space(const Character *who)
{
    return who->at ? *who->at : NOWHERE;
}

void character_put(Character *who, Space space);

/* Whether players may know that it is there. */
static inline bool character_in_sight(const Character *who)
{
    return !who->hidden && !who->benched;
}

/* Whether the player of the character with this id acts for it: it is that one, or its summons. */
static inline bool character_answers_to(const Character *who, Whole id)
{
    return id > 0 && (who->id == id || who->commander == id);
}

/* Whether its sheet is kept from the player of the character with this id. */
bool character_is_veiled(const Character *who, Whole from);
/* Whether it is in the scene, for turns and for an act on a whole side. */
static inline bool character_takes_part(const Character *who)
{
    return character_in_sight(who) && !who->yielded;
}

/* Whether it is in a state to use any ability at all. */
bool character_can_act(const Character *who, GError **error);

/* Works out maximums, channels, pools and the health word, and fills what a sheet left out. */
void character_derive(Character *who, const Settings *settings);
void character_refill(Character *who);
/* Notes where each stat that has a `fills` trigger stands, if it has yet to be noted. */
void character_note_starts(Character *who);
/* Sets every intensity to 0. Checks already made are still paid for. */
void character_relax(Character *who);
/* The same at a fight's end or a fall in one, which `resume` can then go back to. */
void character_stop_fighting(Character *who);
