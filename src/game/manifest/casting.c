#include "game/manifest/casting.h"

#include "base/limits.h"
#include "game/conditions.h"
#include "game/harm.h"

typedef struct {
    Character *who;
    const char *name;
    const Effect *effect;
    PowerDice dice;
    const Whole *faces;
} Casting;

static bool apply_clause(Scene *scene, const Casting *casting, const Clause *clause, Whole amount,
                         Character *target)
{
    Stat *health = target ? character_stat(target, table_rules(scene->table)->health) : NULL;
    if (health && clause->verb == VERB_DEAL) {
        harm_deal(scene, target, health, amount);
    } else if (health && clause->verb == VERB_HEAL && !target->dead) {
        harm_heal(scene, target, health, amount);
    } else if (target && clause->verb == VERB_INFLICT && amount > 0) {
        Condition *condition = condition_apply(scene, target, clause->words, NULL);
        if (!condition)
            return false;
        condition->ticks_left = MIN(amount, LIMIT_TICKS);
        tell(scene, target, EVENT_INFLICTED, .thing = clause->words,
             .amount = condition->ticks_left);
    } else {
        tell(scene, casting->who, EVENT_ANNOUNCED, .thing = casting->name,
             .word = clause->verb == VERB_INFLICT ? "inflict" : NULL, .text = clause->words,
             .amount = amount, .other = mention(target));
        if (target && !health && clause->verb <= VERB_HEAL)
            tell(scene, target, EVENT_LACKS_STAT, .stat = table_rules(scene->table)->health);
    }
    return true;
}

static bool strike(Scene *scene, const Casting *casting, Character *target)
{
    PowerDice dice = casting->dice;
    dice.armor = target ? target->armor : 0;
    const PowerReading reading = power_read(&dice, casting->faces);
    g_auto(Working) working = power_working(&dice, casting->faces);
    tell(scene, casting->who, EVENT_POWER, .thing = casting->name, .other = mention(target),
         .amount = reading.power, .total = reading.sync, .text = working.text->str,
         .marks = working.marks->str);
    tell_also(scene, PART_POWER_DICE, .amount = dice.count, .target = dice.sides,
              .rank = dice.sync_at_most, .after = dice.bonus,
              .total = power_part(power_read(&casting->dice, casting->faces), TERM_TOTAL));
    if (target)
        tell_also(scene, PART_ARMOR, .who = mention(target), .amount = dice.armor);
    if (!casting->effect)
        return true;
    g_autoptr(GPtrArray) clauses = effect_parse(casting->effect->text, &scene->error);
    if (!clauses)
        return false;
    EACH (const Clause, clause, clauses)
        if (!apply_clause(scene, casting, clause, clause_amount(clause, reading), target))
            return false;
    return true;
}

static bool faces_fit(Scene *scene, const Manifestation *manifestation, const PowerDice *dice,
                      const GArray *faces)
{
    EACH_IN (const Whole, face, faces)
        if (*face < 1 || *face > dice->sides)
            return refuse(scene, "A d%lld can't show %lld", dice->sides, *face);
    return !faces || faces->len == dice->count ||
           refuse(scene, "%s rolls %lldd%lld, but %u %s given", manifestation->name, dice->count,
                  dice->sides, faces->len, faces->len == 1 ? "die was" : "dice were");
}

bool play_power(Scene *scene, Character *who, const Act *act)
{
    const Manifestation *manifestation = FIND(Manifestation, who->manifestations, act->source);
    const Effect *effect = FIND(Effect, manifestation->abilities, act->name);
    Whole faces[MOST_BOND];
    const Casting casting = {
        who, effect ? effect->name : manifestation->name, effect,
        build_dice(manifestation->bond, manifestation->tier, table_rules(scene->table)->power_roll),
        faces};
    if (!faces_fit(scene, manifestation, &casting.dice, act->faces) ||
        ((who->down || effect) && !character_can_act(who, &scene->error)) ||
        !past_preview(scene, "rolls %lldd%lld%s%s", casting.dice.count, casting.dice.sides,
                      effect ? ": " : " for Power and Sync", effect ? effect->text : ""))
        return false;
    for (Whole i = 0; i < casting.dice.count; i++) {
        faces[i] = act->faces ? g_array_index(act->faces, Whole, i)
                              : roller_face(scene->roller, (Range){1, casting.dice.sides});
        if (act->faces)
            g_array_append_val(scene->roller->faces, faces[i]),
                g_array_append_val(scene->roller->sides, casting.dice.sides);
    }
    if (!act->others)
        return strike(scene, &casting, NULL);
    EACH_ID (target, scene->table, act->others)
        if (!strike(scene, &casting, target))
            return false;
    if (!effect && manifestation->abilities->len > 0)
        tell(scene, who, EVENT_ONLY_A_ROLL);
    return true;
}

bool play_level_up(Scene *scene, Character *who, const Act *act)
{
    Manifestation *manifestation = FIND(Manifestation, who->manifestations, act->name);
    if (build_level_ups(manifestation->bond, manifestation->tier) >= MOST_LEVEL_UPS)
        return refuse(scene, "%s has had all %d of its level-ups", manifestation->name,
                      MOST_LEVEL_UPS);
    if (act->kind == ACT_RAISE_BOND && manifestation->bond == MOST_BOND)
        return refuse(scene, "%s's bond is already at its highest, %d", manifestation->name,
                      MOST_BOND);
    if (act->kind == ACT_RAISE_TIER && manifestation->tier == TIER_D12)
        return refuse(scene, "%s's tier is already at its highest, d12", manifestation->name);
    if (act->kind == ACT_RAISE_BOND)
        manifestation->bond++;
    else
        manifestation->tier++;
    tell(scene, who, EVENT_LEVELS_UP, .thing = manifestation->name, .amount = manifestation->bond,
         .word = TIER_NAMES[manifestation->tier]);
    return true;
}
