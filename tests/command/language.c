/* How a line is read, previewed and completed. */
#include "tests/support/sitting.h"

TEST(who_may_be_a_list_or_a_group_with_one_roll)
{
    sit();
    DO("add Cellar");
    DO("hit ash,gob2 3");
    IS("Goblin 2.stats.Health.bandwidth", "4");
    IS("Goblin 1.stats.Health.bandwidth", "7");
    DO("hit party 1d90 Energy");
    const Whole left = character_stat(table_named(seat->table, "Ash"), "Energy")->bandwidth;
    IS("Cleo.stats.Energy.bandwidth", format("%lld", left));
    DO("hit Goblin 1 2");
    IS("Goblin 1.stats.Health.bandwidth", "5");
}

TEST(a_quoted_word_is_never_a_keyword)
{
    sit();
    DO("add \"party\" Health=9");
    DO("hit \"party\" 2");
    IS("party.stats.Health.bandwidth", "7");
    IS("Ash.stats.Health.bandwidth", "40");
}

static const char *const REFUSALS[][2] = {
    {"hti Ash 3", "Did you mean hit?"},
    {"hit Ahs 3", "Did you mean Ash?"},
    {"hit Ash", "missing"},
    {"hit Ash 3 Energy now", "left over"},
    {"add two \"Goblin\"", "The count is a whole number"},
    {"hit Ash -3", "negative"},
    {"use Ash S", "Soar or Swell"},
    {"hit \"Ash 3", "quote"},
    {"wait 25s", "whole ticks"},
    {"secret hit Ash 3", "roll, note and afflict"},
    {"note \xff", "UTF-8"},
    {"redo", "nothing"},
    {"damage Ash 3", "hit"},
    {"add party", "name is missing"},
    {"afflict Ash Poison drain 2 for 3", "drain 2 Health"},
};

TEST_ROWS(a_bad_line_is_refused_with_its_cause, REFUSALS)
{
    sit();
    REFUSED(REFUSALS[row][0], REFUSALS[row][1]);
}

static const char *const DURATIONS[][2] = {
    {"rest 8 h", "28800"},   {"rest 8 Hours Ash", "28800"}, {"wait 10min", "600"},
    {"wait 2 rounds", "20"}, {"rest 3 Ash", "30"},          {"wait 1hr30min", "5400"},
};

TEST_ROWS(a_duration_may_be_written_as_it_is_said, DURATIONS)
{
    sit();
    DO(DURATIONS[row][0]);
    IS("clock.seconds", DURATIONS[row][1]);
}

TEST(add_takes_the_beginning_of_a_name_of_several_words)
{
    sit_at_empty();
    DO("load starter");
    SAYS("add toll cap hidden", "Toll Captain joins, hidden");
    SAYS("add harrow br", "Bandit 3");
}

TEST(an_effect_may_say_deals_and_a_bare_roll_says_that_it_did_nothing)
{
    sit();
    DO("set Cleo manifestations.Hen {abilities: {Peck: deals\u00a0power}}");
    SAYS("power Cleo Hen at Ash rolled 3", "name an ability");
    DO("power Cleo Hen Peck at Ash rolled 3");
    IS("Ash.stats.Health.bandwidth", "37");
}

TEST(on_a_screen_who_may_be_left_out)
{
    sit();
    g_autoptr(Reply) reply = seat_run(seat, "use bolt", table_named(seat->table, "Ash")->id);
    ck_assert_ptr_null(reply->error);
    IS("Ash.stats.Energy.bandwidth", "80");
}

TEST(a_preview_gives_the_price_and_what_would_break_but_no_roll)
{
    sit();
    DO("use Ash Ward");
    HOLDS(preview("use Ash Bolt damage=2"), "rank 3");
    HOLDS(preview("use Ash Bolt damage=2"), "Ward still fits");
    HOLDS(preview("use Ash Bolt damage=3"), "Ward ends");
    ck_assert_str_eq(preview("hit Ash 2d6"), "rolls 2d6");
}

static const char *const COMPLETIONS[][2] = {
    {"inte", "intensity"},
    {"use a", "all Ash"},
    {"use Ash S", "Soar Swell"},
    {"use Ash Bolt d", "damage"},
    {"add C", "Cellar"},
    {"set Ash stats.E", "Energy"},
    {"rule burst_table s", "sprint"},
    {"afflict Ash Hot d", "drain"},
};

TEST_ROWS(completion_follows_each_commands_grammar, COMPLETIONS)
{
    sit();
    ck_assert_str_eq(completions(COMPLETIONS[row][0]), COMPLETIONS[row][1]);
}

TEST(a_query_keeps_redo_and_redo_keeps_the_dice)
{
    sit();
    const char *rolled = DO("roll 20d20");
    DO("undo");
    DO("show");
    SAYS("redo", rolled);
    DO("undo");
    DO("roll 1d6");
    REFUSED("redo", "nothing");
}

/* The examples run in order. These are what some take for granted. */
static const char *const GIVENS[][2] = {
    {"next", "set Hale dead false"}, {"next", "refill Hale"},  {"overpower", "use Odile Aegis"},
    {"drop", "use Odile Aegis"},     {"respawn", "kill Hale"}, {"plan", "refill party"},
    {"loot", "add Bandit"},          {"loot", "kill Bandit*"}, {"accept", "respawn Quill Scout=1"},
};

TEST(every_commands_example_works_on_the_starter_set)
{
    sit_at_empty();
    DO("load starter");
    g_autoptr(GPtrArray) commands = commands_for(VIEWER_GM);
    EACH (const Command, command, commands) {
        for (size_t i = 0; i < G_N_ELEMENTS(GIVENS); i++)
            if (g_str_equal(command->name, GIVENS[i][0]))
                DO(GIVENS[i][1]);
        SAYS(format("help %s", command->name), command->example);
        DO(command->example);
    }
}

static const char *const JOBS[][2] = {
    {"dc", "A saving throw"},   {"crit", "Criticals"},   {"area", "An area"},
    {"reaction", "A reaction"}, {"summon", "A summons"}, {"hit points", "Damage and healing"}};

TEST_ROWS(help_finds_a_job_by_the_words_that_people_use, JOBS)
{
    sit();
    SAYS(format("help %s", JOBS[row][0]), JOBS[row][1]);
}

TEST(help_prefers_a_command_and_tells_a_player_only_of_their_own_jobs)
{
    sit();
    SAYS("help hit", "hit WHO");
    sit_as("Ash");
    SAYS("help crit", "Criticals");
    REFUSED("help summon", "summon");
}
