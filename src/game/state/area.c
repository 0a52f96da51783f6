#include "game/state/area.h"

#include "base/fault.h"

#include <string.h>

const char *const AREA_NAMES[] = {"burst", "around", "cone", "line", NULL};

/* Whom an act can reach must be known before it is made. */
static Expression *read_measure(const char *text, GError **error)
{
    g_autoptr(Expression) amount = expression_parse_named(text, false, NULL, error);
    if (amount &&
        (amount->dice > 0 || g_regex_match_simple("\\)\\s*d\\d", text, G_REGEX_CASELESS, 0)))
        return fail_null(error, "It is a number of spaces, and takes no dice");
    return g_steal_pointer(&amount);
}

bool range_check(const char *text, GError **error)
{
    g_autoptr(Expression) amount = read_measure(text, error);
    return amount != NULL;
}

static void area_clear(AreaForm *area)
{
    expression_free(area->size);
}

static void area_release(gpointer area)
{
    g_atomic_rc_box_release_full(area, (GDestroyNotify)area_clear);
}

static gpointer area_compile(const char *text, GError **error)
{
    g_autofree char *word = g_strndup(text, strcspn(text, " "));
    AreaForm area = {AREA_BURST, NULL};
    while (AREA_NAMES[area.shape] && !name_equal(AREA_NAMES[area.shape], word))
        area.shape++;
    if (!AREA_NAMES[area.shape] || !text[strlen(word)])
        return fail_null(error, "It takes burst N, around N, cone N or line N");
    area.size = read_measure(text + strlen(word), error);
    return area.size ? g_atomic_rc_box_dup(sizeof area, &area) : NULL;
}

const Compiler AREA_COMPILER = {area_compile, area_release, NULL};

bool area_check(const char *text, GError **error)
{
    AreaForm *area = area_compile(text, error);
    if (area)
        area_release(area);
    return area != NULL;
}
