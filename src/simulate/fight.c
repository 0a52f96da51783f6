#include "simulate/fight.h"

#include "base/ids.h"
#include "base/limits.h"
#include "game/play.h"
#include "game/teams.h"
#include "game/time/turns.h"
#include "simulate/script.h"
#include "simulate/tactics.h"
#include "simulate/weighing.h"

static void hear(Listener *listener, const Event *event)
{
    Fight *fight = (Fight *)listener;
    const Whole harm = harm_in(fight->table, event);
    const bool afflicts = event->kind == EVENT_AFFLICTED || event->kind == EVENT_INFLICTED;
    const Part *victim = harm > 0 || afflicts || event->kind == EVENT_DOWN
                             ? cast_part(fight->cast, event->who.id)
                             : NULL;
    if (!victim)
        return;
    Score *score = &fight->scores[victim->line];
    const Part *dealer = fight->acting ? fight->acting : score->afflicter;
    score->down = score->down || event->kind == EVENT_DOWN;
    if (!dealer || dealer->repertoire->model->side == victim->repertoire->model->side)
        return;
    fight->scores[dealer->line].dealt = amount_add(fight->scores[dealer->line].dealt, harm);
    if (afflicts)
        score->afflicter = dealer;
}

Fight *fight_new(const Matchup *matchup, const Cast *cast)
{
    Fight *fight = g_new(Fight, 1);
    *fight = (Fight){.listener = {hear, true},
                     .matchup = matchup,
                     .cast = cast,
                     .table = table_copy(matchup->table),
                     .roller = roller_new(0),
                     .scores = g_new(Score, cast->lines->len),
                     .targets = ids_new(),
                     .pushes = g_array_new(FALSE, FALSE, sizeof(Push))};
    return fight;
}

void fight_free(Fight *fight)
{
    table_free(fight->table);
    roller_free(fight->roller);
    g_clear_error(&fight->error);
    g_free(fight->scores);
    g_array_unref(fight->targets);
    g_array_unref(fight->pushes);
    g_free(fight);
}

/* One move, as the GM would make it. After a refusal nothing more is played. */
static void move(Fight *fight, const Act *act)
{
    if (fight->error)
        return;
    Scene scene = {fight->table, fight->roller, &fight->listener, .error = NULL};
    roller_start_move(fight->roller);
    fight->acting =
        act->kind == ACT_USE || act->kind == ACT_POWER ? cast_part(fight->cast, act->who) : NULL;
    if (!game_move(&scene, act))
        fight->error = scene.error;
    else if (fight->script)
        script_add(fight->script, fight->table, act, fight->roller->faces);
}

static void drop(Fight *fight, const Character *who, const Channel *channel)
{
    g_autofree char *name = g_strdup(channel->name);
    move(fight, &(Act){.kind = ACT_DROP, .who = who->id, .name = name});
}

static void settle_overloads(Fight *fight)
{
    for (const Character *who = NULL; !fight->error && (who = table_overloaded(fight->table));)
        drop(fight, who, tactics_relief(who));
}

static Situation situation_of(Fight *fight, const Character *who)
{
    fight->whim += LIMIT_CHARACTERS;
    return (Situation){fight->table, fight->cast, who, fight->whim, fight->targets, fight->pushes};
}

static void raise_guard(Fight *fight, const Situation *situation, const Part *part)
{
    Act act;
    EACH (const char, trait, part->repertoire->guards)
        if (tactics_guard(situation, trait, &act))
            move(fight, &act);
}

static void take_turn(Fight *fight, const Character *who)
{
    const Part *part = cast_part(fight->cast, who->id);
    const Situation situation = situation_of(fight, who);
    Act act;
    for (guint i = who->channels->len; i-- > 0;)
        if (i < who->channels->len && tactics_drops(&situation, who->channels->pdata[i]))
            drop(fight, who, who->channels->pdata[i]);
    raise_guard(fight, &situation, part);
    EACH (const UseOption, option, part->repertoire->options)
        if (tactics_keep_up(&situation, option, &act))
            move(fight, &act);
    if (tactics_act(&situation, &act))
        move(fight, &act);
    settle_overloads(fight);
}

static void take_turns(Fight *fight)
{
    FEW_NEW(acting);
    turns_acting(&acting, fight->table);
    EACH (const Character, who, &acting.list)
        if (!who->down && character_takes_part(who))
            take_turn(fight, who);
}

/* Returns whether anyone was hidden. */
static bool reveal_all(Fight *fight)
{
    bool any = false;
    EACH (const Character, who, fight->table->characters) {
        if (who->hidden && !who->benched) {
            move(fight, &(Act){.kind = ACT_REVEAL, .who = who->id});
            any = true;
        }
    }
    return any;
}

static bool is_decided(const Table *table)
{
    bool contested = false;
    last_team_standing(table, &contested);
    return !contested;
}

static void open_wave(Fight *fight, guint wave)
{
    if (wave > 0)
        move(fight, &(Act){.kind = ACT_END});
    EACH (const Arrival, arrival, fight->matchup->arrivals)
        if (arrival->wave == wave && arrival->count > 0)
            move(fight, &(Act){.kind = ACT_ADD, .model = arrival->model, .number = arrival->count});
    settle_overloads(fight);
    EACH (const Character, who, fight->table->characters) {
        const Part *part = who->benched ? NULL : cast_part(fight->cast, who->id);
        const Situation situation = situation_of(fight, who);
        if (part) {
            fight->scores[part->line].down |= who->down;
            raise_guard(fight, &situation, part);
        }
    }
    if (!table_in_fight(fight->table) && !is_decided(fight->table))
        move(fight, &(Act){.kind = ACT_NEXT});
}

/* The hidden step out as the first round ends, so that all of them have a turn in the second. */
static Ending play_wave(Fight *fight)
{
    const Timeline *time = fight->table->time;
    const Whole first = MAX(time->round, 1);
    bool lurking = true;
    Whole idle_round = 0;
    while (!fight->error && !is_decided(fight->table) && time->round - first < LIMIT_ROUNDS) {
        if (lurking && time->round > 1)
            reveal_all(fight);
        lurking = lurking && time->round == 1;
        if (time->round != idle_round)
            take_turns(fight);
        if (is_decided(fight->table))
            break;
        if (lurking && round_is_ending(fight->table) && reveal_all(fight))
            idle_round = time->round;
        move(fight, &(Act){.kind = ACT_NEXT});
        settle_overloads(fight);
    }
    fight->rounds += CLAMP(time->round - first + 1, 0, LIMIT_ROUNDS);
    bool contested = false;
    const Character *victor = last_team_standing(fight->table, &contested);
    return contested ? ENDING_DRAW : victor && is_of_team_party(victor) ? ENDING_WIN : ENDING_LOSS;
}

bool fight_play(Fight *fight, Whole number)
{
    table_restore(fight->table, fight->matchup->table);
    memset(fight->scores, 0, fight->cast->lines->len * sizeof(Score));
    fight->rounds = 0;
    fight->whim = number * LIMIT_STAT / 7;
    fight->ending = ENDING_WIN;
    for (guint wave = 0; wave < fight->matchup->waves && fight->ending == ENDING_WIN; wave++) {
        open_wave(fight, wave);
        fight->ending = play_wave(fight);
    }
    return !fight->error;
}
