#include "simulate/weighing.h"

#include "base/ids.h"
#include "base/name.h"
#include "game/acts/damage.h"
#include "game/acts/influences.h"
#include "game/acts/lingering.h"
#include "game/acts/reading.h"
#include "game/play.h"

enum { USER = 1, TARGET = 2 };
/* Whatever lasts is counted for this many turns at most, as fights are short. */
enum { TURNS_FORESEEN = 3 };
/* One modifier, as a share of its bearer's turn. */
static const double MODIFIER_WORTH = 0.15;

struct Scales {
    Listener listener;
    Table *before, *table;
    Roller *roller;
    GArray *targets;
    Whole target; /* the user's own id, for a ploy that reaches nobody else */
    Promise sum;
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
    Scales *scales = (Scales *)listener;
    const double harm = (double)harm_in(scales->table, event);
    scales->sum.harm += event->who.id == TARGET ? harm : -harm;
    if (event->who.id != scales->target)
        return;
    scales->sum.shields = scales->sum.shields || event->kind == EVENT_TEMP;
    if (event->kind == EVENT_MENDED)
        scales->sum.healing += (double)event->total;
    else if (event->kind == EVENT_TEMP ||
             (event->kind == EVENT_RESTORED &&
              name_equal(event->stat, table_rules(scales->table)->health)))
        scales->sum.healing += (double)event->amount;
}

static Table *empty_table(const Table *like)
{
    Table *table = table_new();
    record_free(&table->world->record);
    table->world = RECORD_COPY(World, like->world);
    return table;
}

Scales *scales_new(const Table *table)
{
    Scales *scales = g_new(Scales, 1);
    *scales = (Scales){.listener = {hear, true},
                       .before = empty_table(table),
                       .table = empty_table(table),
                       .roller = roller_new(0),
                       .targets = ids_new()};
    ids_add(scales->targets, TARGET);
    return scales;
}

void scales_free(Scales *scales)
{
    table_free(scales->before);
    table_free(scales->table);
    roller_free(scales->roller);
    g_array_unref(scales->targets);
    g_free(scales);
}

static void seat(Table *table, const Character *who, Whole id)
{
    Character *copy = RECORD_COPY(Character, who);
    copy->id = id;
    text_set(&copy->name, id == USER ? "User" : "Target");
    g_ptr_array_add(table->characters, copy);
}

void scales_seat(Scales *scales, const Character *user, const Character *target)
{
    g_ptr_array_set_size(scales->before->characters, 0);
    seat(scales->before, user, USER);
    seat(scales->before, target, TARGET);
    list_assign(scales->table->characters, scales->before->characters);
}

static double favour_of(const Gives *gives)
{
    return gives->helpless ? -1 : MODIFIER_WORTH * (double)gives_favour(gives);
}

static void weigh_what_lasts(Scales *scales, Ploy *ploy)
{
    const Table *table = scales->table;
    const Character *target = table_character(table, scales->target);
    const Stat *health = health_of(table, target);
    double favour = 0;
    EACH (const Condition, condition, target->conditions) {
        const NamedCondition *meaning = condition_meaning(table, condition);
        const double turns = condition->ticks_left == UNSET
                                 ? TURNS_FORESEEN
                                 : (double)MIN(condition->ticks_left, TURNS_FORESEEN);
        const Range loss =
            health ? lingering_loss(table, target, condition, health) : (Range){0, 0};
        scales->sum.lasting += turns * (double)(loss.least + loss.most) / 2;
        favour += meaning ? turns * favour_of(&meaning->gives) : 0;
        if (meaning && !ploy->inflicts)
            ploy->inflicts = g_strdup(condition->name);
    }
    INFLUENCES_NEW(influences, table, target, false);
    EACH_INFLUENCE(influence, &influences)
    favour += influence->channel ? TURNS_FORESEEN * favour_of(influence->gives) : 0;

    scales->sum.sway += ploy->helps ? favour : -favour;
}

static void note_price(const Scales *scales, Ploy *ploy)
{
    const Character *before = table_character(scales->before, USER);
    const Character *after = table_character(scales->table, USER);
    EACH (const Stat, stat, after->stats) {
        const Whole spent =
            stat_free_bandwidth(before->stats->pdata[stat_at]) - stat_free_bandwidth(stat);
        ploy->spends[stat_at] = MAX(ploy->spends[stat_at], spent);
    }
    EACH (const Channel, channel, after->channels)
        if (!names_hold(ploy->channels, channel->name))
            texts_add(ploy->channels, "%s", channel->name);
}

static bool sample(Scales *scales, Ploy *ploy)
{
    Scene scene = {scales->table, scales->roller, &scales->listener, .error = NULL};
    const Act act = ploy_act(ploy, USER, scales->target == USER ? NULL : scales->targets);
    table_restore(scales->table, scales->before);
    roller_start_move(scales->roller);
    if (!game_play(&scene, &act)) {
        g_error_free(scene.error);
        return false;
    }
    weigh_what_lasts(scales, ploy);
    note_price(scales, ploy);
    return true;
}

/* Every ploy gets the same dice, so that luck favours none over its neighbour. */
Promise scales_weigh(Scales *scales, Ploy *ploy, Whole samples)
{
    scales->target = ability_reach(ploy->ability) == REACH_SELF ? USER : TARGET;
    scales->sum = (Promise){0};
    roller_reseed(scales->roller, 0);
    double taken = 0;
    do {
        if (!sample(scales, ploy))
            return (Promise){0};
    } while (++taken < (double)samples && scales->roller->faces->len > 0);
    const Promise sum = scales->sum;
    return (Promise){sum.harm / taken, sum.healing / taken, sum.lasting / taken, sum.sway / taken,
                     sum.shields};
}
