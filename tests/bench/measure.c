/* Clocks, processes and the report. */
#include "tests/bench/bench.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

void require(bool condition, const char *what)
{
    if (condition)
        return;
    fprintf(stderr, "The benchmark can't go on: %s\n", what);
    exit(1);
}

double milliseconds(void)
{
    return (double)g_get_monotonic_time() / 1000;
}

static int compare(const void *one, const void *other)
{
    const double difference = *(const double *)one - *(const double *)other;
    return (difference > 0) - (difference < 0);
}

double percentile(double *samples, int count, double share)
{
    qsort(samples, count, sizeof *samples, compare);
    return samples[(int)(share * count)];
}

/* Spawned rather than forked, so that copying this process isn't counted against that one. */
Cost run_process(const char *const *arguments, unsigned seconds)
{
    posix_spawn_file_actions_t quiet;
    posix_spawn_file_actions_init(&quiet);
    posix_spawn_file_actions_addopen(&quiet, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    const double start = milliseconds();
    pid_t process = 0;
    require(posix_spawnp(&process, arguments[0], &quiet, NULL,
                         (char *const *)GSIZE_TO_POINTER(arguments), environ) == 0,
            arguments[0]);
    prlimit(process, RLIMIT_CPU, &(struct rlimit){seconds, seconds}, NULL);
    int status = 0;
    waitpid(process, &status, 0);
    const double taken = milliseconds() - start;
    posix_spawn_file_actions_destroy(&quiet);
    const bool stopped = WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
    require(status == 0 || stopped, arguments[0]);
    return (Cost){taken, stopped};
}

static double file_figure(const char *path, const char *label)
{
    g_autofree char *text = NULL;
    require(g_file_get_contents(path, &text, NULL, NULL) && strstr(text, label), path);
    return g_ascii_strtod(strstr(text, label) + strlen(label), NULL);
}

static void run_under(const char *const *tool, const char *const *arguments)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (; *tool; tool++)
        g_strv_builder_add(builder, *tool);
    for (; *arguments; arguments++)
        g_strv_builder_add(builder, *arguments);
    g_auto(GStrv) line = g_strv_builder_end(builder);
    require(!run_process((const char *const *)line, 1200).stopped, line[0]);
}

/* A child's peak starts at its parent's, so the parent has to be smaller than this program. */
double peak_megabytes(const char *const *arguments)
{
    run_under(ARGUMENTS("time", "--format=peak %M", "--output=peak"), arguments);
    return file_figure("peak", "peak ") / 1024;
}

double count_instructions(const char *function, const char *const *arguments)
{
    g_autofree char *within = g_strconcat("--toggle-collect=", function, NULL);
    run_under(
        ARGUMENTS("valgrind", "--tool=callgrind", "--quiet", "--callgrind-out-file=counts", within),
        arguments);
    const double count = file_figure("counts", "summary: ");
    require(count > 0, function);
    return count;
}

double process_figure(pid_t process, const char *file, const char *label)
{
    g_autofree char *path = g_strdup_printf("/proc/%d/%s", process, file);
    return file_figure(path, label);
}

double process_megabytes(pid_t process, const char *label)
{
    return process_figure(process, "status", label) / 1024;
}

double process_wakeups(pid_t process)
{
    return process_figure(process, "status", "\nvoluntary_ctxt_switches:");
}

void report(const char *what, double value, const char *unit, Bound bound, double goal)
{
    printf("%-52s %9.2f %-4s", what, value, unit);
    if (bound != NO_GOAL)
        printf(" goal: at %s %g%s", bound == AT_MOST ? "most" : "least", goal,
               (bound == AT_MOST ? value <= goal : value >= goal) ? ", met" : ", MISSED");
    putchar('\n');
    fflush(stdout);
}

Terminal *start_until(const char *const *arguments, int width, int height, const char *text)
{
    Terminal *terminal = terminal_start(arguments, width, height);
    require(terminal_await(terminal, text, true), arguments[0]);
    return terminal;
}

double settle_terminal(Terminal *terminal)
{
    double last = milliseconds();
    while (terminal_read(terminal, 30))
        last = milliseconds();
    return last;
}
