#include "sheet/import/patterns.h"

#include "base/limits.h"
#include "base/text.h"

static GRegex *compiled(const char *pattern)
{
    static GHashTable *regexes;
    regexes = regexes ? regexes : g_hash_table_new(NULL, NULL);
    if (!g_hash_table_contains(regexes, pattern))
        g_hash_table_insert(regexes, GSIZE_TO_POINTER(pattern),
                            g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL));
    return g_hash_table_lookup(regexes, pattern);
}

void found_clear(Found *found)
{
    for (size_t i = 0; i < G_N_ELEMENTS(found->groups); i++)
        g_clear_pointer(&found->groups[i], g_free);
}

/* Only so much of a text is searched, which keeps every search quick. */
static gssize searched_length(const char *text)
{
    size_t length = strnlen(text, LIMIT_LINE);
    while ((text[length] & 0xc0) == 0x80)
        length--;
    return (gssize)length;
}

bool pattern_find(Found *found, const char *pattern, const char *text)
{
    g_autoptr(GMatchInfo) match = NULL;
    int start = 0;
    int end = 0;
    if (!text ||
        !g_regex_match_full(compiled(pattern), text, searched_length(text), 0, 0, &match, NULL))
        return false;
    g_match_info_fetch_pos(match, 0, &start, &end);
    Found now = {.start = text + start, .end = text + end};
    for (int i = 0; i < (int)G_N_ELEMENTS(now.groups); i++)
        now.groups[i] =
            i < g_match_info_get_match_count(match) ? g_match_info_fetch(match, i) : g_strdup("");
    found_clear(found);
    *found = now;
    return true;
}

bool pattern_matches(const char *pattern, const char *text)
{
    return text &&
           g_regex_match_full(compiled(pattern), text, searched_length(text), 0, 0, NULL, NULL);
}

char *pattern_replace(const char *pattern, const char *text, const char *with)
{
    GString *replaced = g_string_new("");
    g_auto(Found) found = {0};
    for (; pattern_find(&found, pattern, text) && found.end > text; text = found.end)
        g_string_append(g_string_append_len(replaced, text, found.start - text), with);
    return g_string_free(g_string_append(replaced, text), FALSE);
}

char *pattern_rewrite(const char *pattern, const char *text, const char *with)
{
    char *rewritten = g_regex_replace(compiled(pattern), text, -1, 0, with, 0, NULL);
    return rewritten ? rewritten : g_strdup(text);
}

char *pattern_rewrite_by(const char *pattern, const char *text, GRegexEvalCallback write,
                         gpointer data)
{
    char *rewritten = g_regex_replace_eval(compiled(pattern), text, -1, 0, 0, write, data, NULL);
    return rewritten ? rewritten : g_strdup(text);
}

char *pattern_rewrite_each(const char *const rules[][2], size_t count, const char *text)
{
    char *rewritten = g_strdup(text);
    for (size_t i = 0; i < count; i++) {
        g_autofree char *before = rewritten;
        rewritten = pattern_rewrite(rules[i][0], before, rules[i][1]);
    }
    return rewritten;
}

Whole count_of_word(const char *word)
{
    static const char *const WORDS[] = {"one",   "two",   "three", "four", "five",   "six",
                                        "seven", "eight", "nine",  "ten",  "eleven", "twelve"};
    for (size_t i = 0; i < G_N_ELEMENTS(WORDS); i++)
        if (g_ascii_strcasecmp(word, WORDS[i]) == 0)
            return (Whole)i + 1;
    if (g_ascii_strcasecmp(word, "twice") == 0)
        return 2;
    if (g_ascii_strcasecmp(word, "thrice") == 0)
        return 3;
    Whole count = 0;
    return whole_parse(word, &count) ? count : 1;
}

Whole found_number(const Found *found, int group)
{
    g_autofree char *digits = pattern_replace("[ ,]", found->groups[group], "");
    Whole number = 0;
    return whole_parse(digits, &number) ? CLAMP(number, -LIMIT_STAT, LIMIT_STAT) : 0;
}

char *words_plain(const char *text)
{
    GString *plain = g_string_new("");
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        const bool blank = g_unichar_isspace(character) || text_is_control(character);
        if (blank && plain->len > 0 && plain->str[plain->len - 1] != ' ')
            g_string_append_c(plain, ' ');
        else if (g_utf8_strchr("−–‑", -1, character))
            g_string_append_c(plain, '-');
        else if (!blank && !g_utf8_strchr("*_\u00ad", -1, character))
            g_string_append_unichar(plain, character);
    }
    return g_strchomp(g_string_free(plain, FALSE));
}
