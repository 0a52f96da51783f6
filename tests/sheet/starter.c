/* The set that ships. */
#include "game/acts/reading.h"
#include "seat/forms.h"
#include "tests/support/sitting.h"

TEST(every_profession_spawns)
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
}

static const char *use_of(const Character *who, const Ability *ability)
{
    const Manifestation *source = ability_source(who, ability);
    return format("%s \"%s\" \"%s\" at %s", source ? "power" : "use", who->name, ability->name,
                  ability_reach(ability) == REACH_SELF ? format("\"%s\"", who->name) : "Dummy");
}

/* The dummy can't dodge or save, so each ability must leave its mark or say what it does. */
TEST(every_ability_of_the_party_and_the_foes_does_something)
{
    sit_at_empty();
    DO("load starter");
    g_autoptr(GPtrArray) foes = seat_monster_names(seat);
    ck_assert_uint_ge(foes->len, 15);
    EACH (const char, name, foes)
        DO(format("add \"%s\"", name));
    g_autoptr(Table) cast = table_copy(seat->table);
    DO("add Dummy Health=9000");
    DO("set Dummy values {AC: 0, Agility: -80}");
    EACH (const Character, who, cast->characters) {
        g_autoptr(GPtrArray) abilities = character_abilities(who);
        bool wounds = false;
        EACH (const Ability, ability, abilities) {
            const char *said = DO(use_of(who, ability));
            const bool deals = ability_deals_damage(who, ability);
            LACKS(said, "counts as 0");
            ck_assert_msg(ability_does(ability) || ability_is_channeled(ability), "%s does nothing",
                          ability->name);
            ck_assert_msg(!deals || strstr(said, "Dummy takes"), "%s deals nothing", ability->name);
            g_autoptr(GPtrArray) clauses = ability_clauses(ability);
            EACH (const Clause, clause, clauses)
                ck_assert_msg(clause->verb != VERB_INFLICT ||
                                  list_find(cast->world->conditions, clause->name),
                              "%s is not defined", clause->name);
            wounds = wounds || deals;
            DO("undo");
        }
        ck_assert_msg(wounds, "%s can't wound", who->name);
    }
}

TEST(hales_defence_follows_his_agility)
{
    sit_at_empty();
    DO("load starter");
    DO("add Bandit");
    SAYS("odds Bandit Knife at Hale", "hits 70.00%");
    DO("intensity Hale Agility 12");
    SAYS("odds Bandit Knife at Hale", "hits 40.00%");
}
