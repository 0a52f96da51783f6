/* Abilities that play by themselves. */
#include "tests/support/sitting.h"

/* When Una's trigger plays, a move that isn't that event, and then one that is. */
static const char *const EVENTS[][3] = {
    {"round starts", "tick", "turn Rat;next;next;next"},
    {"turn starts", "turn Vik", "turn Una"},
    {"turn ends", "turn Una", "next"},
    {"enemy turn ends", "turn Rat", "next"},
    {"hit", "use Rat Nip at Una rolled 2", "use Rat Nip at Una rolled 15"},
    {"missed", "use Rat Nip at Una rolled 15", "use Rat Nip at Una rolled 2"},
    {"hits", "use Una Poke at Rat rolled 2", "use Una Poke at Rat rolled 15"},
    {"hurt", "hit Una 5 Energy", "afflict Una Leak drain 1 Health;tick"},
    {"hurt by fire", "hit Una 2 cold", "hit Una 2 fire"},
    {"bloodied", "hit Una 14", "hit Una 1"},
    {"down", "hit Una 29", "hit Una 1"},
    {"up", "hit Una 30", "heal Una 1"},
    {"drops", "hit Rat 11", "use Una Dart at Rat"},
    {"Energy empties", "hit Una 59 Energy", "hit Una 1 Energy"},
    {"Energy fills", "hit Una 9 Energy;heal Una 8 Energy", "heal Una 1 Energy"},
    {"Frail ends", "afflict Una Frail for 1;cure Una Frail", "afflict Una Frail until Una;next"},
    {"Frail reaches 3", "afflict Una Frail 2", "afflict Una Frail 3"},
};

static const char *do_each(const char *commands)
{
    g_auto(GStrv) each = g_strsplit(commands, ";", -1);
    const char *said = "";
    for (char **command = each; *command; command++)
        said = format("%s\n%s", said, DO(*command));
    return said;
}

TEST_ROWS(a_trigger_plays_at_its_event_and_one_undo_takes_back_both, EVENTS)
{
    sit_at_mill("add Rat", "next", "set Una abilities.Poke {attack: 1d20 vs Guard, does: deal 1}",
                format("set Una abilities.Cue {when: %s, targets: self, does: inflict Marked}",
                       EVENTS[row][0]));
    do_each(EVENTS[row][1]);
    IS("Una.conditions.Marked", "-");
    HOLDS(do_each(EVENTS[row][2]), "Una's Cue plays");
    IS("Una.conditions.Marked.level", "1");
    DO("undo");
    IS("Una.conditions.Marked", "-");
}

TEST(a_fight_starts_for_whoever_joins_or_enters_it)
{
    sit_at_mill("next");
    SAYS("add Miller", "Grind plays");
    DO("bench Miller");
    SAYS("enter Miller", "Grind plays");
}

TEST(one_aimed_at_the_other_needs_an_other_and_knows_the_harm)
{
    sit_at_mill("add Rat", "temp Tam 2", "set Tam abilities.Echo {when: hurt, does: deal harm}");
    DO("use Rat Nip at Tam rolled 15");
    IS("Rat.stats.Health.bandwidth", "9");
    LACKS(DO("hit Tam 5"), "Echo");
}

TEST(a_second_phase_comes_once_and_opens_its_abilities)
{
    sit_at_mill("add Miller", "next");
    REFUSED("use Miller Flail", "only while Miller is Furious");
    DO("hit Miller 25");
    DO("use Miller Flail");
    IS("Miller.uses.Temper", "0");
    DO("heal Miller 25");
    LACKS(DO("hit Miller 25"), "Temper");
    DO("end");
    IS("Miller.uses.Temper", "1");
}

TEST(a_ritual_runs_out_and_only_the_gm_hears_what_it_says)
{
    sit_at_mill("add Miller", "next", "tick 2");
    HOLDS(do_each("next;next;next;next"), "The stones stop");
    IS("Rat.summoner", "Miller");
    sit_as("Tam");
    HOLDS(log_text(seat), "Miller summons Rat");
    LACKS(log_text(seat), "stones");
}

TEST(a_condition_can_answer_its_own_end)
{
    sit_at_mill("define conditions.Fuse {triggers: {Bang: {when: Fuse ends, does: deal 7}}}",
                "afflict Tam Fuse for 2", "tick 5");
    IS("Tam.stats.Health.bandwidth", "33");
}

TEST(edits_and_refills_set_off_nothing_and_a_gauge_goes_back_to_its_start)
{
    sit_at_mill("add Miller", "set Miller stats.Health.bandwidth 3",
                "set Miller stats.Spite.bandwidth 4");
    IS("Miller.conditions", "{}");
    IS("Miller.temp", "0");
    DO("refill Miller");
    IS("Miller.stats.Spite.bandwidth", "0");
}

TEST(being_hidden_or_helpless_stops_no_trigger_but_a_price_does)
{
    sit_at_mill("add Miller", "hide Miller", "afflict Miller Dazed");
    SAYS("hit Miller 25", "Temper plays");
    DO("set Tam abilities.Flinch {when: hurt, targets: self, instant: {Energy: 40}, does: temp 1}");
    SAYS("hit Tam 3", "Flinch plays");
    LACKS(DO("hit Tam 3"), "Flinch");
}

TEST(one_who_stands_up_takes_the_turn_and_one_who_falls_loses_it)
{
    sit_at_mill("set Una abilities.Faint {when: turn starts, does: deal 99}",
                "set Vik abilities.Rise {when: turn starts, while: down, does: heal 5}",
                "hit Vik 20", "next");
    LACKS(DO("next"), "misses a turn");
    IS("Una.down", "true");
    IS("turn", "Vik");
}

TEST(a_delay_neither_ends_a_turn_nor_starts_it_again)
{
    sit_at_mill("set Tam abilities.In {when: turn starts, does: deal 1}",
                "set Tam abilities.Out {when: turn ends, does: deal 10}", "next", "delay", "next",
                "next");
    IS("turn", "Tam");
    IS("Tam.stats.Health.bandwidth", "39");
    DO("turn Una");
    IS("Tam.stats.Health.bandwidth", "29");
}

TEST(its_dice_are_never_the_typed_ones)
{
    sit_at_mill("add Watchman", "set Watchman abilities.Spikes.does deal 1d4");
    SAYS("use Tam Club at Watchman rolled 15,3", "not needed: 3");
}

TEST(two_that_answer_each_other_stop)
{
    sit_at_mill("set Tam,Una abilities.Echo {when: hurt, does: deal 1}", "use Una Dart at Tam");
    IS("Tam.stats.Health.bandwidth", "37");
    IS("Una.stats.Health.bandwidth", "29");
}

TEST(many_that_feed_one_another_are_refused)
{
    sit_at_mill(
        "add 12 Rat", "set foes stats.Health {max: 9000, bandwidth: 9000}",
        "set foes abilities.Echo {when: hurt, targets: allies, does: deal 1}",
        "define bestiary.Bud {abilities: {Split: {when: fight starts, does: summon 2 Bud}}}",
        "next");
    REFUSED("hit rat1 1", "1,000 triggers");
    REFUSED("add Bud", "1,000 triggers");
}

TEST(a_player_undoes_a_trigger_only_if_it_was_their_own_and_reached_no_foe)
{
    sit_at_mill("add Rat", "set Tam abilities.Brace {when: turn ends, does: temp 2}",
                "set Vik abilities.Brace {when: turn starts, does: temp 2}", "next");
    sit_as("Tam");
    DO("next");
    DO("undo");
    sit_as(NULL);
    DO("set Tam abilities.Jab {when: turn ends, targets: enemies, does: deal 1}");
    sit_as("Tam");
    DO("next");
    REFUSED("undo", "only the GM");
    sit_as("Una");
    DO("next");
    REFUSED("undo", "only the GM");
}

TEST(odds_say_that_they_leave_out_the_triggers_that_the_seat_may_know_of)
{
    sit_at_mill("add Watchman");
    SAYS("odds Una Dart at Watchman", "trigger");
    sit_as("Una");
    LACKS(DO("odds Dart at Watchman"), "trigger");
}

TEST(a_long_wait_plays_a_trigger_every_time_and_tells_only_the_first_few)
{
    sit_at_mill("add Miller", "set Miller abilities.Outburst.does drain 4 Spite, drain 1 Grain",
                "set Miller stats.Grain {max: 20000, bandwidth: 20000}");
    const char *said = DO("wait 60000");
    IS("Miller.stats.Grain.bandwidth", "5000");
    HOLDS(said, "Outburst goes on playing");
    ck_assert_uint_lt(strlen(said), 1000);
}

TEST(with_no_map_an_aura_is_called_out_and_spares_its_owner)
{
    sit_at_mill("set Tam abilities.Blaze {when: turn starts, area: around 1, does: deal 5 fire}");
    SAYS("next", "deal fire 5");
    IS("Tam.health", "unhurt");
}
