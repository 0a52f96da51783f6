/* The subcommands, and what they share. */
#pragma once

#include "dice/chart.h"
#include "seat/seat.h"

typedef enum { EXIT_FINE, EXIT_REFUSED, EXIT_USAGE } Exit;

typedef enum {
    OPTION_JSON,
    OPTION_AS,
    OPTION_SEED,
    OPTION_KEEP_GOING,
    OPTION_MARKDOWN,
    OPTION_WATCH,
    OPTION_GM,
    OPTION_TIMES,
    OPTION_CSV,
    OPTION_EXACTLY,
    OPTION_AT_LEAST,
    OPTION_AT_MOST,
    OPTION_BUILDS,
    OPTION_POWER_ROLL,
    OPTION_SYNC,
    OPTION_UNIT,
    OPTION_TABLE,
    OPTION_SESSION,
    OPTION_FIGHTS,
    OPTION_THREADS,
    OPTION_VERSUS,
    OPTION_SWEEP,
    OPTION_MAP,
    OPTION_AIM,
    OPTION_REPLAY,
    OPTION_LISTEN,
    OPTION_PORT,
    OPTION_WEB_PORT,
    OPTION_CERT,
    OPTION_KEY,
    OPTION_HELP,
    OPTION_VERSION,
    OPTIONS,
} Option;

typedef struct {
    const char *name;
    const char *value; /* what its value is called; NULL for a switch */
    const char *help;
    Range range; /* if its value is a number */
} OptionInfo;

extern const OptionInfo OPTION_INFO[OPTIONS];

typedef struct {
    const char *const *words; /* after the subcommand; ends with NULL */
    int count;
    char *options[OPTIONS]; /* NULL if not given; "" for a switch */
    char **versus;          /* each --versus, which alone may be repeated; or NULL */
    char *swept;            /* the values after --sweep's command; or NULL */
    Whole numbers[OPTIONS]; /* UNSET if not given */
} Invocation;

#define TAKES(option) ((guint64)1 << OPTION_##option)
#define COMMON_OPTIONS (TAKES(JSON) | TAKES(SEED) | TAKES(HELP) | TAKES(VERSION))

typedef struct {
    const char *name, *usage, *help;
    Range words;
    guint64 options; /* besides COMMON_OPTIONS */
    Exit (*run)(const Invocation *invocation);
} Subcommand;

/* Ends with a record that has no usage. The one with no name opens the GM's screen. */
extern const Subcommand SUBCOMMANDS[];

Exit run_screen(const Invocation *invocation);
Exit run_demo(const Invocation *invocation);
Exit run_join(const Invocation *invocation);
Exit run_host(const Invocation *invocation);
Exit run_do(const Invocation *invocation);
Exit run_show(const Invocation *invocation);
Exit run_log(const Invocation *invocation);
Exit run_recap(const Invocation *invocation);
Exit run_export(const Invocation *invocation);
Exit run_backup(const Invocation *invocation);
Exit run_simulate(const Invocation *invocation);
Exit run_check(const Invocation *invocation);
Exit run_import(const Invocation *invocation);
Exit run_roll(const Invocation *invocation);
Exit run_odds(const Invocation *invocation);
Exit run_collab(const Invocation *invocation);

/* The table file that a name stands for: party.tick for party.yaml. */
char *table_path(const char *name);
/* Opens the table, making it from its sheet file the first time. NULL after complaining. */
Seat *open_table(const Invocation *invocation, const char *name, StoreMode mode);

/* These keep control characters from the terminal. */
void print_line(const char *text);
void print_lines(const GPtrArray *lines);
/* Breaks it between words to fit `width` columns, and indents the lines after the first. */
void print_wrapped(const char *text, int width);
/* Takes over `json`. */
void print_json(json_t *json);

/* Says why on standard error, and also as JSON if that was asked for. */
Exit complain(const Invocation *invocation, const char *message);
Exit complain_of_usage(const char *format, ...) G_GNUC_PRINTF(1, 2);
