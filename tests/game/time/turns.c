/* Rounds that go off script. */
#include "tests/support/chaos.h"
#include "tests/support/sitting.h"

/* Ines 18, Ghoul 1 and Ghoul 2 at 12, Joss 8. */
static void start_fight(void)
{
    sit_at_duel();
    DO("next");
}

static const char *const UPSETS[] = {
    "add Ghoul",
    "remove {gho1|gho3|gho4}",
    "move {Ines|Joss|gho1|gho2|gho3} {after|before} {Ines|Joss|gho1|gho2|gho3}",
    "move {Ines|Joss|gho2} first",
    "delay",
    "delay after {Ines|Joss|gho2|gho3}",
    "init {Ines|Joss|\"Ghoul 2\"} <1,20>",
    "init",
    "{bench|enter|hide|reveal|yield} gho1",
    "next",
    "next",
};

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part))
        count++;
    return count;
}

TEST_EACH(whoever_stands_through_a_round_has_exactly_one_turn, 30)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(row);
    start_fight();
    while (seat->table->time->round == 1)
        attempt(seat, chaos_any(random, UPSETS));
    const char *log = log_text(seat);
    const char *round = keep(g_strndup(log, strstr(log, "Round 2") - log));
    static const char *const STANDING[] = {"Ines", "Joss", "Ghoul 2"};
    for (size_t i = 0; i < G_N_ELEMENTS(STANDING); i++)
        ck_assert_msg(count_of(round, format("%s's turn", STANDING[i])) -
                              count_of(round, format("%s delays", STANDING[i])) ==
                          1,
                      "%s in: %.900s", STANDING[i], round);
}

TEST(a_delayed_turn_starts_and_ends_once)
{
    start_fight();
    DO("afflict Joss Open through Ines");
    DO("afflict Joss Shut until Ines");
    DO("delay after gho1");
    REFUSED("delay Joss", "whose turn it is");
    DO("next");
    IS("turn", "Ines");
    IS("Joss.conditions.Shut.level", "1");
    REFUSED("delay after gho1", "no turn still to come");
    DO("next");
    IS("order", "[Ghoul 1,Ines,Ghoul 2,Joss]");
}

TEST(a_handed_turn_uses_up_one_that_is_owed_and_the_round_goes_on)
{
    start_fight();
    DO("turn Joss");
    DO("turn Ines");
    DO("next");
    IS("turn", "Ghoul 1");
    DO("next");
    SAYS("next", "Round 2");
}

TEST(one_who_joins_is_owed_a_turn_only_after_the_marker)
{
    start_fight();
    DO("next");
    DO("add Ghoul");
    DO("move gho3 first");
    DO("next");
    IS("turn", "Ghoul 2");
    DO("move gho3 after gho2");
    DO("next");
    IS("turn", "Ghoul 3");
}

TEST(a_kind_shares_a_roll_and_a_turn)
{
    sit_at_duel();
    DO("rule group_initiative true");
    DO("set foes initiative 1d6 + 9");
    DO("next");
    DO("add Ghoul");
    DO("next");
    IS("turn", "Ghoul 1");
    DO("hit gho1 20");
    IS("turn", "Ghoul 2");
    DO("add Ghoul");
    DO("next");
    IS("turn", "Joss");
    DO("init \"Ghoul 3\" 30");
    IS("order", "[Ghoul 1,Ghoul 2,Ghoul 3,Ghoul 4,Ines,Joss]");
}

TEST(initiative_may_be_a_bonus_and_be_rolled_each_round)
{
    start_fight();
    DO("rule initiative each_round");
    DO("set Joss initiative +40");
    HOLDS(keep(seat_export(seat, "Joss", NULL)), "1d20+40");
    for (int turn = 0; turn < 4; turn++)
        DO("next");
    IS("turn", "Joss");
    DO("init Ines +4");
    IS("Ines.initiative", "4");
}

TEST(ties_are_ordered_before_a_fight)
{
    sit_at_duel();
    DO("move gho2 first");
    DO("next");
    IS("order", "[Ines,Ghoul 2,Ghoul 1,Joss]");
}

TEST(the_fallen_and_the_yielded_miss_their_turns)
{
    start_fight();
    DO("yield Ghouls");
    DO("hit Joss 40");
    ck_assert(seat_view(seat)->decided);
    SAYS("next", "Joss is still down");
    DO("enter gho2");
    DO("next");
    IS("turn", "Ghoul 2");
}

TEST(a_kind_or_a_range_is_who_unless_a_name_fits)
{
    sit_at_duel();
    DO("add 2 \"Dire Wolf\" Health=9");
    DO("add Ghoul hidden");
    DO("hit Dire Wolves 1");
    DO("hit direwolf* 1");
    IS("Dire Wolf 2.stats.Health.bandwidth", "7");
    DO("hit gho2-3 20");
    LACKS(DO("heal gho* 1"), "Ghoul 2");
    DO("add Ghoulslayer Health=5 party");
    SAYS("hit Ghouls 1", "Ghoulslayer takes 1");
    DO("refill ghoul2-3");
    sit_as("Ines");
    LACKS(DO("use Flame at ghoul*"), "Ghoul 3");
    IS("Ghoul 3", "-");
}

TEST(a_short_form_is_any_start_that_only_one_name_has)
{
    sit_at_duel();
    REFUSED("de bestiary.Rat.stats.Health 2", "delay");
    SAYS("def bestiary.Rat.stats.Health 2", "is now 2");
    SAYS("rule disc 7", "discretionary");
    SAYS("rule col simple", "collaboration");
    DO("use Ines Chain");
    sit_as("Ines");
    SAYS("dr Chain", "drops");
}

TEST(a_chase_has_a_head_start_a_plain_pace_and_a_finish)
{
    sit_at_duel();
    DO("pace Ines 9 mph ahead 30");
    DO("pace Joss 18mph");
    DO("finish 70");
    const char *said = DO("tick");
    HOLDS(said, "Joss reaches the finish first");
    HOLDS(said, "Ines reaches the finish");
    IS("Ines.pace.yards", "74");
}

TEST(a_player_who_is_down_on_their_turn_is_offered_no_delay)
{
    sit_at_mill("next", "hit Tam 40");
    sit_as("Tam");
    ck_assert_uint_eq(seat_view(seat)->delays->len, 0);
    ck_assert_ptr_nonnull(seat_view(seat)->end_turn.command);
}
