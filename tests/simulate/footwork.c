/* What characters do on a map, read from the commands of a replay. */
#include "tests/simulate/staging.h"

#define SWORD "Sword: {range: 1, does: deal 4}"
#define BOW "Bow: {range: 4, does: deal 4}"

/* The foes never move or strike, so that only the hero's choices show. */
static const char *fight_on(const char *rows, const char *abilities, const char *others)
{
    sit_with(format("terrain:\n"
                    "  Coals: {mark: ^, does: deal 5}\n"
                    "  Crates: {mark: o, gives: {values: {AC: 2}}}\n"
                    "maps: {Yard: \"%s\"}\n"
                    "characters:\n"
                    "  Hero: {initiative: 9, stats: {Health: 30, Energy: 30}, abilities: {%s}}\n"
                    "  Post: {side: foe, initiative: 1, speed: 0, stats: {Health: 20}}\n%s",
                    rows, abilities, others));
    return first_fight((MatchupPlan){.map = "Yard"});
}

TEST(one_who_is_out_of_range_closes_in)
{
    HOLDS(fight_on("@..........!", SWORD, ""), "go Hero G1\nnext\nnext\nuse Hero Sword at Post");
}

TEST(an_archer_keeps_its_distance)
{
    HOLDS(fight_on("......@!", BOW, ""), "use Hero Bow at Post\ngo Hero E1\n");
}

TEST(cover_is_taken_if_the_enemy_stays_in_range)
{
    HOLDS(fight_on("o.@...!\\n...o...", BOW, ""), "use Hero Bow at Post\ngo Hero D2\n");
}

TEST(a_hazard_is_walked_round)
{
    const char *text = fight_on("@.^^^^^...!\\n.#########.\\n...........", SWORD, "");
    HOLDS(text, "go Hero E3\n");
    HOLDS(text, "use Hero Sword");
}

TEST(a_push_is_lined_up_with_a_hazard)
{
    const char *text =
        fight_on("...^.\\n@..!.\\n.....", SWORD ", Shove: {range: 1, does: 'deal 1, push 1'}", "");
    HOLDS(text, "go Hero D3\nuse Hero Shove at Post");
}

TEST(an_area_is_aimed_round_allies)
{
    HOLDS(fight_on("@..@!..", "Blast: {range: 8, area: burst 1, does: deal 5}",
                   "  Friend: {initiative: 5, speed: 0, stats: {Health: 9}}\n"),
          "use Hero Blast on F1");
}

#define SHOCK                                                                                      \
    "Shock: {rank: 2, instant: {Energy: 5}, restrictions: {touch: 1}, range: 6 * (1 - touch),"     \
    " does: deal 2 * rank}"

TEST(a_restriction_is_taken_only_where_it_bites)
{
    HOLDS(fight_on("@..!", SHOCK, ""), "touch");
    LACKS(first_fight((MatchupPlan){0}), "touch");
}

TEST(an_encounter_is_played_on_its_own_map_unless_the_plan_names_another)
{
    const char *const bridge[] = {"Harrow Bridge", NULL};
    sit_at_empty();
    DO("load starter");
    HOLDS(first_fight((MatchupPlan){bridge}), "map \"Harrow Bridge\"\n");
    HOLDS(first_fight((MatchupPlan){bridge, .map = "The Foundry"}), "map \"The Foundry\"\n");
    DO("map Harrow Bridge");
    const char *text = first_fight((MatchupPlan){bridge, .map = "none"});
    HOLDS(text, "map off");
    LACKS(text, "\ngo ");
    g_autoptr(GError) error = NULL;
    ck_assert_ptr_null(seat_matchup(seat, &(MatchupPlan){bridge, .map = "Moon"}, &error));
    HOLDS(error->message, "Moon");
}
