/* Users' text, and lists of it. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Loops over a GPtrArray with a typed `item`, whose index is `item_at`. */
#define EACH(Type, item, list) EACH_OF (Type, item, (list)->len, (list)->pdata[item##_at])
#define EACH_OF(Type, item, count, get)                                                            \
    for (guint item##_at = 0, item##_go = 1; item##_go && item##_at < (count); item##_at++)        \
        for (Type *item = (item##_go = 0, (get)); !item##_go; item##_go = 1)

/* The same over a GArray of structs, which may be NULL. */
#define EACH_IN(Type, item, array)                                                                 \
    EACH_OF (Type, item, (array) ? (array)->len : 0, &g_array_index(array, Type, item##_at))

/* A list that owns its strings. */
GPtrArray *texts_new(void);
void texts_add(GPtrArray *texts, const char *format, ...) G_GNUC_PRINTF(2, 3);
char *texts_join(const GPtrArray *texts, const char *separator);
/* Adds spaces until it is so many columns wide. */
void text_pad(GString *text, int width);
/* "A, B or C", with `last` as the final word between. A long list is cut short with a count. */
char *texts_phrase(const GPtrArray *texts, const char *last);

/* Appends, after `separator` unless `text` is still empty. */
void text_append(GString *text, const char *separator, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Frees the string in `slot`, and puts a copy of `text` there. */
void text_set(char **slot, const char *text);

bool text_is_control(gunichar character);
/* One valid line with nothing in it that a terminal would obey. */
char *text_printable(const char *text);
/* The first few characters, for quoting input of any length in a message. */
char *text_excerpt(const char *text);
/* Just past the character at `text`, with whatever joins it into one thing to the eye. */
const char *text_cluster_end(const char *text);
int text_width(const char *text);
/* Whether `text` holds `sought`, in any letter case. */
bool text_holds(const char *text, const char *sought);
