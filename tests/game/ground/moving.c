/* Steps, range and areas. */
#include "tests/support/sitting.h"

TEST(steps_count_only_in_a_fight_and_come_back_as_the_turn_starts)
{
    sit_at_mill("map Mill", "go Tam K5", "go Tam B5", "next", "go Tam C6");
    IS("Tam.steps", "3");
    REFUSED("go Tam G5", "It takes 4 steps");
    DO("turn Una");
    DO("turn Tam");
    IS("Tam.steps", "6");
}

TEST(a_player_moves_only_their_own_on_their_turn_and_while_able)
{
    sit_at_mill("map Mill", "next", "afflict Vik Dazed");
    REFUSED("go Vik C4", "helpless");
    sit_as("Una");
    REFUSED("go C3", "own turn");
    REFUSED("go Tam C3", "own player");
    REFUSED("use Dart at Tam anyway", "Only the GM");
}

TEST(an_ally_can_be_crossed_and_an_enemy_or_a_corner_cannot)
{
    sit_at_mill("add Rat", "map Mill", "paint wall F5", "place Una F3", "place Tam E2", "next");
    REFUSED("go Tam F3", "Una is on F3");
    DO("go Tam G2");
    IS("Tam.steps", "2");
    DO("team Una foes");
    REFUSED("go Tam E3", "No way");
}

static const char *const PACES[][2] = {{"4", "5"}, {"8", "6"}, {"16", "13"}, {"32", "28"}};

TEST_ROWS(running_buys_steps_for_one_turn, PACES)
{
    sit_at_mill("map Mill", "next", format("go Tam C2 Run@%s", PACES[row][0]));
    IS("Tam.steps", PACES[row][1]);
    DO("turn Una");
    DO("turn Tam");
    IS("Tam.steps", "6");
}

TEST(a_user_walks_into_range_or_the_act_is_refused)
{
    sit_at_mill("add Rat", "map Mill", "place Rat H5", "next", "use Tam Club at Rat rolled 15");
    IS("Tam.space", "G5");
    IS("Rat.stats.Health.bandwidth", "8");
    DO("place Rat K2");
    REFUSED("use Tam Club at Rat", "steps to get in range");
    DO("use Tam Club at Rat rolled 15 anyway");
    IS("Tam.space", "G5");
    IS("Rat.stats.Health.bandwidth", "4");
}

TEST(a_range_is_inherited_from_what_is_used_and_on_can_be_part_of_a_name)
{
    sit_at_mill("add Rat", "map Mill", "next", "set Tam abilities.Flurry.does use Hook, use Club",
                "set Tam abilities.\"Lay on Hands\" {does: heal 1}");
    REFUSED("use Tam Flurry at Rat", "reaches 1");
    SAYS("use Tam Lay on Hands at Rat", "Rat regains");
}

TEST(one_whom_the_walk_takes_down_neither_acts_nor_pays)
{
    sit_at_mill("add Rat", "add Watchman", "map Mill", "place Watchman B5", "place Una C5",
                "hit Una 28", "set Una abilities.Dart.instant.Energy 5", "use Una Dart at Rat");
    IS("Una.down", "true");
    IS("Una.space", "C5");
    IS("Una.stats.Energy.bandwidth", "60");
    IS("Rat.health", "unhurt");
}

TEST(a_summons_that_falls_on_its_way_leaves_and_its_turn_passes)
{
    sit_at_mill("add Watchman", "map Mill", "use Una Whistle", "place crow1 J2", "next",
                "turn crow1", "go crow1 G2");
    IS("Crow 1", "-");
    IS("turn", "Una");
}

TEST(a_parting_blow_that_asks_is_offered_afterwards_and_ignores_range)
{
    sit_at_mill(
        "add Watchman",
        "set Watchman abilities.Trip {when: enemy leaves, asks: true, range: 1, does: deal 3}",
        "map Mill", "place Tam J2", "next");
    sit_as("Tam");
    ck_assert_str_eq(DO("go G2"), "Tam goes to G2");
    sit_as(NULL);
    DO("use Watchman Trip");
    IS("Tam.stats.Health.bandwidth", "37");
    IS("Watchman.space", "K2");
}

/* Una is on E5, with Rats on G5, H5 and G6, and Tam on D5. */
static const char *const AREAS[][2] = {
    {"Flash on I5", "Rat 2"},          {"Flash on E5", "Tam,Una"}, {"Flash", "Rat 1,Rat 2,Rat 3"},
    {"Fan at rat1", "Rat 1,Rat 3"},    {"Fan on B5", "Tam"},       {"Ray at rat1", "Rat 1,Rat 2"},
    {"Flash at rat1 anyway", "Rat 1"},
};

TEST_ROWS(an_area_catches_friend_and_foe, AREAS)
{
    sit_at_mill("add 3 Rat", "map Mill", "place Una E5", "place Tam D5", "place rat1 G5",
                "place rat2 H5", "place rat3 G6");
    DO(format("use Una %s", AREAS[row][0]));
    g_autoptr(GPtrArray) caught = texts_new();
    const char *name = NULL;
    const json_t *fate = NULL;
    json_object_foreach (json_object_get(latest_result(), "targets"), name, fate)
        texts_add(caught, "%s", name);
    ck_assert_str_eq(keep(texts_join(caught, ",")), AREAS[row][1]);
}

TEST(an_area_that_would_do_no_good_is_refused_and_with_no_map_names_its_targets)
{
    sit_at_mill("add 2 Rat", "map Mill");
    REFUSED("use Una Fan", "no good");
    REFUSED("use Una Ring at rat1", "takes no aim");
    DO("map off");
    DO("use Una Fan at rat1,rat2");
    GAVE("targets.Rat 2.dealt", "1");
}

TEST(too_few_steps_are_refused_with_what_slows_them)
{
    sit_at_mill("add Rat", "map Mill", "place Rat E5", "next");
    write_file("mire.yaml", "conditions: {Mired: {gives: {speed: -5}}}");
    DO("load mire.yaml");
    DO("afflict Tam Mired");
    REFUSED("go Tam D2", "and Tam has 1, slowed by Mired");
    REFUSED("use Tam Club at Rat", "and Tam has 1, slowed by Mired");
}

TEST(an_act_with_no_way_into_range_says_what_bars_it)
{
    sit_at_mill("add Rat", "map Mill", "place Rat K2", "paint wall J2-J3", "place Una K3");
    REFUSED("use Tam Club at Rat", "Others stand in every space in range");
    DO("place Una B3");
    DO("paint Coals K3");
    REFUSED("use Tam Club at Rat", "crosses a hazard, which only go will do; end with anyway");
    DO("paint wall K3");
    REFUSED("use Tam Club at Rat", "No way leads into range");
}

TEST(a_cone_or_a_line_at_one_whom_it_would_miss_is_refused)
{
    sit_at_mill("add Rat", "map Mill", "place Rat E5");
    REFUSED("use Una Fan at Rat", "Rat is 3 spaces from Una, and Fan reaches 2");
    DO("use Una Fan on E5");
    DO("place Rat G2");
    REFUSED("use Una Ray at Rat", "Una has no clear line to Rat");
}

TEST(a_hidden_ones_steps_set_off_nothing)
{
    sit_at_mill("add Rat hidden", "map Mill", "place Tam B5", "place Rat C5",
                "set Tam abilities.Trip {when: enemy leaves, does: deal 1}", "go Rat G5");
    IS("Rat.health", "unhurt");
}

static void sit_with_a_secret_speed(const char *definition)
{
    sit_at_mill("add Rat", "map Mill", "place Tam B5", "place Rat H5", definition,
                "secret afflict Tam Hexed", "next");
    sit_as("Tam");
}

TEST(a_player_slowed_in_secret_learns_it_only_by_walking)
{
    sit_with_a_secret_speed("define conditions.Hexed.gives.speed -4");
    REFUSED("go K5", "and Tam has 6");
    HOLDS(preview("go G5"), "G5");
    SAYS("go G5", "Tam runs out of steps");
    IS("Tam.space", "D5");
}

TEST(an_act_that_a_secret_slowing_keeps_out_of_range_is_not_made)
{
    sit_with_a_secret_speed("define conditions.Hexed.gives.speed -4");
    SAYS("use Club at Rat rolled 20", "Tam is still out of range");
    IS("Tam.space", "D5");
    IS("Rat.health", "unhurt");
}

TEST(a_secret_haste_is_the_gms_to_use)
{
    sit_with_a_secret_speed("define conditions.Hexed.gives.speed 4");
    REFUSED("go K5", "and Tam has 6");
    sit_as(NULL);
    DO("go Tam K5");
    IS("Tam.space", "K5");
}
