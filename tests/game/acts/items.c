/* Items: giving, passing, using and looting. */
#include "tests/support/shell.h"
#include "tests/support/sitting.h"

TEST(items_are_counted_and_gone_when_they_run_out)
{
    sit();
    DO("give Ash 40 Gold");
    SAYS("give Ash gold", "1 Gold (41 in all)");
    DO("rest 8h");
    REFUSED("take Ash 42 Gold", "only 41 Gold");
    REFUSED("give Ash 1,000 Gold", "no comma");
    REFUSED("give Ash 0 Gold", "from 1");
    REFUSED("give Ash 1000000000 Gold", "limit");
    REFUSED("give Ash Gold 5", "before the item");
    DO("give Ash \"Key 2\"");
    DO("give Ash Sword +1");
    DO("give Ash 2 Healing Potion");
    SAYS("give Ash 2 healing potions", "Healing Potion (4 in all)");
    DO("pass Ash Healing Potion to Bram");
    IS("Bram.items.Healing Potion.count", "1");
    DO("take Ash 41 Go");
    IS("Ash.items.Gold", "-");
}

TEST(a_player_handles_only_their_own_items)
{
    sit();
    DO("give party 5 Gold");
    sit_as("Ash");
    REFUSED("give Ash Gold", "Only the GM");
    REFUSED("take Bram Gold", "own player");
    REFUSED("pass Ash 6 Gold to Bram", "only 5");
    REFUSED("pass Gold to Ash", "already");
    DO("pass 2 Gold to Bram");
    IS("Bram.items.Gold.count", "7");
}

TEST(an_item_takes_its_workings_along_and_the_last_one_still_works)
{
    sit();
    DO("set Ash items.Potion {count: 2, targets: self, does: heal 1d4 + 2}");
    DO("pass Ash Potion to Bram");
    DO("give Cleo Potion");
    DO("hit Bram,Cleo 10");
    SAYS("use Bram Potion rolled 3", "regains 5");
    SAYS("use Cleo Potion rolled 1", "0 left");
    IS("Bram.items.Potion", "-");
    REFUSED("use Bram Potion", "Potion");
}

TEST(an_item_that_its_holder_cant_use_leaves_the_sheet_sound)
{
    sit();
    DO("set Ash values.Lore 3");
    DO("set Ash stats.Mana 9");
    DO("set Ash items.Wand {instant: {Mana: 2}, does: deal 1d4 + Lore fire}");
    DO("pass Ash Wand to Bram");
    REFUSED("use Bram Wand at Ash", "Mana");
    DO("set Bram armor 1");
    RUN("tabletick export " TABLE " > all.yaml && tabletick check all.yaml");
}

TEST(the_last_of_a_channeled_item_lasts_while_it_is_on)
{
    sit();
    DO("set Ash items.Torch {channel: {Energy: 5}}");
    DO("use Ash Torch");
    IS("Ash.stats.Energy.channel", "5");
    IS("Ash.items.Torch", "-");
    DO("drop Ash Torch");
    REFUSED("use Ash Torch", "Torch");
}

TEST(loot_is_of_the_fallen_in_sight_and_outlasts_the_fight)
{
    sit();
    DO("define bestiary.Imp {stats: {Health: 3}, items: {Gold: 2d1, Key: 1}}");
    DO("add 4 Imp");
    REFUSED("loot Ash", "nothing to loot");
    DO("hit imp1,imp4 3");
    DO("hide imp4");
    SAYS("loot Ash", "2 Gold, 1 Key");
    DO("hit imp2 3");
    DO("end");
    sit_as(NULL);
    DO("loot Ash");
    IS("Ash.items.Gold.count", "4");
    REFUSED("loot Ash", "nothing to loot");
}

TEST(loading_a_sheet_again_keeps_what_was_spent)
{
    sit_at_empty();
    write_file("one.yaml", "characters: {Ash: {items: {Gold: 10, Rope: 1}}}");
    DO("load one.yaml");
    DO("take Ash 4 Gold");
    DO("take Ash Rope");
    write_file("one.yaml", "characters: {Ash: {items: {Gold: 10, Rope: 1, Map: 1}}}");
    DO("load one.yaml");
    IS("Ash.items.Gold.count", "6");
    IS("Ash.items.Rope", "-");
    IS("Ash.items.Map.count", "1");
}
