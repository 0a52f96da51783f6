#include "command/args.h"

#include <string.h>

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

bool call_is_preview(const Call *call)
{
    return !call->scene.roller;
}

bool call_past_preview(Call *call, const char *format, ...)
{
    if (!call_is_preview(call))
        return true;
    va_list arguments;
    va_start(arguments, format);
    call->scene.error = g_error_new_valist(FAULT, FAULT_WOULD_ROLL, format, arguments);
    va_end(arguments);
    return false;
}

void call_set_result(Call *call, json_t *result)
{
    json_decref(call->result);
    call->result = result;
}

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
                  strstr(call->command->usage, "NAME")
                      ? " (a name with spaces goes in double quotes)"
                      : "");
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

static const char *take(Call *call, Word word, const char *what)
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
    return take(call, word_at(call, call->at, ""), what);
}

const char *arg_rest(Call *call, const char *what)
{
    const char *start = past_spaces(call->at);
    return take(call,
                (Word){.text = call_keep(call, g_strchomp(g_strdup(start))),
                       .start = start,
                       .end = start + strlen(start)},
                what);
}

const char *arg_new_name(Call *call, const char *stops)
{
    const char *typed = take(call, word_at(call, call->at, stops), "a name");
    const char *name = typed ? call_keep(call, g_strstrip(g_strdup(typed))) : NULL;
    return name && name_check(name, &call->scene.error) ? name : NULL;
}

bool arg_whole(Call *call, const char *what, Range range, Whole *value)
{
    const char *text = arg_word(call, what);
    if (!text)
        return false;
    return (whole_parse(text, value) && range_holds(range, *value)) ||
           reject(call, "%c%s is a whole number from %s to the limit of %s, not \"%s\"",
                  g_ascii_toupper(what[0]), what + 1, whole_text(range.least).text,
                  whole_text(range.most).text, call_keep(call, text_excerpt(text)));
}

/* Joins a unit that stands apart, as in "8 hours", unless that word is somebody's whole name. */
static const char *with_unit(Call *call, const char *number)
{
    const Word unit = word_at(call, call->at, ",");
    if (unit.quoted || !duration_is_unit(unit.text) || number[strspn(number, "0123456789")] ||
        list_find(call_visible(call), unit.text))
        return number;
    call->at = unit.end;
    return call_keep(call, g_strconcat(number, unit.text, NULL));
}

bool arg_duration(Call *call, Ticks *ticks)
{
    const char *text = arg_word(call, "a duration");
    if (!text)
        return false;
    text = with_unit(call, text);
    if (!duration_parse(text, ticks) || *ticks == 0)
        return reject(call,
                      "A duration is one or more whole ticks of 10 seconds, such as 3, 30s, 5m, 8h "
                      "or 1h30m; \"%s\" is not",
                      call_keep(call, text_excerpt(text)));
    return *ticks <= LIMIT_TICKS || reject(call, "The limit for a duration is 10 years");
}

static bool is_sign(const char *at)
{
    return *at && g_utf8_strchr("+-*/,−–×", -1, g_utf8_get_char(at));
}

static bool dice_go_on(Call *call, const char *start, Word last)
{
    const Word next = word_at(call, last.end, "");
    int depth = 0;
    for (const char *at = start; at < last.end; at++)
        depth += (*at == '(') - (*at == ')');
    return *next.text && !next.quoted &&
           (depth > 0 || is_sign(g_utf8_prev_char(last.end)) || is_sign(next.text) ||
            name_equal(next.text, "adv") || name_equal(next.text, "dis"));
}

const char *arg_dice(Call *call)
{
    const Word first = word_at(call, call->at, "");
    if (!take(call, first, "an amount"))
        return NULL;
    Word last = first;
    while (dice_go_on(call, first.start, last))
        last = word_at(call, last.end, "");
    call->at = last.end;
    const char *text = last.end == first.end
                           ? first.text
                           : call_keep(call, g_strndup(first.start, last.end - first.start));
    if (expression_check_amount(text, &call->scene.error))
        return text;
    g_prefix_error(&call->scene.error, "\"%s\" is no amount. ",
                   call_keep(call, text_excerpt(text)));
    return NULL;
}

bool arg_amount(Call *call, Whole *amount)
{
    const char *text = arg_dice(call);
    if (!text)
        return false;
    if (call->amount == UNSET) {
        g_autoptr(Expression) expression = expression_parse_amount(text, NULL);
        /* Completion goes on past the dice, to offer what follows them. */
        const bool rolls = expression->dice > 0 && !call->completing;
        if (rolls &&
            !call_past_preview(call, "rolls %s", call_keep(call, expression_text(expression))))
            return false;
        g_autoptr(Roll) roll = rolls ? roll_new(expression, call->scene.roller) : NULL;
        call->amount = roll ? roll->total : expression->term->bounds.most;
        if (roll)
            confide(&call->scene, "Rolled %s", call_keep(call, roll_text(roll, expression)))->card =
                g_strdup_printf("%s\n%s\nTotal %lld", call->command->name, roll->working,
                                roll->total);
    }
    *amount = call->amount;
    return true;
}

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

int arg_name_before(Call *call, const GPtrArray *names, const char *noun, bool then_number)
{
    const Word word = arg_peek_name(call, names, then_number);
    const char *what = call_keep(call, g_strdup_printf("the %s", noun));
    if (arg_offer(call, word, names, true)) {
        arg_missing(call, what);
        return -1;
    }
    return take(call, word, what) ? names_resolve(names, word.text, noun, &call->scene.error) : -1;
}

int arg_name(Call *call, const GPtrArray *names, const char *noun)
{
    return arg_name_before(call, names, noun, false);
}

int arg_choice(Call *call, const char *const *choices, const char *noun)
{
    return arg_name(call, call_keep_list(call, names_from(choices)), noun);
}

Record *arg_record(Call *call, const GPtrArray *list, const char *noun, const Character *owner)
{
    if (owner && list->len == 0)
        return reject_null(call, "%s has no %s", owner->name, noun);
    const int index = arg_name(
        call, call_keep_list(call, list_names(list)),
        owner && arg_more(call) ? call_keep(call, g_strdup_printf("%s of %s's", noun, owner->name))
                                : noun);
    return index < 0 ? NULL : list->pdata[index];
}

Trait *arg_trait(Call *call, const Character *who)
{
    return ARG(Trait, call, call_keep_list(call, character_traits(who)), "trait", who);
}
