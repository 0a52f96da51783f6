#include "game/acts/resolver.h"

#include "base/limits.h"
#include "game/acts/reading.h"
#include "game/acts/sum.h"
#include "game/acts/targets.h"
#include "game/acts/verbs.h"
#include "game/acts/verdict.h"
#include "game/intensity/checks.h"
#include "game/manifest/casting.h"
#include "game/reports.h"
#include "game/triggers/allowance.h"
#include "game/triggers/cues.h"

/* The dice of one clause that were rolled for all targets, as places among the move's faces. */
typedef struct {
    guint first, end;
    Whole told; /* the total that the log last showed for it, or UNSET */
} Shared;

typedef struct {
    Scene *scene;
    const Use *use;
    Scope scope;
    PowerThrow power;
    const GPtrArray *does, *otherwise; /* of Clause */
    Shared *shared;     /* one for each clause of `does`, or NULL if each target has its own dice */
    Few struck, spared; /* the targets so far */
    Scope first_struck;
} Resolution;

static void resolution_clear(Resolution *resolution)
{
    few_clear(&resolution->struck);
    few_clear(&resolution->spared);
    g_free(resolution->shared);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Resolution, resolution_clear)

static bool is_first_deal(const GPtrArray *clauses, guint index)
{
    EACH (const Clause, clause, clauses)
        if (clause->verb == VERB_DEAL && !clause->to_self)
            return clause_at == index;
    return false;
}

static bool roll_clause(Sum *sum, const Scope *scope, const GPtrArray *clauses, guint index)
{
    Clause room;
    const Clause *clause =
        clause_as_meant(clauses->pdata[index], scope, scope->scene->table->world, &room);
    const bool twice = scope->critical && clause->verb == VERB_DEAL && !clause->to_self;
    if (!clause->amount)
        return true;
    if (twice && !clause->critical)
        return refuse(scope->scene, "The limit is %s dice in a roll", whole_text(LIMIT_DICE).text);
    scene_roll_for(scope->scene, (DiePurpose){.use = DIE_FOR_EFFECT,
                                              scope->who->name,
                                              scope->ability->name,
                                              VERBS[clause->verb].name});
    roller_roll_for(scope->scene->roller, CLAIM_OF_SUM);
    const bool rolled =
        sum_roll(sum, scope, twice ? clause->critical : clause->amount, PART_WORKING);
    roller_roll_for(scope->scene->roller, 0);
    if (!rolled)
        return false;
    sum->total = MAX(sum->total, 0);
    return !is_first_deal(clauses, index) ||
           sum_add_modifiers(sum, scope->scene, scope->who, ADDS_DEALS);
}

/* Only the faces are kept, as armor gives each target its own Power to add them to. */
static bool roll_for_all(Resolution *resolution)
{
    Scene *scene = resolution->scene;
    Listener *listener = g_steal_pointer(&scene->listener);
    Scope scope = resolution->scope;
    bool rolled = true;
    scope.reading = power_throw_read(scene, &resolution->power, resolution->use->targets->pdata[0]);
    resolution->shared = g_new(Shared, resolution->does->len);
    for (guint i = 0; rolled && i < resolution->does->len; i++) {
        g_auto(Sum) sum = {0};
        const guint first = scene->roller->faces->len;
        rolled = roll_clause(&sum, &scope, resolution->does, i);
        resolution->shared[i] = (Shared){first, scene->roller->faces->len, UNSET};
    }
    scene->listener = listener;
    return rolled;
}

static bool amount_of(Resolution *resolution, const Scope *scope, const GPtrArray *clauses,
                      guint index, Whole *amount)
{
    Scene *scene = resolution->scene;
    const Clause *clause = clauses->pdata[index];
    Shared *shared =
        resolution->shared && clauses == resolution->does ? &resolution->shared[index] : NULL;
    g_auto(Sum) sum = {0};
    if (shared)
        roller_echo(scene->roller, shared->first, shared->end);
    const bool rolled = roll_clause(&sum, scope, clauses, index);
    if (shared)
        roller_echo(scene->roller, 0, 0);
    *amount = sum.total;
    const bool plain = !sum.has_dice && !sum.is_modified && (!sum.is_compound || scope->has_power);
    if (!rolled || !wants_detail(scene->listener) || (plain && !sum.secret) ||
        (shared && shared->told == sum.total))
        return rolled;
    tell(scene, scope->who, EVENT_BLOW, .thing = scope->ability->name,
         .word = VERBS[clause->verb].name, .secret = plain || sum.read_secret);
    sum_tell(&sum, scene, scope->who);
    if (shared)
        shared->told = sum.total;
    return true;
}

static bool has_just_fallen(const Character *who)
{
    return who->health == HEALTH_DOWN && !who->down;
}

static bool can_play(const Table *table, const Use *use, GError **error)
{
    return use->by_itself
               ? ability_can_play_itself(use->who, use->ability, error)
               : ability_can_use(table, use->who, use->ability, use->ranking.cost, error);
}

/* After a player's test, a refusal would tell how it went and then take the move back. */
static bool set_off(Resolution *resolution, const Clause *clause, const GPtrArray *targets)
{
    Scene *scene = resolution->scene;
    const Use *outer = resolution->use;
    const Ability *ability = character_ability(outer->who, clause->name);
    if (!ability || outer->depth >= LIMIT_USES)
        return refuse(scene, "%s can't use %s from %s", outer->who->name, clause->name,
                      outer->ability->name);
    FEW_NEW(self);
    few_add(&self, outer->who);
    FEW_NEW(standing);
    EACH (const Character, target, targets)
        if (scene->rehearsing || !has_just_fallen(target) ||
            ability_helps(scene->table, outer->who, ability))
            few_add(&standing, target);
    const bool on_self = clause->to_self || ability_reach(ability) == REACH_SELF;
    if (has_just_fallen(outer->who) || (!on_self && standing.list.len == 0)) {
        scene->cut_short = true;
        return true;
    }
    Use use = {outer->who,
               ability,
               &(Act){.pushes = outer->act->pushes},
               on_self ? &self.list : &standing.list,
               {ability->rank, ability->rank},
               .depth = outer->depth + 1,
               .totals = outer->totals,
               .by_itself = outer->by_itself};
    TARGETING_NEW(caught);
    if (ability->area && use.who->at && !on_self && !scene->explorer) {
        targets_in_area(&caught, scene->table, use.who, ability, standing.list.pdata[0]);
        use.targets = &caught.targets.list;
        use.area = caught.area;
    }
    g_autoptr(GError) obstacle = NULL;
    const bool may_fizzle = scene->explorer || scene_is_past_refusing(scene) || use.by_itself;
    if (may_fizzle && !can_play(scene->table, &use, &obstacle)) {
        tell(scene, use.who, EVENT_FIZZLES, .text = obstacle->message);
        return true;
    }
    return use_play(scene, &use);
}

/* With no attack, a `use` waits until it can take all the targets at once, at one price. */
static bool defers_uses(const Use *use)
{
    return !use->ability->attack && use->targets->len > 1;
}

static bool apply_clause(Resolution *resolution, const Scope *scope, const GPtrArray *clauses,
                         guint index, Impact *impact, Character *target)
{
    Scene *scene = resolution->scene;
    const Clause *clause = clauses->pdata[index];
    if (!scene->explorer && ++scene->clauses > LIMIT_MOVE_CLAUSES)
        return refuse(scene, "That is past the limit of %s clauses in one move",
                      whole_text(LIMIT_MOVE_CLAUSES).text);
    if (clause->verb == VERB_USE) {
        FEW_NEW(one);
        few_add(&one, target);
        return !target || (defers_uses(resolution->use) && !clause->to_self) ||
               set_off(resolution, clause, &one.list);
    }
    Clause room;
    Application application = {clause_as_meant(clause, scope, scene->table->world, &room), target,
                               UNSET, UNSET};
    return (!application.clause->amount ||
            amount_of(resolution, scope, clauses, index, &application.amount)) &&
           sum_roll_level(scope, application.clause, &application.level) &&
           clause_apply(scene, impact, application);
}

static Impact impact_of(const Use *use)
{
    return (Impact){.user = use->who,
                    .name = use->ability->name,
                    .channel = use->channel,
                    .aimed = true,
                    .by_itself = use->by_itself,
                    .area = use->area,
                    .shoves = use->totals->shoves};
}

/* An ability that only sets others off hits if one of them does. */
static bool only_sets_off(const Resolution *resolution)
{
    EACH (const Clause, clause, resolution->does)
        if (clause->verb != VERB_USE && !clause->to_self)
            return false;
    EACH (const Clause, clause, resolution->does)
        if (!clause->to_self)
            return !ability_test(resolution->use->ability);
    return false;
}

static bool lays_on_area(const Use *use, const Clause *clause)
{
    return clause->verb == VERB_LAY && use->area;
}

static bool strike(Resolution *resolution, Character *target)
{
    Scene *scene = resolution->scene;
    const Use *use = resolution->use;
    Scope scope = resolution->scope;
    Verdict verdict;
    if (scope.has_power)
        scope.reading = power_throw_tell(scene, &resolution->power, use->ability->name, target);
    if (!verdict_of_act(&scope, target, &verdict))
        return false;
    if (use->ability->attack)
        cue(scene, target, verdict.spared ? WHEN_MISSED : WHEN_HIT, .other = use->who->id);
    scope.has_attack = use->ability->attack != NULL;
    scope.total = verdict.total;
    scope.margin = verdict.margin;
    scope.natural = verdict.natural;
    scope.margin_is_secret = character_is_veiled(target, use->who->id);
    scope.critical = verdict.critical;
    if (!verdict.spared && resolution->struck.list.len == 0)
        resolution->first_struck = scope;
    few_add(verdict.spared ? &resolution->spared : &resolution->struck, target);

    Impact impact = impact_of(use);
    impact.halved = verdict.spared && ability_otherwise(use->ability)->half;
    const GPtrArray *clauses =
        verdict.spared && !impact.halved ? resolution->otherwise : resolution->does;
    EACH (const Clause, clause, clauses) {
        const bool applies = !clause->to_self && !lays_on_area(use, clause) &&
                             (!impact.halved || VERBS[clause->verb].halves);
        if (applies && !apply_clause(resolution, &scope, clauses, clause_at, &impact, target))
            return false;
    }
    const bool hit = !verdict.spared && !only_sets_off(resolution);
    const bool incidental = use->depth > 0 && target == use->who;
    report_reach(scene, use->who, use->ability->name, target, (ReachReport){hit, impact.dealt});
    use->totals->hit = use->totals->hit || (hit && !incidental);
    use->totals->lost += incidental ? 0 : impact.dealt + impact.drained;
    return true;
}

/* The clauses that waited for all of `targets`: those to self, and uses at several. */
static bool follow_through(Resolution *resolution, const GPtrArray *clauses, const Scope *scope,
                           const GPtrArray *targets)
{
    const Use *use = resolution->use;
    Impact impact = impact_of(use);
    EACH (const Clause, clause, clauses)
        if (targets->len > 0 && clause->verb == VERB_USE && !clause->to_self && defers_uses(use) &&
            !set_off(resolution, clause, targets))
            return false;
    const bool reached_nobody = use->targets->len == 0 && clauses == resolution->does;
    EACH (const Clause, clause, clauses) {
        const bool applies =
            clause->to_self && (targets->len > 0 || (reached_nobody && VERBS[clause->verb].once));
        const bool lays = lays_on_area(use, clause) && clauses == resolution->does;
        if ((applies || lays) &&
            !apply_clause(resolution,
                          targets->len > 0 || reached_nobody ? scope : &resolution->scope, clauses,
                          clause_at, &impact, use->who))
            return false;
    }
    return true;
}

static bool is_called_out(const Use *use, const Scope *scope, const Clause *clause)
{
    if (VERBS[clause->verb].once || lays_on_area(use, clause))
        return false;
    const bool for_want_of_a_map = use->by_itself && use->ability->area && !use->area;
    const bool is_the_gms = clause->verb == VERB_OTHER || clause->verb == VERB_LAY;
    return scope->has_power || for_want_of_a_map || (is_the_gms && !ability_test(use->ability));
}

/* With nobody to reach, a Power roll is still made, and the GM is told what there is to play. */
static bool call_out(Resolution *resolution)
{
    Scope scope = resolution->scope;
    Impact impact = impact_of(resolution->use);
    scope.reading = power_throw_tell(resolution->scene, &resolution->power, impact.name, NULL);
    scope.has_attack = scope.ability->attack != NULL;
    resolution->first_struck = scope;
    EACH (const Clause, clause, resolution->does)
        if (is_called_out(resolution->use, &scope, clause) &&
            !apply_clause(resolution, &scope, resolution->does, clause_at, &impact, NULL))
            return false;
    return true;
}

static bool charge_traits(Scene *scene, const Use *use, const Scope *scope)
{
    FEW_NEW(traits);
    if (!scene->explorer)
        ability_traits(&traits, use->who, use->ability);
    EACH (Trait, trait, &traits.list) {
        const Effort effort = scope_effort(scope, trait);
        const bool excused =
            (use->by_itself || use->who->down) &&
            !check_can_charge(use->who, trait, effort, table_rules(scene->table), NULL);
        if (!excused && !check_charge(scene, use->who, trait, effort))
            return false;
    }
    return true;
}

static void fix_channel(const Use *use, const GPtrArray *struck)
{
    Channel *channel = use->channel;
    for (guint i = 0; use->act->steps && i < use->act->steps->len; i++) {
        const Tally *step = use->act->steps->pdata[i];
        if (step->value > 0)
            OBTAIN(Tally, channel->steps, &STEP_SCHEMA, step->name)->value = step->value;
    }
    channel->eased = MAX(0, use->ranking.rank - channel->rank);
    EACH (const Character, target, struck)
        if (ability_reach(use->ability) != REACH_SELF ||
            (channel->group && ability_gives(use->ability)))
            texts_add(channel->targets, "%s", target->name);
}

static bool begin(Resolution *resolution)
{
    Scene *scene = resolution->scene;
    const Use *use = resolution->use;
    Scope *scope = &resolution->scope;
    *scope = scope_of_ability(use->who, use->ability);
    scope->scene = scene;
    scope->has_attack = false;
    scope->steps = use->act->steps;
    scope->pushes = use->act->pushes;
    scope->rank = use->ranking.rank;
    scope->harm = use->harm;
    if (use->channel || use->ability->instant->len > 0)
        character_derive(use->who, table_rules(scene->table));
    resolution->does = ability_effect(use->ability)->clauses;
    resolution->otherwise = ability_otherwise(use->ability)->clauses;
    return charge_traits(scene, use, scope) &&
           (!scope->has_power ||
            power_throw(scene, use->who, ability_source(use->who, use->ability), use->act,
                        &resolution->power));
}

static bool resolve(Scene *scene, const Use *use)
{
    g_auto(Resolution) resolution = {.scene = scene, .use = use};
    few_start(&resolution.struck);
    few_start(&resolution.spared);
    if (use->channel && use->targets->len > LIMIT_LIST)
        return refuse(scene, "The limit is %s targets for a channel", whole_text(LIMIT_LIST).text);
    if (!begin(&resolution))
        return false;
    const bool shares_dice = use->targets->len > 0 && !use->ability->attack && scene->roller;
    if ((use->targets->len == 0 && !call_out(&resolution)) ||
        (shares_dice && !roll_for_all(&resolution)))
        return false;
    EACH (Character, target, use->targets)
        if (!strike(&resolution, target))
            return false;
    if (use->channel)
        fix_channel(use, &resolution.struck.list);
    Scope after_sparing = resolution.scope;
    after_sparing.has_attack = use->ability->attack != NULL;
    return follow_through(&resolution, resolution.does, &resolution.first_struck,
                          &resolution.struck.list) &&
           follow_through(&resolution, resolution.otherwise, &after_sparing,
                          &resolution.spared.list);
}

bool use_resolve(Scene *scene, Use *use)
{
    const Whole outer = scene->user;
    scene->user = use->who->id;
    if (scene->listener && scene->listener->hear_use)
        scene->listener->hear_use(scene->listener, use->who, use->ability);
    const bool resolved = resolve(scene, use);
    scene->user = outer;
    return resolved;
}

/* A free ability's own first line already says that it was used. */
static bool needs_a_line(const Use *use)
{
    const Ability *ability = use->ability;
    const bool speaks =
        ability_opens_with_power(ability) || (ability->attack && use->targets->len > 0);
    return !speaks || ability_is_item(ability) ||
           ability->instant->len + ability->channel->len > 0 ||
           list_find(use->who->offers, ability->name) ||
           (use->act->steps && use->act->steps->len > 0);
}

bool use_play(Scene *scene, Use *use)
{
    if (!can_play(scene->table, use, &scene->error))
        return false;
    ability_spend_use(use->who, use->ability);
    if (needs_a_line(use)) {
        use->channel = ability_pay(scene, use->who, use->ability, use->ranking);
        tell_steps(scene, use->act->steps);
    }
    if (use->channel && use->targets->len > 0 && ability_reach(use->ability) != REACH_SELF &&
        !ability_test(use->ability))
        EACH (const Character, target, use->targets)
            tell_also(scene, PART_AT, .other = mention(target));
    if (!use_resolve(scene, use))
        return false;
    if (use->depth == 0)
        tell_also(scene, PART_RANK_COST, .who = mention(use->who),
                  .ranks = {use->ranking.rank, use->ranking.cost});
    return true;
}
