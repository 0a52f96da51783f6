#include "game/acts/verdict.h"

#include "game/acts/sum.h"
#include "game/reports.h"

enum { BEST_D20 = 20 };

static void tell_sides(Scene *scene, const Sum *left, const Scope *on_left, const Sum *right,
                       const Scope *on_right)
{
    sum_tell(left, scene, on_left->who);
    sum_tell(right, scene, on_right->who);
}

static TestOutcome outcome_of(const Verdict *verdict, bool attack)
{
    if (!attack)
        return verdict->spared ? OUTCOME_SAVED : OUTCOME_FAILED;
    return verdict->critical ? OUTCOME_CRITICAL : verdict->spared ? OUTCOME_MISS : OUTCOME_HIT;
}

static bool make_test(const Scope *user, const Character *target, Verdict *verdict)
{
    Scene *scene = user->scene;
    const Ability *ability = user->ability;
    const bool attack = ability->attack != NULL;
    Scope theirs = scope_moved(*user, target);
    theirs.favour = FAVOUR_GOOD;
    const Scope *on_left = attack ? user : &theirs;
    const Scope *on_right = attack ? &theirs : user;

    g_auto(Sum) left = {0};
    g_auto(Sum) right = {0};
    const bool unknown = scene->rehearsing && character_is_veiled(target, user->who->id);
    const Test *test = ability_compiled_test(ability);
    /* Nothing is read on a foe in a rehearsal. */
    const bool reads_left = attack || !unknown;
    const bool reads_right = !attack || !unknown;
    roller_roll_for(scene->roller, attack ? 0 : target->id);
    const bool rolled =
        !reads_left || sum_roll_test(&left, on_left, test->left, attack ? target : NULL);
    roller_roll_for(scene->roller, 0);
    if (!rolled || (reads_right && !sum_roll(&right, on_right, test->right, PART_AGAINST)))
        return false;

    const Whole natural = attack && table_rules(scene->table)->criticals ? left.natural : 0;
    const bool meets = natural == BEST_D20 || (natural != 1 && left.total >= right.total);
    *verdict = (Verdict){.spared = !unknown && meets != attack,
                         .critical = natural == BEST_D20,
                         .total = left.total,
                         .margin = left.total - right.total,
                         .natural = left.natural};
    if (!wants_detail(scene->listener))
        return true;
    tell(scene, on_left->who, attack ? EVENT_ATTACKS : EVENT_SAVES, .thing = ability->name,
         .other = mention(on_right->who));
    tell_sides(scene, &left, on_left, &right, on_right);
    report_outcome(scene, outcome_of(verdict, attack));
    return true;
}

typedef struct {
    Trial trial;
    const Scope *user;
    const Character *target;
} TestTrial;

/* Rolls that differ only in a number that no clause reads count as one. */
static bool run_test(const Trial *trial, Explorer *explorer, Fate *fate, GError **error)
{
    const TestTrial *test = (const TestTrial *)trial;
    Scene scene = *test->user->scene;
    Scope user = *test->user;
    Verdict verdict;
    scene.explorer = explorer;
    user.scene = &scene;
    if (!make_test(&user, test->target, &verdict)) {
        g_propagate_error(error, scene.error);
        return false;
    }
    const Effect *otherwise = ability_otherwise(user.ability);
    const Effect *effect =
        verdict.spared && !otherwise->half ? otherwise : ability_effect(user.ability);
    *fate = (Fate){{verdict.spared, effect->reads_natural || verdict.critical ? verdict.natural : 0,
                    effect->reads_total ? verdict.total : 0,
                    effect->reads_margin ? verdict.margin : 0}};
    return true;
}

bool verdict_of_act(const Scope *user, const Character *target, Verdict *verdict)
{
    Scene *scene = user->scene;
    *verdict = (Verdict){0};
    if (!ability_compiled_test(user->ability))
        return true;
    if (!scene->explorer) {
        const bool made = make_test(user, target, verdict);
        scene->cut_short = scene->cut_short || verdict->spared;
        return made;
    }
    Fate fate;
    if (!explorer_part(scene->explorer, &(TestTrial){{run_test}, user, target}.trial, &fate,
                       &scene->error))
        return false;
    const bool critical =
        fate.of[1] == BEST_D20 && user->ability->attack && table_rules(scene->table)->criticals;
    *verdict = (Verdict){fate.of[0], critical, fate.of[2], fate.of[3], fate.of[1]};
    return true;
}

bool verdict_of_struggle(const Scope *bearer, const Test *test, bool *ends)
{
    Scene *scene = bearer->scene;

    g_auto(Sum) left = {0};
    g_auto(Sum) right = {0};
    if (!sum_roll(&left, bearer, test->left, PART_WORKING) ||
        !sum_roll(&right, bearer, test->right, PART_AGAINST))
        return false;
    *ends = left.total >= right.total;
    if (scene->brief && !*ends)
        return true;
    tell(scene, bearer->who, EVENT_STRUGGLES, .thing = condition_name(bearer->condition),
         .secret = bearer->condition->secret);
    tell_sides(scene, &left, bearer, &right, bearer);
    report_outcome(scene, *ends ? OUTCOME_ENDS : OUTCOME_HOLDS);
    return true;
}
