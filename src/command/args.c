#include "command/args.h"

#include <string.h>

static bool at_space(const char *at)
{
    return g_unichar_isspace(g_utf8_get_char(at));
}

static const char *past_spaces(const char *at)
{
    while (at_space(at))
        at = g_utf8_next_char(at);
    return at;
}

Word word_at(Call *call, const char *from, const char *stops)
{
    Word word = {.start = past_spaces(from)};
    GString *text = g_string_new("");
    const char *at = word.start;
    for (; *at && (word.unclosed || (!at_space(at) && !strchr(stops, *at)));
         at = g_utf8_next_char(at)) {
        if (*at == '"') {
            word.quoted = true;
            word.unclosed = !word.unclosed;
        } else {
            g_string_append_unichar(text, g_utf8_get_char(at));
        }
    }
    word.end = at;
    word.text = call_keep(call, g_string_free(text, FALSE));
    return word;
}

bool arg_more(Call *call)
{
    const char *next = past_spaces(call->at);
    return *next || (call->completing && next > call->at);
}

bool arg_missing(Call *call, const char *what)
{
    if (!call->command)
        return fail_as(&call->scene.error, FAULT_INCOMPLETE,
                       "Type a command, or help for the list");
    return fail_as(&call->scene.error, FAULT_INCOMPLETE, "%c%s is missing: %s %s",
                   g_ascii_toupper(what[0]), what + 1, call->command->name, call->command->usage);
}

bool arg_end(Call *call)
{
    const char *rest = past_spaces(call->at);
    return !*rest ||
           reject(call, "\"%s\" is left over: %s %s%s", call_keep(call, text_excerpt(rest)),
                  call->command->name, call->command->usage,
                  call->named_anew ? " (a name with spaces goes in double quotes)" : "");
}

bool arg_offer(Call *call, Word word, const GPtrArray *names, bool quoting)
{
    if (!call->completing || *word.end)
        return false;
    g_autofree char *typed = name_key(word.text);
    call->offer_start = word.start - call->text;
    g_autoptr(GArray) matches = names_matching(names, word.text);
    EACH (const char, name, names) {
        g_autofree char *key = name_key(name);
        if (g_str_has_prefix(key, typed) ||
            (matches->len == 1 && g_array_index(matches, guint, 0) == name_at))
            g_ptr_array_add(call->offers, quoting ? name_quote(name) : g_strdup(name));
    }
    return true;
}

bool arg_keyword(Call *call, const char *keyword)
{
    const Word word = word_at(call, call->at, ",");
    g_autoptr(GPtrArray) names = names_from((const char *const[]){keyword, NULL});
    if (!arg_more(call) || word.quoted || arg_offer(call, word, names, false) ||
        g_ascii_strcasecmp(word.text, keyword) != 0)
        return false;
    call->at = word.end;
    return true;
}

bool arg_required_keyword(Call *call, const char *keyword)
{
    return arg_keyword(call, keyword) ||
           arg_missing(call, call_keep(call, g_strdup_printf("the word %s", keyword)));
}

bool arg_sign(Call *call, char sign)
{
    const char *next = past_spaces(call->at);
    if (*next != sign)
        return false;
    call->at = next + 1;
    return true;
}

bool arg_at_number(Call *call)
{
    const Word word = word_at(call, call->at, "");
    const char *digits = word.text + (*word.text == '-');
    return !word.quoted && *digits && !digits[strspn(digits, "0123456789")];
}

const char *arg_take(Call *call, Word word, const char *what)
{
    if (word.start == word.end) {
        arg_missing(call, what);
        return NULL;
    }
    if (word.unclosed)
        return reject_null(call, "A closing double quote is missing");
    call->at = word.end;
    return word.text;
}

const char *arg_word(Call *call, const char *what)
{
    return arg_take(call, word_at(call, call->at, ""), what);
}

const char *arg_rest(Call *call, const char *what)
{
    const char *start = past_spaces(call->at);
    return arg_take(call,
                    (Word){.text = call_keep(call, g_strchomp(g_strdup(start))),
                           .start = start,
                           .end = start + strlen(start)},
                    what);
}

const char *arg_new_name(Call *call, const char *stops)
{
    call->named_anew = true;
    const char *typed = arg_take(call, word_at(call, call->at, stops), "a name");
    const char *name = typed ? call_keep(call, g_strstrip(g_strdup(typed))) : NULL;
    return name && name_check(name, &call->scene.error) ? name : NULL;
}
