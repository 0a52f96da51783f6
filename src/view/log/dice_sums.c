#include "view/log/dice_sums.h"

#include "base/text.h"
#include "dice/working.h"

#include <string.h>

void faces_add(GPtrArray *faces, const char *working, const char *marks)
{
    enum { MOST_WORDS = 200 };
    g_auto(GStrv) words = g_strsplit(working ? working : "", " ", MOST_WORDS);
    const size_t marked = marks ? strlen(marks) : 0;
    for (size_t i = 0; words[i]; i++) {
        const int mark = i < marked ? marks[i] : MARK_NONE;
        Face *face = APPEND(Face, faces, &FACE_SCHEMA, words[i]);
        face->kind = mark == MARK_STRUCK  ? FACE_STRUCK
                     : mark == MARK_POWER ? FACE_POWER
                     : mark == MARK_SYNC  ? FACE_SYNC
                                          : FACE_PLAIN;
        face->leads = g_str_equal(words[i], "+") || g_str_equal(words[i], "-");
    }
}

/* "2d8 {6 3}" becomes "2d8: 6 3", in as many words. */
static GString *without_braces(const char *working)
{
    GString *text = g_string_new(working);
    g_string_replace(text, " {", ": ", 0);
    g_string_replace(text, "}", "", 0);
    return text;
}

/* "10[AC]" becomes "AC 10". */
static void put_names_first(GString *text)
{
    for (const char *open = NULL; (open = strchr(text->str, '[')) && strchr(open, ']');) {
        const gssize end = open - text->str;
        g_autofree char *name = g_strndup(open + 1, strcspn(open + 1, "]"));
        gssize start = end;
        while (start > 0 && (g_ascii_isdigit(text->str[start - 1]) || text->str[start - 1] == '-'))
            start--;
        g_string_erase(text, end, (gssize)strlen(name) + 2);
        g_string_insert(g_string_insert_c(text, start, ' '), start, g_strdelimit(name, "[", '('));
    }
}

void sums_add_roll(GPtrArray *sums, const char *working, const char *marks, Whole total)
{
    DiceSum *sum = APPEND(DiceSum, sums, &DICE_SUM_SCHEMA, NULL);
    g_autoptr(GString) text = without_braces(working);
    faces_add(sum->faces, text->str, marks);
    sum->total = total == UNSET ? NULL : g_strdup(digits_text(total).text);
}

static const char *title_of(const Event *event, const Event *part)
{
    if (part->kind == PART_AGAINST)
        return "Needs";
    if (event->kind == EVENT_BLOW)
        return g_strcmp0(event->word, "deal") == 0   ? "Damage"
               : g_strcmp0(event->word, "heal") == 0 ? "Heals"
                                                     : "Amount";
    return event->kind == EVENT_ATTACKS ? "Attack" : event->kind == EVENT_TESTS ? "Check" : "Save";
}

static void add_term(DiceSum *sum, char *words)
{
    const guint first = sum->faces->len;
    faces_add(sum->faces, words, NULL);
    ((Face *)sum->faces->pdata[first])->leads = true;
    g_free(words);
}

void sums_add_parts(GPtrArray *sums, Telling telling)
{
    DiceSum *sum = NULL;
    Whole whose = 0;
    guint at = telling.at;
    for (const Event *part = NULL; (part = telling_next_part(telling, &at));) {
        if (part->kind == PART_WORKING || part->kind == PART_AGAINST) {
            sum = APPEND(DiceSum, sums, &DICE_SUM_SCHEMA, title_of(telling_event(telling), part));
            whose = part->who.id;
            g_autoptr(GString) text = without_braces(part->text);
            put_names_first(text);
            faces_add(sum->faces, text->str, NULL);
        } else if (!sum || part->who.id != whose) {
            continue;
        } else if (part->kind == PART_MODIFIER) {
            add_term(sum, g_strdup_printf("%c %s %lld", part->amount < 0 ? '-' : '+', part->thing,
                                          ABS(part->amount)));
        } else if (part->kind == PART_EDGE) {
            add_term(sum, g_strdup_printf("(%s)", part->word));
        } else if (part->kind == PART_SUM) {
            text_set(&sum->total, digits_text(part->total).text);
        }
    }
}
