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

/* Gives the user the condition that the ability waits for, if there is one. */
static void make_ready(const Character *who, const Ability *ability)
{
    if (ability->needs)
        DO(format("afflict \"%s\" \"%s\"", who->name, ability->needs));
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
            make_ready(who, ability);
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
            make_ready(who, ability);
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

static const char *const ENCOUNTERS[] = {"Harrow Bridge", "Sunken Chapel", "The Foundry",
                                         "Candle Hall", "Carrion Cross"};

static void lay_out(const char *encounter)
{
    sit_at_empty();
    DO("load starter");
    DO(format("add %s", encounter));
    DO(format("map %s", encounter));
}

/* A fight of passed turns, so that only what plays by itself happens. */
static const char *pass_until_round(int round)
{
    const char *said = "";
    while (!strstr(said, format("Round %d", round)))
        said = DO("next");
    return said;
}

TEST_ROWS(each_encounter_has_a_map_that_fits_the_screen_and_places_everyone, ENCOUNTERS)
{
    lay_out(ENCOUNTERS[row]);
    ck_assert_uint_eq(seat->table->world->encounters->len, G_N_ELEMENTS(ENCOUNTERS));
    const NamedMap *map = FIND(NamedMap, seat->table->world->maps, ENCOUNTERS[row]);
    ck_assert_int_le(map->marks->width, 24);
    ck_assert_int_le(map->marks->height, 14);
    pass_until_round(3);
    EACH (const Character, who, seat->table->characters) {
        ck_assert_msg(character_space(who), "%s has no space", who->name);
        EACH (const Stat, stat, who->stats)
            ck_assert_msg(stat->bandwidth == stat->max, "%s starts in a hazard", who->name);
    }
}

TEST(every_ability_that_targets_another_has_a_range_or_an_area)
{
    sit_at_empty();
    DO("load starter");
    g_autoptr(GPtrArray) foes = seat_monster_names(seat);
    EACH (const char, name, foes)
        DO(format("add \"%s\"", name));
    int measured = 0;
    EACH (const Character, who, seat->table->characters) {
        g_autoptr(GPtrArray) usables = character_usables(who);
        EACH (const Ability, ability, usables) {
            if (ability_reach(ability) == REACH_SELF)
                continue;
            ck_assert_msg(ability->range || ability->area, "%s's %s reaches anywhere", who->name,
                          ability->name);
            measured++;
        }
    }
    ck_assert_int_ge(measured, 60);
}

TEST(each_of_the_party_has_one_reaction)
{
    sit_at_empty();
    DO("load starter");
    ck_assert_uint_eq(seat->table->characters->len, 4);
    EACH (const Character, who, seat->table->characters) {
        g_autoptr(GPtrArray) abilities = character_abilities(who);
        const Ability *last = abilities->pdata[abilities->len - 1];
        ck_assert_msg(last->asks, "%s's last ability is no reaction", who->name);
    }
}

static void face_odile_with_goblins(void)
{
    sit_at_empty();
    DO("load starter");
    DO("add 2 Goblin");
    DO("map blank 24x14");
    DO("place Odile A1");
}

TEST(spark_reaches_farther_with_range_and_only_a_neighbour_with_touch)
{
    face_odile_with_goblins();
    DO("place \"Goblin 1\" K1");
    DO("use Odile Spark range=1 at \"Goblin 1\" rolled 1");
    IS("Odile.space", "A1");
    DO("use Odile Spark at \"Goblin 1\" rolled 1");
    IS("Odile.space", "E1");
    DO("use Odile Spark touch at \"Goblin 1\" rolled 1");
    IS("Odile.space", "J1");
}

TEST(gust_pushes_farther_with_force_and_catches_more_with_width)
{
    face_odile_with_goblins();
    DO("place \"Goblin 1\" D1");
    DO("place \"Goblin 2\" E1");
    DO("use Odile Gust width=1 at \"Goblin 1\"");
    IS("Goblin 1.space", "F1");
    IS("Goblin 2.space", "G1");
    DO("use Odile Gust force=2 at \"Goblin 2\"");
    IS("Goblin 1.space", "F1");
    IS("Goblin 2.space", "M1");
}

TEST(the_tallow_king_melts_once_and_summons_as_he_does)
{
    lay_out("Candle Hall");
    DO("next");
    REFUSED("use \"Tallow King\" Wax Wave at Hale anyway", "Molten");
    SAYS("hit \"Tallow King\" 64", "two drips get up and walk");
    IS("Wickling 1.summoner", "Tallow King");
    IS("Wickling 2.summoner", "Tallow King");
    SAYS("use \"Tallow King\" Wax Wave at Hale anyway", "Hale takes");
    DO("heal \"Tallow King\" 20");
    LACKS(DO("hit \"Tallow King\" 20"), "Wickling");
}

TEST(the_tallow_kings_legend_is_offered_spent_and_regained)
{
    lay_out("Candle Hall");
    DO("init Hale 90");
    DO("init Wren 80");
    DO("init \"Tallow King\" 70");
    DO("next");
    DO("next");
    IS("Tallow King.reactions.Beckon.at", "Hale");
    DO("use \"Tallow King\" Beckon rolled 1");
    IS("Hale.space", "H6");
    IS("Tallow King.stats.Legend.bandwidth", "0");
    DO("next");
    IS("Tallow King.stats.Legend.bandwidth", "2");
}

TEST(the_footmen_arrive_in_round_3_and_the_candle_flares_in_round_4)
{
    lay_out("Candle Hall");
    SAYS("next", "lifts the Great Candle");
    pass_until_round(2);
    IS("Footman 1.benched", "true");
    pass_until_round(3);
    IS("Footman 1.space", "H1");
    IS("Footman 2.space", "H11");
    DO("place Wren L3");
    const char *flare = pass_until_round(4);
    HOLDS(flare, "flares white");
    HOLDS(flare, "Hale takes");
    LACKS(flare, "Wren takes");
}

TEST(the_ritual_ends_with_the_chandler)
{
    lay_out("Candle Hall");
    DO("next");
    SAYS("hit Chandler 99", "goes out");
    pass_until_round(5);
    IS("Hale.stats.Health.bandwidth", "52");
}

TEST(carrion_cross_has_three_teams)
{
    lay_out("Carrion Cross");
    IS("Hale.team", "party");
    IS("Ogre 1.team", "raiders");
    IS("Wolf 1.team", "wolves");
}
