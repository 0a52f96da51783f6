/* What holds after any command. */
#include "base/document.h"
#include "game/act.h"
#include "game/time/forecast.h"
#include "tests/support/chaos.h"
#include "tests/support/sitting.h"

#include <sqlite3.h>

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

TEST_SEEDS(bounds_hold_and_refusals_and_previews_change_nothing, 8)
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

TEST_SEEDS(undo_and_redo_restore_every_state_across_a_restart, 6)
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

TEST_SEEDS(export_then_load_gives_the_same_characters, 10)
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

TEST_SEEDS(play_goes_on_alike_after_a_round_trip, 10)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(60 + row);
    sit();
    DO("kill Cleo");
    DO("respawn Cleo Guard=2");
    for (int i = 0; i < 80; i++)
        attempt(seat, chaos_move(random));
    write_file("out.yaml", exported(seat));
    g_autoptr(Seat) other = seat_at("other.tick", NULL);
    ck_assert(attempt(other, "load out.yaml"));
    for (int i = 0; i < 80; i++) {
        const char *move = i % 20 == 0   ? "kill Cleo"
                           : i % 20 == 1 ? "respawn Cleo"
                                         : chaos_move(random);
        if (g_str_has_prefix(move, "load"))
            continue; /* only one of the two has that sheet's earlier version to compare with */
        reseed(seat, i);
        reseed(other, i);
        ck_assert_msg(attempt(seat, move) == attempt(other, move), "%s", move);
        SAME(exported(seat), exported(other), move);
    }
}

static void note_stored_kinds(GHashTable *kinds)
{
    sqlite3 *database = NULL;
    sqlite3_stmt *query = NULL;
    sqlite3_open(TABLE, &database);
    ck_assert_int_eq(
        sqlite3_prepare_v2(database,
                           "SELECT json_extract(value, '$.kind') FROM replay, json_each(acts)", -1,
                           &query, NULL),
        SQLITE_OK);
    while (sqlite3_step(query) == SQLITE_ROW)
        g_hash_table_add(kinds, g_strdup((const char *)sqlite3_column_text(query, 0)));
    sqlite3_finalize(query);
    sqlite3_close(database);
}

/* It stops as soon as it has seen them all. Several seeds show that none is reached only by luck.
 */
TEST_SEEDS(random_play_reaches_every_kind_of_act, 2)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(row);
    g_autoptr(GHashTable) kinds = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int table = 0; table < 100 && g_hash_table_size(kinds) < ACT_KINDS; table++) {
        sit_at_empty();
        seat_attend(seat, true);
        DO("load " SAMPLE);
        for (int i = 0; i < 400; i++)
            chaos_step(random);
        note_stored_kinds(kinds);
        g_clear_pointer(&seat, seat_close);
        ck_assert_int_eq(remove(TABLE), 0);
    }
    for (ActKind kind = 0; kind < ACT_KINDS; kind++)
        ck_assert_msg(g_hash_table_contains(kinds, ACT_INFO[kind].name),
                      "tests/support/chaos.c never plays %s", ACT_INFO[kind].name);
}

/* A record that is worked out, such as a maximum, is not stored, so `show` is compared too. */
TEST_SEEDS(the_table_in_memory_is_the_one_in_its_file, 6)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(80 + row);
    sit();
    seat_attend(seat, true);
    for (int i = 0; i < 200; i++) {
        const char *step = chaos_step(random);
        g_autoptr(Seat) reopened = seat_at(TABLE, NULL);
        SAME(keep(table_text(seat->table)), snapshot(reopened), step);
        g_autoptr(json_t) held = characters_at(seat);
        g_autoptr(json_t) stored = characters_at(reopened);
        SAME(keep(json_line(held)), keep(json_line(stored)), step);
    }
}

static const char *view_of(Seat *at)
{
    seat_refresh(at);
    const View *view = seat_view(at);
    GString *text = g_string_new(described(view, &view->record));
    EACH (const Headline, headline, view->headlines)
        g_string_append_printf(text, " %lld", headline->made);
    return keep(g_string_free(text, FALSE));
}

/* A seat words each move once and keeps it. One that looks seldom has several to catch up on. */
TEST_SEEDS(a_seat_that_stayed_open_has_the_view_of_one_just_opened, 6)
{
    const char *const players[] = {NULL, "Ash"};
    g_autoptr(GRand) random = g_rand_new_with_seed(140 + row);
    sit();
    seat_attend(seat, true);
    g_autoptr(Seat) gm = seat_at(TABLE, NULL);
    g_autoptr(Seat) player = seat_at(TABLE, "Ash");
    Seat *const stayed[] = {gm, player};
    for (int i = 0; i < 300; i++) {
        const char *step = chaos_step(random);
        if (i % 5 == 0)
            attempt(seat, chaos_fill(random, "{undo|undo <2,5>|redo|retract <1,4>|note aside}"));
        if (!table_named(seat->table, "Ash"))
            DO("redo"); /* the load was undone */
        if (i % 11 == 0)
            attempt(player, chaos_fill(random, "{roll 2d6|whisper gm hello|use Bolt|undo}"));
        for (int which = 0; which < 2 && g_rand_int_range(random, 0, 6 - row) == 0; which++) {
            g_autoptr(Seat) fresh = seat_at(TABLE, players[which]);
            SAME(view_of(stayed[which]), view_of(fresh), format("%d, %s", i, step));
        }
    }
}

static const char *const AFFLICTIONS[] = {
    "temp {Ash|Bram|Cleo} <1,9>",
    "hit {Ash|Bram|Cleo} <1,15>",
    "heal party <1,20>",
    "afflict {Ash|Bram|Cleo} {Acid|Balm|Frost}",
    "define conditions.{Acid|Balm|Frost}.does {deal 4|deal 1d6 fire|heal 6|heal 1d4|temp 1d4}",
    "define conditions.{Acid|Frost}.does {drain 1d6 Energy|restore 3 Energy|deal 2, heal 1d3}",
    "set {Ash|Bram} stats.{Health|Energy}.regen {0|3|1d4}",
    "set {Ash|Cleo} gives.{resists|vulnerable} [fire]",
};

TEST_SEEDS(a_tick_lands_within_its_forecast, 8)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(100 + row);
    int changes = 0;
    sit();
    DO("define conditions {Acid: {does: deal 1d4}, Balm: {does: heal 2}, Frost: {does: deal 1}}");
    for (int i = 0; i < 100; i++) {
        attempt(seat, chaos_move(random));
        attempt(seat, chaos_any(random, AFFLICTIONS));
        g_autoptr(Table) before = table_copy(seat->table);
        g_auto(TickForecast) forecast = tick_forecast(before);
        if (!attempt(seat, "tick"))
            continue;
        EACH (const Character, who, before->characters) {
            EACH (const Stat, stat, who->stats) {
                const Range range = tick_forecast_of(&forecast, who, stat);
                const Whole landed =
                    character_stat(table_character(seat->table, who->id), stat->name)->bandwidth;
                ck_assert_msg(range_holds(range, landed),
                              "%s is %lld, not %lld to %lld, after:\n%s", stat->name, landed,
                              range.least, range.most, keep(record_to_text(&who->record)));
                changes += landed != stat->bandwidth;
            }
        }
    }
    ck_assert_int_gt(changes, 20);
}

static const char *const CROSSFIRE[] = {
    "use {party|Ash,Bram|Cleo,Bram,Ash|Ash|Cleo} {Nova|Leech} at {party|Bram|Ash,Cleo}",
    "use {party|Ash|Bram} Salvo at {party|Ash|Bram}",
    "collab Nova {party|Ash Bram} at {party|Cleo}",
    "power {Ash Lash|Cleo Bite|Ash,Cleo} at {Ash|Cleo}",
    "check {Ash|Bram|Ash,Bram} Run@4",
    "heal {party|Ash|Bram|Cleo} <5,30>",
    "heal party <5,30>",
    "heal party 20 Energy",
};

/* Follows health through a move's events, and trusts no word of who is down. An act that has begun
 * still reaches all its targets. */
static int count_acts_of_the_standing(const Table *before, const GPtrArray *events,
                                      const char *move)
{
    g_autoptr(Table) table = table_copy(before);
    int acts = 0;
    EACH (const Event, event, events) {
        const Character *who = table_character(table, event->who.id);
        Stat *health = who ? health_of(table, who) : NULL;
        const EventKind kind = event->kind;
        if (health && (kind == EVENT_WOUNDED || kind == EVENT_MENDED || kind == EVENT_SAPPED) &&
            name_equal(event->stat, health->name))
            health->bandwidth = event->after;
        if (health && (kind == EVENT_USES || kind == EVENT_CHANNELS || kind == EVENT_POWER ||
                       kind == EVENT_CHECKS)) {
            ck_assert_msg(health->bandwidth > 0, "%s acts at 0 health in: %s", who->name, move);
            acts++;
        }
    }
    return acts;
}

TEST_SEEDS(nobody_acts_at_0_health, 6)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(120 + row);
    int acts = 0;
    sit();
    DO("set party abilities.Nova {targets: any, does: deal 3d6}");
    DO("set party abilities.Leech {targets: any, does: drain 12 Health}");
    DO("set party abilities.Rash {instant: {Energy: 1}, attack: 1d20 vs 5, does: \"deal 2, deal 9 "
       "to self\"}");
    DO("set party abilities.Salvo {targets: any, does: \"use Rash, use Rash, use Nova\"}");
    for (int i = 0; i < 200; i++) {
        const char *move = i % 4 ? chaos_any(random, CROSSFIRE) : chaos_move(random);
        g_autoptr(Table) before = table_copy(seat->table);
        const Whole head = seat->status.head;
        if (!attempt(seat, move))
            continue;
        seat_begin(seat, false);
        g_autoptr(GPtrArray) events =
            store_events(seat->store, VIEWER_GM, head + 1, (Range){head + 1, head + 1}, FOREVER);
        store_end(seat->store, NULL, NULL);
        acts += count_acts_of_the_standing(before, events, move);
    }
    ck_assert_int_gt(acts, 20);
}
