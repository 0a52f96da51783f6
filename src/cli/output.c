/* Printing, with nothing in it that a terminal would obey. */
#include "cli/cli.h"

#include <stdio.h>
#include <string.h>

void print_line(const char *text)
{
    g_autofree char *printable = text_printable(text);
    puts(printable);
}

void print_lines(const GPtrArray *lines)
{
    EACH (const char, line, lines)
        print_line(line);
}

void print_json(json_t *json)
{
    g_autofree char *line = json_line(json);
    puts(line);
    json_decref(json);
}

void print_odds_json(const Series *series)
{
    const Distribution *odds = series->odds;
    const Moments moments = distribution_moments(odds);
    const Range range = distribution_range(odds);
    g_autoptr(json_t) head = json_pack("{ss sf sf sI sI sf}", "expression", series->title, "mean",
                                       moments.mean, "spread", moments.spread, "min", range.least,
                                       "max", range.most, "beyond", distribution_beyond(odds));
    if (series->target != UNSET)
        json_object_set_new(head, "chance",
                            json_real(distribution_chance(odds, (Range){series->target, FOREVER})));
    if (series->remarks.of_act)
        json_object_update_new(
            head, json_pack("{sf sf}", "hit", series->remarks.hit, "down", series->remarks.down));
    if (series->remarks.rolls_apart)
        json_object_set_new(head, "separate_rolls", json_true());
    g_autofree char *text = json_line(head);
    *strrchr(text, '}') = '\0';
    gmp_printf("%s, \"denominator\": \"%Zd\", \"outcomes\": [", text, odds->denominator);
    g_autofree char *digits = g_malloc(mpz_sizeinbase(odds->denominator, 10) + 2);
    for (size_t i = 0; i < odds->count; i++)
        printf("%s{\"value\": %lld, \"weight\": \"%s\"}", i ? ", " : "", odds->outcomes[i].value,
               mpz_get_str(digits, 10, odds->outcomes[i].weight));
    fputs("]}", stdout);
}

static void print_message(const char *prefix, const char *message)
{
    fflush(stdout);
    g_auto(GStrv) lines = g_strsplit(message, "\n", -1);
    for (char **line = lines; *line; line++) {
        g_autofree char *printable = text_printable(*line);
        fprintf(stderr, "%s%s\n", prefix, printable);
    }
}

Exit complain(const Invocation *invocation, const char *message)
{
    g_autofree char *valid = g_utf8_make_valid(message, -1);
    if (invocation->options[OPTION_JSON])
        print_json(json_pack("{sb ss}", "ok", false, "error", valid));
    print_message("", valid);
    return EXIT_REFUSED;
}

Exit complain_of_usage(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    print_message("tabletick: ", message);
    print_message("", "Try tabletick --help");
    return EXIT_USAGE;
}
