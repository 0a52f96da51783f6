#include "game/manifest/casting.h"

/* Real dice must cover the whole roll, or none of it. */
static bool faces_fit(Scene *scene, const Manifestation *source, const PowerDice *dice,
                      const Act *act)
{
    const Typed typed = scene->roller ? scene->roller->typed : (Typed){.faces = act->faces};
    guint left = 0;
    while (typed.faces && typed.used + left < typed.faces->len &&
           g_array_index(typed.faces, Whole, typed.used + left) != FACE_NEXT_ATTACK)
        left++;
    if (scene_is_past_refusing(scene) && scene->roller && scene->roller->faces->len > 0)
        return true;
    for (guint i = 0; i < MIN(left, dice->count); i++) {
        const Whole face = g_array_index(typed.faces, Whole, typed.used + i);
        if (face != FACE_LEFT_TO_TABLE && (face < 1 || face > dice->sides))
            return refuse(scene, "A d%lld can't show %lld", dice->sides, face);
    }
    return left == 0 || left >= dice->count || (scene->roller && scene->roller->wanted) ||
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
    scene_roll_for(scene, (DiePurpose){.use = DIE_FOR_POWER, who->name, source->name});
    for (Whole i = 0; i < dice->count; i++)
        thrown->faces[i] = roller_face(scene->roller, (Range){1, dice->sides});
    scene->power_dice += dice->count;
    return true;
}

static PowerDice dice_against(const Scene *scene, const PowerThrow *thrown, const Character *target)
{
    PowerDice dice = thrown->dice;
    dice.armor = target && !(scene->rehearsing && character_is_veiled(target, scene->actor))
                     ? target->sheet->armor
                     : 0;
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
         .text = working.text->str, .marks = working.marks->str,
         .power = {reading.power, reading.sync, dice.count});
    const Whole unarmored =
        power_part(power_read(&thrown->dice, thrown->faces), TERM_TOTAL, dice.worth);
    tell_also(scene, PART_POWER_DICE,
              .power_dice = {dice.count, dice.sides, dice.sync_at_most, dice.bonus, unarmored});
    if (target)
        tell_also(scene, PART_ARMOR, .who = mention(target), .amount = dice.armor);
    return reading;
}

Whole most_level_ups(const Character *who, const Settings *rules)
{
    return who->side == SIDE_PARTY ? rules->level_ups : FOREVER;
}

bool level_up_is_open(const Character *who, const Manifestation *manifestation, ActKind raise,
                      const Settings *rules, GError **error)
{
    if (build_level_ups(manifestation->bond, manifestation->tier) >= most_level_ups(who, rules))
        return fail(error, "%s has had all %lld of its level-ups", manifestation->name,
                    rules->level_ups);
    if (raise == ACT_RAISE_BOND && manifestation->bond == MOST_BOND)
        return fail(error, "%s's bond is already at its highest, %d", manifestation->name,
                    MOST_BOND);
    return raise == ACT_RAISE_BOND || manifestation->tier < TIER_D12 ||
           fail(error, "%s's tier is already at its highest, d12", manifestation->name);
}

bool play_level_up(Scene *scene, Character *who, const Act *act)
{
    Manifestation *manifestation =
        FIND(Manifestation, character_edit_sheet(who)->manifestations, act->name);
    if (scene->actor != VIEWER_GM && who->awarded == 0)
        return refuse(scene, "Only the GM can level %s up, unless they award it first", who->name);
    if (!level_up_is_open(who, manifestation, act->kind, table_rules(scene->table), &scene->error))
        return false;
    if (act->kind == ACT_RAISE_BOND)
        manifestation->bond++;
    else
        manifestation->tier++;
    who->awarded = MAX(0, who->awarded - 1);
    tell(scene, who, EVENT_LEVELS_UP, .thing = manifestation->name, .amount = manifestation->bond,
         .word = TIER_NAMES[manifestation->tier]);
    return true;
}

bool play_award(Scene *scene, Character *who, const Act *act)
{
    const Whole most =
        MIN(most_level_ups(who, table_rules(scene->table)), build_level_ups(MOST_BOND, TIER_D12));
    Whole room = 0;
    EACH (const Manifestation, manifestation, who->sheet->manifestations)
        room += most - build_level_ups(manifestation->bond, manifestation->tier);
    if (who->awarded >= room)
        return act->in_group ||
               refuse(scene, "%s has no Manifestation that can take another level-up", who->name);
    who->awarded++;
    tell(scene, who, EVENT_AWARDED);
    return true;
}
