#include "simulate/teamwork.h"

#include "game/tatha/channels.h"
#include "game/tatha/groups.h"
#include "game/time/order.h"
#include "game/time/turns.h"

bool has_act_to_make(const Table *table, const Character *who)
{
    return !ids_hold(table->time->collaborated, who->id) &&
           (order_has_turn(table, who) ? !ids_hold(table->time->acted, who->id)
                                       : turn_is_to_come(table, who));
}

/* Its own version of the ability, if it could and would join in now. */
static const Ability *share_of(const Table *table, const Character *who, const Ability *model)
{
    const Ability *own = FIND(Ability, who->sheet->abilities, model->name);
    const Tactics *tactics = &who->sheet->tactics;
    if (!own || tactics->collaborates == COLLABORATES_NEVER ||
        names_hold(tactics->avoids, own->name) || !ability_costs_match(model, own) ||
        !has_act_to_make(table, who) || !ability_can_use(table, who, own, own->rank, NULL))
        return NULL;
    const Stat *health = health_of(table, who);
    return health && ability_price(own, tally_value(own->instant, health->name), own->rank) >=
                         health->bandwidth
               ? NULL
               : own;
}

/* The option for the highest rank that is no more than this. */
static const UseOption *option_at(const Repertoire *repertoire, const Ability *ability, Whole rank)
{
    const UseOption *found = NULL;
    EACH (const UseOption, option, repertoire->options)
        if (option->occasion == OCCASION_TOGETHER && option->ability == ability &&
            option->rank <= rank)
            found = option;
    return found;
}

typedef struct {
    Situation *situation;
    Shot *shot;
    GArray *members;
    const UseOption *best;
    double most;
    bool on_orders;
} GroupSearch;

static void keep_group(GroupSearch *search, const Group *group)
{
    g_array_set_size(search->members, 0);
    EACH (const Character, member, group->characters)
        g_array_append_vals(search->members, &(Partner){member->id, 0}, 1);
}

/* What one member's own use of it would be worth, which may be nothing. */
static double worth_apart(const GroupSearch *search, const Ability *ability)
{
    const UseOption *plain = option_at(search->situation->own, ability, ability->rank);
    if (!plain)
        return 0;
    shot_find(search->situation, plain, search->shot);
    return search->shot->worth;
}

/* Takes on one willing ally after another. */
static void try_groups(GroupSearch *search, const Ability *ability)
{
    Situation *situation = search->situation;
    const Table *table = situation->table;
    g_autoptr(Group) group = group_new();
    group_add(group, situation->who, ability->rank);
    bool ordered = situation->who->sheet->tactics.collaborates == COLLABORATES_ALWAYS;
    const double apart = worth_apart(search, ability);
    double given_up = 0;
    for (guint i = 0; i < situation->allies.count; i++) {
        const Combatant *ally = &situation->allies.all[i];
        const Ability *share =
            ally->who == situation->who ? NULL : share_of(table, ally->who, ability);
        if (!share)
            continue;
        group_add(group, ally->who, share->rank);
        const Output output =
            collaboration_output(group->members, table_rules(table)->collaboration);
        const UseOption *option = option_at(situation->own, ability, output.rank);
        if (output.unequal)
            return;
        ordered = ordered || ally->who->sheet->tactics.collaborates == COLLABORATES_ALWAYS;
        given_up += MAX(ally->repertoire->threat, apart);
        if (!option)
            continue;
        shot_find(situation, option, search->shot);
        const double gain = search->shot->worth + search->shot->to_user - (ordered ? 0 : given_up);
        if (search->shot->worth > 0 && (gain > search->most || ordered > search->on_orders) &&
            ordered >= search->on_orders) {
            *search =
                (GroupSearch){situation, search->shot, search->members, option, gain, ordered};
            keep_group(search, group);
        }
    }
}

const UseOption *teamwork_find(Situation *situation, double alone, GArray *members, Shot *shot)
{
    GroupSearch search = {situation, shot, members, NULL, alone, false};
    const Ability *tried = NULL;
    EACH (const UseOption, option, situation->own->options) {
        if (option->occasion != OCCASION_TOGETHER || option->ability == tried)
            continue;
        tried = option->ability;
        if (share_of(situation->table, situation->who, tried))
            try_groups(&search, tried);
    }
    if (search.best)
        shot_find(situation, search.best, shot);
    return search.best;
}
