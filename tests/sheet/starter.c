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

static const char *use_of(const Character *who, const Ability *ability, const char *target)
{
    const Manifestation *source = ability_source(who, ability);
    return format("%s \"%s\" \"%s\" at %s", source ? "power" : "use", who->name, ability->name,
                  ability_reach(ability) == REACH_SELF ? format("\"%s\"", who->name) : target);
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
            const char *said = DO(use_of(who, ability, "Dummy"));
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

/* A change such as "(11 → 4)" is all that may stand in brackets. */
static void assert_plain(const char *words)
{
    ck_assert_msg(
        !g_regex_match_simple(
            "[][{}*=]| [-+/] |\\bvs\\b|\\)d\\d|\\b(power|sync)\\b|(^|[:·] )(deal|inflict) |takes -|"
            "an amount|\\((?!\\d+ → \\d+\\)|(un)?hurt\\)|bloodied\\))",
            words ? words : "", 0, 0),
        "Not in plain words: %s", words);
}

static void assert_rows_are_plain(Seat *at, Whole id)
{
    EACH (const SheetRow, item, seat_sheet(at, id)->items) {
        assert_plain(item->effect);
        assert_plain(item->text);
        assert_plain(item->caution);
        assert_plain(item->use.price);
        EACH (const char, summary, item->summaries)
            assert_plain(item->kind == ROW_TRAIT ? NULL : summary);
        ck_assert_msg(!item->number || item->effect || item->text, "%s says nothing", item->name);
    }
    EACH (const char, modifier, seat_sheet(at, id)->modifiers)
        assert_plain(modifier);
}

static void assert_told_plainly(Seat *at, const char *ability, Whole user, Whole target)
{
    seat_refresh(at);
    const GPtrArray *headlines = seat_view(at)->headlines;
    const Whole made = ((const Headline *)headlines->pdata[headlines->len - 1])->made;
    bool named = false;
    EACH (const Headline, headline, headlines) {
        if (headline->made != made)
            continue;
        assert_plain(headline->name);
        named = named || strstr(headline->name, ability);
    }
    ck_assert_msg(named, "No headline names %s", ability);
    assert_rows_are_plain(at, user);
    assert_rows_are_plain(at, target);
}

static const char *const TARGETS[] = {"Sable", "Ogre"};

TEST_ROWS(no_headline_and_no_row_of_any_ability_shows_a_formula, TARGETS)
{
    sit_at_empty();
    DO("load starter");
    g_autoptr(GPtrArray) foes = seat_monster_names(seat);
    EACH (const char, name, foes)
        DO(format("add \"%s\"", name));
    DO("intensity Hale Strength 12");
    g_autoptr(Table) cast = table_copy(seat->table);
    g_autoptr(Seat) player = seat_at(TABLE, "Sable");
    const Whole target = FIND(Character, cast->characters, TARGETS[row])->id;
    int played = 0;
    EACH (const Character, who, cast->characters) {
        g_autoptr(GPtrArray) abilities = character_abilities(who);
        EACH (const Ability, ability, abilities) {
            g_autoptr(Reply) reply = seat_run(seat, use_of(who, ability, TARGETS[row]), 0);
            ck_assert_msg(reply->headline, "%s: %s", ability->name, reply->error);
            assert_plain(reply->headline);
            assert_told_plainly(seat, ability->name, who->id, target);
            assert_told_plainly(player, ability->name, who->id, target);
            DO("undo");
            played++;
        }
    }
    ck_assert_int_ge(played, 45);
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
