/* Any text as an effect or a test: what a sheet accepts can be played, and leaves a sound table. */
#include "game/acts/effect.h"
#include "game/play.h"
#include "game/revision.h"
#include "game/state/validate.h"
#include "tests/fuzz/fuzz.h"

static Character *fighter(const char *name, const char *text)
{
    Character *who = character_new(name);
    Sheet *sheet = character_edit_sheet(who);
    APPEND(Stat, who->stats, &STAT_SCHEMA, "Health");
    APPEND(Tally, sheet->values, &VALUE_SCHEMA, "Str")->value = 3;
    text_set(&APPEND(Ability, sheet->abilities, &ABILITY_SCHEMA, "Jab")->does, "deal 1d4");
    Ability *ability = APPEND(Ability, sheet->abilities, &ABILITY_SCHEMA, "Act");
    text_set(test_check(text, NULL) ? &ability->attack : &ability->does, text);
    EACH (Record, each, sheet->abilities)
        record_compile(each);
    return who;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_utf8_make_valid((const char *)data, (gssize)size);
    if (!test_check(text, NULL) && !effect_check(text, NULL))
        return 0;
    g_autoptr(Table) table = table_new();
    g_autoptr(Roller) roller = roller_new(1);
    g_autoptr(Character) sheet = fighter("Ada", text);
    if (!character_is_sound(table->world, sheet, NULL))
        return 0;
    Scene scene = {.table = table, .roller = roller};
    const Whole id = character_load(&scene, sheet)->id;
    g_autoptr(GArray) targets =
        g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(Whole)), &id, 1);
    if (game_end_move(&scene) &&
        game_play(&scene, &(Act){ACT_USE, id, .name = "Act", .others = targets}) &&
        game_end_move(&scene))
        check_characters(table);
    g_clear_error(&scene.error);
    return 0;
}
