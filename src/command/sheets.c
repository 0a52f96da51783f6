/* Commands that load sheets and change them. */
#include "base/platform/platform.h"
#include "command/args.h"
#include "command/names.h"
#include "game/acts/soundness.h"
#include "game/intensity/ties.h"
#include "game/revision.h"
#include "game/state/validate.h"
#include "sheet/edit.h"
#include "sheet/export.h"
#include "sheet/files.h"
#include "sheet/load.h"
#include "sheet/reader.h"

#include <glob.h>
#include <string.h>

static bool load_starter(Call *call)
{
    static const char *const FILES[] = {"starter/conditions.yaml", "starter/professions.yaml",
                                        "starter/party.yaml", "starter/foes.yaml"};
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++) {
        g_autofree char *path = platform_data_path(FILES[i]);
        if (!path)
            return reject(call, "%s is missing from this installation", FILES[i]);
        if (!sheet_load_file(&call->scene, call->library, path))
            return false;
    }
    return true;
}

static void offer_files(Call *call)
{
    const Word word = word_at(call, call->at, "");
    g_autoptr(GPtrArray) names = names_from((const char *const[]){"starter", NULL});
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
    if (!quoted && name_equal(path, "starter"))
        return load_starter(call);
    if (g_str_has_prefix(path, "~/"))
        path = call_keep(call, g_build_filename(g_get_home_dir(), path + 2, NULL));
    return sheet_load_file(&call->scene, call->library, path);
}

/* Reads keys and names joined by dots. Those after a first step of "bestiary" are not offered. */
static GPtrArray *read_path(Call *call, Record *root)
{
    GPtrArray *path = call_keep_list(call, texts_new());
    do {
        const Word word = word_at(call, call->at, ".");
        if (call->completing && !*word.end) {
            GPtrArray *steps = call_keep_list(call, edit_next_steps(root, path, 0));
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

/* Sets what the path names to the rest of the line or, if `setting` is false, takes it away. */
static bool edit(Call *call, Record *root, const GPtrArray *path, guint first, bool setting)
{
    if (!setting)
        return edit_unset(root, path, first, &call->scene.error);
    const char *value = arg_rest(call, "the value");
    return value && edit_set(root, path, first, value, &call->scene.error);
}

static void tell_edit(Call *call, const Character *who, const GPtrArray *path, const char *value,
                      bool setting)
{
    const bool blank = name_equal(value, "{}") || name_equal(value, "~");
    tell(&call->scene, who,
         !setting ? EVENT_TAKEN_AWAY
         : blank  ? EVENT_SET_UP
                  : EVENT_EDITED,
         .thing = call_keep(call, texts_join(path, ".")), .text = value + strspn(value, " "));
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

static bool edit_character(Call *call, Whole id, bool setting)
{
    Character *who = table_character(call->scene.table, id);
    g_autoptr(Character) before = RECORD_COPY(Character, who);
    GPtrArray *path = read_path(call, &who->record);
    const char *value = call->at;
    if (!path)
        return false;
    resolve_traits(who, path);
    if (!edit(call, &who->record, path, 0, setting))
        return false;
    tell_edit(call, who, path, value, setting);
    return character_edited(&call->scene, who, before);
}

static bool set(Call *call, const Character *who)
{
    return edit_character(call, who->id, true);
}

static bool unset(Call *call, const Character *who)
{
    return edit_character(call, who->id, false);
}

static bool edit_monster(Call *call, const GPtrArray *path, bool setting)
{
    GError **error = &call->scene.error;
    if (path->len < 2)
        return reject(call, "Name the entry too, as in bestiary.Rat");
    const char *name = path->pdata[1];
    g_autoptr(Character) monster = NULL;
    if (!library_monster(call->library, name, &monster, error) ||
        (!monster && !setting &&
         !squad_check(&(Squad){.name = path->pdata[1]}, call->library, error)))
        return false;
    if (path->len == 2 && !setting)
        return library_put_monster(call->library, name, NULL, error);
    if (!monster || path->len == 2) {
        character_free(monster);
        monster = monster_new(name);
    }
    return edit(call, &monster->record, path, 2, setting) &&
           character_is_sound(call->scene.table->world, monster, error) &&
           library_put_monster(call->library, name, monster, error);
}

static bool acts_remain_sound(Call *call)
{
    const Table *table = call->scene.table;
    const char *key = NULL;
    EACH (const NamedCondition, condition, table->world->conditions)
        if (!named_condition_is_sound(table->world, condition, &key, &call->scene.error))
            return false;
    EACH (const Character, who, table->characters)
        if (!character_is_sound(table->world, who, &call->scene.error))
            return false;
    return true;
}

/* Refuses a change that leaves an encounter or a character naming something that is gone. */
static bool nothing_dangles(Call *call, const World *before)
{
    const World *world = call->scene.table->world;
    EACH (const Encounter, encounter, world->encounters) {
        EACH (const Squad, squad, encounter->squads) {
            if (squad_check(squad, call->library, &call->scene.error))
                continue;
            g_prefix_error(&call->scene.error,
                           "The encounter %s would be broken: ", encounter->name);
            return false;
        }
    }
    return acts_remain_sound(call) &&
           professions_remain(call->scene.table, before, &call->scene.error);
}

static bool edit_world(Call *call, bool setting)
{
    World *world = call->scene.table->world;
    g_autoptr(Record) before = record_copy(&world->record);
    const GPtrArray *path = read_path(call, &world->record);
    const char *value = call->at;
    if (!path ||
        !(name_equal(path->pdata[0], "bestiary") ? edit_monster(call, path, setting)
                                                 : edit(call, &world->record, path, 0, setting)))
        return false;
    tell_edit(call, NULL, path, value, setting);
    settings_changed(&call->scene, &((const World *)before)->rules);
    return nothing_dangles(call, (const World *)before);
}

static bool define(Call *call)
{
    return edit_world(call, true);
}

static bool undefine(Call *call)
{
    return edit_world(call, false);
}

/* A short form keeps meaning the setting that had it first, and later ones come last. */
static const Field *first_setting_for(Call *call, const char *typed)
{
    const GPtrArray *keys = call_keep_list(call, schema_keys(&SETTINGS_SCHEMA, SHEET));
    const Field *newer = schema_field(&SETTINGS_SCHEMA, "initiative", SHEET);
    g_autoptr(GArray) matches = names_matching(keys, typed);
    const Field *first =
        matches->len > 0 ? &SETTINGS_SCHEMA.fields[g_array_index(matches, guint, 0)] : NULL;
    return matches->len > 1 && first < newer &&
                   &SETTINGS_SCHEMA.fields[g_array_index(matches, guint, 1)] >= newer
               ? first
               : schema_field(&SETTINGS_SCHEMA, typed, SHEET);
}

static bool rule(Call *call)
{
    Record *rules = &call->scene.table->world->rules.record;
    g_autoptr(Record) before = record_copy(rules);
    const Word word = word_at(call, call->at, "");
    const Field *field = *word.end ? first_setting_for(call, word.text) : NULL;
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
    if (!edit(call, rules,
              call_keep_list(call, names_from((const char *const[]){field->key, NULL})), 0, true))
        return false;
    tell(&call->scene, NULL, EVENT_RULE_CHANGED, .thing = field->key,
         .text = call_keep(call, field_to_text(rules, field)));
    settings_changed(&call->scene, (const Settings *)before);
    return acts_remain_sound(call);
}

static const Command COMMANDS[] = {
    {"load", "FILE",
     "Add what a sheet file defines, or update it and keep what play has changed. It also imports "
     "a spreadsheet, notes, or another tool's JSON.",
     "load starter", .flags = MAY_GROW, .run = load},
    {"set", "WHO PATH VALUE",
     "Change or add anything on a character, by its path in a sheet. VALUE is YAML.",
     "set Odile abilities.Glow {channel: {Energy: 5}}", .flags = MAY_GROW, .each = set},
    {"unset", "WHO PATH", "Remove something from a character, or put it back to its default.",
     "unset Odile abilities.Glow", .each = unset},
    {"define", "PATH VALUE",
     "The same for the bestiary, encounters, conditions, base and professions.",
     "define bestiary.Rat.stats.Health 2", .flags = MAY_GROW, .run = define},
    {"undefine", "PATH", "Remove something that was defined.", "undefine bestiary.Rat",
     .run = undefine},
    {"rule", "NAME VALUE", "Change a setting.", "rule burst_table sprint", .run = rule},
    {0},
};
const CommandGroup SHEET_COMMANDS = {"Sheets", COMMANDS};
