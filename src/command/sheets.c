/* Commands that load sheets and change them. */
#include "base/platform/platform.h"
#include "command/args.h"
#include "command/names.h"
#include "sheet/edit.h"
#include "sheet/files.h"
#include "sheet/reader.h"

#include <glob.h>
#include <string.h>

/* The sheet files that come with the program. */
static const struct {
    const char *name;
    const char *files[7];
} SETS[] = {
    {"starter",
     {"starter/conditions.yaml", "starter/professions.yaml", "starter/library.yaml",
      "starter/party.yaml", "starter/maps.yaml", "starter/foes.yaml"}},
    {"library",
     {"starter/conditions.yaml", "starter/professions.yaml", "starter/library.yaml",
      "starter/maps.yaml", "starter/foes.yaml"}},
    {"d20", {"d20.yaml"}},
};

/* A set that is partly there is completed, which keeps what has been changed of that part. */
static bool load_set(Call *call, const char *const *files)
{
    g_autoptr(GPtrArray) all = texts_new();
    g_autoptr(GPtrArray) missing = texts_new();
    for (; *files; files++) {
        g_autofree char *path = platform_data_path(*files);
        if (!path)
            return reject(call, "%s is missing from this installation", *files);
        texts_add(all, "%s", path);
        if (sheet_loaded_digest(call->scene.table, path) != sheet_file_digest(path))
            texts_add(missing, "%s", path);
    }
    EACH (const char, path, missing->len > 0 ? missing : all)
        if (!play(call, ACT_LOAD, .name = path))
            return false;
    return true;
}

static void offer_files(Call *call)
{
    const Word word = word_at(call, call->at, "");
    g_autoptr(GPtrArray) names = texts_new();
    for (size_t i = 0; i < G_N_ELEMENTS(SETS); i++)
        texts_add(names, "%s", SETS[i].name);
    g_autofree char *pattern = g_strconcat(word.text, "*", NULL);
    glob_t found = {0};
    glob(pattern, GLOB_MARK, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        if (g_utf8_validate(path, -1, NULL) &&
            g_regex_match_simple("(/|\\.(ya?ml|json|md|[ct]sv))$", path, G_REGEX_CASELESS, 0))
            texts_add(names, "%s", path);
    }
    globfree(&found);
    arg_offer(call, word, names, false);
    call->offer_goes_on =
        call->offers->len == 1 && g_file_test(call->offers->pdata[0], G_FILE_TEST_IS_DIR);
}

static bool load(Call *call)
{
    if (call->completing)
        offer_files(call);
    const bool quoted = *word_at(call, call->at, "").start == '"';
    const char *path = quoted ? arg_word(call, "the file") : arg_rest(call, "the file");
    if (!path || !past_preview(&call->scene, "reads %s", path))
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(SETS); i++)
        if (!quoted && name_equal(path, SETS[i].name))
            return load_set(call, SETS[i].files);
    if (g_str_has_prefix(path, "~/"))
        path = call_keep(call, g_build_filename(g_get_home_dir(), path + 2, NULL));
    return play(call, ACT_LOAD, .name = path);
}

/* Reads keys and names joined by dots. Those after a first step of "bestiary" are not offered. */
static GPtrArray *read_path(Call *call, const Record *root)
{
    GPtrArray *path = call_keep_list(call, texts_new());
    do {
        const Word word = word_at(call, call->at, ".");
        if (call->completing && !*word.end) {
            g_autoptr(Record) scratch = record_copy(root);
            GPtrArray *steps = call_keep_list(call, edit_next_steps(scratch, path, 0));
            if (path->len == 0 && root->schema == &WORLD_SCHEMA)
                texts_add(steps, "bestiary");
            call->offer_goes_on = arg_offer(call, word, steps, true);
        }
        const char *step = arg_new_name(call, ".");
        if (!step)
            return NULL;
        texts_add(path, "%s", step);
    } while (*call->at == '.' && arg_sign(call, '.'));
    return path;
}

/* `show --json` lists both kinds of trait together, so a path may too. */
static void resolve_traits(const Character *who, GPtrArray *path)
{
    const Trait *trait = path->len > 1 && name_equal(path->pdata[0], "traits")
                             ? character_trait(who, path->pdata[1])
                             : NULL;
    if (trait)
        text_set((char **)&path->pdata[0], trait_is_attribute(trait) ? "attributes" : "skills");
}

/* The rest of the line is the value, for the kinds of act that have one. */
static bool play_edit(Call *call, ActKind kind, Whole who, const GPtrArray *path)
{
    const bool removes = kind == ACT_UNSET || kind == ACT_UNDEFINE;
    const char *value = path && !removes ? arg_rest(call, "the value") : NULL;
    return path && (removes || value) && play(call, kind, .who = who, .path = path, .name = value);
}

static bool edit_character(Call *call, ActKind kind, const Character *who)
{
    GPtrArray *path = read_path(call, &who->record);
    if (path)
        resolve_traits(who, path);
    return play_edit(call, kind, who->id, path);
}

static bool set(Call *call, const Character *who)
{
    return edit_character(call, ACT_SET, who);
}

static bool unset(Call *call, const Character *who)
{
    return edit_character(call, ACT_UNSET, who);
}

static bool define(Call *call)
{
    return play_edit(call, ACT_DEFINE, 0, read_path(call, &call->scene.table->world->record));
}

static bool undefine(Call *call)
{
    return play_edit(call, ACT_UNDEFINE, 0, read_path(call, &call->scene.table->world->record));
}

static bool rule(Call *call)
{
    const Word word = word_at(call, call->at, "");
    const Field *field = *word.end ? schema_field(&SETTINGS_SCHEMA, word.text, SHEET) : NULL;
    if (field) {
        call->at = word.end;
    } else {
        const int index =
            arg_name(call, call_keep_list(call, schema_keys(&SETTINGS_SCHEMA, SHEET)), "setting");
        if (index < 0)
            return false;
        field = &SETTINGS_SCHEMA.fields[index];
    }
    if (field->choices)
        arg_offer(call, word_at(call, call->at, ""),
                  call_keep_list(call, names_from(field->choices)), false);
    return play_edit(call, ACT_RULE, 0,
                     call_keep_list(call, names_from((const char *const[]){field->key, NULL})));
}

static const Command COMMANDS[] = {
    {"load", "FILE | starter | library | d20",
     "Add what a sheet file defines, or update it and keep what play has changed. It also imports "
     "a spreadsheet, notes, or another tool's JSON. library is the starter set without its party.",
     "load starter", .flags = MAY_GROW, .run = load},
    {"set", "WHO PATH VALUE",
     "Change or add anything on a character, by its path in a sheet. VALUE is YAML.",
     "set Odile abilities.Glow {channel: {Energy: 5}}", .flags = MAY_GROW, .each = set},
    {"unset", "WHO PATH", "Remove something from a character, or put it back to its default.",
     "unset Odile abilities.Glow", .each = unset},
    {"define", "PATH VALUE",
     "The same for the bestiary, encounters, conditions, terrain, maps, base, professions and "
     "library.",
     "define bestiary.Rat.stats.Health 2", .flags = MAY_GROW, .run = define},
    {"undefine", "PATH", "Remove something that was defined.", "undefine bestiary.Rat",
     .run = undefine},
    {"rule", "NAME VALUE", "Change a setting.", "rule burst_table sprint", .run = rule},
    {0},
};
const CommandGroup SHEET_COMMANDS = {"Sheets", COMMANDS};
