/* Running a fight from the keys. */
#include "tests/support/screen.h"
#include "tests/support/shell.h"

static void open_camp(void)
{
    sit();
    screen_open_gm();
}

TEST(a_key_toggles_a_channel_and_undo_names_its_move)
{
    open_camp();
    PRESS("1", "channel 30 · free 70");
    SEE("u undoes: Ash channels Ward");
    PRESS("1", "No channel is on");
    PRESS("u", "channel 30 · free 70");
    PRESS("\022", "No channel is on");
    screen_quit();
}

static const struct {
    const char *keys;
    size_t count;
    const char *seen;
} FEW_KEYS[] = {{"a3 gob\r", 7, "Goblin 1, Goblin 2 and Goblin 3 join"},
                {"d7\r", 3, "33/40"},
                {"n", 1, "Round 1"},
                {"r2d6+3\r", 7, "Total"}};

TEST_ROWS(the_common_moves_take_few_keys, FEW_KEYS)
{
    open_camp();
    ck_assert_uint_eq(strlen(FEW_KEYS[row].keys), FEW_KEYS[row].count);
    PRESS(FEW_KEYS[row].keys, FEW_KEYS[row].seen);
    screen_quit();
}

/* Whether the endurance pool is drawn between its values before and after the first tick. */
static bool is_mid_sweep(void)
{
    return g_regex_match_simple("Strength 12/.* [89]\\.\\d\\d", terminal_text(screen), 0, 0);
}

/* At a tenth of real time the sweep lasts over a minute, so no one frame has to be caught. */
TEST(a_pool_sweeps_between_ticks_and_the_tick_lands)
{
    open_camp();
    PRESS(":intensity Strength 12\r", "endurance −2.5 · lasts 4 ticks");
    PRESS(":play 0.1\r", "to tick");
    make_tick_due_in(70);
    while (!is_mid_sweep() && !screen->ended)
        terminal_read(screen, 100);
    IS("Ash.traits.Strength.endurance_pool", "10.375");
    make_tick_due_in(0);
    SEE("0:00:10");
    PRESS(":play 20\r", "steady");
    PRESS(" ", "paused");
    IS("Ash.traits.Strength.intensity", "4");
    screen_quit();
}

TEST(plus_and_minus_show_the_zone)
{
    open_camp();
    PRESS("++++", "steady");
    PRESS("+", "endurance −0.25 · lasts");
    PRESS("--", "recovering");
    screen_quit();
}

TEST(the_overload_chooser_lists_what_could_go)
{
    open_camp();
    PRESS("12d45 Energy\r", "Energy is 15 over");
    SEE("frees 40 Energy");
    PRESS("2", "channel 30 · free 25");
    GONE("15 over");
    screen_quit();
}

TEST(the_prompt_previews_completes_and_recalls)
{
    open_camp();
    PRESS(":us\tbo\tdam\t\177=2", "rank 3");
    SEE("100/100");
    PRESS("\r", "60/100");
    PRESS(":" UP "\027rank 1\r", "50/100");
    screen_quit();
}

TEST(anothers_move_shows_at_once_and_leaves_the_typist_alone)
{
    open_camp();
    PRESS(":note half a th", ":note half a th");
    RUN("tabletick do " TABLE " 'use Ash Ward' 'use Ash Soar' 'hit Ash 45 Energy'");
    SEE("overloaded");
    PRESS("ought 1\r", "u undoes: half a thought 1");
    ck_assert_str_eq(latest_command(), "note half a thought 1");
    IS("Ash.overloaded", "true");
    screen_quit();
}

TEST(a_paste_is_never_taken_as_keys)
{
    open_camp();
    PRESS("\033[200~note nd9\nq\n\033[201~", ":note nd9 q");
    IS("clock.round", "0");
    screen_quit();
}

TEST(the_mouse_selects_toggles_and_scrolls)
{
    sit();
    DO("add 30 Goblin party");
    screen_open_gm();
    click_on("Bram");
    SEE("╭─ Bram");
    click_on("Dome");
    SEE("channel 20");
    PRESS(repeated("\033[<65;5;5M", 9), " Goblin 30 ");
    screen_quit();
}

TEST(a_power_roll_marks_its_dice)
{
    open_camp();
    PRESS("8bram=6,4,3,1,1\r", "Power 6   Sync 4");
    SEE("[6] (4) (3) (1) (1)");
    SEE("10 or more: 67");
    IS("Bram.stats.Health.bandwidth", "49");
    screen_quit();
}

TEST(a_gauge_warns_of_what_the_tick_will_take)
{
    open_camp();
    PRESS("1cLeak drain 75 Energy for 2\r", "−75 !");
    SEE("the tick may break it");
    SEE("Leak 2 ticks");
    screen_quit();
}

TEST(a_player_hears_their_turn_and_has_only_their_keys)
{
    sit();
    DO("add Cellar");
    DO("next");
    screen_open("tabletick join " TABLE " --as Bram", 80, 24);
    SEE("unhurt");
    LACKS(screen->received->str, "Troll");
    LACKS(screen->received->str, "\a");
    GONE("d damage");
    DO("next");
    SEE("YOUR TURN");
    HOLDS(screen->received->str, "\a");
    PRESS("2n", "Goblin 1's turn");
    IS("Bram.stats.Energy.channel", "20");
    screen_quit();
}

TEST(a_watcher_changes_nothing)
{
    sit();
    screen_open("tabletick join " TABLE " --watch", 80, 24);
    const char *before = snapshot(seat);
    PRESS("1nu :d\r?", "Help");
    ck_assert_str_eq(snapshot(seat), before);
    screen_quit();
}

TEST(the_first_run_is_the_demo_and_later_ones_resume)
{
    screen_open("tabletick", 80, 24);
    SEE("Harrow Bridge");
    SEE("Sync");
    screen_quit();
    screen_open("tabletick new.tick", 80, 24);
    SEE("Nobody is at this table yet");
    PRESS(":load starter\r", "Odile");
    screen_quit();
    screen_open("tabletick", 80, 24);
    SEE("u undoes: Loaded conditions.yaml");
    screen_quit();
}

TEST(a_large_window_graphs_the_fight_from_before_it_was_opened)
{
    sit();
    DO("hit Ash 30");
    DO("next");
    DO("heal Ash 10");
    DO("secret afflict Ash Doom");
    DO("hit Ash 5");
    const Trend *health =
        seat_trends(seat, ((const Entry *)list_find(seat_view(seat)->entries, "Ash"))->id)
            ->pdata[0];
    ck_assert_uint_eq(health->values->len, 3);
    ck_assert_int_eq(g_array_index(health->values, Amount, 0), 10 * POINT);
    ck_assert_int_eq(g_array_index(health->values, Amount, 1), 20 * POINT);
    screen_open("tabletick join " TABLE " --as Ash", 140, 44);
    SEE("15/40 ─");
    SEE("⣿");
    screen_quit();
}
