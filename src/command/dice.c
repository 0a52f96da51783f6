/* Commands for plain dice and their odds. */
#include "command/args.h"
#include "command/odds_request.h"

static bool roll(Call *call)
{
    const char *text = arg_rest(call, "the roll");
    return text && play(call, ACT_ROLL, .name = text);
}

/* The seat decides how to wait for the answer, so this only checks that there will be one. */
static bool odds(Call *call)
{
    enum { MOST_COMPARED = 6 };
    const char *text = arg_rest(call, "the roll");
    if (!text)
        return false;
    call->request = (Request){.kind = REQUEST_ODDS, .text = text};
    if (odds_request_is_builds(text))
        return past_preview(&call->scene, "compares Manifest's builds");
    g_auto(GStrv) expressions = g_strsplit(text, ";", -1);
    g_autoptr(GString) read = g_string_new("");
    if (g_strv_length(expressions) > MOST_COMPARED)
        return reject(call, "The limit is %d rolls side by side", MOST_COMPARED);
    for (char **piece = expressions; *piece; piece++) {
        g_autoptr(Expression) expression = expression_parse(*piece, &call->scene.error);
        if (!expression || !odds_check(expression, ODDS_PATIENT, &call->scene.error))
            return false;
        text_append(read, " beside ", "%s", call_keep(call, expression_text(expression)));
    }
    return past_preview(&call->scene, "the odds of %s", read->str);
}

static const Command COMMANDS[] = {
    {"roll", "EXPR", "Roll dice.", "roll 4d6kh3 + 2 vs 15", .flags = FOR_PLAYERS | MAY_BE_SECRET,
     .run = roll},
    {"odds", "EXPR[; EXPR...] | builds [all] [ROLL]",
     "Work out exact odds, side by side, or compare Manifest's builds.", "odds 2d6; 1d12",
     COMMAND_QUERY, FOR_PLAYERS, .run = odds},
    {0},
};
const CommandGroup DICE_COMMANDS = {"Dice", COMMANDS};
