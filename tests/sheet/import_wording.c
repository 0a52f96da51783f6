/* The prose of stat blocks, and what people put in notes and cells. */
#include "tests/support/shell.h"

static const char *imported(const char *name, const char *text)
{
    write_file(name, text);
    return RUN(format("tabletick import %s 2>&1", name));
}

/* An ox with three attacks, and this action. */
static const char *with_action(const char *name, const char *text)
{
    return imported(
        "ox.md",
        format("```statblock\nname: Ox\nhp: 9\nactions:\n"
               "- {name: Horn, desc: 'Melee Attack Roll: +3. Hit: 1d8 piercing damage.'}\n"
               "- {name: Hooves, desc: 'Melee Attack Roll: +3. Hit: 1d6 bludgeoning damage.'}\n"
               "- {name: Long Spit, desc: 'Ranged Attack Roll: +3. Hit: 1d12 acid damage.'}\n"
               "- {name: \"%s\", desc: \"%s\"}\n```\n",
               name, text));
}

#define SAVE "It must succeed on a DC 12 Wisdom saving throw "
#define HIT "+4 to hit. Hit: 5 (2d4) cold damage"

static const char *const ACTIONS[][2] = {
    {"+4 to hit, reach 0 ft., one creature. Hit: 2d4 cold damage.", "range: 1\n"},
    {SAVE "or be [[/5. Rules/Conditions.md#poisoned|poisoned]].", "does: inflict Poisoned"},
    {SAVE "or be paralysed.", "does: inflict Paralyzed"},
    {SAVE "against being frightened.", "does: inflict Frightened"},
    {SAVE "against being petrified. On a failed save, it stiffens and is restrained.",
     "does: inflict Restrained\n"},
    {"Wisdom Saving Throw: DC 12. {@actSaveFail 1} The target has the Stunned condition.",
     "does: inflict Stunned"},
    {"Strength Saving Throw: DC 12, one creature Grappled by the ox. Failure: 2d6 cold damage.",
     "range: 1\n"},
    {SAVE "or be stunned. The ox then makes a DC 9 Strength saving throw.",
     "its second save, DC 9 Strength, is left to the GM"},
    {HIT ". It takes 5 (2d4) cold damage at the start of its turn.",
     "a second 2d4 cold is left out"},
    {"It casts Fear. It can't take this action again until the start of its next turn.",
     "1 per round"},
    {"Each of those creatures must make a DC 12 Dexterity saving throw. On a failed save, the ox "
     "sits down, and the creature takes 7 (2d6) acid damage.",
     "does: deal 2d6 acid\n        targets: any"},
    {"DC 12 Dexterity save. Failure: 7 (2d6) fire damage. Success: half.", "otherwise: half"},
    {"It makes a DC 12 Dexterity saving throw, taking 2d6 fire damage on a failure (half on "
     "success).",
     "otherwise: half"},
    {"It takes 2d6 fire damage, or half with a successful DC 12 Dexterity save.",
     "otherwise: half"},
    {SAVE "or take 2d6 fire damage. The ox moves half its speed.", "vs 12\"\n1 stat"},
    {SAVE "or be blinded until the start of the ox's next turn.", "inflict Blinded until my turn"},
    {SAVE "or be blinded and deafened for 1d4 minutes.",
     "inflict Blinded for 1d4 * 6, inflict Deafened for 1d4 * 6"},
    {SAVE "or be pushed 10 feet away and knocked prone.", "does: push 2, inflict Prone"},
    {SAVE "or be poisoned. It can make a DC 14 Constitution save at the end of each of its turns.",
     "ends: \"1d20 + ConSave vs 14\""},
    {"Wisdom Saving Throw: DC 12. Failure: The target has the Charmed condition and repeats the "
     "save at the end of each of its turns. After 1 minute, it succeeds automatically.",
     "inflict \"Charmed (Wis 12)\" for 10"},
    {"Strength Saving Throw: DC 12, each creature in a 10-foot-radius Sphere centered on a point "
     "within 60 feet. Failure: 1d6 force damage.",
     "range: 12\n        area: burst 2"},
    {"Strength Saving Throw: DC 12, each enemy in a 15-foot Emanation. Failure: 1d6 force damage.",
     "targets: enemies\n        area: around 3"},
    {HIT ", plus 2 (1d4) cold damage if it charged.", "does: deal 2d4 cold\n"},
    {HIT ", or 7 (2d6) cold damage if it is angry, plus 1 fire damage.",
     "does: deal 2d4 cold, deal 1 fire\n"},
    {HIT
     ". If the target is a Small or smaller creature and the ox ran, it has the Prone condition.",
     "Prone is left to the GM"},
    {HIT ". If the target is prone, it must succeed on a DC 9 Strength save or be stunned.",
     "does: deal 2d4 cold\n"},
    {HIT ". " SAVE "or be knocked [prone](rules/conditions.md#prone).", "does: inflict Prone"},
    {"`dice:1d20+4|noform|text(+4)` to hit. Hit: `dice:2d4|avg|text(5)` (`2d4`) "
     "[[kinds#Cold|cold]] damage.",
     "text: \"" HIT ".\""},
    {"dice: d20+4 (+4) to hit. Hit: 5 (dice: 2d4) cold&nbsp;damage.", "text: \"" HIT ".\""},
    {"+4 to hit. Hit: 9 (2d4) cold damage.",
     "Ox's Low: its text gives 9 for 2d4, which averages 5"},
    {HIT ". It then takes 1d10 fire damage each day.", "Ox's Low: 1d10 fire is left out"},
    {"+4 to hit. Hit: 5 (2d4) sonic damage.", "its text's 2d4 is sonic, but it deals no kind"},
    {SAVE "or take 2d6 fire damage. The ox flies half the distance.", "vs 12\"\n1 stat"},
    {HIT ", or 7 (2d6) cold damage if it is angry—plus 1 fire damage.",
     "does: deal 2d4 cold, deal 1 fire\n"},
    {"Each creature within 10 feet takes 7 (2d6) fire damage (DC 12 Dexterity saving throw "
     "halves).",
     "does: deal 2d6 fire\n        targets: any\n        area: around 2\n        save: \"1d20 + "
     "DexSave vs 12\"\n        "
     "otherwise: half"},
    {"It takes 7 (2d6) fire damage (DC 12 Dexterity save negates).",
     "does: deal 2d6 fire\n        save: \"1d20 + DexSave vs 12\"\n1 stat"},
    {HIT ", and the target takes 7 (2d6) poison damage unless it succeeds on a DC 13 Constitution "
         "saving throw.",
     "does: deal 2d4 cold, use Low save\n        attack: \"1d20 + 4 vs AC\"\n      Low save:\n     "
     "   does: deal 2d6 poison\n        save: \"1d20 + ConSave vs 13\"\n    tactics"},
    {HIT ". The target is knocked prone unless it makes a DC 13 Strength save.",
     "Low save:\n        does: inflict Prone"},
    {HIT " plus 7 (2d6) poison damage, or half as much with a successful DC 13 Constitution save.",
     "does: deal 2d6 poison\n        save: \"1d20 + ConSave vs 13\"\n        otherwise: half"},
    {"It lows.", "Ox's Low: kept as text"},
};

TEST_ROWS(an_action_is_read_or_reported, ACTIONS)
{
    HOLDS(with_action("Low", ACTIONS[row][0]), ACTIONS[row][1]);
}

static const char *const LEFTOVERS[][2] = {
    {"It hurls three sparks. " HIT ".", "\"three sparks\" is left to the GM"},
    {"+4 to hit, reach 5 ft., up to two targets. Hit: 2d4 cold damage.", "\"two targets\" is left"},
    {HIT ", and the target gains 2 Exhaustion levels.", "\"2 Exhaustion levels\" is left"},
    {HIT ", and the target gains one level of exhaustion.", "\"one level\" is left"},
    {HIT ", and the target takes a -2 penalty to AC.", "\"-2 penalty\" is left"},
    {"+4 to hit, reach 10 ft. Hit: 2d4 cold damage, and the ox hops 10 feet.", "\"10 ft\" is left"},
    {"+4 to hit, range 20/60 ft. Hit: 2d4 cold damage.", "its long range of 60 feet is left out"},
    {SAVE "or be poisoned for 1 hour. It then smells for 1 hour.", "\"1 hour\" is left"},
    {HIT ". Its armor's AC becomes 9.", "\"AC becomes 9\" is left"},
    {"+4 to hit, one Small or smaller creature. Hit: 2 damage.", "a target of any size or type"},
    {"+4 to hit, one target not grappled by it. Hit: 2 damage.",
     "a target that its text rules out"},
};

TEST_ROWS(what_nothing_plays_is_named, LEFTOVERS)
{
    const char *sheet = with_action("Low", LEFTOVERS[row][0]);
    HOLDS(sheet, LEFTOVERS[row][1]);
    LACKS(sheet, "avoids");
}

static const char *const WHOLLY_PLAYED[] = {
    "Melee Weapon Attack: +4 to hit, reach 10 ft., one target. Hit: 5 (2d4) cold damage.",
    "Attack: +4, 5 ft. Hit: 2d4 (5) cold damage.",
    "+4 to hit. Hit: 4.",
    "Melee Weapon Attack: dice: d20+4 (+4 to hit), reach 5 ft. Hit: 2d4 cold damage.",
    "Recharge 5-6. Each creature in a 30-foot line that is 5 feet wide must make a DC 12 Dexterity "
    "saving throw, taking 7 (2d6) fire damage on a failed save, or half as much on a successful "
    "one.",
    "One creature within 30 feet must succeed on a DC 12 Strength save or be pushed 10 feet away "
    "and "
    "be stunned for 2 rounds.",
    "It takes 2d6 fire damage unless it succeeds on a DC 12 Dexterity saving throw.",
};

TEST_ROWS(what_is_played_is_not_named, WHOLLY_PLAYED)
{
    LACKS(with_action("Low", WHOLLY_PLAYED[row]), "Ox's Low");
}

TEST(what_a_name_counts_is_named)
{
    HOLDS(with_action("Kicks (x2)", HIT "."), "the \"x2\" in its name is left to the GM");
    HOLDS(with_action("2 Kicks", HIT "."), "the \"2\" in its name is left to the GM");
    HOLDS(with_action("Low (2/Day, or 3/Day in Lair)", HIT "."), "\"3/Day in Lair\" is left");
    LACKS(with_action("Two-Handed Axe +1", HIT "."), "in its name");
}

#define BLAST SAVE "or take 2d6 fire damage."

static const char *const LIMITS[][3] = {
    {"Low", "Recharge 4–6. " BLAST, "restore 1d6 / 4 \"Low\""},
    {"Low", BLAST " (Recharges on a 6)", "restore 1d6 / 6 \"Low\""},
    {"Low", "Once per day, it lows. " BLAST, "uses: \"1 per rest\""},
    {"Low", "It lows twice a day. " BLAST, "uses: \"2 per rest\""},
    {"Low", BLAST " It can use this action three times per day.", "uses: \"3 per rest\""},
    {"Low", BLAST " It can't do so again until it finishes a long rest.", "uses: \"1 per rest\""},
    {"Low", "Once per hour, it lows. " BLAST, "avoids: [Low]"},
    {"Low", "Once per hour, it lows. " BLAST, "its uses aren't counted"},
    {"Low (1/Week)", BLAST, "its uses aren't counted, so the simulator avoids it"},
    {"Low (3/Day)", "Once per day, it lows. " BLAST, "\"Once per day\" is left to the GM"},
};

TEST_ROWS(a_limit_holds_or_is_named, LIMITS)
{
    HOLDS(with_action(LIMITS[row][0], LIMITS[row][1]), LIMITS[row][2]);
}

TEST(a_limit_on_something_added_is_not_the_attacks)
{
    const char *sheet = with_action("Low", HIT ". Once per day, it can also bellow.");
    HOLDS(sheet, "\"Once per day\" is left to the GM");
    LACKS(sheet, "uses:");
}

static const char *const NEEDS[][2] = {
    {"+4 to hit, one prone creature. Hit: 9 damage.", "prone creature"},
    {"+4 to hit, one creature grappled by it. Hit: 9 damage.", "creature grappled by it"},
    {"It shakes creatures held by the ox. " BLAST, "creatures held by the ox"},
    {"Strength Saving Throw: DC 12, one creature that has the Prone condition. Failure: 9 damage.",
     "creature that has the Prone condition"},
    {"It eyes one creature that has 0 hit points. " BLAST, "creature that has 0 hit points"},
    {"It makes one Horn attack against a target it is grappling.", "target it is grappling"},
};

TEST_ROWS(the_simulator_avoids_what_needs_a_certain_target, NEEDS)
{
    const char *sheet = with_action("Low", NEEDS[row][0]);
    HOLDS(sheet, format("it doesn't check for \"%s\"", NEEDS[row][1]));
    HOLDS(sheet, "avoids: [Low]");
}

TEST(what_is_done_to_a_target_is_not_asked_of_it)
{
    LACKS(with_action(
              "Low",
              "One that fails a DC 12 Wisdom save is frightened. A frightened creature flees."),
          "avoids");
    LACKS(with_action("Low",
                      "Attack Roll: +4 (with Advantage against a prone target). Hit: 2 damage."),
          "avoids");
}

/* A yak with this Multiattack. Its Stamp and its Snort are not always ready. */
static const char *with_multiattack(const char *text)
{
    return imported(
        "yak.md",
        format("```statblock\nname: Yak\nhp: 9\nactions:\n"
               "- {name: Multiattack, desc: \"%s\"}\n"
               "- {name: Butt, desc: '+3 to hit. Hit: 1d4 damage.'}\n"
               "- {name: Stamp, desc: '+3 to hit, one prone creature. Hit: 4d6 damage.'}\n"
               "- {name: Glare, desc: '" BLAST "'}\n"
               "- {name: Snort (Recharge 6), desc: '" BLAST "'}\n```\n",
               text));
}

static const char *const COMBINATIONS[][2] = {
    {"It makes two Butt attacks and uses Glare.", "does: use Butt, use Butt, use Glare\n"},
    {"It makes one Butt attack and uses Glare twice.", "does: use Butt, use Glare, use Glare\n"},
    {"It can use its Glare and makes one Butt attack.", "does: use Glare, use Butt\n"},
    {"It makes one Butt attack, or it uses Glare.", "does: use Butt\n"},
    {"It makes one Butt attack, and it can use Glare in place of it.", "does: use Butt\n"},
    {"It makes one Butt attack and uses Snort.", "does: use Butt\n"},
    {"It makes one Butt attack and uses Snort.", "Multiattack: the rest of its text is left"},
    {"It makes two melee attacks.", "does: use Butt, use Butt\n"},
    {"It makes two attacks, only one of which can be a stamp.", "does: use Butt, use Butt\n"},
    {"It makes one Butt attack and one Stamp attack.", "it uses Stamp, so the simulator avoids it"},
    {"It makes one Butt attack and one Stamp attack.", "avoids: [Stamp, Multiattack]"},
    {"Two butts and one sting.", "\"one sting\" is left to the GM"},
};

TEST_ROWS(a_multiattack_uses_what_is_always_ready, COMBINATIONS)
{
    HOLDS(with_multiattack(COMBINATIONS[row][0]), COMBINATIONS[row][1]);
}

TEST(what_a_multiattack_also_uses_is_not_counted_as_an_attack)
{
    LACKS(with_multiattack("It makes two Butt attacks and uses Glare twice."), "Yak's Multiattack");
}

static const char *const MULTIATTACKS[][2] = {
    {"It makes one Horn or Long Spit attack and two Hooves attacks.",
     "Horn, use Hooves, use Hooves"},
    {"It makes two attacks, using Long Spit or Horn in any combination.",
     "Long Spit, use Long Spit"},
    {"It makes two attacks: one with its horns and one with a hoof, or two with its spit.",
     "Horn, use Hooves"},
    {"It makes two melee attacks or three ranged attacks.", "Horn, use Horn"},
    {"It makes two attacks, only one of which can be with its horn.", "Horn, use Hooves"},
    {"It attacks once with its hooves and twice with its horn.", "Hooves, use Horn, use Horn"},
    {"It makes a horn attack and a spit attack. It can replace one with a bellow.",
     "Horn, use Long Spit"},
    {"It can use its Glare. It then makes two hoof attacks.", "Hooves, use Hooves"},
    {"It makes two attacks with its hooves and one with its horn.", "Hooves, use Hooves, use Horn"},
    {"It attacks with its horn and its hooves.", "Horn, use Hooves"},
    {"It uses Long Spit twice.", "Long Spit, use Long Spit"},
    {"It makes one Horn attack and either two Hooves attacks or one Long Spit attack.",
     "Horn, use Hooves, use Hooves"},
    {"Two Horns or one Horn and one Long Spit.", "Horn, use Horn"},
    {"Three weapon attacks.", "Horn, use Horn, use Horn"},
    {"Hooves x2, Horn x1", "Hooves, use Hooves, use Horn"},
    {"The ox two attacks, using Horn or Hooves in any combination.", "Horn, use Horn"},
    {"It makes two Horn attacks.It can replace one attack with a bellow.", "Horn, use Horn"},
};

TEST_ROWS(a_multiattack_makes_its_first_choice, MULTIATTACKS)
{
    const char *sheet = with_action("Multiattack", MULTIATTACKS[row][0]);
    HOLDS(sheet, format("does: use %s\n", MULTIATTACKS[row][1]));
    LACKS(sheet, "but it makes");
}

TEST(a_count_that_varies_is_the_gms)
{
    HOLDS(with_action("Multiattack", "It makes a number of Horn attacks equal to its age."),
          "Ox's Multiattack: kept as text");
}

TEST(one_in_its_space_is_one_next_to_it)
{
    const char *sheet = with_action(
        "Low", "Strength Saving Throw: DC 12, each creature in the ox's space. Failure: 2d6 cold "
               "damage. Success: The target moves to a space within 30 feet of the ox.");
    HOLDS(sheet, "range: 1\n");
    HOLDS(sheet, "as nobody can share its space");
}

TEST(a_check_is_not_taken_for_a_save_that_differs)
{
    const char *sheet =
        with_action("Low", SAVE "or be restrained. A DC 14 Strength (Athletics) check frees it.");
    HOLDS(sheet, "the check against DC 14 is left to the GM");
    LACKS(sheet, "but its save is");
}

TEST(an_attack_that_isnt_there_is_reported)
{
    HOLDS(with_action("Multiattack", "It makes two Horn attacks and one Tail attack."),
          "its text makes 3 attacks, but it makes 2");
}

TEST(uses_a_day_come_back_with_a_rest)
{
    HOLDS(with_action("Low (3/Day)", "It lows."), "uses: \"3 per rest\"");
}

TEST(links_in_defences_give_their_words)
{
    HOLDS(imported("a.md", "```statblock\nhp: 9\ncondition_immunities: '[deafened](/vault/c.md#d), "
                           "[[c#Prone|prone]]'\n```\n"),
          "immune: [Deafened, Prone]");
}

TEST(defences_are_read_in_other_books_spellings)
{
    HOLDS(
        imported("a.md", "```statblock\nname: Ox\nhp: 9\nimmune: fire | paralysed, fatigue\n```\n"),
        "immune: [fire, Paralyzed, Exhausted]");
}

TEST(a_heading_may_give_the_count_of_legendary_actions)
{
    const char *sheet = imported(
        "a.md",
        "```statblock\nname: Ox\nhp: 9\nlegendary_actions:\n"
        "- {name: The ox can take 2 legendary actions, desc: One at a time.}\n"
        "- {name: Kick (Costs 1 Action), desc: '+3 to hit. Hit: 2 damage.'}\n```\n^statblock\n");
    HOLDS(sheet, "Legendary: 2");
    HOLDS(sheet, "  Kick:");
    LACKS(sheet, "^statblock");
}

TEST(six_saves_of_0_give_way_to_the_modifiers)
{
    const char *sheet = imported(
        "a.json", "{\"name\": \"Ox\", \"hit_points\": 9, \"ability_scores\": {\"strength\": 16}, "
                  "\"saving_throws\": {\"strength\": 0, \"dexterity\": 0, \"constitution\": 0, "
                  "\"intelligence\": 0, \"wisdom\": 0, \"charisma\": 0}}");
    HOLDS(sheet, "StrSave: 3");
    HOLDS(sheet, "its saves are all given as 0");
}

TEST(frontmatter_is_a_stat_block)
{
    HOLDS(imported("Newt.md", "---\nstatblock: true\nhp: 6\n---\nDamp.\n"),
          "Newt:\n    notes: Damp.\n    stats:\n      Health: 6");
}

TEST(a_note_extends_one_in_another_file)
{
    RUN("mkdir vault");
    write_file("vault/a.md",
               "```statblock\nname: Old Ox\nextends: Ox\nhp: 20\nactions+: [{name: Kick, desc: '+1 "
               "to hit. Hit: 2 damage.'}]\nactions-: [{name: Low}]\n```\n"
               "```statblock\nmonster: Old Ox\nname: Bess\n```\n```statblock\nmonster: Ox\n```\n"
               "```statblock\nname: Stray\nextends: Yak\n```\n");
    write_file("vault/b.md", "```statblock\nname: Ox\nhp: 9\nac: 11\nactions: [{name: Gore, desc: "
                             "'+2 to hit. Hit: 3 damage.'}, {name: Low, desc: It lows.}]\n```\n");
    const char *sheet = RUN("tabletick import vault 2>&1");
    HOLDS(sheet, "Bess:\n    stats:\n      Health: 20\n    values:\n      AC: 11");
    HOLDS(sheet, "4 stat blocks gave 5 acts");
    HOLDS(sheet, "Stray: it extends Yak, which isn't among these files");
    LACKS(sheet, "Bess's Low");
}

TEST(a_casters_slots_are_stats)
{
    const char *sheet =
        imported("a.md", "```statblock\nhp: 9\nspells:\n- It is a caster (spell save DC 12, +4 to "
                         "hit with spell attacks).\n"
                         "- Cantrips (at will): glimmer\n- 1st level (3 slots): fog, doze\n```\n");
    HOLDS(sheet, "Level 1 slots: 3");
    HOLDS(sheet, "instant: {Level 1 slots: 1}\n        text: fog, doze");
    LACKS(sheet, "attack:");
}

static const char *const CELLS[][2] = {
    {"Dex\nOx,9,2\nYak,9,0", "initiative: \"1d20+2\""},
    {"Dex\nOx,9,2\nYak,9,-2", "initiative: \"1d20+2\""},
    {"Dex\nOx,9,2\nYak,9,14", "initiative: \"1d20-4\""},
    {"Dex\nOx,9,2", "Ox: Dex 2 is taken for a modifier"},
    {"Dex\nOx,9,1-", "Dex \"1-\" couldn't be read"},
    {"AC\nOx,9,16 [3]", "AC: 16"},
    {"AC\nOx,9,3 [16]", "AC: 16"},
    {"AC\nOx,9,11/13", "AC: 11"},
    {"AC\nOx,9,11.5", "Health: 9\n1 stat block"},
    {"AC\nOx,9,11.5", "Ox: AC \"11.5\" couldn't be read"},
    {"Speed\nOx,9,\"0 ft., fly 50 ft.\"", "speed: 10"},
    {"Speed\nOx,9,12 m", "speed: 8"},
    {"Speed\nOx,9,7", "is no whole number of spaces"},
};

TEST_ROWS(a_cell_is_read_or_reported, CELLS)
{
    HOLDS(imported("a.csv", format("Name,HP,%s\n", CELLS[row][0])), CELLS[row][1]);
}
