/* Runs every test that has enrolled: a suite for each folder, and a case for each file. */
#include "tests/support/test.h"

#include <ftw.h>
#include <glib/gstdio.h>
#include <locale.h>
#include <stdio.h>

static GHashTable *suites, *cases;
static SRunner *runner;
static char *scratch;

/* Each test gets an empty folder to work in, which is also its home. */
static void enter_scratch(void)
{
    g_autofree char *folder = g_build_filename(scratch, "XXXXXX", NULL);
    ck_assert(g_mkdtemp_full(folder, 0755) && g_chdir(folder) == 0);
    g_setenv("HOME", folder, TRUE);
    g_setenv("XDG_STATE_HOME", folder, TRUE);
    g_setenv("TMPDIR", folder, TRUE);
}

static Suite *suite_for(const char *file)
{
    const char *within = g_strrstr(file, "tests/") + strlen("tests/");
    g_autofree char *base = g_strndup(within, strcspn(within, "/"));
    const char *name = g_intern_string(base);
    if (!g_hash_table_contains(suites, name)) {
        g_hash_table_insert(suites, g_strdup(name), suite_create(name));
        srunner_add_suite(runner, g_hash_table_lookup(suites, name));
    }
    return g_hash_table_lookup(suites, name);
}

void test_enrol(const TTest *test, int runs)
{
    enum { SECONDS_TO_HANG = 300 };
    if (!runner) {
        runner = srunner_create(NULL);
        suites = g_hash_table_new(g_str_hash, g_str_equal);
        cases = g_hash_table_new(g_str_hash, g_str_equal);
    }
    TCase *tests = g_hash_table_lookup(cases, test->file);
    if (!tests) {
        g_autofree char *base = g_path_get_basename(test->file);
        *strrchr(base, '.') = '\0';
        tests = tcase_create(g_intern_string(base));
        tcase_set_timeout(tests, SECONDS_TO_HANG);
        tcase_add_checked_fixture(tests, enter_scratch, NULL);
        suite_add_tcase(suite_for(test->file), tests);
        g_hash_table_insert(cases, g_strdup(test->file), tests);
    }
    tcase_add_loop_test(tests, test, 0, runs);
}

static int remove_entry(const char *path, const struct stat *status G_GNUC_UNUSED,
                        int kind G_GNUC_UNUSED, struct FTW *place G_GNUC_UNUSED)
{
    return remove(path);
}

int main(void)
{
    g_autofree char *path = g_strconcat(BUILD_FOLDER ":", g_getenv("PATH"), NULL);
    g_setenv("PATH", path, TRUE);
    g_set_prgname("run-tests");
    g_setenv("LC_ALL", "C.UTF-8", TRUE);
    g_setenv("TERM", "xterm-256color", TRUE);
    g_setenv("G_DEBUG", "fatal-warnings", TRUE);
    g_setenv("LSAN_OPTIONS",
             "print_suppressions=0:suppressions=" SOURCE_FOLDER "/tests/data/leaks.txt", TRUE);
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    g_unsetenv("NO_COLOR");
    setlocale(LC_CTYPE, "");
    scratch = g_dir_make_tmp("tabletick-tests-XXXXXX", NULL);
    g_chmod(scratch, 0755);
    check_set_max_msg_size(1 << 18);
    srunner_run_all(runner, CK_ENV);
    const bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    return !passed;
}
