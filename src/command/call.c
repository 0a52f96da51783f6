#include "command/call.h"

#include "base/limits.h"
#include "game/act_json.h"
#include "game/play.h"
#include "game/state/changes.h"
#include "view/drafts/act_line.h"

#include "view/log/preview.h"
#include <string.h>

static bool line_check(const char *line, GError **error)
{
    if (strlen(line) > LIMIT_LINE)
        return fail(error, "The limit for a command is %s bytes", whole_text(LIMIT_LINE).text);
    return g_utf8_validate(line, -1, NULL) ||
           fail(error, "That command isn't UTF-8 text; save the file as UTF-8");
}

Call *call_new(const char *line, Viewer actor)
{
    Call *call = g_new(Call, 1);
    *call = (Call){.scene = {.listener = &call->chronicle.listener, .actor = actor},
                   .chronicle = chronicle_new(),
                   .answer = list_new(),
                   .offers = texts_new(),
                   .amount = UNSET,
                   .acts = json_array(),
                   .talks = true,
                   .scraps = texts_new(),
                   .scrap_lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref),
                   .scrap_arrays = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref)};
    call->text = call->at = call_keep(call, g_strdup(line));
    if (line_check(line, &call->scene.error))
        call->at += line[0] == ':';
    return call;
}

void call_take_back(Call *call)
{
    if (call->changing && call->scene.table->changes)
        changes_take_back(call->scene.table);
    call->changing = false;
}

void call_free(Call *call)
{
    if (!call)
        return;
    call_take_back(call);
    sight_clear(&call->sight);
    json_decref(call->acts);
    g_free(call->headline);
    library_free(call->library);
    chronicle_clear(&call->chronicle);
    g_clear_error(&call->scene.error);
    json_decref(call->result);
    g_clear_pointer(&call->series, g_ptr_array_unref);
    GPtrArray *const lists[] = {call->answer, call->offers, call->scraps, call->scrap_lists,
                                call->scrap_arrays};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        g_ptr_array_unref(lists[i]);
    g_free(call);
}

const char *call_keep(Call *call, char *text)
{
    g_ptr_array_add(call->scraps, text);
    return text;
}

GPtrArray *call_keep_list(Call *call, GPtrArray *list)
{
    if (list)
        g_ptr_array_add(call->scrap_lists, list);
    return list;
}

GArray *call_new_array(Call *call, guint size_of_one)
{
    GArray *array = g_array_new(FALSE, FALSE, size_of_one);
    g_ptr_array_add(call->scrap_arrays, array);
    return array;
}

const GArray *call_ids(Call *call, const GPtrArray *characters)
{
    if (!characters)
        return NULL;
    GArray *ids = call_new_array(call, sizeof(Whole));
    EACH (const Character, who, characters)
        g_array_append_val(ids, who->id);
    return ids;
}

void call_set_result(Call *call, json_t *result)
{
    json_decref(call->result);
    call->result = result;
}

bool call_play(Call *call, Act *act)
{
    act->in_group = call->in_group;
    act->amount_rolled = call->amount_rolled;
    act->secret = call->secret;
    call->talks = call->talks && ACT_INFO[act->kind].traits & TALK;
    if (call->scene.roller)
        json_array_append_new(call->acts, act_to_json(act));
    if (call->script)
        g_ptr_array_add(call->script, act_line(call->scene.table, act));
    if (game_play(&call->scene, act))
        return true;
    GError *stop = call->scene.error;
    g_autofree char *words = stop->code == FAULT_WOULD_ROLL
                                 ? preview_of_ability(call->scene.table, act, call->scene.actor)
                                 : NULL;
    if (words && *words) {
        call->scene.error = g_error_new(FAULT, FAULT_WOULD_ROLL, "%s: %s", stop->message, words);
        g_error_free(stop);
    }
    return false;
}
