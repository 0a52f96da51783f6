#include "sheet/import/conditions.h"

#include "base/platform/platform.h"
#include "sheet/export.h"
#include "sheet/load.h"

Brought brought_new(const World *world)
{
    return (Brought){.world = world, .table = table_new()};
}

void brought_clear(Brought *brought)
{
    g_clear_pointer(&brought->d20, table_free);
    g_clear_pointer(&brought->table, table_free);
}

static const World *d20_world(Brought *brought)
{
    if (brought->d20)
        return brought->d20->world;
    g_autofree char *path = platform_data_path("d20.yaml");
    g_autofree char *text = NULL;
    gsize size = 0;
    g_autoptr(Library) library = library_new(NULL);
    g_autoptr(Roller) roller = roller_new(0);
    Scene scene = {.table = brought->d20 = table_new(), .roller = roller};
    brought->lacks_d20 = !path || !g_file_get_contents(path, &text, &size, NULL) ||
                         !sheet_load_text(&scene, library, "d20.yaml", text, size);
    g_clear_error(&scene.error);
    return brought->d20->world;
}

static void keep_known(GPtrArray *kinds, const World *world)
{
    for (guint i = kinds->len; i-- > 0;)
        if (g_ascii_islower(*(const char *)kinds->pdata[i]) &&
            !names_hold(world->rules.damage_kinds, kinds->pdata[i]))
            g_ptr_array_remove_index(kinds, i);
}

/* The table's own, or else d20.yaml's as far as the table has its kinds of damage, or a blank. */
static NamedCondition *copy_of(Brought *brought, const char *name)
{
    const NamedCondition *known = FIND(NamedCondition, brought->world->conditions, name);
    known = known ? known : FIND(NamedCondition, d20_world(brought)->conditions, name);
    NamedCondition *copy = known ? RECORD_COPY(NamedCondition, known)
                                 : RECORD_NEW(NamedCondition, &NAMED_CONDITION_SCHEMA, name);
    keep_known(copy->gives.resists, brought->world);
    keep_known(copy->gives.immune, brought->world);
    return copy;
}

static bool is_defined(const Brought *brought, const char *name)
{
    return list_find(brought->world->conditions, name) ||
           list_find(brought->table->world->conditions, name);
}

static bool has_room(const Brought *brought)
{
    return brought->world->conditions->len + brought->table->world->conditions->len < LIMIT_LIST;
}

void bring_condition(Brought *brought, const char *name)
{
    if (!is_defined(brought, name) && has_room(brought) &&
        list_find(d20_world(brought)->conditions, name))
        g_ptr_array_add(brought->table->world->conditions, copy_of(brought, name));
}

char *bring_condition_ended_by(Brought *brought, const char *name, const Save *save)
{
    g_autofree char *own = g_strdup_printf("%s (%s %lld)", name, save->ends_score, save->ends_dc);
    bring_condition(brought, name);
    if (is_defined(brought, own))
        return g_steal_pointer(&own);
    if (!has_room(brought))
        return NULL;
    NamedCondition *condition = copy_of(brought, name);
    g_autofree char *value = save_name(save->ends_score);
    record_rename(&condition->record, own);
    g_free(condition->ends);
    condition->ends = g_strdup_printf("1d20 + %s vs %lld", value, save->ends_dc);
    g_ptr_array_add(brought->table->world->conditions, condition);
    return g_steal_pointer(&own);
}

char *brought_text(const Brought *brought, GError **error)
{
    if (brought->table->world->conditions->len == 0)
        return g_strdup("");
    char *text = sheet_export(brought->table, brought->table->characters, NULL, error);
    /* An export ends with its characters, of whom this table has none. */
    char *characters = text ? g_strrstr(text, "\ncharacters:") : NULL;
    if (characters)
        *characters = '\0';
    return text;
}
