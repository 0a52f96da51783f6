/* Any text as an ability: what a sheet accepts can be played, and leaves a sound table.
 *
 * The text is an effect or a test. After each | comes another key, as in "deal 2|when hurt". */
#include "game/acts/effect.h"
#include "game/play.h"
#include "game/revision.h"
#include "game/state/changes.h"
#include "game/state/validate.h"
#include "tests/fuzz/fuzz.h"

static bool set_key(Ability *ability, const char *key, const char *text)
{
    const Field *field = schema_field(&ABILITY_SCHEMA, key, SHEET);
    if (!field || field->kind != FIELD_TEXT || (field->check && !field->check(text, NULL)))
        return false;
    field_set_text(&ability->record, field, text);
    return true;
}

static bool read_ability(Ability *ability, const char *text)
{
    g_auto(GStrv) parts = g_strsplit(text, "|", -1);
    bool read = *parts && set_key(ability, test_check(*parts, NULL) ? "attack" : "does", *parts);
    for (guint i = 1; read && parts[i]; i++) {
        g_auto(GStrv) pair = g_strsplit(parts[i], " ", 2);
        read = g_strv_length(pair) == 2 && set_key(ability, pair[0], pair[1]);
    }
    return read;
}

static Character *creature(const char *name)
{
    Character *who = character_new(name);
    APPEND(Stat, who->stats, &STAT_SCHEMA, "Health");
    APPEND(Tally, character_edit_sheet(who)->values, &VALUE_SCHEMA, "Str")->value = 3;
    return who;
}

static Character *fighter(const char *name, Side side, const Ability *ability)
{
    Character *who = creature(name);
    GPtrArray *abilities = character_edit_sheet(who)->abilities;
    who->side = side;
    set_key(APPEND(Ability, abilities, &ABILITY_SCHEMA, "Jab"), "does", "deal 1d4");
    g_ptr_array_add(abilities, RECORD_COPY(Ability, ability));
    return who;
}

static Character *any_monster(SheetEditor *editor G_GNUC_UNUSED, const char *name G_GNUC_UNUSED,
                              GError **error G_GNUC_UNUSED)
{
    return creature("Imp");
}

static void add_coals(World *world)
{
    Terrain *coals = APPEND(Terrain, world->terrain, &TERRAIN_SCHEMA, "Coals");
    text_set(&coals->mark, "^");
    text_set(&coals->does, "deal 1");
    record_compile(&coals->record);
}

/* Ada uses it and is struck, and Bo walks away; so most triggers get their event. */
static void skirmish(Scene *scene, Whole ada, Whole bo)
{
    g_autoptr(GArray) at_ada = ids_new();
    g_autoptr(GArray) at_bo = ids_new();
    ids_add(at_ada, ada);
    ids_add(at_bo, bo);
    const Act acts[] = {{ACT_USE, ada, .name = "Act", .others = at_bo},
                        {ACT_USE, bo, .name = "Jab", .others = at_ada},
                        {ACT_BLANK_MAP, .space = space_at(7, 4)},
                        {ACT_PLACE, bo, .space = space_at(2, 0)},
                        {.kind = ACT_NEXT},
                        {ACT_USE, ada, .name = "Act", .others = at_bo},
                        {ACT_GO, bo, .space = space_at(6, 3)},
                        {.kind = ACT_NEXT},
                        {.kind = ACT_NEXT},
                        {.kind = ACT_END}};
    for (size_t i = 0; i < G_N_ELEMENTS(acts); i++) {
        if (!game_move(scene, &acts[i]))
            return;
        check_characters(scene->table);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_strchomp(g_utf8_make_valid((const char *)data, (gssize)size));
    g_autoptr(Record) ability = record_new(&ABILITY_SCHEMA, "Act");
    if (!read_ability((Ability *)ability, text))
        return 0;
    g_autoptr(Table) table = table_new();
    g_autoptr(Roller) roller = roller_new(1);
    g_autoptr(Character) ada = fighter("Ada", SIDE_PARTY, (const Ability *)ability);
    g_autoptr(Character) bo = fighter("Bo", SIDE_FOE, (const Ability *)ability);
    add_coals(table_edit_world(table));
    if (!character_is_sound(table->world, ada, NULL))
        return 0;
    Scene scene = {
        .table = table, .roller = roller, .editor = &(SheetEditor){.monster = any_monster}};
    const Whole first = character_load(&scene, ada)->id;
    const Whole second = character_load(&scene, bo)->id;
    if (game_end_move(&scene))
        skirmish(&scene, first, second);
    g_clear_error(&scene.error);
    return 0;
}
