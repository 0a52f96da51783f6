/* One sentence for each act, tick and turn, and whom it is news to. */
#include "tests/support/shell.h"
#include "tests/support/sitting.h"

/* Moves have "; " between them. */
static void play(const char *moves)
{
    g_auto(GStrv) each = g_strsplit(moves, "; ", -1);
    for (char **move = each; *move; move++)
        DO(*move);
}

/* The last that this seat has, which stays valid until it next looks. */
static const Headline *latest_for(const char *player)
{
    sit_as(player);
    const GPtrArray *headlines = seat_view(seat)->headlines;
    return headlines->pdata[headlines->len - 1];
}

static const struct {
    const char *moves, *for_the_gm, *for_joss;
} TOLD[] = {
    {"use Ines Spear at Joss rolled 15,4", "Ines's Spear hits Joss for 6 piercing (40 → 34)",
     "Ines's Spear hits you for 6 piercing (40 → 34)"},
    {"use gho1 Claw at Joss rolled 2", "Ghoul 1's Claw misses Joss", "Ghoul 1's Claw misses you"},
    {"rule criticals true; use Ines Spear at gho1 rolled 20,3,3",
     "Ines's Spear critically hits Ghoul 1 for 4 piercing (20 → 16)",
     "Ines's Spear critically hits Ghoul 1 for 4 piercing (hurt)"},
    {"use Ines Flurry at Joss rolled 15,1,15,2",
     "Ines's Flurry hits Joss twice for 7 piercing (40 → 33)",
     "Ines's Flurry hits you twice for 7 piercing (40 → 33)"},
    {"use Ines Flurry at Joss rolled 15,1,2",
     "Ines's Flurry hits Joss with 1 of 2 for 3 piercing (40 → 37)",
     "Ines's Flurry hits you with 1 of 2 for 3 piercing (40 → 37)"},
    {"use Ines Flame rolled 4,2,19",
     "Ines's Flame deals 8 fire to Ghoul 1 (20 → 12) and inflicts Alight; Ghoul 2 saves and takes "
     "4 fire (20 → 16)",
     "Ines's Flame deals 8 fire to Ghoul 1 (hurt) and inflicts Alight; Ghoul 2 saves and takes 4 "
     "fire (hurt)"},
    {"use Ines Flame rolled 4,19,19", "Ines's Flame: Ghoul 1 and 2 save and take 4 fire",
     "Ines's Flame: Ghoul 1 and 2 save and take 4 fire"},
    {"hit Joss 9; use Ines Salve at Joss", "Ines's Salve heals Joss for 4 (31 → 35)",
     "Ines's Salve heals you for 4 (31 → 35)"},
    {"hit gho1 1; use Ines Salve at gho1", "Ines's Salve heals Ghoul 1 for 1 (19 → 20)",
     "Ines's Salve heals Ghoul 1 for up to 4 (unhurt)"},
    {"hit Ines 9; use Ines Leech at Joss rolled 15",
     "Ines's Leech hits Joss and drains 5 Energy (30 → 25); heals Ines for 3 (21 → 24)",
     "Ines's Leech hits you and drains 5 Energy (30 → 25); heals Ines for 3 (21 → 24)"},
    {"use Joss Chain at gho1", "Joss's Chain inflicts Chained on Ghoul 1",
     "Your Chain inflicts Chained on Ghoul 1"},
    {"use Ines Shelter at Joss", "Ines channels Shelter on Joss", "Ines channels Shelter on you"},
    {"afflict Joss Reeling for 2", "Joss has Reeling for 2 ticks", "You have Reeling for 2 ticks"},
    {"collab Chain Ines Joss at gho1",
     "Chain at rank 1, by Ines and Joss, inflicts Chained on Ghoul 1",
     "Chain at rank 1, by you and Ines, inflicts Chained on Ghoul 1"},
    {"afflict Joss Chained; intensity Joss Brawl 8; tick 3",
     "3 ticks pass: Chained drains 3 Health from Joss (40 → 37); Joss pays for effort",
     "3 ticks pass: Chained drains 3 Health from you (40 → 37); you pay for effort"},
    {"hit Joss 39; use gho1 Claw at Joss rolled 15,2",
     "Ghoul 1's Claw hits Joss for 3 (1 → 0); Joss is down",
     "Ghoul 1's Claw hits you for 3 (1 → 0); you are down"},
    {"hide gho1; use gho1 Claw at Joss rolled 15,2", "Ghoul 1's Claw hits Joss for 3 (40 → 37)",
     "You take 3 (40 → 37)"},
    {"use gho1 Claw at Ines rolled 15,2; amend 1 use gho1 Claw at Joss rolled 15,2",
     "Amended: use gho1 Claw at Ines rolled 15,2 is now use gho1 Claw at Joss rolled 15,2",
     "Ghoul 1's Claw hits you for 3 (40 → 37)"},
    {"next; turn Joss", "Joss's turn", "Your turn"},
    {"set Ines abilities.Flame.instant.Energy 12", "Ines's Flame › instant › Energy is now 12",
     "Ghoul 1 and Ghoul 2 join"},
};

TEST_ROWS(each_kind_of_move_has_its_headline_for_each_seat, TOLD)
{
    sit_at_duel();
    play(TOLD[row].moves);
    ck_assert_str_eq(latest_for(NULL)->name, TOLD[row].for_the_gm);
    ck_assert_str_eq(latest_for("Joss")->name, TOLD[row].for_joss);
}

TEST(what_follows_from_ones_own_act_is_told_after_it)
{
    sit_at_duel();
    play("hit Ines 9; use Ines Leech at gho1 rolled 15");
    ck_assert_str_eq(latest_for("Ines")->name,
                     "Your Leech hits Ghoul 1 and drains 5 Energy; heals you for 3 (21 → 24)");
}

TEST(a_headline_names_its_move_and_the_log_keeps_every_number)
{
    sit_at_duel();
    const char *said = DO("use Ines Spear at Joss rolled 15,4");
    const char *headline = keep(g_strdup(latest_for(NULL)->name));
    ck_assert_str_eq(keep(texts_join(latest_for(NULL)->working, "\n")), said);
    ck_assert_str_eq(seat_view(seat)->undo.headline, headline);
    g_autoptr(GPtrArray) history = seat_history(seat);
    ck_assert_str_eq(((const PastMove *)history->pdata[0])->outcome, headline);
    HOLDS(RUN("tabletick log " TABLE), "1d20 {15} + 2[Might] = 17 vs 10[Guard]: hit");
}

TEST(json_has_the_headline_of_the_seat_that_asked_and_no_real_time)
{
    sit_at_duel();
    HOLDS(RUN("tabletick do " TABLE " --json 'use Ines Spear at gho1 rolled 15,4'"),
          "\"headline\": \"Ines's Spear hits Ghoul 1 for 3 piercing (20 → 17)\"");
    const char *own =
        RUN("tabletick do " TABLE " --json --as Ines 'use Spear at gho2 rolled 15,4'");
    HOLDS(own, "\"headline\": \"Your Spear hits Ghoul 2 for 3 piercing (hurt)\"");
    LACKS(own, "made");
    HOLDS(RUN("tabletick do " TABLE " --json 'odds 2d6'"), "\"headline\": null");
}

static const struct {
    const char *player, *moves;
    News for_the_gm, for_ines, for_joss;
} NEWS[] = {
    {NULL, "use Ines Spear at Joss rolled 15,4", NEWS_NONE, NEWS_RESULT, NEWS_HARM},
    {NULL, "use gho1 Claw at Joss rolled 2", NEWS_NONE, NEWS_NONE, NEWS_RESULT},
    {NULL, "hit Joss 9; use Ines Salve at Joss", NEWS_NONE, NEWS_RESULT, NEWS_BOON},
    {NULL, "afflict Joss Reeling", NEWS_NONE, NEWS_NONE, NEWS_CONDITION},
    {NULL, "afflict Joss Chained; tick", NEWS_NONE, NEWS_NONE, NEWS_HARM},
    {NULL, "afflict Joss Leak drain 1 Energy; tick", NEWS_NONE, NEWS_NONE, NEWS_NONE},
    {NULL, "hit Joss 40", NEWS_FALL, NEWS_NONE, NEWS_FALL},
    {NULL, "hit gho1 20", NEWS_NONE, NEWS_NONE, NEWS_NONE},
    {NULL, "whisper Joss beware", NEWS_NONE, NEWS_NONE, NEWS_WHISPER},
    {"Ines", "whisper gm I lie", NEWS_WHISPER, NEWS_NONE, NEWS_NONE},
    {"Ines", "whisper Joss tonight", NEWS_WHISPER, NEWS_NONE, NEWS_WHISPER},
    {"Ines", "offer Chain", NEWS_WAITING, NEWS_NONE, NEWS_NONE},
};

TEST_ROWS(a_headline_is_news_only_to_those_it_concerns, NEWS)
{
    sit_at_duel();
    sit_as(NEWS[row].player);
    play(NEWS[row].moves);
    ck_assert_int_eq(latest_for(NULL)->news, NEWS[row].for_the_gm);
    ck_assert_int_eq(latest_for("Ines")->news, NEWS[row].for_ines);
    ck_assert_int_eq(latest_for("Joss")->news, NEWS[row].for_joss);
}

TEST(a_correction_keeps_the_time_of_later_moves_so_that_they_are_not_news_again)
{
    sit_at_duel();
    play("hit gho1 3; hit Joss 5");
    const Whole made = latest_for("Joss")->made;
    ck_assert_int_gt(made, 0);
    sit_as(NULL);
    DO("retract 2");
    ck_assert_str_eq(latest_for("Joss")->name, "You take 5 (40 → 35)");
    ck_assert_int_eq(latest_for("Joss")->made, made);
}

/* A move at the mill, its headline for the GM, and what Tam reads of it. */
static const char *const AT_THE_MILL[][3] = {
    {"afflict party Frail", "Tam, Una and Vik have Frail", "You, Una and Vik have Frail"},
    {"save Tam 1d20 vs 9 rolled 9", "Saving throw: Tam succeeds", "Saving throw: you succeed"},
    {"save Tam,Una Wits vs 9 or deal 4 otherwise half rolled 1,20",
     "Wits save: Tam fails and takes 4 (40 → 36); Una succeeds and takes 2 (30 → 28)",
     "Wits save: you fail and take 4 (40 → 36); Una succeeds and takes 2 (30 → 28)"},
    {"use Una Hex at Tam rolled 1", "Una's Hex: Tam fails to save and now has Dazed and Frail 2",
     "Una's Hex: you fail to save and now have Dazed and Frail 2"},
    {"use Una Hex at Tam rolled 20", "Una's Hex: Tam saves and now has Wary",
     "Una's Hex: you save and now have Wary"},
    {"use Una Shove at Tam", "Una's Shove pushes Tam to D5. Coals deals 2 fire to Tam (40 → 38)",
     "Coals deals 2 fire to you (40 → 38). You are pushed 1 to E5"},
};

TEST_ROWS(saves_pushes_and_what_befalls_several_read_as_one_would_say_them, AT_THE_MILL)
{
    sit_at_mill("map Mill", "place Una B5", "place Tam C5", "paint Coals D5",
                "set Una abilities.Shove.does push 2");
    DO("set Una abilities.Hex {save: 1d20 vs 9, does: \"inflict Dazed, inflict Frail "
       "level 2\", otherwise: inflict Wary}");
    g_autoptr(Reply) reply = seat_run(seat, AT_THE_MILL[row][0], 0);
    HOLDS(reply->headline, AT_THE_MILL[row][1]);
    sit_as("Tam");
    g_autoptr(GPtrArray) headlines = seat_latest_headlines(seat, FOREVER, NULL);
    g_autoptr(GPtrArray) names = list_names(headlines);
    HOLDS(keep(texts_join(names, ". ")), AT_THE_MILL[row][2]);
}

/* Moves at the mill; what the GM's headline for the last one has; and what it leaves out. */
static const char *const WORTH_TELLING[][3] = {
    {"set Una abilities.Rest {when: turn starts, does: restore 2 Energy}; next; next", "Una's turn",
     "Rest"},
    {"set Una abilities.Rest {when: turn starts, does: heal 2}; next; next", "Una's turn", "Rest"},
    {"set Una abilities.Rest {when: turn starts, does: heal 2}; hit Una 1; next; next",
     "heals Una for 1", "And"},
    {"paint Coals E5; hit Rat 99; tick", "tick", "Coals"},
    {"paint Coals E5; set Rat gives.immune [fire]; tick", "tick", "Coals"},
    {"paint Coals E5; paint Coals B2; hit Rat 99; tick", "Coals deals 2 fire to Tam", "Rat"},
    {"afflict Rat Frail for 1; hit Rat 99; tick", "tick", "Frail"},
    {"set Rat abilities.Hiss {when: fight starts, does: say \"Sss\"}; next",
     "Rat's Hiss, as the fight starts: Sss", "plays"},
    {"next; add Miller", "Grind, on joining the fight,", "starts"},
    {"add Miller; set Miller abilities.Spit {when: enemy turn ends, asks: true, does: deal 1}; "
     "next; next",
     "Miller may react with Jeer or Spit at Tam", "with Spit"},
    {"set Tam abilities.Curl {when: hurt, asks: true, targets: self, does: temp 1}; use Una Dart "
     "at Tam",
     "Tam may react with Curl", "Curl at"},
    {"set Tam abilities.Swat {when: hurt, asks: true, does: deal 1}; add Crow; place Crow C2; hit "
     "Crow 9",
     "Squawk", "Swat"},
    {"add Crow; team Crow birds; set Crow abilities.Peck.does deal 1, inflict Frail; use Crow Peck "
     "at Rat",
     "and inflicts Frail", "adds"},
    {"place Rat E6; place Tam E5; set Tam abilities.Shove.does deal 20, push 1; use Tam Shove at "
     "Rat",
     "and has no room to move Rat; Rat is down", "moved"},
    {"set Una abilities.Flash.does push 1; use Una Flash on B3", "pushes", "on Una"},
};

TEST_ROWS(a_headline_leaves_out_what_came_to_nothing, WORTH_TELLING)
{
    sit_at_mill("add Rat", "map Mill", "place Rat E5");
    const char *moves = WORTH_TELLING[row][0];
    const char *last = g_strrstr(moves, "; ");
    play(keep(g_strndup(moves, last - moves)));
    g_autoptr(Reply) reply = seat_run(seat, last + strlen("; "), 0);
    ck_assert_msg(!reply->error, "%s", reply->error);
    HOLDS(reply->headline, WORTH_TELLING[row][1]);
    LACKS(reply->headline, WORTH_TELLING[row][2]);
}
