/* A note's `extends` and `monster`: it has all of another block's that it doesn't give itself. */
#include "base/name.h"
#include "game/state/gives.h"
#include "sheet/import/complete.h"
#include "sheet/import/readers.h"

enum { DEEPEST = 20 };

typedef struct {
    GHashTable *by_name; /* by name_key, the first block that doesn't just extend its own name */
    size_t bytes;        /* copied so far */
} Family;

static bool replaces(const StatBlock *heir, const GPtrArray *own, const Feature *feature)
{
    EACH (const Feature, mine, own)
        if (mine->kind == feature->kind && name_equal(mine->name, feature->name))
            return true;
    return names_hold(heir->disowned, feature->name);
}

static void take_from(Family *family, StatBlock *heir, const StatBlock *parent)
{
    for (Fact fact = FACT_NAME; fact < FACT_DESCRIPTION; fact++)
        if (!heir->facts[fact] && parent->facts[fact]) {
            heir->facts[fact] = g_strdup(parent->facts[fact]);
            family->bytes += strlen(heir->facts[fact]);
        }
    EACH (const Extra, extra, parent->extras)
        if (heir->extras->len < MOST_FEATURES && !list_find(heir->extras, extra->name)) {
            statblock_add_extra(heir, extra->name, extra->text);
            family->bytes += strlen(extra->text) + sizeof(Extra);
        }
    for (int level = 0; level < SPELL_LEVELS; level++) {
        heir->slots[level] = heir->slots[level] ? heir->slots[level] : parent->slots[level];
        heir->spells[level] =
            heir->spells[level] ? heir->spells[level] : g_strdup(parent->spells[level]);
    }
    /* The parent's come first. */
    GPtrArray *own = g_ptr_array_new();
    while (heir->features->len > 0)
        g_ptr_array_add(own, g_ptr_array_steal_index(heir->features, 0));
    EACH (const Feature, feature, parent->features)
        if (feature_at < LIMIT_LIST && !replaces(heir, own, feature)) {
            statblock_copy_feature(heir, feature);
            family->bytes += strlen(feature->text) + sizeof(Feature);
        }
    g_ptr_array_extend_and_steal(heir->features, own);
}

static void inherit(Family *family, StatBlock *heir, int depth)
{
    /* Each is taken off the list first, so a circle of them ends. The last named wins. */
    while (heir->parents->len > 0 && family->bytes <= LIMIT_SHEET_BYTES) {
        g_autofree char *name = g_ptr_array_steal_index(heir->parents, heir->parents->len - 1);
        g_autofree char *key = name_key(name);
        StatBlock *parent = g_hash_table_lookup(family->by_name, key);
        if (parent && parent != heir && depth < DEEPEST) {
            inherit(family, parent, depth + 1);
            take_from(family, heir, parent);
        } else {
            texts_add(heir->doubts, "it extends %s, which isn't among these files", name);
        }
    }
}

bool statblocks_inherit(GPtrArray *blocks)
{
    g_autoptr(GHashTable) by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Family family = {by_name, 0};
    for (guint i = blocks->len; i-- > 0;) {
        StatBlock *block = blocks->pdata[i];
        const char *name = block->facts[FACT_NAME];
        if (name && !names_hold(block->parents, name))
            g_hash_table_insert(by_name, name_key(name), block);
    }
    EACH (StatBlock, block, blocks)
        inherit(&family, block, 0);
    return family.bytes <= LIMIT_SHEET_BYTES;
}
