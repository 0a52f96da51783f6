#include "sheet/import/import.h"

#include "base/fault.h"
#include "base/limits.h"
#include "sheet/export.h"
#include "sheet/import/complete.h"
#include "sheet/import/convert.h"
#include "sheet/import/loose_json.h"
#include "sheet/import/patterns.h"
#include "sheet/import/readers.h"
#include "sheet/import/unique_names.h"

#define CHAPTERS "(rules|base|conditions|professions|bestiary|encounters|characters|x-[^:\\n]*)"
#define AS_CSV "; save it as CSV"

static const struct {
    const char *start, *what;
} SIGNATURES[] = {
    {"SQLite format 3",
     "a table or another database, and no sheet file: tabletick export makes one"},
    {"PK\x03\x04", "a workbook, a document or another zip file" AS_CSV ", or unpack it"},
    {"\xd0\xcf\x11\xe0", "an Excel or Word file" AS_CSV},
    {"%PDF-", "a PDF; copy its stat blocks into a spreadsheet or notes"},
    {"{\\rtf", "rich text; save it as plain text"},
    {"\x89PNG", "a picture"},
    {"\xff\xd8\xff", "a picture"},
    {"\x1f\x8b", "compressed; unpack it first"},
};

Import import_new(void)
{
    return (Import){statblocks_new(), 0, NULL};
}

void import_clear(Import *import)
{
    g_clear_pointer(&import->blocks, g_ptr_array_unref);
    g_clear_pointer(&import->unknown, g_free);
}

/* Stat blocks may be alone, in a list, or under keys, and Improved Initiative saves them as text.
 */
static void gather(Import *import, const json_t *json, int depth)
{
    enum { DEEPEST = 3 };
    GPtrArray *blocks = import->blocks;
    import->unknown = import->unknown ? import->unknown : unknown_shape(json);
    if (import->unknown || depth > DEEPEST || blocks->len > LIMIT_BESTIARY ||
        read_foundry(blocks, json) || read_improved_initiative(blocks, json) ||
        read_open5e_v2(blocks, json) || read_open5e_v1(blocks, json) || read_srd(blocks, json) ||
        read_labelled(blocks, json))
        return;
    const char *text = json_string_value(json);
    g_autoptr(json_t) within = text && *text == '{' ? json_loads(text, 0, NULL) : NULL;
    if (within)
        gather(import, within, depth);
    EACH_MEMBER (key, json)
        gather(import, json_object_get(json, key), depth + 1);
    EACH_ELEMENT (element, json) {
        const guint before = blocks->len;
        gather(import, element, depth + 1);
        import->passed_over += depth == 0 && blocks->len == before;
    }
}

static bool is_sheet(const json_t *json)
{
    EACH_MEMBER (key, json)
        if (pattern_matches("^" CHAPTERS "$", key))
            return true;
    return json_is_object(json) && json_object_size(json) == 0;
}

static ImportOutcome outcome(bool read)
{
    return read ? IMPORT_READ : IMPORT_REFUSED;
}

/* A sheet file may be written between braces too. */
static ImportOutcome read_json(Import *import, const char *name, const char *text, GError **error)
{
    Whole values = 0;
    for (const char *at = text; *at; at++)
        values += *at == ',' || *at == ':';
    if (values > LIMIT_SHEET_VALUES)
        return *text == '{'
                   ? IMPORT_IS_SHEET
                   : outcome(fail(error, "1:1: This is past the limit of %s keys and values",
                                  whole_text(LIMIT_SHEET_VALUES).text));
    const bool is_named_so = pattern_matches("\\.json$", name);
    const guint before = import->blocks->len;
    json_error_t slip;
    g_autoptr(json_t) json = json_loads(text, 0, &slip);
    if (!json && is_named_so && !pattern_matches("^\\{\\s*[\"']?" CHAPTERS "[\"']?\\s*:", text))
        return outcome(fail(error, "%d:%d: This isn't valid JSON: %s", slip.line,
                            MAX(slip.column, 1), slip.text));
    if (!json || is_sheet(json))
        return IMPORT_IS_SHEET;
    gather(import, json, 0);
    if (import->unknown)
        return outcome(fail(error, "1:1: This is %s", import->unknown));
    if (import->blocks->len == before && !is_named_so && json_is_object(json))
        return IMPORT_IS_SHEET;
    return outcome(import->blocks->len > before ||
                   fail(error,
                        "1:1: This is JSON, but it holds no stat block: that needs "
                        "at least a name and hit points, as in {\"name\": \"Rat\", \"hp\": 2}"));
}

/* Foundry keeps the source of its packs as YAML. */
static ImportOutcome read_yaml_actor(Import *import, const char *text, GError **error)
{
    g_autoptr(GPtrArray) faults = faults_new();
    g_autoptr(Tree) tree = tree_parse(text, strlen(text), faults);
    if (faults->len > 0) {
        const SheetFault *fault = faults->pdata[0];
        return outcome(fail(error, "%d:%d: %s", fault->at.line, fault->at.column, fault->message));
    }
    g_autoptr(json_t) json = json_of_node(tree->root);
    const guint before = import->blocks->len;
    gather(import, json, 0);
    if (import->unknown)
        return outcome(fail(error, "1:1: This is %s", import->unknown));
    return import->blocks->len > before ? IMPORT_READ : IMPORT_IS_SHEET;
}

/* Without a byte-order mark, and with one kind of line ending. NULL if it isn't UTF-8. */
static char *text_of(const char *bytes, size_t size, GError **error)
{
    const char *end = NULL;
    if (!g_utf8_validate_len(bytes, size, &end)) {
        int line = 1;
        for (const char *at = bytes; at < end; at++)
            line += *at == '\n';
        return fail_null(
            error,
            "%d:1: This isn't UTF-8 text; save the file as UTF-8, which Excel calls CSV UTF-8",
            line);
    }
    GString *text = g_string_sized_new(size);
    for (const char *at = g_str_has_prefix(bytes, "\xef\xbb\xbf") ? bytes + 3 : bytes; *at; at++)
        if (*at != '\r' || at[1] != '\n')
            g_string_append_c(text, *at == '\r' ? '\n' : *at);
    return g_string_free(text, FALSE);
}

static bool read_titled_note(Import *import, const char *name, const char *text, GError **error)
{
    g_autofree char *file = g_path_get_basename(name);
    g_autofree char *title = pattern_replace("\\.\\w+$", file, "");
    return read_note(import->blocks, text, title, error);
}

static ImportOutcome read_text(Import *import, const char *name, const char *text, GError **error)
{
    const char *start = text + strspn(text, " \t\n");
    const guint before = import->blocks->len;
    const bool is_note = pattern_matches("\\.(md|markdown)$", name);
    const bool is_yaml = pattern_matches("\\.ya?ml$", name);
    if ((*start == '[' || *start == '{') && !is_note)
        return read_json(import, name, text, error);
    if (!(is_note && strstr(text, "```")) &&
        pattern_matches("(?m)^[\"']?" CHAPTERS "[\"']? *:", text) &&
        !pattern_matches("\\.[ct]sv$", name))
        return IMPORT_IS_SHEET;
    if (is_yaml && pattern_matches("(?m)^system:", text))
        return read_yaml_actor(import, text, error);
    if (is_note || (!is_yaml && (strstr(text, "```statblock") || strstr(text, "```yaml"))))
        return outcome(read_titled_note(import, name, text, error) &&
                       (import->blocks->len > before ||
                        fail(error, "1:1: This is Markdown, but no statblock or yaml fence in it "
                                    "gives a creature's hp or ac, and nor does its frontmatter")));
    if (pattern_matches("\\.[ct]sv$", name) || looks_like_spreadsheet(text))
        return outcome(read_spreadsheet(import->blocks, text, error) &&
                       (import->blocks->len > before ||
                        fail(error, "1:1: This spreadsheet has no rows below its headers")));
    if (*start == '<' && start[1] != '<')
        return outcome(fail(
            error,
            "1:1: This is XML or HTML, which Tabletick doesn't read; export it as CSV or JSON"));
    if (is_yaml || !*start || pattern_matches("^(#|-|%|[^\\n]*:)", start))
        return IMPORT_IS_SHEET;
    return outcome(fail(error, "1:1: This is plain text, and no sheet file. As a spreadsheet, it "
                               "needs a row of headers such as: Name,HP,AC"));
}

ImportOutcome import_read(Import *import, const char *name, const char *text, size_t size,
                          GError **error)
{
    for (size_t i = 0; i < G_N_ELEMENTS(SIGNATURES); i++)
        if (g_str_has_prefix(text, SIGNATURES[i].start))
            return outcome(fail(error, "%s is %s", name, SIGNATURES[i].what));
    /* The YAML reader takes UTF-16 too, and has its own words for what it can't take. */
    const bool is_foreign = pattern_matches("\\.(csv|tsv|txt|md|markdown|json)$", name);
    g_autofree char *clean = text_of(text, size, is_foreign ? error : NULL);
    const ImportOutcome read = clean        ? read_text(import, name, clean, error)
                               : is_foreign ? IMPORT_REFUSED
                                            : IMPORT_IS_SHEET;
    if (read == IMPORT_REFUSED)
        g_prefix_error(error, "%s:", name);
    return read;
}

bool import_read_note(Import *import, const char *name, const char *text, size_t size,
                      GError **error)
{
    const guint before = import->blocks->len;
    g_autofree char *clean = text_of(text, size, error);
    if (!clean || !read_titled_note(import, name, clean, error)) {
        g_prefix_error(error, "%s:", name);
        return false;
    }
    import->passed_over += import->blocks->len == before;
    return true;
}

char *import_to_sheet(Import *import, const World *world, char **report, GError **error)
{
    if (import->blocks->len > LIMIT_BESTIARY)
        return fail_null(error, "The limit is %s stat blocks", whole_text(LIMIT_BESTIARY).text);
    g_autoptr(GPtrArray) sheets = list_new();
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_auto(Findings) findings = findings_new();
    g_auto(Brought) brought = brought_new(world);
    Bulk bulk = {0};
    if (!statblocks_inherit(import->blocks))
        return fail_null(error, "As a sheet file, that is past the limit of 16 MB");
    EACH (StatBlock, block, import->blocks) {
        g_autofree char *name =
            name_unused(block->facts[FACT_NAME] ? block->facts[FACT_NAME] : "", taken);
        statblock_complete(block, world->rules.damage_kinds);
        g_ptr_array_add(sheets, statblock_to_sheet(block, name, world, &brought, &findings));
        g_ptr_array_set_size(block->features, 0);
        record_add_bulk(sheets->pdata[block_at], &bulk);
        if (bulk.text > LIMIT_SHEET_BYTES)
            return fail_null(error, "As a sheet file, that is past the limit of 16 MB");
    }
    findings.blocks = import->blocks->len;
    findings.passed_over = import->passed_over;
    if (brought.lacks_d20)
        texts_add(findings.lines,
                  "d20.yaml is missing from this installation, so conditions are only labels");
    *report = findings_report(&findings);
    g_autofree char *creatures = sheet_write(sheets, error);
    g_autofree char *conditions = creatures ? brought_text(&brought, error) : NULL;
    return conditions ? g_strconcat(creatures, *conditions ? "\n" : "", conditions, NULL) : NULL;
}
