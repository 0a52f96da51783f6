/* `tabletick simulate`, and the screen's pages for it. */
#include "tests/support/screen.h"
#include "tests/support/shell.h"
#include "tests/support/sitting.h"

#define SIMULATE "tabletick simulate " TABLE " "

static json_t *answer(const char *options)
{
    static json_t *latest;
    json_decref(latest);
    return latest = json_loads(RUN(format(SIMULATE "--json %s", options)), 0, NULL);
}

static double number(const json_t *json, const char *key)
{
    ck_assert_msg(json_is_number(json_object_get(json, key)), "no %s", key);
    return json_number_value(json_object_get(json, key));
}

static void sit_at_brawl(void)
{
    sit_at_empty();
    DO("load " SOURCE_FOLDER "/tests/data/brawl.yaml");
    DO("add 4 Brawler party");
}

TEST(threads_change_nothing_and_neither_does_it)
{
    sit_at_empty();
    DO("load starter");
    const char *digest = file_digest(TABLE);
    const char *alone = RUN(SIMULATE "Harrow Goblin --fights 110 --seed 7 --threads 1 --json");
    SAME(alone, RUN(SIMULATE "Harrow Goblin --fights 110 --seed 7 --threads 3 --json"),
         "on three threads");
    ck_assert_str_ne(alone, RUN(SIMULATE "Harrow Goblin --fights 110 --seed 8 --json"));
    ck_assert_str_eq(digest, file_digest(TABLE));
}

TEST(a_fight_with_no_dice_is_counted_exactly)
{
    write_file("sure.yaml",
               "conditions: {Burning: {does: deal 1 fire}}\n"
               "characters: {Hero: {initiative: 9, stats: {Health: 20, Energy: 50},\n"
               "  abilities: {Jab: {instant: {Energy: 5}, does: 'deal 4, inflict Burning'}}}}\n"
               "bestiary: {Rat: {initiative: 1, stats: {Health: 14}, abilities: {Nip: {does: deal "
               "3}}}}\n");
    sit_at_empty();
    DO("load sure.yaml");
    HOLDS(RUN(SIMULATE "Rat --fights 2 --json"),
          "\"fights\": 2, \"wins\": 2, \"losses\": 0, \"draws\": 0, \"costly\": 0, \"worst\": 1, "
          "\"rounds\": 3, \"characters\": {\"Hero\": "
          "{\"foe\": false, \"healthless\": false, \"down\": 0, \"dealt\": 14, "
          "\"left\": {\"Health\": {\"left\": 14, "
          "\"max\": 20}, \"Energy\": {\"left\": 35,");
    ck_assert_double_eq(number(answer("Rat Rat Rat --fights 2"), "rounds"), 9);
    HOLDS(RUN(SIMULATE "Rat Rat Rat Rat --fights 2"), "Deadly: the party wins 0.0%");
}

TEST(nobody_wins_after_a_hundred_rounds)
{
    sit_at_empty();
    DO("add Monk party");
    DO("add Statue");
    const json_t *json = answer("--fights 3");
    ck_assert_double_eq(number(json, "draws"), 3);
    ck_assert_double_eq(number(json, "rounds"), 100);
}

TEST(each_versus_is_a_column)
{
    sit_at_brawl();
    const char *options = "'5 Raider' --fights 200 --versus 'define bestiary.Raider.stats.Health "
                          "1; note \"a;b\"' --versus 'add 9 Raider'";
    const json_t *json = answer(options);
    ck_assert_double_eq_tol(number(json, "wins"), 173, 15);
    ck_assert_double_gt(number(json_array_get(json_object_get(json, "versus"), 0), "wins"), 190);
    ck_assert_double_lt(number(json_array_get(json_object_get(json, "versus"), 1), "wins"), 2);
    HOLDS(RUN(format(SIMULATE "%s", options)), "C  After add 9 Raider\n   Deadly");
}

TEST(a_foe_that_cant_go_down_is_named)
{
    sit_at_brawl();
    DO("add Statue Might=5");
    HOLDS(RUN(SIMULATE "--fights 20"), "with no health, Statue can't go down");
}

TEST(aim_finds_the_count)
{
    sit_at_brawl();
    HOLDS(RUN(SIMULATE "Raider --fights 200 --aim 85%"), "Nearest to 85%: 5 Raider");
    DO("add 12 Raider");
    HOLDS(RUN(SIMULATE "--fights 200 --aim 85% --json"), "\"foes\": {\"Raider\": 5}");
}

static const struct {
    int status;
    const char *options, *message;
} SLIPS[] = {
    {1, "", "There are no foes"},
    {1, "Radier", "Did you mean Raider?"},
    {1, "'200 Raider'", "the limit for a simulation is 200"},
    {1, "'50 Raider' --fights 10000000", "the limit is 100,000,000"},
    {1, "Raider --versus 'hit Nobody 3'", "hit Nobody 3: There is no character"},
    {1, "Raider --versus undo", "undo changes nothing"},
    {2, "Raider --fights 0", "--fights takes a whole number"},
    {2, "Raider --aim 180%", "--aim takes"},
    {2, "Raider --replay best", "--replay takes worst"},
};

TEST_ROWS(slips_are_named, SLIPS)
{
    sit_at_brawl();
    HOLDS(FAILS(SLIPS[row].status, format(SIMULATE "%s", SLIPS[row].options)), SLIPS[row].message);
}

TEST(ctrl_c_prints_the_result_so_far)
{
    sit_at_brawl();
    screen_open("sh -c \"trap : INT; echo '? help'; " SIMULATE
                "'5 Raider' --fights 10000000; cat\"",
                80, 60);
    SEE("of 10,000,000 fights. Ctrl-C");
    PRESS("\003", "Left at the end");
    SEE("the party wins");
}

TEST(the_screen_follows_the_foes)
{
    sit_at_brawl();
    DO("define encounters.Raid {Raider: 9}");
    screen_open_gm();
    PRESS("b", "deadly");
    PRESS(END "]", "at the table: trivial 100%");
    PRESS("]]]]]]", "at the table: deadly");
    PRESS("[[[[[[", "at the table: trivial");
    PRESS(ESC, "Order");
    PRESS("%", "Trivial: the party wins 100.0%");
    DO("add 12 Raider");
    SEE("Deadly: the party wins 0.0%");
    PRESS(ESC, "Order");
    screen_quit();
}

TEST(the_starter_encounters_rise_from_easy_to_hard)
{
    sit_at_empty();
    DO("load starter");
    HOLDS(RUN(SIMULATE "Harrow --fights 150"), "Easy:");
    HOLDS(RUN(SIMULATE "Sunken --fights 150"), "Fair:");
    HOLDS(RUN(SIMULATE "'The Foundry' --fights 150"), "Hard:");
}
