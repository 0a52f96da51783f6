#include "command/quantities.h"
#include "command/who.h"

#include <string.h>

bool arg_whole(Call *call, const char *what, Range range, Whole *value)
{
    const char *text = arg_word(call, what);
    if (!text)
        return false;
    return (whole_parse(text, value) && range_holds(range, *value)) ||
           reject(call, "%c%s is a whole number from %s to the limit of %s, not \"%s\"",
                  g_ascii_toupper(what[0]), what + 1, whole_text(range.least).text,
                  whole_text(range.most).text, call_keep(call, text_excerpt(text)));
}

/* Joins a unit that stands apart, as in "8 hours", unless that word is somebody's whole name. */
static const char *with_unit(Call *call, const char *number)
{
    const Word unit = word_at(call, call->at, ",");
    if (unit.quoted || !duration_is_unit(unit.text) || number[strspn(number, "0123456789")] ||
        list_find(call_visible(call), unit.text))
        return number;
    call->at = unit.end;
    return call_keep(call, g_strconcat(number, unit.text, NULL));
}

bool arg_duration(Call *call, Ticks *ticks)
{
    const char *text = arg_word(call, "a duration");
    if (!text)
        return false;
    text = with_unit(call, text);
    if (!duration_parse(text, ticks) || *ticks == 0)
        return reject(call,
                      "A duration is one or more whole ticks of 10 seconds, such as 3, 30s, 5m, 8h "
                      "or 1h30m; \"%s\" is not",
                      call_keep(call, text_excerpt(text)));
    return *ticks <= LIMIT_TICKS || reject(call, "The limit for a duration is 10 years");
}

static bool is_sign(const char *at)
{
    return *at && g_utf8_strchr("+-*/,−–×", -1, g_utf8_get_char(at));
}

static bool dice_go_on(Call *call, const char *start, Word last)
{
    const Word next = word_at(call, last.end, "");
    int depth = 0;
    for (const char *at = start; at < last.end; at++)
        depth += (*at == '(') - (*at == ')');
    return *next.text && !next.quoted &&
           (depth > 0 || is_sign(g_utf8_prev_char(last.end)) || is_sign(next.text) ||
            name_equal(next.text, "adv") || name_equal(next.text, "dis"));
}

const char *arg_dice(Call *call)
{
    const Word first = word_at(call, call->at, "");
    if (!arg_word(call, "an amount"))
        return NULL;
    Word last = first;
    while (dice_go_on(call, first.start, last))
        last = word_at(call, last.end, "");
    call->at = last.end;
    const char *text = last.end == first.end
                           ? first.text
                           : call_keep(call, g_strndup(first.start, last.end - first.start));
    if (expression_check_amount(text, &call->scene.error))
        return text;
    g_prefix_error(&call->scene.error, "\"%s\" is no amount. ",
                   call_keep(call, text_excerpt(text)));
    return NULL;
}

bool arg_amount(Call *call, Whole *amount)
{
    const char *text = arg_dice(call);
    if (!text)
        return false;
    if (call->amount == UNSET) {
        g_autoptr(Expression) expression = expression_parse_amount(text, NULL);
        if (expression->dice > 0 && !call->scene.roller)
            call->unrolled = call_keep(call, expression_text(expression));
        if (!call->unrolled && expression->dice > 0 &&
            !play(call, ACT_ROLL_AMOUNT, .name = text, .source = call->command->name))
            return false;
        call->amount_rolled = !call->unrolled && expression->dice > 0;
        call->amount = call->unrolled        ? 0
                       : call->amount_rolled ? call->scene.amount
                                             : expression_total(expression, NULL);
    }
    *amount = call->amount;
    return true;
}
