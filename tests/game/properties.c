/* What holds after any command. */
#include "tests/support/chaos.h"
#include "tests/support/sitting.h"

static bool stat_is_sound(const Character *who, const Stat *stat)
{
    Whole reserved = 0;
    EACH (const Channel, channel, who->channels) {
        const Ability *ability = FIND(Ability, who->sheet->abilities, channel->name);
        reserved +=
            ability_price(ability, tally_value(ability->channel, stat->name), channel->paid_rank);
    }
    return stat->bandwidth >= 0 && stat->bandwidth <= stat->max && stat->channel == reserved &&
           (reserved <= stat->bandwidth || who->overloaded);
}

static bool trait_is_sound(const Trait *trait)
{
    bool sound = trait->selected.intensity <= trait->max_intensity && trait->max_intensity >= 5 &&
                 trait->endurance >= 0;
    for (Pool pool = LOW; pool < POOLS; pool++) {
        const Growth *growth = &trait->growth[pool];
        sound = sound && range_holds((Range){0, trait->pool_max[pool]}, trait->pool[pool]) &&
                growth->pending >= 0 && growth->progress >= 0 && growth->distress >= 0;
    }
    return sound;
}

static void assert_sound(const char *command)
{
    bool sound = true;
    EACH (const Character, who, seat->table->characters) {
        EACH (const Stat, stat, who->stats)
            sound = sound && stat_is_sound(who, stat);
        EACH_TRAIT (trait, who)
            sound = sound && trait_is_sound(trait);
        sound = sound && (!who->down || who->channels->len == 0);
    }
    ck_assert_msg(sound, "after %s:\n%s", command, snapshot(seat));
}

TEST_EACH(bounds_hold_and_refusals_and_previews_change_nothing, 8)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(row);
    int accepted = 0;
    sit();
    for (int i = 0; i < 250; i++) {
        const char *command = chaos_move(random);
        const char *before = snapshot(seat);
        preview(command);
        completions(command);
        ck_assert_str_eq(snapshot(seat), before);
        if (attempt(seat, command))
            accepted++;
        else
            ck_assert_str_eq(snapshot(seat), before);
        assert_sound(command);
    }
    ck_assert_int_gt(accepted, 60);
}

TEST_EACH(undo_and_redo_restore_every_state_across_a_restart, 6)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(20 + row);
    g_autoptr(GPtrArray) states = g_ptr_array_new();
    sit();
    g_ptr_array_add(states, (char *)snapshot(seat));
    while (states->len < 100)
        if (attempt(seat, chaos_move(random)))
            g_ptr_array_add(states, (char *)snapshot(seat));
    const char *log = log_text(seat);
    sit_as(NULL);
    for (guint i = states->len - 1; i > 0; i--) {
        ck_assert_str_eq(snapshot(seat), states->pdata[i]);
        DO("undo");
    }
    sit_as(NULL);
    EACH (const char, state, states) {
        ck_assert_str_eq(snapshot(seat), state);
        ck_assert(attempt(seat, "redo") == (state_at + 1 < states->len));
    }
    ck_assert_str_eq(log_text(seat), log);
}

static json_t *characters_at(Seat *at)
{
    g_autoptr(Reply) reply = seat_run(at, "show", 0);
    return json_incref(json_object_get(reply->result, "characters"));
}

TEST_EACH(export_then_load_gives_the_same_characters, 10)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(40 + row);
    sit();
    for (int trial = 0; trial < 4; trial++) {
        for (int i = 0; i < 60; i++)
            attempt(seat, chaos_move(random));
        const char *sheet = keep(seat_export(seat, "", NULL));
        write_file("out.yaml", sheet);
        g_autoptr(Seat) other = seat_at(format("other%d.tick", trial), NULL);
        g_autoptr(Reply) loaded = seat_run(other, "load out.yaml", 0);
        ck_assert_msg(!loaded->error, "%s", loaded->error);
        g_autoptr(json_t) original = characters_at(seat);
        g_autoptr(json_t) copy = characters_at(other);
        SAME(keep(json_line(original)), keep(json_line(copy)), "loading");
        SAME(sheet, keep(seat_export(other, "", NULL)), "exporting again");
    }
}

static const char *exported(Seat *at)
{
    return keep(seat_export(at, "", NULL));
}

TEST_EACH(play_goes_on_alike_after_a_round_trip, 10)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(60 + row);
    sit();
    DO("kill Cleo");
    DO("respawn Cleo Guard=2");
    for (int i = 0; i < 80; i++)
        attempt(seat, chaos_move(random));
    DO("end"); /* a sheet holds no turn order */
    write_file("out.yaml", exported(seat));
    g_autoptr(Seat) other = seat_at("other.tick", NULL);
    ck_assert(attempt(other, "load out.yaml"));
    for (int i = 0; i < 80; i++) {
        const char *move = i % 20 == 0   ? "kill Cleo"
                           : i % 20 == 1 ? "respawn Cleo"
                                         : chaos_move(random);
        reseed(seat, i);
        reseed(other, i);
        ck_assert_msg(attempt(seat, move) == attempt(other, move), "%s", move);
        SAME(exported(seat), exported(other), move);
    }
}
