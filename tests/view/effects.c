/* Abilities, prices and conditions in words, with their owner's numbers. */
#include "tests/support/sitting.h"

static const SheetView *sheet_of(const char *who)
{
    return seat_sheet(seat, FIND(Entry, seat_view(seat)->entries, who)->id);
}

static const SheetRow *row_of(const char *who, const char *name)
{
    const SheetRow *item = FIND(SheetRow, sheet_of(who)->items, name);
    ck_assert_msg(item, "%s has no %s", who, name);
    return item;
}

/* Ines has Might 2. */
static const char *const EFFECTS[][2] = {
    {"attack: 1d20 + 4 + Might vs AC, does: deal 1d8 piercing", "+6 to hit · 1d8 piercing"},
    {"attack: 1d20 - 3 vs Guard, does: deal 1, otherwise: half",
     "-3 to hit against Guard · 1 damage · half on a miss"},
    {"rank: 3, targets: enemies, save: 1d20 + DexSave vs 12 + rank, does: deal (rank)d4 fire, "
     "otherwise: half",
     "every enemy · Dex save against 15 · 3d4 fire · half on a save"},
    {"save: 1d20 + Dex / 2 vs 12, does: deal 1", "half-Dex save against 12 · 1 damage"},
    {"does: deal (1 + Might * 3) / 2 + 2d6 + 1d4", "2d6+1d4+3 damage"},
    {"does: heal 2d4 - Might", "heals 2d4-2"},
    {"does: heal 1d6 * 2", "heals twice 1d6"},
    {"does: heal 3 * 1d6", "heals 3 times 1d6"},
    {"does: heal 2d6 / 3", "heals 2d6 divided by 3"},
    {"does: 'heal max(1d6, Might)'", "heals the higher of 1d6 and 2"},
    {"attack: 1d20 vs AC, does: deal 2 + margin / 2 cold",
     "+0 to hit · 2 cold plus half the margin"},
    {"does: 'drain 5 Energy, temp Might to self'",
     "drains 5 Energy · 2 temporary health, on its user"},
    {"does: 'inflict Alight level Might for 1, cure Bound'", "Alight 2 for 1 tick · cures Bound"},
    {"does: 'use Spear, use Spear, use Leech'", "Spear ×2 · Leech"},
    {"does: push 2 * Might", "pushes 4"},
    {"channel: {Energy: 5}, does: inflict Chained", "Chained while it is on"},
    {"channel: {Energy: 5}, targets: one, gives: {takes: -3}",
     "One ally takes 3 less from each blow"},
    {"channel: {Energy: 5}, raises: {Health: 10}", "Max Health +10"},
};

TEST_ROWS(an_effect_is_said_with_its_owners_numbers, EFFECTS)
{
    sit_at_duel();
    DO(format("set Ines abilities.Try {%s}", EFFECTS[row][0]));
    ck_assert_str_eq(row_of("Ines", "Try")->effect, EFFECTS[row][1]);
}

TEST(what_a_power_roll_will_decide_is_named)
{
    sit_at_duel();
    HOLDS(row_of("Ines", "Rake")->effect, "1d4 damage plus Power · pushes Sync");
    ck_assert_str_eq(row_of("Ines", "Stare")->effect,
                     "Grit save against Power plus 8 · Bound for Sync ticks");
}

static const char *const PRICES[][2] = {
    {"instant: {Energy: 10}, channel: {Energy: 20}", "10 Energy, holds 20"},
    {"channel: {Energy: 20}", "holds 20 Energy"},
    {"instant: {Energy: 3, Health: 2}", "3 Energy and 2 Health"},
    {"instant: {Health: 2}, channel: {Energy: 20}", "2 Health, holds 20 Energy"},
};

TEST_ROWS(a_price_is_words, PRICES)
{
    sit_at_duel();
    DO(format("set Ines abilities.Try {%s}", PRICES[row][0]));
    ck_assert_str_eq(row_of("Ines", "Try")->use.price, PRICES[row][1]);
}

static const char *const CONDITIONS[][2] = {
    {"Keen", "attacks at +1d4"},
    {"Reeling", "saves with disadvantage, is attacked with advantage"},
    {"Bound", "can't act · ends when 1d20+1 reaches 12"},
    {"Alight 3", "3 fire each tick"},
    {"Cursed", "has Guard -3, attacks at -1"},
};

TEST_ROWS(a_condition_says_what_it_does, CONDITIONS)
{
    sit_at_duel();
    DO(format("afflict Ines %s", CONDITIONS[row][0]));
    HOLDS(sheet_first(sheet_of("Ines"), ROW_CONDITION)->summaries->pdata[0], CONDITIONS[row][1]);
}

TEST(what_comes_to_nothing_at_intensity_0_says_which_trait_to_raise)
{
    sit_at_duel();
    DO("set Joss gives.takes -(Brawl / 4)");
    ck_assert_str_eq(row_of("Joss", "Punch")->caution, "Can't hit at intensity 0: raise Brawl");
    ck_assert_str_eq(sheet_of("Joss")->modifiers->pdata[0],
                     "Takes less from each blow once Brawl is raised");
    DO("intensity Joss Brawl 8");
    ck_assert_ptr_null(row_of("Joss", "Punch")->caution);
    HOLDS(row_of("Joss", "Punch")->effect, "attacks with 12 against Guard");
    ck_assert_str_eq(sheet_of("Joss")->modifiers->pdata[0], "Takes 2 less from each blow");
}

TEST(odds_call_a_save_a_save_and_show_healing)
{
    sit_at_duel();
    DO("hit Joss 9");
    SAYS("odds Ines Flame at gho1", "it saves 45.00%");
    SAYS("odds Ines Salve at Joss", "heals 4");
}
