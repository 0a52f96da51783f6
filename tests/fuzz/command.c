/* Any lines as commands on the sample table. One that starts with @ comes from a player. */
#include "command/run.h"
#include "game/state/changes.h"
#include "tests/fuzz/fuzz.h"

enum { MOST_LINES = 12, MOST_CHARACTERS = 40 };

/* Completes, previews and then runs the line, and keeps what it changes. */
static void try_line(Table *table, Roller *roller, const char *line, Viewer actor)
{
    call_free(call_run(&(Context){.table = table, .actor = actor, .completing = true}, line));
    call_free(call_run(&(Context){.table = table, .actor = actor}, line));
    g_autoptr(Call) call =
        call_run(&(Context){.table = table, .roller = roller, .actor = actor}, line);
    if (call->scene.error || call->command->kind != COMMAND_MOVE ||
        call->scene.table->characters->len > MOST_CHARACTERS)
        return;
    changes_keep(table);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Table *sample;
    g_autoptr(Roller) roller = roller_new(1);
    if (!sample) {
        g_autoptr(Roller) first = roller_new(1);
        sample = table_new();
        try_line(sample, first, "load \"" SOURCE_FOLDER "/tests/data/camp.yaml\"", VIEWER_GM);
        g_assert_cmpuint(sample->characters->len, >, 0);
    }
    g_autoptr(Table) table = table_copy(sample);
    g_autofree char *text = g_strndup((const char *)data, size);
    g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", MOST_LINES);
    for (char **line = lines; *line; line++) {
        const Viewer actor = **line == '@' ? 1 : VIEWER_GM;
        const Command *command = command_of_line(*line, VIEWER_GM);
        /* Files have a fuzzer of their own, and this one is to read none. */
        if (!command || !g_str_equal(command->name, "load"))
            try_line(table, roller, *line + (actor != VIEWER_GM), actor);
    }
    check_characters(table);
    return 0;
}
