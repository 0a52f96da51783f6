/* A new group, from an empty table to the end of a fight. */
#include "tests/support/screen.h"

enum { MOST_KEYS = 25, MOST_TURNS = 200 };

/* The picks of each are one key a letter. They begin after N, the name and Enter. */
static const struct {
    const char *name, *picks, *made;
} GROUP[] = {
    {"Ilse", "\r jj jjjjj jj \r", "Bolt, Hailstorm, Knit and Stoneskin"},
    {"Bram", "j\r\r\r", "Warden"},
    {"Cass", "jj\r\r j jjjjjjjjj \r", "Spirit"},
    {"Dara", " j j \r \rj\r\r\rj \r", "Bolt, Scout and Spirit"},
};

static void make_group(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(GROUP); i++) {
        ck_assert_uint_le(strlen("N\r") + strlen(GROUP[i].picks), MOST_KEYS);
        PRESS(format("N%s\r", GROUP[i].name), "Pick one game");
        PRESS(GROUP[i].picks, format("u undoes: %s is made from %s", GROUP[i].name, GROUP[i].made));
    }
}

/* The table as the screen has left it. */
static const Table *table_now(void)
{
    seat_refresh(seat);
    return seat->table;
}

static bool stands(Side side)
{
    EACH (const Character, who, table_now()->characters)
        if (who->side == side && !who->down)
            return true;
    return false;
}

/* The prompt is typed at last, so the screen has dealt with the keys once it shows. */
static void play_keys(const char *keys)
{
    PRESS(format("%s:settled", keys), ":settled");
    TYPE(BACK);
    GONE(":settled");
}

TEST(four_characters_are_made_in_a_few_keys_and_fight_to_the_end)
{
    screen_open("tabletick " TABLE " --seed 1", 80, 24);
    SEE("a new character, from a few picks");
    make_group();
    PRESS("aHarrow\r", "Lay out the map");
    PRESS("y", "A map is laid out");
    PRESS(":reveal Slinger\rn", "Round 1");
    sit_as(NULL);
    for (int turn = 0; turn < MOST_TURNS && stands(SIDE_PARTY) && stands(SIDE_FOE); turn++) {
        const Character *acting = table_character(seat->table, seat->table->time->turn);
        /* The Captain's first ability is no attack. */
        play_keys(g_str_equal(acting->name, "Toll Captain") ? "2\r" : "1\r");
        play_keys("n");
    }
    ck_assert_msg(stands(SIDE_PARTY) != stands(SIDE_FOE), "No end:\n%s", terminal_text(screen));
    const char *log = log_text(seat);
    HOLDS(log, "Ilse's Bolt at");
    HOLDS(log, "Bram's Strike at");
    HOLDS(log, "Cass's Rend at");
    HOLDS(log, "Dara's Strike at");
    LACKS(log, "counts as 0");
    screen_quit();
}

TEST(the_guide_refuses_too_much_and_goes_back_with_its_picks_kept)
{
    screen_open("tabletick " TABLE, 80, 24);
    PRESS("NIlse\r\r j j j j \r", "That is 5, and the most is 4");
    PRESS(" " ESC, "Pick one game");
    PRESS("\r", "4 of 4");
    PRESS("\r", "u undoes: Ilse is made");
    PRESS("Nilse\r", "The name Ilse is in use");
    PRESS("NBram\rj\r\r", "3 of 3");
    SEE("[3] Warden");
    PRESS("\r", "+0 to hit until Fight is raised");
    screen_quit();
}

TEST(a_prepared_table_is_asked_before_the_library_is_loaded)
{
    sit_at_empty();
    DO("define base.stats.Health 9");
    screen_open_gm();
    PRESS("NIlse\r", "That replaces");
    PRESS("\r", "Pick one game");
    PRESS(ESC, "Welcome");
    screen_quit();
}

TEST(the_starter_set_takes_one_key_only_while_there_is_no_party)
{
    screen_open("tabletick " TABLE, 80, 24);
    PRESS("L", "Odile");
    PRESS("L", ":load starter");
    PRESS(BACK "O", ":load");
    TYPE(BACK);
    screen_quit();
}

static const char *const FORMS[][2] = {
    {"Library", "abilities Rend"}, {"Base", "Strike"}, {"Professions", "Warden"}};

TEST_ROWS(what_new_characters_get_is_in_the_forms, FORMS)
{
    sit_at_empty();
    DO("load library");
    screen_open_gm();
    TYPE("f");
    click_on(FORMS[row][0]);
    PRESS("\r", FORMS[row][1]);
    screen_quit();
}
