/* Declaring tests. They enrol themselves, so a new one is written in one place. */
#pragma once

#include "base/fault.h"
#include "base/text.h"

#undef fail /* Check has one of its own */
#include <check.h>
#include <string.h>

void test_enrol(const TTest *test, int runs);

/* Runs once for each `row` from 0 to below `runs`: a table's rows, or a property's seeds. */
#define TEST_EACH(name, runs)                                                                      \
    static void name(int row);                                                                     \
    __attribute__((constructor)) static void name##_enrol(void)                                    \
    {                                                                                              \
        static const TTest TEST = {#name, name, __FILE__, __LINE__};                               \
        test_enrol(&TEST, runs);                                                                   \
    }                                                                                              \
    static void name(int row G_GNUC_UNUSED)
#define TEST(name) TEST_EACH(name, 1)
/* A slow property. Under the sanitizers it takes a third of its seeds. */
#ifdef __SANITIZE_ADDRESS__
#define TEST_SEEDS(name, seeds) TEST_EACH(name, ((seeds) + 2) / 3)
#else
#define TEST_SEEDS(name, seeds) TEST_EACH(name, seeds)
#endif
#define TEST_ROWS(name, rows) TEST_EACH(name, G_N_ELEMENTS(rows))

/* Takes over `text`, and keeps it until the test ends. */
const char *keep(char *text);
const char *format(const char *pattern, ...) G_GNUC_PRINTF(1, 2);
const char *repeated(const char *text, int times);
void write_file(const char *path, const char *text);
const char *read_file(const char *path);
/* A digest of the file's bytes, to tell whether it was touched. */
const char *file_digest(const char *path);

#define SAMPLE SOURCE_FOLDER "/tests/data/camp.yaml"

#define HERE __FILE__, __LINE__
void assert_holds(const char *file, int line, const char *text, const char *part, bool wanted);
void assert_same(const char *file, int line, const char *one, const char *other, const char *when);
/* For long texts: a failure shows only where they part. */
#define SAME(one, other, when) assert_same(HERE, one, other, when)
#define HOLDS(text, part) assert_holds(HERE, text, part, true)
#define LACKS(text, part) assert_holds(HERE, text, part, false)
