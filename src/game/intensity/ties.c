#include "game/intensity/ties.h"

char *doctrine_name(const Template *profession)
{
    return g_strdup_printf("%s Doctrine", profession->name);
}

char *blind_faith_name(const Template *profession)
{
    return g_strdup_printf("Blind Faith (%s)", profession->name);
}

static void add_name(GPtrArray *names, GHashTable *seen, const char *name)
{
    if (g_hash_table_add(seen, name_key(name)))
        texts_add(names, "%s", name);
}

static void add_names(GPtrArray *names, GHashTable *seen, const Template *template)
{
    EACH (const TemplateTrait, trait, template->attributes)
        add_name(names, seen, trait->name);
    EACH (const TemplateTrait, trait, template->skills)
        add_name(names, seen, trait->name);
}

GPtrArray *world_trait_names(const World *world)
{
    GPtrArray *names = texts_new();
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    add_names(names, seen, &world->base);
    EACH (const Template, profession, world->professions) {
        g_autofree char *doctrine = doctrine_name(profession);
        add_names(names, seen, profession);
        add_name(names, seen, doctrine);
        EACH (const char, unique, profession->unique)
            add_name(names, seen, unique);
    }
    return names;
}

bool avatar_belongs(const Character *who, const Template *profession)
{
    const Calling *calling = FIND(Calling, who->avatar.professions, profession->name);
    return calling && calling_levels(calling) > 0;
}

bool avatar_may_improve(const World *world, const Character *who, const char *trait, GError **error)
{
    const Template *keeper = NULL;
    EACH (const Template, profession, world->professions) {
        EACH (const char, unique, profession->unique) {
            if (!name_equal(unique, trait))
                continue;
            g_autofree char *faith = blind_faith_name(profession);
            if (avatar_belongs(who, profession) || tally_value(who->avatar.marks, faith) > 0)
                return true;
            keeper = profession;
        }
    }
    return !keeper ||
           fail(error, "%s is unique to the %s profession, and %s has not attended its meetings",
                trait, keeper->name, who->name);
}

bool world_has_professions(const World *world, GError **error)
{
    return world->professions->len > 0 ||
           fail(error, "This table has no professions yet: load starter, or define some");
}

bool professions_remain(const Table *table, const World *before, GError **error)
{
    EACH (const Character, who, table->characters)
        EACH (const Calling, calling, who->avatar.professions)
            if (list_find(before->professions, calling->name) &&
                !list_find(table->world->professions, calling->name))
                return fail(error, "%s has levels as %s", who->name, calling->name);
    return true;
}
