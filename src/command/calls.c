/* Commands that call for a roll that no sheet has prepared. */

#include "game/acts/calls.h"
#include "base/limits.h"
#include "command/command.h"
#include "command/formulas.h"
#include "command/names.h"
#include "command/quantities.h"
#include "command/usage.h"
#include "command/who.h"
#include "view/drafts/act_line.h"

static bool read_number_to_meet(Call *call, Whole *number)
{
    return arg_whole(call, "the number to meet", (Range){-LIMIT_STAT, LIMIT_STAT}, number);
}

static bool check(Call *call, const Character *who)
{
    Formula formula;
    Act act = {ACT_TEST, who->id, .number = UNSET};
    if (!arg_formula(call, who, call->all_subjects, &formula) ||
        (arg_keyword(call, "vs") && !read_number_to_meet(call, &act.number)) ||
        (arg_keyword(call, "rolled") && !arg_real_dice(call, &act)))
        return false;
    /* Any of a list may be the one that the real dice are for. */
    call->in_group = call->in_group || call->all_subjects->len > 1;
    const bool of_intensity = formula.only_traits && (!act.faces || call->in_group);
    act.kind = of_intensity ? ACT_CHECK : ACT_TEST;
    act.name = of_intensity ? formula.specialty : formula.text;
    act.pushes = formula.pushes;
    return call_play(call, &act);
}

/* The text up to one of these words, outside quotes; or NULL if there is none. */
static const char *read_clauses(Call *call, const char *const *stops)
{
    const char *start = call->at;
    for (Word word; word = word_at(call, call->at, ""),
                    *word.text && (word.quoted || !g_strv_contains(stops, word.text));)
        call->at = word.end;
    char *text = g_strstrip(g_strndup(start, call->at - start));
    if (g_str_has_suffix(text, ","))
        text[strlen(text) - 1] = '\0';
    return *call_keep(call, text) || arg_missing(call, "what it does") ? text : NULL;
}

static bool set_text(Call *call, Ability *ability, const char *key, const char *text)
{
    const Field *field = schema_field(&ABILITY_SCHEMA, key, SHEET);
    GError **error = &call->scene.error;
    if (!text || !field->check(text, error) ||
        (field->compiler->vet && !field->compiler->vet(text, error)))
        return false;
    field_set_text(&ability->record, field, text);
    return true;
}

static bool save(Call *call)
{
    if (!arg_more(call))
        return fail_as(&call->scene.error, FAULT_INCOMPLETE,
                       "Every move is saved already. For a saving throw: save party Dex vs 15 or "
                       "deal 8d6 otherwise half");
    const GPtrArray *savers = arg_subjects(call);
    Act act = {ACT_SAVE, .others = call_ids(call, savers)};
    Formula formula;
    Whole number = 0;
    if (!savers || !arg_formula(call, savers->pdata[0], act.others, &formula) ||
        !arg_required_keyword(call, "vs") || !read_number_to_meet(call, &number))
        return false;
    if (strchr(call->text, '@') && strchr(call->text, '@') < call->at)
        return reject(call, "A save is made at the intensities that are selected");
    g_autoptr(Record) ability = &called_save_new(formula.text, number)->record;
    act.ability = (const Ability *)ability;
    if (arg_keyword(call, "or") &&
        !set_text(call, (Ability *)ability, "does",
                  read_clauses(call, (const char *const[]){"otherwise", "rolled", NULL})))
        return false;
    if (arg_keyword(call, "otherwise") &&
        !set_text(call, (Ability *)ability, "otherwise",
                  read_clauses(call, (const char *const[]){"rolled", NULL})))
        return false;
    return (!arg_keyword(call, "rolled") || arg_real_dice(call, &act)) && call_play(call, &act);
}

static const Command COMMANDS[] = {
    {"check", "WHO AMOUNT [vs N] [rolled 15]",
     "Roll a value, or any amount with the sheet's names in it; or add up traits, which the next "
     "tick pays for.",
     "check Hale Climb@8 Strength@12 vs 18", .flags = FOR_PLAYERS | MAY_BE_SECRET, .each = check},
    {"save",
     "WHO AMOUNT vs N [or CLAUSES] [otherwise CLAUSES | otherwise half] [rolled NAME=15, sum=27]",
     "Call for a saving throw, and play what it does to those who fail.",
     "save party 1d20 vs 15 or deal 2d6 fire otherwise half", .flags = MAY_GROW, .run = save},
    {0},
};

const CommandGroup CALL_COMMANDS = {"Checks and saves", COMMANDS};
