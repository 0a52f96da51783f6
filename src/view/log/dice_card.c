#include "view/log/dice_card.h"

#include "base/limits.h"
#include "dice/odds.h"
#include "view/log/wording.h"

#include "view/log/dice_sums.h"
#include <string.h>

static char *chance_of_at_least(const Distribution *odds, Whole total, const char *proviso)
{
    return g_strdup_printf(
        "%lld or more%s: %s", total, proviso,
        chance_text(1 - distribution_chance(odds, (Range){-FOREVER, total - 1})).text);
}

static void fill_from_roll(DiceCard *card, Telling telling)
{
    const Event *roll = telling_event(telling);
    card->name = telling_text(telling, roll->kind == EVENT_AMOUNT_ROLLED ? "{thing}"
                                       : roll->who.id                    ? "{who}[ · {thing}]"
                                                      : "GM{secret: · secret}[ · {thing}]");
    faces_add(card->faces, roll->text, roll->marks);
    sums_add_roll(card->sums, roll->text, roll->marks, roll->total);
    card->verdict = telling_text(telling, "Total {total}[ {tail}]");
    g_autoptr(Expression) expression = roll->dice ? expression_parse(roll->dice, NULL) : NULL;
    g_autoptr(Distribution) odds =
        expression && expression->dice > 0 ? odds_of(expression, ODDS_AT_ONCE, NULL) : NULL;
    if (odds)
        card->chance = chance_of_at_least(odds, roll->total, "");
}

static void fill_from_check(DiceCard *card, Telling telling)
{
    g_autofree char *sum = telling_text(telling, "{parts}");
    card->name = telling_text(telling, "{who} · check");
    faces_add(card->faces, sum, NULL);
    if (telling_event(telling)->kind == EVENT_TESTS)
        sums_add_parts(card->sums, telling);
    else
        sums_add_roll(card->sums, sum, NULL, telling_event(telling)->total);
    card->verdict = telling_text(telling, "Total {total}[ {tail}]");
}

/* One who may not know the target's armor gets the chance of the same dice with none. */
static void fill_from_power(DiceCard *card, Telling telling)
{
    const Event *roll = telling_event(telling);
    const Event *shape = telling_part(telling, PART_POWER_DICE);
    const Event *armor = telling_part(telling, PART_ARMOR);
    card->name = telling_text(telling, "{who} · {thing}");
    faces_add(card->faces, roll->text, roll->marks);
    sums_add_roll(card->sums, roll->text, roll->marks, UNSET);
    card->verdict = telling_text(telling, "Power {power}   Sync {sync}");
    const PowerDiceReport shown = shape ? shape->power_dice : (PowerDiceReport){0};
    if (!range_holds((Range){1, MOST_BOND}, shown.count) ||
        !range_holds((Range){1, LIMIT_RANK}, shown.sides))
        return;
    const PowerDice dice = {shown.count,
                            shown.sides,
                            CLAMP(shown.sync_at_most, 0, MOST_BOND),
                            CLAMP(shown.bonus, 0, MOST_BOND),
                            armor ? CLAMP(armor->amount, 0, LIMIT_STAT) : 0,
                            {0, 0}};
    const Whole total =
        power_part((PowerReading){roll->power.power, roll->power.sync}, TERM_TOTAL, dice.worth);
    g_autoptr(Distribution) odds = odds_of_power(&dice, TERM_TOTAL);
    card->chance = armor || total == shown.unarmored
                       ? chance_of_at_least(odds, total, "")
                       : chance_of_at_least(odds, shown.unarmored, " unarmored");
}

static bool is_test(const Event *event)
{
    return event->kind == EVENT_ATTACKS || event->kind == EVENT_SAVES ||
           event->kind == EVENT_STRUGGLES;
}

/* The nearest event before or after, within one act on one target, that the viewer hears. */
static bool step_within_act(Telling *telling, int step)
{
    for (guint at = telling->at + step; at < telling->events->len; at += step) {
        const Telling next = {telling->events, at, telling->viewer};
        if (telling_event(next)->kind == PART_REACHED ||
            telling_event(next)->made != telling_event(*telling)->made)
            return false;
        if (telling_hearing(next) == HEARS_NOTHING)
            continue;
        *telling = next;
        return true;
    }
    return false;
}

/* The test, the damage's dice, and what got through. */
static void fill_from_act(DiceCard *card, Telling telling)
{
    Telling before = telling;
    const bool led = !is_test(telling_event(telling)) && step_within_act(&before, -1);
    if (led && telling_event(before)->kind == EVENT_POWER) {
        fill_from_power(card, before);
        return;
    }
    if (led && is_test(telling_event(before)))
        telling = before;
    card->name = telling_text(telling, "{who} · {thing}");
    g_autoptr(GString) sums = g_string_new("");
    GString *verdict = g_string_new("");
    const bool ends_a_turn = telling_event(telling)->kind == EVENT_STRUGGLES;
    do {
        const Event *event = telling_event(telling);
        const bool rolled = is_test(event) || event->kind == EVENT_BLOW;
        g_autofree char *sum = telling_text(telling, rolled ? "{parts}" : "");
        g_autofree char *outcome = telling_text(
            telling, is_test(event)                 ? "{tail}"
                     : event->kind == EVENT_WOUNDED ? "{who} takes {amount}"
                     : event->kind == EVENT_MENDED && telling_hearing(telling) == HEARS_ALL
                         ? "{who} regains {amount}"
                         : "");
        if (rolled)
            sums_add_parts(card->sums, telling);
        if (*sum)
            text_append(sums, " · ", "%s", sum);
        if (*outcome)
            text_append(verdict, " · ", "%s", outcome);
    } while (!ends_a_turn && step_within_act(&telling, 1));
    verdict->str[0] = g_ascii_toupper(verdict->str[0]);
    faces_add(card->faces, sums->str, NULL);
    card->verdict = g_string_free(verdict, FALSE);
}

/* Format 1 kept a card as lines of text. */
static void fill_from_old_line(DiceCard *card, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", 4);
    const guint count = g_strv_length(lines);
    card->name = g_strdup(lines[0]);
    faces_add(card->faces, count > 1 ? lines[1] : NULL, NULL);
    sums_add_roll(card->sums, count > 1 ? lines[1] : NULL, NULL, UNSET);
    card->verdict = g_strdup(count > 2 ? lines[2] : "");
    card->chance = count > 3 ? g_strdup(lines[3]) : NULL;
}

void dice_card_fill(DiceCard *card, const GPtrArray *events, Viewer viewer, Whole roller)
{
    for (guint at = events->len; !card->name && at-- > 0;) {
        const Telling telling = {events, at, viewer};
        const Event *event = telling_event(telling);
        if (telling_hearing(telling) != HEARS_ALL || (roller && event->who.id != roller))
            continue;
        if (event->kind == EVENT_ROLLS || event->kind == EVENT_AMOUNT_ROLLED)
            fill_from_roll(card, telling);
        else if (event->kind == EVENT_CHECKS ||
                 (event->kind == EVENT_TESTS && telling_part(telling, PART_WORKING)))
            fill_from_check(card, telling);
        else if (is_test(event) || event->kind == EVENT_BLOW)
            fill_from_act(card, telling);
        else if (event->kind == EVENT_POWER)
            fill_from_power(card, telling);
        else if (event->kind == EVENT_OLD_LINE && event->dice)
            fill_from_old_line(card, event->dice);
    }
}
