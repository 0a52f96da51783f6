/* Commands for plain dice and their odds. */
#include "command/args.h"

#include <string.h>

static char *roll_card(const Expression *expression, const Roll *roll, const char *roller)
{
    GString *card = g_string_new("");
    g_string_printf(card, "%s%s%s\n%s\nTotal %lld", roller, expression->label ? " · " : "",
                    expression->label ? expression->label : "", roll->working, roll->total);
    if (expression->target != UNSET)
        g_string_append_printf(card, " vs %lld: %s", expression->target,
                               roll->total >= expression->target ? "success" : "failure");
    g_autoptr(Distribution) odds =
        expression->dice > 0 ? odds_of(expression, ODDS_AT_ONCE, NULL) : NULL;
    if (odds)
        g_string_append_printf(
            card, "\n%lld or more: %s", roll->total,
            chance_text(1 - distribution_chance(odds, (Range){-FOREVER, roll->total - 1})).text);
    return g_string_free(card, FALSE);
}

json_t *roll_to_json(const Roll *roll, const Expression *expression)
{
    g_autofree char *read = expression_text(expression);
    json_t *json =
        json_pack("{sI so ss ss}", "total", roll->total, "dice", numbers_to_json(roll->faces),
                  "expression", read, "working", roll->working);
    if (expression->target != UNSET)
        json_object_set_new(json, "success", json_boolean(roll->total >= expression->target));
    return json;
}

static bool roll(Call *call)
{
    Scene *scene = &call->scene;
    const char *text = arg_rest(call, "the roll");
    g_autoptr(Expression) expression = text ? expression_parse(text, &scene->error) : NULL;
    if (!expression ||
        !call_past_preview(call, "rolls %s", call_keep(call, expression_text(expression))))
        return false;
    g_autoptr(Roll) made = roll_new(expression, scene->roller);
    const Character *who = table_character(scene->table, scene->actor);
    const char *roller = who ? who->name : scene->secret ? "GM, in secret," : "GM";
    announce(scene, who, "%s rolls %s", roller, call_keep(call, roll_text(made, expression)))
        ->card = roll_card(expression, made,
                           who             ? who->name
                           : scene->secret ? "GM · secret"
                                           : "GM");
    call_set_result(call, roll_to_json(made, expression));
    return true;
}

/* Reads "builds [all] [ROLL]". Returns false if the text is not that. */
static bool read_builds(const char *text, PowerRoll *roll, bool *all)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    if (!words[0] || !name_equal(words[0], "builds"))
        return false;
    for (char **word = words + 1; *word; word++) {
        PowerRoll named = POWER_DYNAMIC;
        while (POWER_ROLL_NAMES[named] && !name_equal(POWER_ROLL_NAMES[named], *word))
            named++;
        if (POWER_ROLL_NAMES[named])
            *roll = named;
        else if (name_equal(*word, "all"))
            *all = true;
        else if (**word)
            return false;
    }
    return true;
}

GPtrArray *odds_request_series(const char *text, PowerRoll roll, GError **error)
{
    g_autoptr(GPtrArray) series = series_list_new();
    g_auto(GStrv) expressions = g_strsplit(text, ";", -1);
    bool all = false;
    if (read_builds(text, &roll, &all))
        builds_compare(series, roll, all);
    else
        for (char **expression = expressions; *expression; expression++)
            if (!series_add_expression(series, *expression, error))
                return NULL;
    return g_steal_pointer(&series);
}

/* The seat decides how to wait for the answer, so this only checks that there will be one. */
static bool odds(Call *call)
{
    enum { MOST_COMPARED = 6 };
    const char *text = arg_rest(call, "the roll");
    if (!text)
        return false;
    call->request = (Request){.kind = REQUEST_ODDS, .text = text};
    if (read_builds(text, &(PowerRoll){POWER_DYNAMIC}, &(bool){false}))
        return call_past_preview(call, "compares Manifest's builds");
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
    return call_past_preview(call, "the odds of %s", read->str);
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
