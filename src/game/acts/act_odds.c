#include "game/acts/act_odds.h"

#include "game/acts/uses.h"
#include "game/triggers/cues.h"

enum { FATE_LOST, FATE_HIT, FATE_DOWN, FATE_HEALED };

typedef struct {
    Trial trial;
    const Table *table;
    const Act *act;
    const Character *user, *target;
    Ranking ranking;
    bool blind;
} ActTrial;

/* Only the user and the target can change, so the rest of the table is borrowed. */
static bool run_act(const Trial *trial, Explorer *explorer, Fate *fate, GError **error)
{
    const ActTrial *act = (const ActTrial *)trial;
    g_autoptr(Character) user = RECORD_COPY(Character, act->user);
    g_autoptr(Character) other =
        act->target == act->user ? NULL : RECORD_COPY(Character, act->target);
    g_autoptr(GPtrArray) characters = g_ptr_array_new();
    g_autoptr(GPtrArray) targets = g_ptr_array_new();
    EACH (Character, who, act->table->characters)
        if (who == act->user || who == act->target || who->channels->len > 0)
            g_ptr_array_add(characters, who == act->user ? user : who == act->target ? other : who);
    Character *target = other ? other : user;
    g_ptr_array_add(targets, target);
    Table table = *act->table;
    table.characters = characters;
    table.changes = NULL;

    Scene scene = {.table = &table, .explorer = explorer, .rehearsing = act->blind};
    ActTotals totals = {0};
    Use use = {
        user, act_ability(user, act->act), act->act, targets, act->ranking, .totals = &totals};
    const Stat *health = health_of(&table, target);
    const Whole health_before = health ? health->bandwidth : 0;
    const bool payable = ability_can_use(&table, user, use.ability, use.ranking.cost, NULL);
    if (!(payable ? use_play(&scene, &use) : use_resolve(&scene, &use))) {
        g_propagate_error(error, scene.error);
        return false;
    }
    *fate = (Fate){{[FATE_LOST] = totals.lost,
                    [FATE_HIT] = totals.hit,
                    [FATE_DOWN] = target->health == HEALTH_DOWN,
                    [FATE_HEALED] = health ? MAX(0, health->bandwidth - health_before) : 0}};
    return true;
}

static double chance_of(const GArray *branches, int which)
{
    g_autoptr(Distribution) odds = branches_distribution(branches, which);
    return distribution_chance(odds, (Range){1, 1});
}

static bool has_triggers(const Table *table, const Character *who)
{
    FEW_NEW(triggers);
    character_triggers(&triggers, table, who);
    return triggers.list.len > 0;
}

bool act_odds(GPtrArray *series, const Table *table, const Act *act, const Character *target,
              bool blind, GError **error)
{
    g_autoptr(Character) nobody = character_new("nobody");
    nobody->side = SIDE_FOE;
    const Character *user = table_character(table, act->who);
    const Ability *ability = act_ability(user, act);
    ActTrial trial = {
        {run_act}, table, act, user, target ? target : nobody, .blind = blind || !target};
    if (!ability_ranking(ability, act, ability->rank, &trial.ranking, error))
        return false;
    g_autoptr(GArray) branches = explore(&trial.trial, error);
    if (!branches)
        return false;
    g_autofree char *title =
        g_strconcat(ability->name, target ? " at " : NULL, target ? target->name : NULL, NULL);
    Series *odds = series_add(series, title, branches_distribution(branches, FATE_LOST), UNSET);
    g_autoptr(Distribution) healing = branches_distribution(branches, FATE_HEALED);
    if (!trial.blind)
        odds->remarks = (Remarks){.of_act = true,
                                  .of_save = ability->save != NULL,
                                  .healed = distribution_moments(healing).mean,
                                  .hit = chance_of(branches, FATE_HIT),
                                  .down = chance_of(branches, FATE_DOWN)};
    odds->remarks.without_triggers = has_triggers(table, user) || has_triggers(table, trial.target);
    return true;
}
