#include "game/acts/sum.h"

#include "base/limits.h"

static void keep_part(Sum *sum, const Event *part)
{
    if (!sum->parts.events)
        sum->parts = chronicle_new();
    tell_part(&sum->parts.listener, part);
}

#define add_part(sum, scene, ...)                                                                  \
    (wants_detail((scene)->listener) ? keep_part(sum, &(Event){.kind = __VA_ARGS__}) : (void)0)

/* One amount, rolled once. */
typedef struct {
    Whole total, natural;
    Roll *roll; /* NULL unless it is to be told */
    bool has_dice, is_compound, read_secret;
} Throw;

static void throw_clear(Throw *thrown)
{
    if (thrown->roll)
        roll_free(thrown->roll);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Throw, throw_clear)

static const char *throw_text(const Throw *thrown)
{
    return thrown->roll ? thrown->roll->working.text->str : NULL;
}

static bool explore_amount(Throw *thrown, const Scope *scope, const Expression *amount)
{
    Scene *scene = scope->scene;
    const Ability *ability = scope->ability;
    const bool needs_d20 =
        ability && !scope->has_attack &&
        ((ability->attack && table_rules(scene->table)->criticals) ||
         ability_effect(ability)->reads_natural || ability_otherwise(ability)->reads_natural);
    return needs_d20 ? explorer_natural(scene->explorer, amount, &thrown->total, &thrown->natural,
                                        &scene->error)
                     : explorer_total(scene->explorer, amount, &thrown->total, &scene->error);
}

static bool is_players_own(const Scene *scene, const Character *who)
{
    return character_answers_to(who, scene->actor);
}

static void roll_amount(Throw *thrown, Scene *scene, const Expression *amount, bool players_own)
{
    if (scene->roller) {
        scene->roller->typed.paused = scene->actor != VIEWER_GM && !players_own;
        roller_share_out_sum(scene->roller, amount);
    }
    thrown->roll = wants_detail(scene->listener) ? roll_new(amount, scene->roller) : NULL;
    const Roll roll = thrown->roll ? *thrown->roll : roll_unwritten(amount, scene->roller);
    thrown->total = roll.total;
    thrown->natural = roll.natural;
}

/* A player's real dice stand only for rolls that are known to be that player's. */
static bool throw_amount(Throw *thrown, const Scope *scope, const Expression *written,
                         bool players_own)
{
    Scene *scene = scope->scene;
    Scope reading = *scope;
    BOUND_ROOM(room);
    const Expression *amount = expression_bind(written, &reading.namer, &room, &scene->error);
    if (!amount || !scene_may_roll(scene, amount->dice))
        return false;
    thrown->has_dice = amount->dice > 0;
    thrown->is_compound = amount->term->kind != TERM_NUMBER;
    thrown->read_secret = reading.read_secret;
    bool thrown_well = true;
    if (scene->explorer)
        thrown_well = explore_amount(thrown, scope, amount);
    else if (scene->luck != LUCK_ROLLED)
        thrown_well = scene_roll(scene, amount, scope->favour, &thrown->total);
    else
        roll_amount(thrown, scene, amount, players_own);
    thrown->total = CLAMP(thrown->total, -LIMIT_STAT, LIMIT_STAT);
    return thrown_well;
}

static void start(Sum *sum, const Scope *scope, const Throw *thrown, EventKind part)
{
    sum->total = thrown->total;
    sum->natural = thrown->natural;
    sum->has_dice = thrown->has_dice;
    sum->is_compound = thrown->is_compound;
    sum->secret = sum->read_secret = thrown->read_secret;
    add_part(sum, scope->scene, part, .who = mention(scope->who), .text = throw_text(thrown),
             .secret = sum->secret);
}

bool sum_roll(Sum *sum, const Scope *scope, const Expression *amount, EventKind part)
{
    if (part == PART_AGAINST)
        scene_roll_for(scope->scene, (DiePurpose){.use = DIE_FOR_AGAINST, scope->who->name});
    g_auto(Throw) thrown = {0};
    if (!throw_amount(&thrown, scope, amount, is_players_own(scope->scene, scope->who)))
        return false;
    start(sum, scope, &thrown, part);
    return true;
}

bool sum_roll_level(const Scope *scope, const Clause *clause, Whole *level)
{
    if (!clause->level)
        return true;
    g_auto(Sum) sum = {0};
    const bool rolled = sum_roll(&sum, scope, clause->level, PART_WORKING);
    *level = MAX(sum.total, 0);
    return rolled;
}

/* The source of each Edge that a test has. One that players know of is preferred. */
typedef struct {
    const char *source[3];
    bool secret[3];
} Edges;

static void note_edge(Edges *edges, Edge edge, const Influence *influence, bool veiled)
{
    if (edges->source[edge] && !edges->secret[edge])
        return;
    edges->source[edge] = influence->source;
    edges->secret[edge] = influence->secret || veiled;
}

static Edge edge_of(const Scope *scope, const Character *target, Edges *edges)
{
    const Scene *scene = scope->scene;
    INFLUENCES_NEW(own, scene->table, scope->who, scene->rehearsing);
    EACH_INFLUENCE (influence, &own) {
        const Addend *addend = influence->gives->addends[target ? ADDS_ATTACKS : ADDS_SAVES];
        if (addend)
            note_edge(edges, addend->edge, influence, false);
    }
    if (target) {
        INFLUENCES_NEW(theirs, scene->table, target, scene->rehearsing);
        EACH_INFLUENCE (influence, &theirs)
            note_edge(edges, influence->gives->attacked, influence,
                      target->closed && target != scope->who && !influence->condition);
    }
    if (!edges->source[EDGE_ADVANTAGE] == !edges->source[EDGE_DISADVANTAGE])
        return EDGE_NONE;
    return edges->source[EDGE_ADVANTAGE] ? EDGE_ADVANTAGE : EDGE_DISADVANTAGE;
}

/* Of equal totals, the d20 decides, as it may be a critical. */
static bool is_higher(const Throw *one, const Throw *other)
{
    return one->total != other->total ? one->total > other->total : one->natural > other->natural;
}

bool sum_roll_test(Sum *sum, const Scope *scope, const Expression *amount, const Character *target)
{
    Scene *scene = scope->scene;
    const bool own = is_players_own(scene, scope->who);
    Edges edges = {0};
    const Edge edge = edge_of(scope, target, &edges);
    g_auto(Throw) first = {0};
    g_auto(Throw) second = {0};
    const char *name = scope->ability ? scope->ability->name : NULL;
    if (target && scene->roller)
        roller_start_attack(scene->roller);
    scene_roll_for(scene, (DiePurpose){.use = target ? DIE_FOR_ATTACK : DIE_FOR_SAVE,
                                       scope->who->name,
                                       name,
                                       target ? target->name : NULL});
    if (!throw_amount(&first, scope, amount, own))
        return false;
    const bool twice = edge != EDGE_NONE && first.has_dice;
    scene_roll_for(
        scene,
        (DiePurpose){.use = DIE_FOR_EDGE, scope->who->name, edges.source[edge], EDGE_NAMES[edge]});
    if (twice && !throw_amount(&second, scope, amount, own && !edges.secret[edge]))
        return false;
    const bool swapped =
        twice && (edge == EDGE_ADVANTAGE ? is_higher(&second, &first) : is_higher(&first, &second));
    start(sum, scope, swapped ? &second : &first, PART_WORKING);
    if (twice)
        add_part(sum, scene, PART_EDGE, .who = mention(scope->who), .word = EDGE_NAMES[edge],
                 .thing = edges.source[edge], .total = swapped ? first.total : second.total,
                 .secret = edges.secret[edge] || sum->secret);
    return sum_add_modifiers(sum, scene, scope->who, target ? ADDS_ATTACKS : ADDS_SAVES);
}

bool sum_add_modifiers(Sum *sum, Scene *scene, const Character *bearer, Adds which)
{
    INFLUENCES_NEW(influences, scene->table, bearer, scene->rehearsing);
    EACH_INFLUENCE (influence, &influences) {
        const Addend *addend = influence->gives->addends[which];
        if (!addend || !addend->amount)
            continue;
        const Scope scope = scope_of_influence(scene, influence);
        scene_roll_for(scene,
                       (DiePurpose){.use = DIE_FOR_MODIFIER, bearer->name, influence->source});
        g_auto(Throw) thrown = {0};
        if (!throw_amount(&thrown, &scope, addend->amount,
                          is_players_own(scene, bearer) && !influence->secret))
            return false;
        if (thrown.total == 0 && !thrown.has_dice)
            continue;
        const bool secret = influence->secret || thrown.read_secret;
        sum->total += thrown.total;
        sum->is_modified = sum->is_modified || !secret;
        sum->secret = sum->secret || secret;
        add_part(sum, scene, which == ADDS_TAKES ? PART_SHIELD : PART_MODIFIER,
                 .who = mention(bearer), .thing = influence->source, .amount = thrown.total,
                 .text = thrown.has_dice && influence->owner->side == bearer->side
                             ? throw_text(&thrown)
                             : NULL,
                 .secret = secret);
    }
    return true;
}

void sum_tell_parts(const Sum *sum, Scene *scene)
{
    if (sum->parts.events)
        chronicle_retell(&sum->parts, scene->listener);
}

void sum_tell(const Sum *sum, Scene *scene, const Character *whose)
{
    sum_tell_parts(sum, scene);
    if (sum->is_compound || sum->is_modified || sum->secret)
        tell_also(scene, PART_SUM, .who = mention(whose), .total = sum->total,
                  .secret = sum->secret);
}
