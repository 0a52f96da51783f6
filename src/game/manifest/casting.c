#include "game/manifest/casting.h"

/* Real dice must cover the whole roll, or none of it. */
static bool faces_fit(Scene *scene, const Manifestation *source, const PowerDice *dice,
                      const Act *act)
{
    const Typed typed = scene->roller ? scene->roller->typed : (Typed){.faces = act->faces};
    const guint left = typed.faces ? typed.faces->len - typed.used : 0;
    if (scene->probed && !scene->rehearsing && scene->roller && scene->roller->faces->len > 0)
        return true;
    for (guint i = 0; i < MIN(left, dice->count); i++) {
        const Whole face = g_array_index(typed.faces, Whole, typed.used + i);
        if (face < 1 || face > dice->sides)
            return refuse(scene, "A d%lld can't show %lld", dice->sides, face);
    }
    return left == 0 || left >= dice->count ||
           refuse(scene, "%s rolls %lldd%lld, but %u %s given", source->name, dice->count,
                  dice->sides, left, left == 1 ? "die was" : "dice were");
}

bool power_throw(Scene *scene, const Character *who, const Manifestation *source, const Act *act,
                 PowerThrow *thrown)
{
    *thrown = (PowerThrow){
        who, build_dice(source->bond, source->tier, table_rules(scene->table)->power_roll), {0}};
    const PowerDice *dice = &thrown->dice;
    if (scene->explorer)
        return true;
    if (!faces_fit(scene, source, dice, act) ||
        !past_preview(scene, "rolls %lldd%lld for Power and Sync", dice->count, dice->sides))
        return false;
    scene->roller->typed.paused = false;
    for (Whole i = 0; i < dice->count; i++)
        thrown->faces[i] = roller_face(scene->roller, (Range){1, dice->sides});
    scene->power_dice += dice->count;
    return true;
}

static PowerDice dice_against(const Scene *scene, const PowerThrow *thrown, const Character *target)
{
    PowerDice dice = thrown->dice;
    dice.armor = target && !(scene->rehearsing && target->side == SIDE_FOE) ? target->armor : 0;
    return dice;
}

PowerReading power_throw_read(Scene *scene, const PowerThrow *thrown, const Character *target)
{
    const PowerDice dice = dice_against(scene, thrown, target);
    return scene->explorer && thrown->who ? explorer_power(scene->explorer, &dice)
                                          : power_read(&dice, thrown->faces);
}

PowerReading power_throw_tell(Scene *scene, const PowerThrow *thrown, const char *name,
                              const Character *target)
{
    const PowerReading reading = power_throw_read(scene, thrown, target);
    if (!thrown->who || !wants_detail(scene->listener))
        return reading;
    const PowerDice dice = dice_against(scene, thrown, target);
    g_auto(Working) working = power_working(&dice, thrown->faces);
    tell(scene, thrown->who, EVENT_POWER, .thing = name, .other = mention(target),
         .amount = reading.power, .total = reading.sync, .text = working.text->str,
         .marks = working.marks->str, .rank = dice.count);
    tell_also(scene, PART_POWER_DICE, .amount = dice.count, .target = dice.sides,
              .rank = dice.sync_at_most, .after = dice.bonus,
              .total =
                  power_part(power_read(&thrown->dice, thrown->faces), TERM_TOTAL, dice.worth));
    if (target)
        tell_also(scene, PART_ARMOR, .who = mention(target), .amount = dice.armor);
    return reading;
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
