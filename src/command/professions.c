/* Commands for discretionary points, and for an avatar's ties to the professions. */
#include "command/args.h"
#include "table/avatar.h"

static const World *world_of(const Call *call)
{
    return call->scene.table->world;
}

static const Template *read_profession(Call *call)
{
    return ARG(Template, call, world_of(call)->professions, "profession", NULL);
}

/* The traits that `who` has come first; then any that the world knows. */
static const char *read_any_trait(Call *call, const Character *who)
{
    GPtrArray *names =
        call_keep_list(call, list_names(call_keep_list(call, character_traits(who))));
    g_autoptr(GArray) matches = names_matching(names, arg_peek_name(call, names, false).text);
    const GPtrArray *known = call_keep_list(call, world_trait_names(world_of(call)));
    const char *typed = arg_peek_name(call, known, true).text;
    EACH (const char, name, known)
        if (!character_trait(who, name) && (matches->len == 0 || name_equal(name, typed)))
            texts_add(names, "%s", name);
    const int index = arg_name_before(call, names, "trait", true);
    return index < 0 ? NULL : names->pdata[index];
}

static bool has_points(Call *call, const Character *who)
{
    return who->avatar.discretionary > 0 ||
           reject(call, "%s has %s, and needs more than 0", who->name,
                  counted(amount_text(who->avatar.discretionary), "discretionary point").text);
}

/* Raises a value, and gives its price. */
static bool raise_by(Call *call, Whole *value, Whole steps, Amount *price)
{
    if (*value + steps > LIMIT_TRAIT)
        return reject(call, "That makes %lld, and the limit is %d", *value + steps, LIMIT_TRAIT);
    *price = purchase_price(*value, *value + steps);
    *value += steps;
    return true;
}

static bool buy(Call *call, Character *who)
{
    const char *name = read_any_trait(call, who);
    const int aspect = name ? arg_choice(call, ASPECT_NAMES, "aspect") : -1;
    Whole steps = 1;
    if (aspect < 0 ||
        (arg_more(call) &&
         !arg_whole(call, "the number of steps", (Range){1, LIMIT_TRAIT}, &steps)) ||
        !avatar_may_improve(world_of(call), who, name, &call->scene.error) ||
        !has_points(call, who))
        return false;
    if (trait_is_doctrine(name) && !character_trait(who, name))
        return reject(call, "%s is learned by study or attend, not bought", name);
    Trait *trait = avatar_learn(world_of(call), who, name);
    Whole *value = trait_aspect(trait, (Aspect)aspect);
    Amount price = 0;
    if (!raise_by(call, value, steps, &price))
        return false;
    if (price > who->avatar.discretionary)
        return reject(call, "That costs %s, and %s has %s",
                      counted(amount_text(price), "point").text, who->name,
                      amount_text(who->avatar.discretionary).text);
    who->avatar.discretionary -= price;
    detail(&call->scene, who, "%s buys %s %s %lld → %lld for %s (%s left)", who->name, name,
           ASPECT_NAMES[aspect], *value - steps, *value, amount_text(price).text,
           amount_text(who->avatar.discretionary).text);
    return true;
}

static bool quest(Call *call, Character *who)
{
    const Template *profession = read_profession(call);
    if (!profession)
        return false;
    Calling *calling = OBTAIN(Calling, who->avatar.professions, &CALLING_SCHEMA, profession->name);
    if (++calling->quest > LIMIT_TRAIT)
        return reject(call, "The limit is %d quest levels", LIMIT_TRAIT);
    detail(&call->scene, who, "%s earns a quest level as %s, which counts from the next spawn",
           who->name, profession->name);
    return true;
}

static bool emeritus(Call *call, Character *who)
{
    Calling *calling = ARG(Calling, call, who->avatar.professions, "profession", who);
    Whole levels = 0;
    if (!calling || !arg_whole(call, "the number of levels", (Range){0, LIMIT_TRAIT}, &levels))
        return false;
    if (levels > calling->quest)
        return reject(call, "Only quest levels become Emeritus, and %s has %lld as %s", who->name,
                      calling->quest, calling->name);
    if (levels < calling->emeritus && call->scene.actor != VIEWER_GM)
        return reject(call, "Only the GM makes a level active again");
    calling->emeritus = levels;
    Whole active = 0;
    EACH (const Calling, other, who->avatar.professions)
        active += calling_active_levels(other);
    if (active == 0)
        return reject(call, "At least one of %s's levels must stay active", who->name);
    detail(&call->scene, who, "%s has %lld Emeritus of %lld as %s", who->name, levels,
           calling_levels(calling), calling->name);
    return true;
}

static bool learn_doctrine(Call *call, Character *who, const Template *group, const char *verb)
{
    const char *name = call_keep(call, doctrine_name(group));
    if (!name_check(name, &call->scene.error))
        return false;
    const bool known = character_trait(who, name) != NULL;
    Trait *doctrine = avatar_learn(world_of(call), who, name);
    Amount unpaid = 0;
    if (!raise_by(call, &doctrine->max_intensity, known, &unpaid))
        return false;
    /* A first lesson gives the skill itself, so the step that it added is the implant's instead. */
    Implant *implant = FIND(Implant, who->avatar.implants, name);
    if (implant && implant->granted) {
        implant->granted = false;
        implant->steps++;
    }
    detail(&call->scene, who, "%s %s: %s is now %lld", who->name, verb, name,
           doctrine->max_intensity);
    return true;
}

static bool study(Call *call, Character *who)
{
    const Template *group = read_profession(call);
    if (!group)
        return false;
    EACH (const Template, own, world_of(call)->professions)
        if (avatar_belongs(who, own) && (own == group || own->any_doctrine))
            return learn_doctrine(call, who, group, "studies");
    return reject(call, "%s is no %s, and can only attend that group's meetings", who->name,
                  group->name);
}

static bool attend(Call *call, Character *who)
{
    const Template *group = read_profession(call);
    const char *mark = group ? call_keep(call, blind_faith_name(group)) : NULL;
    if (!mark || !name_check(mark, &call->scene.error))
        return false;
    Tally *faith = OBTAIN(Tally, who->avatar.marks, &MARK_SCHEMA, mark);
    faith->value = MIN(faith->value + 1, LIMIT_STAT);
    return learn_doctrine(
        call, who, group,
        call_keep(call, g_strdup_printf("attends a meeting (Blind Faith %lld)", faith->value)));
}

static bool may_implant(Call *call, const Character *who, const char *name)
{
    Implants allowed = IMPLANTS_NONE;
    bool of_another_group = false;
    EACH (const Template, profession, world_of(call)->professions) {
        if (avatar_belongs(who, profession))
            allowed = MAX(allowed, profession->implants);
        else if (list_find(profession->skills, name) ||
                 name_equal(call_keep(call, doctrine_name(profession)), name))
            of_another_group = true;
    }
    if (allowed < (trait_is_doctrine(name) ? IMPLANTS_DOCTRINE : IMPLANTS_SKILLS))
        return reject(call, "%s's professions allow %s", who->name,
                      allowed == IMPLANTS_NONE ? "no implants" : "implants of doctrine only");
    return of_another_group ||
           reject(call, "Implants give another group's doctrine or skills, and %s is neither",
                  name);
}

static bool implant(Call *call, Character *who)
{
    const char *name = read_any_trait(call, who);
    Whole steps = 0;
    if (!name || !arg_whole(call, "the number of steps", (Range){1, LIMIT_TRAIT}, &steps) ||
        !may_implant(call, who, name) || !has_points(call, who) ||
        !name_check(name, &call->scene.error))
        return false;
    Implant *record = OBTAIN(Implant, who->avatar.implants, &IMPLANT_SCHEMA, name);
    record->granted = record->granted || !character_trait(who, name);
    Trait *trait = avatar_learn(world_of(call), who, name);
    Amount price = 0;
    if (!raise_by(call, &trait->max_intensity, steps, &price))
        return false;
    record->steps += steps;
    record->paid = amount_add(record->paid, price);
    who->avatar.discretionary -= price;
    detail(&call->scene, who, "%s is implanted with %s %lld for %s (%s left)", who->name, name,
           trait->max_intensity, amount_text(price).text,
           amount_text(who->avatar.discretionary).text);
    return true;
}

static bool unimplant(Call *call, Character *who)
{
    if (who->avatar.implants->len == 0)
        return reject(call, "%s has no implants", who->name);
    EACH (const Implant, record, who->avatar.implants) {
        Trait *trait = character_trait(who, record->name);
        who->avatar.discretionary = amount_add(who->avatar.discretionary, record->paid);
        if (trait && record->granted && trait->endurance == 0 &&
            trait->max_intensity - record->steps <= LEAST_MAX_INTENSITY)
            list_remove(who->avatar.skills, record->name);
        else if (trait)
            trait->max_intensity = MAX(LEAST_MAX_INTENSITY, trait->max_intensity - record->steps);
    }
    g_ptr_array_set_size(who->avatar.implants, 0);
    detail(&call->scene, who, "%s's implants are undone (%s)", who->name,
           counted(amount_text(who->avatar.discretionary), "point").text);
    return true;
}

static const Command COMMANDS[] = {
    {"buy", "WHO TRAIT intensity|endurance [N]", "Spend discretionary points on steps of a trait.",
     "buy Tamsin Strength endurance 2", .flags = FOR_PLAYERS, .each = buy},
    {"quest", "WHO PROFESSION", "Grant a quest level, which every later spawn adds.",
     "quest Tamsin Scout", .each = quest},
    {"emeritus", "WHO PROFESSION N",
     "Say how many quest levels are Emeritus: half the template, and no duties.",
     "emeritus Tamsin Scout 1", .flags = FOR_PLAYERS, .each = emeritus},
    {"study", "WHO GROUP", "Learn a group's doctrine by research.", "study Tamsin Warden",
     .each = study},
    {"attend", "WHO GROUP",
     "Go to a group's meeting: its doctrine, its unique skills, and Blind Faith.",
     "attend Tamsin Minister", .each = attend},
    {"implant", "WHO TRAIT N",
     "Implant steps of another group's doctrine or skill. It may run a debt.",
     "implant Tamsin Preach 4", .each = implant},
    {"unimplant", "WHO", "Undo all implants, with a full refund.", "unimplant Tamsin",
     .each = unimplant},
    {0},
};
const CommandGroup PROFESSION_COMMANDS = {"Intensity: points and professions", COMMANDS};
