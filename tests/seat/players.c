/* What a player may do and see. */
#include "tests/support/chaos.h"
#include "tests/support/sitting.h"

static void sit_in_a_fight_as(const char *player)
{
    sit();
    DO("add Cellar");
    DO("next");
    sit_as(player);
}

TEST(a_player_acts_only_for_their_own_character)
{
    sit_in_a_fight_as("Bram");
    DO("use Dome");
    REFUSED("use Ash Ward", "own player");
    REFUSED("use party Chorus", "own player");
    REFUSED("hit gob1 7", "Only the GM");
    REFUSED("load " SAMPLE, "Only the GM");
    REFUSED("next", "isn't your turn");
}

TEST(a_player_undoes_only_their_own_latest_move_with_no_dice)
{
    sit_in_a_fight_as("Ash");
    REFUSED("undo", "yours");
    DO("use Ward");
    DO("undo");
    DO("roll d20");
    REFUSED("undo", "dice");
}

TEST(a_foe_is_a_word_and_the_hidden_do_not_exist)
{
    sit_in_a_fight_as("Ash");
    IS("Goblin 1.health", "unhurt");
    IS("Goblin 1.stats", "-");
    IS("Troll", "-");
    REFUSED("show Troll", "no character called");
    ck_assert_str_eq(completions("power Lash at T"), "");
    sit_as(NULL);
    DO("hit Troll 5");
    DO("reveal Troll");
    sit_as("Ash");
    HOLDS(log_text(seat), "Troll appears");
    LACKS(log_text(seat), "Troll takes");
}

static const char *const SECRETS[] = {
    "secret note <1,999>",
    "secret roll <1,9>d6",
    "secret afflict {Ash|Bram|gob1} {Doom|Curse} {|for <1,9>}",
    "add {Lurker|Shade} Health=<1,99> Energy=<1,99> hidden",
    "rename {Lurker|Shade} {Bramble|Ashen}",
    "hit {Lurker|Shade|Troll} <1,20>",
    "init {Lurker|Shade|Troll} <1,30>",
    "set {gob1|gob2} {stats.Mana.max|skills.Sneak.max_intensity} <5,99>",
    "set gob1 abilities.Dome.rank <1,5>",
    "power Lurker",
    "afflict {Lurker|Shade} Burn drain 1d4 Energy", /* a fall would cut the GM's wait short */
    "define bestiary.Wyrm.stats.Health <1,99>",
    "remove {Lurker|Shade}",
    "whisper {Bram|Cleo} <1,999>",
    "set {Bram|Cleo} secrets <1,999>",
    "give {gob1|Troll} <1,99> Gold",
};

static const char *const QUESTIONS[] = {
    "show {Lurker|Shade|Troll|Trol|gob1|Bra|As|foes}",
    "power Lash at {Lurker|Troll|Sh|gob1|foes}",
    "plan Dome {|all|Lurker}",
    "odds {Ash Lash|Ash Bolt|Cleo Bite} at {gob1|Lurker}",
    "use {Ward|Soar|Bolt|Lurker Ward|Trol Ward}",
    "drop {Ward|Soar}",
    "next",
    "undo",
    "roll 2d6",
    "intensity Strength <0,14>",
    "cure Doom",
    "help",
    "whisper {Bram|gm|Lurker} hello",
    "secret roll d6",
};

/* A move that names the hidden would be a secret one, and loot is meant to tell what a foe had.
 * Secrets also roll in ticks and take queued faces, so those dice would differ by chance alone. */
static const char *public_move(GRand *random)
{
    const char *move = chaos_move(random);
    return g_regex_match_simple("Troll|^loot|^queue|1d", move, 0, 0) ? public_move(random) : move;
}

/* These sum up or sweep the whole table, so every run has them. */
static const char *const SWEEPS[] = {"wait <2,400>", "rest {<1,9>h|<2,50>}", "tick <2,9>",
                                     "add {Goblin|2 Goblin|Cellar}", "end"};

static void keep_a_secret(Seat *gm, GRand *random)
{
    for (int tries = 0; !attempt(gm, chaos_any(random, SECRETS)); tries++)
        ck_assert_msg(tries < 100, "no secret is accepted");
    attempt(gm, "set foes initiative 9"); /* or the hidden would take dice from the shared seed */
}

TEST_SEEDS(tables_that_differ_only_in_secrets_give_a_player_the_same_bytes, 8)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(row);
    Seat *gms[2];
    Seat *players[2];
    int sweeps = 0;
    for (int i = 0; i < 2; i++) {
        gms[i] = seat_at(format("%d.tick", i), NULL);
        ck_assert(attempt(gms[i], "load " SAMPLE) && attempt(gms[i], "add Cellar") &&
                  attempt(gms[i], "next"));
        players[i] = seat_at(format("%d.tick", i), "Ash");
    }
    for (int step = 0; step < 70; step++) {
        const char *move = step % 7 == 6
                               ? chaos_fill(random, SWEEPS[step / 7 % G_N_ELEMENTS(SWEEPS)])
                               : public_move(random);
        const char *question = chaos_any(random, QUESTIONS);
        const char *seen[2];
        bool accepted[2];
        for (int i = 0; i < 2; i++) {
            keep_a_secret(gms[i], random);
            reseed(gms[i], step);
            reseed(players[i], step);
            accepted[i] = attempt(gms[i], move);
            seen[i] = all_that_is_seen(players[i], question);
        }
        SAME(seen[0], seen[1], format("after %s, and %s", move, question));
        sweeps += step % 7 == 6 && accepted[0] && accepted[1];
    }
    ck_assert_int_ge(sweeps, G_N_ELEMENTS(SWEEPS));
    for (int i = 0; i < 2; i++) {
        seat_close(players[i]);
        seat_close(gms[i]);
    }
}

static const char *after_a_wait(const char *path, const char *secret, const char *wait)
{
    g_autoptr(Seat) gm = seat_at(path, NULL);
    ck_assert(attempt(gm, "load " SAMPLE) && attempt(gm, "add Cellar") && attempt(gm, secret));
    const char *const efforts[] = {"afflict Ash Leak drain 1 Energy",
                                   "intensity Ash Strength 14",
                                   "pace Ash Run@4",
                                   "pace gob1 1 ahead 20",
                                   "finish 60",
                                   wait};
    for (size_t i = 0; i < G_N_ELEMENTS(efforts); i++)
        ck_assert_msg(attempt(gm, efforts[i]), "%s", efforts[i]);
    g_autoptr(Seat) player = seat_at(path, "Ash");
    return all_that_is_seen(player, "help");
}

TEST(a_wait_that_a_hidden_fall_stops_is_to_a_player_only_a_shorter_wait)
{
    SAME(after_a_wait("0.tick", "afflict Troll Burn drain 10 Health", "wait 50"),
         after_a_wait("1.tick", "secret note all is well", "wait 6"), "a fall");
}

TEST(the_times_in_a_wait_tell_nothing_of_a_hidden_drain)
{
    const char *seen =
        after_a_wait("0.tick", "afflict Troll Burn drain 1d2 Health for 25", "wait 50");
    SAME(seen, after_a_wait("1.tick", "secret note all is well", "wait 50"), "a drain");
    HOLDS(seen, "Strength can't hold 14");
    HOLDS(seen, "Ash catches up with Goblin 1");
    HOLDS(seen, "\n9 Ash reaches the finish");
}

/* None of these decides a test or changes a wound, given the faces below. */
static const char *const FOES_SECRETS[] = {
    "set gho1 values.Guard <8,14>", "set gho1 values.Grit <-40,-21>",
    "set gho1 stats.Energy <0,40>", "set gho1 gives.{attacks 3|deals 1d8|saves -1|immune [cold]}",
    "secret afflict gho1 Cursed",   "use \"Ghoul 3\" Veil at gho1",
};

static const char *const ACTS[] = {
    "use Spear at gho1 rolled {15,<1,6>|1|1,9|15,9|2,3,4}",
    "use Leech at gho1 rolled 20",
    "use Flame at gho1 rolled <1,2>",
    "odds {Spear|Flame|Rake|Flurry} at gho1",
    "undo",
};

static const char *picker_of(Seat *player, const char *ability)
{
    GString *seen = g_string_new("");
    g_autoptr(Record) shape = &shape_new(seat_view(player)->own, NULL, ability)->record;
    seat_shape(player, (Shape *)shape);
    g_string_append(seen, described(seat_view(player), shape));
    EACH (const TargetChoice, candidate, ((Shape *)shape)->candidates)
        g_string_append(seen, keep(seat_shape_odds(player, (Shape *)shape, candidate->id)));
    return keep(g_string_free(seen, FALSE));
}

TEST_SEEDS(acts_on_foes_that_differ_only_in_their_sheets_give_a_player_the_same_bytes, 4)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(row);
    Seat *gms[2];
    Seat *players[2];
    for (int i = 0; i < 2; i++) {
        gms[i] = seat_at(format("%d.tick", i), NULL);
        ck_assert(attempt(gms[i], "load " SOURCE_FOLDER "/tests/data/duel.yaml") &&
                  attempt(gms[i], "add 2 Ghoul") && attempt(gms[i], "add Ghoul hidden") &&
                  attempt(gms[i], "set gho3 abilities.Veil {channel: {Energy: 1}, targets: one, "
                                  "gives: {values: {Guard: 1}}}") &&
                  attempt(gms[i], "set gho1 values.Grit -30"));
        players[i] = seat_at(format("%d.tick", i), "Ines");
    }
    for (int step = 0; step < 20; step++) {
        const char *act = chaos_any(random, ACTS);
        const char *seen[2];
        for (int i = 0; i < 2; i++) {
            const char *secret = chaos_any(random, FOES_SECRETS);
            if (strstr(secret, "Veil"))
                attempt(gms[i], "drop gho3 Veil"); /* it may be on already */
            ck_assert_msg(attempt(gms[i], secret), "%s", secret);
            ck_assert(attempt(gms[i], "refill Ines,gho1"));
            reseed(players[i], step);
            const char *picker = picker_of(players[i], "Spear");
            seen[i] = format("%s%s", picker, all_that_is_seen(players[i], act));
        }
        SAME(seen[0], seen[1], act);
    }
    for (int i = 0; i < 2; i++) {
        seat_close(players[i]);
        seat_close(gms[i]);
    }
}

static const char *const CLOSED_SECRETS[] = {
    "set Joss values.Guard <8,14>",
    "set Joss values.Grit <-40,-21>",
    "set Joss stats.Mana <0,40>",
    "give Joss <1,9> {Gold|Rope}",
    "set Joss gives.{attacks 3|deals 1d8|saves -1}",
    "set Joss armor <0,3>",
};

static const char *const CLOSED_WORDS[] = {"whisper gm <1,99>", "secret note <1,99>",
                                           "secret roll 3d6"};

static const char *const ACTS_ON_A_FRIEND[] = {
    "use Spear at Joss rolled {15,<1,6>|1|15,9}",
    "use Flame at Joss rolled <1,2>",
    "odds {Spear|Flame|Rake} at Joss",
    "show Joss",
    "plan Spear",
    "undo",
};

TEST_SEEDS(tables_that_differ_only_in_a_closed_sheet_give_a_player_the_same_bytes, 3)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(row);
    Seat *seats[2][3];
    for (int i = 0; i < 2; i++) {
        Seat *gm = seats[i][0] = seat_at(format("%d.tick", i), NULL);
        ck_assert(attempt(gm, "load " SOURCE_FOLDER "/tests/data/duel.yaml") &&
                  attempt(gm, "rule party_sheets closed") &&
                  attempt(gm, "set Joss values {Guard: 9, Grit: -30}"));
        seats[i][1] = seat_at(format("%d.tick", i), "Ines");
        seats[i][2] = seat_at(format("%d.tick", i), "Joss");
    }
    for (int step = 0; step < 20; step++) {
        const char *act = chaos_any(random, ACTS_ON_A_FRIEND);
        const char *seen[2];
        for (int i = 0; i < 2; i++) {
            ck_assert(attempt(seats[i][0], chaos_any(random, CLOSED_SECRETS)) &&
                      attempt(seats[i][0], "refill party") &&
                      attempt(seats[i][2], chaos_any(random, CLOSED_WORDS)));
            reseed(seats[i][1], step);
            seat_refresh(seats[i][1]);
            seat_view(seats[i][1]);
            const char *picker = picker_of(seats[i][1], "Spear");
            seen[i] = format("%s%s", picker, all_that_is_seen(seats[i][1], act));
        }
        SAME(seen[0], seen[1], act);
    }
    for (int i = 0; i < 6; i++)
        seat_close(seats[i / 3][i % 3]);
}

TEST(a_code_outlasts_undo_and_restarts_and_owes_nothing_to_the_seed)
{
    sit();
    DO("invite Ash");
    const char *code = keep(g_strdup(json_string_value(json_object_get(latest_result(), "code"))));
    DO("hit Ash 1");
    DO("undo");
    sit_as(NULL);
    SAYS("invite Ash", code);
    DO("revoke Ash");
    LACKS(DO("invite Ash"), code);
}
