#include "simulate/fight.h"

#include "game/play.h"
#include "game/teams.h"
#include "game/time/turns.h"
#include "simulate/footwork.h"
#include "simulate/script.h"
#include "simulate/teamwork.h"
#include "view/drafts/act_line.h"

/* Free reactions could answer one another for ever. */
enum { MOST_REACTIONS = 40, MOST_CHANNELS_A_TURN = 8 };

typedef enum { DICE_OF_ARRIVAL, DICE_OF_TURN, DICE_OF_NEXT, DICE_PURPOSES } DicePurpose;

Fight *fight_new(const Matchup *matchup, const Cast *cast)
{
    Fight *fight = g_new0(Fight, 1);
    fight->matchup = matchup;
    fight->table = table_copy(matchup->table);
    fight->roller = roller_new(0);
    fight->lineup = (Lineup){cast, g_ptr_array_new(), 0};
    fight->scoring = scoring_new(&fight->lineup, fight->table);
    fight->choice = choice_new();
    fight->situation.table = fight->table;
    fight->situation.lineup = &fight->lineup;
    return fight;
}

void fight_free(Fight *fight)
{
    table_free(fight->table);
    roller_free(fight->roller);
    g_clear_error(&fight->error);
    g_ptr_array_unref(fight->lineup.newcomers);
    scoring_clear(&fight->scoring);
    choice_clear(&fight->choice);
    situation_clear(&fight->situation);
    g_free(fight);
}

static void take_dice(Fight *fight, DicePurpose purpose, const Character *who)
{
    const guint64 moment = (guint64)fight->table->time->round * DICE_PURPOSES + purpose;
    roller_follow(fight->roller, dice_mix(fight->dice + moment) ^ (who ? who->record.symbol : 0));
}

/* Plays several acts as one move, which `command` would make if that is not NULL. After a refusal
 * nothing more is played. */
static void move_all(Fight *fight, const Act *acts, guint count, const char *command)
{
    if (fight->error)
        return;
    g_autofree char *line = fight->script && !command ? act_line(fight->table, acts) : NULL;
    const bool uses = acts->kind == ACT_USE || acts->kind == ACT_POWER;
    /* It can't take a move back, so what can't be done halfway through one only fizzles. */
    Scene scene = {fight->table, fight->roller, &fight->scoring.listener,
                   .editor = &fight->matchup->bestiary->editor, .probed = true};
    /* Looking for triggers takes time, even where there are none. */
    scene.quiet = !fight->lineup.cast->has_triggers;
    roller_start_move(fight->roller);
    fight->scoring.scene = &scene;
    fight->scoring.mover = uses ? acts->who : 0;
    fight->scoring.by_itself = false;
    bool played = true;
    for (guint i = 0; played && i < count; i++)
        played = game_play(&scene, &acts[i]);
    played = played && game_end_move(&scene);
    fight->scoring.scene = NULL;
    fight->error = scene.error;

    if (played &&
        fight->table->last_id > fight->lineup.cast->last_id + fight->lineup.newcomers->len) {
        lineup_update(&fight->lineup, fight->table);
        scoring_look_round(&fight->scoring, fight->table);
    }
    if (played && fight->script)
        script_add(fight->script, command ? command : line, fight->roller->faces,
                   uses && !fight->scoring.by_itself);
}

static void move(Fight *fight, const Act *act)
{
    move_all(fight, act, 1, NULL);
}

/* The situation of the one with this id; or NULL if it has left, or the fight can't go on. */
static Situation *look(Fight *fight, Whole id, bool rooted)
{
    const Character *who = fight->error ? NULL : table_character(fight->table, id);
    if (!who || who->benched || !lineup_part(&fight->lineup, id))
        return NULL;
    fight->situation.whim += LIMIT_CHARACTERS;
    situation_read(&fight->situation, who, rooted);
    return &fight->situation;
}

static void drop(Fight *fight, const Character *who, const Channel *channel)
{
    g_autofree char *name = g_strdup(channel->name);
    move(fight, &(Act){.kind = ACT_DROP, .who = who->id, .name = name});
}

static bool take_a_reaction(Fight *fight)
{
    EACH (const Character, who, fight->table->characters) {
        Situation *situation = who->reactions->len > 0 ? look(fight, who->id, true) : NULL;
        if (situation && tactics_react(situation, &fight->choice)) {
            move(fight, &fight->choice.act);
            return true;
        }
    }
    return false;
}

/* Takes the reactions that are worth taking, and settles every overload. */
static void tidy_up(Fight *fight)
{
    for (int taken = 0; !fight->error; taken++) {
        const Character *overloaded = table_overloaded(fight->table);
        if (overloaded)
            drop(fight, overloaded, tactics_relief(overloaded));
        else if (!fight->scoring.offered || taken >= MOST_REACTIONS || !take_a_reaction(fight))
            break;
    }
    fight->scoring.offered = false;
}

static void make_choice(Fight *fight)
{
    move(fight, &fight->choice.act);
    tidy_up(fight);
}

static void drop_idle_channels(Fight *fight, Whole id)
{
    const Character *who = table_character(fight->table, id);
    for (guint i = who->channels->len; who && i-- > 0; who = table_character(fight->table, id))
        if (i < who->channels->len && tactics_drops(fight->table, who, who->channels->pdata[i]))
            drop(fight, who, who->channels->pdata[i]);
}

static void raise_guard(Fight *fight, Whole id, const Repertoire *repertoire)
{
    EACH (const char, trait, repertoire->guards) {
        const Situation *situation = look(fight, id, true);
        if (situation && tactics_guard(situation, trait, &fight->choice))
            move(fight, &fight->choice.act);
    }
}

/* The same as `look`, for one who still has the turn and is on its feet. */
static Situation *look_in_turn(Fight *fight, Whole id, bool rooted)
{
    Situation *situation = look(fight, id, rooted);
    return situation && situation->self && !situation->who->down ? situation : NULL;
}

/* It goes somewhere once at most, and then acts from there. */
static void make_act(Fight *fight, Whole id)
{
    Choice *choice = &fight->choice;
    Situation *situation = look_in_turn(fight, id, false);
    if (!situation || !(tactics_act(situation, choice) ||
                        footwork_close_in(situation, choice->pushes, &choice->act)))
        return;
    const bool goes = choice->act.kind == ACT_GO;
    make_choice(fight);
    if (goes && (situation = look_in_turn(fight, id, true)) && tactics_act(situation, choice))
        make_choice(fight);
}

static void take_turn(Fight *fight, const Character *who, const Repertoire *repertoire)
{
    const Whole id = who->id;
    const bool on_map = who->at != NULL;
    const bool may_act = has_act_to_make(fight->table, who);
    Situation *situation = NULL;
    take_dice(fight, DICE_OF_TURN, who);
    drop_idle_channels(fight, id);
    raise_guard(fight, id, repertoire);
    for (int i = 0;
         repertoire->has_occasion[OCCASION_FREE] && i < MOST_CHANNELS_A_TURN &&
         (situation = look_in_turn(fight, id, true)) && tactics_keep_up(situation, &fight->choice);
         i++)
        make_choice(fight);
    if (may_act)
        make_act(fight, id);
    if (on_map && (situation = look_in_turn(fight, id, false)) &&
        footwork_settle(situation, &fight->choice.act))
        make_choice(fight);
}

/* Returns whether the turn is still theirs: it passes by itself if they leave the table. */
static bool take_turns(Fight *fight)
{
    const Timeline *time = fight->table->time;
    const Whole turn = time->turn;
    const Whole round = time->round;
    Whole ids[LIMIT_COMBATANTS];
    FEW_NEW(acting);
    turns_acting(&acting, fight->table);
    const guint count = MIN(acting.list.len, LIMIT_COMBATANTS);
    for (guint i = 0; i < count; i++)
        ids[i] = ((const Character *)acting.list.pdata[i])->id;
    for (guint i = 0; i < count && time->turn == turn && time->round == round; i++) {
        const Character *who = table_character(fight->table, ids[i]);
        const Part *part = who ? lineup_part(&fight->lineup, ids[i]) : NULL;
        if (part && !who->down && character_takes_part(who))
            take_turn(fight, who, part->repertoire);
    }
    return time->turn == turn && time->round == round;
}

/* Returns whether anyone was hidden. */
static bool reveal_all(Fight *fight)
{
    g_autoptr(GArray) hidden = ids_new();
    EACH (const Character, who, fight->table->characters)
        if (who->hidden && !who->benched)
            ids_add(hidden, who->id);
    EACH_ID (who, fight->table, hidden)
        if (who && who->hidden)
            move(fight, &(Act){.kind = ACT_REVEAL, .who = who->id});
    return hidden->len > 0;
}

/* One whose foes have all yet to arrive has not begun. */
static bool is_over(const Table *table)
{
    bool contested = false;
    const Character *victor = last_team_standing(table, &contested);
    if (contested || !victor)
        return !contested;
    bool awaited = false;
    EACH (const Character, who, table->characters) {
        if (!who->benched && !are_allies(who, victor))
            return true;
        awaited = awaited || (who->arrives && !are_allies(who, victor));
    }
    return !awaited || table->time->round > LIMIT_ROUNDS || !is_of_team_party(victor);
}

static void pass_turn(Fight *fight)
{
    take_dice(fight, DICE_OF_NEXT, table_character(fight->table, fight->table->time->turn));
    move(fight, &(Act){.kind = ACT_NEXT});
    tidy_up(fight);
}

static void bring_wave(Fight *fight, guint number)
{
    const Wave *wave = fight->matchup->waves->pdata[number];
    take_dice(fight, DICE_OF_ARRIVAL, NULL);
    if (number > 0)
        move(fight, &(Act){.kind = ACT_END});
    if (wave->map)
        move(fight, &(Act){.kind = ACT_MAP, .name = wave->map});
    g_autoptr(GArray) acts = NULL;
    EACH (const Arrival, arrival, fight->matchup->arrivals) {
        if (arrival->wave != number || arrival->count == 0)
            continue;
        const Act act = arrival_act(arrival);
        acts = acts ? acts : g_array_new(FALSE, FALSE, sizeof(Act));
        g_array_append_val(acts, act);
    }
    if (acts)
        move_all(fight, (const Act *)acts->data, acts->len, wave->command);
}

static void open_wave(Fight *fight, guint number)
{
    bring_wave(fight, number);
    tidy_up(fight);
    scoring_look_round(&fight->scoring, fight->table);
    for (guint i = 0; i < fight->table->characters->len; i++) {
        const Character *who = fight->table->characters->pdata[i];
        const Part *part = who->benched ? NULL : lineup_part(&fight->lineup, who->id);
        if (part)
            raise_guard(fight, who->id, part->repertoire);
    }
    if (!table_in_fight(fight->table) && !is_over(fight->table))
        pass_turn(fight);
}

/* The hidden step out as the first round ends, so that all of them have a turn in the second. */
static Ending play_wave(Fight *fight)
{
    const Timeline *time = fight->table->time;
    const Whole first = MAX(time->round, 1);
    Whole shown_round = 1;
    Whole idle_round = 0;
    while (!fight->error && !is_over(fight->table) && time->round - first < LIMIT_ROUNDS) {
        if (time->round > shown_round)
            reveal_all(fight);
        shown_round = time->round;
        if (time->round != idle_round && !take_turns(fight))
            continue;
        if (is_over(fight->table))
            break;
        if (time->round == 1 && round_is_ending(fight->table) && reveal_all(fight))
            idle_round = time->round;
        pass_turn(fight);
    }
    fight->rounds += CLAMP(time->round - first + 1, 0, LIMIT_ROUNDS);
    bool contested = false;
    const Character *victor = last_team_standing(fight->table, &contested);
    return !is_over(fight->table)               ? ENDING_DRAW
           : victor && is_of_team_party(victor) ? ENDING_WIN
                                                : ENDING_LOSS;
}

bool fight_play(Fight *fight, Whole seed, Whole number)
{
    const guint waves = fight->matchup->waves->len;
    table_restore(fight->table, fight->matchup->table);
    lineup_reset(&fight->lineup);
    scoring_start_fight(&fight->scoring);
    fight->rounds = 0;
    fight->scoring.offered = true;
    fight->situation.whim = number * LIMIT_STAT / 7;
    fight->ending = ENDING_WIN;
    fight->dice = dice_mix(dice_mix((guint64)seed) + (guint64)number);
    for (guint wave = 0; wave < waves && fight->ending == ENDING_WIN && !fight->error; wave++) {
        fight->dice = dice_mix(fight->dice);
        fight->situation.waves_to_come = waves - wave - 1;
        open_wave(fight, wave);
        fight->ending = play_wave(fight);
    }
    return !fight->error;
}
