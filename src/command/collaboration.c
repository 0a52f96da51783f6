/* Commands for working an ability together. */
#include "command/args.h"
#include "table/plan.h"

static const char *read_ability(Call *call)
{
    const GPtrArray *names = call_keep_list(call, abilities_among(call_visible(call)));
    const int index = arg_name(call, names, "ability");
    return index < 0 ? NULL : names->pdata[index];
}

static bool read_members(Call *call, const char *name, Group *group)
{
    while (arg_more(call)) {
        const GPtrArray *named = arg_characters(call);
        Whole rank = UNSET;
        if (!named ||
            (arg_sign(call, '@') && !arg_whole(call, "the rank", (Range){1, LIMIT_RANK}, &rank)))
            return false;
        arg_sign(call, ',');
        EACH (Character, who, named) {
            const Ability *ability = FIND(Ability, who->abilities, name);
            if (!ability && !call->in_group)
                return reject(call, "%s doesn't have %s", who->name, name);
            if (g_ptr_array_find(group->characters, who, NULL))
                return reject(call, "%s is named twice", who->name);
            if (ability)
                group_add(group, who, rank == UNSET ? ability->rank : rank);
        }
    }
    return true;
}

json_t *output_to_json(Output output)
{
    return json_pack("{sI sI sI sI}", "gross", output.gross, "loss", output.loss, "output",
                     output.output, "rank", output.rank);
}

static bool collab(Call *call)
{
    const char *name = read_ability(call);
    g_autoptr(Group) group = group_new();
    if (!name)
        return false;
    if (!arg_more(call))
        EACH (Character, who, call->scene.table->characters)
            if (!who->benched && list_find(who->offers, name))
                group_add(group, who, tally_value(who->offers, name));
    if (!read_members(call, name, group))
        return false;
    if (group->members->len == 0)
        return fail_as(&call->scene.error, FAULT_INCOMPLETE,
                       "Nobody has offered %s: name the members", name);
    Output output;
    if (!group_use(&call->scene, group, name, &output))
        return false;
    call_set_result(call, output_to_json(output));
    return true;
}

static bool offer(Call *call, Character *who)
{
    const Ability *ability = ARG(Ability, call, who->abilities, "ability", who);
    if (!ability)
        return false;
    Whole rank = ability->rank;
    if ((arg_keyword(call, "rank") &&
         !arg_whole(call, "the rank", (Range){1, LIMIT_RANK}, &rank)) ||
        !ability_can_use(who, ability, rank, &call->scene.error))
        return false;
    OBTAIN(Tally, who->offers, &OFFER_SCHEMA, ability->name)->value = rank;
    detail(&call->scene, who, "%s offers %s at rank %lld (%s)", who->name, ability->name, rank,
           call_keep(call, ability_price_text(ability, rank)));
    return true;
}

static bool link_in_use(const Table *table, const char *link)
{
    EACH (const Character, who, table->characters)
        if (who->soul_link && name_equal(who->soul_link, link))
            return true;
    return false;
}

static bool link_souls(Call *call)
{
    const GPtrArray *members = arg_all_characters(call);
    if (!members)
        return false;
    if (members->len < 2)
        return arg_missing(call, "a second character");
    const char *link = NULL;
    for (int number = 1; !link || link_in_use(call->scene.table, link); number++)
        link = call_keep(call, g_strdup_printf("Link %d", number));
    const GPtrArray *names = call_keep_list(call, list_names(members));
    LogLine *line = announce(&call->scene, NULL, "%s are Soul Linked",
                             call_keep(call, texts_phrase(names, "and")));
    EACH (Character, who, members) {
        text_set(&who->soul_link, link);
        line_involves(line, who);
    }
    return true;
}

static bool unlink_soul(Call *call, Character *who)
{
    if (!who->soul_link)
        return call->in_group || reject(call, "%s is in no Soul Link", who->name);
    text_set(&who->soul_link, NULL);
    detail(&call->scene, who, "%s leaves the Soul Link", who->name);
    return true;
}

static void report_plan(Call *call, const char *ability, const Plan *plan)
{
    g_autoptr(GPtrArray) best_names = texts_new();
    json_t *best = json_array();
    json_t *adds = json_object();
    if (plan->ticked.unequal)
        texts_add(call->lines, "%s can't take all who can pay, as their ranks differ", ability);
    else
        texts_add(call->lines,
                  "%s with all who can pay: %lld less a loss of %lld is %lld, rank %lld", ability,
                  plan->ticked.gross, plan->ticked.loss, plan->ticked.output, plan->ticked.rank);
    EACH (const Candidate, candidate, plan->candidates) {
        const char *name = candidate->who->name;
        if (candidate->obstacle) {
            texts_add(call->lines, "  %s can't join: %s", name, candidate->obstacle);
            continue;
        }
        texts_add(call->lines, "  %s, rank %lld, %s %lld", name, candidate->rank,
                  candidate->adds < 0 ? "costs" : "adds", ABS(candidate->adds));
        json_object_set_new(adds, name, json_integer(candidate->adds));
        if (candidate->best) {
            texts_add(best_names, "%s", name);
            json_array_append_new(best, json_string(name));
        }
    }
    texts_add(call->lines, "Best: %s, with output %lld at rank %lld",
              best_names->len ? call_keep(call, texts_join(best_names, ", ")) : "nobody",
              plan->best.output, plan->best.rank);
    call_set_result(call, output_to_json(plan->best));
    json_object_update_new(call->result,
                           json_pack("{so so ss}", "best", best, "adds", adds, "ability", ability));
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
        if (!call->in_group && !list_find(who->abilities, ability))
            return reject(call, "%s isn't known to have %s", who->name, ability);
    g_autoptr(Plan) made = plan_new(table, owners, ability, NULL, &call->scene.error);
    if (made)
        report_plan(call, ability, made);
    return made != NULL;
}

static const Command COMMANDS[] = {
    {"plan", "ABILITY [WHO...]",
     "Show what each would add to a collaboration or cost it, and the best group.", "plan Tempest",
     COMMAND_QUERY, FOR_PLAYERS, .run = plan},
    {"offer", "WHO ABILITY [rank N]", "Offer to join the next collaboration on an ability.",
     "offer Sable Tempest", .flags = FOR_PLAYERS, .each = offer},
    {"collab", "ABILITY [WHO[@RANK]...]",
     "Work an ability together. With no names, it takes the offers.",
     "collab Tempest Odile Sable@3", .run = collab},
    {"link", "WHO WHO...", "Make a new Soul Link of just these characters.", "link Odile Sable",
     .run = link_souls},
    {"unlink", "WHO", "Take a character out of its Soul Link.", "unlink Sable",
     .each = unlink_soul},
    {0},
};
const CommandGroup COLLABORATION_COMMANDS = {"Tatha: collaboration", COMMANDS};
