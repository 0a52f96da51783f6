#include "sheet/editor.h"

#include "game/acts/soundness.h"
#include "game/ground/checks.h"
#include "game/intensity/ties.h"
#include "game/making/making.h"
#include "game/revision.h"
#include "game/state/changes.h"
#include "game/state/validate.h"
#include "sheet/edit.h"
#include "sheet/export.h"
#include "sheet/files.h"
#include "sheet/load.h"

/* Sets what the path names to the act's value or, if it has none, takes that away. */
static bool edit(Scene *scene, Record *root, const Act *act, guint first)
{
    return act->name ? edit_set(root, act->path, first, act->name, &scene->error)
                     : edit_unset(root, act->path, first, &scene->error);
}

static void tell_edit(Scene *scene, const Character *who, const Act *act)
{
    g_autofree char *path = texts_join(act->path, ".");
    const bool blank = act->name && (name_equal(act->name, "{}") || name_equal(act->name, "~"));
    tell(scene, who,
         !act->name ? EVENT_TAKEN_AWAY
         : blank    ? EVENT_SET_UP
                    : EVENT_EDITED,
         .thing = path, .text = act->name);
}

static bool edit_character(Scene *scene, Character *who, const Act *act)
{
    g_autoptr(Character) before = RECORD_COPY(Character, who);
    if (!edit(scene, &who->record, act, 0))
        return false;
    tell_edit(scene, who, act);
    return character_edited(scene, who, before);
}

static bool edit_monster(Scene *scene, Library *library, const Act *act)
{
    GError **error = &scene->error;
    if (act->path->len < 2)
        return refuse(scene, "Name the entry too, as in bestiary.Rat");
    char *name = act->path->pdata[1];
    g_autoptr(Character) monster = NULL;
    if (!library_monster(library, name, &monster, error) ||
        (!monster && !act->name && !squad_check(&(Squad){.name = name}, library, error)))
        return false;
    if (act->path->len == 2 && !act->name)
        return library_put_monster(library, name, NULL, error);
    if (!monster || act->path->len == 2) {
        character_free(monster);
        monster = monster_new(name);
    }
    return edit(scene, &monster->record, act, 2) &&
           character_is_sound(scene->table->world, monster, error) &&
           library_put_monster(library, name, monster, error);
}

static bool acts_remain_sound(Scene *scene)
{
    const Table *table = scene->table;
    const char *key = NULL;
    EACH (const NamedCondition, condition, table->world->conditions)
        if (!named_condition_is_sound(table->world, condition, &key, &scene->error))
            return false;
    EACH (const Character, who, table->characters)
        if (!character_is_sound(table->world, who, &scene->error))
            return false;
    return true;
}

/* Refuses a change that leaves an encounter or a character naming something that is gone. */
static bool nothing_dangles(Scene *scene, Library *library, const World *before)
{
    EACH (const Encounter, encounter, scene->table->world->encounters) {
        EACH (const Squad, squad, encounter->squads) {
            if (squad_check(squad, library, &scene->error))
                continue;
            g_prefix_error(&scene->error, "The encounter %s would be broken: ", encounter->name);
            return false;
        }
    }
    return acts_remain_sound(scene) && templates_are_sound(scene->table->world, &scene->error) &&
           ground_is_sound(scene->table, &scene->error) &&
           professions_remain(scene->table, before, &scene->error);
}

static bool edit_world(Scene *scene, Library *library, const Act *act)
{
    g_autoptr(Record) before = record_share(&scene->table->world->record);
    if (!(name_equal(act->path->pdata[0], "bestiary")
              ? edit_monster(scene, library, act)
              : edit(scene, &table_edit_world(scene->table)->record, act, 0)))
        return false;
    tell_edit(scene, NULL, act);
    settings_changed(scene, &((const World *)before)->rules);
    meanings_changed(scene->table);
    return nothing_dangles(scene, library, (const World *)before);
}

static bool edit_rule(Scene *scene, const Act *act)
{
    g_autoptr(Record) before = record_share(&scene->table->world->record);
    Record *rules = &table_edit_world(scene->table)->rules.record;
    if (!edit(scene, rules, act, 0))
        return false;
    const Field *field = schema_field(&SETTINGS_SCHEMA, act->path->pdata[0], WRITTEN);
    g_autofree char *value = field_to_text(rules, field);
    tell(scene, NULL, EVENT_RULE_CHANGED, .thing = field->key, .text = value);
    settings_changed(scene, &((const World *)before)->rules);
    return acts_remain_sound(scene);
}

static bool play_on_sheets(SheetEditor *editor, Scene *scene, Character *who, const Act *act)
{
    Library *library = ((LibraryEditor *)editor)->library;
    if (act->kind == ACT_LOAD)
        return sheet_load_file(scene, library, act->name);
    if (!act->path || act->path->len == 0)
        return refuse(scene, "Name what to change");
    if (who)
        return edit_character(scene, who, act);
    return act->kind == ACT_RULE ? edit_rule(scene, act) : edit_world(scene, library, act);
}

/* "summon 2 Ghouls" means the Ghoul. */
static Character *copy_monster(SheetEditor *editor, const char *name, GError **error)
{
    Library *library = ((LibraryEditor *)editor)->library;
    Character *monster = NULL;
    if (!library_monster(library, name, &monster, error) || monster)
        return monster;
    g_autoptr(GPtrArray) names = library_monster_names(library, error);
    EACH_OF (const char, known, names ? names->len : 0, names->pdata[known_at])
        if (name_is_plural_of(name, known))
            return library_monster(library, known, &monster, error) ? monster : NULL;
    return names ? fail_null(error, "%s is not in the bestiary", name) : NULL;
}

LibraryEditor library_editor(Library *library)
{
    return (LibraryEditor){{.play = play_on_sheets, .monster = copy_monster}, library};
}
