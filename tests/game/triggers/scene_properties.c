/* What holds after any command, with triggers, summons and a map at the table. */
#include "tests/support/chaos.h"
#include "tests/support/sitting.h"

static Seat *mill_at(const char *path)
{
    Seat *gm = seat_at(path, NULL);
    ck_assert(attempt(gm, "load " MILL) && attempt(gm, "add Mill") && attempt(gm, "add Watchman") &&
              attempt(gm, "add Rat") && attempt(gm, "map Mill") && attempt(gm, "use Una Whistle"));
    return gm;
}

/* Both roll the same dice. Returns whether it was accepted. */
static bool attempt_at_both(Seat *one, Seat *other, const char *move, Whole seed)
{
    reseed(one, seed);
    reseed(other, seed);
    const bool accepted = attempt(one, move);
    ck_assert_msg(attempt(other, move) == accepted, "only one table accepts %s", move);
    return accepted;
}

TEST_SEEDS(a_long_wait_leaves_what_single_ticks_would, 6)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(row);
    g_autoptr(Seat) slow = mill_at("slow.tick");
    seat = mill_at(TABLE);
    for (int trial = 0; trial < 8; trial++) {
        for (int i = 0; i < 12; i++)
            attempt_at_both(seat, slow, chaos_mill_move(random), i);
        reseed(seat, trial);
        reseed(slow, trial);
        const char *wait = chaos_fill(random, "tick <7,30>");
        DO(wait);
        for (Whole left = json_integer_value(json_object_get(latest_result(), "ticks")); left > 0;
             left--)
            ck_assert(attempt(slow, "tick"));
        SAME(snapshot(seat), snapshot(slow), wait);
    }
}

TEST_SEEDS(previews_and_refusals_change_nothing_and_undo_restores_every_state, 6)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(10 + row);
    g_autoptr(GPtrArray) states = g_ptr_array_new();
    seat = mill_at(TABLE);
    while (states->len < 90) {
        const char *move = chaos_mill_move(random);
        const char *before = snapshot(seat);
        preview(move);
        SAME(snapshot(seat), before, move);
        if (attempt(seat, move))
            g_ptr_array_add(states, (char *)before);
        else
            SAME(snapshot(seat), before, move);
        g_autoptr(Seat) reopened = seat_at(TABLE, NULL);
        SAME(snapshot(seat), snapshot(reopened), move);
    }
    sit_as(NULL);
    for (guint i = states->len; i-- > 0;) {
        DO("undo");
        SAME(snapshot(seat), states->pdata[i], "undoing");
    }
}

TEST_SEEDS(a_correction_leaves_the_table_that_never_had_the_mistake, 6)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(20 + row);
    g_autoptr(Seat) right = mill_at("right.tick");
    seat = mill_at(TABLE);
    for (int trial = 0; trial < 4; trial++) {
        int later = 0;
        DO("set Tam notes a mistake");
        ck_assert(trial % 2 || attempt(right, "set Tam notes mended"));
        for (int i = 0; i < 40; i++)
            later += attempt_at_both(seat, right, chaos_mill_move(random), i);
        DO(format(trial % 2 ? "retract %d" : "amend %d set Tam notes mended", later + 1));
        SAME(snapshot(seat), snapshot(right), "a correction");
    }
}

static const char *exported(Seat *at)
{
    return keep(seat_export(at, "", NULL));
}

TEST_SEEDS(play_goes_on_alike_after_an_export_in_mid_fight, 8)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(30 + row);
    seat = mill_at(TABLE);
    DO("next");
    for (int trial = 0; trial < 3; trial++) {
        write_file("out.yaml", exported(seat));
        g_autoptr(Seat) other = seat_at(format("%d.tick", trial), NULL);
        g_autoptr(Reply) loaded = seat_run(other, "load out.yaml", 0);
        ck_assert_msg(!loaded->error, "%s", loaded->error);
        for (int i = 0; i < 30; i++) {
            const char *move = i ? chaos_mill_move(random) : "show";
            attempt_at_both(seat, other, move, i);
            SAME(exported(seat), exported(other), move);
        }
    }
}

/* One that asks, that can't be paid for or that isn't allowed never plays. */
static const char *const SECRET_TRIGGERS[] = {
    "set foes abilities.Hush.when {hit|missed|hurt|turn starts|round starts|enemy turn ends|enemy "
    "leaves|bloodied}",
    "set foes abilities.Hush.when enemy leaves",
    "set foes abilities.Hush.{asks true|asks true|asks false|while Lucky|does deal 2}",
};

static const char *const SECRET_GROUND[] = {
    "paint {Snare|floor} {G|H|I|J}<2,5>",
    "place {Lurker|Shade} {B|C|D|E|G|H|I}<2,5>",
};

static const char *const DEEDS[] = {
    "go {B|C|D|E|G|H|I|J}<2,5>",
    "go to {rat1|rat2|Vik|Lurker}",
    "use {Club|Shove|Hook} at {rat1|rat2|Vik}",
    "odds Club at rat1",
    "use Parry",
    "{next|undo}",
};

static const char *const OPEN_MOVES[] = {
    "turn Tam",
    "turn Tam",
    "{next|tick|tick 9}",
    "{refill all|use Una Whistle|drop Una Whistle}",
    "use {rat1|rat2} Nip at Tam",
    "go {rat1|rat2} towards Tam",
    "use Una {Flash|Fan|Ray}",
};

/* Keeps other secrets at each of two tables, and returns for how many steps Tam saw the same. */
static int steps_alike(GRand *random, const char *const *secrets, gint32 count,
                       const char *giveaway)
{
    Seat *gms[2];
    Seat *players[2];
    for (int i = 0; i < 2; i++) {
        const char *const lines[] = {("load " MILL),
                                     "add 2 Rat",
                                     "add Lurker hidden",
                                     "add Shade hidden",
                                     "set foes abilities.Hush {when: down, asks: true}",
                                     "map Mill",
                                     "place rat1 C3",
                                     "next"};
        gms[i] = seat_at(format("%d.tick", i), NULL);
        for (size_t line = 0; line < G_N_ELEMENTS(lines); line++)
            ck_assert_msg(attempt(gms[i], lines[line]), "%s", lines[line]);
        players[i] = seat_at(format("%d.tick", i), "Tam");
    }
    int step = 0;
    for (bool kept = true; kept && step < 30; step += kept) {
        const char *move = chaos_any(random, OPEN_MOVES);
        const char *deed = chaos_any(random, DEEDS);
        const char *seen[2];
        for (int i = 0; i < 2; i++) {
            for (int tries = 0;
                 !attempt(gms[i], chaos_fill(random, secrets[g_rand_int_range(random, 0, count)]));
                 tries++)
                ck_assert_int_lt(tries, 100);
            reseed(gms[i], step);
            reseed(players[i], step);
            attempt(gms[i], move);
            seen[i] = all_that_is_seen(players[i], deed);
            seat_refresh(gms[i]);
            kept = kept && !strstr(log_text(gms[i]), giveaway);
        }
        if (kept)
            SAME(seen[0], seen[1], format("after %s, and %s", move, deed));
    }
    for (int i = 0; i < 2; i++) {
        seat_close(players[i]);
        seat_close(gms[i]);
        ck_assert_int_eq(remove(format("%d.tick", i)), 0);
    }
    return step;
}

TEST_SEEDS(a_foes_triggers_show_in_no_byte_until_one_plays, 4)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(40 + row);
    for (int steps = 0, tables = 0; steps < 50; tables++) {
        ck_assert_int_lt(tables, 20);
        steps += steps_alike(random, SECRET_TRIGGERS, G_N_ELEMENTS(SECRET_TRIGGERS), "Hush plays");
    }
}

TEST_SEEDS(secret_terrain_and_the_hidden_show_in_no_byte_until_a_hazard_plays, 4)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(50 + row);
    for (int steps = 0, tables = 0; steps < 50; tables++) {
        ck_assert_int_lt(tables, 20);
        steps +=
            steps_alike(random, SECRET_GROUND, G_N_ELEMENTS(SECRET_GROUND), "Snare takes its toll");
    }
}
