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

void print_wrapped(const char *text, int width)
{
    g_autofree char *printable = text_printable(text);
    g_auto(GStrv) words = g_strsplit(printable, " ", -1);
    g_autoptr(GString) line = g_string_new("");
    for (char **word = words; *word; word++) {
        if (line->len > 0 && text_width(line->str) + 1 + text_width(*word) > width) {
            puts(line->str);
            g_string_assign(line, " ");
        }
        text_append(line, " ", "%s", *word);
    }
    puts(line->str);
}

void print_json(json_t *json)
{
    g_autofree char *line = json_line(json);
    puts(line);
    json_decref(json);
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
