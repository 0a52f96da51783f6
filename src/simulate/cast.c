#include "simulate/cast.h"

#include "base/document.h"
#include "game/acts/damage.h"
#include "game/play.h"
#include "simulate/repertoire.h"

const Part *cast_part(const Cast *cast, Whole id)
{
    /* Ids nearly always run on from the first without a gap. */
    const Part *parts = (const Part *)cast->parts->data;
    const guint64 guess = cast->parts->len ? (guint64)id - (guint64)parts[0].id : 0;
    if (guess < cast->parts->len && parts[guess].id == id)
        return &parts[guess];
    for (guint low = 0, high = cast->parts->len; low < high;) {
        const guint middle = (low + high) / 2;
        const Part *part = &g_array_index(cast->parts, Part, middle);
        if (part->id == id)
            return part;
        if (part->id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

/* The same for those who differ only in name and in rolled health. */
static char *likeness_of(const Table *table, const Character *fresh)
{
    g_autoptr(Character) sheet = RECORD_COPY(Character, fresh);
    Stat *health = health_of(table, sheet);
    if (health)
        health->base_max = health->bandwidth = 1;
    record_rename(&sheet->record, "");
    record_keep_only(&sheet->record, SHEET);
    return record_to_text(&sheet->record);
}

static void enrol(Cast *cast, GHashTable *likenesses, const Table *table, const Character *who)
{
    g_autoptr(Character) fresh = character_afresh(who, table_rules(table));
    g_autofree char *likeness = likeness_of(table, fresh);
    Repertoire *repertoire = g_hash_table_lookup(likenesses, likeness);
    if (!repertoire) {
        repertoire = repertoire_new(table, fresh, cast->repertoires->len);
        g_ptr_array_add(cast->repertoires, repertoire);
        g_hash_table_insert(likenesses, g_steal_pointer(&likeness), repertoire);
    }
    Part part = {who->id, repertoire, cast->lines->len, !health_of(table, fresh)};
    if (!g_ptr_array_find(cast->lines, list_find(cast->lines, who->name), &part.line))
        g_ptr_array_add(cast->lines, g_steal_pointer(&fresh));
    g_array_append_val(cast->parts, part);
}

/* Brings each wave to a copy of the table, to learn the names and ids that it will get. */
static bool walk_through(Cast *cast, const Matchup *matchup, GError **error)
{
    g_autoptr(GHashTable) likenesses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(Table) table = table_copy(matchup->table);
    g_autoptr(Roller) roller = roller_new(0);
    Scene scene = {.table = table, .roller = roller};
    for (guint wave = 0; wave < matchup->waves && !scene.error; wave++) {
        EACH (const Arrival, arrival, matchup->arrivals)
            if (arrival->wave == wave && arrival->count > 0 && !scene.error)
                game_play(
                    &scene,
                    &(Act){.kind = ACT_ADD, .model = arrival->model, .number = arrival->count});
        EACH (Character, who, table->characters) {
            if ((!who->benched || who->arrives) && !cast_part(cast, who->id))
                enrol(cast, likenesses, table, who);
            who->down = who->down || (who->side == SIDE_FOE && !who->benched && !who->yielded);
        }
        game_play(&scene, &(Act){.kind = ACT_END});
    }
    if (scene.error)
        g_propagate_error(error, scene.error);
    return !scene.error;
}

Cast *cast_new(const Matchup *matchup, GError **error)
{
    g_autoptr(Cast) cast = g_new(Cast, 1);
    *cast = (Cast){g_ptr_array_new_with_free_func((GDestroyNotify)repertoire_free),
                   g_array_new(FALSE, FALSE, sizeof(Part)), list_new()};
    return matchup_check(matchup, error) && walk_through(cast, matchup, error) &&
                   repertoires_weigh(cast->repertoires, matchup->table, error)
               ? g_steal_pointer(&cast)
               : NULL;
}

void cast_free(Cast *cast)
{
    g_ptr_array_unref(cast->repertoires);
    g_array_unref(cast->parts);
    g_ptr_array_unref(cast->lines);
    g_free(cast);
}
