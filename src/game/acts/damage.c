#include "game/acts/damage.h"

#include "game/acts/sum.h"
#include "game/triggers/cues.h"

/* `event` has its kind and its amount. */
static void change(Scene *scene, Character *who, Stat *stat, Whole by, Event event)
{
    event.before = stat->bandwidth;
    stat_move(scene, who, stat, by);
    character_derive(who, table_rules(scene->table));
    event.stat = stat->name;
    event.after = stat->bandwidth;
    event.word = HEALTH_WORDS[who->health];
    scene_tell(scene, who, &event);
}

void damage_take(Scene *scene, Character *who, Stat *stat, Whole amount)
{
    change(scene, who, stat, -amount,
           (Event){.kind = stat == health_of(scene->table, who) ? EVENT_WOUNDED : EVENT_STAT_LOST,
                   .amount = amount});
}

void damage_heal(Scene *scene, Character *who, Stat *stat, Whole amount)
{
    amount = CLAMP(amount, 0, stat->max - stat->bandwidth);
    change(
        scene, who, stat, amount,
        (Event){.kind = stat == health_of(scene->table, who) ? EVENT_HEALED : EVENT_STAT_REGAINED,
                .amount = amount});
}

void damage_mend(Scene *scene, Character *who, Stat *health, Whole amount)
{
    const Whole gain = MIN(amount, health->max - health->bandwidth);
    change(scene, who, health, gain,
           (Event){.kind = EVENT_MENDED, .amount = gain, .total = amount});
}

void damage_give_temp(Scene *scene, Character *who, Whole amount)
{
    tell(scene, who, amount >= who->temp ? EVENT_TEMP : EVENT_TEMP_KEPT, .amount = amount,
         .before = who->temp);
    who->temp = MAX(who->temp, amount);
}

/* What bears on one kind of damage. */
typedef struct {
    const Influence *cause; /* NULL if nothing does */
    const char *word;
    Whole divisor, factor; /* halving rounds down before anything is doubled */
} Resistance;

static Resistance resistance_to(const Influences *influences, const char *kind)
{
    const Influence *resists = NULL;
    const Influence *vulnerable = NULL;
    EACH_INFLUENCE (influence, influences) {
        if (names_hold(influence->gives->immune, kind))
            return (Resistance){influence, "immune", 1, 0};
        resists = names_hold(influence->gives->resists, kind) ? influence : resists;
        vulnerable = names_hold(influence->gives->vulnerable, kind) ? influence : vulnerable;
    }
    if (resists && vulnerable)
        return (Resistance){resists->secret ? resists : vulnerable, "halved, then doubled", 2, 2};
    if (resists)
        return (Resistance){resists, "resisted", 2, 1};
    return (Resistance){vulnerable, "doubled", 1, vulnerable ? 2 : 1};
}

bool damage_deal(Scene *scene, Character *who, Blow blow, Whole *dealt)
{
    g_auto(Sum) sum = {0};
    sum.total = MAX(blow.amount, 0) / (blow.halved ? 2 : 1);
    if (blow.aimed && !sum_add_modifiers(&sum, scene, who, ADDS_TAKES))
        return false;
    INFLUENCES_NEW(influences, scene->table, who, scene->rehearsing);
    const Resistance resistance = resistance_to(&influences, blow.kind);
    *dealt = MAX(sum.total, 0) / resistance.divisor * resistance.factor;
    Stat *health = health_of(scene->table, who);
    if (!health)
        return true;

    const Whole absorbed = MIN(who->temp, *dealt);
    cue_hurt(scene, who, MIN(*dealt, who->temp + health->bandwidth), blow.kind);
    who->temp -= absorbed;
    change(scene, who, health, absorbed - *dealt,
           (Event){.kind = EVENT_WOUNDED, .amount = *dealt, .thing = blow.kind});
    if (blow.halved)
        tell_also(scene, PART_HALVED, .amount = 0);
    sum_tell_parts(&sum, scene);
    const Influence *cause = resistance.cause;
    if (cause)
        tell_also(scene, PART_RESISTANCE, .word = resistance.word,
                  .thing = cause->gives == &who->sheet->gives ? NULL : cause->source,
                  .secret = cause->secret);
    if (absorbed > 0)
        tell_also(scene, PART_ABSORBED, .amount = absorbed);
    return true;
}
