#include "dice/working.h"

#include <string.h>

Working working_new(void)
{
    return (Working){g_string_new(""), g_string_new("")};
}

void working_clear(Working *working)
{
    if (!working->text)
        return;
    g_string_free(g_steal_pointer(&working->text), TRUE);
    g_string_free(g_steal_pointer(&working->marks), TRUE);
}

void working_mark(Working *working, Mark mark)
{
    g_string_append_c(working->marks, (char)mark);
}

void working_append(Working *working, const Working *more)
{
    size_t words = 0;
    for (const char *at = working->text->str; (at = strchr(at, ' ')); at++)
        words++;
    while (working->marks->len < words)
        g_string_append_c(working->marks, MARK_NONE);
    g_string_append(working->marks, more->marks->str);
    g_string_append(working->text, more->text->str);
}
