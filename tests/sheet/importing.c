/* Other tools' stat blocks. */
#include "tests/support/screen.h"
#include "tests/support/shell.h"
#include "tests/support/sitting.h"

#define IMPORTS SOURCE_FOLDER "/tests/data/imports/"

static void sit_with_imports(void)
{
    static const char *const FILES[] = {"srd.json",     "open5e.json", "improved-initiative.json",
                                        "foundry.json", "note.md",     "sheet.csv"};
    sit_at_empty();
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++)
        DO(format("load " IMPORTS "%s", FILES[i]));
}

static const char *const FACTS[][3] = {
    {"Bog Drake", "stats.Health.max", "90"},
    {"Bog Drake", "values", "{AC:16,StrSave:4,DexSave:4,WisSave:-1}"},
    {"Bog Drake", "gives.resists", "[cold]"},
    {"Bog Drake", "gives.immune", "[acid,Prone]"},
    {"Bog Drake", "abilities.Multiattack.does", "use Jaws, use Talon, use Talon"},
    {"Bog Drake", "abilities.Jaws.does", "deal 2d8 + 4 piercing, deal 1d4 acid"},
    {"Bog Drake", "abilities.Talon.attack", "1d20 + 7 vs AC"},
    {"Bog Drake", "abilities.Bile.otherwise", "half"},
    {"Bog Drake", "abilities.Swipe.instant.Legendary", "2"},
    {"Bog Drake", "abilities.Stubborn.uses", "2 per rest"},
    {"Reed Adder", "abilities.Fangs.does", "deal 1d4 + 2 piercing, use Fangs save"},
    {"Reed Adder", "abilities.Mist.does", "inflict Frightened for 10"},
    {"Reed Adder", "abilities.Hiss.instant.Spit", "1"},
    {"Reed Adder", "values.ConSave", "3"},
    {"Gate Warden", "values", "{AC:18,StrSave:6,DexSave:4}"},
    {"Gate Warden", "gives.resists", "[cold]"},
    {"Gate Warden", "abilities.Maul.does", "deal 2d6 + 3 bludgeoning"},
    {"Gate Warden", "abilities.Dirk.attack", "1d20 + 8 vs AC"},
    {"Lamp Moth", "values.AC", "13"},
    {"Lamp Moth", "values.WisSave", "3"},
    {"Lamp Moth", "abilities.Wing.does", "deal 1d4 + 3 fire"},
    {"Lamp Moth", "abilities.Dust.save", "1d20 + ConSave vs 12"},
    {"Clay Sentry", "values", "{AC:17,DexSave:-2,Morale:12}"},
    {"Clay Sentry", "abilities.Fist.attack", "1d20 + 6 vs AC"},
};

TEST(each_format_gives_its_numbers_and_acts)
{
    sit_with_imports();
    for (size_t i = 0; i < G_N_ELEMENTS(FACTS); i++) {
        if (i == 0 || strcmp(FACTS[i][0], FACTS[i - 1][0]) != 0)
            DO(format("add \"%s\"", FACTS[i][0]));
        IS(format("%s.%s", FACTS[i][0], FACTS[i][1]), FACTS[i][2]);
    }
    IS("Marra.side", "party");
    IS("Marra.gives.resists", "[fire]");
    HOLDS(DO("show Marra"), "slashing from nonmagical weapons");
    HOLDS(RUN("tabletick export " TABLE " Marra"), "1d20+3");
}

TEST(a_breath_is_spent_and_recharges_on_its_faces)
{
    sit_with_imports();
    DO("add \"Bog Drake\"");
    SAYS("use Bog Bile at Marra rolled 3,3,3,3,20", "Marra takes 6");
    REFUSED("use Bog Bile at Marra", "Bile is spent");
    DO("init Bog 30");
    DO("init Marra 1");
    DO("queue 4,5");
    DO("next");
    IS("Bog Drake.stats.Bile.bandwidth", "0");
    DO("next");
    DO("next");
    IS("Bog Drake.stats.Bile.bandwidth", "1");
}

static const char *const WORDINGS[][3] = {
    {"hit,damage", "3,1d4+1 piercing + 1d6 fire", "does: deal 1d4+1 piercing, deal 1d6 fire"},
    {"hit,damage", "3,\"1d4 cold, 1d6 fire\"", "does: deal 1d4 cold, deal 1d6 fire"},
    {"hit,damage", "3,2 x 1d6", "No damage could be read for Ox's Attack"},
    {"hit,damage", "3,1-4", "No damage could be read for Ox's Attack"},
    {"attacks", "Gore. +2 to hit. Hit: 1d6+2 piercing.", "does: deal 1d6+2 piercing"},
    {"attacks", "Gore. +2 to hit. Hit: 1d6.", "does: deal 1d6\n"},
    {"attacks", "2", "Attacks: 2"},
    {"multiattack,attack,hit,damage", "It makes two Gore attacks.,Gore,3,1d6",
     "use Gore, use Gore"},
    {"actions",
     "Low. Wisdom Saving Throw: DC 11. Failure: The target has the Frightened condition.",
     "does: inflict Frightened"},
    {"resistances", "fire/cold & acid", "[fire, cold, acid]"},
};

TEST_ROWS(what_people_type_into_a_cell_is_read_or_reported, WORDINGS)
{
    write_file("a.csv", format("name,hp,%s\nOx,9,%s\n", WORDINGS[row][0], WORDINGS[row][1]));
    HOLDS(RUN("tabletick import a.csv 2>&1"), WORDINGS[row][2]);
}

TEST(json_in_nobodys_format_is_read_by_its_keys)
{
    write_file("a.json",
               "[{\"name\": \"Ox\", \"hp\": 9, \"AC\": 11, \"actions\": [{\"name\": \"Gore\", "
               "\"desc\": \"+2 to hit. Hit: 1d6 piercing damage.\"}]}]");
    const char *sheet = RUN("tabletick import a.json");
    HOLDS(sheet, "Health: 9");
    HOLDS(sheet, "AC: 11");
    HOLDS(sheet, "does: deal 1d6 piercing");
}

static const char *const SAVED_OTHERWISE[] = {
    "sed 's/undead, minor/X/; s/,/;/g; s/X/undead, minor/'",
    "sed 's/undead, minor/X/; s/,/\\t/g; s/X/undead, minor/; s/$/\\r/'",
    "sed '1s/.*/\\U&/; 1s/^/\\xef\\xbb\\xbfMy monsters,,\\n\\n/; 2s/$/\\n,,,\\n/'",
    "sed 's/1200/\"1,200\"/; s/,7,14/, \"7.0\" ,14/'",
    "sed 's/1200/1 200/; s/,7,14/,7E+00,14.0/; $a Total,,41,1237'",
};

TEST_ROWS(a_spreadsheet_gives_the_same_however_it_was_saved, SAVED_OTHERWISE)
{
    RUN(format("%s " IMPORTS "sheet.csv > saved", SAVED_OTHERWISE[row]));
    SAME(RUN("tabletick import saved"), RUN("tabletick import " IMPORTS "sheet.csv"), "importing");
}

static const char *const REFUSALS[][3] = {
    {"a.xlsx", "PK\003\004", "save it as CSV"},
    {"a.json", "[{\"name\": ", "isn't valid JSON"},
    {"a.json", "[{\"colour\": 1}]", "holds no stat block"},
    {"a.csv", "Beast,HP\nRat,1\n", "one called Name"},
    {"a.csv", "Name,HP\nRat,1\n,2\n", "a.csv:3:1: This row has no name"},
    {"a.csv", "Name,HP\nRat, big,1\n", "more cells"},
    {"a.csv", "Name,HP\n\"Rat,1\n", "never closed"},
    {"a.csv", "Name,HP\nR\xe4t,1\n", "a.csv:2:1: This isn't UTF-8"},
    {"a.md", "# Rat\n", "no statblock or yaml fence"},
    {"a.md", "x\n```statblock\nname: [Rat\n```\n", "a.md:"},
    {"a.xml", "<monsters/>", "XML or HTML"},
    {"a.txt", "Rats, mostly\n", "plain text"},
};

TEST_ROWS(a_file_that_cant_be_read_is_named_for_what_it_is, REFUSALS)
{
    write_file(REFUSALS[row][0], REFUSALS[row][1]);
    HOLDS(FAILS(1, format("tabletick check %s", REFUSALS[row][0])), REFUSALS[row][2]);
}

TEST(a_folder_of_notes_counts_those_with_no_stat_block)
{
    RUN("mkdir -p vault/deep && cp " IMPORTS "note.md vault/deep && echo Plans > vault/plans.md");
    write_file("vault/Rat.md", "> ```yaml\n> hp: 2d4\n> ```\n");
    HOLDS(RUN("tabletick check vault"),
          "2 stat blocks gave 2 acts. Entries or notes that hold no stat block: 1");
    HOLDS(RUN("tabletick import vault"), "Rat:\n    stats:\n      Health: \"2d4\"");
}

TEST(what_cant_be_an_act_is_kept_as_text)
{
    write_file("a.csv", "name,hp,actions\nOx,lots,\"Gore. +2 to hit. Hit: 99999d6 damage.\nLow. It "
                        "lows.\"\nOx,3,\n");
    const char *sheet = RUN("tabletick import a.csv 2>&1");
    HOLDS(sheet, "99999d6");
    HOLDS(sheet, "It lows.");
    HOLDS(sheet, "Ox (2)");
    HOLDS(sheet, "No hit points were found for Ox");
    LACKS(sheet, "does:");
}

TEST(opening_an_edited_sheet_offers_to_load_it)
{
    write_file("party.yaml", "characters: {Ash: {stats: {Health: 9}}}");
    RUN("tabletick do party.yaml 'hit Ash 1'");
    ck_assert_str_eq(shell("tabletick show party.yaml").err, "");
    write_file("party.yaml", "characters: {Ash: {stats: {Health: 9}}, Bram: {}}");
    HOLDS(shell("tabletick do party.yaml 'hit Ash 1'").err, "has been edited");
    screen_open("tabletick party.yaml", 80, 24);
    SEE("party.yaml has been edited");
    PRESS("y", "Bram");
    GONE("has been edited");
    screen_quit();
}
