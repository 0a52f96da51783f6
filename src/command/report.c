#include "command/report.h"

#include "table/avatar.h"
#include "table/conditions.h"
#include "table/effort.h"
#include "table/outlook.h"

char *report_status(const Character *who)
{
    GString *text = g_string_new(who->overloaded ? "OVERLOADED" : "");
    if (!character_in_sight(who))
        text_append(text, " · ", "%s", who->benched ? "benched" : "hidden");
    EACH (const Condition, condition, who->conditions) {
        g_autofree char *time = condition_time_text(condition);
        text_append(text, " · ", "%s%s%s%s", condition->name, *time ? " " : "", time,
                    condition->secret ? " (secret)" : "");
    }
    EACH (const Tally, offer, who->offers)
        text_append(text, " · ", "offers %s", offer->name);
    return g_string_free(text, FALSE);
}

const char *report_health(const Character *who)
{
    return who->dead ? "dead" : HEALTH_WORDS[who->health];
}

static void report_row(const Table *seen, const Character *who, GPtrArray *lines)
{
    g_autoptr(GString) facts = g_string_new(who->veiled || who->down ? report_health(who) : "");
    EACH (const Stat, stat, who->stats)
        text_append(facts, " · ", "%s %lld/%lld", stat->name, stat->bandwidth, stat->max);
    EACH (const Channel, channel, who->channels)
        text_append(facts, " · ", "%s on", channel->name);
    EACH_TRAIT (trait, who)
        if (trait->selected.intensity > 0)
            text_append(facts, " · ", "%s at %lld", trait->name, trait->selected.intensity);
    g_autofree char *status = report_status(who);
    if (*status)
        text_append(facts, " · ", "%s", status);
    texts_add(lines, "%s %3s %s%*s %s", who->id == seen->time->turn ? ">" : " ",
              who->initiative == UNSET ? "" : whole_text(who->initiative).text, who->name,
              MAX(0, 14 - text_width(who->name)), "", facts->str);
}

void report_table(Table *seen, GPtrArray *lines)
{
    if (table_in_fight(seen))
        texts_add(lines, "Round %lld · %s", seen->time->round, clock_text(seen->time->ticks).text);
    else
        texts_add(lines, "No fight · %s", clock_text(seen->time->ticks).text);
    g_autoptr(GPtrArray) order = table_order(seen);
    EACH (const Character, who, order)
        report_row(seen, who, lines);
    EACH (const Character, who, seen->characters)
        if (who->benched)
            report_row(seen, who, lines);
}

static void add_heading(GPtrArray *lines, const char *heading, guint count)
{
    if (count > 0)
        texts_add(lines, "%s", heading);
}

static void append_tallies(GString *text, const GPtrArray *tallies, const char *before,
                           const char *between)
{
    EACH (const Tally, tally, tallies)
        text_append(text, " · ", "%s%s %s%lld", before, tally->name,
                    tally->value < 0 ? "" : between, tally->value);
}

static void report_ability(const Character *who, const Ability *ability, GPtrArray *lines)
{
    const Channel *channel = FIND(Channel, who->channels, ability->name);
    g_autofree char *price =
        ability_price_text(ability, channel ? channel->paid_rank : ability->rank);
    g_autoptr(GString) facts = g_string_new(price);
    text_append(facts, " · ", "%srank %lld", channel ? "on, at " : "",
                channel ? channel->rank : ability->rank);
    append_tallies(facts, ability->variables, "", "up to ");
    append_tallies(facts, ability->restrictions, "restriction ", "up to ");
    append_tallies(facts, ability->raises, "max ", "+");
    if (ability->text)
        text_append(facts, " · ", "%s", ability->text);
    texts_add(lines, "  %s: %s", ability->name, facts->str);
}

static void report_tatha(const Character *who, GPtrArray *lines)
{
    add_heading(lines, "Stats", who->stats->len);
    EACH (const Stat, stat, who->stats) {
        g_autoptr(GString) facts = g_string_new("");
        g_string_printf(facts, "%s %lld/%lld", stat->name, stat->bandwidth, stat->max);
        if (stat->channel > 0)
            text_append(facts, " · ", "channel %lld · free %lld", stat->channel,
                        stat_free_bandwidth(stat));
        if (stat->regen > 0)
            text_append(facts, " · ", "regen %lld", stat->regen);
        texts_add(lines, "  %s", facts->str);
    }
    add_heading(lines, "Abilities", who->abilities->len);
    EACH (const Ability, ability, who->abilities)
        report_ability(who, ability, lines);
    add_heading(lines, "Equipment", who->equipment->len);
    EACH (const Equipment, item, who->equipment) {
        g_autoptr(GString) facts = g_string_new(item->worn ? "worn" : "not worn");
        append_tallies(facts, item->raises, "max ", "+");
        texts_add(lines, "  %s: %s", item->name, facts->str);
    }
    add_heading(lines, "Conditions", who->conditions->len);
    EACH (const Condition, condition, who->conditions) {
        g_autofree char *time = condition_time_text(condition);
        g_autofree char *drain = condition_drain_text(condition);
        texts_add(lines, "  %s%s%s%s%s", condition->name, *time ? " · " : "", time,
                  *drain ? " · " : "", drain);
    }
}

static void report_growth(const Trait *trait, Pool pool, GPtrArray *lines)
{
    const Growth *growth = &trait->growth[pool];
    const Step step = growth_next_step(trait, pool);
    const Step loss = growth_next_loss(trait, pool);
    g_autoptr(GString) facts = g_string_new("");
    g_string_printf(facts, "%s pool %s/%s", pool == LOW ? "endurance" : "burst",
                    amount_text(trait->pool[pool]).text, amount_text(trait->pool_max[pool]).text);
    if (step.price != UNSET)
        text_append(facts, " · ", "progress %s/%s to %s", amount_text(growth->progress).text,
                    amount_text(step.price).text,
                    step.aspect == ASPECT_ENDURANCE ? "Endurance" : "max intensity");
    if (growth->pending > 0)
        text_append(facts, " · ", "pending %s", amount_text(growth->pending).text);
    if (growth->distress > 0)
        text_append(facts, " · ", "distress %s%s%s", amount_text(growth->distress).text,
                    loss.price == UNSET ? "" : "/",
                    loss.price == UNSET ? "" : amount_text(loss.price).text);
    texts_add(lines, "    %s", facts->str);
}

static void report_traits(const Character *who, GPtrArray *lines)
{
    add_heading(lines, "Traits", who->avatar.attributes->len + who->avatar.skills->len);
    EACH_TRAIT (trait, who) {
        g_autofree char *outlook = outlook_text(trait);
        texts_add(lines, "  %s %lld/%lld · Endurance %lld · %s%s", trait->name,
                  trait->selected.intensity, trait->max_intensity, trait->endurance, outlook,
                  trait->overdraft ? " · overdraft on" : "");
        report_growth(trait, LOW, lines);
        report_growth(trait, HIGH, lines);
    }
    EACH (const Specialty, specialty, who->avatar.specialties)
        texts_add(lines, "  %s: %+lld to %s", specialty->name, specialty->bonus,
                  specialty->of ? specialty->of : "any check");
    if (who->pace.skill)
        texts_add(lines, "  In a chase: %g mph, %.0f yards so far", strides_mph(effort_pace(who)),
                  strides_yards(who->pace.strides));
    if (!who->routine.kept)
        texts_add(
            lines,
            "  Off the routine: %.1f h of sleep and %s in the last day; %s%s at the next spawn",
            (double)routine_slept(&who->routine) / HOUR_TICKS,
            counted(whole_text(routine_meals(&who->routine)), "meal").text,
            who->routine.credit < 0 ? "" : "+",
            counted(whole_text(who->routine.credit), "point").text);
}

static void report_avatar(const World *world, const Character *who, GPtrArray *lines)
{
    const Avatar *avatar = &who->avatar;
    add_heading(lines, "Avatar",
                avatar->professions->len + avatar->marks->len + who->held->len +
                    (avatar->discretionary != 0));
    EACH (const Calling, calling, avatar->professions) {
        const Template *profession = FIND(Template, world->professions, calling->name);
        g_autoptr(GString) facts = g_string_new("");
        g_string_printf(facts, "%s %lld", calling->name, calling_levels(calling));
        if (calling->quest > 0)
            g_string_append_printf(facts, " (%lld by quest, %lld Emeritus)", calling->quest,
                                   calling->emeritus);
        g_autofree char *duties = profession && calling_active_levels(calling) > 0
                                      ? texts_join(profession->duties, "; ")
                                      : NULL;
        if (duties && *duties)
            text_append(facts, " · ", "duties for %lld active: %s", calling_active_levels(calling),
                        duties);
        texts_add(lines, "  %s", facts->str);
    }
    if (avatar->discretionary != 0)
        texts_add(lines, "  %s",
                  counted(amount_text(avatar->discretionary), "discretionary point").text);
    EACH (const Implant, implant, avatar->implants)
        texts_add(lines, "  Implant: %s +%lld, for %s", implant->name, implant->steps,
                  counted(amount_text(implant->paid), "point").text);
    EACH (const Tally, mark, avatar->marks)
        texts_add(lines, "  %s %lld", mark->name, mark->value);
    if (who->held->len > 0)
        texts_add(lines, "  A stand-in, while another avatar is in rehabilitation");
}

static void report_advocate(const World *world, const Character *who, GPtrArray *lines)
{
    if (who->advocate.lives == 1 && who->advocate.ledger->len == 0 && !who->spawned)
        return;
    texts_add(lines, "Advocate · life %lld", who->advocate.lives);
    g_autoptr(Character) next = RECORD_COPY(Character, who);
    avatar_spawn(world, next);
    EACH (const LedgerEntry, entry, who->advocate.ledger) {
        const Origin origin = avatar_origin(world, who, entry->name);
        const Trait *reborn = character_trait(next, entry->name);
        texts_add(lines,
                  "  %s: low %s, high %s · at the next spawn: Endurance %+lld, max intensity %+lld",
                  entry->name, amount_text(entry->balance.of[LOW]).text,
                  amount_text(entry->balance.of[HIGH]).text,
                  reborn->endurance - origin.stacked[ASPECT_ENDURANCE],
                  reborn->max_intensity - origin.stacked[ASPECT_INTENSITY]);
    }
}

void report_character(const Table *seen, Character *who, GPtrArray *lines)
{
    outlook_foresee(who, table_rules(seen));
    g_autoptr(GString) title = g_string_new("");
    g_string_printf(title, "%s · %s · %s", who->name, who->side == SIDE_PARTY ? "party" : "foe",
                    report_health(who));
    if (!character_in_sight(who) || who->overloaded)
        text_append(title, " · ", "%s",
                    who->overloaded ? "overloaded"
                    : who->benched  ? "benched"
                                    : "hidden");
    if (who->armor > 0)
        text_append(title, " · ", "armor %lld", who->armor);
    if (who->soul_link)
        text_append(title, " · ", "Soul Link: %s", who->soul_link);
    texts_add(lines, "%s", title->str);
    if (who->notes)
        texts_add(lines, "  %s", who->notes);
    report_tatha(who, lines);
    report_traits(who, lines);
    add_heading(lines, "Manifestations", who->manifestations->len);
    EACH (const Manifestation, manifestation, who->manifestations) {
        texts_add(lines, "  %s: Bond %lld, %s", manifestation->name, manifestation->bond,
                  TIER_NAMES[manifestation->tier]);
        EACH (const Effect, effect, manifestation->abilities)
            texts_add(lines, "    %s: %s", effect->name, effect->text);
    }
    report_avatar(seen->world, who, lines);
    report_advocate(seen->world, who, lines);
}
