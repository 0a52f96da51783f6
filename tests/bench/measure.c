/* Clocks, processes and the report. */
#include "tests/bench/bench.h"

#include <fcntl.h>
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

Cost run_process(const char *const *arguments, unsigned seconds)
{
    const double start = milliseconds();
    const pid_t process = fork();
    if (process == 0) {
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        alarm(seconds);
        execvp(arguments[0], (char *const *)GSIZE_TO_POINTER(arguments));
        _exit(127);
    }
    int status = 0;
    struct rusage usage;
    wait4(process, &status, 0, &usage);
    const bool stopped = WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM;
    require(status == 0 || stopped, arguments[0]);
    return (Cost){milliseconds() - start, (double)usage.ru_maxrss / 1024, stopped};
}

double process_figure(pid_t process, const char *file, const char *label)
{
    g_autofree char *path = g_strdup_printf("/proc/%d/%s", process, file);
    g_autofree char *text = NULL;
    require(g_file_get_contents(path, &text, NULL, NULL) && strstr(text, label), path);
    return g_ascii_strtod(strstr(text, label) + strlen(label), NULL);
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
               (bound == AT_MOST ? value <= goal : value >= goal) ? "" : "  MISSED");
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
