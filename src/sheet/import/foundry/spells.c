/* An actor's spells by level, and its slots, which Foundry works out from its caster level. */
#include "sheet/import/foundry/foundry.h"
#include "sheet/import/loose_json.h"
#include "sheet/import/markup.h"
#include "sheet/import/patterns.h"

/* A digit for each level of spell. */
static const char *const SLOTS[] = {
    "",        "2",        "3",        "42",        "43",        "432",       "433",
    "4331",    "4332",     "43331",    "43332",     "433321",    "433321",    "4333211",
    "4333211", "43332111", "43332111", "433321111", "433331111", "433332111", "433332211"};

static Whole levels_in(const Actor *actor, const char *progression)
{
    Whole levels = 0;
    EACH_ELEMENT (item, actor->items)
        if (g_str_equal(json_text_at(system_of(item), "spellcasting.progression"), progression))
            levels += json_whole_at(system_of(item), "levels", 0);
    return levels;
}

static Whole caster_level(const Actor *actor)
{
    const Whole full = levels_in(actor, "full");
    const Whole half = levels_in(actor, "half");
    /* Half a caster who is nothing else rounds up, from its second level. */
    const Whole of_classes =
        full + (levels_in(actor, "artificer") + 1) / 2 + (half + (!full && half > 1)) / 2;
    const Whole level = of_classes
                            ? of_classes
                            : json_whole_at(actor->system, "attributes.spell.level",
                                            json_whole_at(actor->system, "details.spellLevel", 0));
    return CLAMP(level, 0, (Whole)G_N_ELEMENTS(SLOTS) - 1);
}

static void read_slots(const Actor *actor)
{
    const char *row = SLOTS[caster_level(actor)];
    Whole *slots = actor->block->slots;
    for (int level = 1; level < SPELL_LEVELS; level++) {
        g_autofree char *path = g_strdup_printf("spells.spell%d", level);
        const json_t *stored = json_at(actor->system, path);
        const Whole usual =
            level <= (int)strlen(row) ? row[level - 1] - '0' : json_whole_at(stored, "value", 0);
        slots[level] = CLAMP(json_whole_at(stored, "override", usual), 0, LIMIT_RANK);
    }
    const Whole pact = levels_in(actor, "pact");
    if (pact > 0)
        slots[MIN((pact + 1) / 2, 5)] += 1 + (pact >= 2) + (pact >= 11) + (pact >= 17);
}

void actor_read_spells(const Actor *actor)
{
    bool has_any = false;
    EACH_ELEMENT (item, actor->items) {
        if (!is_type(item, "spell") || item_at >= LIMIT_LIST)
            continue;
        const json_t *system = system_of(item);
        char **list =
            &actor->block->spells[CLAMP(json_whole_at(system, "level", 0), 0, SPELL_LEVELS - 1)];
        g_autofree char *earlier = *list;
        g_autofree char *name = markup_line(json_text_at(item, "name"));
        const Whole uses = json_whole_at(system, "uses.max", 0);
        g_autofree char *limit = uses ? g_strdup_printf(" (%lld/day)", uses) : NULL;
        *list = g_strconcat(earlier ? earlier : "", earlier ? ", " : "", name, limit, NULL);
        has_any = true;
    }
    if (has_any || is_type(actor->document, "character"))
        read_slots(actor);
}
