/* Reads the command line, and hands it to a subcommand. */
#include "base/memory.h"
#include "cli/cli.h"

#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

static void print_subcommand(const Subcommand *subcommand)
{
    g_autofree char *call = g_strdup_printf("%s%s%s", subcommand->name ? subcommand->name : "",
                                            subcommand->name ? " " : "", subcommand->usage);
    printf("  tabletick %s\n      %s\n", g_strchomp(call), subcommand->help);
}

static void print_help(const Subcommand *only)
{
    puts(only->name
             ? "Usage:"
             : "Tabletick keeps the books for Tatha, Intensity and Manifest, live.\n\nUsage:");
    for (const Subcommand *subcommand = SUBCOMMANDS; subcommand->usage; subcommand++)
        if (!only->name || subcommand == only)
            print_subcommand(subcommand);
    puts("\nOptions:");
    for (Option option = OPTION_JSON; option < OPTIONS; option++) {
        const OptionInfo *info = &OPTION_INFO[option];
        g_autofree char *call =
            g_strdup_printf("--%s %s", info->name, info->value ? info->value : "");
        if (!only->name || (only->options | COMMON_OPTIONS) & (guint64)1 << option)
            printf("  %-19s %s\n", call, info->help);
    }
    puts("\n`tabletick do TABLE help` lists the commands, and `man tabletick` has the rest.");
}

/* --sweep alone has two values, so the second is taken out before the rest are read. */
static bool take_swept(char **arguments, Invocation *invocation, GError **error)
{
    for (char **word = arguments; *word && !g_str_equal(*word, "--"); word++) {
        const bool joined = g_str_has_prefix(*word, "--sweep=");
        if (!joined && !g_str_equal(*word, "--sweep"))
            continue;
        char **values = word + (joined || !word[1] ? 1 : 2);
        if (invocation->swept)
            return fail(error, "Only one thing can be swept at a time");
        if (!*values || g_str_has_prefix(*values, "--"))
            return fail(error, "--sweep takes a command and its values, as in --sweep \"rule slam "
                               "{}\" 0..4");
        if (values[1] && whole_parse(*values, &(Whole){0}) && whole_parse(values[1], &(Whole){0}))
            return fail(error, "The values for --sweep are one word, as in 0,1,2 or 0..2");
        invocation->swept = *values;
        memmove((gpointer)values, (gpointer)(values + 1), g_strv_length(values) * sizeof *values);
    }
    return true;
}

/* Leaves the other words in `arguments`. Those with one dash stay, as -1d4 is a roll. */
static bool read_options(char ***arguments, Invocation *invocation, GError **error)
{
    GOptionEntry entries[OPTIONS + 1] = {0};
    gboolean switches[OPTIONS] = {0};
    for (Option option = OPTION_JSON; option < OPTIONS; option++) {
        const bool valued = OPTION_INFO[option].value != NULL;
        entries[option] = (GOptionEntry){.long_name = OPTION_INFO[option].name,
                                         .arg = valued ? G_OPTION_ARG_FILENAME : G_OPTION_ARG_NONE,
                                         .arg_data = valued ? (gpointer)&invocation->options[option]
                                                            : &switches[option]};
    }
    entries[OPTION_VERSUS].arg = G_OPTION_ARG_FILENAME_ARRAY;
    entries[OPTION_VERSUS].arg_data = &invocation->versus;
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_help_enabled(context, FALSE);
    g_option_context_set_ignore_unknown_options(context, TRUE);
    g_option_context_add_main_entries(context, entries, NULL);
    if (!take_swept(*arguments, invocation, error) ||
        !g_option_context_parse_strv(context, arguments, error))
        return false;
    for (Option option = OPTION_JSON; option < OPTIONS; option++) {
        const OptionInfo *info = &OPTION_INFO[option];
        Whole *number = &invocation->numbers[option];
        *number = UNSET;
        if (switches[option] || (option == OPTION_VERSUS && invocation->versus))
            invocation->options[option] = g_strdup("");
        if (invocation->options[option] && info->range.most &&
            !(whole_parse(invocation->options[option], number) &&
              range_holds(info->range, *number)))
            return fail(error, "--%s takes a whole number from %s to the limit of %s", info->name,
                        whole_text(info->range.least).text, whole_text(info->range.most).text);
    }
    return true;
}

static const Subcommand *find_subcommand(const char *word)
{
    for (const Subcommand *subcommand = SUBCOMMANDS + 1; word && subcommand->usage; subcommand++)
        if (strcmp(subcommand->name, word) == 0)
            return subcommand;
    return SUBCOMMANDS;
}

static Exit refuse_count(const Subcommand *subcommand, const char *first)
{
    if (subcommand->name)
        return complain_of_usage("Usage: tabletick %s %s", subcommand->name, subcommand->usage);
    g_autoptr(GPtrArray) names = texts_new();
    for (const Subcommand *other = SUBCOMMANDS + 1; other->usage; other++)
        texts_add(names, "%s", other->name);
    g_autofree char *hint = names_hint(names, first);
    return complain_of_usage("There is no subcommand called \"%s\"%s", first, hint);
}

static Exit dispatch(GPtrArray *words, Invocation *invocation)
{
    const Subcommand *subcommand = find_subcommand(words->pdata[0]);
    invocation->words = (const char *const *)words->pdata + (subcommand->name != NULL);
    invocation->count = (int)words->len - 1 - (subcommand->name != NULL);
    if (invocation->options[OPTION_HELP] || g_strcmp0(words->pdata[0], "help") == 0) {
        print_help(subcommand->name || !invocation->count ? subcommand
                                                          : find_subcommand(words->pdata[1]));
        return EXIT_FINE;
    }
    if (invocation->options[OPTION_VERSION]) {
        puts("tabletick " PACKAGE_VERSION);
        return EXIT_FINE;
    }
    for (Option option = OPTION_JSON; option < OPTIONS; option++)
        if (invocation->options[option] &&
            !((subcommand->options | COMMON_OPTIONS) & (guint64)1 << option))
            return complain_of_usage("--%s doesn't go with %s", OPTION_INFO[option].name,
                                     subcommand->name ? subcommand->name : "the GM's screen");
    if (!range_holds(subcommand->words, invocation->count))
        return refuse_count(subcommand, invocation->words[0]);
    return subcommand->run(invocation);
}

static Exit run(char ***arguments, Invocation *invocation)
{
    g_autoptr(GError) error = NULL;
    if (!read_options(arguments, invocation, &error))
        return complain_of_usage("%s", error->message);
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    bool literal = false;
    for (char **word = *arguments + 1; *word; word++) {
        if (!literal && strcmp(*word, "--") == 0)
            literal = true;
        else if (!literal && strcmp(*word, "-h") == 0)
            text_set(&invocation->options[OPTION_HELP], "");
        else if (!literal &&
                 (g_str_has_prefix(*word, "--") ||
                  (**word == '-' && g_ascii_isalpha((*word)[1]) && !strchr("dD", (*word)[1]))))
            return complain_of_usage("There is no option %s", *word);
        else
            g_ptr_array_add(words, *word);
    }
    g_ptr_array_add(words, NULL);
    return dispatch(words, invocation);
}

int main(int count G_GNUC_UNUSED, char **given)
{
    setlocale(LC_CTYPE, "");
    g_set_prgname(given[0]);
    memory_guard();
    signal(SIGXFSZ, SIG_IGN); /* a limit on file size is reported like a full disk */
    g_auto(GStrv) arguments = g_strdupv(given);
    Invocation invocation = {0};
    Exit status = run(&arguments, &invocation);
    for (Option option = OPTION_JSON; option < OPTIONS; option++)
        g_free(invocation.options[option]);
    g_strfreev(invocation.versus);
    g_free(invocation.swept);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fputs("tabletick: The output could not be written in full\n", stderr);
        status = EXIT_REFUSED;
    }
    return (int)status;
}
