#include "game/intensity/points.h"

#include "base/limits.h"
#include "game/intensity/avatar.h"
#include "game/intensity/ties.h"

static const Template *profession_of(const Scene *scene, const Act *act)
{
    return FIND(Template, scene->table->world->professions, act->name);
}

static bool has_points(const Character *who, GError **error)
{
    return who->avatar.discretionary > 0 ||
           fail(error, "%s has %s, and needs more than 0", who->name,
                counted(amount_text(who->avatar.discretionary), "discretionary point").text);
}

static bool can_afford(const Character *who, Amount price, GError **error)
{
    return price <= who->avatar.discretionary ||
           fail(error, "That costs %s, and %s has %s", counted(amount_text(price), "point").text,
                who->name, amount_text(who->avatar.discretionary).text);
}

/* Raises a value, and gives its price. */
static bool raise_by(Scene *scene, Whole *value, Whole steps, Amount *price)
{
    if (*value + steps > LIMIT_TRAIT)
        return refuse(scene, "That makes %lld, and the limit is %d", *value + steps, LIMIT_TRAIT);
    *price = purchase_price(*value, *value + steps, table_rules(scene->table));
    *value += steps;
    return true;
}

Amount step_price_of(const Trait *trait, Aspect aspect, const Settings *rules)
{
    const Whole value = aspect == ASPECT_ENDURANCE ? trait->endurance : trait->max_intensity;
    return purchase_price(value, value + 1, rules);
}

bool step_can_be_bought(const World *world, const Character *who, const Trait *trait, Aspect aspect,
                        GError **error)
{
    return avatar_may_improve(world, who, trait->name, error) &&
           can_afford(who, step_price_of(trait, aspect, &world->rules), error);
}

bool character_awaits_avatar(const Character *who)
{
    return who->side == SIDE_PARTY && (who->dead || who->admission == ADMISSION_UNBUILT);
}

bool character_can_build(const Character *who, const Settings *rules)
{
    return character_awaits_avatar(who) ||
           (who->side == SIDE_PARTY && who->avatar.discretionary >= purchase_price(0, 1, rules));
}

bool play_buy(Scene *scene, Character *who, const Act *act)
{
    const World *world = scene->table->world;
    if (!avatar_may_improve(world, who, act->name, &scene->error) ||
        !has_points(who, &scene->error))
        return false;
    if (trait_is_doctrine(act->name) && !character_trait(who, act->name))
        return refuse(scene, "%s is learned by study or attend, not bought", act->name);
    Whole *value = trait_aspect(avatar_learn(world, who, act->name), act->aspect);
    Amount price = 0;
    if (!raise_by(scene, value, act->number, &price) || !can_afford(who, price, &scene->error))
        return false;
    who->avatar.discretionary -= price;
    tell(scene, who, EVENT_BUYS, .thing = act->name, .word = ASPECT_NAMES[act->aspect],
         .before = *value - act->number, .after = *value, .amount = price,
         .total = who->avatar.discretionary);
    return true;
}

bool play_quest(Scene *scene, Character *who, const Act *act)
{
    Calling *calling = OBTAIN(Calling, who->avatar.professions, &CALLING_SCHEMA, act->name);
    if (++calling->quest > LIMIT_TRAIT)
        return refuse(scene, "The limit is %d quest levels", LIMIT_TRAIT);
    tell(scene, who, EVENT_QUEST, .thing = act->name);
    return true;
}

bool play_emeritus(Scene *scene, Character *who, const Act *act)
{
    Calling *calling = FIND(Calling, who->avatar.professions, act->name);
    if (act->number > calling->quest)
        return refuse(scene, "Only quest levels become Emeritus, and %s has %lld as %s", who->name,
                      calling->quest, calling->name);
    if (act->number < calling->emeritus && scene->actor != VIEWER_GM)
        return refuse(scene, "Only the GM makes a level active again");
    calling->emeritus = act->number;
    Whole active = 0;
    EACH (const Calling, other, who->avatar.professions)
        active += calling_active_levels(other);
    if (active == 0)
        return refuse(scene, "At least one of %s's levels must stay active", who->name);
    tell(scene, who, EVENT_EMERITUS, .thing = calling->name, .amount = act->number,
         .total = calling_levels(calling));
    return true;
}

static bool learn_doctrine(Scene *scene, Character *who, const Template *group, EventKind kind,
                           Whole faith)
{
    g_autofree char *name = doctrine_name(group);
    if (!name_check(name, &scene->error))
        return false;
    const bool known = character_trait(who, name) != NULL;
    Trait *doctrine = avatar_learn(scene->table->world, who, name);
    Amount unpaid = 0;
    if (!raise_by(scene, &doctrine->max_intensity, known, &unpaid))
        return false;
    /* A first lesson gives the skill itself, so the step that it added is the implant's instead. */
    Implant *implant = FIND(Implant, who->avatar.implants, name);
    if (implant && implant->granted) {
        implant->granted = false;
        implant->steps++;
    }
    tell(scene, who, kind, .thing = name, .after = doctrine->max_intensity, .amount = faith);
    return true;
}

bool play_study(Scene *scene, Character *who, const Act *act)
{
    const Template *group = profession_of(scene, act);
    EACH (const Template, own, scene->table->world->professions)
        if (avatar_belongs(who, own) && (own == group || own->any_doctrine))
            return learn_doctrine(scene, who, group, EVENT_STUDIES, 0);
    return refuse(scene, "%s is no %s, and can only attend that group's meetings", who->name,
                  group->name);
}

bool play_attend(Scene *scene, Character *who, const Act *act)
{
    const Template *group = profession_of(scene, act);
    g_autofree char *mark = blind_faith_name(group);
    if (!name_check(mark, &scene->error))
        return false;
    Tally *faith = OBTAIN(Tally, who->avatar.marks, &MARK_SCHEMA, mark);
    faith->value = MIN(faith->value + 1, LIMIT_STAT);
    return learn_doctrine(scene, who, group, EVENT_ATTENDS, faith->value);
}

static bool may_implant(Scene *scene, const Character *who, const char *name)
{
    Implants allowed = IMPLANTS_NONE;
    bool of_another_group = false;
    EACH (const Template, profession, scene->table->world->professions) {
        g_autofree char *doctrine = doctrine_name(profession);
        if (avatar_belongs(who, profession))
            allowed = MAX(allowed, profession->implants);
        else if (list_find(profession->skills, name) || name_equal(doctrine, name))
            of_another_group = true;
    }
    if (allowed < (trait_is_doctrine(name) ? IMPLANTS_DOCTRINE : IMPLANTS_SKILLS))
        return refuse(scene, "%s's professions allow %s", who->name,
                      allowed == IMPLANTS_NONE ? "no implants" : "implants of doctrine only");
    return of_another_group ||
           refuse(scene, "Implants give another group's doctrine or skills, and %s is neither",
                  name);
}

bool play_implant(Scene *scene, Character *who, const Act *act)
{
    if (!may_implant(scene, who, act->name) || !has_points(who, &scene->error) ||
        !name_check(act->name, &scene->error))
        return false;
    Implant *implant = OBTAIN(Implant, who->avatar.implants, &IMPLANT_SCHEMA, act->name);
    implant->granted = implant->granted || !character_trait(who, act->name);
    Trait *trait = avatar_learn(scene->table->world, who, act->name);
    Amount price = 0;
    if (!raise_by(scene, &trait->max_intensity, act->number, &price))
        return false;
    implant->steps += act->number;
    implant->paid = amount_add(implant->paid, price);
    who->avatar.discretionary -= price;
    tell(scene, who, EVENT_IMPLANTED, .thing = act->name, .after = trait->max_intensity,
         .amount = price, .total = who->avatar.discretionary);
    return true;
}

void implants_undo(Character *who)
{
    EACH (const Implant, implant, who->avatar.implants) {
        Trait *trait = character_trait(who, implant->name);
        who->avatar.discretionary = amount_add(who->avatar.discretionary, implant->paid);
        if (trait && implant->granted && trait->endurance == 0 &&
            trait->max_intensity - implant->steps <= LEAST_MAX_INTENSITY)
            list_remove(who->avatar.skills, implant->name);
        else if (trait)
            trait->max_intensity = MAX(LEAST_MAX_INTENSITY, trait->max_intensity - implant->steps);
    }
    g_ptr_array_set_size(who->avatar.implants, 0);
}

bool play_unimplant(Scene *scene, Character *who, const Act *act G_GNUC_UNUSED)
{
    if (who->avatar.implants->len == 0)
        return refuse(scene, "%s has no implants", who->name);
    implants_undo(who);
    tell(scene, who, EVENT_UNIMPLANTED, .total = who->avatar.discretionary);
    return true;
}
