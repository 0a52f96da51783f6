/* Events' sentences, who hears them, and acts' command lines. */
#include "command/run.h"
#include "tests/support/chaos.h"
#include "tests/support/shell.h"
#include "tests/support/sitting.h"
#include "view/log/sentences.h"
#include "view/log/wording.h"

static guint lines_heard(EventKind kind, Mention who, Mention other, bool secret, Viewer viewer)
{
    g_auto(Chronicle) chronicle = chronicle_new();
    tell_part(&chronicle.listener,
              &(Event){.kind = kind, .who = who, .other = other, .secret = secret});
    g_autoptr(GPtrArray) log = events_to_log(chronicle.events, viewer);
    return log->len;
}

TEST(every_kind_has_a_sentence_and_none_tells_of_the_hidden)
{
    const Mention seen = {1, "Ash", false, false};
    const Mention hidden = {2, "Troll", true, true};
    for (EventKind kind = 0; kind < EVENT_KINDS; kind++) {
        ck_assert_msg(sentence_of(kind)->pattern, "kind %d has no sentence", kind);
        ck_assert_int_eq(event_kind_named(sentence_of(kind)->name), kind);
        ck_assert_uint_eq(lines_heard(kind, hidden, seen, false, VIEWER_GM), kind < PART_NAME);
        ck_assert_uint_eq(lines_heard(kind, hidden, seen, false, 1), 0);
        ck_assert_uint_eq(lines_heard(kind, seen, hidden, false, 1), 0);
        ck_assert_uint_eq(lines_heard(kind, seen, seen, true, 1), 0);
    }
}

TEST_SEEDS(an_acts_own_line_does_what_the_act_did, 6)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(row);
    int compared = 0;
    sit();
    for (int i = 0; i < 300; i++) {
        const char *move = chaos_move(random);
        g_autoptr(GPtrArray) script = texts_new();
        g_autoptr(Roller) roller = roller_new(i);
        g_autoptr(Roller) again = roller_new(i);
        seat_begin(seat, false);
        Context context = {.table = seat->table,
                           .source = store_library(seat->store),
                           .roller = roller,
                           .script = script};
        g_autoptr(Call) typed = call_run(&context, move);
        if (!typed->scene.error && script->len == 1) {
            const char *left = keep(table_text(seat->table));
            call_take_back(typed);
            context.roller = again;
            context.script = NULL;
            g_autoptr(Call) canonical = call_run(&context, script->pdata[0]);
            ck_assert_msg(!canonical->scene.error, "%s as %s", move,
                          (const char *)script->pdata[0]);
            SAME(left, keep(table_text(seat->table)), move);
            compared++;
        }
        call_take_back(typed);
        store_end(seat->store, NULL, NULL);
        attempt(seat, move);
    }
    ck_assert_int_gt(compared, 60);
}

TEST(the_dice_card_counts_armor_for_those_who_may_know_it)
{
    sit();
    DO("add Knight Health=50");
    DO("set Knight armor 3");
    DO("power Ash Lash at Knight rolled 6,4,3,1,1");
    const DiceCard *card = &seat_view(seat)->dice;
    ck_assert_str_eq(card->chance, "7 or more: 72.94%");
    ck_assert_int_eq(((const Face *)card->faces->pdata[0])->kind, FACE_POWER);
    ck_assert_int_eq(((const Face *)card->faces->pdata[2])->kind, FACE_STRUCK);
    sit_as("Ash");
    HOLDS(seat_view(seat)->dice.chance, "10 or more unarmored: 67");
}

TEST(a_group_means_the_same_to_show_and_to_export)
{
    sit();
    DO("bench Cleo");
    LACKS(RUN("tabletick show " TABLE " party"), "Cleo");
    const char *sheet = RUN("tabletick export " TABLE " party");
    LACKS(sheet, "  Cleo:");
    HOLDS(sheet, "# Benched, and so left out: Cleo");
}

TEST(setting_dead_is_the_same_as_a_kill)
{
    sit();
    SAYS("set Bram dead true", "Bram is dead");
    IS("Bram.stats.Health.bandwidth", "0");
}
