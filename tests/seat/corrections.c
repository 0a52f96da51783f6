/* Retracting and amending earlier moves. */
#include "tests/support/chaos.h"
#include "tests/support/sitting.h"

static const char *const MOVES[] = {
    "use Ines Spear at {gho1|gho2|Joss} rolled <1,20>,<1,6>",
    "use {gho1|gho2} Claw at {Ines|Joss} rolled <1,20>,<1,4>",
    "use Ines {Chain|Shelter|Salve} at {gho1|Joss}",
    "drop Ines {Chain|Shelter}",
    "hit {Ines|Joss|gho2} <1,9>",
    "afflict {Joss|gho1} {Alight|Cursed} for <1,3>",
    "next",
    "tick",
    "add Ghoul",
    "remove gho3",
    "temp Joss 3",
};

static const char *some_move(GRand *random)
{
    return chaos_any(random, MOVES);
}

static const char *shown(Seat *at)
{
    g_autoptr(Reply) reply = seat_run(at, "show all", 0);
    return keep(json_line(reply->result));
}

/* NULL if one of them is refused. Every die is typed, so a fresh table rolls the same. */
static Seat *play_afresh(const char *path, const GPtrArray *moves)
{
    Seat *fresh = seat_at(path, NULL);
    bool played = attempt(fresh, "load " SOURCE_FOLDER "/tests/data/duel.yaml") &&
                  attempt(fresh, "add 2 Ghoul");
    EACH (const char, move, moves)
        played = played && (!move || attempt(fresh, move));
    if (!played)
        g_clear_pointer(&fresh, seat_close);
    return fresh;
}

TEST_SEEDS(a_correction_leaves_what_playing_the_corrected_history_would, 12)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(row);
    g_autoptr(GPtrArray) moves = g_ptr_array_new();
    sit_at_duel();
    while (moves->len < 12) {
        const char *move = some_move(random);
        if (attempt(seat, move))
            g_ptr_array_add(moves, GSIZE_TO_POINTER(move));
    }
    for (int round = 0; round < 4; round++) {
        const guint place = g_rand_int_range(random, 0, 12);
        const char *was = moves->pdata[place];
        const char *move = g_rand_boolean(random) ? some_move(random) : NULL;
        const char *before = snapshot(seat);
        if (!was)
            continue;
        moves->pdata[place] = GSIZE_TO_POINTER(move);
        g_autoptr(Seat) fresh = play_afresh(format("%d.tick", round), moves);
        const guint number = moves->len - place;
        const char *correction =
            move ? format("amend %u %s", number, move) : format("retract %u", number);
        ck_assert_msg(attempt(seat, correction) == (fresh != NULL), "%s", correction);
        if (!fresh) {
            moves->pdata[place] = GSIZE_TO_POINTER(was);
            continue;
        }
        SAME(shown(seat), shown(fresh), correction);
        DO("undo");
        SAME(snapshot(seat), before, "undoing it");
        DO("redo");
        g_ptr_array_add(moves, NULL); /* it counts as a move */
    }
}

TEST(later_moves_keep_their_dice_and_the_log_tells_the_corrected_story)
{
    sit_at_duel();
    DO("hit gho1 3");
    const char *roll = keep(g_strdup(DO("roll 30d20")));
    DO("hit Joss 2d6");
    const char *before = shown(seat);
    HOLDS(preview("amend 3 hit gho2 3"), "Ghoul 1: Health 17 → 20 · Ghoul 2: Health 20 → 17");
    DO("amend 3 hit gho2 3");
    HOLDS(log_text(seat), roll);
    LACKS(log_text(seat), "Ghoul 1 takes");
    SAYS("history 2", " 1  amend 3 hit gho2 3 (GM)");
    REFUSED("retract 1", "itself a correction");
    DO("amend 4 hit gho1 3");
    SAME(shown(seat), before, "amending it back");
    DO("undo 2");
    HOLDS(log_text(seat), "Ghoul 1 takes");
    LACKS(log_text(seat), "Ghoul 2 takes");
}

TEST(a_correction_that_cannot_be_made_says_why)
{
    sit_at_duel();
    DO("hit gho1 3");
    REFUSED("retract 2", "Move 1, hit gho1 3, would then be refused");
    REFUSED("retract 3", "changed the sheets");
    REFUSED("amend 1 undo", "is no move");
    REFUSED("undo 9", "Only 3 can");
    sit_as("Ines");
    REFUSED("retract 1", "Only the GM");
}

TEST(typed_faces_come_back_by_the_size_of_their_dice)
{
    sit_at_duel();
    DO("afflict Joss Reeling");
    DO("use Ines Spear at Joss rolled 15,12,4");
    DO("retract 2");
    IS("Joss.stats.Health.bandwidth", "34");
    SAYS("history", "afflict Joss Reeling (GM): corrected by move 1");
    DO("amend 2 use Ines Spear at Joss rolled 1");
    DO("amend 3 use Ines Spear at Joss rolled 15");
    IS("Joss.stats.Health.bandwidth", "34");
}

TEST_SEEDS(a_screen_that_follows_along_has_the_log_of_one_just_opened, 3)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(row);
    sit_at_duel();
    for (int step = 0; step < 80; step++) {
        attempt(seat,
                step % 4 ? some_move(random) : chaos_fill(random, "{undo|redo|retract <1,4>}"));
        g_autoptr(Seat) fresh = seat_at(TABLE, NULL);

        const GPtrArray *log = seat_view(fresh)->log;
        ck_assert_uint_eq(seat_view(seat)->log->len, log->len);
        EACH (const LogLine, line, seat_view(seat)->log)
            ck_assert_str_eq(line->text, ((const LogLine *)log->pdata[line_at])->text);
    }
}

TEST(an_amended_roll_stays_its_players)
{
    sit_at_duel();
    sit_as("Ines");
    DO("roll 1d20");
    sit_as(NULL);
    SAYS("amend 1 roll 1d20 + 3", "Ines rolls");
}

/* A correction can't replay a move that changed what is prepared. */
static const char *replayable_move(GRand *random)
{
    const char *move = chaos_move(random);
    return g_regex_match_simple("^(load|define|undefine|rule) ", move, 0, 0)
               ? replayable_move(random)
               : move;
}

TEST_SEEDS(playing_moves_again_leaves_the_same_characters_with_the_same_ids, 8)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(row);
    sit();
    DO("add Cellar");
    for (int round = 0; round < 6; round++) {
        DO("note before");
        for (int moves = 0; moves < 25;)
            moves += attempt(seat, replayable_move(random));
        const char *before = snapshot(seat);
        DO(round % 2 ? "retract 26" : "amend 26 note after");
        SAME(snapshot(seat), before, DO("history 27"));
    }
}

static const char *const MUDDLES[] = {
    "add {Kit|Kim|Inez|Jo} Health=50 party",
    "add {Ghoul|2 Ghoul}",
    "hit {Ines|Jos|Ki|Kit|Kim|In|Jo|gho1|gho2|gho3} <1,3>",
    "hit {Ines|Jos|Ki|Kit|Kim|In|Jo|gho1|gho2|gho3} <1,3>",
    "temp {In|Ki|Jo|party} <1,9>",
};

static const char *health_by_id(void)
{
    GString *text = g_string_new("");
    EACH (const Character, who, seat->table->characters)
        g_string_append_printf(text, "%lld: %lld + %lld\n", who->id,
                               health_of(seat->table, who)->bandwidth, who->temp);
    return keep(g_string_free(text, FALSE));
}

TEST_SEEDS(later_moves_keep_their_characters_whatever_those_are_then_called, 10)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(row);
    sit_at_duel();
    DO(chaos_fill(random, "rename {Ines|Joss|gho1} {Ki|In|Jos}"));
    for (int moves = 0; moves < 15;)
        moves += attempt(seat, chaos_any(random, MUDDLES));
    const char *before = health_by_id();
    DO(row % 2 ? "retract 16" : "amend 16 rename Joss Kip");
    SAME(health_by_id(), before, DO("history 17"));
}

TEST(a_correction_wounds_the_one_who_was_hit_and_not_one_of_a_like_name)
{
    sit_at_duel();
    DO("rename gho1 Ine");
    DO("hit Ine 6");
    DO("retract 2");
    IS("Ghoul 1.stats.Health.bandwidth", "14");
    IS("Ines.stats.Health.bandwidth", "30");
    DO("add \"Ogre Queen\" Health=30");
    DO("add Ogre Health=30");
    DO("hit Ogre 5");
    REFUSED("retract 2", "would then be refused");
}

TEST(an_amended_act_reaches_only_what_its_player_could)
{
    sit_at_duel();
    DO("set foes values.Grit -30");
    DO("hide gho2");
    sit_as("Ines");
    DO("use Flame at foes rolled 1");
    sit_as(NULL);
    DO("amend 1 use Ines Flame at foes rolled 3");
    IS("Ghoul 1.stats.Health.bandwidth", "14");
    IS("Ghoul 2.stats.Health.bandwidth", "20");
    REFUSED("amend 2 use Ines Spear at gho2", "no character called");
}

static const char *const ARRIVALS[] = {"amend 3 hit Joss 2", "amend 3 add Ghoul", "retract 3",
                                       "amend 2 add Kit Health=12 party"};

TEST_ROWS(a_link_outlasts_a_correction_at_or_before_its_characters_arrival, ARRIVALS)
{
    sit_at_duel();
    DO("hit Joss 1");
    DO("add Kit Health=9 party");
    DO("hit Kit 1");
    const Whole id = table_named(seat->table, "Kit")->id;
    const char *invitation = DO("invite Kit");
    DO(ARRIVALS[row]);
    ck_assert_int_eq(table_named(seat->table, "Kit")->id, id);
    ck_assert_str_eq(DO("invite Kit"), invitation);
    g_autoptr(Seat) guest = seat_open(&(SeatOptions){.path = TABLE, .viewer = id, .seed = 1}, NULL);
    ck_assert(guest && attempt(guest, "note still here"));
}

TEST(a_correction_past_many_nights_of_a_rolling_drain_keeps_every_die)
{
    sit_at_empty();
    DO("add Rat Health=1000000000");
    DO("rule rest_refills false");
    DO("afflict Rat Rot drain 1d6 Health");
    DO("hit Rat 7");
    for (int night = 0; night < 60; night++)
        DO("rest 8h");
    const Whole left = health_of(seat->table, table_named(seat->table, "Rat"))->bandwidth;
    ck_assert_int_lt(left, 1000000000 - 60 * 2880);
    DO("retract 61");
    IS("Rat.stats.Health.bandwidth", format("%lld", left + 7));
}
