/* Each tool's own fields, and how an import plays. */
#include "tests/support/shell.h"
#include "tests/support/sitting.h"

#define IMPORTS SOURCE_FOLDER "/tests/data/imports/"

static void sit_with(const char *file, const char *monster)
{
    sit_at_empty();
    DO(format("load " IMPORTS "%s", file));
    DO(format("add \"%s\"", monster));
}

TEST(foundrys_activities_give_its_acts)
{
    sit_with("foundry-activities.json", "Cinder Heron");
    IS("Cinder Heron.abilities.Multiattack.does", "use Beak, use Spur, use Spur");
    IS("Cinder Heron.abilities.Beak.does", "deal 1d10 + 4 piercing");
    IS("Cinder Heron.abilities.Beak.attack", "1d20 + 7 vs AC");
    IS("Cinder Heron.abilities.Beak.range", "2");
    IS("Cinder Heron.abilities.Spur save.does", "inflict Poisoned for 10");
    IS("Cinder Heron.abilities.Spur save.save", "1d20 + ConSave vs 12");
    IS("Cinder Heron.abilities.Embers.save", "1d20 + DexSave vs 14");
    IS("Cinder Heron.abilities.Embers.otherwise", "half");
    IS("Cinder Heron.abilities.Embers.area", "cone 4");
    IS("Cinder Heron.abilities.Stalk.does", "use Beak");
    IS("Cinder Heron.abilities.Rekindle.does", "heal 4");
    IS("Cinder Heron.stats.Legendary.max", "2");
    IS("Cinder Heron.stats.Level 1 slots.max", "4");
    IS("Cinder Heron.abilities.Level 1 spell.text", "Smoke, Glow");
}

TEST(foundrys_text_has_numbers_in_place_of_markup)
{
    const char *sheet = RUN("tabletick import " IMPORTS "foundry-activities.json 2>&1");
    HOLDS(sheet, "The cinder heron makes one Beak attack and two Spur attacks.");
    HOLDS(sheet, "DC 14, each creature in a 20-foot Cone. Failure: 17 (5d6) fire damage.");
    HOLDS(sheet, "initiative: \"1d20+7\"");
    HOLDS(sheet, "speed: 8");
    HOLDS(sheet, "Cinder Heron's Beak: 3d10 + 4 piercing is left out");
    LACKS(sheet, "[[");
    LACKS(sheet, "@");
}

TEST(foundrys_fields_that_nothing_plays_are_named)
{
    const char *sheet = RUN("tabletick import " IMPORTS "foundry-unplayed.json 2>&1");
    HOLDS(sheet, "Slag Toad: its temporary change to its maximum hit points (6) is left out");
    HOLDS(sheet, "Slag Toad: its change to the fire damage that it takes (-3) is left out");
    LACKS(sheet, "cold damage that");
    LACKS(sheet, "temporary health");
    HOLDS(sheet, "Slag Toad's Gobbets: its count of 3 targets is left to the GM");
    HOLDS(sheet, "Slag Toad's Tongue: its count of 2 targets is left to the GM");
    HOLDS(sheet, "Slag Toad's Squash: it doesn't check for \"creature that is Prone\"");
    HOLDS(sheet, "its critical hit on a 19 is left out");
}

static const char *const COMPUTED[][2] = {
    {"Stamp.save", "1d20 + StrSave vs 13"},
    {"Stamp.does", "deal 2d6 + 3 thunder"},
    {"Stamp.area", "null"},
    {"Stamp.range", "2"},
    {"Rush.range", "null"},
    {"Wallow.area", "null"},
    {"Wallow.range", "1"},
    {"Fume.area", "around 2"},
    {"Fork.does", "deal 1d8 + 3 piercing, use Fork save"},
    {"Fork save.does", "null"},
    {"Fork save.otherwise", "null"},
    {"Knit.does", "heal 7"},
    {"Knit.when", "turn starts"},
    {"Multiattack.does", "use Clod, use Clod"},
    {"Multiattack.text", "The peat ox makes two Clod attacks if it moved 20+ feet (see Knit)."},
};

TEST_ROWS(what_foundry_would_work_out_is_worked_out, COMPUTED)
{
    sit_with("foundry-computed.yml", "Peat Ox");
    IS(format("Peat Ox.abilities.%s", COMPUTED[row][0]), COMPUTED[row][1]);
}

TEST(foundrys_codes_are_put_into_words)
{
    const char *sheet = RUN("tabletick import " IMPORTS "foundry-computed.yml 2>&1");
    HOLDS(sheet, "Size: Large");
    HOLDS(sheet, "its area is around 2, which its text doesn't say");
    HOLDS(sheet, "Senses: darkvision 60 ·");
    HOLDS(sheet, "piercing from weapons that aren't magical or silvered");
    HOLDS(sheet, "Peat Ox's Fork: 1d10 + 3 piercing is left out");
    HOLDS(sheet, "Peat Ox's Clod: its long range of 90 feet is left out");
}

static const struct {
    const char *words, *shown;
} DURATIONS[] = {{"3 rounds", "for 3 ticks"}, {"1 minute", "for 10 ticks"},
                 {"10 minutes", "for 10m"},   {"an hour", "for 1h"},
                 {"24 hours", "for 1d"},      {"2 days", "for 2d"}};

TEST_ROWS(a_duration_past_a_minute_keeps_its_time_on_the_clock, DURATIONS)
{
    write_file("a.md", format("```statblock\nname: Asp\nhp: 9\nactions: [{name: Nip, desc: "
                              "'Hit: The target is poisoned for %s.'}]\n```\n",
                              DURATIONS[row].words));
    HOLDS(RUN("tabletick do a.tick 'load a.md' 'add 2 Asp' 'use asp1 Nip at asp2'"),
          DURATIONS[row].shown);
}

TEST(a_wounded_hero_has_its_maximum_and_its_effects)
{
    const char *sheet = RUN("tabletick import " IMPORTS "foundry-hero.json");
    HOLDS(sheet, "Health: 18");
    HOLDS(sheet, "AC: 16");
    HOLDS(sheet, "1d20+5");
    HOLDS(sheet, "speed: 5");
    HOLDS(sheet, "Pebble: 12");
    HOLDS(sheet, "does: heal 2d4 + 2");
}

TEST(foundry_3_gives_a_saves_damage_to_the_save)
{
    sit_with("foundry-3.json", "Ditch Eel");
    IS("Ditch Eel.abilities.Nip.does", "deal 1d4 + 2 piercing, use Nip save");
    IS("Ditch Eel.abilities.Nip save.does", "deal 2d8 poison");
    IS("Ditch Eel.abilities.Nip save.save", "1d20 + ConSave vs 12");
    IS("Ditch Eel.abilities.Nip save.otherwise", "half");
}

TEST(options_that_are_also_items_come_once_and_share_their_uses)
{
    sit_with("foundry-3.json", "Ditch Eel");
    IS("Ditch Eel.abilities.Mud Spout.area", "cone 3");
    IS("Ditch Eel.abilities.Mud Spout.instant.Spouts", "1");
    IS("Ditch Eel.abilities.Reek.instant.Spouts", "1");
    LACKS(RUN("tabletick import " IMPORTS "foundry-3.json"), "Mud Spout (2)");
}

TEST(fields_that_differ_from_their_text_are_named)
{
    const char *report = RUN("tabletick check " IMPORTS "foundry-3.json");
    HOLDS(report, "Ditch Eel's Lash: 1d6 + 4 slashing is left out; it rolls 1d6 + 2, which its "
                  "text doesn't say; its text says +6 to hit, but it rolls +4");
    LACKS(report, "Nip");
}

TEST(foundrys_pack_source_is_read_as_yaml)
{
    write_file(
        "a.yml",
        "name: Ox\ntype: npc\nsystem:\n  attributes:\n    hp: {max: 9}\n    ac: {calc: default}\n"
        "items:\n  - {name: Hide, type: equipment, system: {equipped: true, type: {value: light}, "
        "armor: {value: 12}}}\n");
    HOLDS(RUN("tabletick import a.yml"), "AC: 12");
}

TEST(a_slip_in_a_packs_source_is_named_with_its_line)
{
    write_file("a.yml", "name: Ox\nsystem:\n\tattributes: {}\n");
    HOLDS(RUN("tabletick import a.yml 2>&1 || true"), "a.yml:3:1: ");
}

TEST(open5e_2_gives_limits_defences_and_legendary_actions)
{
    sit_with("open5e-v2.json", "Salt Wyrm");
    IS("Salt Wyrm.gives.immune", "[cold]");
    IS("Salt Wyrm.values", "{AC:17,StrSave:5,DexSave:5}");
    IS("Salt Wyrm.abilities.Fin.does", "deal 2d8 + 5 slashing");
    IS("Salt Wyrm.abilities.Brine.area", "line 6");
    IS("Salt Wyrm.abilities.Brine.instant.Brine", "1");
    IS("Salt Wyrm.abilities.Thrash.instant.Legendary", "2");
}

/* The monster goes first, and has just started its turn. */
static void fight_ash(const char *actions)
{
    write_file("ox.md",
               format("```statblock\nname: Ox\nhp: 40\nac: 10\nmodifier: 50\n%s\n```\n", actions));
    write_file("ash.yaml",
               "characters: {Ash: {stats: {Health: 90}, values: {AC: 1, WisSave: 0, DexSave: 0}}}");
    sit_at_empty();
    DO("load ox.md");
    DO("load ash.yaml");
    DO("add Ox");
    DO("next");
}

TEST(legendary_actions_are_offered_and_come_back_with_its_turn)
{
    fight_ash(
        "actions: [{name: Gore, desc: '+9 to hit. Hit: 3 piercing damage.'}]\n"
        "legendary_actions: [{name: Toss (Costs 2 Actions), desc: It makes one gore attack.}]\n");
    write_file("bo.yaml", "characters: {Bo: {initiative: -50}}");
    DO("load bo.yaml");
    DO("next");
    SAYS("next", "may react with Toss");
    SAYS("use Ox Toss", "Ash takes 3");
    IS("Ox.stats.Legendary.bandwidth", "1");
    DO("next");
    IS("Ox.stats.Legendary.bandwidth", "3");
}

TEST(a_short_stun_ends_with_its_targets_next_turn)
{
    fight_ash("actions: [{name: Low, desc: It must succeed on a DC 30 Wisdom saving throw or be "
              "stunned until the end of its next turn.}]");
    DO("use Ox Low at Ash");
    DO("next");
    HOLDS(DO("show Ash"), "Stunned");
    DO("next");
    LACKS(DO("show Ash"), "Stunned");
}

TEST(a_repeated_save_ends_its_condition)
{
    fight_ash("actions: [{name: Low, desc: It must succeed on a DC 12 Wisdom saving throw or be "
              "frightened for 1 minute. "
              "It can repeat the saving throw at the end of each of its turns.}]");
    DO("use Ox Low at Ash rolled 2");
    DO("next");
    DO("queue 11");
    DO("next");
    HOLDS(DO("show Ash"), "Frightened (Wis 12)");
    DO("next");
    DO("queue 12");
    DO("next");
    LACKS(DO("show Ash"), "Frightened");
}

TEST(regeneration_stops_for_one_turn_after_fire)
{
    fight_ash("traits: [{name: Mend, desc: 'The ox regains 5 hit points at the start of its turn. "
              "If it takes acid or fire damage, it misses a turn of that.'}]");
    DO("next");
    DO("hit Ox 20 fire");
    DO("next");
    IS("Ox.stats.Health.bandwidth", "20");
    DO("next");
    DO("next");
    IS("Ox.stats.Health.bandwidth", "25");
}

TEST(a_burst_plays_at_its_death)
{
    fight_ash("traits: [{name: Pop, desc: 'When the ox dies, each creature within 10 feet of it "
              "must succeed on a DC 30 Dexterity saving throw or take 7 fire damage.'}]");
    IS("Ox.abilities.Pop.area", "around 2");
    DO("hit Ox 40");
    IS("Ash.stats.Health.bandwidth", "83");
}

#define TRIPPER                                                                                    \
    "name,hp,actions\nOx,9,Trip. It must succeed on a DC 9 Strength save or fall prone.\n"

TEST(an_import_brings_only_the_conditions_that_it_names)
{
    write_file("a.csv", TRIPPER);
    const char *sheet = RUN("tabletick import a.csv");
    HOLDS(sheet, "conditions:\n  Prone:");
    LACKS(sheet, "Blinded");
}

TEST(a_tables_own_condition_is_kept)
{
    write_file("a.csv", TRIPPER);
    sit_at_empty();
    DO("define conditions.Prone {text: Ours}");
    DO("load a.csv");
    const char *sheet = RUN("tabletick export " TABLE);
    HOLDS(sheet, "Ours");
    LACKS(sheet, "disadvantage");
}

TEST(concentration_reads_an_imported_save)
{
    sit_with("foundry-activities.json", "Cinder Heron");
    DO("load d20");
    DO("afflict Cinder Concentrating");
    SAYS("hit Cinder 4", "6[ConSave]");
}

static const char *const UNKNOWN[][2] = {
    {"{\"name\": \"Ox\", \"_stats\": {\"systemId\": \"pf2e\"}, \"system\": {\"attributes\": "
     "{\"hp\": {}}}}",
     "Foundry's pf2e system"},
    {"{\"name\": \"Ox\", \"_stats\": {\"systemId\": \"dnd5e\", \"systemVersion\": \"7.0.1\"}, "
     "\"system\": {\"attributes\": {\"hp\": {}}}}",
     "dnd5e 7.0.1"},
    {"[{\"model\": \"api_v2.creature\", \"fields\": {\"name\": \"Ox\", \"hit_points\": 9}}]",
     "Open5e's version 2 database"},
    {"{\"monster\": [{\"name\": \"Ox\", \"ac\": [11], \"hp\": {\"average\": 9}}]}", "5etools"},
};

TEST_ROWS(an_unknown_shape_is_refused_by_name, UNKNOWN)
{
    write_file("a.json", UNKNOWN[row][0]);
    HOLDS(FAILS(1, "tabletick import a.json"), UNKNOWN[row][1]);
}
