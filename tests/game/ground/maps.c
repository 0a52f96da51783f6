/* Reading a map, laying it out, and who stands where. */
#include "game/ground/survey.h"
#include "tests/support/chaos.h"
#include "tests/support/sitting.h"

static const char *load_map(const char *rows)
{
    write_file("den.yaml", format("maps:\n  Den: |\n%s", rows));
    return "load den.yaml";
}

TEST(a_blank_and_what_lies_past_a_rows_end_are_walls)
{
    sit_at_mill(load_map("    @..\n    . .!.\n    .\n"), "map Den");
    IS("map.rows", "[...##,.#...,.####]");
}

TEST(a_fault_in_a_map_has_its_line_and_column)
{
    sit_at_mill("add Rat");
    REFUSED(load_map("    ...\n    ..?\n"), "den.yaml:4:7:");
    REFUSED(load_map("    ...\n    .\t.\n"), "den.yaml:4:6:");
    REFUSED(load_map(format("    %s\n", repeated(".", 101))), "den.yaml:3:105:");
    REFUSED(load_map(repeated("    .\n", 101)), "den.yaml:103:5:");
    REFUSED(load_map("    ###\n"), "no floor");
    DO(load_map(repeated(format("    %s\n", repeated(".", 100)), 100)));
    REFUSED("map blank 101x5", "100x100");
}

TEST(a_map_too_small_for_those_on_it_is_refused)
{
    sit_at_mill(load_map("    @.!\n"), "add Rat");
    REFUSED("map Den", "no room for");
    DO("bench Rat");
    DO("map Den");
    REFUSED("enter Rat", "no room for Rat");
    REFUSED("use Una Whistle", "no room");
    REFUSED("paint wall A1", "no room");
}

TEST(each_takes_a_start_its_encounters_space_or_the_nearest_floor)
{
    sit_at_mill("add 3 Rat", "add Mill");
    IS("map", "null");
    DO("map Mill");
    IS("Vik.space", "B4");
    IS("Rat 2.space", "K3");
    IS("Rat 3.space", "J2");
    IS("Miller.space", "H3");
    IS("Rat 4.space", "null");
    DO("use Una Whistle");
    IS("Crow 1.space", "C2");
    DO("end");
    IS("map", "null");
    IS("Vik.space", "null");
}

TEST(the_walled_in_the_risen_and_the_revealed_give_way)
{
    sit_at_mill("add Rat hidden", "map Mill", "place Rat E4", "place Tam E4", "reveal Rat");
    IS("Rat.space", "D3");
    DO("hit Una 30");
    DO("place Vik B3");
    DO("heal Una 1");
    IS("Una.space", "B2");
    DO("paint wall B2");
    IS("Una.space", "C2");
    REFUSED("place Una E4", "Tam is on E4");
    REFUSED("place Una F6", "nobody can stand");
}

static void lay_out_a_random_map(GRand *random)
{
    GString *rows = g_string_new("");
    for (int line = 0; line < 7; line++)
        g_string_append_printf(rows, "    .%s\n",
                               chaos_fill(random, repeated("{.|.|.|.|.|#|#|+|~|^|=|x|@|!}", 11)));
    DO(load_map(keep(g_string_free(rows, FALSE))));
    attempt(seat, "map Den");
}

TEST_SEEDS(nobody_ends_in_a_wall_or_on_another, 10)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(row);
    int placed = 0;
    sit_at_mill("add Mill", "add 2 Rat", "add Watchman");
    for (int i = 0; i < 300; i++) {
        if (i % 30 == 0)
            lay_out_a_random_map(random);
        const char *move =
            i % 13 ? chaos_mill_move(random) : chaos_fill(random, "{undo|retract <1,5>}");
        attempt(seat, move);
        const Table *table = seat->table;
        EACH (const Character, who, table->characters) {
            const bool sound =
                who->at ? !(terrain_known_at(table, *who->at)->blocks & BLOCKS_STEPS) &&
                              !(character_takes_room(who) && occupant_of(table, *who->at, who))
                        : who->benched || !table_map(table);
            if (!sound)
                ck_abort_msg("%s is on %s after %s", who->name, who->space, move);
            placed += who->at != NULL;
        }
    }
    ck_assert_int_gt(placed, 500);
}

TEST(those_who_gather_round_a_space_take_nobodys_start)
{
    sit_at_mill("define encounters.Mill {Rat: {count: 3, space: C2}}", "add Mill", "map Mill");
    IS("Rat 1.space", "C2");
    IS("Tam.space", "B2");
    IS("Una.space", "B3");
    IS("Rat 2.space", "D2");
}

TEST(an_outline_is_painted_in_one_move)
{
    sit_at_empty();
    DO("map blank 4x3");
    DO("paint wall D3-A1 outline");
    IS("map.rows", "[####,#..#,####]");
    DO("undo");
    IS("map.rows", "[....,....,....]");
}

TEST(a_map_is_laid_round_a_summons)
{
    sit_at_mill("use Una Whistle", "map Mill");
    IS("Una.space", "B3");
    IS("Crow 1.space", "C2");
}
