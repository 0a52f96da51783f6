#include "ui/terminal/editor.h"

#include "base/limits.h"
#include "base/text.h"

#include <string.h>

Editor editor_new(void)
{
    return (Editor){.text = g_string_new("")};
}

void editor_clear(Editor *editor)
{
    g_string_free(editor->text, TRUE);
    g_free(editor->cut);
}

void editor_set(Editor *editor, const char *text)
{
    editor->cursor = g_string_assign(editor->text, text)->len;
}

void editor_replace(Editor *editor, size_t start, const char *text)
{
    g_string_erase(editor->text, (gssize)start, (gssize)(editor->cursor - start));
    g_string_insert(editor->text, (gssize)start, text);
    editor->cursor = start + strlen(text);
}

const char *key_text(const char *key)
{
    if (strcmp(key, "Space") == 0)
        return " ";
    return g_utf8_strlen(key, -1) == 1 && !text_is_control(g_utf8_get_char(key)) ? key : NULL;
}

bool key_among(const char *key, const char *keys)
{
    const size_t length = strlen(key);
    for (size_t span = 0; *keys; keys += span + (keys[span] == ' ')) {
        span = strcspn(keys, " ");
        if (span == length && strncmp(keys, key, span) == 0)
            return true;
    }
    return false;
}

typedef enum {
    REACH_LEFT,
    REACH_RIGHT,
    REACH_WORD_LEFT,
    REACH_WORD_RIGHT,
    REACH_START,
    REACH_END,
    REACHES
} Motion;

static const struct {
    const char *moves, *deletes;
} KEYS[REACHES] = {
    [REACH_LEFT] = {"Left C-b", "Backspace"},
    [REACH_RIGHT] = {"Right C-f", "Delete C-d"},
    [REACH_WORD_LEFT] = {"C-Left M-b", "C-w M-Backspace"},
    [REACH_WORD_RIGHT] = {"C-Right M-f", "M-d"},
    [REACH_START] = {"Home C-a", "C-u"},
    [REACH_END] = {"End C-e", "C-k"},
};

static const char *cluster_before(const char *text, const char *at)
{
    while (text_cluster_end(text) < at)
        text = text_cluster_end(text);
    return text;
}

static size_t reach_of(const Editor *editor, Motion reach)
{
    const char *text = editor->text->str;
    const char *at = text + editor->cursor;
    switch (reach) {
    case REACH_LEFT:
        return cluster_before(text, at) - text;
    case REACH_RIGHT:
        return text_cluster_end(at) - text;
    case REACH_WORD_LEFT:
        while (at > text && at[-1] == ' ')
            at--;
        while (at > text && at[-1] != ' ')
            at--;
        return at - text;
    case REACH_WORD_RIGHT:
        at += strspn(at, " ");
        return at + strcspn(at, " ") - text;
    default:
        return reach == REACH_START ? 0 : editor->text->len;
    }
}

static void delete_to(Editor *editor, Motion reach)
{
    const size_t other = reach_of(editor, reach);
    const size_t start = MIN(other, editor->cursor);
    editor->cursor = MAX(other, editor->cursor);
    if (reach > REACH_RIGHT) {
        g_free(editor->cut);
        editor->cut = g_strndup(editor->text->str + start, editor->cursor - start);
    }
    editor_replace(editor, start, "");
}

bool editor_press(Editor *editor, const char *key)
{
    const char *typed = strcmp(key, "C-y") == 0 ? editor->cut : key_text(key);
    /* Going just past the limit lets the command say that it is too long. */
    if (typed && editor->text->len <= LIMIT_LINE)
        editor_replace(editor, editor->cursor, typed);
    for (Motion reach = REACH_LEFT; !typed && reach < REACHES; reach++) {
        if (key_among(key, KEYS[reach].moves))
            editor->cursor = reach_of(editor, reach);
        else if (key_among(key, KEYS[reach].deletes))
            delete_to(editor, reach);
        else
            continue;
        return true;
    }
    return typed != NULL;
}

void editor_draw(const Editor *editor, Canvas *canvas, const char *label)
{
    Row row = canvas_row(canvas, 1, canvas->height - 1, canvas->width - 2);
    row_field(&row, ROLE_ACCENT, MIN(cells_wide(label, row.ascii), row.width / 2), label);
    g_autofree char *before = g_strndup(editor->text->str, editor->cursor);
    const char *start = before;
    int width = cells_wide(before, row.ascii);
    while (*start && width >= row_room(&row) - 1) {
        char character[8] = "";
        width -= cells_wide(g_utf8_strncpy(character, start, 1), row.ascii);
        start = g_utf8_next_char(start);
    }
    canvas->cursor_x = 1 + row.used + width;
    canvas->cursor_y = canvas->height - 1;
    row_text(&row, ROLE_PLAIN, editor->text->str + (start - before));
}
