/* Files that look enough like a known tool's to be misread, and so are refused by name. */
#include "sheet/import/loose_json.h"
#include "sheet/import/patterns.h"
#include "sheet/import/readers.h"

enum { NEWEST_DND5E = 5 };

static char *unknown_actor(const json_t *actor)
{
    const char *system = json_text_at(actor, "_stats.systemId");
    const char *version = json_text_at(actor, "_stats.systemVersion");
    g_autofree char *shown = text_excerpt(g_str_equal(system, "dnd5e") ? version : system);
    if (*system && !g_str_equal(system, "dnd5e"))
        return g_strdup_printf("an actor of Foundry's %s system, and Tabletick reads only dnd5e",
                               shown);
    if (g_ascii_strtoll(version, NULL, 10) > NEWEST_DND5E)
        return g_strdup_printf(
            "an actor of Foundry's dnd5e %s, and Tabletick reads up to version %d", shown,
            NEWEST_DND5E);
    if (json_at(actor, "system.saves") || json_at(actor, "system.attributes.savingThrows"))
        return g_strdup("an actor of another of Foundry's systems, and Tabletick reads only dnd5e");
    return NULL;
}

char *unknown_shape(const json_t *entry)
{
    if (json_at(entry, "system") &&
        (json_at(entry, "prototypeToken") || json_at(entry, "system.attributes")))
        return unknown_actor(entry);
    if (pattern_matches("^api_v2\\.creature", json_text_at(entry, "model")))
        return g_strdup("one table of Open5e's version 2 database, which keeps a creature in "
                        "several; save its API's answer instead");
    if (json_at(entry, "hp.average") && json_is_array(json_at(entry, "ac")))
        return g_strdup("a 5etools bestiary, which Tabletick doesn't read");
    if (json_at(entry, "baseHitPoints") || json_at(entry, "averageHitPoints"))
        return g_strdup("D&D Beyond's JSON, which Tabletick doesn't read");
    return NULL;
}
