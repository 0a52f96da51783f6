/* `check`: loads sheet files onto a table that is never saved, to find their faults. */
#include "cli/cli.h"
#include "seat/tools.h"

#include <stdio.h>

static bool check_file(const Invocation *invocation, const char *path, Checker *checker)
{
    g_autoptr(GError) error = NULL;
    const bool sound = checker_try(checker, path, &error);
    g_autofree char *name = text_printable(path);
    if (!sound)
        complain(invocation, error->message);
    else if (invocation->options[OPTION_JSON])
        print_json(json_pack("{sb ss}", "ok", true, "file", name));
    else
        printf("%s: no faults\n", name);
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
