#include "view/json/state.h"
#include "game/acts/influences.h"
#include "game/ground/moving.h"
#include "game/intensity/chase.h"
#include "game/intensity/effort.h"
#include "game/teams.h"
#include "game/triggers/allowance.h"
#include "game/triggers/reactions.h"
#include "view/map.h"

static json_t *pace_to_json(const Character *who)
{
    if (!is_in_chase(who))
        return json_null();
    return json_pack("{sf sf}", "mph", strides_mph(effort_pace(who)), "yards", chase_yards(who, 0));
}

static json_t *uses_to_json(const Character *who)
{
    json_t *uses = json_object();
    g_autoptr(GPtrArray) usables = character_usables(who);
    EACH (const Ability, ability, usables)
        if (ability->compiled.uses)
            json_object_set_new(uses, ability->name, json_integer(ability_uses_left(who, ability)));
    return uses;
}

static json_t *reactions_to_json(const Table *table, const Character *who)
{
    json_t *reactions = json_object();
    EACH (const Reaction, reaction, who->reactions)
        if (reaction_to(table, who, reaction->name))
            json_object_set_new(reactions, reaction->name, json_pack("{ss?}", "at", reaction->at));
    return reactions;
}

static json_t *with_scene(json_t *json, Sight sight, const Character *who)
{
    json_object_set_new(json, "team", json_string(character_team(who)));
    if (viewer_sees_numbers(sight.viewer, who)) {
        json_object_set_new(json, "uses", uses_to_json(who));
        json_object_set_new(json, "speed", json_integer(character_speed(who)));
        json_object_set_new(json, "steps", json_integer(character_steps(sight.table, who, 0)));
    }
    if (viewer_sees_secrets(sight.viewer, who))
        json_object_set_new(json, "reactions", reactions_to_json(sight.table, who));
    return json;
}

static json_t *character_to_json(Sight sight, const Character *who)
{
    if (!viewer_sees_numbers(sight.viewer, who))
        return record_shown(&who->record, PUBLIC);
    json_t *traits = json_object();
    EACH_TRAIT (trait, who)
        json_object_set_new(traits, trait->name, record_shown(&trait->record, SHOWN));
    json_t *professions = json_object();
    json_t *quests = json_object();
    EACH (const Calling, calling, who->avatar.professions) {
        json_object_set_new(professions, calling->name, json_integer(calling_levels(calling)));
        if (calling->quest > 0)
            json_object_set_new(
                quests, calling->name,
                json_pack("{sI sI}", "levels", calling->quest, "emeritus", calling->emeritus));
    }
    json_t *values = json_object();
    g_autoptr(GPtrArray) modified = character_values(sight.table, who);
    EACH (const Tally, value, modified)
        json_object_set_new(values, value->name, json_integer(value->value));
    json_t *json = record_shown(&who->record, SHOWN);
    json_object_set_new(json, "values", values);
    if (who->advocate.absent)
        json_object_set_new(json, "advocate", json_null());
    if (!viewer_sees_secrets(sight.viewer, who))
        json_object_del(json, "secrets");
    EACH (const Ability, item, who->items)
        if (item->count == 0)
            json_object_del(json_object_get(json, "items"), item->name);
    json_object_update_new(
        json, json_pack("{so so so so so sb}", "initiative",
                        who->initiative == UNSET ? json_null() : json_integer(who->initiative),
                        "pace", pace_to_json(who), "traits", traits, "professions", professions,
                        "quests", quests, "in_rehab", who->held->len > 0));
    return json;
}

static json_t *map_to_json(const Table *table)
{
    g_autoptr(GPtrArray) rows = table_map(table) ? map_rows(table) : NULL;
    return rows ? json_pack("{ss? so}", "name", table->time->map.title, "rows", texts_to_json(rows))
                : json_null();
}

json_t *state_to_json(Sight sight, bool running, const GPtrArray *only)
{
    const Table *seen = sight.table;
    json_t *order = json_array();
    g_autoptr(GPtrArray) in_order = table_order(seen);
    EACH (const Character, who, in_order)
        json_array_append_new(order, json_string(who->name));
    json_t *characters = json_object();
    EACH (const Character, who, only ? only : seen->characters)
        json_object_set_new(characters, who->name,
                            with_scene(character_to_json(sight, who), sight, who));
    const Character *acting = table_character(seen, seen->time->turn);
    return json_pack("{s{sI sI sb} ss? so so so so}", "clock", "seconds",
                     seen->time->ticks * TICK_SECONDS, "round", seen->time->round, "running",
                     running, "turn", acting ? acting->name : NULL, "order", order, "characters",
                     characters, "map", map_to_json(seen), "rules",
                     record_shown(&table_rules(seen)->record, SHOWN));
}
