/* `check`: loads sheet files onto a table that is never saved, to find their faults. */
#include "cli/cli.h"
#include "sheet/load.h"

#include <stdio.h>

/* The files share a shelf, so an encounter may name an earlier file's bestiary. */
static bool check_file(const Invocation *invocation, const char *path, Shelf *shelf, Roller *roller)
{
    g_autoptr(Table) table = table_new();
    g_autoptr(GPtrArray) log = log_new();
    Scene scene = {.table = table, .roller = roller, .log = log};
    const bool sound = sheet_load_file(&scene, shelf, path);
    g_autoptr(GError) error = scene.error;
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
    g_autoptr(Shelf) shelf = shelf_new(NULL);
    g_autoptr(Roller) roller = roller_new(invocation->numbers[OPTION_SEED]);
    Exit status = EXIT_FINE;
    for (int i = 0; i < invocation->count; i++)
        if (!check_file(invocation, invocation->words[i], shelf, roller))
            status = EXIT_REFUSED;
    return status;
}
