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
    return chaos_fill(random, MOVES[g_rand_int_range(random, 0, G_N_ELEMENTS(MOVES))]);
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

TEST_EACH(a_correction_leaves_what_playing_the_corrected_history_would, 12)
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

TEST_EACH(a_screen_that_follows_along_has_the_log_of_one_just_opened, 3)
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

TEST(one_who_joins_again_keeps_the_same_id)
{
    sit_at_duel();
    DO("hit Joss 1");
    DO("add Kit Health=9 party");
    const Whole id = table_named(seat->table, "Kit")->id;
    DO("retract 2");
    ck_assert_int_eq(table_named(seat->table, "Kit")->id, id);
}
