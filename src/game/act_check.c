#include "game/act_check.h"

#include "base/limits.h"
#include "game/acts/uses.h"

bool act_can_name(const Scene *scene, Whole id)
{
    const Character *who = table_character(scene->table, id);
    return who && viewer_sees(scene->actor, who);
}

static bool characters_are_there(Scene *scene, const Character *who, const Act *act)
{
    const ActTraits traits = ACT_INFO[act->kind].traits;
    bool there = (who || traits & NO_WHO) &&
                 (act->other ? act_can_name(scene, act->other) : !(traits & NEEDS_OTHER));
    EACH_IN (const Whole, id, act->others)
        there = there && act_can_name(scene, *id);
    EACH_IN (const Partner, partner, act->members)
        there = there && act_can_name(scene, partner->id);
    EACH_IN (const Claim, claim, act->claims)
        there = there && (claim->whose == CLAIM_OF_SUM || act_can_name(scene, claim->whose));
    if (!there)
        return refuse(scene, "Somebody whom it names is not there");
    EACH_IN (const Claim, claim, act->claims) {
        const Character *claimant = table_character(scene->table, claim->whose);
        if (claimant && !viewer_sees_secrets(scene->actor, claimant))
            return refuse(scene, "Only the GM or %s's own player can say what that die showed",
                          claimant->name);
    }
    return !who || viewer_sees_secrets(scene->actor, who) ||
           refuse(scene, "Only the GM or %s's own player can do that", who->name);
}

static bool holds(Scene *scene, const Character *who, const GPtrArray *list, const char *name,
                  const char *noun)
{
    return list_find(list, name) ||
           refuse(scene, "%s has no %s called %s", who->name, noun, name ? name : "that");
}

static bool trait_is_there(Scene *scene, const Character *who, const char *name)
{
    return list_find(who->avatar.attributes, name) ||
           holds(scene, who, who->avatar.skills, name, "trait");
}

static bool profession_is_there(Scene *scene, const char *name)
{
    return list_find(scene->table->world->professions, name) ||
           refuse(scene, "There is no profession called %s", name ? name : "that");
}

static bool name_is_there(Scene *scene, const Character *who, const Act *act)
{
    const char *name = act->name;
    switch (ACT_INFO[act->kind].naming) {
    case NAMES_NOTHING:
        return true;
    case NAMES_NEW:
        return name_check(name ? name : "", &scene->error);
    case NAMES_PROFESSION:
        return profession_is_there(scene, name);
    case NAMES_POWER:
        return holds(scene, who, who->sheet->manifestations, act->source, "Manifestation") &&
               (!name || act_ability(who, act) ||
                refuse(scene, "%s has no ability called %s", act->source, name));
    case NAMES_USABLE:
        return list_find(who->items, name) ||
               holds(scene, who, who->sheet->abilities, name, "ability");
    case NAMES_ABILITY:
        return holds(scene, who, who->sheet->abilities, name, "ability");
    case NAMES_MANIFESTATION:
        return holds(scene, who, who->sheet->manifestations, name, "Manifestation");
    case NAMES_EQUIPMENT:
        return holds(scene, who, who->sheet->equipment, name, "equipment");
    case NAMES_ITEM:
        return holds(scene, who, who->items, name, "item");
    case NAMES_TRAIT:
        return trait_is_there(scene, who, name);
    case NAMES_SPECIALTY:
        return !name || holds(scene, who, who->avatar.specialties, name, "specialty");
    default:
        return holds(scene, who, who->avatar.professions, name, "profession");
    }
}

static bool parts_are_there(Scene *scene, const Character *who, const Act *act)
{
    EACH_OF (const Calling, pick, act->picks ? act->picks->len : 0, act->picks->pdata[pick_at])
        if (!profession_is_there(scene, pick->name))
            return false;
    if (!who)
        return true;
    EACH_IN (const Push, push, act->pushes) {
        if (!trait_is_there(scene, who, push->trait))
            return false;
        const Trait *trait = character_trait(who, push->trait);
        if (push->effort.percent == UNSET && push->effort.intensity > trait->max_intensity)
            return refuse(scene, "%s's %s goes up to %lld", who->name, trait->name,
                          trait->max_intensity);
    }
    const Character *rival = table_character(scene->table, act->other);
    return (!act->condition || !act->condition->stat ||
            holds(scene, who, who->stats, act->condition->stat, "stat")) &&
           (!act->rival_condition ||
            holds(scene, rival, rival->stats, act->rival_condition->stat, "stat"));
}

bool act_check(Scene *scene, const Character *who, const Act *act)
{
    if (ACT_INFO[act->kind].traits & COUNTS && act->number < 1)
        return refuse(scene, "That takes a number from 1");
    if (act->anyway && scene->actor != VIEWER_GM)
        return refuse(scene, "Only the GM can have an act reach anyway");
    if (!range_holds((Range){0, LIMIT_RANK}, act->rank))
        return refuse(scene, "The limit for a rank is %d", LIMIT_RANK);
    return characters_are_there(scene, who, act) && name_is_there(scene, who, act) &&
           parts_are_there(scene, who, act);
}
