/* The table's one file is the campaign, whatever people do to it. */
#include "tests/support/screen.h"
#include "tests/support/shell.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sqlite3.h>
#include <sys/wait.h>
#include <unistd.h>

#define FORMAT_1 SOURCE_FOLDER "/tests/data/format-1.tick"

static void assert_sound_with(const char *path, const char *health)
{
    HOLDS(RUN(format("tabletick show %s Ash", path)), health);
    RUN(format("tabletick backup %s $(mktemp -u)", path));
}

TEST(reading_the_table_as_a_sheet_or_closing_another_seat_loses_nothing)
{
    sit();
    REFUSED("load " TABLE, "no sheet file");
    seat_close(seat_at(TABLE, NULL));
    RUN("tabletick do " TABLE " 'hit Ash 1'");
    DO("hit Ash 2");
    RUN("tabletick do " TABLE " 'hit Ash 4'");
    IS("Ash.stats.Health.bandwidth", "33");
    assert_sound_with(TABLE, "33/40");
}

TEST(a_copy_or_a_hard_link_of_an_open_table_has_every_move)
{
    sit();
    DO("hit Ash 1");
    RUN("cp " TABLE " copy.tick; ln " TABLE " link.tick; tabletick do link.tick 'hit Ash 2'");
    DO("hit Ash 4");
    assert_sound_with("copy.tick", "39/40");
    assert_sound_with("link.tick", "33/40");
}

TEST(a_renamed_table_keeps_its_moves_and_refuses_more_until_it_is_back)
{
    sit();
    DO("hit Ash 1");
    RUN("mv " TABLE " moved.tick");
    REFUSED("hit Ash 2", "moved or renamed");
    assert_sound_with("moved.tick", "39/40");
    RUN("mv moved.tick " TABLE);
    SAYS("hit Ash 4", "39 → 35");
}

TEST(a_deleted_table_is_saved_from_its_open_descriptor)
{
    sit();
    DO("hit Ash 1");
    RUN("rm " TABLE);
    const char *message = sitting_refused(HERE, "hit Ash 2");
    HOLDS(message, "deleted");
    assert_sound_with(strchr(message, '/'), "39/40");
}

static const char *const RESTORES[] = {"cp backup.tick " TABLE, "mv backup.tick " TABLE};

TEST_ROWS(a_seat_follows_a_restored_copy_however_far_that_has_got, RESTORES)
{
    sit();
    RUN("cp " TABLE " backup.tick");
    DO("hit Ash 1");
    DO("rule levels 2");
    RUN(RESTORES[row]);
    RUN("tabletick do " TABLE " 'hit Bram 1' 'hit Bram 1'");
    SAYS("hit Ash 4", "40 → 36");
    IS("Bram.stats.Health.bandwidth", "53");
    IS("rules.levels", "3");
}

TEST(a_crash_leaves_nothing_that_spoils_a_restored_copy)
{
    int journals = 0;
    sit();
    RUN("cp " TABLE " backup.tick");
    g_clear_pointer(&seat, seat_close);
    for (int crashes = 0; crashes < 2000 && journals < 10; crashes++) {
        int ends[2];
        ck_assert_int_eq(pipe(ends), 0);
        const pid_t writer = fork();
        Seat *own = writer ? NULL : seat_open(&(SeatOptions){.path = TABLE, .seed = 1}, NULL);
        for (int moves = 0; own && attempt(own, "add 3 Goblin"); moves++)
            if (moves == 3)
                close(ends[1]);
        if (writer == 0)
            _exit(1);
        close(ends[1]);
        ck_assert_int_eq(read(ends[0], &(char){0}, 1), 0);
        close(ends[0]);
        g_usleep(137UL * (crashes % 50));
        kill(writer, SIGKILL);
        waitpid(writer, NULL, 0);
        journals += g_file_test(TABLE "-journal", G_FILE_TEST_EXISTS);
        RUN("cp backup.tick " TABLE "; tabletick show " TABLE);
        ck_assert_str_eq(file_digest(TABLE), file_digest("backup.tick"));
    }
    ck_assert_int_gt(journals, 0);
}

TEST(a_write_ahead_log_that_the_first_release_left_is_merged_only_into_its_own_table)
{
    sit();
    RUN("cp " TABLE " backup.tick; cat " FORMAT_1 " > old.tick");
    if (fork() == 0) {
        sqlite3 *database = NULL;
        sqlite3_open("old.tick", &database);
        _exit(sqlite3_exec(database, "UPDATE log SET text = 'Unmerged'", NULL, NULL, NULL));
    }
    wait(NULL);
    RUN("cp old.tick-wal backup.tick-wal");
    HOLDS(RUN("tabletick log old.tick"), "Unmerged");
    LACKS(RUN("tabletick log backup.tick"), "Unmerged");
    ck_assert_str_eq(RUN("ls"), "backup.tick\n" TABLE "\nold.tick\n");
}

TEST(a_path_through_a_linked_folder_means_what_it_does_to_the_system)
{
    RUN("mkdir -p real/inner && ln -s real/inner link");
    RUN("cd link && tabletick do ../camp.tick 'note here'");
    HOLDS(RUN("tabletick log real/camp.tick"), "here");
    ck_assert(!g_file_test(TABLE, G_FILE_TEST_EXISTS));
}

static const char *const MAKERS[] = {"tabletick do " TABLE " 'load " SAMPLE "'",
                                     "cat " FORMAT_1 " > " TABLE};

TEST_ROWS(one_who_may_only_read_sees_later_moves, MAKERS)
{
    enum { NOBODY = 65534 }; /* root may write to anything */
    const bool root = getuid() == 0;
    RUN(MAKERS[row]);
    g_chmod(TABLE, 0444);
    ck_assert(!root || setresuid(NOBODY, NOBODY, 0) == 0);
    sit_as(NULL);
    ck_assert(!root || setresuid(0, 0, 0) == 0);
    g_chmod(TABLE, 0644);
    RUN("tabletick do " TABLE " 'note The GM has come'");
    HOLDS(log_text(seat), "The GM has come");
}

TEST_ROWS(a_full_disk_still_shows_and_exports, MAKERS)
{
    RUN(MAKERS[row]);
    HOLDS(RUN("ulimit -f 0; tabletick show " TABLE), "Ash");
    HOLDS(RUN("ulimit -f 0; tabletick export " TABLE), "characters:");
}

TEST(a_backup_replaces_nothing_and_is_named_when_the_table_is_damaged)
{
    sit();
    DO("hit Ash 1");
    const char *copy = keep(g_strchomp(g_strdup(RUN("tabletick backup " TABLE))));
    assert_sound_with(copy, "39/40");
    HOLDS(FAILS(1, format("tabletick backup %s " TABLE, copy)), "already there");
    RUN("truncate -s 9000 " TABLE);
    HOLDS(FAILS(1, "tabletick show " TABLE), copy);
}

TEST(the_gms_screen_keeps_the_last_few_copies)
{
    sit();
    for (int evening = 1; evening <= 7; evening++) {
        screen_open_gm();
        PRESS("d1\r", format("%d/40", 40 - evening));
        screen_quit();
    }
    ck_assert_str_eq(RUN("ls tabletick/backups/* | wc -l"), "5\n");
    write_file(TABLE, "Dear diary");
    assert_sound_with(strchr(keep(g_strchomp(g_strdup(FAILS(1, "tabletick show " TABLE)))), '/'),
                      "33/40");
}

static Whole growth_by_conditions(const char *path, int count)
{
    GStatBuf file;
    g_autoptr(Seat) own = seat_at(path, NULL);
    ck_assert(attempt(own, "add Rat Health=9"));
    for (int i = 0; i < count; i++)
        ck_assert(attempt(own, format("afflict Rat \"Curse %d\"", i)));
    ck_assert_int_eq(g_stat(path, &file), 0);
    return file.st_size;
}

TEST(the_file_grows_in_step_with_the_number_of_conditions)
{
    ck_assert_int_le(growth_by_conditions("many.tick", 400),
                     4 * growth_by_conditions("few.tick", 100));
}
