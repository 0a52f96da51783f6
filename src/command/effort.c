/* Commands for Intensity within one life: effort, checks, chases, training and routine. */
#include "table/effort.h"
#include "command/args.h"
#include "table/avatar.h"
#include "table/channels.h"
#include "table/outlook.h"

static const char *const SWITCH[] = {"off", "on", NULL};

static bool can_exert(Call *call, const Character *who, const Trait *trait)
{
    if (trait->disabled)
        return reject(call, "%s's %s is disabled", who->name, trait->name);
    return !who->down || character_can_act(who, &call->scene.error);
}

static bool read_effort(Call *call, const Trait *trait, Effort *effort)
{
    const char *text = arg_word(call, "the intensity");
    return text && effort_parse(trait, call_keep(call, text_excerpt(text)),
                                table_rules(call->scene.table), effort, &call->scene.error);
}

static const char *outlook_of(Call *call, Character *who, const Trait *trait)
{
    outlook_foresee(who, table_rules(call->scene.table));
    return call_keep(call, outlook_text(trait));
}

static bool intensity(Call *call, Character *who)
{
    Trait *trait = arg_trait(call, who);
    if (!trait || !read_effort(call, trait, &trait->selected))
        return false;
    if ((trait->disabled || trait->selected.intensity > 0) && !can_exert(call, who, trait))
        return false;
    detail(&call->scene, who, "%s's %s at %lld: %s", who->name, trait->name,
           trait->selected.intensity, outlook_of(call, who, trait));
    return true;
}

/* One skill and one attribute at most, with the efforts named for them. */
typedef struct {
    Trait *traits[2];
    Effort efforts[2];
    int count;
    const Specialty *specialty;
} Pairing;

static bool pair_trait(Call *call, const Character *who, Trait *trait, Pairing *pairing)
{
    if (pairing->count == 2 || (pairing->count == 1 && trait_is_attribute(pairing->traits[0]) ==
                                                           trait_is_attribute(trait)))
        return reject(call, "That takes one skill and one attribute at most, and %s is a second %s",
                      trait->name, trait->schema->noun);
    Effort *effort = &pairing->efforts[pairing->count];
    pairing->traits[pairing->count++] = trait;
    *effort = trait->selected;
    return can_exert(call, who, trait) &&
           (!arg_sign(call, '@') || read_effort(call, trait, effort));
}

static bool read_check_part(Call *call, const Character *who, Pairing *pairing)
{
    GPtrArray *parts = call_keep_list(call, character_traits(who));
    if (pairing->count > 0 && !pairing->specialty)
        g_ptr_array_extend(parts, who->avatar.specialties, NULL, NULL);
    Record *part = arg_record(call, parts, "trait or specialty", who);
    if (part && part->schema == &SPECIALTY_SCHEMA)
        pairing->specialty = (const Specialty *)part;
    return part &&
           (part->schema == &SPECIALTY_SCHEMA || pair_trait(call, who, (Trait *)part, pairing));
}

static bool charge_check(Call *call, const Character *who, Trait *trait, Effort effort)
{
    const Settings *rules = table_rules(call->scene.table);
    if (!trait->overdraft && !effort_affordable(trait, effort, rules))
        return reject(
            call, "%s's %s at %lld costs %s, but its %s pool holds %s; overdraft would allow it",
            who->name, trait->name, effort.intensity,
            amount_text(effort_cost(trait, effort, rules)).text, ZONE_NAMES[effort_zone(effort)],
            amount_text(trait->pool[effort_pool(effort)]).text);
    trait->checked = effort_higher(trait->checked, effort);
    return true;
}

static void tell_check(Call *call, const Character *who, const char *sum, Whole total, Whole target,
                       bool speed)
{
    const char *verdict =
        target == UNSET ? ""
                        : call_keep(call, g_strdup_printf(" vs %lld: %s", target,
                                                          total >= target ? "success" : "failure"));
    const double mph = strides_mph(speed_strides(total));
    const char *pace = speed ? call_keep(call, g_strdup_printf(" (%g mph)", mph)) : "";
    detail(&call->scene, who, "%s checks %s = %lld%s%s", who->name, sum, total, pace, verdict)
        ->card =
        g_strdup_printf("%s · check\n%s\nTotal %lld%s%s", who->name, sum, total, pace, verdict);
    call_set_result(call, json_pack("{sI so so}", "total", total, "success",
                                    target == UNSET ? json_null() : json_boolean(total >= target),
                                    "mph", speed ? json_real(mph) : json_null()));
}

static bool check(Call *call, Character *who)
{
    Pairing pairing = {0};
    Whole target = UNSET;
    do {
        const bool against = pairing.count > 0 && arg_keyword(call, "vs");
        if (against
                ? !arg_whole(call, "the number to meet", (Range){-LIMIT_STAT, LIMIT_STAT}, &target)
                : !read_check_part(call, who, &pairing))
            return false;
    } while (target == UNSET && arg_more(call));
    g_autoptr(GString) sum = g_string_new("");
    Whole total = 0;
    bool speed = false;
    bool specialty_fits = !pairing.specialty || !pairing.specialty->of;
    for (int i = 0; i < pairing.count; i++) {
        Trait *trait = pairing.traits[i];
        if (!charge_check(call, who, trait, pairing.efforts[i]))
            return false;
        text_append(sum, " + ", "%s %lld", trait->name, pairing.efforts[i].intensity);
        total += pairing.efforts[i].intensity;
        speed = speed || trait->speed;
        specialty_fits = specialty_fits || name_equal(pairing.specialty->of, trait->name);
    }
    if (!specialty_fits)
        return reject(call, "%s is a specialty of %s, which this check doesn't use",
                      pairing.specialty->name, pairing.specialty->of);
    if (pairing.specialty) {
        text_append(sum, " + ", "%s %lld", pairing.specialty->name, pairing.specialty->bonus);
        total += pairing.specialty->bonus;
    }
    tell_check(call, who, sum->str, total, target, speed);
    return true;
}

static bool leave_chase(Call *call, Character *who)
{
    if (!who->pace.skill)
        return call->in_group || reject(call, "%s isn't in a chase", who->name);
    detail(&call->scene, who, "%s leaves the chase after %.0f yards", who->name,
           strides_yards(who->pace.strides));
    or_plainly(&call->scene, who, "%s leaves the chase", who->name);
    record_reset(&who->pace.record);
    return true;
}

static bool pace(Call *call, Character *who)
{
    if (arg_keyword(call, "off"))
        return leave_chase(call, who);
    Pairing pairing = {0};
    do {
        Trait *trait = arg_trait(call, who);
        if (!trait || !pair_trait(call, who, trait, &pairing))
            return false;
    } while (arg_more(call));
    const int lead = pairing.count == 2 && !pairing.traits[0]->speed;
    if (!pairing.traits[lead]->speed)
        return reject(call, "A pace needs a skill that is marked speed, and %s isn't",
                      pairing.traits[0]->name);
    for (int i = 0; i < pairing.count; i++)
        pairing.traits[i]->selected = pairing.efforts[i];
    text_set(&who->pace.skill, pairing.traits[lead]->name);
    text_set(&who->pace.attribute, pairing.count == 2 ? pairing.traits[!lead]->name : NULL);
    detail(&call->scene, who, "%s sets a pace of %g mph", who->name, strides_mph(effort_pace(who)));
    or_plainly(&call->scene, who, "%s is in the chase", who->name);
    return true;
}

static bool overdraft(Call *call, Character *who)
{
    Trait *trait = arg_trait(call, who);
    const int on = trait ? arg_choice(call, SWITCH, "switch") : -1;
    if (on < 0)
        return false;
    trait->overdraft = on;
    detail(&call->scene, who, "%s's %s has overdraft %s: %s", who->name, trait->name, SWITCH[on],
           outlook_of(call, who, trait));
    return true;
}

static bool train(Call *call, Character *who)
{
    Trait *trait = arg_trait(call, who);
    const int aspect = trait ? arg_choice(call, ASPECT_NAMES, "aspect") : -1;
    if (aspect < 0 ||
        !avatar_may_improve(call->scene.table->world, who, trait->name, &call->scene.error))
        return false;
    trait->training = (Aspect)aspect;
    const bool heeded = growth_next_step(trait, LOW).aspect == trait->training;
    detail(&call->scene, who, "%s trains the %s of %s%s", who->name, ASPECT_NAMES[aspect],
           trait->name,
           heeded ? "" : ", but above 16 only bursts raise it, so Endurance still grows");
    return true;
}

static bool routine(Call *call, Character *who)
{
    const int on = arg_choice(call, SWITCH, "switch");
    if (on < 0)
        return false;
    if (who->routine.kept == on)
        return on || call->in_group || reject(call, "%s is already off the routine", who->name);
    routine_set(&who->routine, on);
    detail(&call->scene, who,
           on ? "%s sleeps and eats as usual"
              : "%s is off the routine: only rest and eat count now",
           who->name);
    return true;
}

static bool eat(Call *call, Character *who)
{
    if (who->dead)
        return call->in_group || character_can_act(who, &call->scene.error);
    routine_eat(&who->routine);
    detail(&call->scene, who, "%s eats a good meal", who->name);
    return true;
}

static const Command COMMANDS[] = {
    {"intensity", "WHO TRAIT N",
     "Choose how hard a trait works, as a number or a percentage of its max.",
     "intensity Hale Strength 12", .flags = FOR_PLAYERS, .each = intensity},
    {"check", "WHO TRAIT[@N] [TRAIT[@N]] [SPECIALTY] [vs N]",
     "Add a skill and an attribute. The next tick pays for it.",
     "check Hale Climb@8 Strength@12 vs 18", .flags = FOR_PLAYERS, .each = check},
    {"pace", "WHO SKILL@N [ATTRIBUTE@N] | WHO off", "Run in a chase, covering ground on each tick.",
     "pace Hale Run@12 Strength@8", .flags = FOR_PLAYERS, .each = pace},
    {"overdraft", "WHO TRAIT on|off",
     "Let a trait go on past an empty pool, at the price of distress.", "overdraft Hale Run on",
     .flags = FOR_PLAYERS, .each = overdraft},
    {"train", "WHO TRAIT intensity|endurance", "Choose what a trait's low Eustress buys.",
     "train Hale Climb intensity", .flags = FOR_PLAYERS, .each = train},
    {"routine", "WHO on|off", "Take sleep and meals for granted, or start counting them.",
     "routine party off", .each = routine},
    {"eat", "WHO", "Count one good meal.", "eat party", .flags = FOR_PLAYERS, .each = eat},
    {0},
};
const CommandGroup EFFORT_COMMANDS = {"Intensity: effort", COMMANDS};
