/* Moving, aiming and drawing on a map. */
#include "tests/support/screen.h"
#include "tests/support/sitting.h"

/* It is Tam's turn, on B2, with Una and Vik below. */
static void open_mill(void)
{
    sit_at_mill("add 2 Rat", "map Mill", "place rat1 E5", "place rat2 F5", "next");
    screen_open_gm();
}

TEST(an_encounter_goes_onto_its_map_with_one_more_key)
{
    sit_at_mill("add Mill");
    screen_open_gm();
    SEE("Lay out the map Mill (y)");
    PRESS("y", "A map is laid out: Mill");
    IS("Miller.space", "H3");
    screen_quit();
}

TEST(the_arrows_and_enter_move_whoever_is_selected)
{
    open_mill();
    PRESS("m", "Tam: 6 steps");
    PRESS("\r", "The arrows pick a space first");
    PRESS(RIGHT RIGHT, "2 steps to D2");
    PRESS("\r", "Tam: 4 steps");
    IS("Tam.space", "D2");
    PRESS("\t", "Una: 6 steps");
    PRESS("u", "Undone");
    IS("Tam.space", "B2");
    screen_quit();
}

TEST(past_its_steps_the_map_shows_the_running_or_what_slows_it)
{
    open_mill();
    PRESS("m" DOWN RIGHT RIGHT RIGHT RIGHT RIGHT RIGHT RIGHT RIGHT, "running, with Run at");
    write_file("mire.yaml", "conditions: {Mired: {gives: {speed: -5}}}");
    DO("load mire.yaml");
    DO("afflict Una Mired");
    PRESS("\t" RIGHT RIGHT RIGHT, "and Una has 1, slowed by Mired");
    screen_quit();
}

TEST(the_gm_places_anyone_at_no_cost)
{
    open_mill();
    PRESS("m" RIGHT RIGHT RIGHT RIGHT "p", "F2");
    IS("Tam.space", "B2");
    PRESS(RIGHT "p", "Tam is put on G2");
    SEE("Tam: 6 steps");
    IS("Tam.space", "G2");
    screen_quit();
}

TEST(a_click_moves_on_the_main_screen_of_a_large_window)
{
    sit_at_mill("map Mill", "paint Sacks D3", "paint floor K6", "next");
    screen_open("tabletick " TABLE, 140, 45);
    click_on("& ");
    SEE("Tam goes to D3");
    SEE("? help");
    IS("Tam.space", "D3");
    screen_quit();
}

TEST(a_room_is_drawn_and_kept)
{
    sit_at_mill(NULL);
    screen_open_gm();
    PRESS("mblank\r", "Its width and height");
    PRESS("9x7\r", "Drawing");
    PRESS(DOWN DOWN RIGHT RIGHT RIGHT " " DOWN DOWN RIGHT RIGHT RIGHT "R", "████████");
    PRESS(LEFT "+", "████+ ██");
    PRESS("KCellar\r", "Cellar");
    HOLDS(log_text(seat), "Cellar");
    DO("map Mill");
    DO("map Cellar");
    REFUSED("place Tam D3", "wall");
    DO("place Tam F5");
    screen_quit();
}

TEST(an_attack_on_the_last_target_takes_two_keys_with_its_walk)
{
    open_mill();
    PRESS("1", "steps to D4");
    SEE("A B C D");
    PRESS("rat2\r", "Tam's Club");
    DO("place Tam C3");
    SEE("Tam is put on C3");
    PRESS("1\r", "u undoes: From E4, Tam's Club");
    HOLDS(latest_command(), "at \"Rat 2\"");
    screen_quit();
}

TEST(the_picker_dims_those_out_of_reach_and_says_why)
{
    open_mill();
    DO("place rat2 K2");
    SEE("Rat 2 is put on K2");
    PRESS("1", "9 away, too far");
    PRESS("rat2", "Enter only closes in");
    PRESS("!", "anyway ─");
    PRESS("\r", "u undoes: Tam's Club");
    IS("Tam.space", "B2");
    screen_quit();
}

TEST(a_blast_on_the_best_spot_takes_two_keys_and_the_arrows_move_it)
{
    open_mill();
    PRESS("n", "Una's turn");
    PRESS("2\r", "Flash deals 5 fire to Rat 1 and 2");
    PRESS("u2", "Catches 2 enemies");
    PRESS(LEFT, "Catches 1 enemy");
    PRESS("\r", "Flash deals 5 fire to Rat 1 (12 → 7)");
    screen_quit();
}

TEST(eight_foes_close_in_and_attack_in_three_keys)
{
    sit_at_mill("add 8 Rat", "init rat* 40", "map blank 9x9", "place Tam E5", "bench Una,Vik",
                "next");
    screen_open_gm();
    PRESS("1*", "All 8 close in");
    PRESS("\r", "u undoes: From");
    for (int rat = 1; rat <= 8; rat++)
        HOLDS(log_text(seat), format("Rat %d's Nip at Tam", rat));
    screen_quit();
}

TEST(help_from_a_page_starts_with_its_keys)
{
    open_mill();
    PRESS("m?", "On the map (m)");
    SEE("Place the selected character");
    PRESS("room", "Wall in the rectangle");
    screen_quit();
}

TEST(a_fight_is_run_to_its_end_from_the_map)
{
    sit_at_mill("add Rat", "add Lurker hidden", "add Miller", "map Mill", "next");
    screen_open_gm();
    PRESS("m", "Flour in 2");
    SEE("hidden");
    PRESS("dMiller 50\r", "×M Miller");
    PRESS("dRat 12\r", "Reveal the hidden Lurker (y)");
    PRESS("y", "Lurker appears");
    PRESS("dLurker 9\r", "E end the fight");
    PRESS("E\r", "No fight");
    screen_quit();
}
