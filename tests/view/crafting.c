/* An ability that is made by picking is the one that was described. */
#include "seat/private.h"
#include "tests/support/sitting.h"

static Crafting *start(const char *who, const char *name)
{
    Crafting *crafting = RECORD_NEW(Crafting, &CRAFTING_SCHEMA, name);
    seat_view(seat);
    crafting->who = table_named(seat->table, who)->id;
    seat_craft(seat, crafting);
    return crafting;
}

static void pick(Crafting *crafting, const char *question, const char *answer)
{
    FIND(Knob, crafting->knobs, question)->value = 0;
    for (int turns = 0; turns < 100; turns++) {
        seat_craft(seat, crafting);
        Knob *knob = FIND(Knob, crafting->knobs, question);
        if (g_str_equal(knob->about, answer))
            return;
        knob->value++;
    }
    ck_abort_msg("%s is never %s", question, answer);
}

TEST(a_picked_attack_has_the_odds_and_the_effect_that_were_shown)
{
    sit_at_empty();
    DO("load starter");
    DO("add Dummy Health=100");
    DO("set Dummy values.AC 16");
    Crafting *crafting = start("Odile", "Ice Spear");
    pick(crafting, "Dice", "2");
    pick(crafting, "Die", "d6");
    pick(crafting, "Kind", "cold");
    pick(crafting, "Condition", "Prone");
    HOLDS(crafting->text, "8 Energy · +5 to hit · 2d6 cold");
    HOLDS(crafting->odds, "50% to hit · 3.5 damage on average, against Dummy");
    DO(crafting->add.command);
    SAYS("use Odile Ice Spear at Dummy rolled 11,3,4", "Dummy has Prone for 2 ticks");
    IS("Dummy.stats.Health.bandwidth", "93");
    IS("Odile.stats.Energy.bandwidth", "92");
    seat_view(seat);
    seat_craft(seat, crafting);
    HOLDS(crafting->add.why_not, "Odile already has Ice Spear");
    record_free(&crafting->record);
}

TEST_EACH(whatever_is_picked_can_be_added_and_used, 40)
{
    static const char *const MAKERS[] = {"Sable", "Odile", "Hale", "Wren"};
    g_autoptr(GRand) random = g_rand_new_with_seed(row);
    sit_at_empty();
    DO("load starter");
    DO("add Wolf");
    const char *who = MAKERS[row % G_N_ELEMENTS(MAKERS)];
    Crafting *crafting = start(who, "New Trick");
    for (guint i = 0; i < crafting->knobs->len; i++) {
        Knob *knob = crafting->knobs->pdata[i];
        if (!g_str_equal(knob->name, "Price"))
            knob->value = g_rand_int_range(random, (gint32)knob->least, (gint32)knob->most + 1);
        seat_craft(seat, crafting);
    }
    if (crafting->add.why_not) {
        HOLDS(crafting->add.why_not, "It does nothing yet");
    } else {
        DO(crafting->add.command);
        const Character *maker = table_named(seat->table, who);
        const Ability *made = character_ability(maker, "New Trick");
        const Manifestation *source = ability_source(maker, made);
        HOLDS(crafting->formula, made->does);
        SAYS(format("%s %s %s \"New Trick\"%s", source ? "power" : "use", who,
                    source ? source->name : "", made->targets == REACH_ONE ? " at Wolf" : ""),
             "New Trick");
    }
    record_free(&crafting->record);
}
