#include "view/sheet/intensity.h"

#include "game/intensity/avatar.h"
#include "game/intensity/chase.h"
#include "game/intensity/checks.h"
#include "game/intensity/effort.h"
#include "game/intensity/points.h"
#include "view/drafts/act_line.h"
#include "view/drafts/offers.h"
#include "view/sheet/gauges.h"

static GPtrArray *new_fact(const Describing *describing, Section section)
{
    return add_sheet_row(describing, ROW_FACT, section, NULL)->lines;
}

static char *growth_text(const Trait *trait, Pool pool, const Settings *rules)
{
    const Growth *growth = &trait->growth[pool];
    const Step step = growth_next_step(trait, pool, rules);
    const Step loss = growth_next_loss(trait, pool, rules);
    GString *facts = g_string_new("");
    g_string_printf(facts, "%s pool %s/%s", pool == LOW ? "endurance" : "burst",
                    amount_text(trait->pool[pool]).text, amount_text(trait->pool_max[pool]).text);
    if (step.price != UNSET)
        text_append(facts, " · ", "progress %s/%s to %s", amount_text(growth->progress).text,
                    amount_text(step.price).text, ASPECT_TITLES[step.aspect]);
    if (growth->pending > 0)
        text_append(facts, " · ", "pending %s", amount_text(growth->pending).text);
    if (growth->distress > 0)
        text_append(facts, " · ", "distress %s", amount_text(growth->distress).text);
    if (growth->distress > 0 && loss.price != UNSET)
        text_append(facts, "/", "%s", amount_text(loss.price).text);
    return g_string_free(facts, FALSE);
}

static Alarm alarm_of(const Trait *trait, const Outlook *outlook)
{
    if (trait->disabled || (outlook->cost > 0 && outlook->lasts == 0))
        return ALARM_DANGER;
    if (outlook->stalled || (outlook->cost > 0 && outlook->lasts <= 2))
        return ALARM_WARNING;
    return outlook->zone == ZONE_RECOVERING && outlook->fills_in == 0 ? ALARM_QUIET : ALARM_NONE;
}

static void offer_step(Offer *offer, const Describing *describing, const Trait *trait,
                       Aspect aspect)
{
    const Table *table = describing->sight.table;
    GError *obstacle = NULL;
    offer_set(offer, table,
              &(Act){ACT_BUY, describing->who->id, .name = trait->name, .aspect = aspect,
                     .number = UNSET},
              ASKS_NOTHING);
    offer->price = g_strdup_printf(
        "→ %lld for %s", 1 + (aspect == ASPECT_ENDURANCE ? trait->endurance : trait->max_intensity),
        amount_text(step_price_of(trait, aspect, table_rules(table))).text);
    if (!step_can_be_bought(table->world, describing->who, trait, aspect, &obstacle))
        offer_bar(offer, obstacle);
}

static void offer_others(GPtrArray *offers, const Table *table, const Character *who,
                         const Trait *trait)
{
    g_autoptr(GArray) unsaid = pushes_of(trait, UNSET);
    const Aspect other = trait->training == ASPECT_ENDURANCE ? ASPECT_INTENSITY : ASPECT_ENDURANCE;
    offer_set(add_offer(offers, "Make a check"), table,
              &(Act){ACT_CHECK, who->id, .pushes = unsaid, .number = UNSET}, ASKS_WORDS);
    offer_set(add_offer(offers, trait->overdraft ? "Turn overdraft off" : "Turn overdraft on"),
              table, &(Act){ACT_OVERDRAFT, who->id, .name = trait->name, .on = !trait->overdraft},
              ASKS_NOTHING);
    offer_set(
        add_offer(offers, other == ASPECT_ENDURANCE ? "Train Endurance" : "Train max intensity"),
        table, &(Act){ACT_TRAIN, who->id, .name = trait->name, .aspect = other}, ASKS_NOTHING);
}

static void describe_trait(SheetRow *item, const Describing *describing, const Trait *trait)
{
    const Table *table = describing->sight.table;
    const Character *who = describing->who;
    const Outlook outlook = trait_outlook(who, trait, table_rules(table));
    const Pool paying = outlook.cost > 0 ? outlook.pool : LOW;
    item->text = outlook_text(who, trait, table_rules(table));
    item->alarm = alarm_of(trait, &outlook);
    item->on = outlook.cost > 0;
    item->intensity = trait->selected.intensity;
    item->max_intensity = trait->max_intensity;
    item->endurance = trait->endurance;
    gauge_from_pool(&item->gauge, trait, paying, &outlook);
    gauge_from_pool(&item->spare, trait, paying == LOW ? HIGH : LOW, &outlook);
    gauges_add_growth(item->growth, trait, table_rules(table));
    texts_add(item->summaries, "%s%s", item->text, trait->overdraft ? " · overdraft" : "");
    texts_add(item->lines, "%s %lld/%lld · Endurance %lld · %s%s", trait->name, item->intensity,
              trait->max_intensity, trait->endurance, item->text,
              trait->overdraft ? " · overdraft on" : "");
    g_ptr_array_add(item->lines, growth_text(trait, LOW, table_rules(table)));
    g_ptr_array_add(item->lines, growth_text(trait, HIGH, table_rules(table)));

    g_autoptr(GArray) unsaid = pushes_of(trait, UNSET);
    offer_set(&item->use, table, &(Act){ACT_INTENSITY, who->id, .pushes = unsaid}, ASKS_WORDS);
    offer_others(item->others, table, who, trait);
    offer_intensity(&item->more, table, who, trait, 1);
    offer_intensity(&item->less, table, who, trait, -1);
    offer_step(&item->buy_intensity, describing, trait, ASPECT_INTENSITY);
    offer_step(&item->buy_endurance, describing, trait, ASPECT_ENDURANCE);
}

static void offer_resuming(Offer *offer, const Table *table, const Character *who)
{
    g_autoptr(GPtrArray) efforts = texts_new();
    EACH_TRAIT (trait, who)
        if (trait->fought_at > 0)
            texts_add(efforts, "%s %lld", trait->name, trait->fought_at);
    g_autofree char *phrase = texts_phrase(efforts, "and");
    offer->name = g_strconcat("Resume ", phrase, NULL);
    offer_set(offer, table, &(Act){ACT_RESUME, .who = who->id}, ASKS_NOTHING);
}

void describe_traits(Describing *describing)
{
    const Character *who = describing->who;
    EACH_TRAIT (trait, who)
        describe_trait(add_sheet_row(describing, ROW_TRAIT, SECTION_TRAITS, trait->name),
                       describing, trait);
    if (character_can_resume(who) && viewer_sees_secrets(describing->sight.viewer, who))
        offer_resuming(&describing->sheet->resume, describing->sight.table, who);
    EACH (const Specialty, specialty, who->avatar.specialties)
        texts_add(new_fact(describing, SECTION_TRAITS), "%s: %+lld to %s", specialty->name,
                  specialty->bonus, specialty->of ? specialty->of : "any check");
    if (is_in_chase(who) && viewer_sees_numbers(describing->sight.viewer, who))
        texts_add(new_fact(describing, SECTION_TRAITS), "In a chase: %g mph, %.0f yards so far",
                  strides_mph(effort_pace(who)), chase_yards(who, 0));
    if (!who->routine.kept && viewer_sees_numbers(describing->sight.viewer, who))
        texts_add(new_fact(describing, SECTION_TRAITS),
                  "Off the routine: %.1f h of sleep and %s in the last day; %s%s at the next spawn",
                  (double)routine_slept(&who->routine) / HOUR_TICKS,
                  counted(whole_text(routine_meals(&who->routine)), "meal").text,
                  who->routine.credit < 0 ? "" : "+",
                  counted(amount_text(
                              routine_points(&who->routine, table_rules(describing->sight.table))),
                          "point")
                      .text);
}

static char *calling_text(const World *world, const Calling *calling)
{
    const Template *profession = FIND(Template, world->professions, calling->name);
    GString *facts = g_string_new("");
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
    return g_string_free(facts, FALSE);
}

void describe_avatar(Describing *describing)
{
    const Character *who = describing->who;
    const Avatar *avatar = &who->avatar;
    SheetView *sheet = describing->sheet;
    sheet->is_newcomer = who->admission != ADMISSION_NONE;
    sheet->awaits_avatar = character_awaits_avatar(who);
    sheet->can_build = character_can_build(who, table_rules(describing->sight.table));
    sheet->points = g_strdup(amount_text(avatar->discretionary).text);
    offer_about(&sheet->learn, "buy", who->name, ASKS_WORDS);
    EACH (const Calling, calling, avatar->professions)
        g_ptr_array_add(new_fact(describing, SECTION_AVATAR),
                        calling_text(describing->sight.table->world, calling));
    if (avatar->discretionary != 0)
        texts_add(new_fact(describing, SECTION_AVATAR), "%s",
                  counted(amount_text(avatar->discretionary), "discretionary point").text);
    EACH (const Implant, implant, avatar->implants)
        texts_add(new_fact(describing, SECTION_AVATAR), "Implant: %s +%lld, for %s", implant->name,
                  implant->steps, counted(amount_text(implant->paid), "point").text);
    EACH (const Tally, mark, avatar->marks)
        texts_add(new_fact(describing, SECTION_AVATAR), "%s %lld", mark->name, mark->value);
    if (who->held->len > 0)
        texts_add(new_fact(describing, SECTION_AVATAR),
                  "A stand-in, while another avatar is in rehabilitation");
}

void describe_advocate(Describing *describing)
{
    const World *world = describing->sight.table->world;
    const Character *who = describing->who;
    if (who->advocate.absent ||
        (who->advocate.lives == 1 && who->advocate.ledger->len == 0 && !who->spawned))
        return;
    describing->sheet->advocate = g_strdup_printf("Advocate · life %lld", who->advocate.lives);
    g_autoptr(Character) next = RECORD_COPY(Character, who);
    avatar_spawn(world, next);
    EACH (const LedgerEntry, entry, who->advocate.ledger) {
        const Origin origin = avatar_origin(world, who, entry->name);
        const Trait *reborn = character_trait(next, entry->name);
        texts_add(new_fact(describing, SECTION_ADVOCATE),
                  "%s: low %s, high %s · at the next spawn: Endurance %+lld, max intensity %+lld",
                  entry->name, amount_text(entry->balance.of[LOW]).text,
                  amount_text(entry->balance.of[HIGH]).text,
                  reborn->endurance - origin.stacked[ASPECT_ENDURANCE],
                  reborn->max_intensity - origin.stacked[ASPECT_INTENSITY]);
    }
}
