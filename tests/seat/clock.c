/* The live clock, with its deadline moved by hand so that nothing waits. */
#include "tests/support/sitting.h"

static void sit_with_the_clock_running(void)
{
    sit();
    seat_attend(seat, true);
    DO("play 0.1");
}

TEST(a_live_tick_happens_once_however_many_screens_are_open)
{
    sit_with_the_clock_running();
    g_autoptr(Seat) other = seat_at(TABLE, NULL);
    seat_attend(other, true);
    make_tick_due_in(0);
    ck_assert(seat_tick_live(other, NULL) && seat_tick_live(seat, NULL) &&
              seat_tick_live(other, NULL));
    IS("clock.seconds", "10");
}

TEST(while_it_runs_it_alone_moves_time)
{
    sit_with_the_clock_running();
    for (int i = 0; i < 4; i++)
        DO("next");
    IS("clock.round", "2");
    IS("clock.seconds", "0");
    REFUSED("tick", "pause");
}

TEST(uneventful_ticks_are_one_move_and_undo_pauses)
{
    sit_with_the_clock_running();
    DO("intensity Ash Strength 5");
    for (int i = 0; i < 3; i++) {
        make_tick_due_in(0);
        ck_assert(seat_tick_live(seat, NULL));
    }
    IS("Ash.traits.Strength.endurance_pool", "9.625");
    seat_view(seat);
    DO("undo");
    IS("clock.seconds", "0");
    IS("clock.running", "false");
}

TEST(an_overload_holds_it)
{
    sit_with_the_clock_running();
    DO("use Ash Ward");
    DO("use Ash Soar");
    DO("hit Ash 45 Energy");
    ck_assert_int_eq(seat_view(seat)->clock.deadline, 0);
    DO("drop Ash Soar");
    ck_assert_int_gt(seat_view(seat)->clock.deadline, 0);
}

TEST(it_lapses_with_the_gms_screen)
{
    sit_with_the_clock_running();
    sit_as(NULL);
    IS("clock.running", "false");
    seat_attend(seat, true);
    IS("clock.running", "false");
}

TEST(undo_is_refused_if_another_move_has_landed_unseen)
{
    sit();
    seat_attend(seat, true);
    seat_view(seat);
    g_autoptr(Seat) player = seat_at(TABLE, "Ash");
    ck_assert(attempt(player, "use Ward"));
    REFUSED("undo", "just landed");
}

TEST(the_log_says_when_it_starts_and_stops_whatever_is_undone)
{
    sit_with_the_clock_running();
    DO("play 0.2");
    DO("hit Ash 1");
    DO("pause");
    DO("play 0.1");
    seat_view(seat);
    DO("undo");
    g_autoptr(Seat) player = seat_at(TABLE, "Ash");
    const char *once = "0 The live clock starts: it moves time now, and rounds don't\n"
                       "0 The live clock stops: each round is a tick\n";
    ck_assert_str_eq(strstr(log_text(player), "0 The live clock"), repeated(once, 2));
}
