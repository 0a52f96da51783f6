/* Ordinary slips get the right result, or a refusal that explains. */
#include "tests/support/chaos.h"
#include "tests/support/shell.h"
#include "tests/support/sitting.h"

TEST(a_number_that_could_be_a_names_or_an_amount_is_refused_with_both_readings)
{
    sit();
    DO("add Ogre Health=30");
    DO("add Ogre Health=30");
    REFUSED("init Ogre 2", "write \"Ogre\" 2 if 2 is the amount, or \"Ogre 2\"");
    REFUSED("hit Ogre 2 Health", "two readings");
    SAYS("init \"Ogre\" 2", "Ogre has initiative 2");
    SAYS("init Ogre 2 7", "Ogre 2 has initiative 7");
    SAYS("hit Ogre 3", "Ogre takes 3");
    DO("add 2 Goblin");
    DO("remove Goblin 1");
    REFUSED("hit Goblin 1", "write \"Goblin 2\" 1 if 1 is the amount, or \"Goblin 1\"");
    SAYS("hit gob2 1", "Goblin 2 takes 1");
    SAYS("hit Goblin 3", "Goblin 2 takes 3");
}

TEST(a_modifier_after_a_space_is_no_label)
{
    sit();
    DO("roll 2d20 kh");
    GAVE("expression", "2d20kh1");
    DO("roll 4d6 dl + 1 strength");
    GAVE("expression", "4d6dl1 + 1 # strength");
    REFUSED("roll 2d20+5 kh", "two readings");
    REFUSED("roll 4d6 drop lowest", "two readings");
    DO("roll 2d6 rope");
    GAVE("expression", "2d6 # rope");
}

TEST(healing_tells_what_came_back)
{
    sit();
    DO("hit Ash 5");
    SAYS("heal Ash 100", "regains 5 (35 → 40)");
}

TEST_EACH(a_preview_refuses_a_stray_word_as_enter_does, 4)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(row);
    sit();
    DO("add 2 Goblin");
    for (int i = 0; i < 200; i++) {
        const char *move = i ? chaos_move(random) : "hit gob1 3d6";
        const char *line = format("%s zebra", move);
        PreviewKind kind = PREVIEW_ACCEPTED;
        g_free(seat_preview(seat, line, 0, &kind));
        ck_assert_msg(attempt(seat, line) == (kind == PREVIEW_ACCEPTED), "%s", line);
        attempt(seat, move);
    }
}

TEST(a_sheet_finds_its_character_under_a_new_name)
{
    sit();
    DO("rename Ash Ember");
    SAYS("load " SAMPLE, "The sheet of Ash updates Ember");
    IS("Ash", "-");
}

TEST(a_quoted_group_name_is_a_character_to_export)
{
    sit();
    DO("rename Cleo \"all\"");
    LACKS(RUN("tabletick export " TABLE " '\"all\"'"), "Bram");
    HOLDS(RUN("tabletick export " TABLE " all"), "Bram");
}

TEST(one_of_a_thing_is_singular)
{
    sit();
    DO("routine Ash off");
    DO("set Ash routine {kept: false, meals: [0], credit: -1}");
    SAYS("show Ash", "1 meal in the last day; -1 point at");
    REFUSED("roll", "The roll is missing");
}
