/* `log` and `recap`: what happened, plainly or in Markdown. */
#include "cli/cli.h"
#include "view/json/view_json.h"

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

static void print_markdown_log(const GPtrArray *log, const char *path)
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

#define SESSION_USAGE "--session takes a number from 1, or last"

static bool read_session(const Invocation *invocation, Whole *session)
{
    const char *typed = invocation->options[OPTION_SESSION];
    if (typed && g_ascii_strcasecmp(typed, "last") == 0)
        *session = LAST_SESSION;
    else if (typed && (!whole_parse(typed, session) || *session < 1))
        return false;
    return true;
}

static bool names_two_readers(const Invocation *invocation)
{
    char *const *options = invocation->options;
    return (options[OPTION_GM] != NULL) + (options[OPTION_AS] != NULL) +
               (options[OPTION_WATCH] != NULL) >
           1;
}

/* What is made to be handed to the players is a watcher's, unless a reader is named. */
static Seat *open_for_reader(const Invocation *invocation, bool handout)
{
    static char given[] = "";
    Invocation reading = *invocation;
    if (handout && !reading.options[OPTION_GM] && !reading.options[OPTION_AS])
        reading.options[OPTION_WATCH] = given;
    return open_table(&reading, reading.words[0], STORE_EXISTING);
}

Exit run_log(const Invocation *invocation)
{
    if (invocation->options[OPTION_JSON] && invocation->options[OPTION_MARKDOWN])
        return complain_of_usage("Choose --json or --markdown");
    Whole session = EVERY_SESSION;
    if (!read_session(invocation, &session))
        return complain_of_usage(SESSION_USAGE);
    if (names_two_readers(invocation))
        return complain_of_usage("Choose --gm or --as");
    g_autoptr(Seat) seat =
        open_for_reader(invocation, invocation->options[OPTION_MARKDOWN] != NULL);
    if (!seat)
        return EXIT_REFUSED;
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) log = seat_log(seat, session, &error);
    if (!log)
        return complain(invocation, error->message);
    if (invocation->options[OPTION_MARKDOWN]) {
        print_markdown_log(log, seat_path(seat));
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

static void print_paragraph(const char *mark, const char *text)
{
    printf("\n%s", mark);
    print_markdown_text(text);
    putchar('\n');
}

static void print_list(const char *heading, const GPtrArray *lines)
{
    if (heading && lines->len > 0)
        print_paragraph("## ", heading);
    EACH (const char, line, lines) {
        fputs(line_at == 0 ? "\n- " : "- ", stdout);
        print_markdown_text(line);
        putchar('\n');
    }
}

static void print_totals(const Recap *recap)
{
    if (recap->party->len > 0)
        puts("\n## The party\n\n| | Damage dealt | Damage taken | Times down |\n|---|--:|--:|--:|");
    EACH (const Deeds, deeds, recap->party) {
        fputs("| ", stdout);
        print_markdown_text(deeds->name);
        printf(" | %lld | %lld | %lld |\n", deeds->dealt, deeds->taken, deeds->falls);
    }
    if (recap->best_blow)
        print_paragraph("**The best blow:** ", recap->best_blow);
}

static void print_recap(const Recap *recap, const char *path)
{
    g_autofree char *table = table_title(path);
    g_autofree char *title =
        g_strdup_printf("%s, session %lld%s%s", table, recap->session, recap->name ? ": " : "",
                        recap->name ? recap->name : "");
    fputs("# ", stdout);
    print_markdown_text(title);
    putchar('\n');
    EACH (const Episode, episode, recap->episodes) {
        const bool last = episode_at + 1 == recap->episodes->len;
        if (episode->name || episode_at > 0)
            print_paragraph("## ", episode->name ? episode->name
                                   : last        ? "Afterwards"
                                                 : "Between the fights");
        EACH (const char, note, episode->notes)
            print_paragraph("> ", note);
        print_list(NULL, episode->lines);
    }
    print_totals(recap);
    print_list("Loot", recap->loot);
    print_list("Growth", recap->growth);
    if (recap->episodes->len + recap->party->len + recap->loot->len + recap->growth->len == 0)
        puts("\nNothing has happened yet.");
}

Exit run_recap(const Invocation *invocation)
{
    Whole session = LAST_SESSION;
    if (!read_session(invocation, &session))
        return complain_of_usage(SESSION_USAGE);
    if (names_two_readers(invocation))
        return complain_of_usage("Choose one of --gm, --as and --watch");
    g_autoptr(Seat) seat = open_for_reader(invocation, true);
    if (!seat)
        return EXIT_REFUSED;
    g_autoptr(GError) error = NULL;
    g_autoptr(Record) recap = (Record *)seat_recap(seat, session, &error);
    if (!recap)
        return complain(invocation, error->message);
    if (invocation->options[OPTION_JSON])
        print_json(view_record_to_json(recap, NULL));
    else
        print_recap((const Recap *)recap, seat_path(seat));
    return EXIT_FINE;
}
