#include "base/space.h"

#include <string.h>

enum { LETTERS = 26 };

Figure column_name(int column)
{
    const char last = (char)('A' + column % LETTERS);
    return column < LETTERS ? (Figure){{last}}
                            : (Figure){{(char)('A' + column / LETTERS - 1), last}};
}

Figure space_name(Space space)
{
    Figure name = column_name(space_column(space));
    g_strlcat(name.text, digits_text(space_row(space) + 1).text, sizeof name.text);
    return name;
}

static Space read_space(const char **text)
{
    int column = 0;
    int row = 0;
    for (; g_ascii_isalpha(**text) && column <= LIMIT_MAP; ++*text)
        column = column * LETTERS + g_ascii_toupper(**text) - 'A' + 1;
    for (; g_ascii_isdigit(**text) && row <= LIMIT_MAP; ++*text)
        row = row * 10 + **text - '0';
    return MIN(column, row) > 0 && MAX(column, row) <= LIMIT_MAP ? space_at(column - 1, row - 1)
                                                                 : NOWHERE;
}

Space space_parse(const char *text)
{
    const Space space = read_space(&text);
    return *text ? NOWHERE : space;
}

bool spaces_parse(const char *text, Space *first, Space *last)
{
    const Space one = read_space(&text);
    const Space other = !*text ? one : strchr("-:", *text) ? space_parse(text + 1) : NOWHERE;
    *first = space_at(MIN(space_column(one), space_column(other)),
                      MIN(space_row(one), space_row(other)));
    *last = space_at(MAX(space_column(one), space_column(other)),
                     MAX(space_row(one), space_row(other)));
    return one && other;
}
