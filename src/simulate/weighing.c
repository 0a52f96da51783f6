#include "simulate/weighing.h"

#include "base/ids.h"
#include "base/name.h"
#include "game/acts/damage.h"
#include "game/acts/influences.h"
#include "game/acts/reading.h"
#include "game/play.h"
#include "game/time/forecast.h"

enum { USER = 1, TARGET = 2 };
/* Whatever lasts is counted for this many turns at most, as fights are short. */
enum { TURNS_FORESEEN = 3 };
/* One modifier, as a share of its bearer's turn. */
static const double MODIFIER_WORTH = 0.15;

struct TrialTable {
    Listener listener;
    Table *before, *table;
    Roller *roller;
    GArray *targets;
    Whole target; /* the user's own id, for a option that reaches nobody else */
    Expectation sum;
};

Whole harm_in(const Table *table, const Event *event)
{
    const bool saps = event->kind == EVENT_SAPPED || event->kind == EVENT_DRAINED;
    return event->kind == EVENT_WOUNDED ||
                   (saps && name_equal(event->stat, table_rules(table)->health))
               ? MAX(event->amount, 0)
               : 0;
}

static void hear(Listener *listener, const Event *event)
{
    TrialTable *trial = (TrialTable *)listener;
    const double harm = (double)harm_in(trial->table, event);
    trial->sum.harm += event->who.id == TARGET ? harm : -harm;
    if (event->who.id != trial->target)
        return;
    trial->sum.shields = trial->sum.shields || event->kind == EVENT_TEMP;
    if (event->kind == EVENT_MENDED)
        trial->sum.healing += (double)event->total;
    else if (event->kind == EVENT_TEMP ||
             (event->kind == EVENT_RESTORED &&
              name_equal(event->stat, table_rules(trial->table)->health)))
        trial->sum.healing += (double)event->amount;
}

static Table *empty_table(const Table *like)
{
    Table *table = table_new();
    table_set_world(table, (const World *)record_share(&like->world->record));
    return table;
}

TrialTable *trial_table_new(const Table *table)
{
    TrialTable *trial = g_new(TrialTable, 1);
    *trial = (TrialTable){.listener = {hear, true},
                          .before = empty_table(table),
                          .table = empty_table(table),
                          .roller = roller_new(0),
                          .targets = ids_new()};
    ids_add(trial->targets, TARGET);
    return trial;
}

void trial_table_free(TrialTable *trial)
{
    table_free(trial->before);
    table_free(trial->table);
    roller_free(trial->roller);
    g_array_unref(trial->targets);
    g_free(trial);
}

static void seat(Table *table, const Character *who, Whole id)
{
    Character *copy = RECORD_COPY(Character, who);
    copy->id = id;
    record_rename(&copy->record, id == USER ? "User" : "Target");
    g_ptr_array_add(table->characters, copy);
}

void trial_table_seat(TrialTable *trial, const Character *user, const Character *target)
{
    g_ptr_array_set_size(trial->before->characters, 0);
    seat(trial->before, user, USER);
    seat(trial->before, target, TARGET);
    list_assign(trial->table->characters, trial->before->characters);
}

static double favour_of(const Gives *gives)
{
    return gives->helpless ? -1 : MODIFIER_WORTH * (double)gives_favour(gives);
}

/* What the coming tick does to its health, on average. */
static double tick_change(const Table *table, const Character *who)
{
    const Stat *health = health_of(table, who);
    g_auto(TickForecast) forecast = tick_forecast(table);
    const Range after = tick_forecast_of(&forecast, who, health);
    return (double)(after.least + after.most) / 2 - (double)health->bandwidth;
}

static void weigh_what_lasts(TrialTable *trial, UseOption *option)
{
    const Table *table = trial->table;
    const Character *target = table_character(table, trial->target);
    double longest = 0;
    double favour = 0;
    EACH (const Condition, condition, target->conditions) {
        const NamedCondition *meaning = condition_meaning(table, condition);
        const double turns = condition->ticks_left == UNSET
                                 ? TURNS_FORESEEN
                                 : (double)MIN(condition->ticks_left, TURNS_FORESEEN);
        longest = MAX(longest, turns);
        favour += meaning ? turns * favour_of(&meaning->gives) : 0;
        if (meaning && !option->inflicts)
            option->inflicts = g_strdup(condition->name);
    }
    if (longest > 0 && health_of(table, target))
        trial->sum.lasting += longest * MAX(0, -tick_change(table, target));
    INFLUENCES_NEW(influences, table, target, false);
    EACH_INFLUENCE(influence, &influences)
    favour += influence->channel ? TURNS_FORESEEN * favour_of(influence->gives) : 0;

    trial->sum.sway += option->helps ? favour : -favour;
}

static void note_price(const TrialTable *trial, UseOption *option)
{
    const Character *before = table_character(trial->before, USER);
    const Character *after = table_character(trial->table, USER);
    EACH (const Stat, stat, after->stats) {
        const Whole spent =
            stat_free_bandwidth(before->stats->pdata[stat_at]) - stat_free_bandwidth(stat);
        option->spends[stat_at] = MAX(option->spends[stat_at], spent);
    }
    EACH (const Channel, channel, after->channels)
        if (!names_hold(option->channels, channel->name))
            texts_add(option->channels, "%s", channel->name);
}

static bool sample(TrialTable *trial, UseOption *option)
{
    Scene scene = {trial->table, trial->roller, &trial->listener, .error = NULL};
    const Act act = use_option_act(option, USER, trial->target == USER ? NULL : trial->targets);
    table_restore(trial->table, trial->before);
    roller_start_move(trial->roller);
    if (!game_play(&scene, &act)) {
        g_error_free(scene.error);
        return false;
    }
    weigh_what_lasts(trial, option);
    note_price(trial, option);
    return true;
}

/* Every option gets the same dice, so that luck favours none over its neighbour. */
Expectation trial_table_weigh(TrialTable *trial, UseOption *option, Whole samples)
{
    trial->target = ability_reach(option->ability) == REACH_SELF ? USER : TARGET;
    trial->sum = (Expectation){0};
    roller_reseed(trial->roller, 0);
    double taken = 0;
    do {
        if (!sample(trial, option))
            return (Expectation){0};
    } while (++taken < (double)samples && trial->roller->faces->len > 0);
    const Expectation sum = trial->sum;
    return (Expectation){sum.harm / taken, sum.healing / taken, sum.lasting / taken,
                         sum.sway / taken, sum.shields};
}
