/* Pushes, hazards, cover and what acts lay. */
#include "tests/support/sitting.h"

TEST(a_push_stops_at_what_is_not_free_and_the_rest_of_it_slams)
{
    sit_at_mill("add Rat", "map Mill", "rule slam 6", "place Tam C2", "place Rat D2",
                "set Tam abilities.Gloat {when: drops, targets: self, does: temp 5}",
                "use Tam Shove at Rat");
    IS("Rat.space", "E2");
    IS("Rat.down", "true");
    IS("Tam.temp", "5");
}

TEST(a_pull_never_slams_and_the_down_are_moved_too)
{
    sit_at_mill("add Rat", "map Mill", "rule slam 6", "place Tam B5", "place Rat J5",
                "use Tam Hook at Rat");
    IS("Rat.space", "C5");
    IS("Rat.health", "unhurt");
    DO("hit Rat 12");
    DO("use Tam Shove at Rat");
    IS("Rat.space", "F5");
}

TEST(the_farthest_is_pushed_first)
{
    sit_at_mill("add 2 Rat", "map Mill", "place Tam B5", "place rat1 C5", "place rat2 D5",
                "set Tam abilities.Gale {area: line 3, does: push 2}", "use Tam Gale");
    IS("Rat 1.space", "E5");
    IS("Rat 2.space", "F5");
}

TEST(a_hazard_plays_once_in_a_move_and_on_each_tick)
{
    sit_at_mill("add Rat", "map Mill", "place Tam B5", "place Rat C5", "paint Coals C5-F5");
    IS("Rat.health", "unhurt");
    DO("use Tam Shove at Rat");
    IS("Rat.stats.Health.bandwidth", "10");
    DO("tick 2");
    IS("Rat.stats.Health.bandwidth", "6");
    SAYS("wait 1h", "Stopped after 3 ticks");
}

TEST(a_path_goes_round_a_hazard_if_its_steps_allow)
{
    sit_at_mill("map Mill", "paint Coals C2-C4", "set Tam speed 5", "next", "go Una D3");
    IS("Una.health", "unhurt");
    DO("go Tam E2");
    IS("Tam.stats.Health.bandwidth", "38");
}

static const char *map_as_seen(void)
{
    DO("show");
    return keep(json_line(json_object_get(latest_result(), "map")));
}

TEST(secret_terrain_is_floor_until_it_plays_and_then_its_move_stands)
{
    sit_at_mill("map Mill", "place Tam H6", "set Tam stats.Health.bandwidth 5",
                "undefine terrain.Snare.save");
    sit_as("Tam");
    LACKS(map_as_seen(), "x");

    LACKS(preview("go J6"), "Snare");
    SAYS("go J6", "Snare");
    IS("Tam.space", "I6");
    HOLDS(map_as_seen(), "=..x.&");
    REFUSED("undo", "only the GM");
}

TEST(terrain_gives_its_modifiers_to_whoever_stands_there)
{
    sit_at_mill("map Mill", "place Tam K6");
    IS("Tam.values.Guard", "14");
    DO("go Tam K5");
    IS("Tam.values.Guard", "10");
}

TEST(what_is_laid_lasts_its_ticks_or_its_channel)
{
    sit_at_mill("map blank 3x1",
                "set Vik abilities.Hum {channel: {Energy: 1}, targets: one, does: lay Smoke}",
                "use Vik Hum at Vik", "use Una Kindle on A1");
    IS("map.rows", "[^^%]");
    DO("rename Vik Vic");
    DO("wait 5");
    IS("Tam.stats.Health.bandwidth", "36");
    IS("map.rows", "[..%]");
    DO("drop Vic Hum");
    IS("map.rows", "[...]");
}

TEST(with_no_map_a_push_and_a_lay_are_announced)
{
    sit_at_mill("add Rat");
    SAYS("use Tam Shove at Rat", "push 3 on Rat");
    SAYS("use Una Kindle at Rat", "lay Coals 2 on Rat");
}
