/* `simulate`: its options, its progress, and Ctrl-C. */
#include "base/json.h"
#include "base/limits.h"
#include "base/name.h"
#include "base/text.h"
#include "cli/cli.h"
#include "cli/sweep.h"
#include "cli/sweep_chart.h"
#include "seat/matchups.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

enum { MOST_VERSUS = 8, PROGRESS_INTERVAL = 200000 };

static atomic_bool interrupted;

static void on_interrupt(int number G_GNUC_UNUSED)
{
    interrupted = true;
}

typedef struct {
    Onlooker onlooker;
    Whole due; /* FOREVER if nobody is watching */
    bool shown;
} Progress;

static bool look(Onlooker *onlooker, Whole played, Whole fights)
{
    Progress *progress = (Progress *)onlooker;
    if (progress->due != FOREVER && g_get_monotonic_time() >= progress->due) {
        fprintf(stderr, "\r%s of %s fights. Ctrl-C stops here.\033[K", whole_text(played).text,
                whole_text(fights).text);
        progress->due = g_get_monotonic_time() + PROGRESS_INTERVAL;
        progress->shown = true;
    }
    return !interrupted;
}

typedef struct {
    const Invocation *invocation;
    Seat *seat;
    Sampling sampling;
    GPtrArray *columns;
    GError *error;
} Study;

static Matchup *matchup_after(Study *study, const char *commands, bool resizable)
{
    /* At the table, the word for no map is off. */
    const char *map = study->invocation->options[OPTION_MAP];
    const MatchupPlan plan = {study->invocation->words + 1, commands, resizable,
                              study->sampling.seed, map && name_equal(map, "off") ? "none" : map};
    return seat_matchup(study->seat, &plan, &study->error);
}

static bool play_column(Study *study, const Matchup *matchup, Column *column)
{
    Sampling sampling = study->sampling;
    sampling.outcomes = column->outcomes;
    column->forecast = simulate(matchup, &sampling, &study->error);
    return column->forecast != NULL;
}

/* Every column is checked before any is played. */
static bool compare(Study *study)
{
    GPtrArray *columns = study->columns;
    g_autoptr(GPtrArray) matchups = g_ptr_array_new_with_free_func((GDestroyNotify)matchup_free);
    EACH (const Column, column, columns) {
        g_ptr_array_add(matchups, matchup_after(study, column->commands, false));
        if (study->error || !simulation_fits(matchups->pdata[column_at],
                                             study->sampling.fights * columns->len, &study->error))
            return false;
    }
    EACH (Column, column, columns) {
        if (!play_column(study, matchups->pdata[column_at], column))
            return false;
        if (interrupted)
            g_ptr_array_set_size(columns, (gint)column_at + 1);
    }
    return true;
}

static void aim(Study *study, double chance)
{
    g_autoptr(Matchup) matchup = matchup_after(study, NULL, true);
    g_autoptr(GPtrArray) counts =
        matchup ? simulation_aim(matchup, &study->sampling, chance, &study->error) : NULL;
    if (!counts || interrupted)
        return;
    Column *column = column_new(NULL, NULL);
    column->counts = g_steal_pointer(&counts);
    g_ptr_array_add(study->columns, column);
    play_column(study, matchup, column);
}

/* `number` is UNSET for the worst. */
static GPtrArray *replay(Study *study, Whole number)
{
    g_autoptr(Matchup) matchup = matchup_after(study, NULL, false);
    g_autoptr(Forecast) forecast =
        matchup && number == UNSET ? simulate(matchup, &study->sampling, &study->error) : NULL;
    return study->error ? NULL
                        : simulation_replay(matchup, study->sampling.seed,
                                            forecast ? forecast->worst : number, &study->error);
}

static bool read_chance(const char *text, double *chance)
{
    g_autofree char *number = g_strndup(text, strlen(text) - g_str_has_suffix(text, "%"));
    Amount amount = 0;
    const bool read = amount_parse(g_strstrip(number), &amount);
    *chance = amount_points(amount) / (amount < POINT && !strchr(text, '%') ? 1 : 100);
    return read && *chance > 0 && *chance <= 1;
}

static Exit read_options(const Invocation *invocation, double *chance, Whole *number)
{
    const char *aimed = invocation->options[OPTION_AIM];
    const char *replayed = invocation->options[OPTION_REPLAY];
    if (aimed && !read_chance(aimed, chance))
        return complain_of_usage("--aim takes the party's chance of winning, such as 80%%");
    if (aimed && invocation->count > 2)
        return complain_of_usage("--aim sizes one encounter at a time");
    if (replayed && (aimed || invocation->versus))
        return complain_of_usage("--replay goes with neither --aim nor --versus");
    if (invocation->swept && (aimed || replayed || invocation->versus))
        return complain_of_usage("--sweep goes with none of --aim, --replay and --versus");
    if (invocation->options[OPTION_CSV] && (replayed || invocation->options[OPTION_JSON]))
        return complain_of_usage("--csv goes with neither --json nor --replay");
    if (replayed && !g_str_equal(replayed, "worst") &&
        !(whole_parse(replayed, number) && *number >= 1 && *number <= LIMIT_FIGHTS))
        return complain_of_usage(
            "--replay takes worst, or a fight's number from 1 to the limit of %s",
            whole_text(LIMIT_FIGHTS).text);
    if (invocation->versus && g_strv_length(invocation->versus) > MOST_VERSUS)
        return complain_of_usage("The limit is %d of --versus", MOST_VERSUS);
    return EXIT_FINE;
}

static Whole number_or(const Invocation *invocation, Option option, Whole usual)
{
    return invocation->numbers[option] == UNSET ? usual : invocation->numbers[option];
}

static bool list_columns(const Invocation *invocation, GPtrArray *columns, GError **error)
{
    if (invocation->swept)
        return sweep_columns(columns, invocation->options[OPTION_SWEEP], invocation->swept, error);
    g_ptr_array_add(columns, column_new(NULL, NULL));
    for (char **commands = invocation->versus; commands && *commands; commands++)
        g_ptr_array_add(columns, column_new(*commands, NULL));
    return true;
}

static void print_answer(const Invocation *invocation, const GPtrArray *columns, double chance)
{
    if (invocation->options[OPTION_JSON])
        print_json(columns_to_json(columns));
    else if (invocation->options[OPTION_CSV])
        print_columns_as_csv(columns);
    else if (invocation->swept)
        print_sweep(columns, invocation->options[OPTION_SWEEP]);
    else
        print_columns(columns, chance);
}

Exit run_simulate(const Invocation *invocation)
{
    double chance = 0;
    Whole number = UNSET;
    if (read_options(invocation, &chance, &number) != EXIT_FINE)
        return EXIT_USAGE;
    g_autoptr(GPtrArray) columns = g_ptr_array_new_with_free_func((GDestroyNotify)column_free);
    g_autoptr(GError) misuse = NULL;
    if (!list_columns(invocation, columns, &misuse))
        return complain_of_usage("%s", misuse->message);
    g_autoptr(Seat) seat = open_table(invocation, invocation->words[0], STORE_EXISTING);
    if (!seat)
        return EXIT_REFUSED;
    Progress progress = {{look},
                         isatty(STDERR_FILENO) ? g_get_monotonic_time() + PROGRESS_INTERVAL
                                               : FOREVER,
                         false};
    Study study = {invocation,
                   seat,
                   {number_or(invocation, OPTION_FIGHTS, USUAL_FIGHTS),
                    number_or(invocation, OPTION_SEED, USUAL_SEED),
                    number_or(invocation, OPTION_THREADS, g_get_num_processors()),
                    .onlooker = &progress.onlooker},
                   columns,
                   NULL};
    sigaction(SIGINT, &(struct sigaction){.sa_handler = on_interrupt, .sa_flags = SA_RESTART},
              NULL);
    g_autoptr(GPtrArray) script =
        invocation->options[OPTION_REPLAY] ? replay(&study, number) : NULL;
    if (!invocation->options[OPTION_REPLAY] && compare(&study) && chance > 0 && !interrupted)
        aim(&study, chance);
    if (progress.shown)
        fputs("\r\033[K", stderr);

    g_autoptr(GError) error = study.error;
    const bool json = invocation->options[OPTION_JSON] != NULL;
    if (error)
        return complain(invocation, error->message);
    if (script && json)
        print_json(json_pack("{so}", "commands", texts_to_json(script)));
    else if (script)
        print_lines(script);
    else
        print_answer(invocation, columns, chance);
    return EXIT_FINE;
}
