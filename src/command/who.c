#include "command/who.h"

#include "command/names.h"

GPtrArray *call_visible(Call *call)
{
    GPtrArray *visible = call_keep_list(call, g_ptr_array_new());
    EACH (Character, who, call->scene.table->characters)
        if (viewer_sees(call->scene.actor, who))
            g_ptr_array_add(visible, who);
    return visible;
}

/* With only Goblin 2 left, "Goblin 1" is as likely one that has gone as Goblin 2 and an amount. */
static bool could_mean_another_of_its_kind(Call *call, Word word, const Character *who)
{
    const char *number = arg_lone_number_after(call, word);
    g_autofree char *kind = name_kind(who->name);
    Whole typed = 0;
    if (!number || g_ascii_isdigit(word.end[-1]) || name_equal(word.text, who->name) ||
        !whole_parse(number, &typed))
        return false;
    const Whole highest =
        MAX(name_number(who->name, kind), tally_value(call->scene.table->time->numbers, kind));
    if (typed < 1 || typed > highest)
        return false;
    arg_refuse_two_readings(call, who->name,
                            call_keep(call, g_strdup_printf("%s %lld", kind, typed)), number);
    return true;
}

static const Character *read_one(Call *call, bool then_number)
{
    const GPtrArray *visible = call_visible(call);
    const GPtrArray *names = call_keep_list(call, list_names(visible));
    const Word word = arg_peek_name(call, names, then_number);
    const int index = arg_name_before(call, names, "character", then_number);
    if (index < 0 ||
        (then_number && could_mean_another_of_its_kind(call, word, visible->pdata[index])))
        return NULL;
    return visible->pdata[index];
}

const Character *arg_character(Call *call)
{
    return read_one(call, call->command->flags & THEN_NUMBER);
}

static void add_once(GPtrArray *list, const Character *who)
{
    if (!g_ptr_array_find(list, who, NULL))
        g_ptr_array_add(list, GSIZE_TO_POINTER(who));
}

static bool read_group(Call *call, GPtrArray *list)
{
    const bool all = arg_keyword(call, "all");
    const bool party = !all && arg_keyword(call, "party");
    if (!all && !party && !arg_keyword(call, "foes"))
        return false;
    const GPtrArray *visible = call_visible(call);
    EACH (Character, who, visible)
        if ((all || party == (who->side == SIDE_PARTY)) &&
            (!who->benched || call->command->flags & WITH_BENCHED))
            add_once(list, who);
    call->in_group = true;
    return true;
}

static bool read_list(Call *call, GPtrArray *list)
{
    do {
        if (read_group(call, list))
            continue;
        const Character *who = arg_character(call);
        if (!who)
            return false;
        add_once(list, who);
    } while (arg_sign(call, ','));
    return list->len > 0 || reject(call, "Nobody is in that group");
}

GPtrArray *arg_characters(Call *call)
{
    GPtrArray *list = call_keep_list(call, g_ptr_array_new());
    return read_list(call, list) ? list : NULL;
}

GPtrArray *arg_all_characters(Call *call)
{
    GPtrArray *list = call_keep_list(call, g_ptr_array_new());
    do {
        if (!read_list(call, list))
            return NULL;
    } while (arg_more(call));
    return list;
}

/* Notes how surely the next word is meant as a character, for when WHO may have been left out. */
static void judge_subject(Call *call)
{
    const GPtrArray *names = call_keep_list(call, list_names(call_visible(call)));
    const Word word = arg_peek_name(call, names, false);
    g_autoptr(GArray) matches = names_matching(names, word.text);
    call->subject =
        matches->len > 0 || names_nearest(names, word.text) ? SUBJECT_LIKELY : SUBJECT_UNKNOWN;
    if (matches->len == 1 && name_equal(names->pdata[g_array_index(matches, guint, 0)], word.text))
        call->subject = SUBJECT_CERTAIN;
}

GPtrArray *arg_subjects(Call *call)
{
    GPtrArray *list = call_keep_list(call, g_ptr_array_new());
    if (call->implied) {
        add_once(list, table_character(call->scene.table, call->implied));
    } else {
        judge_subject(call);
        if (!read_list(call, list))
            return NULL;
    }
    if (call->in_group)
        call->subject = SUBJECT_CERTAIN;
    if (list->len > 1 && call->command->flags & ONE_SUBJECT)
        return reject_null(call, "%s takes one character at a time", call->command->name);
    EACH (const Character, who, list)
        if (call->scene.actor != VIEWER_GM && who->id != call->scene.actor)
            return reject_null(call, "Only the GM or %s's own player can do that", who->name);
    return list;
}
