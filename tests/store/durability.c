/* Nothing is lost: kills, full disks, locks, and files that are not what they should be. */
#include "tests/support/shell.h"
#include "tests/support/sitting.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sqlite3.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static Whole energy(void)
{
    seat_refresh(seat);
    return character_stat(table_named(seat->table, "Ash"), "Energy")->bandwidth;
}

static void leave(void)
{
    g_clear_pointer(&seat, seat_close);
}

static void sit_with_deep_reserves(void)
{
    sit();
    DO("set Ash stats.Energy.max 1000000");
    DO("refill Ash");
    leave();
}

/* Writes a byte for each move that the seat has confirmed. */
static void hit_until_killed(int confirmations)
{
    Seat *own = seat_open(&(SeatOptions){.path = TABLE, .seed = 1}, NULL);
    while (own && attempt(own, "hit Ash 1 Energy") && write(confirmations, "", 1) == 1)
        continue;
    _exit(1);
}

TEST(a_kill_at_any_moment_loses_no_confirmed_move)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Whole before = 1000000;
    sit_with_deep_reserves();
    for (int kills = 0; kills < 120; kills++) {
        int ends[2];
        char bytes[4096];
        ck_assert_int_eq(pipe(ends), 0);
        const pid_t writer = fork();
        if (writer == 0)
            hit_until_killed(ends[1]);
        close(ends[1]);
        /* Every other kill waits for the first move, so that a slow machine still has some. */
        Whole confirmed = kills % 2 ? read(ends[0], bytes, 1) : 0;
        g_usleep(g_rand_int_range(random, 0, 12000));
        kill(writer, SIGKILL);
        waitpid(writer, NULL, 0);
        confirmed += read(ends[0], bytes, sizeof bytes);
        close(ends[0]);
        sit_as(NULL);
        ck_assert(range_holds((Range){confirmed, confirmed + 1}, before - energy()));
        before = energy();
        leave();
    }
    ck_assert_int_le(before, 1000000 - 60);
}

TEST(parallel_writers_lose_nothing)
{
    sit_with_deep_reserves();
    RUN("for i in 1 2 3 4 5 6; do yes 'hit Ash 1 Energy' | head -n 25 | tabletick do " TABLE
        " & done; wait");
    sit_as(NULL);
    ck_assert_int_eq(energy(), 1000000 - 150);
}

TEST(a_full_disk_refuses_the_move_and_play_goes_on_after)
{
    struct rlimit limit;
    sit();
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1, limit.rlim_max});
    g_autoptr(Reply) reply = seat_run(seat, "hit Ash 5", 0);
    setrlimit(RLIMIT_FSIZE, &limit);
    HOLDS(reply->error, "full");
    DO("hit Ash 1");
    sit_as(NULL);
    IS("Ash.stats.Health.bandwidth", "39");
}

TEST(a_locked_table_can_be_read_and_says_why_it_cannot_be_changed)
{
    sqlite3 *other = NULL;
    sit();
    store_set_patience(seat->store, 1000);
    sqlite3_open(TABLE, &other);
    ck_assert_int_eq(sqlite3_exec(other, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);
    REFUSED("hit Ash 5", "locked");
    IS("Ash.stats.Health.bandwidth", "40");
    sqlite3_close(other);
    DO("hit Ash 5");
}

TEST(a_read_only_table_can_be_read_and_says_why_it_cannot_be_changed)
{
    enum { NOBODY = 65534 }; /* root may write to anything */
    const bool root = getuid() == 0;
    sit();
    leave();
    g_chmod(TABLE, 0444);
    ck_assert(!root || setresuid(NOBODY, NOBODY, 0) == 0);
    sit_as(NULL);
    g_autoptr(Reply) changed = seat_run(seat, "hit Ash 5", 0);
    const bool readable = attempt(seat, "show Ash");
    ck_assert(!root || setresuid(0, 0, 0) == 0);
    HOLDS(changed->error, "read-only");
    ck_assert(readable);
}

static const char *const STRANGERS[][3] = {
    {"echo 'Dear diary' > " TABLE, "", "not a Tabletick table"},
    {"rm " TABLE, "CREATE TABLE recipes (name)", "not a Tabletick table"},
    {"true", "PRAGMA user_version = 99", "newer"},
    {"truncate -s 9000 " TABLE, "", "damaged"},
    {"true", "UPDATE document SET body = '{\"stats\": 7' WHERE kind = 'character'", "damaged"},
    {"true", "DROP TABLE status", "damaged"},
};

TEST_ROWS(what_is_not_a_sound_table_is_refused_untouched, STRANGERS)
{
    sqlite3 *database = NULL;
    sit();
    leave();
    RUN(STRANGERS[row][0]);
    sqlite3_open(TABLE, &database);
    ck_assert_int_eq(sqlite3_exec(database, STRANGERS[row][1], NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(database);
    const char *before = file_digest(TABLE);
    HOLDS(FAILS(1, "tabletick do " TABLE " 'note hello'"), STRANGERS[row][2]);
    ck_assert_str_eq(file_digest(TABLE), before);
    ck_assert_str_eq(RUN("ls"), TABLE "\n");
}

TEST_EACH(a_table_of_each_format_opens_undoes_and_plays_on, 3)
{
    RUN(format("cat %s/tests/data/format-%d.tick > " TABLE, SOURCE_FOLDER, row + 1));
    sit_as(NULL);
    IS("turn", "Bram");
    IS("Ash.channels.Dome.rank", "4");
    IS("Ash.traits.Strength.endurance_pool", "7.875");
    IS("Dov.advocate.lives", "3");
    IS("Troll.hidden", "true");
    HOLDS(log_text(seat), "The cellar floods");
    SAYS("invite Ash", "user ash");
    SAYS("redo", "Cleo takes 4");
    DO("release Dov");
    DO("add Goblin");
    DO("tick");
    IS("Bram.stats.Health.bandwidth", "49");
    while (attempt(seat, "undo"))
        continue;
    IS("characters", "{}");
}
