/* Copies a template from standard input, filling in each line that names a part. */
#include "man/generate.h"

#include <glib.h>
#include <stdio.h>

static const struct {
    const char *marker;
    void (*write)(void);
} PARTS[] = {
    {"@SUBCOMMANDS@\n", write_subcommands},
    {"@OPTIONS@\n", write_options},
    {"@KEYS@\n", write_keys},
    {"@COMMANDS@\n", write_commands},
    {"@SHEET_KEYS@\n", write_sheet_keys},
    {"@BASH_CASES@\n", write_bash_cases},
    {"@ZSH_CASES@\n", write_zsh_cases},
    {"@ZSH_SUBCOMMANDS@\n", write_zsh_subcommands},
    {"@FISH_LINES@\n", write_fish_lines},
    {"@VIEW_TYPES@\n", write_view_types},
};

static void write_line(const char *line)
{
    for (size_t i = 0; i < G_N_ELEMENTS(PARTS); i++) {
        if (g_str_equal(line, PARTS[i].marker)) {
            PARTS[i].write();
            return;
        }
    }
    g_autoptr(GString) text = g_string_new(line);
    g_string_replace(text, "@VERSION@", PACKAGE_VERSION, 0);
    fputs(text->str, stdout);
}

int main(void)
{
    g_autofree char *line = NULL;
    size_t size = 0;
    while (getline(&line, &size, stdin) > 0)
        write_line(line);
    return fflush(stdout) != 0 || ferror(stdout);
}
