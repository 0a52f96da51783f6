#include "table/outlook.h"

#include "table/conditions.h"
#include "table/effort.h"

static void foresee_stat(const Character *who, Stat *stat)
{
    Range loss = {0, 0};
    EACH (const Condition, condition, who->conditions) {
        if (condition_fires_in(who, condition) != 1 || !name_equal(condition->stat, stat->name))
            continue;
        bool rolls = false;
        const Range drain = condition_drain_range(condition, &rolls);
        loss = (Range){loss.least + drain.least, loss.most + drain.most};
    }
    stat->coming_gain = who->down ? 0 : MIN(stat->regen, stat->max - stat->bandwidth);
    const Whole raised = stat->bandwidth + stat->coming_gain;
    stat->least_loss = MIN(loss.least, raised);
    stat->most_loss = MIN(loss.most, raised);
    stat->channel_at_risk = stat->most_loss > 0 && raised - stat->most_loss < stat->channel;
}

void outlook_foresee(Character *who, const Settings *settings)
{
    EACH (Stat, stat, who->stats)
        foresee_stat(who, stat);
    EACH_TRAIT (trait, who) {
        const Exertion exertion = effort_exertion(who, trait, settings);
        const bool full =
            trait->pool[LOW] == trait->pool_max[LOW] && trait->pool[HIGH] == trait->pool_max[HIGH];
        trait->outlook = exertion_outlook(&exertion);
        for (Aspect aspect = ASPECT_ENDURANCE; aspect <= ASPECT_INTENSITY; aspect++)
            trait->outlook.buy_price[aspect] =
                purchase_price(*trait_aspect(trait, aspect), *trait_aspect(trait, aspect) + 1);
        if (!exertion.rested && !full && trait->outlook.zone == ZONE_RECOVERING)
            trait->outlook.stalled = who->dead ? "dead" : routine_lack(&who->routine);
    }
}

char *outlook_text(const Trait *trait)
{
    const Outlook *outlook = &trait->outlook;
    GString *text = g_string_new(trait->disabled    ? "disabled"
                                 : outlook->stalled ? "no recovery"
                                                    : ZONE_NAMES[outlook->zone]);
    if (outlook->stalled)
        g_string_append_printf(text, ": %s", outlook->stalled);
    else if (outlook->fills_in > 0)
        g_string_append_printf(text, " · full in %s", duration_rough_text(outlook->fills_in).text);
    else if (outlook->zone == ZONE_RECOVERING && !trait->disabled)
        g_string_append(text, " · full");
    if (outlook->cost == 0)
        return g_string_free(text, FALSE);
    g_string_append_printf(text, " −%s · ", amount_text(outlook->cost).text);
    if (trait->checked.intensity > trait->selected.intensity)
        g_string_append(text, "for a check");
    else if (outlook->loses_in != FOREVER)
        g_string_append_printf(text, "%s in %s",
                               growth_next_loss(trait, outlook->pool).disables ? "disabled"
                                                                               : "loses a point",
                               duration_rough_text(outlook->loses_in).text);
    else if (outlook->lasts > 0)
        g_string_append_printf(text, "lasts %s", duration_rough_text(outlook->lasts).text);
    else
        g_string_append(text, trait->overdraft ? "overdrawn" : "gives out now");
    return g_string_free(text, FALSE);
}

const Trait *outlook_first_to_tire(const Character *who)
{
    const Trait *skill = character_trait(who, who->pace.skill);
    const Trait *attribute = character_trait(who, who->pace.attribute);
    const Trait *first =
        attribute && skill && attribute->outlook.lasts < skill->outlook.lasts ? attribute : skill;
    return first && first->outlook.lasts != FOREVER ? first : NULL;
}
