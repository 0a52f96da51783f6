/* `check` and `import`, which read files without a table. */
#include "cli/cli.h"
#include "seat/tools.h"

#include <stdio.h>

static bool check_file(const Invocation *invocation, const char *path, Checker *checker)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *report = NULL;
    const bool sound = checker_try(checker, path, &report, &error);
    g_autofree char *name = text_printable(path);
    if (!sound)
        complain(invocation, error->message);
    else if (invocation->options[OPTION_JSON])
        print_json(json_pack("{sb ss ss*}", "ok", true, "file", name, "report", report));
    else
        printf("%s: no faults%s%s\n", name, report ? ". " : "", report ? report : "");
    return sound;
}

Exit run_check(const Invocation *invocation)
{
    g_autoptr(Checker) checker = checker_new(invocation->numbers[OPTION_SEED]);
    Exit status = EXIT_FINE;
    for (int i = 0; i < invocation->count; i++)
        if (!check_file(invocation, invocation->words[i], checker))
            status = EXIT_REFUSED;
    return status;
}

Exit run_import(const Invocation *invocation)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *report = NULL;
    g_autofree char *sheet = import_files(invocation->words, &report, &error);
    if (!sheet)
        return complain(invocation, error->message);
    if (invocation->options[OPTION_JSON]) {
        print_json(json_pack("{sb ss ss}", "ok", true, "sheet", sheet, "report", report));
    } else {
        puts(sheet);
        fflush(stdout);
        fprintf(stderr, "%s\n", report);
    }
    return EXIT_FINE;
}
