#include "game/ground/hazards.h"

#include "game/acts/calls.h"
#include "game/ground/survey.h"
#include "game/state/changes.h"

static guint64 bit_of(const Table *table, const Terrain *hazard)
{
    guint place = 0;
    g_ptr_array_find(table->world->terrain, hazard, &place);
    return (guint64)1 << place % 64;
}

bool stands_in_hazard(const Table *table, const Character *who)
{
    return who->at && !who->dead && terrain_at(table, *who->at)->does;
}

const Terrain *hazard_ahead(const Scene *scene, const Character *who)
{
    const Terrain *terrain =
        (scene_is_blind(scene) ? terrain_known_at : terrain_at)(scene->table, character_space(who));
    return terrain->does && !who->dead && !(who->hazards_met & bit_of(scene->table, terrain))
               ? terrain
               : NULL;
}

static bool is_given_away_by(const Table *table, const Terrain *hazard, const Character *victim)
{
    return character_in_sight(victim) && terrain_known_at(table, *victim->at) != hazard;
}

/* It plays as the GM's own save would, whoever brought it about, and takes no real dice. */
static bool play(Scene *scene, const Terrain *hazard, const GPtrArray *victims)
{
    bool seen = false;
    EACH (const Character, who, victims) {
        if (is_given_away_by(scene->table, hazard, who)) {
            terrain_show(scene->table, *who->at);
            table_touch(scene->table, who);
        }
        seen = seen || character_in_sight(who);
    }
    g_autoptr(Record) ability = &terrain_ability_new(hazard)->record;
    const Aside aside = scene_step_aside(scene);
    tell(scene, NULL, EVENT_HAZARD, .thing = hazard->name, .secret = !seen);
    const bool played = userless_play(scene, (const Ability *)ability, victims);
    scene_step_back(scene, aside);
    scene->probed = scene->probed || scene->actor != VIEWER_GM;
    return played;
}

bool hazard_spring(Scene *scene, const Terrain *hazard, Character *who)
{
    FEW_NEW(victim);
    few_add(&victim, who);
    table_touch(scene->table, who)->hazards_met |= bit_of(scene->table, hazard);
    return play(scene, hazard, &victim.list);
}

bool hazards_tick(Scene *scene)
{
    const Table *table = scene->table;
    Listener *listener = scene->listener;
    bool played = true;

    EACH (const Terrain, hazard, table->world->terrain) {
        FEW_NEW(victims);
        bool is_news = !scene->brief;
        EACH (const Character, who, table->characters) {
            if (!hazard->does || !stands_in_hazard(table, who) ||
                terrain_at(table, *who->at) != hazard)
                continue;
            few_add(&victims, who);
            is_news = is_news || is_given_away_by(table, hazard, who);
        }
        scene->listener = is_news ? listener : NULL;
        played = played && (victims.list.len == 0 || play(scene, hazard, &victims.list));
    }
    scene->listener = listener;
    return played;
}

void hazards_forget(Table *table)
{
    EACH (Character, who, table->characters)
        who->hazards_met = 0;
}
