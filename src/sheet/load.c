#include "sheet/load.h"

#include "base/few.h"
#include "base/limits.h"
#include "game/acts/reading.h"
#include "game/acts/soundness.h"
#include "game/ground/checks.h"
#include "game/making/making.h"
#include "game/revision.h"
#include "game/state/changes.h"
#include "game/state/validate.h"
#include "sheet/moment.h"
#include "sheet/reader.h"

#include <string.h>

/* In the order that they are read, as each may need those before it. */
typedef enum {
    RULES,
    BASE,
    CONDITIONS,
    TERRAIN,
    MAPS,
    PROFESSIONS,
    LIBRARY,
    BESTIARY,
    ENCOUNTERS,
    CHARACTERS,
    MOMENT,
    CHAPTERS
} Chapter;
static const char *const CHAPTER_NAMES[] = {"rules",      "base",        "conditions", "terrain",
                                            "maps",       "professions", "library",    "bestiary",
                                            "encounters", "characters",  "moment",     NULL};

typedef struct {
    Reader reader;
    Scene *scene;
    Library *library;
    const char *text; /* of the file, which is `size` bytes */
    size_t size;
    Whole counts[CHAPTERS];
    GPtrArray *replaced;      /* names that were already defined, and differently */
    GPtrArray *healthless;    /* names that have stats, but not the one that takes them down */
    GPtrArray *announced;     /* abilities with a clause that no rule plays */
    GHashTable *former_names; /* see library_loaded_ids */
    const GArray *siblings;   /* of Pair: the section being read */
    Bulk bulk, bulk_before;   /* with the characters that have joined so far, and without */
} Loading;

/* Turns a refusal into a fault at its place in the file. */
static void blame(Loading *loading, Position at)
{
    faults_add(loading->reader.faults, at, "%s", loading->scene->error->message);
    g_clear_error(&loading->scene->error);
}

static void check_bandwidths(Loading *loading, const Pair *entry, const Character *sheet)
{
    g_autoptr(Character) derived = RECORD_COPY(Character, sheet);
    character_derive(derived, table_rules(loading->scene->table));
    EACH (const Stat, stat, sheet->stats) {
        const Stat *full = derived->stats->pdata[stat_at];
        const char *const path[] = {"stats", stat->name, "bandwidth", NULL};
        if (!stat->dice && stat->bandwidth > full->max)
            faults_add(loading->reader.faults, node_locate(entry->value, entry->key->at, path),
                       "%s's bandwidth of %lld is above its max of %lld", stat->name,
                       stat->bandwidth, full->max);
    }
}

static void read_character(Loading *loading, const Pair *entry, Character *sheet)
{
    read_record(&loading->reader, entry->value, &sheet->record);
    g_autoptr(GPtrArray) flaws = character_validate(loading->scene->table->world, sheet);
    EACH (const Flaw, flaw, flaws)
        faults_add(loading->reader.faults, node_locate(entry->value, entry->key->at, flaw->path),
                   "%s", flaw->message);
    check_bandwidths(loading, entry, sheet);
    g_autoptr(GPtrArray) abilities = character_usables(sheet);
    EACH (const Ability, ability, abilities)
        if (ability_announces(ability))
            texts_add(loading->announced, "%s's %s", sheet->name, ability->name);
    if (sheet->stats->len > 0 && !character_stat(sheet, table_rules(loading->scene->table)->health))
        texts_add(loading->healthless, "%s", sheet->name);
}

/* The character that this sheet made, if it has been renamed and the file doesn't have its new
 * name. */
static Character *renamed_from(const Loading *loading, const char *name)
{
    g_autofree char *key = name_key(name);
    const Whole *id = g_hash_table_lookup(loading->former_names, key);
    Character *who = id ? table_character(loading->scene->table, *id) : NULL;
    for (guint i = 0; who && i < loading->siblings->len; i++)
        if (name_equal(g_array_index(loading->siblings, Pair, i).key->text, who->name))
            return NULL;
    return who;
}

static bool reload(Loading *loading, Character *who, const Character *sheet)
{
    g_autoptr(Character) old = NULL;
    if (!library_loaded(loading->library, who->id, &old, &loading->scene->error))
        return false;
    /* A snapshot never displaces a sheet as the one that later edits are measured from. */
    if (!sheet_is_snapshot(sheet) || !old || sheet_is_snapshot(old))
        library_put_loaded(loading->library, who->id, sheet);
    return character_reload(loading->scene, who, old, sheet);
}

static bool load_character(Loading *loading, const Pair *entry)
{
    g_autoptr(Character) sheet = character_new(entry->key->text);
    read_character(loading, entry, sheet);
    if (loading->reader.faults->len > 0)
        return true;
    Character *who = table_named(loading->scene->table, sheet->name);
    if (!who && (who = renamed_from(loading, sheet->name)))
        tell(loading->scene, who, EVENT_SHEET_FINDS, .thing = sheet->name);
    if (who)
        return reload(loading, table_touch(loading->scene->table, who), sheet);
    const Character *newcomer = character_load(loading->scene, sheet);
    if (!newcomer)
        return false;
    library_put_loaded(loading->library, newcomer->id, sheet);
    record_add_bulk(&newcomer->record, &loading->bulk);
    return bulk_may_grow(loading->bulk_before, loading->bulk, &loading->scene->error);
}

static void note_replacement(Loading *loading, const Record *old, const Record *new)
{
    if (old && !record_equal(old, new))
        texts_add(loading->replaced, "%s", old->name);
}

static bool load_monster(Loading *loading, const Pair *entry)
{
    /* Entries go to the library one at a time, so they don't add up in memory. */
    const Whole entries = loading->reader.entries;
    g_autoptr(Character) monster = monster_new(entry->key->text);
    read_character(loading, entry, monster);
    loading->reader.entries = entries;
    g_autoptr(Character) old = NULL;
    if (!library_monster(loading->library, monster->name, &old, &loading->scene->error))
        return false;
    note_replacement(loading, (const Record *)old, &monster->record);
    return library_put_monster(loading->library, monster->name, monster, &loading->scene->error);
}

static Record *load_into(Loading *loading, const Pair *entry, GPtrArray *list, const Schema *schema)
{
    if (list->len >= LIMIT_LIST && !list_find(list, entry->key->text))
        return refuse_null(loading->scene, "The limit is %s %ss", whole_text(LIMIT_LIST).text,
                           schema->noun);
    const Record *held = list_find(list, entry->key->text);
    g_autoptr(Record) old = held ? record_copy(held) : NULL;
    Record *item = list_obtain(list, schema, entry->key->text);
    record_reset(item);
    read_record(&loading->reader, entry->value, item);
    note_replacement(loading, old, item);
    return item;
}

bool squad_check(const Squad *squad, Library *library, GError **error)
{
    g_autoptr(Character) monster = NULL;
    if (!library_monster(library, squad->name, &monster, error))
        return false;
    if (monster)
        return true;
    g_autoptr(GPtrArray) names = library_monster_names(library, NULL);
    g_autofree char *hint = names_hint(names, squad->name);
    return fail(error, "%s is not in the bestiary%s", squad->name, hint);
}

static bool load_encounter(Loading *loading, const Pair *entry)
{
    const Encounter *encounter = (Encounter *)load_into(
        loading, entry, loading->scene->table->world->encounters, &ENCOUNTER_SCHEMA);
    if (!encounter)
        return false;
    EACH (const Squad, squad, encounter->squads)
        if (loading->reader.faults->len < LIMIT_LIST / 10 &&
            !squad_check(squad, loading->library, &loading->scene->error))
            blame(loading, node_locate(entry->value, entry->key->at,
                                       (const char *const[]){squad->name, NULL}));
    EACH (const Squad, squad, encounter->squads)
        if (!squad_spaces_are_sound(loading->scene->table->world, encounter, squad,
                                    &loading->scene->error))
            blame(loading, node_locate(entry->value, entry->key->at,
                                       (const char *const[]){squad->name, "space", NULL}));
    return true;
}

static bool load_condition(Loading *loading, const Pair *entry)
{
    const World *world = loading->scene->table->world;
    const NamedCondition *condition =
        (NamedCondition *)load_into(loading, entry, world->conditions, &NAMED_CONDITION_SCHEMA);
    const char *path[] = {NULL, NULL};
    if (condition && !named_condition_is_sound(world, condition, &path[0], &loading->scene->error))
        blame(loading, node_locate(entry->value, entry->key->at, path));
    return condition != NULL;
}

static bool load_terrain(Loading *loading, const Pair *entry)
{
    return load_into(loading, entry, loading->scene->table->world->terrain, &TERRAIN_SCHEMA) !=
           NULL;
}

/* Once all are read, as two may have swapped their marks. */
static void check_terrain(Loading *loading, const GArray *entries)
{
    const World *world = loading->scene->table->world;
    const bool read_well = loading->reader.faults->len == 0;
    EACH_IN (const Pair, entry, entries) {
        const Terrain *terrain = read_well ? FIND(Terrain, world->terrain, entry->key->text) : NULL;
        const char *path[] = {NULL, NULL};
        if (terrain && !terrain_is_sound(world, terrain, &path[0], &loading->scene->error))
            blame(loading, node_locate(entry->value, entry->key->at, path));
    }
}

/* Where a space of a map stands in the file, if its rows are a block under a |. */
static Position position_of_space(const Loading *loading, const Node *rows, Spot spot)
{
    const char *at = loading->text;
    const char *end = at + loading->size;
    for (int line = 0; line < rows->at.line && at < end; at++)
        line += *at == '\n';
    int indent = 0;
    while (at + indent < end && at[indent] == ' ')
        indent++;
    const bool is_block = !rows->plain && strchr(rows->text, '\n') && indent > 0;
    return is_block ? (Position){rows->at.line + 1 + spot.row, indent + 1 + spot.column} : rows->at;
}

static bool load_map(Loading *loading, const Pair *entry)
{
    const World *world = loading->scene->table->world;
    GError **error = &loading->scene->error;
    const Node *rows = entry->value;
    Spot spot = {0};
    bool fault = rows->kind <= NODE_SCALAR &&
                 rows_fault(rows->kind == NODE_NULL ? "" : rows->text, &spot, error);
    const NamedMap *map =
        fault ? NULL : (const NamedMap *)load_into(loading, entry, world->maps, &MAP_SCHEMA);
    const Space unknown = map ? marks_fault(world, map->marks, error) : NOWHERE;
    if (unknown) {
        spot = (Spot){space_column(unknown), space_row(unknown)};
        fault = true;
    }
    if (fault) {
        g_prefix_error(error, "%s: ", entry->key->text);
        blame(loading,
              rows->kind == NODE_NULL ? entry->key->at : position_of_space(loading, rows, spot));
    }
    return fault || map;
}

static bool load_named(Loading *loading, Chapter section, const Pair *entry)
{
    if (section == TERRAIN || section == MAPS)
        return (section == TERRAIN ? load_terrain : load_map)(loading, entry);
    if (section == PROFESSIONS)
        return load_into(loading, entry, loading->scene->table->world->professions,
                         &PROFESSION_SCHEMA) != NULL;
    if (section == CONDITIONS)
        return load_condition(loading, entry);
    if (section == ENCOUNTERS)
        return load_encounter(loading, entry);
    return section == BESTIARY ? load_monster(loading, entry) : load_character(loading, entry);
}

static void load_library(Loading *loading, World *world, const Node *node)
{
    g_autoptr(Record) more = record_new(&ABILITY_LIBRARY_SCHEMA, NULL);
    read_record(&loading->reader, node, more);
    const AbilityLibrary *library = (const AbilityLibrary *)more;
    EACH (const Record, ability, library->tatha.abilities)
        note_replacement(loading, list_find(world->library.tatha.abilities, ability->name),
                         ability);
    EACH (const Record, ability, library->manifest.abilities)
        note_replacement(loading, list_find(world->library.manifest.abilities, ability->name),
                         ability);
    ability_library_extend(&world->library, library);
    loading->counts[LIBRARY] = library->tatha.abilities->len + library->manifest.abilities->len;
}

static void load_base(Loading *loading, World *world, const Node *node)
{
    g_autoptr(Record) old = record_copy(&world->base.record);
    record_reset(&world->base.record);
    const bool was_blank = record_equal(old, &world->base.record);
    read_record(&loading->reader, node, &world->base.record);
    if (!was_blank && !record_equal(old, &world->base.record))
        texts_add(loading->replaced, "base");
}

static void load_rules(Loading *loading, World *world, const Node *node)
{
    g_autoptr(Record) before = record_copy(&world->rules.record);
    read_record(&loading->reader, node, &world->rules.record);
    settings_changed(loading->scene, (const Settings *)before);
}

static void load_entries(Loading *loading, Chapter section, const Node *node)
{
    g_autoptr(GArray) entries = reader_entries(&loading->reader, node, CHAPTER_NAMES[section]);
    const Whole most = section == CHARACTERS ? LIMIT_CHARACTERS : LIMIT_BESTIARY;
    loading->counts[section] = entries->len;
    loading->siblings = entries;
    g_autoptr(GHashTable) former_names =
        section == CHARACTERS
            ? library_loaded_ids(loading->library, loading->scene->table->characters)
            : NULL;
    loading->former_names = former_names;
    if (entries->len > most) {
        faults_add(loading->reader.faults, node->at, "The limit is %s entries under %s",
                   whole_text(most).text, CHAPTER_NAMES[section]);
        return;
    }
    for (guint i = 0; i < entries->len; i++) {
        const Pair *entry = &g_array_index(entries, Pair, i);
        if (reader_name(&loading->reader, entry) && !load_named(loading, section, entry))
            blame(loading, entry->key->at);
    }
    if (section == TERRAIN)
        check_terrain(loading, entries);
}

static void load_section(Loading *loading, Chapter section, const Node *node)
{
    if (section == MOMENT) {
        g_autoptr(Record) moment = record_new(&MOMENT_SCHEMA, NULL);
        read_record(&loading->reader, node, moment);
        if (loading->reader.faults->len == 0 && !moment_restore(loading->scene, moment))
            blame(loading, node->at);
        return;
    }
    World *world = table_edit_world(loading->scene->table);
    if (section == RULES)
        load_rules(loading, world, node);
    else if (section == BASE)
        load_base(loading, world, node);
    else if (section == LIBRARY)
        load_library(loading, world, node);
    else
        load_entries(loading, section, node);
}

static void load_root(Loading *loading, const Node *root)
{
    const Node *sections[CHAPTERS] = {NULL};
    g_autoptr(GPtrArray) names = names_from(CHAPTER_NAMES);
    g_autoptr(GArray) entries = reader_entries(&loading->reader, root, "A sheet file");
    for (guint i = 0; i < entries->len; i++) {
        const Pair *entry = &g_array_index(entries, Pair, i);
        Chapter section = RULES;
        while (section < CHAPTERS && !name_equal(CHAPTER_NAMES[section], entry->key->text))
            section++;
        if (section < CHAPTERS) {
            sections[section] = entry->value;
        } else if (!g_str_has_prefix(entry->key->text, "x-")) { /* a place to keep anchors */
            g_autofree char *hint = names_hint(names, entry->key->text);
            g_autofree char *shown = text_excerpt(entry->key->text);
            faults_add(loading->reader.faults, entry->key->at, "\"%s\" is not a top-level key%s%s",
                       shown, hint,
                       names_nearest(names, entry->key->text)
                           ? ""
                           : "; the party goes under characters, and monsters under bestiary");
        }
    }
    for (Chapter section = RULES; section < CHAPTERS; section++)
        if (sections[section])
            load_section(loading, section, sections[section]);
    const bool of_ground = sections[TERRAIN] || sections[MAPS] || sections[MOMENT];
    if (of_ground && loading->reader.faults->len == 0 &&
        !ground_is_sound(loading->scene->table, &loading->scene->error))
        blame(loading, root->at);
    const Node *of_templates = sections[LIBRARY]       ? sections[LIBRARY]
                               : sections[PROFESSIONS] ? sections[PROFESSIONS]
                                                       : sections[BASE];
    if ((sections[LIBRARY] || sections[PROFESSIONS] || sections[BASE]) &&
        loading->reader.faults->len == 0 &&
        !templates_are_sound(loading->scene->table->world, &loading->scene->error))
        blame(loading, of_templates->at);
    if (of_ground || sections[CONDITIONS])
        meanings_changed(loading->scene->table);
}

static int by_position(gconstpointer one, gconstpointer other)
{
    const Position first = (*(SheetFault *const *)one)->at;
    const Position second = (*(SheetFault *const *)other)->at;
    return first.line != second.line ? first.line - second.line : first.column - second.column;
}

static bool refuse_with_faults(Scene *scene, const char *name, GPtrArray *faults)
{
    g_ptr_array_sort(faults, by_position);
    g_autoptr(GString) report = g_string_new("");
    const SheetFault *previous = NULL;
    EACH (const SheetFault, fault, faults) {
        g_autofree char *message = text_printable(fault->message);
        /* A fault behind an alias is found once for each use of it. */
        if (!previous || previous->at.line != fault->at.line ||
            strcmp(previous->message, fault->message) != 0)
            text_append(report, "\n", "%s:%d:%d: %s", name, fault->at.line, fault->at.column,
                        message);
        previous = fault;
    }
    return refuse(scene, "%s", report->str);
}

static void tell_loaded(const Loading *loading, const char *name)
{
    static const char *const NOUNS[CHAPTERS][2] = {
        [CONDITIONS] = {"condition", "conditions"},
        [TERRAIN] = {"terrain", "kinds of terrain"},
        [MAPS] = {"map", "maps"},
        [PROFESSIONS] = {"profession", "professions"},
        [LIBRARY] = {"library ability", "library abilities"},
        [BESTIARY] = {"bestiary entry", "bestiary entries"},
        [ENCOUNTERS] = {"encounter", "encounters"},
        [CHARACTERS] = {"character", "characters"}};
    g_autofree char *file = g_path_get_basename(name);
    tell(loading->scene, NULL, EVENT_LOADED, .thing = file);
    for (Chapter section = CHARACTERS; section > BASE; section--)
        if (loading->counts[section] > 0)
            tell_also(loading->scene, PART_COUNT, .amount = loading->counts[section],
                      .thing = NOUNS[section][loading->counts[section] > 1]);
}

/* None is a fault, but each is more likely a surprise than a wish. */
static void tell_surprises(const Loading *loading)
{
    Scene *scene = loading->scene;
    if (loading->replaced->len > 0)
        tell(scene, NULL, EVENT_REPLACED);
    tell_names(scene->listener, loading->replaced);
    if (loading->healthless->len > 0)
        tell(scene, NULL, EVENT_HEALTHLESS, .stat = table_rules(scene->table)->health);
    tell_names(scene->listener, loading->healthless);
    if (loading->announced->len > 0)
        tell(scene, NULL, EVENT_LEFT_TO_GM);
    tell_names(scene->listener, loading->announced);
    if (loading->reader.slips)
        EACH (const SheetFault, slip, loading->reader.slips)
            if (slip_at < FEW)
                tell(scene, NULL, EVENT_SLIP, .text = slip->message);
}

bool sheet_load_text(Scene *scene, Library *library, const char *name, const char *text,
                     size_t size)
{
    g_autoptr(GPtrArray) faults = faults_new();
    g_autoptr(Tree) tree = tree_parse(text, size, faults);
    g_autoptr(GPtrArray) replaced = texts_new();
    g_autoptr(GPtrArray) healthless = texts_new();
    g_autoptr(GPtrArray) announced = texts_new();
    g_autoptr(GPtrArray) slips =
        scene->editor && scene->editor->refuses_slips ? NULL : faults_new();
    Loading loading = {.reader = {.faults = faults, .slips = slips},
                       .announced = announced,
                       .scene = scene,
                       .library = library,
                       .text = text,
                       .size = size,
                       .replaced = replaced,
                       .healthless = healthless};
    loading.bulk = loading.bulk_before = table_bulk(scene->table);
    if (tree)
        load_root(&loading, tree->root);
    if (faults->len > 0)
        return refuse_with_faults(scene, name, faults);
    tell_loaded(&loading, name);
    tell_surprises(&loading);
    return true;
}
