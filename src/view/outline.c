#include "view/outline.h"

#include "view/describe.h"

static const Schema LINE_SCHEMA =
    DESCRIBE(Line, VALUE(WHOLE, Line, depth), VALUE(BOOL, Line, heading));

void outline_add(GPtrArray *outline, int depth, const char *format, ...)
{
    Line *line = APPEND(Line, outline, &LINE_SCHEMA, NULL);
    va_list arguments;
    va_start(arguments, format);
    line->name = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    line->depth = depth;
}

void outline_add_heading(GPtrArray *outline, const char *text)
{
    APPEND(Line, outline, &LINE_SCHEMA, text)->heading = true;
}

void outline_write(const GPtrArray *outline, GPtrArray *texts)
{
    EACH (const Line, line, outline)
        texts_add(texts, "%*s%s", 2 * (int)line->depth, "", line->name);
}
