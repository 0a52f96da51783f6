/* Any text as dice: what parses reads back the same, and rolls and odds stay within its bounds. */
#include "dice/odds.h"
#include "dice/roll.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_strndup((const char *)data, size);
    g_autoptr(Expression) expression = expression_parse(text, NULL);
    if (!expression)
        return 0;
    const Range bounds = expression->term->bounds;
    g_autoptr(Roller) roller = roller_new(1);
    g_autoptr(Roll) roll = roll_new(expression, roller);
    g_assert_true(range_holds(bounds, roll->total));

    g_autofree char *written = expression_text(expression);
    g_autoptr(Expression) again = expression_parse(written, NULL);
    g_autoptr(Roller) same_dice = roller_new(1);
    g_assert_true(again ? expression_total(again, same_dice) == roll->total : size > 1000);

    g_autoptr(Distribution) odds = odds_of(expression, ODDS_AT_ONCE / 10, NULL);
    for (size_t i = 0; odds && i < odds->count; i++)
        g_assert_true(range_holds(bounds, odds->outcomes[i].value));
    return 0;
}
