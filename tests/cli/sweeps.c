/* `simulate` with --sweep, --csv and --map. */
#include "tests/support/shell.h"
#include "tests/support/sitting.h"

#define SIMULATE "tabletick simulate " TABLE " --fights 40 "
#define HEALTH "--sweep 'set Hero stats.Health {}; heal Hero 9' "

/* With no dice, Hero takes two bites before the Rat falls, or one if it goes into the Pit. */
static void sit_at_cellar(void)
{
    write_file("cellar.yaml", "terrain: {Pit: {mark: o, does: deal 4}}\n"
                              "maps: {Cellar: '@!o', Loft: '@!#'}\n"
                              "characters: {Hero: {initiative: 9, stats: {Health: 5},\n"
                              "  abilities: {Kick: {range: 2, does: 'deal 4, push 1'}}}}\n"
                              "bestiary: {Rat: {initiative: 1, stats: {Health: 12},\n"
                              "  abilities: {Nip: {range: 2, does: deal 3}}}}\n"
                              "encounters: {Cellar: {Rat: 1}}\n");
    sit_at_empty();
    DO("load cellar.yaml");
}

static double figure(const json_t *column, const char *key)
{
    ck_assert_msg(json_is_number(json_object_get(column, key)), "no %s", key);
    return json_number_value(json_object_get(column, key));
}

static const char *value_at(const json_t *versus, size_t index)
{
    return json_string_value(json_object_get(json_array_get(versus, index), "value"));
}

TEST(json_has_each_value_with_its_difference_from_the_first)
{
    sit_at_cellar();
    json_t *json = json_loads(RUN(SIMULATE "Rat --json " HEALTH "5..7"), 0, NULL);
    const json_t *versus = json_object_get(json, "versus");
    ck_assert_int_eq(json_array_size(versus), 3);
    for (size_t i = 0; i < 3; i++) {
        const json_t *column = json_array_get(versus, i);
        ck_assert_str_eq(value_at(versus, i), format("%zu", 5 + i));
        ck_assert_double_eq(figure(column, "wins"), i == 2 ? 40 : 0);
        ck_assert_double_eq(figure(column, "difference"), i == 2);
        ck_assert_int_eq(figure(column, "difference_margin") > 0, i > 0);
    }
    json_decref(json);
}

TEST(columns_share_their_dice)
{
    sit_at_cellar();
    DO("set Hero abilities.Kick.does deal 2d6");
    json_t *json = json_loads(RUN(SIMULATE "Rat --json " HEALTH "4,6"), 0, NULL);
    const json_t *second = json_array_get(json_object_get(json, "versus"), 1);
    ck_assert(figure(second, "wins") > 0 && figure(second, "losses") > 0);
    ck_assert_double_eq(figure(second, "difference"), 0);
    ck_assert_double_lt(figure(second, "difference_margin"), figure(second, "margin"));
    json_decref(json);
}

static const char *const LISTS[][2] = {
    {"3..1", "3|2|1"},
    {"-1..1", "-1|0|1"},
    {"'1, 4..5 ,d6'", "1|4|5|d6"},
    {"'max(1,2),\"a,b\",{1: 2, 3: 4}'", "max(1,2)|\"a,b\"|{1: 2, 3: 4}"},
};

TEST_ROWS(values_are_runs_and_lists, LISTS)
{
    sit_at_cellar();
    json_t *json = json_loads(
        RUN(format(SIMULATE "Rat --json --sweep 'note try {}' %s", LISTS[row][0])), 0, NULL);
    const json_t *versus = json_object_get(json, "versus");
    g_autoptr(GString) values = g_string_new("");
    for (size_t i = 0; i < json_array_size(versus); i++)
        text_append(values, "|", "%s", value_at(versus, i));
    ck_assert_str_eq(values->str, LISTS[row][1]);
    json_decref(json);
}

TEST(the_chart_is_aligned_within_80_columns)
{
    sit_at_cellar();
    DO("set Hero abilities.Hum.text A tune with a long name for so small an effect");
    g_auto(GStrv) lines = g_strsplit(
        RUN(SIMULATE "Rat --sweep 'note A title that is longer than most, for {}; add {}' "
                     "'Rat,2 Rat party,\"Rat\" party hidden,鼠鼠 party'"),
        "\n", -1);
    int rows = 0;
    for (char **line = lines; *line; line++) {
        ck_assert_int_le(text_width(*line), 80);
        if (!strstr(*line, "% ± "))
            continue;
        g_autofree char *before_verdict = g_strndup(*line, strrchr(*line, ' ') - *line);
        ck_assert_int_eq(text_width(before_verdict), 80 - strlen(" trivial"));
        rows++;
    }
    ck_assert_int_eq(rows, 4);
}

TEST(a_sweep_lists_as_unused_only_what_no_value_used)
{
    sit_at_cellar();
    DO("set Hero abilities.Poke.does deal 1");
    HOLDS(RUN(SIMULATE "Rat --sweep 'set Hero abilities.Poke.does deal {}' 1,2"), "Poke (Hero)");
    LACKS(RUN(SIMULATE "Rat --sweep 'set Hero abilities.Poke.does deal {}' 1,9"), "Poke (Hero)");
}

TEST(csv_has_a_row_for_each_column)
{
    sit_at_cellar();
    const char *swept = RUN(SIMULATE "Rat --csv " HEALTH "6,7");
    HOLDS(swept, "value,fights,wins,losses,draws,chance,margin,difference,difference_margin,");
    HOLDS(swept, "\n6,40,0,40,0,0.0000,");
    HOLDS(swept, "\n7,40,40,0,0,1.0000,");
    const char *compared = RUN(SIMULATE "Rat --csv --versus 'heal \"Hero\" 1; note a, b'");
    HOLDS(compared, "\nas it is,40,");
    HOLDS(compared, "\n\"heal \"\"Hero\"\" 1; note a, b\",40,");
}

static const char *const CELLS[][2] = {
    {"=1+1", "'=1+1"}, {"@A1", "'@A1"}, {"+d6", "'+d6"},
    {"-d6", "'-d6"},   {"-2", "-2"},    {"=max(1,2)", "\"'=max(1,2)\""},
};

TEST_ROWS(csv_keeps_a_spreadsheet_from_running_a_value, CELLS)
{
    sit_at_cellar();
    HOLDS(RUN(format(SIMULATE "Rat --csv --sweep 'note try {}' '%s'", CELLS[row][0])),
          format("\n%s,40,", CELLS[row][1]));
}

static const char *const GROUNDS[][2] = {
    {"Cellar", "wins 100.0%"},         {"Cellar --map none", "wins 0.0%"},
    {"Cellar --map off", "wins 0.0%"}, {"Cellar --map Loft", "wins 0.0%"},
    {"Rat --map cell", "wins 100.0%"}, {"Rat", "wins 0.0%"},
};

TEST_ROWS(an_encounter_is_played_on_its_map_unless_another_is_named, GROUNDS)
{
    sit_at_cellar();
    HOLDS(RUN(format(SIMULATE "%s", GROUNDS[row][0])), GROUNDS[row][1]);
}

static const struct {
    const char *options;
    int status;
    const char *message;
} MISUSES[] = {
    {"--sweep", 2, "a command and its values"},
    {HEALTH "--json", 2, "a command and its values"},
    {"--sweep 0..2 'rule slam {}'", 2, "first a command with {}"},
    {HEALTH "5 6 7", 2, "one word"},
    {HEALTH "5,,6", 2, "empty"},
    {HEALTH "d6..d12", 2, "whole numbers"},
    {HEALTH "1..41", 2, "40 values"},
    {HEALTH "5,6 " HEALTH "7,8", 2, "one thing"},
    {HEALTH "5,6 --versus 'add Rat'", 2, "goes with none"},
    {HEALTH "5,6 --aim 50%", 2, "goes with none"},
    {"--sweep 'rule slam {}' 1,lots", 1, "rule slam lots: "},
    {"--csv --json", 2, "--csv goes with neither"},
    {"--csv --replay 1", 2, "--csv goes with neither"},
    {"--map Attic", 1, "no map called \"Attic\""},
};

TEST_ROWS(a_misuse_is_refused_with_its_cause, MISUSES)
{
    sit_at_cellar();
    HOLDS(FAILS(MISUSES[row].status, format(SIMULATE "Rat %s", MISUSES[row].options)),
          MISUSES[row].message);
}
