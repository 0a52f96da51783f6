#include "simulate/cast.h"

#include "base/document.h"
#include "base/name.h"
#include "game/play.h"

static const Part *part_present(const Cast *cast, Whole id)
{
    /* Ids nearly always run on from the first without a gap. */
    const Part *parts = (const Part *)cast->present->data;
    const guint64 guess = cast->present->len ? (guint64)id - (guint64)parts[0].id : 0;
    if (guess < cast->present->len && parts[guess].id == id)
        return &parts[guess];
    EACH_IN (const Part, part, cast->present)
        if (part->id == id)
            return part;
    return NULL;
}

const Part *lineup_part(const Lineup *lineup, Whole id)
{
    const Whole place = id - lineup->cast->last_id - 1;
    if (place < 0)
        return part_present(lineup->cast, id);
    return place < lineup->newcomers->len ? lineup->newcomers->pdata[place] : NULL;
}

void lineup_reset(Lineup *lineup)
{
    g_ptr_array_set_size(lineup->newcomers, 0);
    lineup->arrived = 0;
}

static const Part *part_of_summons(const Cast *cast, const Character *who)
{
    const Part *found = NULL;
    EACH_IN (const Part, part, cast->summons) {
        const Character *model = part->repertoire->model;
        if ((name_equal(who->name, model->name) || name_number(who->name, model->name) > 0) &&
            (!found || model->side == who->side))
            found = part;
    }
    return found;
}

void lineup_update(Lineup *lineup, const Table *table)
{
    const Cast *cast = lineup->cast;
    for (Whole id = cast->last_id + lineup->newcomers->len + 1; id <= table->last_id; id++) {
        const Character *who = table_character(table, id);
        const Part *part = !who ? NULL
                           : who->summoner
                               ? part_of_summons(cast, who)
                               : &g_array_index(cast->arriving, Part, lineup->arrived++);
        g_ptr_array_add(lineup->newcomers, GSIZE_TO_POINTER(part));
    }
}

typedef struct {
    Cast *cast;
    const Matchup *matchup;
    GHashTable *likenesses; /* to their Repertoire */
} Casting;

/* The same for those who differ only in name and in rolled health. */
static char *likeness_of(const Table *table, const Character *fresh)
{
    g_autoptr(Character) sheet = RECORD_COPY(Character, fresh);
    Stat *health = health_of(table, sheet);
    if (health)
        health->base_max = health->bandwidth = 1;
    record_rename(&sheet->record, "");
    record_keep_only(&sheet->record, SHEET);
    g_autofree char *text = record_to_text(&sheet->record);
    return g_strconcat(fresh->summoner ? fresh->name : "", text, NULL);
}

static void enrol(const Casting *casting, GArray *parts, const Character *who, guint wave)
{
    Cast *cast = casting->cast;
    const Table *table = casting->matchup->table;
    g_autoptr(Character) fresh = character_afresh(who, table_rules(table));
    g_autofree char *likeness = likeness_of(table, fresh);
    Repertoire *repertoire = g_hash_table_lookup(casting->likenesses, likeness);
    if (!repertoire) {
        repertoire = repertoire_new(fresh, cast->repertoires->len, cast->abilities);
        cast->abilities += repertoire->abilities->len;
        g_ptr_array_add(cast->repertoires, repertoire);
        g_hash_table_insert(casting->likenesses, g_steal_pointer(&likeness), repertoire);
    }
    Part part = {who->id, repertoire, cast->lines->len, wave};
    if (!g_ptr_array_find(cast->lines, list_find(cast->lines, who->name), &part.line)) {
        g_ptr_array_add(cast->lines, g_steal_pointer(&fresh));
        g_ptr_array_add(cast->line_repertoires, repertoire);
    }
    g_array_append_val(parts, part);
}

/* Brings each wave to a copy of the table, to learn the names that it will get. */
static bool walk_through(const Casting *casting, GError **error)
{
    const Matchup *matchup = casting->matchup;
    Cast *cast = casting->cast;
    g_autoptr(Table) table = table_copy(matchup->table);
    g_autoptr(Roller) roller = roller_new(0);
    Scene scene = {.table = table, .roller = roller, .quiet = true};
    EACH (const Character, who, table->characters)
        if (!who->benched || who->arrives)
            enrol(casting, cast->present, who, 0);
    for (guint wave = 0; wave < matchup->waves->len && !scene.error; wave++) {
        const Whole last_id = table->last_id;
        EACH (const Arrival, arrival, matchup->arrivals) {
            const Act act = arrival_act(arrival);
            if (arrival->wave == wave && arrival->count > 0 && !scene.error)
                game_play(&scene, &act);
        }
        EACH (Character, who, table->characters) {
            if (who->id > last_id)
                enrol(casting, cast->arriving, who, wave);
            who->down = who->down || (who->side == SIDE_FOE && !who->benched && !who->yielded);
        }
        if (!scene.error && wave + 1 < matchup->waves->len)
            game_play(&scene, &(Act){.kind = ACT_END});
    }
    if (scene.error)
        g_propagate_error(error, scene.error);
    return !scene.error;
}

/* `summoner` is NULL if only a condition or a hazard brings it. */
static void enrol_summons(const Casting *casting, const Character *model, const Character *summoner)
{
    g_autoptr(Character) who = RECORD_COPY(Character, model);
    who->side = summoner ? summoner->side : SIDE_FOE;
    text_set(&who->team, summoner ? summoner->team : NULL);
    text_set(&who->summoner, summoner ? summoner->name : model->name);
    const Part *known = part_of_summons(casting->cast, who);
    if (known && (!summoner || known->repertoire->model->side == who->side))
        return;
    /* It is weighed with the middle of its dice. */
    EACH (Stat, stat, who->stats) {
        g_autoptr(Expression) dice = stat->dice ? expression_parse_amount(stat->dice, NULL) : NULL;
        if (dice)
            stat->base_max = MAX(1, (dice->term->bounds.least + dice->term->bounds.most) / 2);
        text_set(&stat->dice, NULL);
    }
    enrol(casting, casting->cast->summons, who, 0);
}

static void enrol_all_summons(const Casting *casting)
{
    const GPtrArray *models = casting->matchup->bestiary->models;
    /* The list grows as it is read, since a summons may summon. */
    for (guint i = 0; i < casting->cast->repertoires->len; i++) {
        const Character *summoner = ((Repertoire *)casting->cast->repertoires->pdata[i])->model;
        g_autoptr(GPtrArray) names = texts_new();
        character_add_summons(names, summoner);
        EACH (const Character, model, models)
            if (names_hold(names, model->name))
                enrol_summons(casting, model, summoner);
    }
    EACH (const Character, model, models)
        enrol_summons(casting, model, NULL);
}

static bool has_triggers(const Cast *cast, const World *world)
{
    EACH (const Repertoire, repertoire, cast->repertoires)
        EACH (const Ability, ability, repertoire->abilities)
            if (ability->when)
                return true;
    EACH (const NamedCondition, condition, world->conditions)
        if (condition->triggers->len > 0)
            return true;
    return false;
}

static GArray *parts_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(Part));
}

Cast *cast_new(const Matchup *matchup, GError **error)
{
    g_autoptr(GHashTable) likenesses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(Cast) cast = g_new(Cast, 1);
    *cast = (Cast){.repertoires = g_ptr_array_new_with_free_func((GDestroyNotify)repertoire_free),
                   .present = parts_new(),
                   .arriving = parts_new(),
                   .summons = parts_new(),
                   .lines = list_new(),
                   .line_repertoires = g_ptr_array_new(),
                   .last_id = matchup->table->last_id};
    const Casting casting = {cast, matchup, likenesses};
    if (!matchup_check(matchup, error) || !walk_through(&casting, error))
        return NULL;
    enrol_all_summons(&casting);
    cast->has_triggers = has_triggers(cast, matchup->table->world);
    const Staging staging = {matchup->table, &matchup->bestiary->editor, cast->lines,
                             matchup_has_map(matchup)};
    return repertoires_weigh(cast->repertoires, &staging, error) ? g_steal_pointer(&cast) : NULL;
}

void cast_free(Cast *cast)
{
    g_ptr_array_unref(cast->repertoires);
    g_array_unref(cast->present);
    g_array_unref(cast->arriving);
    g_array_unref(cast->summons);
    g_ptr_array_unref(cast->lines);
    g_ptr_array_unref(cast->line_repertoires);
    g_free(cast);
}
