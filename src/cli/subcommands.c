/* Every subcommand and option. Usage, the manual and shell completion all come from these. */
#include "base/limits.h"
#include "cli/cli.h"

const OptionInfo OPTION_INFO[OPTIONS] = {
    [OPTION_JSON] = {"json", .help = "Print one JSON object per line"},
    [OPTION_AS] = {"as", "NAME", .help = "Act and see as this character's player"},
    [OPTION_SEED] = {"seed", "N", "Make the dice repeatable", {-FOREVER, FOREVER}},
    [OPTION_KEEP_GOING] = {"keep-going", .help = "Go on after a refusal"},
    [OPTION_MARKDOWN] = {"markdown", .help = "Print a recap by fight and round"},
    [OPTION_WATCH] = {"watch", .help = "Open a read-only screen for everyone to see"},
    [OPTION_TIMES] = {"times", "N", "Roll each expression this many times", {1, 1000000}},
    [OPTION_CSV] = {"csv", .help = "Print the numbers as CSV"},
    [OPTION_EXACTLY] = {"exactly", .help = "Chart the chance of each total"},
    [OPTION_AT_LEAST] = {"at-least", .help = "Chart the chance of each total or more"},
    [OPTION_AT_MOST] = {"at-most", .help = "Chart the chance of each total or less"},
    [OPTION_BUILDS] = {"builds", .help = "Compare Manifest's top builds, or all of them"},
    [OPTION_POWER_ROLL] = {"power-roll", "ROLL", .help = "For builds: dynamic, static, static12 or single"},
    [OPTION_UNIT] = {"unit", "U", "The ability's unit cost; 20 unless given", {1, LIMIT_STAT}},
    [OPTION_LISTEN] = {"listen", "ADDRESS", .help = "Where to listen; 127.0.0.1 unless given"},
    [OPTION_PORT] = {"port", "N", "The port; 2323 unless given, and 0 for any free one", {0, 65535}},
    [OPTION_HELP] = {"help", .help = "Show how to call it"},
    [OPTION_VERSION] = {"version", .help = "Show the version"},
};

const Subcommand SUBCOMMANDS[] = {
    {NULL, "[TABLE]", "Open the GM's screen on a table, a sheet file, or the last one used", {0, 1}, 0, run_screen},
    {"demo", "", "Open a ready-made fight on a throwaway table", {0, 0}, 0, run_demo},
    {"join", "TABLE --as NAME | --watch", "Open a player's screen, or one to watch", {1, 1}, TAKES(AS) | TAKES(WATCH), run_join},
    {"host", "TABLE", "Serve players' screens to ssh clients", {1, 1}, TAKES(LISTEN) | TAKES(PORT), run_host},
    {"do", "TABLE [COMMAND...]", "Run commands: one per argument, or per line of input", {1, INT_MAX}, TAKES(AS) | TAKES(KEEP_GOING), run_do},
    {"show", "TABLE [WHO]", "Print the state", {1, INT_MAX}, TAKES(AS), run_show},
    {"log", "TABLE", "Print what happened", {1, 1}, TAKES(AS) | TAKES(MARKDOWN), run_log},
    {"export", "TABLE [WHO...]", "Print a sheet file that load reads back", {1, INT_MAX}, 0, run_export},
    {"check", "FILE...", "Report every fault in sheet files", {1, INT_MAX}, 0, run_check},
    {"roll", "EXPR...", "Roll dice", {1, INT_MAX}, TAKES(TIMES), run_roll},
    {"odds", "EXPR... | --builds [all]", "Chart exact odds, side by side", {0, CHART_COLUMNS},
     TAKES(CSV) | TAKES(EXACTLY) | TAKES(AT_LEAST) | TAKES(AT_MOST) | TAKES(BUILDS) | TAKES(POWER_ROLL), run_odds},
    {"collab", "RANKS...", "Work out a collaboration; 3+3 is a Soul Link", {1, LIMIT_CHARACTERS}, TAKES(UNIT), run_collab},
    {0},
};
