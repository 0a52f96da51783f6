#include "simulate/simulation.h"

#include "base/limits.h"
#include "simulate/outcomes.h"
#include "simulate/totals.h"

#include <stdatomic.h>

/* Each fight has its own dice, so it doesn't matter which thread takes a batch of them. */
enum { BATCH = 50 };

typedef struct {
    const Sampling *sampling;
    atomic_llong batches_taken, played;
    atomic_bool stopped;
} Run;

typedef struct {
    Run *run;
    const Matchup *matchup;
    const Cast *cast;
    Onlooker *onlooker; /* only the first worker has one */
    GThread *thread;
    Totals *totals;
    GError *error;
} Worker;

static bool is_settled(const Totals *totals)
{
    g_autoptr(Forecast) so_far = totals_forecast(totals);
    return forecast_is_settled(so_far);
}

static void play_batch(Worker *worker, Fight *fight, Whole batch)
{
    Run *run = worker->run;
    const Whole last = MIN((batch + 1) * BATCH, run->sampling->fights);
    GByteArray *outcomes = run->sampling->outcomes;
    for (Whole number = batch * BATCH + 1; number <= last && !run->stopped; number++) {
        if (!fight_play(fight, run->sampling->seed, number)) {
            g_propagate_prefixed_error(&worker->error, g_steal_pointer(&fight->error),
                                       "Fight %lld couldn't go on: ", number);
            run->stopped = true;
            return;
        }
        totals_count(worker->totals, fight, number);
        if (outcomes)
            outcomes->data[number - 1] = fight->ending == ENDING_WIN ? FIGHT_WON : FIGHT_NOT_WON;
        if (worker->onlooker &&
            !worker->onlooker->look(worker->onlooker, run->played, run->sampling->fights))
            run->stopped = true;
    }
    run->played += last - batch * BATCH;
    if (run->sampling->until_settled && is_settled(worker->totals))
        run->stopped = true;
}

/* It allocates what it writes to, which keeps that out of other threads' cache lines. */
static gpointer work(gpointer data)
{
    Worker *worker = data;
    Run *run = worker->run;
    g_autoptr(Fight) fight = fight_new(worker->matchup, worker->cast);
    worker->totals = totals_new(worker->cast, worker->matchup->table);
    for (Whole batch = 0;
         !run->stopped && (batch = run->batches_taken++) * BATCH < run->sampling->fights;)
        play_batch(worker, fight, batch);
    totals_count_uses(worker->totals, fight);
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
    Run run = {.sampling = sampling};
    if (sampling->outcomes)
        memset(g_byte_array_set_size(sampling->outcomes, (guint)sampling->fights)->data,
               FIGHT_UNPLAYED, sampling->fights);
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
    EACH (const char, line, matchup->prelude)
        texts_add(script, "%s", line);
    fight->script = script;
    if (fight_play(fight, seed, number))
        return g_steal_pointer(&script);
    g_propagate_error(error, g_steal_pointer(&fight->error));
    return NULL;
}
