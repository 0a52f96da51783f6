/* `do`, `show`, `export` and `backup`: a table with no screen. */
#include "base/limits.h"
#include "cli/cli.h"
#include "seat/replies.h"

#include <stdio.h>
#include <string.h>

static void print_reply_json(const Reply *reply)
{
    reply_write_json(reply, stdout);
    putchar('\n');
}

/* Nothing is printed until the move is safely on the disk. */
static bool run_line(const Invocation *invocation, Seat *seat, const char *line)
{
    if (line_is_blank(line))
        return true;
    g_autoptr(Reply) reply = seat_run(seat, line, 0);
    if (reply->notice)
        fprintf(stderr, "%s\n", reply->notice);
    if (reply->error)
        complain(invocation, reply->error);
    else if (invocation->options[OPTION_JSON])
        print_reply_json(reply);
    else
        print_lines(reply->lines);
    fflush(stdout);
    return !reply->error;
}

/* Stops just past the limit, which is enough for the line to be refused; `*rest` then says that
 * more of it is unread. A NUL becomes a byte that is no UTF-8, so that it can't cut a line short.
 */
static bool read_line(GString *line, bool *rest)
{
    int byte = 0;
    while (*rest && (byte = getchar()) != EOF && byte != '\n')
        continue;
    g_string_truncate(line, 0);
    while (line->len <= LIMIT_LINE + strlen("\xef\xbb\xbf\r") && (byte = getchar()) != EOF &&
           byte != '\n')
        g_string_append_c(line, (char)(byte ? byte : 0xff));
    *rest = byte != EOF && byte != '\n';
    if (g_str_has_prefix(line->str, "\xef\xbb\xbf"))
        g_string_erase(line, 0, 3);
    if (!*rest && g_str_has_suffix(line->str, "\r"))
        g_string_truncate(line, line->len - 1);
    return byte != EOF || line->len > 0;
}

Exit run_do(const Invocation *invocation)
{
    g_autoptr(Seat) seat = open_table(invocation, invocation->words[0], STORE_CREATE);
    if (!seat)
        return EXIT_REFUSED;
    g_autoptr(GString) line = g_string_new("");
    bool accepted = true;
    bool rest = false;
    for (int i = 1; accepted || invocation->options[OPTION_KEEP_GOING]; i++) {
        if (invocation->count > 1 ? i == invocation->count : !read_line(line, &rest))
            break;
        if (!run_line(invocation, seat, invocation->count > 1 ? invocation->words[i] : line->str))
            accepted = false;
    }
    return accepted ? EXIT_FINE : EXIT_REFUSED;
}

/* The shell's words after the table, as a WHO. Each is one name, unless it is a list. */
static char *who_named(const Invocation *invocation)
{
    GString *who = g_string_new("");
    for (int i = 1; i < invocation->count; i++) {
        const char *word = invocation->words[i];
        text_append(who, " ", strpbrk(word, " =@") && !strpbrk(word, "\",") ? "\"%s\"" : "%s",
                    word);
    }
    return g_string_free(who, FALSE);
}

Exit run_show(const Invocation *invocation)
{
    g_autoptr(Seat) seat = open_table(invocation, invocation->words[0], STORE_EXISTING);
    if (!seat)
        return EXIT_REFUSED;
    g_autofree char *who = who_named(invocation);
    g_autofree char *line = g_strconcat("show ", who, NULL);
    g_autoptr(Reply) reply = seat_run(seat, line, 0);
    if (reply->error)
        return complain(invocation, reply->error);
    if (invocation->options[OPTION_JSON])
        print_json(json_incref(reply->result));
    else
        print_lines(reply->lines);
    return EXIT_FINE;
}

Exit run_export(const Invocation *invocation)
{
    g_autoptr(Seat) seat = open_table(invocation, invocation->words[0], STORE_EXISTING);
    if (!seat)
        return EXIT_REFUSED;
    g_autoptr(GError) error = NULL;
    g_autofree char *who = who_named(invocation);
    g_autofree char *sheet = seat_export(seat, who, &error);
    if (!sheet)
        return complain(invocation, error->message);
    if (invocation->options[OPTION_JSON])
        print_json(json_pack("{ss}", "sheet", sheet));
    else
        puts(sheet);
    return EXIT_FINE;
}

Exit run_backup(const Invocation *invocation)
{
    g_autoptr(Seat) seat = open_table(invocation, invocation->words[0], STORE_EXISTING);
    if (!seat)
        return EXIT_REFUSED;
    g_autoptr(GError) error = NULL;
    g_autofree char *copy = seat_back_up(seat, invocation->words[1], &error);
    if (!copy)
        return complain(invocation, error->message);
    g_autofree char *shown = g_filename_display_name(copy);
    if (invocation->options[OPTION_JSON])
        print_json(json_pack("{sb ss}", "ok", true, "file", shown));
    else
        print_line(shown);
    return EXIT_FINE;
}
