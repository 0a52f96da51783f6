#include "command/who.h"

#include "command/names.h"

#include <string.h>

GPtrArray *call_visible(Call *call)
{
    GPtrArray *visible = call_keep_list(call, g_ptr_array_new());
    EACH (Character, who, call->scene.table->characters)
        if (viewer_sees(call->scene.actor, who))
            g_ptr_array_add(visible, who);
    return visible;
}

/* With Goblin 1 gone, "Goblin 1" is as likely that one as Goblin 2 and an amount. */
static bool could_mean_another_of_its_kind(Call *call, Word word, const Character *who)
{
    const char *number = arg_lone_number_after(call, word);
    if (!number || g_ascii_isdigit(word.end[-1]) || call->scene.actor != VIEWER_GM)
        return false;
    g_autofree char *kind = name_kind(who->name);
    const char *longer = call_keep(call, g_strdup_printf("%s %s", kind, number));
    return names_hold(call->scene.table->time->gone, longer) &&
           !arg_refuse_two_readings(call, who->name, longer, number);
}

/* Goblin 7 can't be meant by a word with another number, nor by one that starts otherwise. */
static bool is_numbered_otherwise(const char *name, const char *line)
{
    const char *number = strpbrk(name, "0123456789");
    return number && number > name && g_ascii_isalpha(*name) && !strstr(line, number) &&
           !number[strspn(number, "0123456789")];
}

/* Those in sight, less the numbered who can make no difference to how the next name is read. That
 * keeps a blow among thousands as quick as one among a few. */
static GPtrArray *candidates(Call *call, bool then_number)
{
    GPtrArray *few = call_keep_list(call, g_ptr_array_new());
    const char initial = g_ascii_tolower(*word_at(call, call->at, "").text);
    bool dropped_alike = false;
    EACH (Character, who, call->scene.table->characters) {
        if (is_numbered_otherwise(who->name, call->at))
            dropped_alike = dropped_alike || g_ascii_tolower(*who->name) == initial;
        else if (viewer_sees(call->scene.actor, who))
            g_ptr_array_add(few, who);
    }
    const GPtrArray *names = call_keep_list(call, list_names(few));
    const Word word = arg_peek_name(call, names, then_number);
    g_autoptr(GArray) matches = names_matching(names, word.text);
    const bool certain =
        matches->len == 1 && g_ascii_isalpha(initial) && !call->completing &&
        (!dropped_alike || name_equal(names->pdata[g_array_index(matches, guint, 0)], word.text) ||
         g_ascii_isdigit(word.end[-1]));
    return certain ? few : call_visible(call);
}

static const Character *read_one(Call *call, bool then_number)
{
    const GPtrArray *visible = candidates(call, then_number);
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

/* "orc*", "Orcs" or "orc2-5". */
typedef struct {
    char *stem;
    Range numbers; /* empty for all that are standing */
} Mob;

static bool parse_mob(const char *text, Mob *mob)
{
    if (!strpbrk(text, "*-"))
        return false;
    g_auto(GStrv) parts =
        g_regex_split_simple("^(.+?) ?(?:(\\d{1,9})-(\\d{1,9})|\\*)$", text, 0, 0);
    const guint count = g_strv_length(parts);
    if (count < 3)
        return false;
    *mob = (Mob){g_strdup(parts[1]), {1, 0}};
    return count < 5 || !*parts[2] ||
           (whole_parse(parts[2], &mob->numbers.least) &&
            whole_parse(parts[3], &mob->numbers.most));
}

static GPtrArray *kinds_among(Call *call, const GPtrArray *characters)
{
    GPtrArray *kinds = call_keep_list(call, texts_new());
    EACH (const Character, who, characters) {
        g_autofree char *kind = name_kind(who->name);
        if (!names_hold(kinds, kind))
            texts_add(kinds, "%s", kind);
    }
    return kinds;
}

/* The kind that the word stands for, or NULL. A name, or the start of one, wins. */
static const char *kind_meant(Call *call, const GPtrArray *visible, const char *word, Mob *mob)
{
    const bool marked = parse_mob(word, mob);
    if (!marked && !g_str_has_suffix(word, "s") && !g_str_has_suffix(word, "S") &&
        !g_str_has_suffix(word, "en"))
        return NULL;
    g_autoptr(GArray) named = names_matching(call_keep_list(call, list_names(visible)), word);
    const GPtrArray *kinds = named->len == 0 ? kinds_among(call, visible) : NULL;
    if (kinds && marked) {
        g_autoptr(GArray) matches = names_matching(kinds, mob->stem);
        return matches->len == 1 ? kinds->pdata[g_array_index(matches, guint, 0)] : NULL;
    }
    for (guint i = 0; kinds && i < kinds->len; i++)
        if (name_is_plural_of(word, kinds->pdata[i]))
            return kinds->pdata[i];
    return NULL;
}

static int words_in(const char *name)
{
    int words = 1;
    for (const char *at = name; *at; at++)
        words += *at == ' ';
    return words;
}

static bool read_mob(Call *call, GPtrArray *list)
{
    enum { MOST_WORDS = 3 };
    const GPtrArray *visible = call_visible(call);
    Word word = word_at(call, call->at, ",@");
    const char *kind = NULL;
    Mob mob = {NULL, {1, 0}};
    for (int words = 1; !call->completing && !word.quoted && words <= MOST_WORDS; words++) {
        kind = kind_meant(call, visible, word.text, &mob);
        g_clear_pointer(&mob.stem, g_free);
        kind = kind && words_in(kind) >= words ? kind : NULL;
        const Word next = word_at(call, word.end, ",@");
        if (kind || !*next.text)
            break;
        word = (Word){call_keep(call, g_strdup_printf("%s %s", word.text, next.text)), word.start,
                      next.end, next.quoted, false};
    }
    if (!kind)
        return false;
    call->at = word.end;
    call->in_group = true;
    EACH (const Character, who, visible) {
        const Whole number = name_equal(who->name, kind) ? 1 : name_number(who->name, kind);
        const bool standing = !who->down && (!who->benched || call->command->flags & WITH_BENCHED);
        if (number > 0 && (mob.numbers.most > 0 ? range_holds(mob.numbers, number) : standing))
            add_once(list, who);
    }
    return true;
}

static bool take_comma(Call *call)
{
    const char *comma = word_at(call, call->at, ",").start;
    const bool ends_names = call->command->flags & THEN_TEXT && *comma == ',' &&
                            g_unichar_isspace(g_utf8_get_char(comma + 1));
    return arg_sign(call, ',') && !ends_names;
}

static bool read_list(Call *call, GPtrArray *list)
{
    do {
        if (read_group(call, list) || read_mob(call, list))
            continue;
        const Character *who = arg_character(call);
        if (!who)
            return false;
        add_once(list, who);
    } while (take_comma(call));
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
    const GPtrArray *names = call_keep_list(call, list_names(candidates(call, false)));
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
        if (call->scene.actor != VIEWER_GM && !character_answers_to(who, call->scene.actor))
            return reject_null(call, "Only the GM or %s's own player can do that", who->name);
    call->subjects = call_keep(call, texts_phrase(call_keep_list(call, list_names(list)), "and"));
    return list;
}
