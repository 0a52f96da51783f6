/* `log`: what happened, plainly or as a recap in Markdown. */
#include "cli/cli.h"

#include <stdio.h>
#include <string.h>

static bool could_be_markup(const char *text, const char *at)
{
    const bool opens_line = strspn(text, "0123456789 ") == (size_t)(at - text);
    const bool could_link = (*at == ':' && at[1] == '/') ||
                            (*at == '.' && at - text >= 3 && strncmp(at - 3, "www", 3) == 0);
    return strchr("\\`*_[]<>|~&#!$@", *at) || could_link || (opens_line && strchr("-+.)=", *at));
}

static void print_markdown_text(const char *text)
{
    g_autofree char *printable = g_strstrip(text_printable(text));
    for (const char *at = printable; *at; at++)
        printf(could_be_markup(printable, at) ? "\\%c" : "%c", *at);
}

static void print_headings(const LogLine *line, const LogLine *previous, Whole last_fight)
{
    const bool new_part = !previous || line->fight != previous->fight;
    if (new_part && line->fight)
        printf("\n## Fight %lld\n", line->fight);
    else if (new_part)
        printf("\n## %s\n\n", !previous                      ? "Before any fight"
                              : previous->fight < last_fight ? "Between fights"
                                                             : "After the fight");
    if (line->fight && (new_part || line->round != previous->round))
        printf("\n### Round %lld\n\n", line->round);
}

static void print_recap(const GPtrArray *log, const char *path)
{
    g_autofree char *title = table_title(path);
    fputs("# ", stdout);
    print_markdown_text(title);
    putchar('\n');
    const LogLine *previous = NULL;
    Whole last_fight = 0;
    EACH (const LogLine, line, log)
        last_fight = MAX(last_fight, line->fight);
    EACH (const LogLine, line, log) {
        const bool opens_fight = line->fight && (!previous || previous->fight != line->fight);
        const bool told =
            line->tone != TONE_TURN && line->tone != TONE_ROUND && line->tone != TONE_ROUTINE;
        if (told || opens_fight) {
            print_headings(line, previous, last_fight);
            previous = line;
        }
        if (!told)
            continue;
        fputs(line->tone == TONE_NOTE ? "- Note: " : "- ", stdout);
        print_markdown_text(line->text);
        putchar('\n');
    }
}

Exit run_log(const Invocation *invocation)
{
    if (invocation->options[OPTION_JSON] && invocation->options[OPTION_MARKDOWN])
        return complain_of_usage("Choose --json or --markdown");
    g_autoptr(Seat) seat = open_table(invocation, invocation->words[0], STORE_EXISTING);
    if (!seat)
        return EXIT_REFUSED;
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) log = seat_log(seat, &error);
    if (!log)
        return complain(invocation, error->message);
    if (invocation->options[OPTION_MARKDOWN]) {
        print_recap(log, seat_path(seat));
        return EXIT_FINE;
    }
    EACH (const LogLine, line, log) {
        if (invocation->options[OPTION_JSON]) {
            print_json(json_pack("{sI sI sI ss}", "seconds", line->ticks * TICK_SECONDS, "fight",
                                 line->fight, "round", line->round, "text", line->text));
        } else {
            printf("%s  ", clock_text(line->ticks).text);
            print_line(line->text);
        }
    }
    return EXIT_FINE;
}
