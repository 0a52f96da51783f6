/* Finding the command that a line names, and running it on a copy of the table. */
#include "command/args.h"
#include "sheet/export.h"
#include "table/fight.h"

#include <string.h>

extern const CommandGroup ROSTER_COMMANDS, TURN_COMMANDS, TIME_COMMANDS, STAT_COMMANDS,
    ABILITY_COMMANDS, CONDITION_COMMANDS, COLLABORATION_COMMANDS, EFFORT_COMMANDS, LIFE_COMMANDS,
    PROFESSION_COMMANDS, MANIFEST_COMMANDS, DICE_COMMANDS, SHEET_COMMANDS, SEAT_COMMANDS;

const CommandGroup *const COMMAND_GROUPS[] = {
    &ROSTER_COMMANDS,        &TURN_COMMANDS,     &TIME_COMMANDS,
    &STAT_COMMANDS,          &ABILITY_COMMANDS,  &CONDITION_COMMANDS,
    &COLLABORATION_COMMANDS, &EFFORT_COMMANDS,   &LIFE_COMMANDS,
    &PROFESSION_COMMANDS,    &MANIFEST_COMMANDS, &DICE_COMMANDS,
    &SHEET_COMMANDS,         &SEAT_COMMANDS,     NULL,
};

bool command_is_open_to(const Command *command, Viewer viewer)
{
    if (viewer == VIEWER_GM)
        return true;
    return command->flags & FOR_PLAYERS &&
           (viewer != VIEWER_WATCHER || command->kind == COMMAND_QUERY);
}

GPtrArray *commands_for(Viewer viewer)
{
    GPtrArray *commands = g_ptr_array_new();
    for (const CommandGroup *const *group = COMMAND_GROUPS; *group; group++)
        for (const Command *command = (*group)->commands; command->name; command++)
            if (command_is_open_to(command, viewer))
                g_ptr_array_add(commands, GSIZE_TO_POINTER(command));
    return commands;
}

static GPtrArray *names_of(const GPtrArray *commands)
{
    GPtrArray *names = texts_new();
    EACH (const Command, command, commands)
        texts_add(names, "%s", command->name);
    return names;
}

/* Someone who types "damage" is pointed to the command whose help says so. */
static void refuse_unknown(const GPtrArray *commands, const char *typed, GError **error)
{
    enum { LEAST_LETTERS = 5 };
    g_autofree char *shown = text_excerpt(typed);
    g_autoptr(GPtrArray) related = texts_new();
    EACH (const Command, command, commands)
        if (strlen(typed) >= LEAST_LETTERS && text_holds(command->help, typed))
            texts_add(related, "%s", command->name);
    g_autofree char *hint = related->len ? names_hint(related, "") : g_strdup("; help lists them");
    g_set_error(error, FAULT, FAULT_REFUSED, "There is no command called \"%s\"%s", shown, hint);
}

/* A command's full name always finds it, so that a player hears why it is closed to them. */
static const Command *command_named(const char *typed, Viewer viewer, GError **error)
{
    g_autoptr(GPtrArray) all = commands_for(VIEWER_GM);
    EACH (const Command, command, all)
        if (g_ascii_strcasecmp(command->name, typed) == 0)
            return command;
    g_autoptr(GPtrArray) commands = commands_for(viewer);
    g_autoptr(GPtrArray) names = names_of(commands);
    g_autoptr(GArray) matches = names_matching(names, typed);
    if (matches->len == 0 && !names_nearest(names, typed)) {
        refuse_unknown(commands, typed, error);
        return NULL;
    }
    const int index = names_resolve(names, typed, "command", error);
    return index < 0 ? NULL : commands->pdata[index];
}

const Command *arg_command(Call *call)
{
    const Word word = word_at(call, call->at, "");
    const GPtrArray *commands = call_keep_list(call, commands_for(call->scene.actor));
    if (arg_offer(call, word, call_keep_list(call, names_of(commands)), false) || !*word.text) {
        arg_missing(call, "a command");
        return NULL;
    }
    call->at = word.end;
    return command_named(word.text, call->scene.actor, &call->scene.error);
}

static bool line_check(const char *line, GError **error)
{
    if (strlen(line) > LIMIT_LINE)
        return fail(error, "The limit for a command is %s bytes", whole_text(LIMIT_LINE).text);
    return g_utf8_validate(line, -1, NULL) ||
           fail(error, "That command isn't UTF-8 text; save the file as UTF-8");
}

bool line_is_blank(const char *line)
{
    line += strspn(line, " \t\r\n");
    return !*line || *line == '#';
}

static Call *call_new(const char *line, Viewer actor)
{
    Call *call = g_new(Call, 1);
    *call =
        (Call){.scene = {.log = log_new(), .actor = actor},
               .lines = texts_new(),
               .result = json_object(),
               .offers = texts_new(),
               .amount = UNSET,
               .scraps = texts_new(),
               .scrap_lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref)};
    call->text = call->at = call_keep(call, g_strdup(line));
    if (line_check(line, &call->scene.error))
        call->at += line[0] == ':';
    return call;
}

void call_free(Call *call)
{
    if (!call)
        return;
    table_free(call->scene.table);
    shelf_free(call->shelf);
    g_clear_error(&call->scene.error);
    json_decref(call->result);
    GPtrArray *const lists[] = {call->scene.log, call->lines, call->offers, call->scraps,
                                call->scrap_lists};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        g_ptr_array_unref(lists[i]);
    g_free(call);
}

const Command *command_of_line(const char *line, Viewer viewer)
{
    g_autoptr(Call) call = call_new(line, viewer);
    const Command *command = call->scene.error ? NULL : arg_command(call);
    return command && command_is_open_to(command, viewer) ? command : NULL;
}

bool call_dispatch(Call *call, const Command *command)
{
    call->command = command;
    if (command->run)
        return command->run(call);
    const GPtrArray *subjects = arg_subjects(call);
    if (!subjects)
        return false;
    const char *rest = call->at;
    EACH (Character, who, subjects) {
        call->at = rest;
        if (!command->each(call, who))
            return false;
    }
    return true;
}

/* A preview stops at the dice, but still has every word checked. */
static bool read_and_play(Call *call, const Command *command)
{
    if (call_dispatch(call, command) && arg_end(call))
        return !call->unrolled || call_past_preview(call, "rolls %s", call->unrolled);
    if (call->scene.error && call->scene.error->code == FAULT_WOULD_ROLL) {
        GError *stop = g_steal_pointer(&call->scene.error);
        if (arg_end(call))
            call->scene.error = stop;
        else
            g_error_free(stop);
    }
    return false;
}

static bool stays_within_limits(Call *call, const Table *before)
{
    return bulk_may_grow(table_bulk(before), table_bulk(call->scene.table), &call->scene.error) &&
           (!call->scene.roller ||
            sheet_export_fits(before, call->scene.table, call->shelf, &call->scene.error));
}

static bool carry_out(Call *call, const Context *context, bool implied)
{
    const Command *command = arg_command(call);
    if (!command)
        return false;
    if (!command_is_open_to(command, context->actor))
        return context->actor == VIEWER_WATCHER
                   ? reject(call, "This screen only watches")
                   : reject(call, "Only the GM can use %s", command->name);
    Scene *scene = &call->scene;
    scene->table = command->kind == COMMAND_QUERY ? table_as_seen(context->table, context->actor)
                                                  : table_copy(context->table);
    if (context->actor > 0 && command->kind != COMMAND_QUERY &&
        !table_character(scene->table, context->actor))
        return reject(call, "Your character is no longer at the table");
    call->implied = implied ? table_character(scene->table, context->selected) : NULL;
    return read_and_play(call, command) && (command->kind != COMMAND_MOVE || fight_settle(scene)) &&
           (!(call->command->flags & MAY_GROW) || stays_within_limits(call, context->table));
}

static Call *attempt(const Context *context, const char *line, bool implied)
{
    Call *call = call_new(line, context->actor);
    call->scene.roller = context->roller;
    call->scene.live = context->live;
    call->shelf = shelf_new(context->source);
    call->completing = context->completing;
    if (context->roller)
        g_array_set_size(context->roller->faces, 0);
    if (!call->scene.error)
        carry_out(call, context, implied);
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
