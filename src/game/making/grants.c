#include "game/making/grants.h"

#include "base/limits.h"
#include "base/name.h"
#include "game/state/validate.h"

void values_fill_in(Character *who, const GPtrArray *values)
{
    EACH (const Tally, value, values)
        if (!list_find(who->sheet->values, value->name) && !character_trait(who, value->name))
            g_ptr_array_add(character_edit_sheet(who)->values, record_copy(&value->record));
}

static void take_back_values(Character *who)
{
    EACH (const Tally, granted, who->granted_values) {
        GPtrArray *values = character_edit_sheet(who)->values;
        Tally *value = FIND(Tally, values, granted->name);
        if (value && (value->value -= granted->value) == 0)
            list_remove(values, granted->name);
    }
    g_ptr_array_set_size(who->granted_values, 0);
}

static void add_value(GPtrArray *values, const Tally *more)
{
    Tally *sum = OBTAIN(Tally, values, &VALUE_SCHEMA, more->name);
    sum->value = CLAMP(sum->value + more->value, -LIMIT_STAT, LIMIT_STAT);
}

/* The base is part of an avatar's value, so what the GM has added to one stays on top of it. Anyone
 * else has a sheet of its own, which the base only fills in. */
static void renew_values(const World *world, Character *who, const GPtrArray *templates)
{
    g_autoptr(GPtrArray) earlier = texts_new();
    EACH (const Tally, granted, who->granted_values)
        texts_add(earlier, "%s", granted->name);
    take_back_values(who);
    EACH (const Template, template, templates) {
        const bool is_base = template == &world->base;
        if (is_base && !who->spawned) {
            values_fill_in(who, template->values);
            continue;
        }
        EACH (const Tally, value, template->values) {
            if (character_trait(who, value->name))
                continue;
            const bool included = is_base && list_find(who->sheet->values, value->name) &&
                                  !names_hold(earlier, value->name);
            if (!included)
                add_value(character_edit_sheet(who)->values, value);
            add_value(who->granted_values, value);
        }
    }
}

static bool any_gives(const GPtrArray *templates, const char *ability)
{
    EACH (const Template, template, templates)
        if (list_find(template->abilities, ability))
            return true;
    return false;
}

void ability_forget(Character *who, const char *name)
{
    Sheet *sheet = character_edit_sheet(who);
    GPtrArray *const mentions[] = {sheet->tactics.prefers, sheet->tactics.avoids};
    for (size_t i = 0; i < G_N_ELEMENTS(mentions); i++)
        for (guint at = mentions[i]->len; at-- > 0;)
            if (name_equal(mentions[i]->pdata[at], name))
                g_ptr_array_remove_index(mentions[i], at);
    list_remove(sheet->abilities, name);
    list_remove(who->spent, name);
    list_remove(who->reactions, name);
}

static void take_back(Character *who, guint place)
{
    ability_forget(who, who->granted_abilities->pdata[place]);
    g_ptr_array_remove_index(who->granted_abilities, place);
}

/* A written character may lack a stat or a trait that the base gives everyone else. */
static void take_back_unsound(const World *world, Character *who)
{
    for (bool found = who->granted_abilities->len > 0; found;) {
        g_autoptr(GPtrArray) flaws = character_validate(world, who);
        guint place = 0;
        found = false;
        EACH (const Flaw, flaw, flaws)
            found = found || (g_str_equal(flaw->path[0], "abilities") &&
                              g_ptr_array_find_with_equal_func(who->granted_abilities,
                                                               flaw->path[1], g_str_equal, &place));
        if (found)
            take_back(who, place);
    }
}

/* A library's value only stands in for a trait, and would hide the real one. */
static void retire_stand_ins(Character *who, const GPtrArray *values)
{
    EACH (const Tally, value, values)
        if (character_trait(who, value->name) &&
            tally_value(who->sheet->values, value->name) == value->value)
            list_remove(character_edit_sheet(who)->values, value->name);
}

void grants_renew(const World *world, Character *who, const GPtrArray *templates)
{
    retire_stand_ins(who, world->library.tatha.values);
    retire_stand_ins(who, world->library.manifest.values);
    renew_values(world, who, templates);
    for (guint i = who->granted_abilities->len; i-- > 0;)
        if (!any_gives(templates, who->granted_abilities->pdata[i]))
            take_back(who, i);
    EACH (const Template, template, templates) {
        EACH (const Ability, ability, template->abilities) {
            if (character_ability(who, ability->name))
                continue;
            g_ptr_array_add(character_edit_sheet(who)->abilities, record_copy(&ability->record));
            if (!names_hold(who->granted_abilities, ability->name))
                texts_add(who->granted_abilities, "%s", ability->name);
        }
    }
    take_back_unsound(world, who);
}

void grants_withdraw(Character *who)
{
    EACH (const Tally, granted, who->granted_values)
        list_remove(character_edit_sheet(who)->values, granted->name);
    g_ptr_array_set_size(who->granted_values, 0);
    while (who->granted_abilities->len > 0)
        take_back(who, 0);
}
