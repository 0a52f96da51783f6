#include "command/names.h"

#include <string.h>

static bool looks_like_amount(const char *text)
{
    return g_ascii_isdigit(text[g_ascii_tolower(*text) == 'd' || *text == '(' || *text == '-']);
}

/* Words are joined only where the name has a space too, so `mi ra` is never Mira. */
static bool continues_name(const GPtrArray *names, const char *joined, int words, bool partly)
{
    g_autoptr(GArray) matches = names_matching(names, joined);
    for (guint i = 0; i < matches->len; i++) {
        const char *name = names->pdata[g_array_index(matches, guint, i)];
        g_auto(GStrv) parts = g_strsplit(name, " ", -1);
        if ((int)g_strv_length(parts) >= words && (partly || name_equal(name, joined)))
            return true;
    }
    return false;
}

Word arg_peek_name(Call *call, const GPtrArray *names, bool then_number)
{
    enum { MOST_WORDS = 6 };
    Word name = word_at(call, call->at, ",=@");
    Word joined = name;
    for (int words = 2; !name.quoted && words <= MOST_WORDS; words++) {
        const Word next = word_at(call, joined.end, ",=@");
        if (!*next.text || next.quoted)
            break;
        joined.text = call_keep(call, g_strdup_printf("%s %s", joined.text, next.text));
        joined.end = next.end;
        const bool numbered = !next.text[strspn(next.text, "0123456789")];
        const bool is_amount = numbered && then_number && *next.end != ',' &&
                               !looks_like_amount(word_at(call, next.end, "").text);
        const bool partly = numbered || (call->command->flags & ONLY_NAME && *next.end != '=');
        if (!is_amount && continues_name(names, joined.text, words, partly))
            name = joined;
    }
    return name;
}

const char *arg_lone_number_after(Call *call, Word word)
{
    const Word next = word_at(call, word.end, "");
    const bool is_number =
        *next.text && !next.quoted && !next.text[strspn(next.text, "0123456789")];
    return !word.quoted && is_number && !looks_like_amount(word_at(call, next.end, "").text)
               ? next.text
               : NULL;
}

bool arg_refuse_two_readings(Call *call, const char *name, const char *longer, const char *number)
{
    return reject(call,
                  "This has two readings: write \"%s\" %s if %s is the amount, or \"%s\" if it is "
                  "part of the name",
                  name, number, number, longer);
}

int arg_name_before(Call *call, const GPtrArray *names, const char *noun, bool then_number)
{
    const Word word = arg_peek_name(call, names, then_number);
    const char *what = call_keep(call, g_strdup_printf("the %s", noun));
    if (arg_offer(call, word, names, true)) {
        arg_missing(call, what);
        return -1;
    }
    const int index =
        arg_take(call, word, what) ? names_resolve(names, word.text, noun, &call->scene.error) : -1;
    const char *number = index >= 0 && then_number ? arg_lone_number_after(call, word) : NULL;
    if (!number || g_ascii_isdigit(word.end[-1]))
        return index;
    g_autofree char *kind = name_kind(names->pdata[index]);
    const char *longer = call_keep(call, g_strdup_printf("%s %s", kind, number));
    EACH (const char, name, names)
        if (name_equal(name, longer) &&
            !arg_refuse_two_readings(call, names->pdata[index], name, number))
            return -1;
    return index;
}

int arg_name(Call *call, const GPtrArray *names, const char *noun)
{
    return arg_name_before(call, names, noun, false);
}

int arg_choice(Call *call, const char *const *choices, const char *noun)
{
    return arg_name(call, call_keep_list(call, names_from(choices)), noun);
}

const Record *arg_record(Call *call, const GPtrArray *list, const char *noun,
                         const Character *owner)
{
    if (owner && list->len == 0)
        return reject_null(call, "%s has no %s", owner->name, noun);
    const int index = arg_name(
        call, call_keep_list(call, list_names(list)),
        owner && arg_more(call) ? call_keep(call, g_strdup_printf("%s of %s's", noun, owner->name))
                                : noun);
    return index < 0 ? NULL : list->pdata[index];
}

const char *arg_record_name(Call *call, const GPtrArray *list, const char *noun,
                            const Character *owner)
{
    const Record *record = arg_record(call, list, noun, owner);
    return record ? call_keep(call, g_strdup(record->name)) : NULL;
}

const Trait *arg_trait(Call *call, const Character *who)
{
    return ARG(Trait, call, call_keep_list(call, character_traits(who)), "trait", who);
}
