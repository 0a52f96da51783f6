#include "simulate/weighing.h"

#include "base/ids.h"
#include "base/limits.h"
#include "base/name.h"
#include "game/acts/calls.h"
#include "game/acts/influences.h"
#include "game/acts/verbs.h"
#include "game/play.h"
#include "game/teams.h"
#include "game/time/forecast.h"
#include "game/triggers/allowance.h"
#include "game/triggers/answers.h"

typedef enum { NOBODY, USER, TARGET, RIVAL, SEATS } TrialSeat;

/* Fights are short, so nothing is counted for longer than the first. */
enum { TURNS_FORESEEN = 4, TURNS_UNTIL_SAVED = 2 };
/* A reaction is tried as the answer to a blow of this size. */
enum { USUAL_HARM = 6 };

/* What one try came to. */
typedef struct {
    Whole harm[SEATS], healing[SEATS];
    bool shields;
    Whole shoved, summoned;
    bool pulled;
} Try;

struct TrialTable {
    Listener listener;
    Table *before, *table;
    Roller *roller;
    SheetEditor *bestiary;
    Whole tries;
    Try latest;
    GArray *targets; /* room for an act's */
    char *summons;   /* the first kind to have been brought */
};

Whole harm_in(const Table *table, const Event *event)
{
    const bool saps = event->kind == EVENT_SAPPED || event->kind == EVENT_DRAINED;
    return event->kind == EVENT_WOUNDED ||
                   (saps && name_equal(event->stat, table_rules(table)->health))
               ? MAX(event->amount, 0)
               : 0;
}

static Whole healing_in(const Table *table, const Event *event)
{
    if (event->kind == EVENT_MENDED)
        return event->total;
    return event->kind == EVENT_TEMP || event->kind == EVENT_TEMP_KEPT ||
                   (event->kind == EVENT_RESTORED &&
                    name_equal(event->stat, table_rules(table)->health))
               ? event->amount
               : 0;
}

static void hear(Listener *listener, const Event *event)
{
    TrialTable *trial = (TrialTable *)listener;
    Try *latest = &trial->latest;
    const Whole seat = event->who.id < SEATS ? event->who.id : NOBODY;
    const Stat *health = event->kind == EVENT_DIES && seat
                             ? health_of(trial->table, table_character(trial->table, seat))
                             : NULL;
    /* Others of its kind may have rolled more health than this one. */
    latest->harm[seat] += health ? 2 * health->max : harm_in(trial->table, event);
    latest->healing[seat] += healing_in(trial->table, event);
    latest->shields |= event->kind == EVENT_TEMP || event->kind == EVENT_TEMP_KEPT;
    if (event->kind == EVENT_SUMMONS && seat == USER) {
        latest->summoned += event->amount;
        trial->summons = trial->summons ? trial->summons : g_strdup(event->thing);
    }
    /* With no map, a push is only called out. */
    if (event->kind == EVENT_ANNOUNCED && event->other.id == TARGET) {
        const bool pulls = g_str_has_prefix(event->text, VERBS[VERB_PULL].name);
        if (pulls || g_str_has_prefix(event->text, VERBS[VERB_PUSH].name)) {
            latest->shoved += event->amount;
            latest->pulled = pulls;
        }
    }
}

static Table *empty_table(const Table *like)
{
    Table *table = table_new();
    table_set_world(table, (const World *)record_share(&like->world->record));
    table->last_id = SEATS;
    return table;
}

TrialTable *trial_table_new(const Table *table, SheetEditor *bestiary, Whole tries)
{
    TrialTable *trial = g_new(TrialTable, 1);
    *trial = (TrialTable){.listener = {hear, .counts_only = true},
                          .before = empty_table(table),
                          .table = empty_table(table),
                          .roller = roller_new(0),
                          .bestiary = bestiary,
                          .tries = tries,
                          .targets = ids_new()};
    return trial;
}

void trial_table_free(TrialTable *trial)
{
    table_free(trial->before);
    table_free(trial->table);
    roller_free(trial->roller);
    g_free(trial->summons);
    g_array_unref(trial->targets);
    g_free(trial);
}

/* It has temporary health without end, so that no fall cuts an act short. */
static Character *seat(TrialTable *trial, const Character *who, TrialSeat id, Side side)
{
    static const char *const NAMES[] = {[USER] = "User", [TARGET] = "Target", [RIVAL] = "Rival"};
    Character *copy = RECORD_COPY(Character, who);
    copy->id = id;
    copy->side = side;
    copy->temp = LIMIT_STAT;
    text_set(&copy->team, NULL);
    text_set(&copy->summoner, NULL);
    record_rename(&copy->record, NAMES[id]);
    g_ptr_array_add(trial->before->characters, copy);
    return copy;
}

/* Gives the user whatever the option would wait for in a fight. */
static void make_ready(const Table *table, Character *user, const UseOption *option)
{
    const Ability *ability = option->ability;
    if (ability->needs)
        OBTAIN(Condition, user->conditions, &CONDITION_SCHEMA, ability->needs);
    if (option->occasion == OCCASION_REACTION)
        OBTAIN(Reaction, user->reactions, &REACTION_SCHEMA, ability->name)->harm = USUAL_HARM;
    EACH (Stat, stat, user->stats)
        if (option->occasion == OCCASION_TOGETHER && list_find(ability->instant, stat->name))
            stat->base_max = stat->bandwidth = LIMIT_STAT / 2;
    character_derive(user, table_rules(table));
}

static void seat_pair(TrialTable *trial, const UseOption *option, const Character *user,
                      const Character *target)
{
    g_ptr_array_set_size(trial->before->characters, 0);
    make_ready(trial->before, seat(trial, user, USER, SIDE_PARTY), option);
    seat(trial, target, TARGET, option->helps ? SIDE_PARTY : SIDE_FOE);
}

static void start_from(TrialTable *trial, const Table *start)
{
    list_assign(trial->table->characters, start->characters);
}

/* Tries of one number have the same dice, so that luck favours no option over its neighbour. */
static Scene begin_try(TrialTable *trial, const Table *start, Whole number)
{
    table_restore(trial->table, start);
    roller_follow(trial->roller, (guint64)number);
    roller_start_move(trial->roller);
    trial->latest = (Try){0};
    return (Scene){trial->table, trial->roller, &trial->listener, .editor = trial->bestiary};
}

static bool try_option(TrialTable *trial, const Table *start, Whole number, const UseOption *option,
                       TrialSeat user, TrialSeat target)
{
    Scene scene = begin_try(trial, start, number);
    ids_add(g_array_set_size(trial->targets, 0), target);
    const Act act = use_option_act(option, user, option->on_self ? NULL : trial->targets);
    const bool played = game_play(&scene, &act);
    g_clear_error(&scene.error);
    return played;
}

/* One that ends with a tick may be over before its bearer's turn has come. */
static double turns_of(const Table *table, const Condition *condition)
{
    const NamedCondition *meaning = condition_meaning(table, condition);
    const double most = condition->until || condition->through ? 1
                        : meaning && meaning->ends             ? TURNS_UNTIL_SAVED
                                                               : TURNS_FORESEEN;
    return condition->ticks_left == UNSET ? most : MIN(most, (double)condition->ticks_left - 0.5);
}

/* What the coming tick takes from its health, on average. */
static double tick_loss(const Table *table, Whole id)
{
    g_autoptr(Table) wounded = table_copy(table);
    Character *who = table_character(wounded, id);
    Stat *health = health_of(wounded, who);
    if (!health)
        return 0;
    who->temp = 0;
    health->bandwidth = divide_up(health->max, 2);
    g_auto(TickForecast) forecast = tick_forecast(wounded);
    const Range after = tick_forecast_of(&forecast, who, health);
    return (double)health->bandwidth - (double)(after.least + after.most) / 2;
}

static void note_lasting(TrialTable *trial, TrialSeat id, Whole number, Lasting *lasting)
{
    const Table *table = trial->table;
    const Character *bearer = table_character(table, id);
    double turns = 0;
    EACH (const Condition, condition, bearer->conditions) {
        if (list_find(table_character(trial->before, id)->conditions, condition->name))
            continue;
        turns = MAX(turns, turns_of(table, condition));
        if (!lasting->condition)
            lasting->condition = condition->record.symbol;
    }
    INFLUENCES_NEW(influences, table, bearer, false);
    EACH_INFLUENCE (influence, &influences)
        turns = influence->channel ? TURNS_FORESEEN : turns;

    if (turns <= 0)
        return;
    if (lasting->chance == 0) {
        lasting->example = number;
        lasting->drain = tick_loss(table, id) - tick_loss(trial->before, id);
    }
    lasting->chance++;
    lasting->turns += turns;
}

static void note_price(const TrialTable *trial, UseOption *option)
{
    const Character *before = table_character(trial->before, USER);
    const Character *after = table_character(trial->table, USER);
    EACH (const Stat, stat, after->stats) {
        const Stat *was = before->stats->pdata[stat_at];
        option->takes[stat_at] = MAX(option->takes[stat_at], was->bandwidth - stat->bandwidth);
        option->ties_up[stat_at] =
            MAX(option->ties_up[stat_at], stat_free_bandwidth(was) - stat_free_bandwidth(stat));
    }
    EACH (const Channel, channel, after->channels)
        if (!names_hold(option->channels, channel->name))
            texts_add(option->channels, "%s", channel->name);
}

static void add_try(Expectation *sum, const Try *latest, TrialSeat target)
{
    sum->healing += (double)latest->healing[target];
    sum->shields |= latest->shields;
    sum->self_harm += (double)(latest->harm[USER] - (target == USER ? 0 : latest->healing[USER]));
    sum->pulls |= latest->pulled;
    for (Whole i = 0; i < MIN(latest->shoved, FARTHEST_SHOVE); i++)
        sum->shoves[i]++;
}

static void average(Expectation *sum, double tries)
{
    sum->healing /= tries;
    sum->self_harm /= tries;
    for (int i = 0; i < FARTHEST_SHOVE; i++)
        sum->shoves[i] /= tries;
    Lasting *const both[] = {&sum->on_target, &sum->on_user};
    for (size_t i = 0; i < G_N_ELEMENTS(both); i++) {
        both[i]->turns /= MAX(both[i]->chance, 1);
        both[i]->chance /= tries;
    }
}

Expectation trial_weigh(TrialTable *trial, UseOption *option, const Character *user,
                        const Character *target)
{
    const TrialSeat aim = option->on_self ? USER : TARGET;
    g_autoptr(GArray) harms = ids_new();
    Expectation sum = {0};
    Whole summoned = 0;
    seat_pair(trial, option, user, target);
    start_from(trial, trial->before);
    text_set(&trial->summons, NULL);
    do {
        if (!try_option(trial, trial->before, harms->len, option, USER, TARGET))
            return (Expectation){0};
        note_lasting(trial, aim, harms->len, &sum.on_target);
        if (aim != USER)
            note_lasting(trial, USER, harms->len, &sum.on_user);
        note_price(trial, option);
        add_try(&sum, &trial->latest, aim);
        summoned += trial->latest.summoned;
        g_array_append_val(harms, trial->latest.harm[TARGET]);
    } while (harms->len < trial->tries && trial->roller->faces->len > 0);
    if (trial->summons) {
        text_set(&option->summons, trial->summons);
        option->summons_count = (double)summoned / harms->len;
    }
    average(&sum, harms->len);
    expectation_set_harms(&sum, harms);
    return sum;
}

double trial_weigh_hazard(TrialTable *trial, const Terrain *hazard, const Character *victim)
{
    g_autoptr(Record) ability = &terrain_ability_new(hazard)->record;
    g_ptr_array_set_size(trial->before->characters, 0);
    seat(trial, victim, USER, SIDE_PARTY);
    start_from(trial, trial->before);
    Whole harm = 0;
    Whole tries = 0;
    do {
        Scene scene = begin_try(trial, trial->before, tries);
        FEW_NEW(victims);
        few_add(&victims, table_character(trial->table, USER));
        userless_play(&scene, (const Ability *)ability, &victims.list);
        g_clear_error(&scene.error);
        harm += trial->latest.harm[USER];
    } while (++tries < trial->tries && trial->roller->faces->len > 0);
    return (double)harm / (double)tries;
}

static double mean_harm(TrialTable *trial, const Table *start, const UseOption *staple,
                        TrialSeat user, TrialSeat target)
{
    Whole harm = 0;
    Whole tries = 0;
    start_from(trial, start);
    do {
        if (try_option(trial, start, tries, staple, user, target))
            harm += trial->latest.harm[target];
    } while (++tries < trial->tries && trial->roller->faces->len > 0);
    return (double)harm / (double)tries;
}

static double change_in_harm(TrialTable *trial, const Table *after, const UseOption *staple,
                             TrialSeat user, TrialSeat target)
{
    if (!staple)
        return 0;
    const double plain = mean_harm(trial, trial->before, staple, user, target);
    return plain > 0 ? mean_harm(trial, after, staple, user, target) / plain - 1 : 0;
}

/* Plays the triggers that come to it in every round, whatever anybody does. */
static void pass_round(Scene *scene, TrialSeat bearer)
{
    const Cue moments[] = {{.kind = WHEN_ROUND_STARTS},
                           {.kind = WHEN_TURN_STARTS, .who = bearer},
                           {.kind = WHEN_TURN_ENDS, .who = bearer, .amount = true},
                           {.kind = WHEN_TURN_ENDS, .who = RIVAL, .amount = true}};
    g_auto(Cues) cues = {0};
    scene->cues = &cues;
    uses_come_back(scene->table, table_character(scene->table, bearer), PER_ROUND);
    for (size_t i = 0; i < G_N_ELEMENTS(moments) && !scene->error; i++) {
        cue_note(scene, table_character(scene->table, moments[i].who), moments[i]);
        triggers_answer(scene);
    }
    scene->cues = NULL;
    g_clear_error(&scene->error);
}

/* The mean harm of one such round: to the bearer, less its healing; and to its rival. */
typedef struct {
    double suffered, dealt;
} Upkeep;

static Upkeep mean_upkeep(TrialTable *trial, const Table *start, TrialSeat bearer)
{
    Whole suffered = 0;
    Whole dealt = 0;
    Whole tries = 0;
    start_from(trial, start);
    do {
        Scene scene = begin_try(trial, start, tries);
        pass_round(&scene, bearer);
        suffered += trial->latest.harm[bearer] - trial->latest.healing[bearer];
        dealt += trial->latest.harm[RIVAL];
    } while (++tries < trial->tries && trial->roller->faces->len > 0);
    return (Upkeep){(double)suffered / (double)tries, (double)dealt / (double)tries};
}

const char *trial_weigh_brood(TrialTable *trial, const Character *who, double *count)
{
    g_ptr_array_set_size(trial->before->characters, 0);
    seat(trial, who, USER, SIDE_PARTY);
    seat(trial, who, RIVAL, SIDE_FOE);
    start_from(trial, trial->before);
    text_set(&trial->summons, NULL);
    Scene scene = begin_try(trial, trial->before, 0);
    for (int round = 0; round < TURNS_FORESEEN; round++)
        pass_round(&scene, USER);
    *count = (double)trial->latest.summoned / TURNS_FORESEEN;
    return trial->summons;
}

/* By how much the best act that it may make only now is better than its usual one. */
static double threat_unlocked(const Aftermath *aftermath, const Character *before,
                              const Character *after)
{
    const double usual = aftermath->staple ? aftermath->staple->threat : 0;
    double most = usual;
    EACH (const UseOption, option, aftermath->options)
        if (!ability_is_allowed(before, option->ability, NULL) &&
            ability_is_allowed(after, option->ability, NULL))
            most = MAX(most, option->threat);
    return most - usual;
}

void trial_weigh_lasting(TrialTable *trial, const Aftermath *aftermath, Lasting *lasting)
{
    enum { TURNCOAT = -2 };
    const UseOption *option = aftermath->option;
    const TrialSeat bearer = aftermath->on_user || option->on_self ? USER : TARGET;
    seat_pair(trial, option, aftermath->user, aftermath->target);
    const bool of_party = table_character(trial->before, bearer)->side == SIDE_PARTY;
    seat(trial, aftermath->rival.who, RIVAL, of_party ? SIDE_FOE : SIDE_PARTY);
    start_from(trial, trial->before);
    if (!try_option(trial, trial->before, lasting->example, option, USER, TARGET))
        return;
    g_autoptr(Table) after = table_copy(trial->table);
    /* Its price is counted apart. */
    Character *user = table_character(after, USER);
    EACH (Stat, stat, user->stats)
        stat->bandwidth = stat->max;
    g_ptr_array_set_size(user->spent, 0);
    lasting->offence = is_of_team_party(table_character(after, bearer)) != of_party
                           ? TURNCOAT
                           : change_in_harm(trial, after, aftermath->staple, bearer, RIVAL);
    lasting->defence = change_in_harm(trial, after, aftermath->rival.staple, RIVAL, bearer);
    const Upkeep plain = mean_upkeep(trial, trial->before, bearer);
    const Upkeep changed = mean_upkeep(trial, after, bearer);
    lasting->suffers = changed.suffered - plain.suffered;
    lasting->adds = changed.dealt - plain.dealt +
                    threat_unlocked(aftermath, table_character(trial->before, bearer),
                                    table_character(after, bearer));
}
