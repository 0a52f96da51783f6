#include "view/drafts/creation.h"

#include "base/name.h"
#include "base/text.h"
#include "game/acts/act_odds.h"
#include "game/acts/readiness.h"
#include "game/acts/reading.h"
#include "game/ground/aiming.h"
#include "game/making/making.h"
#include "game/play.h"
#include "view/describe.h"
#include "view/drafts/act_line.h"
#include "view/drafts/drafting.h"
#include "view/sheet/effects.h"

const Schema CREATION_STEP_SCHEMA = DESCRIBE(
    CreationStep, CHOICE(CreationStep, kind, "games", "tatha", "intensity", "build", "powers"),
    VALUE(TEXT, CreationStep, prompt), VALUE(TEXT, CreationStep, tally),
    VALUE(TEXT, CreationStep, why_not), INNER(LIST, CreationStep, knobs, KNOB_SCHEMA),
    VALUE(TEXTS, CreationStep, notes));

const Schema CREATION_SCHEMA = DESCRIBE(
    Creation, WHO(Creation, who), VALUE(TEXT, Creation, manifestation),
    INNER(LIST, Creation, steps, CREATION_STEP_SCHEMA), VALUE(TEXTS, Creation, summary),
    VALUE(TEXTS, Creation, cautions), INNER(RECORD, Creation, stock, OFFER_VIEW_SCHEMA),
    VALUE(BOOL, Creation, stock_is_safe), INNER(RECORD, Creation, make, OFFER_VIEW_SCHEMA));

static const char *const TITLES[] = {[STEP_GAMES] = "Games",
                                     [STEP_TATHA] = "Tatha",
                                     [STEP_INTENSITY] = "Intensity",
                                     [STEP_BUILD] = "Manifestation",
                                     [STEP_POWERS] = "Its abilities"};
static const char USUAL_MANIFESTATION[] = "Spirit";

typedef struct {
    Creation *creation;
    Sight sight;
    const World *world;
    const GPtrArray *earlier; /* its steps, as they were last shown */
    const Recipe *former;     /* what a newcomer has already made */
    Recipe *recipe;
} Drafting;

static CreationStep *add_step(const Drafting *drafting, StepKind kind, const char *prompt)
{
    CreationStep *step =
        APPEND(CreationStep, drafting->creation->steps, &CREATION_STEP_SCHEMA, TITLES[kind]);
    step->kind = kind;
    step->prompt = g_strdup(prompt);
    return step;
}

/* It starts at `first`, and from then on stays as it was turned. */
static Knob *add_knob(const Drafting *drafting, CreationStep *step, const char *name, Whole most,
                      Whole first, const char *about)
{
    const CreationStep *before = FIND(CreationStep, drafting->earlier, step->name);
    Knob *knob = knobs_add(step->knobs, before ? before->knobs : step->knobs, name, most, about);
    knob->value = CLAMP(before ? knob->value : first, 0, most);
    return knob;
}

static void set_tally(CreationStep *step, Whole picked, Whole most, const char *noun)
{
    step->tally = g_strdup_printf("%lld of %lld", picked, most);
    if (picked == 0)
        step->why_not = g_strdup_printf("Pick at least one %s", noun);
    else if (picked > most)
        step->why_not = g_strdup_printf("That is %lld, and the most is %lld", picked, most);
}

/* The table as it would be with a character made from this; or NULL. */
static Table *table_after(const Drafting *drafting, const Recipe *recipe, const Character **made,
                          GError **error)
{
    const Creation *creation = drafting->creation;
    g_autoptr(Table) trial = table_copy(drafting->sight.table);
    g_autoptr(Roller) roller = roller_new(0);
    Scene scene = {.table = trial, .roller = roller, .actor = drafting->sight.viewer};
    const Act act = {creation->who ? ACT_REMAKE : ACT_CREATE, creation->who,
                     .name = creation->who ? NULL : creation->name, .recipe = recipe};
    if (!game_play(&scene, &act)) {
        g_propagate_error(error, scene.error);
        return NULL;
    }
    *made = table_character(trial, creation->who ? creation->who : trial->last_id);
    return g_steal_pointer(&trial);
}

static char *words_of(const Table *table, const Character *who, const Ability *ability)
{
    Reading reading;
    reading_of_ability(&reading, table, who, ability, NULL);
    return ability_words(&reading);
}

/* Its mean harm to one with nothing on its sheet, whom no test spares; or NULL. */
static char *mean_harm_text(const Table *table, const Character *who, const Ability *ability)
{
    const Manifestation *source = ability_source(who, ability);
    g_autoptr(GPtrArray) series = series_list_new();
    const Act act = {source ? ACT_POWER : ACT_USE, who->id, .name = ability->name,
                     .source = source ? source->name : NULL};
    if (!ability_deals_damage(who, ability) || !act_odds(series, table, &act, NULL, true, NULL) ||
        series->len == 0)
        return NULL;
    return g_strdup_printf("deals %.1f",
                           distribution_moments(((const Series *)series->pdata[0])->odds).mean);
}

/* Each is described as one would have it who had picked it alone, with the build as it stands. */
static void describe_pick(const Drafting *drafting, CreationStep *step, Knob *knob)
{
    g_autoptr(Record) record = record_new(&RECIPE_SCHEMA, NULL);
    Recipe *alone = (Recipe *)record;
    texts_add(step->kind == STEP_TATHA ? alone->abilities : alone->powers, "%s", knob->name);
    text_set(&alone->manifestation, step->kind == STEP_TATHA ? NULL : USUAL_MANIFESTATION);
    alone->bond = drafting->recipe->bond;
    alone->tier = drafting->recipe->tier;
    const Character *who = NULL;
    g_autoptr(Table) table = table_after(drafting, alone, &who, NULL);
    const Ability *ability = table ? character_ability(who, knob->name) : NULL;
    g_autoptr(GString) note = g_string_new("");
    if (ability) {
        g_autofree char *words = words_of(table, who, ability);
        g_autofree char *harm = mean_harm_text(table, who, ability);
        g_autofree char *price = ability_price_text(ability, ability->rank);
        g_autoptr(GString) about = g_string_new(knob->about);
        *words = g_ascii_toupper(*words);
        text_append(about, ". ", "%s", words);
        const Whole range = stance_of(table, who, ability, NULL).range;
        if (range != UNSET && !table_map(table))
            text_append(about, " · ", "range %lld", range);
        text_set(&knob->about, about->str);
        g_string_append(note, harm ? harm : "");
        if (ability_unit(ability) > 0)
            text_append(note, " · ", "%s", price);
    }
    texts_add(step->notes, "%s", note->str);
}

static void pick_abilities(const Drafting *drafting, StepKind kind, const Catalogue *catalogue,
                           const GPtrArray *former, GPtrArray *picked)
{
    g_autofree char *prompt =
        g_strdup_printf("Pick up to %lld, with an attack among them", catalogue_picks(catalogue));
    CreationStep *step = add_step(drafting, kind, prompt);
    EACH (const Ability, ability, catalogue->abilities) {
        Knob *knob = add_knob(drafting, step, ability->name, 1, names_hold(former, ability->name),
                              ability->text);
        describe_pick(drafting, step, knob);
        if (knob->value)
            texts_add(picked, "%s", ability->name);
    }
    set_tally(step, picked->len, catalogue_picks(catalogue), "ability");
}

static char *profession_text(const Template *profession)
{
    GString *text = g_string_new("");
    const GPtrArray *const lists[] = {profession->attributes, profession->skills};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        EACH (const TemplateTrait, trait, lists[i])
            text_append(text, ", ", "%s", trait->name);
    EACH (const Tally, value, profession->values)
        text_append(text, ", ", "%s %+lld", value->name, value->value);
    EACH (const char, duty, profession->duties)
        text_append(text, duty_at ? "; " : ". Duties: ", "%s", duty);
    return g_string_free(text, FALSE);
}

static void pick_professions(const Drafting *drafting)
{
    const Whole most = drafting->world->rules.levels;
    g_autofree char *prompt =
        g_strdup_printf("Share %s among professions", counted(whole_text(most), "level").text);
    CreationStep *step = add_step(drafting, STEP_INTENSITY, prompt);
    Whole levels = 0;
    EACH (const Template, profession, drafting->world->professions) {
        const Calling *had = FIND(Calling, drafting->former->professions, profession->name);
        g_autofree char *about = profession_text(profession);
        g_autoptr(GPtrArray) abilities = list_names(profession->abilities);
        const Knob *knob =
            add_knob(drafting, step, profession->name, most, had ? had->picked : 0, about);
        g_ptr_array_add(step->notes, texts_join(abilities, ", "));
        levels += knob->value;
        if (knob->value > 0)
            APPEND(Calling, drafting->recipe->professions, &CALLING_SCHEMA, knob->name)->picked =
                knob->value;
    }
    set_tally(step, levels, most, "level");
}

static double mean_of(PowerDice dice, TermKind part)
{
    Distribution *odds = odds_of_power(&dice, part);
    const double mean = distribution_moments(odds).mean;
    distribution_free(odds);
    return mean;
}

static void pick_build(const Drafting *drafting)
{
    const Settings *rules = &drafting->world->rules;
    const Recipe *former = drafting->former;
    Recipe *recipe = drafting->recipe;
    CreationStep *step =
        add_step(drafting, STEP_BUILD, "Share its level-ups between Bond and Tier");
    const Whole even = MIN(rules->level_ups / 2, TIER_D12);
    Knob *bond = add_knob(drafting, step, "Bond", MOST_BOND,
                          former->manifestation ? former->bond : 1 + rules->level_ups - even,
                          "More dice, and more of them count as Sync: for tricks and conditions");
    bond->least = 1;
    bond->value = recipe->bond = MAX(bond->value, 1);
    recipe->tier = (Tier)add_knob(drafting, step, "Tier", TIER_D12,
                                  former->manifestation ? former->tier : even,
                                  "Bigger dice, and so more Power: for damage")
                       ->value;
    const PowerDice dice = build_dice(recipe->bond, recipe->tier, rules->power_roll);
    texts_add(step->notes, "%s %s · Sync %.1f on average", whole_text(dice.count).text,
              dice.count > 1 ? "dice" : "die", mean_of(dice, TERM_SYNC));
    texts_add(step->notes, "%s · Power %.1f on average", TIER_NAMES[recipe->tier],
              mean_of(dice, TERM_POWER));
    const Whole level_ups = build_level_ups(recipe->bond, recipe->tier);
    step->tally = g_strdup_printf("%lld of %lld", level_ups, rules->level_ups);
    g_autoptr(GError) error = NULL;
    if (!name_check(recipe->manifestation, &error))
        step->why_not = g_strdup(error->message);
    else if (strchr(recipe->manifestation, '"'))
        step->why_not = g_strdup("Its name can't hold a double quote");
    else if (level_ups > rules->level_ups)
        step->why_not = g_strdup_printf("That is %lld level-ups, and the most is %lld: lower one",
                                        level_ups, rules->level_ups);
}

static bool plays(const Drafting *drafting, CreationStep *games, const char *name, bool offered,
                  bool first, const char *note)
{
    if (offered)
        texts_add(games->notes, "%s", note);
    return offered && add_knob(drafting, games, name, 1, first, note)->value;
}

static void add_steps(const Drafting *drafting)
{
    const AbilityLibrary *library = &drafting->world->library;
    const Recipe *former = drafting->former;
    CreationStep *games = add_step(drafting, STEP_GAMES, "Pick one game, or several");
    const bool tatha = plays(drafting, games, "Tatha", library->tatha.abilities->len > 0,
                             former->abilities->len > 0, "Spells, paid for in Energy");
    const bool intensity =
        plays(drafting, games, "Intensity", drafting->world->professions->len > 0,
              former->professions->len > 0, "Effort, and lives to spare");
    const bool manifest = plays(drafting, games, "Manifest", library->manifest.abilities->len > 0,
                                former->manifestation != NULL, "A spirit, and its dice");
    if (!tatha && !intensity && !manifest)
        games->why_not = g_strdup("Pick at least one game");
    if (tatha)
        pick_abilities(drafting, STEP_TATHA, &library->tatha, former->abilities,
                       drafting->recipe->abilities);
    if (intensity)
        pick_professions(drafting);
    if (!manifest)
        return;
    text_set(&drafting->recipe->manifestation, drafting->creation->manifestation);
    pick_build(drafting);
    pick_abilities(drafting, STEP_POWERS, &library->manifest, former->powers,
                   drafting->recipe->powers);
}

static void summarise(Creation *creation, const Table *table, const Character *who)
{
    g_autoptr(GString) numbers = g_string_new("");
    g_autoptr(GString) traits = g_string_new("");
    EACH (const Stat, stat, who->stats)
        text_append(numbers, " · ", "%s %lld", stat->name, stat->max);
    EACH (const Tally, value, who->sheet->values)
        text_append(numbers, " · ", "%s %lld", value->name, value->value);
    EACH_TRAIT (trait, who)
        text_append(traits, " · ", "%s %lld", trait->name, trait->max_intensity);
    texts_add(creation->summary, "%s", numbers->str);
    if (traits->len > 0)
        texts_add(creation->summary, "%s", traits->str);
    g_autoptr(GPtrArray) own = list_names(who->sheet->abilities);
    if (own->len > 0)
        g_ptr_array_add(creation->summary, texts_join(own, ", "));
    EACH (const Manifestation, source, who->sheet->manifestations) {
        g_autoptr(GPtrArray) names = list_names(source->abilities);
        g_autofree char *list = texts_join(names, ", ");
        texts_add(creation->summary, "%s, %lld%s: %s", source->name, source->bond,
                  TIER_NAMES[source->tier], list);
    }
    if (!character_has_attack(table, who))
        texts_add(creation->cautions, "%s has no attack", who->name);
}

static void foresee(const Drafting *drafting)
{
    Creation *creation = drafting->creation;
    const Act act = {creation->who ? ACT_REMAKE : ACT_CREATE, creation->who, .name = creation->name,
                     .recipe = drafting->recipe};
    GError *error = NULL;
    const Character *who = NULL;
    g_autoptr(Table) table = table_after(drafting, drafting->recipe, &who, &error);
    offer_set(&creation->make, drafting->sight.table, &act, ASKS_NOTHING);
    offer_bar(&creation->make, error);
    /* Until the Manifestation has an ability, the rest is shown without it. */
    if (!table && drafting->recipe->powers->len == 0) {
        text_set(&drafting->recipe->manifestation, NULL);
        table = table_after(drafting, drafting->recipe, &who, NULL);
    }
    if (table)
        summarise(creation, table, who);
    for (guint i = creation->steps->len; i-- > 0;) {
        const CreationStep *step = creation->steps->pdata[i];
        if (step->why_not)
            text_set(&creation->make.why_not, step->why_not);
    }
}

static bool is_unprepared(const World *world)
{
    const Template *base = &world->base;
    return world->conditions->len + world->encounters->len + world->terrain->len +
               world->maps->len + base->stats->len + base->attributes->len + base->skills->len +
               base->values->len ==
           0;
}

void creation_work_out(Creation *creation, Sight sight)
{
    const Character *newcomer = table_character(sight.table, creation->who);
    g_autoptr(GPtrArray) earlier = knobs_take(&creation->steps);
    g_autoptr(Record) blank = record_new(&RECIPE_SCHEMA, NULL);
    g_autoptr(Record) recipe = record_new(&RECIPE_SCHEMA, NULL);
    const Drafting drafting = {creation,
                               sight,
                               sight.table->world,
                               earlier,
                               newcomer ? &newcomer->recipe : (const Recipe *)blank,
                               (Recipe *)recipe};
    g_ptr_array_set_size(creation->summary, 0);
    g_ptr_array_set_size(creation->cautions, 0);
    record_reset(&creation->make.record);
    record_reset(&creation->stock.record);
    GError *error = NULL;
    if ((creation->who && !newcomer && !fail(&error, "No longer at the table")) ||
        !world_can_make_characters(drafting.world, &error)) {
        offer_bar(&creation->make, error);
        creation->stock_is_safe = is_unprepared(drafting.world);
        if (sight.viewer == VIEWER_GM && !creation->who)
            offer_set(&creation->stock, sight.table, &(Act){ACT_LOAD, .name = "library"},
                      ASKS_NOTHING);
        return;
    }
    if (!creation->manifestation || !*g_strstrip(creation->manifestation))
        text_set(&creation->manifestation, drafting.former->manifestation
                                               ? drafting.former->manifestation
                                               : USUAL_MANIFESTATION);
    add_steps(&drafting);
    foresee(&drafting);
}
