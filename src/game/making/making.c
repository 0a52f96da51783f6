#include "game/making/making.h"

#include "game/acts/readiness.h"
#include "game/intensity/avatar.h"
#include "game/intensity/ties.h"
#include "game/making/grants.h"
#include "game/roster.h"
#include "game/state/validate.h"

bool world_can_make_characters(const World *world, GError **error)
{
    return world->professions->len + world->library.tatha.abilities->len +
                   world->library.manifest.abilities->len >
               0 ||
           fail(error, "This table has no professions and no library to pick from: load library");
}

static void add_stats(Character *who, const GPtrArray *stats)
{
    EACH (const Stat, stat, stats)
        if (!list_find(who->stats, stat->name))
            g_ptr_array_add(who->stats, record_copy(&stat->record));
}

static bool pick(GPtrArray *abilities, const Catalogue *catalogue, const GPtrArray *names,
                 const char *game, GError **error)
{
    if (names->len > catalogue_picks(catalogue))
        return fail(error, "A new character picks up to %lld of %s's abilities, not %u",
                    catalogue_picks(catalogue), game, names->len);
    EACH (const char, name, names) {
        const Record *ability = list_find(catalogue->abilities, name);
        if (!ability)
            return fail(error, "%s's library has no %s", game, name);
        if (list_find(abilities, name))
            return fail(error, "It would have two abilities called %s", name);
        g_ptr_array_add(abilities, record_copy(ability));
    }
    return true;
}

static Manifestation *add_manifestation(Character *who, const char *name, Whole bond, Tier tier)
{
    Manifestation *made = APPEND(Manifestation, character_edit_sheet(who)->manifestations,
                                 &MANIFESTATION_SCHEMA, name);
    made->bond = bond == UNSET ? 1 : bond;
    made->tier = tier;
    return made;
}

static bool follow_tatha(Scene *scene, Character *who, const Recipe *recipe)
{
    const Catalogue *catalogue = &scene->table->world->library.tatha;
    if (recipe->abilities->len == 0)
        return true;
    values_fill_in(who, catalogue->values);
    return pick(character_edit_sheet(who)->abilities, catalogue, recipe->abilities, "Tatha",
                &scene->error);
}

static bool follow_manifest(Scene *scene, Character *who, const Recipe *recipe)
{
    const Catalogue *catalogue = &scene->table->world->library.manifest;
    if (!recipe->manifestation)
        return true;
    if (recipe->powers->len == 0)
        return refuse(scene, "%s needs an ability", recipe->manifestation);
    if (list_find(who->sheet->manifestations, recipe->manifestation))
        return refuse(scene, "%s has a %s already", who->name, recipe->manifestation);
    values_fill_in(who, catalogue->values);
    return pick(
        add_manifestation(who, recipe->manifestation, recipe->bond, recipe->tier)->abilities,
        catalogue, recipe->powers, "Manifest", &scene->error);
}

static bool follow_intensity(Scene *scene, Character *who, const Recipe *recipe)
{
    const World *world = scene->table->world;
    who->spawned = recipe->professions->len > 0;
    if (!who->spawned) {
        values_fill_in(who, world->base.values);
        return true;
    }
    EACH (const Calling, calling, recipe->professions)
        if (!list_find(world->professions, calling->name))
            return refuse(scene, "There is no profession called %s", calling->name);
    if (!avatar_pick(scene, who, recipe->professions))
        return false;
    avatar_spawn(world, who);
    return true;
}

static void tell_made(Scene *scene, const Character *who, const Recipe *recipe)
{
    tell(scene, who, EVENT_MADE);
    tell_names(scene->listener, recipe->abilities);
    EACH (const Calling, calling, recipe->professions)
        tell_also(scene, PART_NAME, .thing = calling->name);
    if (recipe->manifestation)
        tell_also(scene, PART_NAME, .thing = recipe->manifestation);
}

static bool follow(Scene *scene, Character *who, const Recipe *recipe)
{
    const World *world = scene->table->world;
    if (!world_can_make_characters(world, &scene->error))
        return false;
    if (!recipe ||
        (recipe->abilities->len + recipe->professions->len == 0 && !recipe->manifestation))
        return refuse(scene, "%s needs a game: tatha, intensity or manifest, and its picks",
                      who->name);
    add_stats(who, world->base.stats);
    if (recipe->abilities->len > 0)
        add_stats(who, world->library.tatha.stats);
    if (recipe->manifestation)
        add_stats(who, world->library.manifest.stats);
    if (!roster_roll_stats(scene, who) || !follow_intensity(scene, who, recipe) ||
        !follow_tatha(scene, who, recipe) || !follow_manifest(scene, who, recipe) ||
        !character_is_sound(world, who, &scene->error))
        return false;
    character_derive(who, &world->rules);
    character_refill(who);
    tell_made(scene, who, recipe);
    return true;
}

bool play_create(Scene *scene, Character *who, const Act *act)
{
    if (table_named(scene->table, act->name))
        return refuse(scene, "The name %s is in use", act->name);
    who = character_new(act->name);
    if (!roster_join(scene, who) || !follow(scene, who, act->recipe))
        return false;
    tell_unreadiness(scene, who);
    return true;
}

/* Those that the GM has changed since are the character's own now. */
static void remove_values(Character *who, const GPtrArray *values)
{
    EACH (const Tally, value, values)
        if (tally_value(who->sheet->values, value->name) == value->value)
            list_remove(character_edit_sheet(who)->values, value->name);
}

static void remove_catalogue(Character *who, const World *world, const Catalogue *catalogue)
{
    remove_values(who, catalogue->values);
    EACH (const Stat, stat, catalogue->stats)
        if (!list_find(world->base.stats, stat->name))
            list_remove(who->stats, stat->name);
}

/* What the GM has given it besides stays. */
static void unmake(const World *world, Character *who)
{
    const Recipe *recipe = &who->recipe;
    grants_withdraw(who);
    remove_values(who, world->base.values);
    if (recipe->abilities->len > 0)
        remove_catalogue(who, world, &world->library.tatha);
    EACH (const char, name, recipe->abilities)
        ability_forget(who, name);
    if (recipe->manifestation) {
        remove_catalogue(who, world, &world->library.manifest);
        EACH (const char, name, recipe->powers)
            ability_forget(who, name);
        list_remove(character_edit_sheet(who)->manifestations, recipe->manifestation);
    }
    EACH_FIELD (field, &AVATAR_SCHEMA)
        field_reset(&who->avatar.record, field);
    GPtrArray *const in_use[] = {who->channels, who->offers, who->reactions, who->spent};
    for (size_t i = 0; i < G_N_ELEMENTS(in_use); i++)
        g_ptr_array_set_size(in_use[i], 0);
}

bool play_remake(Scene *scene, Character *who, const Act *act)
{
    if (who->admission == ADMISSION_NONE)
        return refuse(scene, "Only a newcomer can be made anew, and %s is in the party", who->name);
    unmake(scene->table->world, who);
    if (!follow(scene, who, act->recipe))
        return false;
    EACH_FIELD (field, &RECIPE_SCHEMA)
        field_copy(&who->recipe.record, &act->recipe->record, field);
    who->admission = ADMISSION_PROPOSED;
    return true;
}

/* One with all that the base gives, apart from its traits and abilities. */
static Character *specimen(const World *world, const char *name)
{
    Character *who = character_new(name);
    add_stats(who, world->base.stats);
    values_fill_in(who, world->base.values);
    return who;
}

static void add_abilities(GPtrArray *abilities, const GPtrArray *more)
{
    EACH (const Record, ability, more)
        if (!list_find(abilities, ability->name))
            g_ptr_array_add(abilities, record_copy(ability));
}

/* `profession` is NULL for the base alone. */
static bool avatar_is_sound(const World *world, const Template *profession, GError **error)
{
    if ((profession ? profession : &world->base)->abilities->len == 0)
        return true;
    g_autofree char *name = g_strconcat("a new ", profession ? profession->name : "avatar", NULL);
    g_autoptr(Character) who = specimen(world, name);
    who->spawned = true;
    if (profession)
        APPEND(Calling, who->avatar.professions, &CALLING_SCHEMA, profession->name)->picked = 1;
    avatar_spawn(world, who);
    who->spawned = false; /* or it would be let off a name that a later life might bring */
    add_abilities(character_edit_sheet(who)->abilities,
                  (profession ? profession : &world->base)->abilities);
    return character_is_sound(world, who, error);
}

static bool catalogue_is_sound(const World *world, const Catalogue *catalogue, GError **error)
{
    const bool manifests = catalogue == &world->library.manifest;
    g_autoptr(Character) who = specimen(world, "a new character");
    add_stats(who, catalogue->stats);
    values_fill_in(who, catalogue->values);
    add_abilities(manifests ? add_manifestation(who, "its Manifestation", 1, TIER_D4)->abilities
                            : character_edit_sheet(who)->abilities,
                  catalogue->abilities);
    return character_is_sound(world, who, error);
}

bool templates_are_sound(const World *world, GError **error)
{
    bool sound = avatar_is_sound(world, NULL, error);
    if (!sound)
        g_prefix_error(error, "In the base, ");
    EACH (const Template, profession, world->professions)
        if (sound && !(sound = avatar_is_sound(world, profession, error)))
            g_prefix_error(error, "In the profession %s, ", profession->name);
    if (sound && !(sound = catalogue_is_sound(world, &world->library.tatha, error) &&
                           catalogue_is_sound(world, &world->library.manifest, error)))
        g_prefix_error(error, "In the library, ");
    return sound;
}
