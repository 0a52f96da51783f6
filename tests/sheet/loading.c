/* Sheet files as people save them, and as they get them wrong. */
#include "tests/support/shell.h"
#include "tests/support/sitting.h"

/* Each saves the sample in another way. */
static const char *const SAVINGS[] = {
    "printf '\\357\\273\\277'; cat",
    "sed 's/$/\\r/'",
    "tr '\\n' '\\r'",
    "iconv -t UTF-16",
    "printf '\\376\\377'; iconv -t UTF-16BE",
    "sed G",
    "sed 's/$/  /'",
    "head -c -1",
    "sed 's/max_intensity/Max Intensity/; s/stats:/STATS:/; s/any_doctrine/any-doctrine/'",
    "sed 's/^ */&&/'",
    "echo ---; cat; echo ...",
    "sed '0,/Chorus: {/s//Chorus: \\&c {/; s/Chorus: {.*/Chorus: *c/'",
};

TEST_ROWS(another_way_of_saving_loads_like_the_clean_file, SAVINGS)
{
    RUN(format("(%s) < " SAMPLE " > saved.yaml", SAVINGS[row]));
    RUN("tabletick do clean.tick 'load " SAMPLE "' && tabletick do saved.tick 'load saved.yaml'");
    ck_assert_str_eq(RUN("tabletick export saved.tick"), RUN("tabletick export clean.tick"));
}

static const char *const FAULTS[][3] = {
    {"characters:\n\tAl: {}\n", "2:1", "tab"},
    {"characters:\n  Al:\n    stats:\n      hp:3\n", "4:7", "hp: 3"},
    {"bestiary:\n  Goblin #2:\n    armor: 1\n", "2:", "comment"},
    {"characters:\n  Al:\n    stast: {}\n", "3:5", "Did you mean stats?"},
    {"characters:\n  Al: {}\n  al: {}\n", "3:3", "line 2"},
    {"characters:\n  Al:\n    armor: lots\n", "3:12", "whole number"},
    {"characters:\n  Al:\n    stats: {Energy: 9}\n    abilities:\n      Zap: {instant: {Enrgy: "
     "2}}\n",
     "5:23", "Did you mean Energy?"},
    {"characters:\n  Al:\n    stats: {Health: 2d}\n", "3:21", "2d"},
    {"encounters:\n  Den: {Wolf: 2}\n", "2:9", "bestiary"},
    {"encounters:\n  Den: 3 Goblins\n", "2:8", "Den takes names with values, such as {Rat: 3}"},
    {"characters:\n  Al:\n    Health: 25\n", "3:5", "goes under stats"},
    {"characters:\n  Al:\n    abilities: {Ward: {channel: 20}}\n", "3:33", "{Energy: 30}"},
    {"```yaml\ncharacters: {}\n```\n", "1:1", "code fence"},
    {"characters:\n  Al:\n    armor:\u00a02\n", "3:5", "no-break space"},
    {"monsters: {}\n", "1:1", "monsters under bestiary"},
    {"characters:\n  Al:\n    notes: “Our #1 thief”\n", "3:", "comment"},
    {"bestiary:\n  Hen:\n    manifestations:\n      Beak: {abilities: {Peck: deal power, push "
     "sync}}\n",
     "4:44", "in quotes"},
    {"characters:\n  Al:\n    notes: caf\xe9\n", "3:", "UTF-8"},
    {"characters:\n  Al:\n    manifestations:\n      Big: {bond: 5, tier: d12}\n", "4:", "level"},
};

TEST_ROWS(a_fault_is_named_with_its_place, FAULTS)
{
    sit();
    write_file("bad.yaml", FAULTS[row][0]);
    REFUSED("load bad.yaml", format("bad.yaml:%s", FAULTS[row][1]));
    REFUSED("load bad.yaml", FAULTS[row][2]);
}

TEST(check_reports_every_fault)
{
    write_file("bad.yaml",
               "rules: {overload: never}\ncharacters:\n  Al: {armour: 1}\n  Bo: {side: left}\n");
    const char *said = FAILS(1, "tabletick check " SAMPLE " bad.yaml");
    HOLDS(said, "bad.yaml:1:19: ");
    HOLDS(said, "bad.yaml:3:8: ");
    HOLDS(said, "bad.yaml:4:14: ");
}

TEST(loading_again_updates_the_sheet_and_keeps_play)
{
    sit();
    DO("hit Ash 7");
    DO("use Ash Ward");
    DO("set Ash armor 2");
    RUN("sed 's/Health: 40/Health: 45/; /Soar/d' " SAMPLE " > edited.yaml");
    SAYS("load edited.yaml", "Ash's sheet no longer has Soar");
    IS("Ash.stats.Health.max", "45");
    IS("Ash.stats.Health.bandwidth", "33");
    IS("Ash.channels", "{Ward:{rank:1,targets:[]}}");
    IS("Ash.armor", "2");
    IS("Ash.abilities.Soar", "-");
}

TEST(an_edited_trait_keeps_what_play_added_to_it)
{
    sit();
    DO("kill Ash");
    DO("respawn Ash");
    DO("buy Ash Strength intensity 2");
    RUN("sed 's/max_intensity: 24/max_intensity: 25/' " SAMPLE " > edited.yaml");
    DO("load edited.yaml");
    IS("Ash.traits.Strength.max_intensity", "27");
    DO("kill Ash");
    DO("respawn Ash");
    IS("Ash.traits.Strength.max_intensity", "25");
}

TEST(an_old_export_rolls_nothing_back)
{
    sit();
    DO("spawn Al Guard=1");
    DO("set Ash manifestations.Imp {}");
    DO("hit Ash 10");
    DO("kill Bram");
    DO("use Ash Ward");
    RUN("tabletick export " TABLE " > old.yaml");
    DO("load old.yaml"); /* so that the table remembers this file in both snapshots */
    DO("buy Al Strength intensity 5");
    DO("levelup Ash Imp bond");
    const char *before = snapshot(seat);
    DO("load old.yaml");
    DO("load " SAMPLE);
    SAME(snapshot(seat), before, "after loading again");
}

TEST(loading_says_what_it_replaces_and_who_cannot_go_down)
{
    sit();
    LACKS(DO("load " SAMPLE), "replaces");
    DO("define bestiary.Troll.notes mine");
    SAYS("load " SAMPLE, "replaces the earlier Troll;");
    write_file("hp.yaml", "characters: {Al: {stats: {HP: 5}}}");
    SAYS("load hp.yaml", "Nothing can take down Al");
}

TEST(set_and_define_reach_anything_by_its_path)
{
    sit();
    DO("set Cleo abilities.Glow {channel: {Energy: 60}}");
    DO("use Cleo Glow");
    DO("set Cleo stats.Energy.max 50");
    IS("Cleo.channels", "{}");
    REFUSED("unset Cleo stats.Energy", "Energy");
    REFUSED("set Cleo stats.Energy.mxa 5", "Did you mean max?");
    DO("define bestiary.Rat.stats.Health 2");
    DO("add Rat");
    IS("Rat.stats.Health.max", "2");
    REFUSED("undefine bestiary.Troll", "Cellar");
}

static const char *const AWKWARD_NAMES[] = {
    "null", "No", "007", "a: b", "Rat #2", "*star", "- dash", "D'Arcy", "{x}", "back\\slash", "龍"};

TEST_ROWS(a_name_stays_text_through_export, AWKWARD_NAMES)
{
    sit_at_empty();
    DO(format("add \"%s\" Health=3 party", AWKWARD_NAMES[row]));
    RUN("tabletick export " TABLE " > out.yaml && tabletick do other.tick 'load out.yaml'");
    HOLDS(RUN("tabletick show other.tick"), format(" %s ", AWKWARD_NAMES[row]));
}

TEST(an_export_keeps_the_session_and_the_last_fights_intensities)
{
    sit();
    DO("session One");
    DO("session Two");
    DO("next");
    DO("intensity Ash Strength 12");
    DO("end");
    const char *next = RUN("cp " TABLE " same.tick && tabletick do same.tick 'session Three'");
    HOLDS(next, "3");
    RUN("tabletick export " TABLE " > out.yaml && tabletick do other.tick 'load out.yaml'");
    ck_assert_str_eq(RUN("tabletick do other.tick 'session Three'"), next);
    HOLDS(RUN("tabletick do other.tick 'resume Ash'"), "Strength at 12");
}
