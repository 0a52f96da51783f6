#include "command/run.h"

#include "command/args.h"
#include "command/dispatch.h"
#include "command/who.h"
#include "game/play.h"
#include "game/state/changes.h"
#include "sheet/export.h"

const Command *command_of_line(const char *line, Viewer viewer)
{
    g_autoptr(Call) call = call_new(line, viewer);
    const Command *command = call->scene.error ? NULL : arg_command(call);
    return command && command_is_open_to(command, station_of(viewer)) ? command : NULL;
}

/* A preview stops at the dice, but still has every word checked. */
static bool read_and_play(Call *call, const Command *command)
{
    if (call_dispatch(call, command) && arg_end(call))
        return !call->unrolled || past_preview(&call->scene, "rolls %s", call->unrolled);
    if (call->scene.error && call->scene.error->code == FAULT_WOULD_ROLL) {
        GError *stop = g_steal_pointer(&call->scene.error);
        if (arg_end(call))
            call->scene.error = stop;
        else
            g_error_free(stop);
    }
    return false;
}

static bool stays_within_limits(Call *call)
{
    const Table *table = call->scene.table;
    const Bulk now = table_bulk(table);
    return bulk_may_grow(table_bulk_before(table, now), now, &call->scene.error) &&
           (!call->scene.roller || sheet_export_fits(table, call->library, &call->scene.error));
}

static void take_table(Call *call, const Context *context, CommandKind kind)
{
    if (kind == COMMAND_QUERY)
        call->sight = sight_new(context->table, context->actor);
    call->scene.table =
        kind == COMMAND_QUERY ? GSIZE_TO_POINTER(call->sight.table) : context->table;
    call->changing = kind == COMMAND_MOVE || kind == COMMAND_CORRECTION;
    if (call->changing)
        changes_begin(context->table);
}

static bool carry_out(Call *call, const Context *context, bool implied)
{
    const Command *command = arg_command(call);
    if (!command)
        return false;
    if (!command_is_open_to(command, station_of(context->actor)))
        return context->actor == VIEWER_WATCHER
                   ? reject(call, "This screen only watches")
                   : reject(call, "Only the GM can use %s", command->name);
    Scene *scene = &call->scene;
    take_table(call, context, command->kind);
    if (context->actor > 0 && command->kind != COMMAND_QUERY &&
        !table_character(scene->table, context->actor))
        return reject(call, "Your character is no longer at the table");
    if (scene->roller && context->actor == VIEWER_GM)
        scene->roller->queued = scene->table->time->queued;
    call->implied =
        implied && table_character(scene->table, context->selected) ? context->selected : 0;
    return read_and_play(call, command) &&
           (command->kind != COMMAND_MOVE || game_end_move(scene)) &&
           (!(call->command->flags & MAY_GROW) || stays_within_limits(call));
}

static Call *attempt(const Context *context, const char *line, bool implied)
{
    Call *call = call_new(line, context->actor);
    call->scene.roller = context->roller;
    call->scene.live = context->live;
    call->scene.rejoining = context->rejoining;
    call->scene.vouched = context->rejoining != NULL;
    call->library =
        context->library ? library_copy(context->library) : library_new(context->source);
    call->editor = library_editor(call->library);
    call->scene.editor = &call->editor.editor;
    call->completing = context->completing;
    call->script = context->script;
    call->weighing = context->weighing;
    if (context->roller)
        roller_start_move(context->roller);
    if (!call->scene.error)
        carry_out(call, context, implied);
    if (context->roller)
        context->roller->queued = NULL;
    if (call->scene.error)
        call_take_back(call);
    return call;
}

static bool was_refused(const Call *call)
{
    return call->scene.error && call->scene.error->code != FAULT_WOULD_ROLL;
}

/* The line is read as typed first; only if that fails is WHO taken to have been left out. */
Call *call_run(const Context *context, const char *line)
{
    g_autoptr(Call) typed = attempt(context, line, false);
    if (!was_refused(typed) || !table_character(context->table, context->selected) ||
        typed->subject == SUBJECT_UNASKED || typed->subject == SUBJECT_CERTAIN)
        return g_steal_pointer(&typed);
    g_autoptr(Call) implied = attempt(context, line, true);
    if (context->completing && typed->offers->len > 0) {
        if (implied->offer_start == typed->offer_start)
            EACH (const char, offer, implied->offers)
                texts_add(typed->offers, "%s", offer);
        return g_steal_pointer(&typed);
    }
    const bool prefer_implied =
        context->completing || !was_refused(implied) || typed->subject == SUBJECT_UNKNOWN;
    return prefer_implied ? g_steal_pointer(&implied) : g_steal_pointer(&typed);
}

/* Groups leave out the benched here as everywhere, which a sheet file must not keep quiet. */
static char *note_benched(const Table *table, GPtrArray *chosen, char *sheet)
{
    g_autoptr(GPtrArray) names = texts_new();
    EACH (const Character, who, table->characters)
        EACH (const Character, peer, chosen)
            if (who->benched && who->side == peer->side && !g_ptr_array_find(chosen, who, NULL)) {
                texts_add(names, "%s", who->name);
                break;
            }
    g_autofree char *phrase = texts_phrase(names, "and");
    g_autofree char *line = text_printable(phrase);
    g_autofree char *body = sheet;
    return sheet && names->len > 0
               ? g_strdup_printf("# Benched, and so left out: %s\n%s", line, sheet)
               : g_steal_pointer(&body);
}

char *export_by_words(const Table *table, LibrarySource *source, const char *words, GError **error)
{
    static const Command EXPORT = {.name = "export", .usage = "TABLE [WHO...]"};
    g_autoptr(Library) library = library_new(source);
    if (!*words)
        return sheet_export(table, table->characters, library, error);
    g_autoptr(Call) call = call_new(words, VIEWER_GM);
    call->command = &EXPORT;
    call->scene.table = GSIZE_TO_POINTER(table);
    GPtrArray *chosen = call->scene.error ? NULL : arg_all_characters(call);
    if (!chosen)
        return fail_null(error, "%s", call->scene.error->message);
    char *sheet = sheet_export(call->scene.table, chosen, NULL, error);
    return call->in_group ? note_benched(call->scene.table, chosen, sheet) : sheet;
}
