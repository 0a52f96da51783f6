/* Commands for plain dice and their odds. */
#include "command/args.h"
#include "command/names.h"
#include "command/odds_request.h"
#include "command/usage.h"
#include "command/who.h"
#include "game/acts/act_odds.h"
#include "game/acts/targets.h"
#include "view/drafts/act_line.h"

static bool roll(Call *call)
{
    const char *text = arg_rest(call, "the roll");
    return text && play(call, ACT_ROLL, .name = text);
}

static bool queue(Call *call)
{
    GArray *faces = arg_more(call) ? call_new_array(call, sizeof(Whole)) : NULL;
    return (!faces || arg_faces(call, faces)) && play(call, ACT_QUEUE, .faces = faces);
}

enum { MOST_COMPARED = 6 };

static bool starts_a_name(Call *call, const GPtrArray *records)
{
    const GPtrArray *names = call_keep_list(call, list_names(records));
    g_autoptr(GArray) matches = names_matching(names, arg_peek_name(call, names, false).text);
    return matches->len > 0;
}

/* Anything that reads as dice is dice. */
static bool is_about_an_act(Call *call)
{
    const char *text = word_at(call, call->at, "").start;
    g_auto(GStrv) pieces = g_strsplit(text, ";", 2);
    g_autoptr(Expression) dice = pieces[0] ? expression_parse(pieces[0], NULL) : NULL;
    if (dice || !*text || odds_request_is_builds(text))
        return false;
    const GPtrArray *visible = call_visible(call);
    EACH (const Character, who, visible)
        if (starts_a_name(call, call_keep_list(call, character_usables(who))))
            return true;
    return starts_a_name(call, visible);
}

/* A Manifestation's name before its ability tells two of one name apart. */
static const Ability *read_any_ability(Call *call, const Character *who)
{
    const GPtrArray *abilities = call_keep_list(call, character_usables(who));
    const Word word =
        arg_peek_name(call, call_keep_list(call, list_names(who->sheet->manifestations)), false);
    const Manifestation *source = FIND(Manifestation, who->sheet->manifestations, word.text);
    if (source && *word_at(call, word.end, "").text &&
        (!list_find(abilities, word.text) ||
         list_find(source->abilities, word_at(call, word.end, "").text))) {
        call->at = word.end;
        abilities = source->abilities;
    }
    return ARG(Ability, call, abilities, "ability", who);
}

static bool weigh_act(Call *call, Character *who, const Ability *ability, const Act *act)
{
    FEW_NEW(targets);
    EACH_ID (target, call->scene.table, act->others)
        few_add(&targets, target);
    if (!act->others && targets_of(&targets, call->scene.table, who, ability, NULL, NULL) &&
        targets.list.len == 0)
        few_add(&targets, NULL);
    targets.list.len = act->others ? targets.list.len : 1;
    g_autoptr(GPtrArray) series = series_list_new();
    EACH (const Character, target, &targets.list)
        if (!act_odds(series, call->scene.table, act, target,
                      target && !viewer_sees_numbers(call->scene.actor, target),
                      &call->scene.error))
            return false;
    call->series = g_steal_pointer(&series);
    return true;
}

static bool odds_of_act(Call *call)
{
    const GPtrArray *subjects = arg_subjects(call);
    if (!subjects)
        return false;
    Character *who = subjects->pdata[0];
    const Ability *ability = read_any_ability(call, who);
    const Manifestation *source = ability ? ability_source(who, ability) : NULL;
    Act act = {source ? ACT_POWER : ACT_USE, who->id, .name = ability ? ability->name : NULL,
               .source = source ? source->name : NULL};
    if (!ability || !arg_usage(call, who, ability, &act))
        return false;
    if (act.faces)
        return reject(call, "Odds are of dice that are still to be rolled, so they take no faces");
    if (act.others && act.others->len > MOST_COMPARED)
        return reject(call, "The limit is %d targets side by side", MOST_COMPARED);
    if (call->weighing)
        return weigh_act(call, who, ability, &act);
    const char *line = call_keep(call, act_line(call->scene.table, &act));
    call->request = (Request){.kind = REQUEST_ODDS, .text = word_at(call, line, "").end + 1};
    return past_preview(&call->scene, "the odds of %s's %s", who->name, ability->name);
}

/* The seat decides how to wait for the answer, so this first only checks that there will be one. */
static bool odds(Call *call)
{
    if (is_about_an_act(call))
        return odds_of_act(call);
    const char *text = arg_rest(call, "the roll");
    if (!text)
        return false;
    if (call->weighing) {
        call->series = odds_request_series(text, (int)table_rules(call->scene.table)->power_roll,
                                           &call->scene.error);
        return call->series != NULL;
    }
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
    {"queue", "[FACES]",
     "Have the GM's next dice show these faces, even in a tick. Alone, empty the queue.",
     "queue 17,3,4", .run = queue},
    {"odds", "EXPR[; EXPR...] | WHO ABILITY ... [at WHO] | builds [all] [ROLL] [sync WORTH]",
     "Work out exact odds: of rolls side by side, of an act, or of Manifest's builds.",
     "odds 2d6; 1d12", COMMAND_QUERY, FOR_PLAYERS | ONE_SUBJECT, .run = odds},
    {0},
};
const CommandGroup DICE_COMMANDS = {"Dice", COMMANDS};
