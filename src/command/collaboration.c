/* Commands for working an ability together. */
#include "command/args.h"
#include "command/names.h"
#include "command/quantities.h"
#include "command/usage.h"
#include "command/who.h"
#include "game/tatha/plan.h"
#include "view/advice.h"
#include "view/json/results.h"
#include "view/outline.h"

static const char *read_ability(Call *call)
{
    const GPtrArray *names = call_keep_list(call, abilities_among(call_visible(call)));
    const int index = arg_name(call, names, "ability");
    return index < 0 ? NULL : names->pdata[index];
}

static bool read_member(Call *call, GArray *members)
{
    const GPtrArray *named = arg_characters(call);
    Whole rank = 0;
    if (!named ||
        (arg_sign(call, '@') && !arg_whole(call, "the rank", (Range){1, LIMIT_RANK}, &rank)))
        return false;
    arg_sign(call, ',');
    EACH (const Character, who, named)
        g_array_append_vals(members, &(Partner){who->id, rank}, 1);
    return true;
}

/* The first member's, or anybody's while no member is named. */
static const GPtrArray *steps_known(Call *call, const char *name, const GArray *members)
{
    GPtrArray *known = call_keep_list(call, g_ptr_array_new());
    EACH_IN (const Partner, partner, members) {
        const Ability *ability =
            FIND(Ability, table_character(call->scene.table, partner->id)->sheet->abilities, name);
        if (ability) {
            steps_gather(known, ability);
            return known;
        }
    }
    EACH (const Character, who, call->scene.table->characters)
        if (known->len == 0 && list_find(who->sheet->abilities, name))
            steps_gather(known, FIND(Ability, who->sheet->abilities, name));
    return known;
}

/* A character's name, or the start of one, wins over a step's unless = follows. */
static bool at_step(Call *call, const GPtrArray *known)
{
    const GPtrArray *names = call_keep_list(call, list_names(known));
    const Word word = word_at(call, call->at, "=,@");
    g_autoptr(GArray) steps = names_matching(names, word.text);
    g_autoptr(GArray) characters =
        names_matching(call_keep_list(call, list_names(call_visible(call))), word.text);
    return steps->len > 0 && (*word.end == '=' || characters->len == 0);
}

static bool collab(Call *call)
{
    GArray *members = call_new_array(call, sizeof(Partner));
    GPtrArray *steps = call_keep_list(call, list_new());
    Act act = {ACT_COLLAB, .name = read_ability(call), .steps = steps};
    bool read = act.name != NULL;
    while (read && arg_more(call)) {
        const GPtrArray *known = steps_known(call, act.name, members);
        read = arg_at_aim(call)       ? arg_aim(call, &act)
               : at_step(call, known) ? arg_step(call, known, steps)
                                      : read_member(call, members);
    }
    act.members = members->len ? members : NULL;
    return read && call_play(call, &act);
}

static bool offer(Call *call, const Character *who)
{
    const char *name = arg_record_name(call, who->sheet->abilities, "ability", who);
    Whole rank = 0;
    return name &&
           (!arg_keyword(call, "rank") ||
            arg_whole(call, "the rank", (Range){1, LIMIT_RANK}, &rank)) &&
           play(call, ACT_OFFER, .who = who->id, .name = name, .rank = rank);
}

static bool link_souls(Call *call)
{
    const GPtrArray *members = arg_all_characters(call);
    if (members && members->len < 2)
        return arg_missing(call, "a second character");
    return members && play(call, ACT_LINK, .others = call_ids(call, members));
}

static bool unlink_soul(Call *call, const Character *who)
{
    return play(call, ACT_UNLINK, .who = who->id);
}

static void report_advice(Call *call, const Plan *plan)
{
    g_autofree char *apart = advice_apart(plan);
    g_autofree char *boost = advice_boost(plan);
    if (apart)
        outline_add(call->answer, 0, "Apart: %s", apart);
    if (boost)
        outline_add(call->answer, 0, "Paying more: %s", boost);
}

static json_t *advice_to_json(const Plan *plan)
{
    json_t *ranks = json_object();
    EACH_IN (const Boost, boost, plan->boosts)
        json_object_set_new(ranks, boost->who->name, json_integer(boost->rank));
    const Apart *apart = &plan->apart;
    return json_pack("{s{sI sI sI sI} so so}", "apart", "uses", apart->uses, "highest",
                     apart->highest, "ranks", apart->ranks, "gain", apart->gain, "boosts", ranks,
                     "boosted_rank",
                     plan->boosts->len > 0 ? json_integer(plan->boosted_rank) : json_null());
}

static void report_plan(Call *call, const char *ability, const Plan *plan)
{
    g_autoptr(GPtrArray) best_names = texts_new();
    json_t *best = json_array();
    json_t *adds = json_object();
    if (plan->ticked.unequal)
        outline_add(call->answer, 0, "%s can't take all who can pay, as their ranks differ",
                    ability);
    else
        outline_add(call->answer, 0,
                    "%s with all who can pay: %lld less a loss of %lld is %lld, rank %lld", ability,
                    plan->ticked.gross, plan->ticked.loss, plan->ticked.output, plan->ticked.rank);
    EACH (const Candidate, candidate, plan->candidates) {
        const char *name = candidate->who->name;
        if (candidate->obstacle) {
            outline_add(call->answer, 1, "%s can't join: %s", name, candidate->obstacle);
            continue;
        }
        outline_add(call->answer, 1, "%s, rank %lld, %s %lld", name, candidate->rank,
                    candidate->adds < 0 ? "costs" : "adds", ABS(candidate->adds));
        json_object_set_new(adds, name, json_integer(candidate->adds));
        if (candidate->best) {
            texts_add(best_names, "%s", name);
            json_array_append_new(best, json_string(name));
        }
    }
    report_advice(call, plan);
    outline_add(call->answer, 0, "Best: %s, with output %lld at rank %lld",
                best_names->len ? call_keep(call, texts_join(best_names, ", ")) : "nobody",
                plan->best.output, plan->best.rank);
    call_set_result(call, output_to_json(plan->best.gross, plan->best.loss, plan->best.output,
                                         plan->best.rank));
    json_object_update_new(call->result,
                           json_pack("{so so ss}", "best", best, "adds", adds, "ability", ability));
    json_object_update_new(call->result, advice_to_json(plan));
}

static bool plan(Call *call)
{
    const Table *table = call->scene.table;
    const char *ability = read_ability(call);
    if (!ability)
        return false;
    const GPtrArray *owners = arg_more(call) ? arg_all_characters(call)
                                             : call_keep_list(call, plan_owners(table, ability));
    if (!owners)
        return false;
    EACH (const Character, who, owners)
        if (!call->in_group && !list_find(who->sheet->abilities, ability))
            return reject(call, "%s isn't known to have %s", who->name, ability);
    g_autoptr(Plan) made = plan_new(table, owners, ability, NULL, &call->scene.error);
    if (made)
        report_plan(call, ability, made);
    return made != NULL;
}

static const Command COMMANDS[] = {
    {"plan", "ABILITY [WHO...]",
     "Show what each would add to a collaboration, how it compares with acting apart, who might "
     "pay more, and the best group.",
     "plan Tempest", COMMAND_QUERY, FOR_PLAYERS, .run = plan},
    {"offer", "WHO ABILITY [rank N]", "Offer to join the next collaboration on an ability.",
     "offer Sable Tempest", .flags = FOR_PLAYERS, .each = offer},
    {"collab", "ABILITY [WHO[@RANK]...] [VARIABLE=N...] [RESTRICTION...] [at WHO] [rolled 6,4]",
     "Work an ability together. With no names, it takes the offers.",
     "collab Tempest Odile Sable@3", .run = collab},
    {"link", "WHO WHO...", "Make a new Soul Link of just these characters.", "link Odile Sable",
     .run = link_souls},
    {"unlink", "WHO", "Take a character out of its Soul Link.", "unlink Sable",
     .each = unlink_soul},
    {0},
};
const CommandGroup COLLABORATION_COMMANDS = {"Tatha: collaboration", COMMANDS};
