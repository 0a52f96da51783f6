#include "ui/terminal/keyboard.h"

#include <glib.h>
#include <string.h>

static glong place_in(const char *row, const char *key)
{
    const char *found = g_utf8_strlen(key, -1) == 1 ? strstr(row, key) : NULL;
    return found ? g_utf8_pointer_to_offset(row, found) : -1;
}

const char *keyboard_latin(const char *key)
{
    static const char CYRILLIC[] = "йцукенгшщзфывапролдячсмитьіЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬІЖ";
    static const char LATIN[] = "qwertyuiopasdfghjklzxcvbnmsQWERTYUIOPASDFGHJKLZXCVBNMS:";
    const glong place = place_in(CYRILLIC, key);
    return place < 0 ? key : g_intern_string((const char[]){LATIN[place], '\0'});
}

char keyboard_azerty_digit(const char *key)
{
    const glong place = place_in("&é\"'(-è_ç", key);
    return (char)(place < 0 ? 0 : '1' + place);
}
