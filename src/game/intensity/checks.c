#include "game/intensity/checks.h"

#include "game/acts/remarks.h"
#include "game/intensity/chase.h"
#include "game/intensity/effort.h"
#include "game/intensity/outlook.h"
#include "game/intensity/ties.h"
#include "game/time/timing.h"

static bool can_exert(const Character *who, const Trait *trait, GError **error)
{
    if (trait->disabled)
        return fail(error, "%s's %s is disabled", who->name, trait->name);
    return !who->down || character_can_act(who, error);
}

bool play_intensity(Scene *scene, Character *who, const Act *act)
{
    const Push *push = &g_array_index(act->pushes, Push, 0);
    Trait *trait = character_trait(who, push->trait);
    if ((trait->disabled || push->effort.intensity > 0) && !can_exert(who, trait, &scene->error))
        return false;
    trait->selected = push->effort;
    tell(scene, who, EVENT_SELECTS, .thing = trait->name, .amount = trait->selected.intensity);
    trait_describe_outlook(scene->listener, who, trait, table_rules(scene->table));
    return true;
}

/* One skill and one attribute at most, with the efforts named for them. */
typedef struct {
    Trait *traits[2];
    Effort efforts[2];
    int count;
} Pairing;

static bool pair_up(Scene *scene, Character *who, const Act *act, Pairing *pairing)
{
    EACH_IN (const Push, push, act->pushes) {
        Trait *trait = character_trait(who, push->trait);
        if (pairing->count == 2 || (pairing->count == 1 && trait_is_attribute(pairing->traits[0]) ==
                                                               trait_is_attribute(trait)))
            return refuse(scene,
                          "That takes one skill and one attribute at most, and %s is a second %s",
                          trait->name, trait->schema->noun);
        if (!can_exert(who, trait, &scene->error))
            return false;
        pairing->efforts[pairing->count] =
            push->effort.intensity == UNSET ? trait->selected : push->effort;
        pairing->traits[pairing->count++] = trait;
    }
    return pairing->count > 0 || refuse(scene, "That takes a skill or an attribute");
}

bool check_can_charge(const Character *who, const Trait *trait, Effort effort,
                      const Settings *rules, GError **error)
{
    return can_exert(who, trait, error) &&
           (trait->overdraft || effort_affordable(trait, effort, rules) ||
            fail(error,
                 "%s's %s at %lld costs %s, but its %s pool holds %s; overdraft would allow it",
                 who->name, trait->name, effort.intensity,
                 amount_text(effort_cost(trait, effort, rules)).text,
                 ZONE_NAMES[effort_zone(effort)],
                 amount_text(trait->pool[effort_pool(effort)]).text));
}

bool check_charge(Scene *scene, const Character *who, Trait *trait, Effort effort)
{
    if (!check_can_charge(who, trait, effort, table_rules(scene->table), &scene->error))
        return false;
    trait->checked = effort_higher(trait->checked, effort);
    return true;
}

bool play_check(Scene *scene, Character *who, const Act *act)
{
    const Specialty *specialty = FIND(Specialty, who->avatar.specialties, act->name);
    Pairing pairing = {0};
    if (!pair_up(scene, who, act, &pairing))
        return false;
    Whole total = specialty ? specialty->bonus : 0;
    bool speed = false;
    bool specialty_fits = !specialty || !specialty->of;
    for (int i = 0; i < pairing.count; i++) {
        if (!check_charge(scene, who, pairing.traits[i], pairing.efforts[i]))
            return false;
        total += pairing.efforts[i].intensity;
        speed = speed || pairing.traits[i]->speed;
        specialty_fits = specialty_fits || name_equal(specialty->of, pairing.traits[i]->name);
    }
    if (!specialty_fits)
        return refuse(scene, "%s is a specialty of %s, which this check doesn't use",
                      specialty->name, specialty->of);

    timing_note_act(scene, who, true);
    tell(scene, who, EVENT_CHECKS, .total = total,
         .word = act->number == UNSET   ? NULL
                 : total >= act->number ? "success"
                                        : "failure");
    for (int i = 0; i < pairing.count; i++)
        tell_also(scene, PART_ADDEND, .thing = pairing.traits[i]->name,
                  .amount = pairing.efforts[i].intensity);
    if (specialty)
        tell_also(scene, PART_ADDEND, .thing = specialty->name, .amount = specialty->bonus);
    if (speed)
        tell_also(scene, PART_SPEED, .amount = speed_strides(total));
    tell_verdict(scene, total, act->number);
    return true;
}

const Trait *running_skill(const Character *who)
{
    const Trait *paced = character_trait(who, who->pace.skill);
    EACH_TRAIT (trait, who)
        if (!paced && trait->speed)
            return trait;
    return paced;
}

static bool pace_plainly(Scene *scene, Character *who, Amount speed)
{
    if (running_skill(who))
        return refuse(scene, "%s runs with %s: name it, and its intensity", who->name,
                      running_skill(who)->name);
    who->pace.steady = MAX(1, (Whole)(amount_points(speed) / strides_mph(1) + 0.5));
    return true;
}

static bool pair_up_to_run(Scene *scene, Character *who, const Act *act, Pairing *pairing)
{
    return pair_up(scene, who, act, pairing) &&
           (pairing->traits[0]->speed || pairing->traits[pairing->count - 1]->speed ||
            refuse(scene, "A pace needs a skill that is marked speed, and %s isn't",
                   pairing->traits[0]->name));
}

bool run_charge(Scene *scene, Character *who, const Act *act, Whole *total)
{
    Pairing pairing = {0};
    if (!pair_up_to_run(scene, who, act, &pairing))
        return false;
    for (int i = 0; i < pairing.count; i++) {
        if (!check_charge(scene, who, pairing.traits[i], pairing.efforts[i]))
            return false;
        *total += pairing.efforts[i].intensity;
    }
    return true;
}

static bool pace_with_traits(Scene *scene, Character *who, const Act *act)
{
    Pairing pairing = {0};
    if (!pair_up_to_run(scene, who, act, &pairing))
        return false;
    const int lead = pairing.count == 2 && !pairing.traits[0]->speed;
    for (int i = 0; i < pairing.count; i++)
        pairing.traits[i]->selected = pairing.efforts[i];
    text_set(&who->pace.skill, pairing.traits[lead]->name);
    text_set(&who->pace.attribute, pairing.count == 2 ? pairing.traits[!lead]->name : NULL);
    who->pace.steady = 0;
    return true;
}

bool play_pace(Scene *scene, Character *who, const Act *act)
{
    if (act->number != UNSET && scene->actor != VIEWER_GM)
        return refuse(scene, "Only the GM gives a head start");
    if (act->speed && scene->actor != VIEWER_GM)
        return refuse(scene, "Only the GM gives a plain speed");
    if (!(act->speed ? pace_plainly(scene, who, act->speed) : pace_with_traits(scene, who, act)))
        return false;
    tell(scene, who, EVENT_SETS_PACE, .amount = effort_pace(who));
    if (act->number != UNSET) {
        who->pace.ahead = act->number;
        tell_also(scene, PART_AHEAD, .amount = act->number);
    }
    return true;
}

bool play_leave_chase(Scene *scene, Character *who, const Act *act)
{
    if (!is_in_chase(who))
        return act->in_group || refuse(scene, "%s isn't in a chase", who->name);
    tell(scene, who, EVENT_LEAVES_CHASE, .amount = who->pace.strides);
    Trait *const traits[] = {character_trait(who, who->pace.skill),
                             character_trait(who, who->pace.attribute)};
    for (size_t i = 0; i < G_N_ELEMENTS(traits); i++)
        if (traits[i])
            traits[i]->selected = effort_plain(0);
    record_reset(&who->pace.record);
    return true;
}

bool play_overdraft(Scene *scene, Character *who, const Act *act)
{
    Trait *trait = character_trait(who, act->name);
    trait->overdraft = act->on;
    tell(scene, who, act->on ? EVENT_OVERDRAFT_ON : EVENT_OVERDRAFT_OFF, .thing = trait->name);
    trait_describe_outlook(scene->listener, who, trait, table_rules(scene->table));
    return true;
}

bool play_train(Scene *scene, Character *who, const Act *act)
{
    Trait *trait = character_trait(who, act->name);
    if (!avatar_may_improve(scene->table->world, who, trait->name, &scene->error))
        return false;
    trait->training = act->aspect;
    const bool heeded =
        growth_next_step(trait, LOW, table_rules(scene->table)).aspect == trait->training;
    tell(scene, who, heeded ? EVENT_TRAINS : EVENT_TRAINS_IN_VAIN, .thing = trait->name,
         .word = ASPECT_NAMES[act->aspect]);
    return true;
}

bool play_routine(Scene *scene, Character *who, const Act *act)
{
    if (who->routine.kept == act->on)
        return act->on || act->in_group ||
               refuse(scene, "%s is already off the routine", who->name);
    routine_set(&who->routine, act->on);
    tell(scene, who, act->on ? EVENT_ROUTINE_KEPT : EVENT_ROUTINE_BROKEN);
    return true;
}

bool play_eat(Scene *scene, Character *who, const Act *act)
{
    if (who->dead)
        return act->in_group || character_can_act(who, &scene->error);
    routine_eat(&who->routine);
    tell(scene, who, EVENT_EATS);
    return true;
}

static Whole resumed_intensity(const Trait *trait)
{
    return trait->disabled ? 0 : MIN(trait->fought_at, trait->max_intensity);
}

bool character_can_resume(const Character *who)
{
    EACH_TRAIT (trait, who)
        if (resumed_intensity(trait) > 0 && resumed_intensity(trait) != trait->selected.intensity)
            return !who->down;
    return false;
}

bool play_resume(Scene *scene, Character *who, const Act *act)
{
    if (!character_can_resume(who))
        return act->in_group ||
               refuse(scene, "%s has no intensities from an earlier fight to go back to",
                      who->name);
    EACH_TRAIT (trait, who) {
        g_autoptr(GArray) pushes = g_array_new(FALSE, FALSE, sizeof(Push));
        g_array_append_vals(pushes, &(Push){trait->name, effort_plain(resumed_intensity(trait))},
                            1);
        if (resumed_intensity(trait) > 0 &&
            !play_intensity(scene, who, &(Act){ACT_INTENSITY, who->id, .pushes = pushes}))
            return false;
    }
    return true;
}
