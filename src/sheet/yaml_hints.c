#include "sheet/yaml_hints.h"

#include <string.h>

SourceCursor source_start(const char *source)
{
    return (SourceCursor){source + (g_str_has_prefix(source, "\xef\xbb\xbf") ? 3 : 0), {1, 1}};
}

static const char *source_seek(SourceCursor *cursor, Position to)
{
    Position *now = &cursor->position;
    while (*cursor->at &&
           (now->line < to.line || (now->line == to.line && now->column < to.column))) {
        const bool breaks = *cursor->at == '\n' || (*cursor->at == '\r' && cursor->at[1] != '\n');
        *now = breaks ? (Position){now->line + 1, 1} : (Position){now->line, now->column + 1};
        cursor->at = g_utf8_next_char(cursor->at);
    }
    return cursor->at;
}

char *hint_in_text(const char *text)
{
    const char *colon = strchr(text, ':');
    if (!colon || colon == text || !colon[1] || g_ascii_isspace(colon[1]) || colon[1] == '/')
        return NULL;
    if (g_str_has_prefix(colon + 1, "\xc2\xa0"))
        return g_strdup("This colon has a no-break space after it, and YAML needs a plain one");
    g_autofree char *fixed = g_strdup_printf("%.*s: %.*s", (int)(colon - text), text,
                                             (int)strcspn(colon + 1, " ,}"), colon + 1);
    g_autofree char *shown = text_excerpt(fixed);
    return g_strdup_printf("YAML needs a space after the colon: write %s", shown);
}

static void add_comment_slip(GPtrArray *faults, Position at, const char *before, const char *hash)
{
    g_autofree char *shown = text_excerpt(before);
    faults_add(faults, at,
               "A # starts a comment, so the rest of the line is lost: put the text in quotes, as "
               "in \"%s #%.*s\", or a space after the #",
               shown, (int)strspn(hash + 1, "0123456789"), hash + 1);
}

void hint_after_text(SourceCursor *cursor, const char *text, Position end, GPtrArray *faults)
{
    const char *after = source_seek(cursor, end);
    const char *hash = after + strspn(after, " ");
    const bool is_word = g_unichar_isalpha(g_utf8_get_char(text)) && !g_str_equal(text, "true") &&
                         !g_str_equal(text, "false") &&
                         !(text[0] == 'd' && g_ascii_isdigit(text[1]));
    const bool curly = g_utf8_strchr("“‘„«", -1, g_utf8_get_char(text)); /* YAML's are straight */
    if ((is_word || curly) && hash == after + 1 && *hash == '#' && g_ascii_isdigit(hash[1]))
        add_comment_slip(faults, (Position){end.line, end.column + 1}, text, hash);
}

bool hint_on_line(const char *source, int line, GPtrArray *faults)
{
    SourceCursor cursor = source_start(source);
    const char *start = source_seek(&cursor, (Position){line, 1});
    g_autofree char *text = g_strndup(start, strcspn(start, "\r\n"));
    const int indent = (int)strspn(text, " ");
    char *content = text + indent;
    if (*content == '\t' || g_str_has_prefix(content, "\xc2\xa0")) {
        faults_add(faults, (Position){line, indent + 1},
                   "This line is indented with a %s, and YAML allows only plain spaces",
                   *content == '\t' ? "tab" : "no-break space");
        return true;
    }
    if (g_str_has_prefix(content, "```")) {
        faults_add(faults, (Position){line, indent + 1},
                   "This is a Markdown code fence, and no part of YAML: remove it and its partner");
        return true;
    }
    if (strchr("\"'#", *content))
        return false;
    char *hash = strstr(content, " #");
    if (hash && g_ascii_isdigit(hash[2]) && hash[2 + strspn(hash + 2, "0123456789")] == ':') {
        *hash = '\0';
        add_comment_slip(faults, (Position){line, (int)g_utf8_strlen(text, -1) + 2}, content,
                         hash + 1);
        return true;
    }
    g_autofree char *message = hint_in_text(content);
    if (message)
        faults_add(faults, (Position){line, indent + 1}, "%s", message);
    return message != NULL;
}
