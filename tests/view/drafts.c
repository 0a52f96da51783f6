/* What a player fills in rather than types: errands, and real dice. */
#include "view/drafts/drafts.h"
#include "tests/support/sitting.h"
#include "view/drafts/errands.h"

static void sit_at_bridge(void)
{
    sit_at_empty();
    DO("load starter");
    DO("add Harrow Bridge");
}

static const char *answer_to(const Errand *errand, const Blank *blank, guint pick)
{
    if (blank->kind == BLANK_CHOICE)
        return ((const Offer *)blank->choices->pdata[pick % blank->choices->len])->command;
    if (blank->kind == BLANK_NUMBER)
        return format("%lld", CLAMP(1, blank->least, blank->most));
    if (g_str_has_prefix(errand->stem, "overpower"))
        return "1d6";
    return "It's \"odd; isn't it # at all?";
}

/* As the page puts it together, with each list's `pick`th choice. */
static const char *command_of(const Errand *errand, guint pick, bool fully)
{
    const char *command = errand->stem;
    bool filled = false;
    EACH (const Blank, blank, errand->blanks) {
        const bool needed = !blank->optional || (blank_at == 0 && blank->kind == BLANK_CHOICE);
        const bool fits =
            pick == 0 || !g_str_equal(blank->name, "Specialty"); /* of a first skill */
        filled = (filled || !blank->follows) && (needed || (fully && fits));
        if (filled)
            command = format("%s%s%s", command, blank->before, answer_to(errand, blank, pick));
    }
    return command;
}

static const struct {
    const char *who, *moves[3], *offered, *withheld;
} PLAYERS[] = {
    {"Sable", {"use Sable Veil"}, "Overpower a channel", "Learn a new skill"},
    {"Odile", {"next"}, "Whisper", "Roll initiative"},
    {"Hale", {"bench Wren", "kill Odile"}, "Run in a chase", "Overpower a channel"},
    {"Wren", {NULL}, "Roll initiative", "Make a check"},
    {"Hale", {"hit Hale 90"}, "Write a note", "Make a check"},
    {"Hale", {"kill Hale"}, "Whisper", "Run in a chase"},
    {"Hale", {"bench Hale"}, "Whisper", "Roll initiative"},
    {"Hale", {"routine Hale off"}, "Eat a good meal", "Become Emeritus"},
    {"Pim", {"newcomer Pim"}, "Whisper", "Learn a new skill"},
    {"Pim", {"newcomer Pim", "respawn Pim Scout=2"}, "Learn a new skill", "Roll initiative"},
    {"Hale",
     {"kill Hale", "respawn Hale Scout=2", "quest Hale Scout"},
     "Become Emeritus",
     "Eat a good meal"},
};

TEST_ROWS(every_errand_that_is_offered_is_accepted, PLAYERS)
{
    enum { PICKS = 40 };
    sit_at_bridge();
    for (size_t i = 0; i < G_N_ELEMENTS(PLAYERS[row].moves) && PLAYERS[row].moves[i]; i++)
        DO(PLAYERS[row].moves[i]);
    sit_as(PLAYERS[row].who);
    seat_view(seat);
    g_autoptr(GPtrArray) errands = seat_errands(seat);
    ck_assert_ptr_nonnull(FIND(Errand, errands, PLAYERS[row].offered));
    ck_assert_ptr_null(FIND(Errand, errands, PLAYERS[row].withheld));
    EACH (const Errand, errand, errands)
        for (guint way = 0; way < 2 * PICKS; way++) {
            const char *command = command_of(errand, way / 2, way % 2);
            PreviewKind kind = PREVIEW_REFUSED;
            const char *said = keep(seat_preview(seat, command, 0, &kind));
            ck_assert_msg(kind == PREVIEW_ACCEPTED, "%s: %s", command, said);
        }
    EACH (const Errand, errand, errands)
        DO(command_of(errand, 0, true));
}

static Shape *aimed(const char *source, const char *ability, const char *target)
{
    const View *view = seat_view(seat);
    Shape *shape = shape_new(view->own, source, ability);
    shape_toggle_target(shape, FIND(Entry, view->entries, target)->id);
    seat_shape(seat, shape);
    return shape;
}

/* Answers the question, which must be this one. A face of 0 leaves the die to the table. */
static void give(Shape *shape, const char *question, Whole face)
{
    ck_assert_str_eq(format("%s: d%lld", shape->next_die.name, shape->next_die.sides), question);
    RealDie *die = APPEND(RealDie, shape->dice, &REAL_DIE_SCHEMA, NULL);
    die->sides = shape->next_die.sides;
    die->face = face;
    seat_shape(seat, shape);
}

/* Frees the shape. */
static const char *finish(Shape *shape)
{
    const char *command = format("%s", shape->use.command);
    record_free(&shape->record);
    return command;
}

TEST(disadvantage_asks_for_a_second_die_before_the_damage)
{
    sit_at_duel();
    DO("define conditions.Shaky.gives {attacks: disadvantage}");
    DO("afflict Ines Shaky");
    sit_as("Ines");
    Shape *spear = aimed(NULL, "Spear", "Joss");
    give(spear, "Your attack on Joss: d20", 19);
    give(spear, "Your second roll, for disadvantage from Shaky: d20", 12);
    give(spear, "Spear's damage: d6", 5);
    ck_assert_ptr_null(spear->next_die.name);
    SAYS(finish(spear), "Joss takes 7");
}

TEST(a_die_that_is_skipped_is_left_to_the_table)
{
    sit_at_duel();
    DO("queue 19");
    sit_as("Ines");
    Shape *spear = aimed(NULL, "Spear", "Joss");
    give(spear, "Your attack on Joss: d20", 0);
    give(spear, "Spear's damage: d6", 4);
    HOLDS(spear->use.command, "rolled ?,4");
    SAYS(finish(spear), "Joss takes 6");
}

TEST(the_damage_of_a_miss_is_not_taken_for_the_next_attack)
{
    sit_at_duel();
    sit_as("Ines");
    Shape *flurry = aimed(NULL, "Flurry", "Ghoul 1");
    give(flurry, "Your attack on Ghoul 1: d20", 2);
    give(flurry, "Spear's damage: d6", 1);
    give(flurry, "Your attack on Ghoul 1: d20", 19);
    give(flurry, "Spear's damage: d6", 6);
    HOLDS(flurry->use.command, "rolled 2,1,/,19,6");
    SAYS(finish(flurry), "Ghoul 1 takes 4");
}

TEST(the_table_completes_a_power_roll)
{
    sit_at_duel();
    sit_as("Ines");
    Shape *rake = aimed("Owl", "Rake", "Joss");
    give(rake, "Owl's Power roll, 1 of 2: d6", 6);
    HOLDS(rake->use.command, "rolled 6,?");
    SAYS(finish(rake), "Joss takes");
}

TEST(dice_that_the_act_no_longer_has_are_dropped)
{
    sit_at_duel();
    DO("afflict Joss Reeling");
    sit_as("Ines");
    Shape *spear = aimed(NULL, "Spear", "Joss");
    give(spear, "Your attack on Joss: d20", 13);
    give(spear, "Your second roll, for advantage from Reeling: d20", 17);
    sit_as(NULL);
    DO("cure Joss Reeling");
    sit_as("Ines");
    seat_view(seat);
    seat_shape(seat, spear);
    ck_assert_uint_eq(spear->dice->len, 1);
    give(spear, "Spear's damage: d6", 2);
    HOLDS(finish(spear), "rolled 13,2");
}
