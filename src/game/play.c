#include "game/play.h"

#include "game/act_check.h"
#include "game/acts/calls.h"
#include "game/acts/harm.h"
#include "game/acts/items.h"
#include "game/acts/remarks.h"
#include "game/acts/typed.h"
#include "game/acts/uses.h"
#include "game/ground/hazards.h"
#include "game/ground/laying.h"
#include "game/ground/moving.h"
#include "game/ground/placing.h"
#include "game/intensity/chase.h"
#include "game/intensity/checks.h"
#include "game/intensity/lives.h"
#include "game/intensity/points.h"
#include "game/making/making.h"
#include "game/manifest/casting.h"
#include "game/roster.h"
#include "game/settle.h"
#include "game/state/changes.h"
#include "game/tatha/channels.h"
#include "game/tatha/groups.h"
#include "game/tatha/overpowering.h"
#include "game/tatha/together.h"
#include "game/teams.h"
#include "game/time/conditions.h"
#include "game/time/ending.h"
#include "game/time/order.h"
#include "game/time/tick.h"
#include "game/time/turns.h"
#include "game/time/waits.h"
#include "game/triggers/answers.h"
#include "game/triggers/reactions.h"

static bool play_on_sheets(Scene *scene, Character *who, const Act *act)
{
    return scene->editor ? scene->editor->play(scene->editor, scene, who, act)
                         : refuse(scene, "No sheet can be changed here");
}

static Rule *const RULES[ACT_KINDS] = {
#define ACT(kind, rule, ...) rule,
#include "game/act_list.h"
#undef ACT
};

static bool has_fallen_in_this_move(const Table *table, const Character *who)
{
    const Character *before = who->down ? character_before(table, who) : NULL;
    return before && !before->down;
}

/* A player's preview would give away the triggers that it played. */
static Cues *cues_for(const Scene *scene, Cues *room)
{
    return scene->quiet || scene_is_blind(scene) ? NULL : room;
}

bool game_play(Scene *scene, const Act *act)
{
    Table *table = scene->table;
    const ActTraits traits = ACT_INFO[act->kind].traits;
    Character *who = traits & NO_WHO ? NULL : table_character(table, act->who);
    Act with_amount;
    if (act->amount_rolled) {
        with_amount = *act;
        with_amount.number = scene->amount;
        act = &with_amount;
    }
    if (!act_check(scene, who, act) || (act->faces && !typed_is_allowed(scene)))
        return false;
    if (who && traits & STANDING && has_fallen_in_this_move(table, who)) {
        scene->cut_short = true;
        return true;
    }
    if (table->time->session == 0 && !(traits & PREPARES))
        table->time->session = 1;
    scene->secret = act->secret;
    scene->quiet = scene->quiet || traits & QUIET;
    scene->summons_stay = !(traits & MOVES_ON);
    g_auto(Cues) cues = {0};
    scene->cues = cues_for(scene, &cues);
    bool played = RULES[act->kind](scene, who ? table_touch(table, who) : NULL, act);
    scene->secret = false;
    scene->timing = TIMING_DUE;
    played = played && triggers_answer(scene);
    scene->cues = NULL;
    return played;
}

bool game_end_move(Scene *scene)
{
    g_auto(Cues) cues = {0};
    scene->cues = cues_for(scene, &cues);
    scene->summons_stay = false;
    const bool ended = typed_finish(scene) && turns_settle(scene);
    scene->cues = NULL;
    reactions_end_move(scene->table);
    if (!table_map(scene->table))
        return ended;
    hazards_forget(scene->table);
    return ended && everyone_is_placed(scene);
}

bool game_move(Scene *scene, const Act *act)
{
    return game_play(scene, act) && game_end_move(scene);
}
