#include "view/drafts/shaping.h"

#include "base/ids.h"
#include "base/limits.h"
#include "game/acts/act_odds.h"
#include "game/acts/reading.h"
#include "game/acts/targets.h"
#include "game/acts/uses.h"
#include "game/tatha/plan.h"
#include "game/time/order.h"
#include "view/drafts/act_line.h"
#include "view/drafts/drafting.h"
#include "view/drafts/plotting.h"
#include "view/drafts/real_dice.h"
#include "view/log/account.h"
#include "view/sheet/amounts.h"
#include "view/sheet/effects.h"

/* The act that a Shape stands for, with the lists that it borrows. */
typedef struct {
    Act act;
    GPtrArray *steps;
    GArray *pushes;
} Drafted;

static void drafted_clear(Drafted *drafted)
{
    g_ptr_array_unref(drafted->steps);
    g_array_unref(drafted->pushes);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Drafted, drafted_clear)

static Drafted draft(const Shape *shape, const Character *who)
{
    GPtrArray *steps = list_new();
    GArray *pushes = g_array_new(FALSE, FALSE, sizeof(Push));
    EACH (const Knob, knob, shape->knobs) {
        const Trait *trait = knob->kind == KNOB_INTENSITY ? character_trait(who, knob->name) : NULL;
        if (trait && knob->value != trait->selected.intensity)
            g_array_append_vals(pushes, &(Push){trait->name, effort_plain(knob->value)}, 1);
        else if (knob->kind != KNOB_RANK && knob->kind != KNOB_INTENSITY && knob->value > 0)
            APPEND(Tally, steps, &STEP_SCHEMA, knob->name)->value = knob->value;
    }
    const Act act = {shape->source ? ACT_POWER : ACT_USE,
                     who->id,
                     .name = shape->name,
                     .source = shape->source,
                     .rank = shape->rank,
                     .steps = steps,
                     .pushes = pushes};
    return (Drafted){act, steps, pushes};
}

static const Ability *ability_of(const Shape *shape, const Character *who)
{
    if (!who || (shape->source && !list_find(who->sheet->manifestations, shape->source)))
        return NULL;
    return act_ability(who, &(Act){.name = shape->name, .source = shape->source});
}

static void lay_knobs(Shape *shape, const GPtrArray *earlier, const Character *who,
                      const Ability *ability)
{
    g_autofree char *owned = g_strdup_printf("owned at %lld", ability->rank);
    g_autoptr(GPtrArray) traits = ability_chain_traits(who, ability);
    if ((traits->len == 0 && !shape->source) || ability_unit(ability) > 0) {
        Knob *rank = knobs_add(shape->knobs, earlier, "rank", LIMIT_RANK, owned);
        rank->kind = KNOB_RANK;
        rank->least = 1;
    }
    EACH (const Tally, most, ability->variables)
        knobs_add(shape->knobs, earlier, most->name, most->value, "variable: a rank more a step")
            ->kind = KNOB_VARIABLE;
    EACH (const Tally, most, ability->restrictions)
        knobs_add(shape->knobs, earlier, most->name, most->value,
                  "restriction: priced a rank less a step");
    EACH (const Trait, trait, traits) {
        Knob *knob = knobs_add(shape->knobs, earlier, trait->name, trait->max_intensity,
                               "intensity, for this act alone");
        knob->kind = KNOB_INTENSITY;
        knob->value = list_find(earlier, trait->name) ? knob->value : trait->selected.intensity;
    }
}

static void list_candidates(Shape *shape, const Table *table, const Character *who,
                            const Ability *ability)
{
    const Reach reach = ability_reach(ability);
    const Character *likeliest = target_likeliest(table, who, ability);
    FEW_NEW(intended);
    targets_on_side(&intended, table, who,
                    ability_helps(table, who, ability) ? REACH_ALLIES : REACH_ENEMIES);
    g_autoptr(GPtrArray) order = table_order(table);
    shape->several = reach != REACH_ONE;
    shape->whole_side = reach >= REACH_ALLIES;
    shape->likeliest = likeliest ? likeliest->id : 0;
    for (int first = 1; first >= 0 && reach != REACH_SELF; first--)
        EACH (const Character, other, order) {
            if (g_ptr_array_find(&intended.list, other, NULL) != first)
                continue;
            TargetChoice *candidate =
                APPEND(TargetChoice, shape->candidates, &TARGET_CHOICE_SCHEMA, other->name);
            candidate->id = other->id;
            candidate->intended = first;
        }
}

/* A whole side goes unnamed, which keeps the line short however many it holds. */
static bool names_its_targets(Shape *shape, const Table *table)
{
    guint intended = 0;
    for (guint i = shape->targets->len; i-- > 0;)
        if (!table_character(table, g_array_index(shape->targets, Whole, i)))
            g_array_remove_index(shape->targets, i);
    EACH (const TargetChoice, candidate, shape->candidates) {
        if (candidate->intended != shape_has_target(shape, candidate->id))
            return shape->targets->len > 0;
        intended += candidate->intended;
    }
    return intended > 0 && !shape->whole_side;
}

/* The ids of those of its kind who could use the same ability now. */
static GArray *able_kin(const Shape *shape, const Table *table, const Character *who)
{
    enum { MOST_ON_A_LINE = 40 };
    GArray *kin = ids_new();
    g_autoptr(GPtrArray) order = table_order(table);
    EACH (const Character, other, order) {
        const Ability *ability =
            are_kin(who, other) && character_takes_part(other) ? ability_of(shape, other) : NULL;
        if (ability && kin->len < MOST_ON_A_LINE &&
            ability_can_use(table, other, ability, ability->rank, NULL))
            ids_add(kin, other->id);
    }
    return kin;
}

static void describe_use(Shape *shape, const Table *table, const Act *act, Ranking ranking)
{
    const Character *who = table_character(table, shape->who);
    const Ability *ability = ability_of(shape, who);
    Reading reading;
    reading_of_ability(&reading, table, who, ability, act);
    g_autofree char *words = ability_words(&reading);
    g_autofree char *caution = ability_caution(&reading);
    g_autofree char *price =
        ability_unit(ability) > 0 ? ability_price_text(ability, ranking.cost) : NULL;
    text_set(&shape->text, *words ? words : ability->text);
    text_set(&shape->caution, caution);
    text_set(&shape->price, price);
}

static void name_use(Shape *shape, Sight sight)
{
    g_autoptr(GArray) mentions = g_array_new(FALSE, FALSE, sizeof(Mention));
    EACH_ID (target, sight.table, shape->targets) {
        const Mention named = mention(target);
        g_array_append_val(mentions, named);
    }
    g_autofree char *names = mentions_text(mentions, sight.viewer);
    g_autofree char *label =
        shape->falls_short
            ? g_strconcat("Only close in", *names ? " on " : NULL, names, NULL)
            : g_strconcat("Use ", shape->name, shape->candidates->len ? " on " : NULL,
                          *names ? names : "nobody", NULL);
    record_rename(&shape->use.record, label);
    text_set(&shape->use.price, shape->falls_short ? NULL : shape->price);
}

void shape_work_out(Shape *shape, Sight sight)
{
    const Character *who = table_character(sight.table, shape->who);
    const Ability *ability = ability_of(shape, who);
    g_autoptr(GPtrArray) earlier = knobs_take(&shape->knobs);
    record_reset(&shape->use.record);
    record_reset(&shape->offer.record);
    g_ptr_array_set_size(shape->candidates, 0);
    if (!ability)
        return;
    lay_knobs(shape, earlier, who, ability);
    list_candidates(shape, sight.table, who, ability);

    g_auto(Drafted) use = draft(shape, who);
    shape_measure(shape, sight, &use.act, ability);
    Ranking ranking = {ability->rank, ability->rank};
    ability_ranking(ability, &use.act, ability->rank, &ranking, NULL);
    EACH (Knob, knob, shape->knobs)
        knob->value = knob->kind == KNOB_RANK ? ranking.rank : knob->value;
    describe_use(shape, sight.table, &use.act, ranking);
    g_autoptr(GArray) kin = able_kin(shape, sight.table, who);
    const bool is_new = shape->kin == 0;
    if (is_new)
        shape->together = table_rules(sight.table)->group_initiative;
    shape->kin = kin->len;
    use.act.band = shape->together && kin->len > 1 ? kin : NULL;
    use.act.others = names_its_targets(shape, sight.table) ? shape->targets : NULL;
    shape_plot(shape, sight, &use.act, ability);
    g_autoptr(GArray) faces =
        use.act.band ? NULL : real_dice_work_out(shape->dice, &shape->next_die, sight, use.act);
    shape->takes_dice = faces || shape->next_die.name;
    use.act.faces = faces;
    offer_set(&shape->use, sight.table, &use.act, ASKS_NOTHING);
    name_use(shape, sight);
    g_autoptr(GPtrArray) owners = plan_owners(sight.table, shape->name);
    if (list_find(who->sheet->abilities, shape->name) && ability_unit(ability) > 0 &&
        !ability->when && (owners->len > 1 || who->closed))
        offer_set(&shape->offer, sight.table,
                  &(Act){ACT_OFFER, who->id, .name = ability->name, .rank = ranking.cost},
                  ASKS_NOTHING);
}

/* A margin is over a defence, which is a secret. */
static char *blind_odds_text(const Character *who, const Ability *ability, double mean)
{
    g_autoptr(GPtrArray) chain = ability_chain(who, ability);
    EACH (const Ability, link, chain)
        if (ability_effect(link)->reads_margin)
            return g_strdup("");
    return mean > 0 ? g_strdup_printf("about %.1f if it lands, before defences", mean)
                    : g_strdup("");
}

static char *known_odds_text(const Ability *ability, const Remarks *remarks, double mean,
                             bool standing)
{
    GString *text = g_string_new("");
    if (ability->save)
        g_string_printf(text, "saves %3d%%", chance_percent(1 - remarks->hit));
    else if (remarks->hit <= 0)
        return g_string_free(g_string_append(text, "can't hit: its defence is too high"), FALSE);
    else if (ability->attack || remarks->hit < 1)
        g_string_printf(text, "hits %3d%%", chance_percent(remarks->hit));
    if (mean > 0)
        text_append(text, " · ", "deals %4.1f", mean);
    if (mean > 0 && standing)
        text_append(text, " · ", "drops it %3d%%", chance_percent(remarks->down));
    if (remarks->healed > 0)
        text_append(text, " · ", "heals %4.1f", remarks->healed);
    return g_string_free(text, FALSE);
}

char *shape_odds_text(const Shape *shape, Sight sight, Whole target)
{
    const Character *who = table_character(sight.table, shape->who);
    const Character *other = table_character(sight.table, target);
    const Ability *ability = ability_of(shape, who);
    if (!ability || !other)
        return NULL;
    g_auto(Drafted) use = draft(shape, who);
    g_autoptr(GPtrArray) series = series_list_new();
    if (!act_odds(series, sight.table, &use.act, other, !viewer_sees_numbers(sight.viewer, other),
                  NULL))
        return NULL;
    const Series *odds = series->pdata[0];
    const double mean = distribution_moments(odds->odds).mean;
    g_autofree char *text = odds->remarks.of_act
                                ? known_odds_text(ability, &odds->remarks, mean, !other->down)
                                : blind_odds_text(who, ability, mean);
    return g_strconcat(text, *text && odds->remarks.without_triggers ? " · before triggers" : "",
                       NULL);
}
