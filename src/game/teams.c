#include "game/teams.h"

#include "game/state/changes.h"

static const char PARTY[] = "party";
static const char FOES[] = "foes";

static const char *spelled(const char *team)
{
    return name_equal(team, PARTY)                             ? PARTY
           : name_equal(team, FOES) || name_equal(team, "foe") ? FOES
                                                               : team;
}

static const char *own_team(const Character *who)
{
    return who->team ? spelled(who->team) : who->side == SIDE_PARTY ? PARTY : FOES;
}

static const char *charmed_team(const Character *who, bool without_secrets)
{
    for (guint i = who->conditions->len; i-- > 0;) {
        const Condition *condition = who->conditions->pdata[i];
        if (condition->team && !(condition->secret && without_secrets))
            return spelled(condition->team);
    }
    return NULL;
}

const char *character_team(const Character *who)
{
    const char *charmed = charmed_team(who, false);
    return charmed ? charmed : own_team(who);
}

void team_follow(Character *who, const Character *leader)
{
    text_set(&who->team, NULL);
    if (!are_allies(who, leader))
        text_set(&who->team, character_team(leader));
    const char *seeming = charmed_team(leader, true);
    if (!seeming)
        seeming = leader->passes_for ? leader->passes_for : own_team(leader);
    text_set(&who->passes_for, name_equal(seeming, own_team(who)) ? NULL : seeming);
}

static void join(Character *who, const char *team)
{
    g_autofree char *name = g_strdup(team);
    text_set(&who->passes_for, NULL);
    text_set(&who->team, NULL);
    if (!name_equal(own_team(who), name))
        text_set(&who->team, name);
}

void team_disguise(Character *who)
{
    if (who->passes_for)
        join(who, who->passes_for);
}

bool is_of_team_party(const Character *who)
{
    return character_team(who) == PARTY;
}

static bool goes_by_its_side(const Character *who)
{
    return !who->team && who->conditions->len == 0;
}

bool are_allies(const Character *one, const Character *other)
{
    if (goes_by_its_side(one) && goes_by_its_side(other))
        return one->side == other->side;
    const char *first = character_team(one);
    const char *second = character_team(other);
    const bool both_named = first != PARTY && first != FOES && second != PARTY && second != FOES;
    return both_named ? name_equal(first, second) : first == second;
}

const char *team_of_charm(const Character *bearer, const Character *inflicter)
{
    return inflicter ? character_team(inflicter) : own_team(bearer) == PARTY ? FOES : PARTY;
}

bool character_holds_the_field(const Table *table, const Character *who)
{
    return !(who->benched || who->down || who->yielded) &&
           (who->side == SIDE_PARTY || health_of(table, who));
}

const Character *last_team_standing(const Table *table, bool *contested)
{
    const Character *first = NULL;
    *contested = false;
    EACH (const Character, who, table->characters) {
        if (!character_holds_the_field(table, who))
            continue;
        first = first ? first : who;
        if ((*contested = !are_allies(first, who)))
            return NULL;
    }
    return first;
}

bool play_team(Scene *scene, Character *who, const Act *act)
{
    const char *team = spelled(act->name);
    EACH (const Character, other, scene->table->characters)
        team = name_equal(own_team(other), team) ? own_team(other) : team;
    join(who, team);
    tell(scene, who, EVENT_TEAM, .thing = own_team(who));
    return true;
}
