#include "base/name.h"

#include "base/limits.h"

#include <string.h>

static bool is_ignored(gunichar character)
{
    return character == '"' || g_unichar_isspace(character);
}

static char *ascii_key(const char *name)
{
    char *key = g_malloc(strlen(name) + 1);
    char *end = key;
    for (const char *at = name; *at; at++)
        if (*at != '"' && !g_ascii_isspace(*at))
            *end++ = g_ascii_tolower(*at);
    *end = '\0';
    return key;
}

char *name_key(const char *name)
{
    if (g_str_is_ascii(name))
        return ascii_key(name);
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *folded = g_utf8_casefold(valid, -1);
    g_autofree char *normal = g_utf8_normalize(folded, -1, G_NORMALIZE_NFKC);
    GString *key = g_string_sized_new(strlen(normal));
    for (const char *at = normal; *at; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        if (!is_ignored(character))
            g_string_append_unichar(key, character == 0x2019 ? '\'' : character);
    }
    return g_string_free(key, FALSE);
}

Symbol name_symbol(const char *name)
{
    g_autofree char *key = g_str_is_ascii(name) ? NULL : name_key(name);
    Symbol symbol = 0xcbf29ce484222325U; /* FNV-1a */
    for (const char *at = key ? key : name; *at; at++)
        if (*at != '"' && !g_ascii_isspace(*at))
            symbol = (symbol ^ (guchar)(g_ascii_isupper(*at) ? *at | ' ' : *at)) * 0x100000001b3U;
    return symbol;
}

/* A letter or a digit that no other character could be equal to, in lower case; or else 0. */
static int plain_letter(char character)
{
    return g_ascii_isalnum(character) ? character | ' ' : 0;
}

__attribute__((noinline)) static bool keys_equal(const char *one, const char *other)
{
    g_autofree char *one_key = name_key(one);
    g_autofree char *other_key = name_key(other);
    return strcmp(one_key, other_key) == 0;
}

/* Nearly all are settled without making their keys. */
bool name_equal(const char *one, const char *other)
{
    for (size_t at = 0;; at++) {
        while (one[at] == other[at] && one[at])
            at++;
        if (one[at] == other[at])
            return true;
        const int first = plain_letter(one[at]);
        const int second = plain_letter(other[at]);
        if ((one[at] && !first) || (other[at] && !second))
            return keys_equal(one, other);
        if (first != second)
            return false;
    }
}

bool name_check(const char *name, GError **error)
{
    const glong length = g_utf8_strlen(name, -1);
    if (length > LIMIT_NAME)
        return fail(error, "A name may have %d characters, and this one has %ld", LIMIT_NAME,
                    length);
    bool blank = true;
    for (const char *at = name; *at; at = g_utf8_next_char(at)) {
        if (text_is_control(g_utf8_get_char(at)))
            return fail(error, "A name can't hold a control character (U+%04X)",
                        g_utf8_get_char(at));
        blank = blank && is_ignored(g_utf8_get_char(at));
    }
    return !blank || fail(error, "A name can't be empty");
}

char *name_quote(const char *name)
{
    static const char *const KEYWORDS[] = {"party",  "foes",  "all",     "hidden", "at",
                                           "rolled", "rank",  "vs",      "off",    "drain",
                                           "for",    "until", "through", NULL};
    bool plain = g_unichar_isalpha(g_utf8_get_char(name));
    for (const char *at = name; *at; at = g_utf8_next_char(at))
        plain = plain && !is_ignored(g_utf8_get_char(at)) && !strchr(",=@.", *at);
    for (const char *const *keyword = KEYWORDS; plain && *keyword; keyword++)
        plain = !name_equal(name, *keyword);
    if (plain)
        return g_strdup(name);
    GString *quoted = g_string_new("\"");
    for (const char *at = name; *at; at++)
        if (*at != '"')
            g_string_append_c(quoted, *at);
    return g_string_free(g_string_append_c(quoted, '"'), FALSE);
}

static size_t stem_length(const char *key)
{
    size_t length = strlen(key);
    while (length > 0 && g_ascii_isdigit(key[length - 1]))
        length--;
    return length;
}

char *name_kind(const char *name)
{
    const size_t stem = stem_length(name);
    return g_strchomp(g_strndup(name, stem ? stem : strlen(name)));
}

Whole name_number(const char *name, const char *stem)
{
    g_autofree char *key = name_key(name);
    g_autofree char *stem_key = name_key(stem);
    Whole number = 0;
    if (!g_str_has_prefix(key, stem_key) || !whole_parse(key + strlen(stem_key), &number))
        return 0;
    /* Agent 47 is no seventh Agent 4. */
    const char *last_word = strrchr(name, ' ');
    if (stem_key[stem_length(stem_key)] &&
        (!last_word || strcmp(last_word + 1, key + strlen(stem_key)) != 0))
        return 0;
    return number > 0 && number <= LIMIT_STAT ? number : 0;
}

bool name_is_plural_of(const char *word, const char *name)
{
    static const char *const ENDINGS[][2] = {{"", "s"},    {"", "es"},    {"y", "ies"},
                                             {"f", "ves"}, {"fe", "ves"}, {"an", "en"}};
    const char *of = strstr(name, " of ");
    g_autofree char *noun = g_ascii_strdown(name, of ? of - name : -1);
    for (size_t i = 0; i < G_N_ELEMENTS(ENDINGS); i++) {
        if (!g_str_has_suffix(noun, ENDINGS[i][0]))
            continue;
        g_autofree char *plural =
            g_strdup_printf("%.*s%s%s", (int)(strlen(noun) - strlen(ENDINGS[i][0])), noun,
                            ENDINGS[i][1], of ? of : "");
        if (name_equal(plural, word))
            return true;
    }
    g_autofree char *whole = of ? g_strconcat(name, "s", NULL) : NULL;
    return whole && name_equal(whole, word);
}

static bool abbreviates(const char *typed, const char *key)
{
    const size_t stem = stem_length(typed);
    if (!typed[stem])
        return stem > 0 && g_str_has_prefix(key, typed);
    if (g_str_has_prefix(key, typed) && !g_ascii_isdigit(key[strlen(typed)]))
        return true;
    return stem > 0 && strncmp(key, typed, stem) == 0 &&
           strcmp(key + stem_length(key), typed + stem) == 0;
}

GArray *names_matching(const GPtrArray *names, const char *typed)
{
    GArray *matches = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autofree char *sought = name_key(typed);
    EACH (const char, name, names) {
        g_autofree char *key = name_key(name);
        if (strcmp(key, sought) == 0)
            return g_array_append_val(g_array_set_size(matches, 0), name_at);
        if (abbreviates(sought, key))
            g_array_append_val(matches, name_at);
    }
    return matches;
}

/* Whether `edits` insertions, deletions, changes or swaps turn one key into the other. */
static bool within_edits(const char *one, const char *other, int edits)
{
    while (*one && g_utf8_get_char(one) == g_utf8_get_char(other)) {
        one = g_utf8_next_char(one);
        other = g_utf8_next_char(other);
    }
    if (!*one || !*other)
        return g_utf8_strlen(*one ? one : other, -1) <= edits;
    if (edits == 0)
        return false;
    const char *one_rest = g_utf8_next_char(one);
    const char *other_rest = g_utf8_next_char(other);
    const bool swapped = g_utf8_get_char(one) == g_utf8_get_char(other_rest) &&
                         g_utf8_get_char(other) == g_utf8_get_char(one_rest);
    return within_edits(one_rest, other_rest, edits - 1) ||
           within_edits(one_rest, other, edits - 1) || within_edits(one, other_rest, edits - 1) ||
           (swapped &&
            within_edits(g_utf8_next_char(one_rest), g_utf8_next_char(other_rest), edits - 1));
}

bool name_is_one_slip_from(const char *typed, const char *name)
{
    g_autofree char *one = name_key(typed);
    g_autofree char *other = name_key(name);
    return within_edits(one, other, 1);
}

const char *names_nearest(const GPtrArray *names, const char *typed)
{
    g_autofree char *sought = name_key(typed);
    const glong length = g_utf8_strlen(sought, -1);
    const int most_edits = length < 3 ? 0 : length < 6 ? 1 : 2;
    for (int edits = 0; edits <= most_edits; edits++) {
        EACH (const char, name, names) {
            g_autofree char *key = name_key(name);
            if (within_edits(sought, key, edits))
                return name;
            key[stem_length(key)] = '\0';
            if (within_edits(sought, key, edits))
                return name;
        }
    }
    return NULL;
}

char *names_hint(const GPtrArray *names, const char *typed)
{
    const char *nearest = names_nearest(names, typed);
    if (nearest)
        return g_strdup_printf(". Did you mean %s?", nearest);
    g_autofree char *choices = texts_phrase(names, "or");
    return names->len ? g_strdup_printf(". Try %s", choices) : g_strdup("");
}

int names_resolve(const GPtrArray *names, const char *typed, const char *noun, GError **error)
{
    g_autoptr(GArray) matches = names_matching(names, typed);
    if (matches->len == 1)
        return (int)g_array_index(matches, guint, 0);
    g_autofree char *shown = text_excerpt(typed);
    if (matches->len == 0) {
        g_autofree char *hint = names_hint(names, typed);
        g_set_error(error, FAULT, FAULT_REFUSED, "There is no %s called \"%s\"%s", noun, shown,
                    hint);
        return -1;
    }
    g_autoptr(GPtrArray) candidates = g_ptr_array_new();
    for (guint i = 0; i < matches->len; i++)
        g_ptr_array_add(candidates, names->pdata[g_array_index(matches, guint, i)]);
    g_autofree char *choices = texts_phrase(candidates, "or");
    g_set_error(error, FAULT, FAULT_REFUSED, "\"%s\" could be %s", shown, choices);
    return -1;
}

GPtrArray *names_from(const char *const *words)
{
    GPtrArray *names = texts_new();
    for (; *words; words++)
        g_ptr_array_add(names, g_strdup(*words));
    return names;
}
