#include "simulate/simulation.h"

#include "base/limits.h"
#include "simulate/totals.h"

#include <stdatomic.h>

/* Each batch of fights has its own seed, so it doesn't matter which thread takes it. */
enum { BATCH = 50 };

typedef struct {
    const Sampling *sampling;
    atomic_llong batches_taken, played;
    atomic_bool stopped;
} Progress;

typedef struct {
    Progress *run;
    const Matchup *matchup;
    const Cast *cast;
    Onlooker *onlooker; /* only the first worker has one */
    GThread *thread;
    Totals *totals;
    GError *error;
} Worker;

static void seed_batch(Fight *fight, Whole seed, Whole batch)
{
    roller_reseed(fight->roller,
                  (Whole)(((guint64)seed * 0x9e3779b97f4a7c15U + (guint64)batch) >> 1 ^
                          (guint64)batch << 32));
}

static void play_batch(Worker *worker, Fight *fight, Whole batch)
{
    Progress *run = worker->run;
    const Whole last = MIN((batch + 1) * BATCH, run->sampling->fights);
    seed_batch(fight, run->sampling->seed, batch);
    for (Whole number = batch * BATCH + 1; number <= last && !run->stopped; number++) {
        if (!fight_play(fight, number)) {
            g_propagate_prefixed_error(&worker->error, g_steal_pointer(&fight->error),
                                       "Fight %lld couldn't go on: ", number);
            run->stopped = true;
            return;
        }
        totals_count(worker->totals, fight, number);
        if (worker->onlooker &&
            !worker->onlooker->look(worker->onlooker, run->played, run->sampling->fights))
            run->stopped = true;
    }
    run->played += last - batch * BATCH;
}

/* It allocates what it writes to, which keeps that out of other threads' cache lines. */
static gpointer work(gpointer data)
{
    Worker *worker = data;
    Progress *run = worker->run;
    g_autoptr(Fight) fight = fight_new(worker->matchup, worker->cast);
    worker->totals = totals_new(worker->cast);
    for (Whole batch = 0;
         !run->stopped && (batch = run->batches_taken++) * BATCH < run->sampling->fights;)
        play_batch(worker, fight, batch);
    return NULL;
}

bool simulation_fits(const Matchup *matchup, Whole fights, GError **error)
{
    return matchup_check(matchup, error) &&
           (fights * matchup_size(matchup) <= LIMIT_SIMULATED ||
            fail(
                error,
                "That is %s fights of %lld characters, and the limit is %s fights times characters",
                whole_text(fights).text, matchup_size(matchup), whole_text(LIMIT_SIMULATED).text));
}

Forecast *simulate(const Matchup *matchup, const Sampling *sampling, GError **error)
{
    g_autoptr(Cast) cast =
        simulation_fits(matchup, sampling->fights, error) ? cast_new(matchup, error) : NULL;
    if (!cast)
        return NULL;
    Progress run = {.sampling = sampling};
    const Whole wanted = MIN(sampling->threads, divide_up(sampling->fights, BATCH));
    const Whole count = MAX(wanted, 1);
    g_autofree Worker *workers = g_new(Worker, count);
    for (Whole i = count; i-- > 0;) {
        workers[i] = (Worker){.run = &run,
                              .matchup = matchup,
                              .cast = cast,
                              .onlooker = i ? NULL : sampling->onlooker};
        workers[i].thread = i ? g_thread_try_new("fights", work, &workers[i], NULL) : NULL;
    }
    Worker *first = &workers[0];
    work(first);
    for (Worker *other = first + 1; other < first + count; other++) {
        if (!other->thread)
            continue;
        g_thread_join(other->thread);
        totals_add(first->totals, other->totals);
        totals_free(other->totals);
        first->error = first->error ? first->error : g_steal_pointer(&other->error);
        g_clear_error(&other->error);
    }
    Forecast *forecast = first->error ? NULL : totals_forecast(first->totals);
    totals_free(first->totals);
    if (first->error)
        g_propagate_error(error, first->error);
    return forecast;
}

GPtrArray *simulation_replay(const Matchup *matchup, Whole seed, Whole number, GError **error)
{
    g_autoptr(Cast) cast = cast_new(matchup, error);
    if (!cast)
        return NULL;
    g_autoptr(Fight) fight = fight_new(matchup, cast);
    g_autoptr(GPtrArray) script = texts_new();
    const Whole batch = (number - 1) / BATCH;
    EACH (const char, line, matchup->prelude)
        texts_add(script, "%s", line);
    seed_batch(fight, seed, batch);
    for (Whole earlier = batch * BATCH + 1; earlier < number; earlier++)
        fight_play(fight, earlier);
    fight->script = script;
    if (fight_play(fight, number))
        return g_steal_pointer(&script);
    g_propagate_error(error, g_steal_pointer(&fight->error));
    return NULL;
}
