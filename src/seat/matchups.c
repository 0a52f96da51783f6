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
static void clear_the_field(Setup *setup)
{
    g_autoptr(GArray) foes = ids_new();
    EACH (const Character, who, setup->matchup->table->characters)
        if (who->side == SIDE_FOE && !who->benched)
            ids_add(foes, who->id);
    if (foes->len > 0 || table_in_fight(setup->matchup->table))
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
        if (who->side != SIDE_FOE || who->benched || who->down)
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
        matchup_add(matchup, model, 1, 0);
    }
    clear_the_field(setup);
}

static bool add_squad(Setup *setup, const Squad *squad, Whole times, guint wave)
{
    Character *model = NULL;
    if (!library_monster(setup->library, squad->name, &model, &setup->error))
        return false;
    if (!model)
        return fail(&setup->error, "%s is not in the bestiary", squad->name);
    squad_prepare(squad, model);
    matchup_add(setup->matchup, model, squad->count * times, wave);
    return true;
}

static bool add_wave(Setup *setup, const char *words, guint wave)
{
    const GPtrArray *encounters = setup->matchup->table->world->encounters;
    g_autoptr(GPtrArray) names = library_monster_names(setup->library, &setup->error);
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
        return fail(&setup->error, "The count runs from 1 to the limit of %d", LIMIT_COMBATANTS);
    const Record *exact = list_find(encounters, counted ? halves[1] : words);
    const int index = exact ? 0
                            : names_resolve(names, counted ? halves[1] : words,
                                            "encounter or bestiary entry", &setup->error);
    if (index < 0)
        return false;
    if (!exact && (guint)index < monsters)
        return add_squad(setup, &(Squad){.name = names->pdata[index], .count = 1},
                         counted ? times : 1, wave);
    const Encounter *encounter =
        exact ? (const Encounter *)exact : encounters->pdata[index - monsters];
    EACH (const Squad, squad, encounter->squads)
        if (!add_squad(setup, squad, counted ? times : 1, wave))
            return false;
    return encounter->squads->len > 0 ||
           fail(&setup->error, "%s has nobody in it yet", encounter->name);
}

static void follow(Setup *setup, const MatchupPlan *plan)
{
    const bool named = plan->encounters && plan->encounters[0];
    if (setup->matchup->table->time->queued->len > 0)
        run(setup, "queue");
    if (named)
        clear_the_field(setup);
    if (plan->commands)
        run_all(setup, plan->commands);
    if (plan->resizable && !named)
        send_foes_back(setup);
    for (guint wave = 0; named && plan->encounters[wave] && !setup->error; wave++)
        add_wave(setup, plan->encounters[wave], wave);
}

Matchup *seat_matchup(Seat *seat, const MatchupPlan *plan, GError **error)
{
    if (seat->viewer != VIEWER_GM)
        return fail_null(error, "Only the GM can simulate a fight");
    seat_begin(seat, false);
    g_autoptr(Roller) roller = roller_new(plan->seed);
    Setup setup = {matchup_new(table_copy(seat->table)), library_new(store_library(seat->store)),
                   roller, NULL};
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
    EACH_OF(const Squad, squad, encounter ? encounter->squads->len : 0,
            encounter->squads->pdata[squad_at])
    text_append(text, ", ", "%lld %s%s", squad->count, squad->name,
                squad->hidden ? " (hidden)" : "");
    return g_string_free(text, FALSE);
}

Whole seat_revision(const Seat *seat)
{
    return seat->status.revision;
}
