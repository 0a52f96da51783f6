#include "game/play.h"

#include "game/acts/harm.h"
#include "game/acts/items.h"
#include "game/acts/remarks.h"
#include "game/acts/typed.h"
#include "game/acts/uses.h"
#include "game/intensity/chase.h"
#include "game/intensity/checks.h"
#include "game/intensity/lives.h"
#include "game/intensity/points.h"
#include "game/manifest/casting.h"
#include "game/roster.h"
#include "game/tatha/channels.h"
#include "game/tatha/groups.h"
#include "game/tatha/overpowering.h"
#include "game/time/conditions.h"
#include "game/time/order.h"
#include "game/time/turns.h"
#include "game/time/waits.h"

static Rule *const RULES[ACT_KINDS] = {
    [ACT_ADD] = play_add,
    [ACT_REMOVE] = play_remove,
    [ACT_RENAME] = play_rename,
    [ACT_HIDE] = play_hide,
    [ACT_REVEAL] = play_reveal,
    [ACT_BENCH] = play_bench,
    [ACT_ENTER] = play_enter,
    [ACT_YIELD] = play_yield,
    [ACT_MOVE_BEFORE] = play_move,
    [ACT_DELAY] = play_delay,
    [ACT_TURN] = play_turn,
    [ACT_FINISH] = play_finish,
    [ACT_KILL] = play_kill,
    [ACT_NEXT] = play_next,
    [ACT_END] = play_end,
    [ACT_ROLL_ORDER] = play_roll_order,
    [ACT_INITIATIVE] = play_initiative,
    [ACT_MOVE_AFTER] = play_move,
    [ACT_TICK] = play_wait,
    [ACT_WAIT] = play_wait,
    [ACT_REST] = play_wait,
    [ACT_HIT] = play_hit,
    [ACT_HEAL] = play_heal,
    [ACT_TEMP] = play_temp,
    [ACT_REFILL] = play_refill,
    [ACT_EQUIP] = play_wear,
    [ACT_UNEQUIP] = play_wear,
    [ACT_AFFLICT] = play_afflict,
    [ACT_CURE] = play_cure,
    [ACT_USE] = play_use,
    [ACT_DROP] = play_drop,
    [ACT_OFFER] = play_offer,
    [ACT_COLLAB] = play_collab,
    [ACT_LINK] = play_link,
    [ACT_UNLINK] = play_unlink,
    [ACT_OVERPOWER] = play_overpower,
    [ACT_CONTEST] = play_contest,
    [ACT_INTENSITY] = play_intensity,
    [ACT_CHECK] = play_check,
    [ACT_PACE] = play_pace,
    [ACT_LEAVE_CHASE] = play_leave_chase,
    [ACT_OVERDRAFT] = play_overdraft,
    [ACT_TRAIN] = play_train,
    [ACT_ROUTINE] = play_routine,
    [ACT_EAT] = play_eat,
    [ACT_SPAWN] = play_spawn,
    [ACT_RESPAWN] = play_respawn,
    [ACT_REHAB] = play_rehab,
    [ACT_RELEASE] = play_release,
    [ACT_NPC] = play_npc,
    [ACT_BUY] = play_buy,
    [ACT_QUEST] = play_quest,
    [ACT_EMERITUS] = play_emeritus,
    [ACT_STUDY] = play_study,
    [ACT_ATTEND] = play_attend,
    [ACT_IMPLANT] = play_implant,
    [ACT_UNIMPLANT] = play_unimplant,
    [ACT_POWER] = play_power,
    [ACT_RAISE_BOND] = play_level_up,
    [ACT_RAISE_TIER] = play_level_up,
    [ACT_ROLL] = play_roll,
    [ACT_QUEUE] = play_queue,
    [ACT_NOTE] = play_note,
    [ACT_WHISPER] = play_whisper,
    [ACT_SESSION] = play_session,
    [ACT_GIVE] = play_give,
    [ACT_TAKE] = play_take,
    [ACT_PASS] = play_pass,
    [ACT_LOOT] = play_loot,
    [ACT_NEWCOMER] = play_newcomer,
    [ACT_ACCEPT] = play_accept,
    [ACT_AWARD] = play_award,
};

static bool is_preparation(ActKind kind)
{
    return kind == ACT_SESSION || kind == ACT_ADD || kind == ACT_SPAWN || kind == ACT_NPC ||
           kind == ACT_NEWCOMER;
}

bool game_play(Scene *scene, const Act *act)
{
    Character *who = table_character(scene->table, act->who);
    if (act->faces && !typed_is_allowed(scene))
        return false;
    if (scene->table->time->session == 0 && !is_preparation(act->kind))
        scene->table->time->session = 1;
    const bool played = RULES[act->kind](scene, who, act);
    scene->timing = TIMING_DUE;
    return played;
}

bool game_end_move(Scene *scene)
{
    return typed_finish(scene) && turns_settle(scene);
}

/* A turn's end touches nothing but conditions, and a tick settles what it does. */
bool game_move(Scene *scene, const Act *act)
{
    bool quiet = act->kind == ACT_NEXT && table_in_fight(scene->table);
    EACH (const Character, who, scene->table->characters)
        quiet = quiet && who->conditions->len == 0;
    return game_play(scene, act) && (quiet || game_end_move(scene));
}
