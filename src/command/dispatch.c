#include "command/dispatch.h"

#include "command/args.h"
#include "command/who.h"

#include <string.h>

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
    g_autoptr(GPtrArray) all = commands_for(STATION_GM);
    EACH (const Command, command, all)
        if (g_ascii_strcasecmp(command->name, typed) == 0)
            return command;
    g_autoptr(GPtrArray) commands = commands_for(station_of(viewer));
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
    const GPtrArray *commands = call_keep_list(call, commands_for(station_of(call->scene.actor)));
    if (arg_offer(call, word, call_keep_list(call, names_of(commands)), false) || !*word.text) {
        arg_missing(call, "a command");
        return NULL;
    }
    call->at = word.end;
    return command_named(word.text, call->scene.actor, &call->scene.error);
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
    const GArray *ids = call_ids(call, subjects);
    call->all_subjects = ids;
    /* A summons among them may have left by the time that it is reached. */
    EACH_ID (who, call->scene.table, ids) {
        if (!who)
            continue;
        call->at = rest;
        if (!command->each(call, who))
            return false;
    }
    return true;
}
