/* Tables from every release open whole. A fixture is made once, from fixture.moves, and never
 * again. */
#include "tests/support/shell.h"
#include "tests/support/sitting.h"

#include <signal.h>
#include <sqlite3.h>
#include <sys/wait.h>
#include <unistd.h>

static void take_fixture(int version)
{
    RUN(format("cat %s/tests/data/format-%d.tick > " TABLE, SOURCE_FOLDER, version));
}

static void run_sql(const char *sql)
{
    sqlite3 *database = NULL;
    sqlite3_open(TABLE, &database);
    ck_assert_int_eq(sqlite3_exec(database, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(database);
}

/* From the file's header, with no SQLite to roll anything back. */
static long marked_format(void)
{
    return strtol(RUN("od -An -tu1 -j63 -N1 " TABLE), NULL, 10);
}

static const char *everything(void)
{
    return RUN("tabletick export " TABLE "; tabletick show " TABLE " --json; tabletick log " TABLE
               "; tabletick log " TABLE " --as Ash");
}

TEST(reading_format_1_changes_nothing_and_migrating_changes_nothing_that_shows)
{
    take_fixture(1);
    const char *digest = file_digest(TABLE);
    const char *before = everything();
    ck_assert_str_eq(file_digest(TABLE), digest);
    FAILS(1, "tabletick do " TABLE " 'hit Nobody 1'");
    ck_assert_int_eq(marked_format(), 1);
    ck_assert_str_eq(RUN("ls"), TABLE "\n");
    digest = file_digest(TABLE);
    HOLDS(shell("tabletick do " TABLE " undo redo").err, "is kept as");
    ck_assert_str_eq(file_digest(TABLE ".format-1"), digest);
    ck_assert_int_eq(marked_format(), 3);
    SAME(everything(), before, "migrating");
}

/* Format 1 didn't remember whom anyone last aimed at, who has had a turn, or game sessions. */
static const char *shared_state(Seat *at)
{
    g_autoptr(GRegex) aim = g_regex_new(",?\"((last_target|session)\":\\d+|(served|begun|joined)\":"
                                        "\\[[\\d,]*\\]|sources\":\\{[^}]*\\})",
                                        0, 0, NULL);
    return keep(g_regex_replace(aim, snapshot(at), -1, 0, "", 0, NULL));
}

TEST(a_migrated_history_is_the_one_that_format_2_made_from_the_same_moves)
{
    take_fixture(2);
    RUN("mv " TABLE " new.tick");
    take_fixture(1);
    sit_as(NULL);
    g_autoptr(Seat) other = seat_at("new.tick", NULL);
    int moves = 0;
    for (; attempt(seat, "undo") && attempt(other, "undo"); moves++)
        SAME(shared_state(seat), shared_state(other), "undoing");
    ck_assert_int_gt(moves, 15);
    while (attempt(seat, "redo") && attempt(other, "redo"))
        SAME(shared_state(seat), shared_state(other), "redoing");
}

static int writes_left;

static ssize_t write_or_die(int file, const void *bytes, size_t size, off_t offset)
{
    if (writes_left-- == 0)
        raise(SIGKILL);
    return pwrite(file, bytes, size, offset);
}

/* Only a move migrates the file. Returns whether it was killed before SQLite's last write. */
static bool migrate_until_write(int write)
{
    const pid_t migrator = fork();
    if (migrator == 0) {
        sqlite3_vfs *system = sqlite3_vfs_find(NULL);
        system->xSetSystemCall(system, "pwrite", (sqlite3_syscall_ptr)write_or_die);
        system->xSetSystemCall(system, "pwrite64", (sqlite3_syscall_ptr)write_or_die);
        writes_left = write;
        _exit(!attempt(seat_at(TABLE, NULL), "redo"));
    }
    int status = 0;
    waitpid(migrator, &status, 0);
    ck_assert(WIFSIGNALED(status) ? WTERMSIG(status) == SIGKILL : WEXITSTATUS(status) == 0);
    return WIFSIGNALED(status);
}

TEST_EACH(a_kill_during_a_migration_loses_nothing, 2)
{
    int half_written = 0;
    take_fixture(row + 1);
    const char *before = everything();
    for (int write = 0; migrate_until_write(write); write += 13) {
        half_written += marked_format() == 3;
        SAME(everything(), before, format("after a kill at write %d", write));
        RUN("tabletick do " TABLE " redo undo");
        SAME(everything(), before, "migrating after a kill");
        RUN("rm -f " TABLE "*");
        take_fixture(row + 1);
    }
    ck_assert_int_gt(half_written, 0);
}

TEST(format_3_opens_whole_with_no_upgrade)
{
    take_fixture(3);
    const char *digest = file_digest(TABLE);
    const char *all = everything();
    HOLDS(all, "Dov has initiative 1 (typed)");
    HOLDS(all, "Power 6, Sync 4 from [6] (5) (4) (5) (5) (a second act this turn)");
    HOLDS(all, "Bram's turn (has already collaborated this round)");
    LACKS(RUN("tabletick log " TABLE " --as Cleo"), "Curse");
    ck_assert_str_eq(file_digest(TABLE), digest);
    sit_as(NULL);
    const char *before = snapshot(seat);
    DO("amend 21 spawn Dov Guard=2 Mole=1");
    SAME(snapshot(seat), before, "playing its stored acts again");
    ck_assert_str_eq(RUN("ls"), TABLE "\n");
}

static const char *const CHANGES[][2] = {
    {"UPDATE document SET body = json_set(body, '$.wings', 2) WHERE kind = 'character'",
     "newer Tabletick"},
    {"UPDATE document SET body = json_set(body, '$.armor', -1) WHERE kind = 'character'",
     "damaged"},
    {"UPDATE document SET body = json_remove(body, '$.rules.levels') WHERE key = 'world'",
     "damaged"},
    {"UPDATE event SET events = '[{\"kind\": \"teleports\"}]'", "newer Tabletick"},
};

TEST_ROWS(an_unknown_field_is_newer_and_a_stray_value_is_damage, CHANGES)
{
    take_fixture(2);
    run_sql(CHANGES[row][0]);
    HOLDS(FAILS(1, "tabletick log " TABLE), CHANGES[row][1]);
}

TEST(a_default_is_stored_and_so_does_not_lean_on_the_code)
{
    sit();
    run_sql("UPDATE document SET body = '7' WHERE key = 'world' AND json_extract(body, "
            "'$.rules.burst_pool') IS NOT 100");
    sit_as(NULL);
    IS("rules.burst_pool", "100");
}
