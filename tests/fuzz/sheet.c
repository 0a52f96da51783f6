/* Any bytes as a sheet file: what loads is sound, and its export loads too. */
#include "game/settle.h"
#include "sheet/export.h"
#include "sheet/load.h"
#include "tests/fuzz/fuzz.h"

/* The export of what was loaded, or NULL if it was refused. */
static char *load_and_export(const char *text, size_t size, GError **error)
{
    g_autoptr(Table) table = table_new();
    g_autoptr(Library) library = library_new(NULL);
    g_autoptr(Roller) roller = roller_new(1);
    Scene scene = {.table = table, .roller = roller};
    if (!sheet_load_text(&scene, library, "fuzz.yaml", text, size)) {
        g_propagate_error(error, scene.error);
        return NULL;
    }
    settle(&scene);
    g_assert_no_error(scene.error);
    check_characters(table);
    return sheet_export(table, table->characters, library, error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *exported = load_and_export((const char *)data, size, NULL);
    g_autoptr(GError) error = NULL;
    if (exported)
        g_free(load_and_export(exported, strlen(exported), &error));
    g_assert_no_error(error);
    return 0;
}
