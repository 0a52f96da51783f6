/* What each shell is told about the subcommands and their options. */
#include "cli/cli.h"
#include "man/generate.h"

#include <stdio.h>

static bool takes(const Subcommand *subcommand, Option option)
{
    return (subcommand->options | COMMON_OPTIONS) & 1U << option;
}

static void write_quoted(const char *text)
{
    g_autofree char *quoted = g_shell_quote(text);
    printf(" %s", quoted);
}

static void write_bash_case(const Subcommand *subcommand)
{
    printf("    %s) words='", subcommand->name ? subcommand->name : "*");
    for (const Subcommand *other = SUBCOMMANDS + 1; !subcommand->name && other->usage; other++)
        printf("%s ", other->name);
    for (Option option = OPTION_JSON; option < OPTIONS; option++)
        if (takes(subcommand, option))
            printf("--%s ", OPTION_INFO[option].name);
    puts("' ;;");
}

void write_bash_cases(void)
{
    for (const Subcommand *subcommand = SUBCOMMANDS + 1; subcommand->usage; subcommand++)
        write_bash_case(subcommand);
    write_bash_case(SUBCOMMANDS);
}

static void write_zsh_case(const Subcommand *subcommand)
{
    printf("%s) options=(", subcommand->name ? subcommand->name : "*");
    for (Option option = OPTION_JSON; option < OPTIONS; option++) {
        const OptionInfo *info = &OPTION_INFO[option];
        const char *values = option == OPTION_SWEEP ? ": : : : " : info->value ? ": :" : "";
        g_autofree char *spec =
            g_strdup_printf("--%s%s[%s]%s", info->name, info->value ? "=" : "", info->help, values);
        if (takes(subcommand, option))
            write_quoted(spec);
    }
    puts(" ) ;;");
}

void write_zsh_cases(void)
{
    for (const Subcommand *subcommand = SUBCOMMANDS + 1; subcommand->usage; subcommand++)
        write_zsh_case(subcommand);
    write_zsh_case(SUBCOMMANDS);
}

void write_zsh_subcommands(void)
{
    for (const Subcommand *subcommand = SUBCOMMANDS + 1; subcommand->usage; subcommand++) {
        g_autofree char *spec = g_strdup_printf("%s:%s", subcommand->name, subcommand->help);
        write_quoted(spec);
        putchar('\n');
    }
}

static void write_fish_option(Option option)
{
    const OptionInfo *info = &OPTION_INFO[option];
    printf("complete -c tabletick -l %s%s -d", info->name, info->value ? " -x" : "");
    write_quoted(info->help);
    if (!takes(SUBCOMMANDS, option)) {
        fputs(" -n '__fish_seen_subcommand_from", stdout);
        for (const Subcommand *subcommand = SUBCOMMANDS + 1; subcommand->usage; subcommand++)
            if (takes(subcommand, option))
                printf(" %s", subcommand->name);
        putchar('\'');
    }
    putchar('\n');
}

void write_fish_lines(void)
{
    for (const Subcommand *subcommand = SUBCOMMANDS + 1; subcommand->usage; subcommand++) {
        printf("complete -c tabletick -n __fish_use_subcommand -a %s -d", subcommand->name);
        write_quoted(subcommand->help);
        putchar('\n');
    }
    for (Option option = OPTION_JSON; option < OPTIONS; option++)
        write_fish_option(option);
}
