/* A seat that stays open reads only what is new, and must still show what a fresh one would. */
#include "tests/support/sitting.h"

static char *shown_log(Seat *at)
{
    GString *text = g_string_new("");
    seat_refresh(at);
    EACH (const LogLine, line, seat_view(at)->log)
        g_string_append_printf(text, "%s\n", line->text);
    return g_string_free(text, FALSE);
}

static void expect_fresh_log(Seat *open, const char *player)
{
    g_autoptr(Seat) fresh = seat_at(TABLE, player);
    g_autofree char *kept = shown_log(open);
    g_autofree char *read = shown_log(fresh);
    ck_assert_str_eq(kept, read);
}

TEST(an_open_seats_log_follows_moves_undos_and_corrections)
{
    static const char *const MOVES[] = {"hit Ash 1", "heal Ash 1",  "roll 2d6", "secret note Psst",
                                        "next",      "note Onward", "undo",     "redo"};
    enum { STEPS = 150 };
    sit();
    g_autoptr(Seat) player = seat_at(TABLE, "Ash");
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    for (int step = 0; step < STEPS; step++) {
        g_autofree char *retract = g_strdup_printf("retract %d", (int)seat->status.head - 2);
        attempt(seat,
                step % 10 == 9 ? retract : MOVES[g_rand_int_range(dice, 0, G_N_ELEMENTS(MOVES))]);
        if (g_rand_int_range(dice, 0, 2) > 0)
            expect_fresh_log(player, "Ash");
    }
}

TEST(an_open_seats_log_gets_ticks_that_were_merged_while_it_looked_away)
{
    sit();
    seat_attend(seat, true);
    DO("afflict Ash Fever drain 1 Health");
    DO("play 0.1");
    g_autoptr(Seat) player = seat_at(TABLE, "Ash");
    for (int tick = 0; tick < 2; tick++) {
        expect_fresh_log(player, "Ash");
        make_tick_due_in(0);
        ck_assert(seat_tick_live(seat, NULL));
    }
    DO("note Onward");
    expect_fresh_log(player, "Ash");
}
