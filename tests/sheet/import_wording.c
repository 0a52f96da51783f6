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
    {"DC 12 Dexterity save. Failure: 7 (2d6) fire damage. Success: half.", "otherwise: half"},
    {"It makes a DC 12 Dexterity saving throw, taking 2d6 fire damage on a failure (half on "
     "success).",
     "otherwise: half"},
    {"It takes 2d6 fire damage, or half with a successful DC 12 Dexterity save.",
     "otherwise: half"},
    {SAVE "or take 2d6 fire damage. The ox moves half its speed.", "vs 12\"\n1 stat"},
    {SAVE "or be blinded until the start of the ox's next turn.", "inflict Blinded until my turn"},
    {SAVE "or be blinded and deafened for 1d4 minutes.",
     "inflict Blinded for 1d4 * 10, inflict Deafened for 1d4 * 10"},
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
    {"It lows.", "Ox's Low: kept as text"},
};

TEST_ROWS(an_action_is_read_or_reported, ACTIONS)
{
    HOLDS(with_action("Low", ACTIONS[row][0]), ACTIONS[row][1]);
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
};

TEST_ROWS(a_multiattack_makes_its_first_choice, MULTIATTACKS)
{
    const char *sheet = with_action("Multiattack", MULTIATTACKS[row][0]);
    HOLDS(sheet, format("does: use %s\n", MULTIATTACKS[row][1]));
    LACKS(sheet, "but it makes");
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
