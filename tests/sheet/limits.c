/* Input past a limit is refused by name, with little memory. */
#include "tests/support/shell.h"

/* AddressSanitizer reserves far more address space than any cap allows. */
#ifdef __SANITIZE_ADDRESS__
#define CAPPED ""
#else
#define CAPPED "ulimit -v 524288; "
#endif

static const char *const FILES[][2] = {
    {"head -c 17000000 /dev/zero | tr '\\0' '#'", "16 MB"},
    {"printf 'rules: '; yes [ | head -n 100000 | tr -d '\\n'", "32"},
    {"echo 'x-0: &a0 [lol, lol]'; for i in $(seq 28); do echo \"x-$i: &a$i [*a$((i-1)), "
     "*a$((i-1)), *a$((i-1))]\"; done",
     "alias"},
    {"echo characters:; seq 2001 | sed 's/.*/  C&: {}/'", "2,000"},
    {"echo bestiary:; seq 20001 | sed 's/.*/  M&: {}/'", "20,000"},
    {"printf 'characters: {%081d: {}}' 1", "80"},
    {"echo 'characters: {Al: {stats: {Health: 1000000001}}}'", "1,000,000,000"},
    {"echo 'characters: {Al: {abilities: {Zap: {rank: 21}}}}'", "20"},
    {"echo 'characters: {Al: {skills: {Run: {endurance: 501}}}}'", "500"},
    {"echo \"x-a: &a {$(seq -s, -f 'A%g: {}' 100)}\"; echo characters:; seq 2000 | sed 's/.*/  C&: "
     "{abilities: *a}/'",
     "50,000"},
    {"echo \"x-a: &a {$(seq -s, -f 'A%g: {}' 100)}\"; echo characters:; seq 2000 | sed 's/.*/  C&: "
     "{skills: *a}/'",
     "50,000"},
};

TEST_ROWS(a_file_past_a_limit_is_refused, FILES)
{
    RUN(format("(%s) > big.yaml", FILES[row][0]));
    HOLDS(FAILS(1, CAPPED "tabletick do t.tick 'load big.yaml'"), FILES[row][1]);
}

static const char *const CALLS[][2] = {
    {"tabletick do t.tick 'load /dev/zero'", "/dev/zero"},
    {"tabletick do t.tick < /dev/zero", "4,096"},
    {"tabletick do t.tick \"note $(printf %04097d 1)\"", "4,096"},
    {"tabletick do t.tick 'add 2001 Rat Health=1'", "2,000"},
    {"tabletick do t.tick 'tick 999999999999'", "10 years"},
    {"tabletick roll 10001d6", "10,000"},
    {"tabletick odds 10000d1000000", "seconds"},
    {"tabletick do t.tick \"define bestiary.Big.skills {$(seq -s, -f 'A%g' 500)}\" 'add 2000 Big'",
     "50,000"},
    {"tabletick do t.tick \"define bestiary.Big.notes x$(printf %04000d 1)\" 'add 2000 Big'",
     "4 MB"},
    {"tabletick do t.tick 'add 2000 Rat Health=99999' 'afflict all Doom drain 10000d6 Health' tick",
     "1,000,000 dice"},
};

TEST_ROWS(a_call_past_a_limit_is_refused, CALLS)
{
    HOLDS(FAILS(1, format(CAPPED "%s", CALLS[row][0])), CALLS[row][1]);
}

TEST(a_table_never_outgrows_what_its_export_could_load)
{
    for (int part = 0; part < 2; part++)
        RUN(format("(echo bestiary:; seq 3000 | sed \"s/.*/  M%d-&: {notes: x$(printf %%03000d "
                   "1)}/\") > %d.yaml",
                   part, part));
    RUN(CAPPED "tabletick do t.tick 'load 0.yaml'");
    HOLDS(FAILS(1, CAPPED "tabletick do t.tick 'load 1.yaml'"), "16 MB");
    RUN(CAPPED "tabletick export t.tick > out.yaml && tabletick check out.yaml");
}

#ifndef __SANITIZE_ADDRESS__
TEST(the_largest_table_works_under_the_cap_and_a_tighter_one_is_named)
{
    RUN("(echo \"x-a: &a {$(seq -s, -f 'A%g: {}' 25)}\"; echo characters:; seq 2000 | sed 's/.*/  "
        "C&: {spawned: true, skills: *a}/') > big.yaml");
    RUN(CAPPED "tabletick do t.tick 'load big.yaml' 'intensity all A1 5' tick undo");
    ck_assert_str_eq(RUN(CAPPED "tabletick show t.tick --json | grep -o '\"A25\"' | wc -l"),
                     "2000\n");
    HOLDS(FAILS(1, "ulimit -v 100000; tabletick show t.tick --json"), "memory");
    HOLDS(FAILS(1, "ulimit -v 60000; tabletick odds 1000d100 --json"), "memory");
}
#endif
