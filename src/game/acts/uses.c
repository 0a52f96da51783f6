#include "game/acts/uses.h"

#include "game/acts/reading.h"
#include "game/acts/targets.h"
#include "game/acts/typed.h"
#include "game/ground/approach.h"
#include "game/ground/shoves.h"
#include "game/intensity/checks.h"
#include "game/manifest/casting.h"
#include "game/roster.h"
#include "game/state/changes.h"
#include "game/teams.h"
#include "game/time/timing.h"
#include "game/triggers/reactions.h"

const Ability *act_ability(const Character *who, const Act *act)
{
    const Manifestation *source = FIND(Manifestation, who->sheet->manifestations, act->source);
    const Ability *ability =
        FIND(Ability, source ? source->abilities : who->sheet->abilities, act->name);
    return ability || source ? ability : FIND(Ability, who->items, act->name);
}

/* A preview that stops at the dice still says what the act costs. */
static bool explain_preview(Scene *scene, const Use *use, bool priced)
{
    if (scene->error->code != FAULT_WOULD_ROLL)
        return false;
    const Manifestation *source = ability_source(use->who, use->ability);
    g_autoptr(GString) text = g_string_new("");
    g_autofree char *price = ability_price_text(use->ability, use->ranking.cost);
    if (priced && ability_unit(use->ability) > 0)
        g_string_printf(text, "%s%s", use->ability->instant->len ? "costs " : "", price);
    if (source) {
        const PowerDice dice =
            build_dice(source->bond, source->tier, table_rules(scene->table)->power_roll);
        text_append(text, ", ", "rolls %lldd%lld", dice.count, dice.sides);
    }
    g_clear_error(&scene->error);
    return past_preview(scene, "%s", text->len ? text->str : use->ability->name);
}

static bool any_is_veiled(const GPtrArray *targets, Viewer viewer)
{
    EACH (const Character, target, targets)
        if (character_is_veiled(target, viewer))
            return true;
    return false;
}

static bool all_are_down(const GPtrArray *targets)
{
    EACH (const Character, target, targets)
        if (target->health != HEALTH_DOWN)
            return false;
    return true;
}

/* Finds what a player's act would be refused for, from only what players know. */
static bool rehearse(Scene *scene, const Use *real)
{
    g_autoptr(Table) table = table_copy(scene->table);
    g_autoptr(Roller) roller = roller_new(0);
    g_autoptr(GPtrArray) targets = g_ptr_array_new();
    Scene trial = {.table = table, .roller = roller, .actor = scene->actor, .rehearsing = true};
    Use use = *real;
    use.who = table_character(table, real->who->id);
    use.ability = act_ability(use.who, real->act);
    use.targets = targets;
    use.totals = &(ActTotals){0};
    EACH (const Character, target, real->targets)
        g_ptr_array_add(targets, table_character(table, target->id));
    roller->ignores_typed = scene->roller && scene->roller->ignores_typed;
    typed_begin(&trial, use.who, use.act);
    if (use_play(&trial, &use) && typed_finish(&trial))
        return true;
    scene->error = trial.error;
    return false;
}

static void note_target(const Use *use)
{
    const Character *target =
        use->targets->len == 1 && use->act->others ? use->targets->pdata[0] : NULL;
    if (target && !are_allies(target, use->who))
        use->who->last_target = target->id;
}

static bool reaches_only(const GPtrArray *targets, const Character *who)
{
    return targets->len == 0 || (targets->len == 1 && targets->pdata[0] == who);
}

bool ability_spends_turn(const Ability *ability)
{
    return !ability_is_channeled(ability) || ability_does(ability) || ability_test(ability);
}

bool ability_is_open_to(Viewer viewer, const Table *table, const Character *who,
                        const Ability *ability, GError **error)
{
    return !ability->when || viewer == VIEWER_GM || reaction_to(table, who, ability->name) ||
           fail(error,
                ability->asks ? "%s is a reaction, and isn't offered just now"
                              : "%s plays by itself",
                ability->name);
}

static bool aim(Targeting *targeting, Scene *scene, const Use *use, const Reaction *offer)
{
    const Ability *ability = use->ability;
    g_assert(ability);
    const Trigger *trigger = ability->compiled.when;
    const Character *other = offer && offer->at ? table_named(scene->table, offer->at) : NULL;
    const GArray *named = use->act->others;
    const bool at_the_other = other && named && named->len == 1 &&
                              g_array_index(named, Whole, 0) == other->id &&
                              ability_is_aimed(ability);
    if (!ability_is_open_to(scene->actor, scene->table, use->who, ability, &scene->error))
        return false;
    if (trigger && !use->act->anyway && !use->act->space &&
        (at_the_other || (!named && (offer || !when_has_other(trigger->kind)))))
        return targets_of_trigger(targeting, scene->table, use->who, ability, other, &scene->error);
    if (trigger && !other && !named && ability_is_aimed(ability) && !use->act->space &&
        !act_uses_area(use->who, use->act, ability))
        return refuse(scene, "Nothing has %s %s, so name its target with at",
                      ability->asks ? "offered" : "set off", ability->name);
    Act act = *use->act;
    g_autoptr(GArray) only_other =
        other && !named && act.anyway && ability_is_aimed(ability) ? ids_new() : NULL;
    if (only_other)
        ids_add(GSIZE_TO_POINTER(act.others = only_other), other->id);
    return targets_of_act(targeting, scene->table, use->who, &act, ability,
                          character_space(use->who), &scene->error);
}

static bool use_from_here(Scene *scene, Character *who, const Act *act)
{
    ActTotals totals = {0};
    const Reaction *offer = reaction_to(scene->table, who, act->name);
    Use use = {who, act_ability(who, act), act, .totals = &totals, .harm = offer ? offer->harm : 0};
    if (!use.ability)
        return refuse(scene, "%s has no %s left", who->name, act->name);
    TARGETING_NEW(targeting);
    use.targets = &targeting.targets.list;
    if (!aim(&targeting, scene, &use, offer) ||
        !ability_ranking(use.ability, act, use.ability->rank, &use.ranking, &scene->error))
        return false;
    use.area = targeting.area;
    if (!reaches_only(use.targets, who) && !may_reach_others(scene, who))
        return false;
    const bool aimed = act->others || ability_reach(use.ability) == REACH_ENEMIES;
    if (scene->acts++ > 0 && aimed && all_are_down(use.targets) &&
        ability_deals_damage(who, use.ability)) {
        scene->cut_short = true;
        return true;
    }
    if (scene->actor != VIEWER_GM && !scene->rehearsing &&
        any_is_veiled(use.targets, scene->actor)) {
        if (!rehearse(scene, &use))
            return false;
        if (!past_preview(scene, "acts on a foe"))
            return explain_preview(scene, &use, true);
        scene->probed = true;
    }
    typed_begin(scene, who, act);
    note_target(&use);
    if (offer)
        g_ptr_array_remove(who->reactions, GSIZE_TO_POINTER(offer));
    else
        timing_note_act(scene, who, ability_spends_turn(use.ability));
    return use_play_out(scene, &use, use_play) || explain_preview(scene, &use, true);
}

static bool can_afford(const Table *table, const Character *who, const Act *act, GError **error)
{
    const Ability *ability = act_ability(who, act);
    Ranking ranking;
    if (!ability)
        return fail(error, "%s has no %s left", who->name, act->name);
    FEW_NEW(traits);
    ability_traits(&traits, who, ability);
    const Scope scope = {.pushes = act->pushes};
    EACH (const Trait, trait, &traits.list)
        if (!who->down &&
            !check_can_charge(who, trait, scope_effort(&scope, trait), table_rules(table), error))
            return false;
    return ability_ranking(ability, act, ability->rank, &ranking, error) &&
           ability_can_use(table, who, ability, ranking.cost, error);
}

static bool has_nobody_left_to_strike(const Scene *scene, const Character *who, const Act *act)
{
    EACH_ID (target, scene->table, act->others)
        if (target->health != HEALTH_DOWN)
            return false;
    return scene->acts > 0 && act->others && ability_deals_damage(who, act_ability(who, act));
}

bool play_use(Scene *scene, Character *who, const Act *act)
{
    if (act->in_group && who->yielded)
        return true;
    if (!who->at)
        return use_from_here(scene, who, act);
    if (has_nobody_left_to_strike(scene, who, act)) {
        scene->cut_short = true;
        return true;
    }
    if (!can_afford(scene->table, who, act, &scene->error))
        return false;
    const Approach approached = approach(scene, who, act, act_ability(who, act));
    if (approached == APPROACH_REFUSED || approached == APPROACH_FOILED)
        return approached == APPROACH_FOILED;
    who = table_touch(scene->table, table_character(scene->table, act->who));
    g_autoptr(GError) obstacle = NULL;
    if (approached == APPROACH_NEEDLESS || can_afford(scene->table, who, act, &obstacle))
        return use_from_here(scene, who, act);
    tell(scene, who, EVENT_FIZZLES, .text = obstacle->message);
    return true;
}

bool use_together(Scene *scene, Use use)
{
    ActTotals totals = {0};
    TARGETING_NEW(targeting);
    if (!targets_of_act(&targeting, scene->table, use.who, use.act, use.ability,
                        character_space(use.who), &scene->error))
        return false;
    use.targets = &targeting.targets.list;
    use.area = targeting.area;
    use.totals = &totals;
    typed_begin(scene, use.who, use.act);
    note_target(&use);
    return use_play_out(scene, &use, use_resolve) || explain_preview(scene, &use, false);
}

bool play_power(Scene *scene, Character *who, const Act *act)
{
    if (act->name)
        return play_use(scene, who, act);
    const Manifestation *source = FIND(Manifestation, who->sheet->manifestations, act->source);
    if (act->space)
        return refuse(scene, "A bare Power roll has no area to aim");
    PowerThrow thrown;
    if (act->others && !may_reach_others(scene, who))
        return false;
    timing_note_act(scene, who, true);
    typed_begin(scene, who, act);
    if ((who->down && !character_can_act(who, &scene->error)) ||
        !power_throw(scene, who, source, act, &thrown))
        return false;
    if (!act->others)
        power_throw_tell(scene, &thrown, source->name, NULL);
    EACH_ID (target, scene->table, act->others)
        power_throw_tell(scene, &thrown, source->name, target);
    if (act->others && source->abilities->len > 0)
        tell(scene, who, EVENT_ONLY_A_ROLL);
    return true;
}
