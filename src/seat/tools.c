#include "seat/tools.h"

#include "base/limits.h"
#include "game/tatha/collaboration.h"
#include "sheet/files.h"
#include "view/json/results.h"

struct Checker {
    Library *library;
    Roller *roller;
    Table *table;
};

Checker *checker_new(Whole seed)
{
    Checker *checker = g_new(Checker, 1);
    *checker = (Checker){library_new(NULL), roller_new(seed), table_new()};
    return checker;
}

void checker_free(Checker *checker)
{
    library_free(checker->library);
    roller_free(checker->roller);
    table_free(checker->table);
    g_free(checker);
}

bool checker_try(Checker *checker, const char *path, char **report, GError **error)
{
    g_autoptr(Table) table = table_copy(checker->table);
    g_auto(Chronicle) chronicle = chronicle_new();
    Scene scene = {.table = table,
                   .roller = checker->roller,
                   .listener = &chronicle.listener,
                   .editor = &(SheetEditor){.refuses_slips = true}};
    roller_start_move(checker->roller);
    if (!sheet_load_file(&scene, checker->library, path)) {
        g_propagate_error(error, scene.error);
        return false;
    }
    const Event *imported = events_find(chronicle.events, EVENT_IMPORTED);
    *report = imported ? g_strdup(imported->text) : NULL;
    return true;
}

char *import_files(const char *const *paths, char **report, GError **error)
{
    return sheet_of_imports(paths, report, error);
}

static bool read_members(const char *word, GArray *members, GError **error)
{
    g_auto(GStrv) pieces = g_strsplit(word, "+", -1);
    const guint count = g_strv_length(pieces);
    g_autofree Whole *ranks = g_new(Whole, count);
    for (guint i = 0; i < count; i++)
        if (!whole_parse(pieces[i], &ranks[i]) || !range_holds((Range){1, LIMIT_RANK}, ranks[i]))
            return fail(error,
                        "A rank is a whole number from 1 to the limit of %d, and + joins a Soul "
                        "Link; \"%.40s\" is neither",
                        LIMIT_RANK, word);
    members_add_linked(members, ranks, count);
    return members->len <= LIMIT_CHARACTERS ||
           fail(error, "The limit is %s members", whole_text(LIMIT_CHARACTERS).text);
}

json_t *collaboration_of_ranks(const char *ranks, Whole unit, GError **error)
{
    g_autoptr(GArray) members = g_array_new(FALSE, FALSE, sizeof(Member));
    g_auto(GStrv) words = g_strsplit_set(ranks, " ,", -1);
    for (char **word = words; *word; word++)
        if (!read_members(*word, members, error))
            return NULL;
    Output output = collaboration_output(members, COLLABORATION_FORMULA);
    return output_scale(&output, unit, error)
               ? output_to_json(output.gross, output.loss, output.output, output.rank)
               : NULL;
}

json_t *collaboration_of_equals(Whole rank, Whole members, Whole unit)
{
    g_autoptr(GArray) group = g_array_new(FALSE, FALSE, sizeof(Member));
    for (Whole i = 0; i < members; i++)
        members_add_linked(group, &rank, 1);
    Output output = collaboration_output(group, COLLABORATION_FORMULA);
    output_scale(&output, unit, NULL);
    json_t *json = output_to_json(output.gross, output.loss, output.output, output.rank);
    json_object_update_new(json, json_pack("{sI sI sI}", "members", members, "member_rank", rank,
                                           "rule_of_thumb",
                                           collaboration_output(group, COLLABORATION_SIMPLE).rank));
    return json;
}
