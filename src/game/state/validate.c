#include "game/state/validate.h"
#include "game/acts/soundness.h"
#include "game/manifest/casting.h"

static void flaw_free(Flaw *flaw)
{
    g_free(flaw->message);
    g_free(flaw);
}

static void G_GNUC_PRINTF(3, 4) add_flaw(GPtrArray *flaws, Flaw where, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    where.message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_ptr_array_add(flaws, g_memdup2(&where, sizeof where));
}

/* The path from a character to one of its abilities, and then on by up to two keys. */
static Flaw within(const Character *who, const Ability *ability, const char *key, const char *entry)
{
    const Manifestation *source =
        ability_opens_with_power(ability) ? ability_source(who, ability) : NULL;
    return source ? (Flaw){.path = {"manifestations", source->name, "abilities", ability->name, key,
                                    entry}}
                  : (Flaw){.path = {"abilities", ability->name, key, entry}};
}

/* `where` is the path of a list of amounts by stat, within an ability or an item. */
static void check_stats(GPtrArray *flaws, const Character *who, const GPtrArray *amounts,
                        Flaw where)
{
    size_t end = 0;
    while (where.path[end])
        end++;
    EACH (const Tally, amount, amounts) {
        if (character_stat(who, amount->name))
            continue;
        g_autoptr(GPtrArray) names = list_names(who->stats);
        g_autofree char *hint =
            names->len ? names_hint(names, amount->name) : g_strdup(". Add it under stats");
        where.path[end] = amount->name;
        add_flaw(flaws, where, "%s names %s, but %s has no such stat%s", where.path[end - 2],
                 amount->name, who->name, hint);
    }
}

static void add_error(GPtrArray *flaws, Flaw where, const char *name, GError **error)
{
    add_flaw(flaws, where, "%s: %s", name, (*error)->message);
    g_clear_error(error);
}

static void check_acts(GPtrArray *flaws, const World *world, const Character *who)
{
    GError *error = NULL;
    const char *key = NULL;
    g_autoptr(GPtrArray) abilities = character_abilities(who);
    EACH (const Ability, ability, abilities)
        if (!ability_is_sound(world, who, ability, &key, &error))
            add_error(flaws, within(who, ability, key, NULL), ability->name, &error);
    EACH (const Ability, item, who->items)
        if (!ability_is_sound(world, who, item, &key, &error))
            add_error(flaws, (Flaw){.path = {"items", item->name, key}}, item->name, &error);
    const Ability *endless = chains_fault(who, &error);
    if (endless)
        add_error(flaws, within(who, endless, "does", NULL), endless->name, &error);
    EACH (const Equipment, item, who->sheet->equipment)
        if (!gives_is_sound(world, who, &item->gives, &error))
            add_error(flaws, (Flaw){.path = {"equipment", item->name, "gives"}}, item->name,
                      &error);
    if (!gives_is_sound(world, who, &who->sheet->gives, &error))
        add_error(flaws, (Flaw){.path = {"gives"}}, who->name, &error);
}

static void check_tatha(GPtrArray *flaws, const Character *who)
{
    g_autoptr(GPtrArray) abilities = character_abilities(who);
    EACH (const Ability, ability, abilities) {
        check_stats(flaws, who, ability->instant, within(who, ability, "instant", NULL));
        check_stats(flaws, who, ability->channel, within(who, ability, "channel", NULL));
        check_stats(flaws, who, ability->raises, within(who, ability, "raises", NULL));
        EACH (const Tally, restriction, ability->restrictions)
            if (list_find(ability->variables, restriction->name))
                add_flaw(flaws, within(who, ability, "restrictions", restriction->name),
                         "%s is both a variable and a restriction of %s", restriction->name,
                         ability->name);
    }
    EACH (const Equipment, item, who->sheet->equipment)
        check_stats(flaws, who, item->raises, (Flaw){.path = {"equipment", item->name, "raises"}});
}

static void check_intensity(GPtrArray *flaws, const Character *who)
{
    EACH (const Trait, skill, who->avatar.skills)
        if (list_find(who->avatar.attributes, skill->name))
            add_flaw(flaws, (Flaw){.path = {"skills", skill->name}},
                     "%s is both an attribute and a skill", skill->name);
    EACH (const Specialty, specialty, who->avatar.specialties) {
        if (!specialty->of || character_trait(who, specialty->of))
            continue;
        g_autoptr(GPtrArray) traits = character_traits(who);
        g_autoptr(GPtrArray) names = list_names(traits);
        g_autofree char *hint = names_hint(names, specialty->of);
        add_flaw(flaws, (Flaw){.path = {"specialties", specialty->name, "of"}},
                 "%s is a specialty of %s, but %s has no such trait%s", specialty->name,
                 specialty->of, who->name, hint);
    }
    EACH (const Calling, calling, who->avatar.professions)
        if (calling->emeritus > calling->quest)
            add_flaw(flaws, (Flaw){.path = {"professions", calling->name}},
                     "Only quest levels become Emeritus, and %s has %lld", calling->name,
                     calling->quest);
}

static void check_tactics(GPtrArray *flaws, const Character *who, const GPtrArray *named,
                          const char *key)
{
    g_autoptr(GPtrArray) abilities = character_abilities(who);
    g_autoptr(GPtrArray) names = list_names(abilities);
    EACH (const char, name, named) {
        g_autofree char *hint = list_find(abilities, name) ? NULL : names_hint(names, name);
        if (hint)
            add_flaw(flaws, (Flaw){.path = {"tactics", key}}, "%s %s %s, but has no such ability%s",
                     who->name, key, name, hint);
    }
}

GPtrArray *character_validate(const World *world, const Character *who)
{
    GPtrArray *flaws = g_ptr_array_new_with_free_func((GDestroyNotify)flaw_free);
    check_tatha(flaws, who);
    check_intensity(flaws, who);
    check_acts(flaws, world, who);
    check_tactics(flaws, who, who->sheet->tactics.prefers, "prefers");
    check_tactics(flaws, who, who->sheet->tactics.avoids, "avoids");
    EACH (const Manifestation, manifestation, who->sheet->manifestations) {
        const Whole level_ups = build_level_ups(manifestation->bond, manifestation->tier);
        if (level_ups > most_level_ups(who, &world->rules))
            add_flaw(flaws, (Flaw){.path = {"manifestations", manifestation->name}},
                     "Bond %lld with %s takes %lld level-ups, and the most is %lld, by the setting "
                     "level_ups%s",
                     manifestation->bond, TIER_NAMES[manifestation->tier], level_ups,
                     world->rules.level_ups,
                     world->rules.level_ups == USUAL_LEVEL_UPS
                         ? "; the top builds are 5d6, 4d8, 3d10 and 2d12"
                         : "");
    }
    return flaws;
}

bool character_is_sound(const World *world, const Character *who, GError **error)
{
    g_autoptr(GPtrArray) flaws = character_validate(world, who);
    return flaws->len == 0 || fail(error, "%s", ((const Flaw *)flaws->pdata[0])->message);
}
