#include "command/answers.h"

#include "sheet/export.h"

#include <string.h>

static char *with_value(const char *stem, const char *answer)
{
    g_autofree char *value = text_to_yaml(answer);
    return g_strdup_printf("%s %s", stem, *answer ? value : "~");
}

/* Both numbers go in one move, so that the pool starts full. */
static char *with_trait(const char *stem, const char *answer)
{
    const size_t length = strcspn(answer, " ,/");
    if (!answer[length])
        return with_value(stem, answer);
    g_autofree char *first = g_strndup(answer, length);
    g_autofree char *intensity = text_to_yaml(first);
    g_autofree char *endurance = text_to_yaml(answer + length + strspn(answer + length, " ,/"));
    return g_strdup_printf("%s {max_intensity: %s, endurance: %s}", stem, intensity, endurance);
}

static char *with_texts(const char *stem, const char *answer)
{
    g_auto(GStrv) texts = g_strsplit(answer, ";", -1);
    g_autoptr(GString) list = g_string_new("");
    for (char **text = texts; *text; text++) {
        g_autofree char *value = text_to_yaml(g_strstrip(*text));
        if (**text)
            text_append(list, ", ", "%s", value);
    }
    return g_strdup_printf("%s [%s]", stem, list->str);
}

char *answer_command(Answer kind, const char *stem, const char *answer)
{
    switch (kind) {
    case ANSWER_WORDS:
        return *answer ? g_strconcat(stem, answer, NULL) : NULL;
    case ANSWER_NAME:
        return *answer ? g_strdup_printf("%s \"%s\"", stem, answer) : NULL;
    case ANSWER_VALUE:
        return *answer ? with_value(stem, answer) : g_strconcat("un", stem, NULL);
    case ANSWER_NEW_VALUE:
        return with_value(stem, answer);
    case ANSWER_NEW_TRAIT:
        return with_trait(stem, answer);
    case ANSWER_TEXTS:
        return with_texts(stem, answer);
    case ANSWER_COUNT:
        return g_strdup_printf("add %s \"%s\"", answer, stem);
    case ANSWER_CHARACTER:
        return *answer ? g_strdup_printf("add \"%s\" \"%s\"=100 party", answer, stem) : NULL;
    case ANSWER_MONSTER: /* defining the whole entry would replace one of that name */
        return *answer ? g_strdup_printf("define bestiary.\"%s\".side foe", answer) : NULL;
    default:
        return NULL;
    }
}
