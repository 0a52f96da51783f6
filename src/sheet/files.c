#include "sheet/files.h"

#include "base/fault.h"
#include "base/limits.h"
#include "base/text.h"
#include "sheet/import/findings.h"
#include "sheet/import/import.h"
#include "sheet/load.h"

#include <errno.h>
#include <stdio.h>

static GString *read_bytes(const char *path, GError **error)
{
    g_autofree char *name = text_printable(path);
    FILE *file = fopen(path, "rbe");
    if (!file)
        return fail_null(error, "%s: %s", name, g_strerror(errno));
    /* Reading past the limit tells a file that is too big, even from a pipe. */
    g_autoptr(GString) text = g_string_new("");
    char piece[BUFSIZ];
    for (size_t size = 1; size > 0 && text->len <= LIMIT_SHEET_BYTES;) {
        size = fread(piece, 1, sizeof piece, file);
        g_string_append_len(text, piece, (gssize)size);
    }
    const int problem = ferror(file) ? errno : 0;
    fclose(file);
    if (problem)
        return fail_null(error, "%s: %s", name, g_strerror(problem));
    if (text->len > LIMIT_SHEET_BYTES && !g_str_has_prefix(text->str, "SQLite"))
        return fail_null(error, "%s:1:1: This file is past the limit of 16 MB", name);
    return g_steal_pointer(&text);
}

/* Hidden files and links to folders are passed over. */
static bool list_notes(GPtrArray *paths, const char *folder, Whole *seen, GError **error)
{
    g_autoptr(GDir) entries = g_dir_open(folder, 0, error);
    for (const char *entry = NULL; entries && (entry = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(folder, entry, NULL);
        g_autofree char *lower = g_ascii_strdown(entry, -1);
        if (++*seen > LIMIT_FOLDER)
            return fail(error, "The limit for a folder is %s files", whole_text(LIMIT_FOLDER).text);
        if (*entry == '.')
            continue;
        if (g_file_test(path, G_FILE_TEST_IS_DIR) && !g_file_test(path, G_FILE_TEST_IS_SYMLINK) &&
            !list_notes(paths, path, seen, error))
            return false;
        if ((g_str_has_suffix(lower, ".md") || g_str_has_suffix(lower, ".markdown")) &&
            g_file_test(path, G_FILE_TEST_IS_REGULAR))
            g_ptr_array_add(paths, g_steal_pointer(&path));
    }
    return entries != NULL;
}

static int by_path(gconstpointer one, gconstpointer other)
{
    return strcmp(*(char *const *)one, *(char *const *)other);
}

static bool read_folder(Import *import, const char *folder, GError **error)
{
    g_autoptr(GPtrArray) paths = texts_new();
    g_autofree char *shown = text_printable(folder);
    const guint before = import->blocks->len;
    size_t bytes = 0;
    if (!list_notes(paths, folder, &(Whole){0}, error))
        return false;
    g_ptr_array_sort(paths, by_path);
    EACH (const char, path, paths) {
        g_autofree char *name = text_printable(path);
        g_autoptr(GString) text = read_bytes(path, error);
        if (text && (bytes += text->len) > LIMIT_SHEET_BYTES)
            return fail(error, "%s: Its notes are past the limit of 16 MB", shown);
        if (!text || !import_read_note(import, name, text->str, text->len, error))
            return false;
    }
    return import->blocks->len > before || fail(error,
                                                "%s is a directory, and no Markdown note in it has "
                                                "a stat block in a statblock or yaml fence",
                                                shown);
}

/* If it is a sheet file, `*text` has its bytes. */
static ImportOutcome read_path(Import *import, const char *path, GString **text, GError **error)
{
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        return read_folder(import, path, error) ? IMPORT_READ : IMPORT_REFUSED;
    g_autofree char *name = text_printable(path);
    *text = read_bytes(path, error);
    return *text ? import_read(import, name, (*text)->str, (*text)->len, error) : IMPORT_REFUSED;
}

static Whole digest_of(const char *bytes, size_t size)
{
    enum { DIGITS = 12 };
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_MD5, bytes, (gssize)size);
    digest[DIGITS] = '\0';
    return g_ascii_strtoll(digest, NULL, 16);
}

/* By its name alone, so that a campaign's folder can be moved. */
static Figure source_key(const char *path)
{
    g_autofree char *file = g_path_get_basename(path);
    return digits_text(digest_of(file, strlen(file)));
}

static void note_source(GPtrArray *sources, const char *path, const GString *text)
{
    enum { REMEMBERED = 100 };
    OBTAIN(Tally, sources, &NUMBERING_SCHEMA, source_key(path).text)->value =
        digest_of(text->str, text->len);
    if (sources->len > REMEMBERED)
        g_ptr_array_remove_index(sources,
                                 1); /* the first is the likeliest to have made the table */
}

bool sheet_load_file(Scene *scene, Library *library, const char *path)
{
    g_auto(Import) import = import_new();
    g_autoptr(GString) text = NULL;
    g_autofree char *name = text_printable(path);
    const ImportOutcome outcome = read_path(&import, path, &text, &scene->error);
    if (outcome == IMPORT_IS_SHEET) {
        note_source(scene->table->time->sources, path, text);
        return sheet_load_text(scene, library, name, text->str, text->len);
    }
    g_autofree char *report = NULL;
    g_autofree char *sheet = outcome == IMPORT_READ ? import_to_sheet(&import, scene->table->world,
                                                                      &report, &scene->error)
                                                    : NULL;
    import_clear(&import);
    if (!sheet || !sheet_load_text(scene, library, name, sheet, strlen(sheet)))
        return false;
    /* `check` wants every finding, and a table's log only a line. */
    const bool is_check = scene->editor && scene->editor->refuses_slips;
    g_autofree char *brief = report_in_brief(report);
    tell(scene, NULL, EVENT_IMPORTED, .text = is_check ? report : brief);
    return true;
}

char *sheet_of_imports(const char *const *paths, char **report, GError **error)
{
    g_auto(Import) import = import_new();
    g_autoptr(Table) table = table_new();
    for (const char *const *path = paths; *path; path++) {
        g_autoptr(GString) text = NULL;
        g_autofree char *name = text_printable(*path);
        const ImportOutcome outcome = read_path(&import, *path, &text, error);
        if (outcome == IMPORT_IS_SHEET)
            return fail_null(
                error, "%s is no other tool's file. If it is a sheet file, load takes it as it is",
                name);
        if (outcome == IMPORT_REFUSED)
            return NULL;
    }
    return import_to_sheet(&import, table->world, report, error);
}

Whole sheet_file_digest(const char *path)
{
    g_autoptr(GString) text =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? read_bytes(path, NULL) : NULL;
    return text ? digest_of(text->str, text->len) : UNSET;
}

Whole sheet_loaded_digest(const Table *table, const char *path)
{
    const Tally *source = FIND(Tally, table->time->sources, source_key(path).text);
    return source ? source->value : UNSET;
}
