#include "game/intensity/effort.h"

Exertion effort_exertion(const Character *who, Trait *trait, const Settings *settings)
{
    return (Exertion){trait, character_balance(who, trait),
                      !who->dead && !routine_lack(&who->routine), settings};
}

static bool sets_pace(const Character *who, const Trait *trait)
{
    return who->pace.skill &&
           (name_equal(who->pace.skill, trait->name) ||
            (who->pace.attribute && name_equal(who->pace.attribute, trait->name)));
}

Whole effort_pace(const Character *who)
{
    Whole total = 0;
    EACH_TRAIT (trait, who)
        total += sets_pace(who, trait) ? trait->selected.intensity : 0;
    return who->pace.steady ? who->pace.steady * !who->down : speed_strides(total);
}

static void tell_giving_out(Scene *scene, const Character *who, const Trait *trait, Whole from)
{
    tell(scene, who, EVENT_GIVES_OUT, .thing = trait->name, .before = from,
         .after = STEADY_INTENSITY);
}

static Payment pass_trait(Scene *scene, Character *who, Trait *trait, Ticks ticks)
{
    Exertion exertion = effort_exertion(who, trait, table_rules(scene->table));
    const Whole selected = trait->selected.intensity;
    const Amount before[POOLS] = {trait->pool[LOW], trait->pool[HIGH]};
    const Payment payment = exertion_pass(&exertion, ticks);
    if (payment.in_ledger) {
        LedgerEntry *entry = OBTAIN(LedgerEntry, who->advocate.ledger, &LEDGER_SCHEMA, trait->name);
        entry->balance = exertion.balance;
        entry->attribute = trait_is_attribute(trait);
        entry->speed = trait->speed;
    }
    const Pool pool = effort_pool(payment.effort);
    if (payment.gave_out && !scene->brief)
        tell_giving_out(scene, who, trait, selected);
    /* The live clock shows payments on the gauges, and would fill the log with them. */
    if (effort_zone(payment.effort) >= ZONE_ENDURANCE && !scene->brief && !scene->live)
        tell(scene, who, trait->pool[pool] || !trait->overdraft ? EVENT_PAYS : EVENT_OVERDRAWS,
             .thing = trait->name, .word = ZONE_NAMES[effort_zone(payment.effort)],
             .before = before[pool], .after = trait->pool[pool]);
    return payment;
}

void effort_pay_checks(Scene *scene, Character *who)
{
    character_relax(who);
    EACH_TRAIT (trait, who)
        if (trait->checked.intensity > STEADY_INTENSITY)
            pass_trait(scene, who, trait, 1);
}

/* All of a character's traits move together, as a pace depends on two of them. */
static Ticks pass_alike(Scene *scene, Character *who, Ticks most)
{
    Ticks ticks = most == 1 ? 1 : routine_alike(&who->routine, who->asleep);
    ticks = MIN(ticks, most);
    EACH_TRAIT (trait, who) {
        if (ticks == 1)
            break;
        const Exertion exertion = effort_exertion(who, trait, table_rules(scene->table));
        const Ticks alike = exertion_alike(&exertion);
        ticks = MIN(ticks, alike);
    }
    Whole pace = 0;
    EACH_TRAIT (trait, who) {
        const Payment payment = pass_trait(scene, who, trait, ticks);
        pace += sets_pace(who, trait) ? payment.effort.intensity : 0;
    }
    who->pace.strides = amount_add(
        who->pace.strides, (who->pace.steady ? effort_pace(who) : speed_strides(pace)) * ticks);
    routine_pass(&who->routine, ticks, who->asleep);
    return ticks;
}

typedef struct {
    Whole max_intensity, endurance;
    bool disabled;
} Standing;

static void tell_step(Scene *scene, const Character *who, const Trait *trait, Aspect aspect,
                      Whole from, Whole to)
{
    if (from != to)
        tell(scene, who, to > from ? EVENT_GROWS : EVENT_WORN_DOWN, .thing = trait->name,
             .word = ASPECT_TITLES[aspect], .before = from, .after = to);
}

static Standing standing_of(const Trait *trait)
{
    return (Standing){trait->max_intensity, trait->endurance, trait->disabled};
}

static void tell_steps_since(Scene *scene, const Character *who, const Trait *trait,
                             Standing before)
{
    tell_step(scene, who, trait, ASPECT_ENDURANCE, before.endurance, trait->endurance);
    tell_step(scene, who, trait, ASPECT_INTENSITY, before.max_intensity, trait->max_intensity);
    if (trait->disabled && !before.disabled)
        tell(scene, who, EVENT_DISABLED, .thing = trait->name);
}

void effort_pass(Scene *scene, Character *who, Ticks ticks)
{
    g_autofree Standing *before =
        g_new0(Standing, who->avatar.attributes->len + who->avatar.skills->len);
    EACH_TRAIT (trait, who)
        before[trait_at] = standing_of(trait);
    while (ticks > 0)
        ticks -= pass_alike(scene, who, ticks);
    if (!scene->brief)
        EACH_TRAIT (trait, who)
            tell_steps_since(scene, who, trait, before[trait_at]);
}

void effort_tell_since(Scene *scene, const Character *who, const Character *before)
{
    EACH_TRAIT (trait, who) {
        const Trait *was = character_trait_at(before, trait_at);
        if (was->selected.intensity > STEADY_INTENSITY && !was->overdraft &&
            trait->selected.intensity == STEADY_INTENSITY)
            tell_giving_out(scene, who, trait, was->selected.intensity);
        tell_steps_since(scene, who, trait, standing_of(was));
    }
}
