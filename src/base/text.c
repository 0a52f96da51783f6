#include "base/text.h"

#include <string.h>

GPtrArray *texts_new(void)
{
    return g_ptr_array_new_with_free_func(g_free);
}

void texts_add(GPtrArray *texts, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(texts, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

char *texts_join(const GPtrArray *texts, const char *separator)
{
    GString *joined = g_string_new("");
    EACH (const char, text, texts)
        g_string_append_printf(joined, "%s%s", text_at ? separator : "", text);
    return g_string_free(joined, FALSE);
}

char *texts_phrase(const GPtrArray *texts, const char *last)
{
    const guint most = 12;
    GString *phrase = g_string_new("");
    EACH (const char, text, texts) {
        const bool final = text_at + 1 == texts->len;
        if (text_at == most && !final) {
            g_string_append_printf(phrase, " %s %u more", last, texts->len - most);
            break;
        }
        if (final && text_at > 0)
            g_string_append_printf(phrase, " %s %s", last, text);
        else
            text_append(phrase, ", ", "%s", text);
    }
    return g_string_free(phrase, FALSE);
}

void text_append(GString *text, const char *separator, const char *format, ...)
{
    if (text->len > 0)
        g_string_append(text, separator);
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(text, format, arguments);
    va_end(arguments);
}

void text_set(char **slot, const char *text)
{
    char *copy = g_strdup(text);
    g_free(*slot);
    *slot = copy;
}

bool text_is_control(gunichar character)
{
    const bool reorders_text = (character >= 0x202a && character <= 0x202e) ||
                               (character >= 0x2066 && character <= 0x2069);
    return g_unichar_iscntrl(character) || reorders_text;
}

char *text_printable(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *printable = g_string_sized_new(strlen(valid));
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (text_is_control(character))
            character = g_unichar_isspace(character) ? ' ' : 0xfffd;
        g_string_append_unichar(printable, character);
    }
    return g_string_free(printable, FALSE);
}

char *text_excerpt(const char *text)
{
    const glong most = 40;
    if (g_utf8_strlen(text, -1) <= most)
        return g_strdup(text);
    g_autofree char *start = g_utf8_substring(text, 0, most);
    return g_strconcat(start, "…", NULL);
}

static bool is_flag_letter(gunichar character)
{
    return character >= 0x1f1e6 && character <= 0x1f1ff;
}

static bool extends_cluster(gunichar character)
{
    const bool skin_tone = character >= 0x1f3fb && character <= 0x1f3ff;
    return skin_tone || g_unichar_iszerowidth(character) || g_unichar_ismark(character);
}

const char *text_cluster_end(const char *text)
{
    const gunichar joiner = 0x200d;
    if (!*text)
        return text;
    gunichar last = g_utf8_get_char(text);
    text = g_utf8_next_char(text);
    if (is_flag_letter(last) && is_flag_letter(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    for (; *text && (last == joiner || extends_cluster(g_utf8_get_char(text)));
         text = g_utf8_next_char(text))
        last = g_utf8_get_char(text);
    return text;
}

static int text_character_width(gunichar character)
{
    if (character < 0x7f)
        return 1;
    return g_unichar_iszerowidth(character) ? 0 : 1 + g_unichar_iswide(character);
}

int text_width(const char *text)
{
    int width = 0;
    for (; *text; text = g_utf8_next_char(text))
        width += text_character_width(g_utf8_get_char(text));
    return width;
}

bool text_holds(const char *text, const char *sought)
{
    if (!*sought)
        return true;
    g_autofree char *folded_text = g_utf8_casefold(text, -1);
    g_autofree char *folded_sought = g_utf8_casefold(sought, -1);
    return strstr(folded_text, folded_sought) != NULL;
}

void text_pad(GString *text, int width)
{
    for (int used = text_width(text->str); used < width; used++)
        g_string_append_c(text, ' ');
}
