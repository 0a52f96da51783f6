/* Everything that a new character can pick from the starter set. */
#include "game/acts/readiness.h"
#include "game/acts/reading.h"
#include "tests/support/shell.h"
#include "tests/support/sitting.h"

enum { TATHA, INTENSITY, MANIFEST, GAMES };

/* One character for each pick of that game. */
static void make_one_of_each(int game)
{
    sit_at_empty();
    DO("load library");
    g_autoptr(Table) stocked = table_copy(seat->table);
    const World *world = stocked->world;
    const GPtrArray *const picks[] = {[TATHA] = world->library.tatha.abilities,
                                      [INTENSITY] = world->professions,
                                      [MANIFEST] = world->library.manifest.abilities};
    const char *const words[] = {
        [TATHA] = "tatha", [INTENSITY] = "intensity", [MANIFEST] = "manifest Owl 4d8"};
    ck_assert_uint_ge(picks[game]->len, game == INTENSITY ? 11 : 12);
    EACH (const Record, pick, picks[game])
        DO(format("create \"New %s\" %s \"%s\"", pick->name, words[game], pick->name));
}

/* The dummy can't dodge or save, so each ability must leave its mark. */
TEST_EACH(every_pick_is_usable_at_once, GAMES)
{
    make_one_of_each(row);
    g_autoptr(Table) cast = table_copy(seat->table);
    DO("add Dummy Health=9000");
    DO("set Dummy values {AC: -80, Agility: -80}");
    DO("set Dummy gives.saves -80");
    EACH (const Character, who, cast->characters) {
        ck_assert_ptr_null(defence_lacked_at(cast, who));
        ck_assert(row != INTENSITY || character_has_attack(cast, who));
        g_autoptr(GPtrArray) abilities = character_abilities(who);
        EACH (const Ability, ability, abilities) {
            const char *said =
                DO(format("%s \"%s\" \"%s\"%s", row == MANIFEST ? "power" : "use", who->name,
                          ability->name, ability_reach(ability) == REACH_SELF ? "" : " at Dummy"));
            LACKS(said, "counts as 0");
            ck_assert(ability->text && (ability_does(ability) || ability_is_channeled(ability)));
            ck_assert_msg(!ability_deals_damage(who, ability) || strstr(said, "Dummy takes"),
                          "%s deals nothing", ability->name);
            g_autoptr(GPtrArray) clauses = ability_clauses(ability);
            EACH (const Clause, clause, clauses)
                ck_assert_msg(clause->verb != VERB_INFLICT ||
                                  list_find(cast->world->conditions, clause->name),
                              "%s is not defined", clause->name);
            DO("undo");
        }
    }
}

TEST_EACH(every_pick_is_simulated, GAMES)
{
    make_one_of_each(row);
    HOLDS(RUN("tabletick simulate " TABLE " 'Harrow Bridge' --fights 5"), "the party wins 100");
}

TEST(a_new_party_wins_its_first_fight_at_some_risk)
{
    sit_at_empty();
    DO("load library");
    DO("create Ilse tatha Bolt Hailstorm Knit Stoneskin");
    DO("create Bram intensity Warden=3");
    DO("create Cass manifest Heron 4d8 Rend Sting Soothe");
    DO("create Dara tatha Bolt intensity Scout=3 manifest Moth 4d8 Rend");
    const char *report = RUN("tabletick simulate " TABLE " 'Harrow Bridge' --fights 100");
    ck_assert_msg(g_str_has_prefix(report, "Easy") || g_str_has_prefix(report, "Fair"), "%s",
                  report);
}
