/* The set that ships. */
#include "seat/forms.h"
#include "tests/support/sitting.h"

TEST(every_profession_spawns_and_every_foe_can_attack)
{
    sit_at_empty();
    DO("load starter");
    g_autoptr(GPtrArray) professions = texts_new();
    EACH (const Template, profession, seat->table->world->professions) {
        ck_assert(profession->duties->len > 0 && profession->unique->len > 0);
        texts_add(professions, "spawn \"New %s\" \"%s\"=3", profession->name, profession->name);
    }
    ck_assert_uint_ge(professions->len, 10);
    EACH (const char, command, professions)
        DO(command);
    g_autoptr(GPtrArray) foes = seat_monster_names(seat);
    ck_assert_uint_ge(foes->len, 15);
    EACH (const char, name, foes) {
        DO(format("add \"%s\"", name));
        SAYS(format("power \"%s\"", name), "Power");
    }
}
