#include "host/guard.h"
#include "host/ssh/ssh.h"
#include "tests/support/test.h"

TEST(an_address_waits_after_its_free_guesses_and_others_do_not)
{
    Guard guard = guard_new(FREE_GUESSES);
    const Whole start = g_get_monotonic_time();
    for (int i = 0; i < FREE_GUESSES; i++) {
        ck_assert_int_le(guard_opens_at(&guard, "192.0.2.1"), g_get_monotonic_time());
        guard_note_failure(&guard, "192.0.2.1");
    }
    ck_assert_int_ge(guard_opens_at(&guard, "192.0.2.1"),
                     start + 1LL * GUESS_SECONDS * G_USEC_PER_SEC);
    ck_assert_int_le(guard_opens_at(&guard, "192.0.2.2"), start);
    guard_clear(&guard);
}
