#include "view/drafts/crafting_picks.h"

#include "base/name.h"
#include "base/text.h"
#include "view/drafts/drafting.h"

typedef enum { DOES_DAMAGE, DOES_HEALING, DOES_SHIELDING, DOES_NOTHING_MORE } Does;
typedef enum { WHOM_ONE, WHOM_BURST, WHOM_AROUND, WHOM_SELF } Whom;
typedef enum { TEST_ATTACK, TEST_SAVE, TEST_SAVE_FOR_HALF, TEST_NONE } TestKind;

typedef struct {
    GPtrArray *knobs;
    const GPtrArray *earlier;
    const Table *table;
    const Character *who;
    Crafted made;
    bool helps;
    char *effort; /* the trait that drives it, as a formula names it; or NULL */
} Picking;

static void set_key(const Picking *picking, const char *key, const char *text)
{
    Record *record = &picking->made.ability->record;
    field_set_text(record, schema_field(record->schema, key, WRITTEN), text);
}

static Knob *ask(const Picking *picking, const char *question, Range range, Whole usual)
{
    Knob *knob = knobs_add(picking->knobs, picking->earlier, question, range.most, NULL);
    knob->least = range.least;
    knob->value = list_find(picking->earlier, question) ? MAX(knob->value, range.least) : usual;
    return knob;
}

/* `format` has one %s, for the number. */
static Whole ask_number(const Picking *picking, const char *question, Range range, Whole usual,
                        const char *format)
{
    Knob *knob = ask(picking, question, range, usual);
    GString *about = g_string_new(format);
    g_string_replace(about, "%s", whole_text(knob->value).text, 1);
    knob->about = g_string_free(about, FALSE);
    return knob->value;
}

static guint ask_among(const Picking *picking, const char *question, const char *const *choices,
                       Whole usual)
{
    Whole count = 0;
    while (choices[count])
        count++;
    Knob *knob = ask(picking, question, (Range){0, count - 1}, usual);
    knob->about = g_strdup(choices[knob->value]);
    return (guint)knob->value;
}

#define CHOICES(...) ((const char *const[]){__VA_ARGS__, NULL})

/* One of the names, or NULL for the first choice. With no names there is nothing to ask. */
static const char *ask_name(const Picking *picking, const char *question, const char *none,
                            const GPtrArray *names, Whole usual)
{
    if (names->len == 0)
        return NULL;
    Knob *knob = ask(picking, question, (Range){0, names->len}, usual);
    const char *name = knob->value ? names->pdata[knob->value - 1] : NULL;
    knob->about = g_strdup(name ? name : none);
    return name;
}

static char *quoted(const char *name)
{
    return g_regex_match_simple("^\\pL+$", name, 0, 0) ? g_strdup(name)
                                                       : g_strdup_printf("\"%s\"", name);
}

static void pick_whom(const Picking *picking)
{
    Ability *ability = picking->made.ability;
    const Whom whom = ask_among(
        picking, "Reaches",
        picking->helps ? CHOICES("one ally", "allies near a spot", "allies all around", "its user")
                       : CHOICES("one foe", "foes near a spot", "foes all around"),
        WHOM_ONE);
    ability->targets = whom == WHOM_ONE    ? REACH_ONE
                       : whom == WHOM_SELF ? REACH_SELF
                       : picking->helps    ? REACH_ALLIES
                                           : REACH_ENEMIES;
    if (whom <= WHOM_BURST)
        set_key(picking, "range",
                digits_text(ask_number(picking, "Range", (Range){1, 24}, 1, "%s on a map")).text);
    if (whom == WHOM_BURST || whom == WHOM_AROUND) {
        g_autofree char *area =
            g_strdup_printf("%s %lld", whom == WHOM_BURST ? "burst" : "around",
                            ask_number(picking, "Within", (Range){1, 6}, 1, "%s on a map"));
        set_key(picking, "area", area);
    }
}

/* The target's side of the first such test that this table knows, so that it plays like the rest.
 */
static char *usual_side(const Picking *picking, bool of_attack)
{
    const World *world = picking->table->world;
    g_autoptr(GPtrArray) own = character_abilities(picking->who);
    const GPtrArray *const lists[] = {own, world->library.tatha.abilities, world->base.abilities};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        EACH (const Ability, ability, lists[i]) {
            const char *test = of_attack ? ability->attack : ability->save;
            const char *middle = test ? strstr(test, " vs ") : NULL;
            if (middle)
                return of_attack ? g_strdup(middle + strlen(" vs "))
                                 : g_strndup(test, middle - test);
        }
    }
    return g_strdup(of_attack ? "AC" : "1d20");
}

static void pick_test(const Picking *picking)
{
    const TestKind kind =
        ask_among(picking, "Test", CHOICES("an attack roll", "a save", "a save, for half", "none"),
                  picking->made.source ? TEST_NONE : TEST_ATTACK);
    if (kind == TEST_NONE)
        return;
    const bool attacks = kind == TEST_ATTACK;
    g_autofree char *side = usual_side(picking, attacks);
    g_autofree char *effort =
        picking->effort ? g_strconcat(" + ", picking->effort, " / 2", NULL) : g_strdup("");
    g_autofree char *test =
        attacks
            ? g_strdup_printf("1d20 + %lld%s vs %s",
                              ask_number(picking, "To hit", (Range){0, 20}, *effort ? 0 : 5, "+%s"),
                              effort, side)
            : g_strdup_printf(
                  "%s vs %lld%s", side,
                  ask_number(picking, "Against", (Range){5, 30}, *effort ? 8 : 13, "%s"), effort);
    set_key(picking, attacks ? "attack" : "save", test);
    set_key(picking, "otherwise", kind == TEST_SAVE_FOR_HALF ? "half" : NULL);
}

/* With a price it can be bought at a higher rank, and its dice then grow with that. */
static void pick_amount(const Picking *picking, GString *does)
{
    if (picking->made.source) {
        static const char *const AMOUNTS[] = {"sync", "power / 2", "power", "power + sync"};
        g_string_append(
            does,
            AMOUNTS[ask_among(picking, "Amount",
                              CHOICES("Sync", "half the Power", "Power", "Power and Sync"), 2)]);
        return;
    }
    const Whole count = ask_number(picking, "Dice", (Range){1, 20}, 1, "%s");
    const char *die = TIER_NAMES[ask_among(picking, "Die", TIER_NAMES, TIER_D8)];
    if (picking->made.ability->instant->len == 0)
        g_string_append_printf(does, "%lld%s", count, die);
    else if (count == 1)
        g_string_append_printf(does, "(rank)%s", die);
    else
        g_string_append_printf(does, "(%lld * rank)%s", count, die);
    if (picking->effort)
        g_string_append_printf(does, " + %s / 3", picking->effort);
}

static void pick_condition(const Picking *picking, GString *does)
{
    g_autoptr(GPtrArray) names = list_names(picking->table->world->conditions);
    const char *condition = ask_name(picking, "Condition", "none", names, 0);
    if (!condition)
        return;
    g_autofree char *name = quoted(condition);
    if (picking->made.source)
        text_append(does, ", ", "inflict %s sync", name);
    else
        text_append(does, ", ", "inflict %s for %lld", name,
                    ask_number(picking, "Rounds", (Range){1, 10}, 2, "%s"));
}

static void pick_effect(const Picking *picking, Does what)
{
    static const char *const VERB_WORDS[] = {"deal ", "heal ", "temp ", ""};
    g_autoptr(GString) does = g_string_new(VERB_WORDS[what]);
    if (what != DOES_NOTHING_MORE)
        pick_amount(picking, does);
    const char *kind = what == DOES_DAMAGE ? ask_name(picking, "Kind", "plain",
                                                      table_rules(picking->table)->damage_kinds, 0)
                                           : NULL;
    if (kind)
        text_append(does, " ", "%s", kind);
    pick_condition(picking, does);
    const Whole push = picking->helps ? 0 : ask_number(picking, "Pushes", (Range){0, 10}, 0, "%s");
    if (push > 0)
        text_append(does, ", ", "push %lld", push);
    set_key(picking, "does", does->len ? does->str : NULL);
}

static void pick_price(const Picking *picking)
{
    static const char *const USES[] = {NULL, "1 per round", "1 per fight", "3 per rest",
                                       "1 per rest"};
    g_autoptr(GPtrArray) stats = g_ptr_array_new();
    EACH (Stat, stat, picking->who->stats)
        if (stat != health_of(picking->table, picking->who))
            g_ptr_array_add(stats, stat->name);
    const char *stat = ask_name(picking, "Paid in", "nothing", stats, !picking->made.source);
    Record *record = &picking->made.ability->record;
    if (stat)
        APPEND(Tally, picking->made.ability->instant,
               schema_field(record->schema, "instant", WRITTEN)->schema, stat)
            ->value = ask_number(picking, "Price", (Range){1, 100}, 8, "%s");
    set_key(picking, "uses",
            USES[ask_among(picking, "Uses",
                           CHOICES("any number", "1 a round", "1 a fight", "3 a rest", "1 a rest"),
                           0)]);
}

Crafted crafting_pick(GPtrArray *knobs, const GPtrArray *earlier, const Table *table,
                      const Character *who, const char *name)
{
    Picking picking = {knobs, earlier, table, who, .helps = false};
    g_autoptr(GPtrArray) sources = list_names(who->sheet->manifestations);
    g_autoptr(GPtrArray) traits = character_traits(who);
    g_autoptr(GPtrArray) efforts = list_names(traits);
    const char *source =
        ask_name(&picking, "Used by", who->name, sources, who->sheet->abilities->len == 0);
    picking.made.source = source ? FIND(Manifestation, who->sheet->manifestations, source) : NULL;
    picking.made.ability =
        RECORD_NEW(Ability, source ? &POWER_ABILITY_SCHEMA : &ABILITY_SCHEMA, name);
    const Does what = ask_among(
        &picking, "Does", CHOICES("damage", "healing", "temporary health", "only what is below"),
        DOES_DAMAGE);
    picking.helps = what == DOES_HEALING || what == DOES_SHIELDING;
    pick_whom(&picking);
    const char *trait = source ? NULL : ask_name(&picking, "Effort of", "no trait", efforts, 0);
    g_autofree char *effort = trait ? quoted(trait) : NULL;
    picking.effort = effort;
    if (!picking.helps)
        pick_test(&picking);
    pick_price(&picking);
    pick_effect(&picking, what);
    return picking.made;
}
