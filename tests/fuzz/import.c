/* Any bytes as another tool's file: whatever is read makes a sheet file that loads. */
#include "sheet/import/import.h"
#include "sheet/load.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const NAMES[] = {"fuzz", "fuzz.md", "fuzz.csv"};
    g_autoptr(GString) text = g_string_new_len((const char *)data, (gssize)size);
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        g_autoptr(Table) table = table_new();
        g_auto(Import) import = import_new();
        g_autofree char *report = NULL;
        g_autofree char *sheet =
            import_read(&import, NAMES[i], text->str, size, NULL) == IMPORT_READ
                ? import_to_sheet(&import, table->world, &report, NULL)
                : NULL;
        g_autoptr(Library) library = library_new(NULL);
        g_autoptr(Roller) roller = roller_new(1);
        Scene scene = {.table = table, .roller = roller};
        if (sheet)
            sheet_load_text(&scene, library, "fuzz.yaml", sheet, strlen(sheet));
        g_assert_no_error(scene.error);
    }
    return 0;
}
