#include "seat/matchups.h"

#include "base/ids.h"
#include "base/limits.h"
#include "base/name.h"
#include "command/run.h"
#include "game/roster.h"
#include "game/state/changes.h"
#include "seat/transaction.h"
#include "simulate/matchup.h"

typedef struct {
    Matchup *matchup;
    Library *library;
    const MatchupPlan *plan;
    Roller *roller;
    GError *error;
} Setup;

static void run(Setup *setup, const char *line)
{
    if (setup->error || line_is_blank(line))
        return;
    const Context context = {
        .table = setup->matchup->table, .roller = setup->roller, .library = setup->library};
    g_autoptr(Call) call = call_run(&context, line);
    if (call->scene.error) {
        g_autofree char *excerpt = text_excerpt(line);
        g_propagate_prefixed_error(&setup->error, g_steal_pointer(&call->scene.error),
                                   "%s: ", excerpt);
    } else if (call->command->kind != COMMAND_MOVE) {
        g_set_error(&setup->error, FAULT, FAULT_REFUSED,
                    "%s changes nothing that a simulation could try", call->command->name);
    } else {
        changes_keep(setup->matchup->table);
        library_free(setup->library);
        setup->library = library_copy(call->library);
        texts_add(setup->matchup->prelude, "%s", line);
    }
}

/* A semicolon within quotes is part of a name or a text. */
static void run_all(Setup *setup, const char *commands)
{
    bool quoted = false;
    const char *start = commands;
    for (const char *at = commands; start; at++) {
        quoted = quoted != (*at == '"');
        if (*at && (*at != ';' || quoted))
            continue;
        g_autofree char *line = g_strndup(start, at - start);
        run(setup, g_strstrip(line));
        start = *at ? at + 1 : NULL;
    }
}

/* Foes who outlive a fight wait on the bench, where they would hold on to their names. */
static void clear_the_field(Setup *setup, bool ends_fight)
{
    g_autoptr(GArray) foes = ids_new();
    EACH (const Character, who, setup->matchup->table->characters)
        if (who->side == SIDE_FOE && !who->benched)
            ids_add(foes, who->id);
    if (ends_fight && (foes->len > 0 || table_in_fight(setup->matchup->table)))
        run(setup, "end");
    EACH_ID (who, setup->matchup->table, foes) {
        g_autofree char *line = who ? g_strdup_printf("remove \"%s\"", who->name) : NULL;
        if (line)
            run(setup, line);
    }
}

/* Those of one kind are taken to be like the first of them. */
static void send_foes_back(Setup *setup)
{
    Matchup *matchup = setup->matchup;
    EACH (const Character, who, matchup->table->characters) {
        if (who->side != SIDE_FOE || who->benched || who->down || who->summoner)
            continue;
        g_autofree char *kind = name_kind(who->name);
        Arrival *same = NULL;
        EACH (Arrival, arrival, matchup->arrivals)
            same = name_equal(arrival->model->name, kind) ? arrival : same;
        if (same) {
            same->count++;
            continue;
        }
        Character *model = character_afresh(who, table_rules(matchup->table));
        record_rename(&model->record, kind);
        model->hidden = who->hidden;
        text_set(&model->post, who->space);
        text_set(&model->post_map, matchup->table->time->map.title);
        matchup_add(matchup, (Arrival){.model = model, .count = 1});
    }
    /* The end of a fight would put its map away. */
    clear_the_field(setup, !table_map(matchup->table));
}

/* What one of the plan's encounters stands for. */
typedef struct {
    Whole times;
    const Encounter *encounter; /* or else */
    char *monster;
} Opposition;

static void opposition_clear(Opposition *opposition)
{
    g_free(opposition->monster);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Opposition, opposition_clear)

static bool read_opposition(const Setup *setup, const char *words, Opposition *opposition,
                            GError **error)
{
    const GPtrArray *encounters = setup->matchup->table->world->encounters;
    g_autoptr(GPtrArray) names = library_monster_names(setup->library, error);
    if (!names)
        return false;
    const guint monsters = names->len;
    EACH (const Encounter, encounter, encounters)
        texts_add(names, "%s", encounter->name);
    g_auto(GStrv) halves = g_strsplit(words, " ", 2);
    Whole times = 1;
    const bool counted =
        !names_hold(names, words) && halves[0] && halves[1] && whole_parse(halves[0], &times);
    if (counted && !range_holds((Range){1, LIMIT_COMBATANTS}, times))
        return fail(error, "The count runs from 1 to the limit of %d", LIMIT_COMBATANTS);
    const char *name = counted ? halves[1] : words;
    *opposition = (Opposition){counted ? times : 1, FIND(Encounter, encounters, name), NULL};
    const int index = opposition->encounter
                          ? 0
                          : names_resolve(names, name, "encounter or bestiary entry", error);
    if (index >= 0 && !opposition->encounter && (guint)index < monsters)
        opposition->monster = g_strdup(names->pdata[index]);
    else if (index >= 0 && !opposition->encounter)
        opposition->encounter = encounters->pdata[index - monsters];
    return index >= 0;
}

/* NULL for none. */
static const NamedMap *map_for(const Setup *setup, const Encounter *encounter, GError **error)
{
    const GPtrArray *maps = setup->matchup->table->world->maps;
    const char *wanted = setup->plan->map;
    if (!wanted)
        return encounter ? FIND(NamedMap, maps, encounter->name) : NULL;
    g_autoptr(GPtrArray) names = list_names(maps);
    const int index = name_equal(wanted, "none") ? -1 : names_resolve(names, wanted, "map", error);
    return index < 0 ? NULL : maps->pdata[index];
}

/* It comes before the plan's commands, so that they can place and paint. They may also have been
 * what made the map, so it is called again after them. `laid` has the rows that it last laid. */
static void lay_first_map(Setup *setup, char **laid, GError **error)
{
    const MatchupPlan *plan = setup->plan;
    g_auto(Opposition) first = {0};
    if (plan->encounters && plan->encounters[0])
        read_opposition(setup, plan->encounters[0], &first, NULL);
    const NamedMap *map = map_for(setup, first.encounter, error);
    const Ground *out = &setup->matchup->table->time->map;
    if (!map || g_strcmp0(map->rows, *laid) == 0 || (*laid && g_strcmp0(out->rows, *laid) != 0))
        return;
    text_set(laid, map->rows);
    g_autofree char *line = g_strdup_printf("map \"%s\"", map->name);
    run(setup, line);
}

static bool add_squad(Setup *setup, const Squad *squad, Arrival arrival)
{
    if (!library_monster(setup->library, squad->name, &arrival.model, &setup->error))
        return false;
    if (!arrival.model)
        return fail(&setup->error, "%s is not in the bestiary", squad->name);
    squad_prepare(squad, arrival.model);
    arrival.count *= squad->count;
    arrival.squad = arrival.encounter ? squad : NULL;
    matchup_add(setup->matchup, arrival);
    return true;
}

static bool add_wave(Setup *setup, const char *words, guint number)
{
    g_auto(Opposition) foes = {0};
    if (!read_opposition(setup, words, &foes, &setup->error))
        return false;
    const Encounter *encounter = foes.encounter;
    const NamedMap *map = number > 0 ? map_for(setup, encounter, NULL) : NULL;
    *matchup_wave(setup->matchup, number) = (Wave){
        map ? g_strdup(map->name) : NULL,
        g_strdup_printf("add %lld \"%s\"", foes.times, encounter ? encounter->name : foes.monster)};
    const Arrival arrival = {.count = foes.times, .wave = number, .encounter = encounter};
    if (!encounter)
        return add_squad(setup, &(Squad){.name = foes.monster, .count = 1}, arrival);
    EACH (const Squad, squad, encounter->squads)
        if (!add_squad(setup, squad, arrival))
            return false;
    return encounter->squads->len > 0 ||
           fail(&setup->error, "%s has nobody in it yet", encounter->name);
}

/* One that isn't in the bestiary is left out, and summoning it fizzles. */
static void read_summons(Setup *setup)
{
    GPtrArray *models = setup->matchup->bestiary->models;
    for (guint known = G_MAXUINT; known != models->len && !setup->error;) {
        known = models->len;
        g_autoptr(GPtrArray) names = matchup_summons(setup->matchup);
        EACH (const char, name, names) {
            Character *model = NULL;
            if (!setup->error && !list_find(models, name) &&
                library_monster(setup->library, name, &model, &setup->error) && model)
                g_ptr_array_add(models, model);
        }
    }
}

/* At the table a new maximum fills nothing, but "what if she had 50 health?" means a full 50. */
static void fill_what_was_raised(Table *table, const Table *before)
{
    EACH (const Character, earlier, before->characters) {
        Character *who = table_character(table, earlier->id);
        EACH (const Stat, was, earlier->stats) {
            Stat *stat = who ? character_stat(who, was->name) : NULL;
            if (!stat || stat->base_max <= was->base_max || stat->bandwidth != was->bandwidth ||
                was->bandwidth < was->max)
                continue;
            stat->bandwidth = stat->max;
            character_derive(who, table_rules(table));
        }
    }
}

static void follow(Setup *setup, const MatchupPlan *plan)
{
    const Table *table = setup->matchup->table;
    const bool named = plan->encounters && plan->encounters[0];
    g_autofree char *laid = NULL;
    if (table->time->queued->len > 0)
        run(setup, "queue");
    if (named)
        clear_the_field(setup, true);
    if (plan->map && table_map(table))
        run(setup, "map off");
    lay_first_map(setup, &laid, NULL);
    if (plan->commands) {
        g_autoptr(Table) before = table_copy(table);
        run_all(setup, plan->commands);
        fill_what_was_raised(setup->matchup->table, before);
    }
    if (!setup->error)
        lay_first_map(setup, &laid, &setup->error);
    if (plan->resizable && !named)
        send_foes_back(setup);
    for (guint wave = 0; named && plan->encounters[wave] && !setup->error; wave++)
        add_wave(setup, plan->encounters[wave], wave);
    read_summons(setup);
}

Matchup *seat_matchup(Seat *seat, const MatchupPlan *plan, GError **error)
{
    if (seat->viewer != VIEWER_GM)
        return fail_null(error, "Only the GM can simulate a fight");
    seat_begin(seat, false);
    g_autoptr(Roller) roller = roller_new(plan->seed);
    Setup setup = {matchup_new(table_copy(seat->table)), library_new(store_library(seat->store)),
                   plan, roller, NULL};
    follow(&setup, plan);
    library_free(setup.library);
    store_end(seat->store, NULL, setup.error ? NULL : &setup.error);
    if (!setup.error && matchup_check(setup.matchup, &setup.error))
        return setup.matchup;
    matchup_free(setup.matchup);
    g_propagate_error(error, setup.error);
    return NULL;
}

GPtrArray *seat_encounter_names(const Seat *seat)
{
    GPtrArray *names = texts_new();
    EACH (const Encounter, encounter, seat->table->world->encounters)
        if (seat->viewer == VIEWER_GM)
            texts_add(names, "%s", encounter->name);
    return names;
}

char *seat_encounter_text(const Seat *seat, const char *name)
{
    const Encounter *encounter = FIND(Encounter, seat->table->world->encounters, name);
    GString *text = g_string_new("");
    EACH_OF (const Squad, squad, encounter ? encounter->squads->len : 0,
             encounter->squads->pdata[squad_at])
        text_append(text, ", ", "%lld %s%s", squad->count, squad->name,
                    squad->hidden ? " (hidden)" : "");
    return g_string_free(text, FALSE);
}

Whole seat_revision(const Seat *seat)
{
    return seat->status.revision;
}
