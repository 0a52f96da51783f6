/* Tabletick measured beside its peers and its goals. docs/performance.md explains the figures. */
#pragma once

#include "seat/transaction.h"
#include "tests/support/terminal.h"

#define ARGUMENTS(...) ((const char *const[]){__VA_ARGS__, NULL})

void bench_odds(void);
void bench_tables(void);
void bench_history(void);
void bench_screen(void);
void bench_seats(void);
void bench_pages(void);
void bench_fights(void);
void bench_ground(void);

/* Ends the run if something that it depends on has gone wrong. */
void require(bool condition, const char *what);
double milliseconds(void);
/* Sorts the samples. A share of 0.5 gives the median. */
double percentile(double *samples, int count, double share);

typedef struct {
    double milliseconds;
    bool stopped;
} Cost;

/* One whole process, with its output thrown away, stopped after that many seconds of CPU. */
Cost run_process(const char *const *arguments, unsigned seconds);
/* The most memory that one whole process has resident. */
double peak_megabytes(const char *const *arguments);
/* The instructions that one whole process spends within that function. Unlike a time, it doesn't
 * depend on what else the machine is doing. */
double count_instructions(const char *function, const char *const *arguments);
/* The number after this label in one of the process's files under /proc. */
double process_figure(pid_t process, const char *file, const char *label);
/* `label` is "VmRSS:" for now, or "VmHWM:" for the peak. */
double process_megabytes(pid_t process, const char *label);
/* How often the process has been woken so far. */
double process_wakeups(pid_t process);

typedef enum { NO_GOAL, AT_MOST, AT_LEAST } Bound;

void report(const char *what, double value, const char *unit, Bound bound, double goal);

enum { HERO_HEALTH = 1000 };

/* A new table of heroes, each with three traits at this intensity, and the GM's seat at it. */
Seat *party_table(const char *path, StoreMode mode, int heroes, int intensity);
void command(Seat *seat, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Starts a program on a terminal, and waits until it shows the text. */
Terminal *start_until(const char *const *arguments, int width, int height, const char *text);
/* Reads until nothing more arrives, and returns when the last of it did. */
double settle_terminal(Terminal *terminal);

typedef struct {
    Terminal *host;
    Seat *gm;
    char *address;
} Site;

Site *site_open(const char *path);
/* Returns the token for that hero's page. */
char *site_invite(const Site *site, int hero);
void site_close(Site *site);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Site, site_close)
